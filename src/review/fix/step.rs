//! The changes that can be proposed, and the edits that make each.

use serde_json::json;

use super::RollingStrategy;
use crate::kube::topology::{HOSTNAME, ZONE};
use crate::kube::{Amount, Id, Object, Placement};
use crate::model::ConstraintKind;
use crate::model::inventory::Workload;
use crate::review::context::{Context, Subject};
use crate::review::edit::{Edit, Operation};
use crate::support::origin::Origin;
use crate::yaml::{Node, Path};

/// A PDB goes by its index in the inventory.
#[derive(Clone, Debug, PartialEq)]
pub enum FixStep {
    MoreReplicas(u32),
    FewerReplicas(u32),
    RollingStrategy(RollingStrategy),
    /// A StatefulSet's `maxUnavailable` goes back to 1.
    OnePodAtATime,
    PdbAllowsOne(usize),
    /// One that allows one.
    AddPdb,
    /// A whole-number `minAvailable`, which needs no owner's scale.
    PdbKeeps {
        pdb: usize,
        pods: u32,
    },
    NarrowPdb {
        pdb: usize,
        key: String,
        value: String,
    },
    DropPdb(usize),
    RaiseQuota {
        quota: Id,
        key: String,
        to: String,
    },
    /// Required anti-affinity between its own pods.
    OnePodOnEachNode,
    /// A hard spread constraint on each revision of its pods.
    SpreadOverZones,
    HonourTaints,
    PerRevision(ConstraintKind),
    Soften(ConstraintKind),
    Tolerate(String),
    DropNodeLabel(String),
    DropNodeAffinity,
    DropHostPorts,
}

/// The field of a pod that holds the required rules of a kind.
pub fn field_of(kind: ConstraintKind) -> String {
    match kind {
        ConstraintKind::Spread => "topologySpreadConstraints".into(),
        ConstraintKind::Affinity => format!("affinity.podAffinity.{}", Placement::REQUIRED),
        _ => format!("affinity.podAntiAffinity.{}", Placement::REQUIRED),
    }
}

/// Sets a field below a workload's `spec`.
fn set_in_spec(workload: &Workload, field: &str, value: serde_json::Value) -> Edit {
    Edit::set(workload.object, workload.spec_path.join(field), value)
}

pub fn strategy_edits(workload: &Workload, strategy: RollingStrategy) -> Vec<Edit> {
    let set = |field, value| {
        set_in_spec(workload, &format!("{}.{field}", workload.strategy_field()), value)
    };
    let mut edits = vec![
        set("rollingUpdate.maxSurge", json!(strategy.surge)),
        set("rollingUpdate.maxUnavailable", json!(strategy.unavailable)),
    ];
    if workload.spec.at("strategy.type").text() == "Recreate" {
        edits.push(set("type", json!("RollingUpdate")));
    }
    edits
}

pub fn replicas_edit(workload: &Workload, replicas: u32) -> Edit {
    set_in_spec(workload, "replicas", json!(replicas))
}

impl FixStep {
    pub fn edits(&self, context: &Context, subject: Subject) -> Vec<Edit> {
        let (workload, pod) = (subject.workload, PodEditor(subject.workload));
        let pdb = |index: usize| context.inventory().pdbs[index].object;
        match self {
            Self::MoreReplicas(count) | Self::FewerReplicas(count) => match workload.autoscaler {
                None => vec![replicas_edit(workload, *count)],
                Some(range) => {
                    let (min_replicas, max_replicas) = match self {
                        Self::MoreReplicas(_) => (*count, range.max_replicas.max(*count)),
                        _ => (range.min_replicas.min(*count), *count),
                    };
                    let set = |field, pods: u32| {
                        Edit::set(range.object, Path::dotted("spec").key(field), json!(pods))
                    };
                    vec![set(range.min_field, min_replicas), set(range.max_field, max_replicas)]
                }
            },
            Self::RollingStrategy(strategy) => strategy_edits(workload, *strategy),
            Self::OnePodAtATime => {
                vec![set_in_spec(workload, "updateStrategy.rollingUpdate.maxUnavailable", json!(1))]
            }
            Self::PdbAllowsOne(index) => {
                Edit::only_limit(pdb(*index), "maxUnavailable", Amount::Count(1))
            }
            Self::AddPdb => {
                let pdb = json!({
                    "apiVersion": "policy/v1",
                    "kind": "PodDisruptionBudget",
                    "metadata": {"name": workload.id.name, "namespace": workload.namespace},
                    "spec": {"maxUnavailable": 1, "selector": workload.spec.at("selector")},
                });
                let pdb = Object::new(Node::from_json(pdb, &Origin::NOWHERE));
                Vec::from_iter(pdb.map(Edit::create))
            }
            Self::PdbKeeps { pdb: index, pods } => {
                Edit::only_limit(pdb(*index), "minAvailable", Amount::Count(*pods))
            }
            Self::NarrowPdb { pdb: index, key, value } => {
                let label = Path::dotted("spec.selector.matchLabels").key(key);
                vec![Edit::set(pdb(*index), label, json!(value))]
            }
            Self::DropPdb(index) => vec![Edit::to(pdb(*index), Operation::DeleteObject)],
            Self::RaiseQuota { quota, key, to } => {
                let quotas =
                    workload.quotas.iter().map(|&index| context.inventory().quotas[index].object);
                let raise =
                    |object| Edit::set(object, Path::dotted("spec.hard").key(key), json!(to));
                quotas.filter(|object| object.id == *quota).map(raise).collect()
            }
            Self::OnePodOnEachNode => {
                let term =
                    json!({"topologyKey": HOSTNAME, "labelSelector": workload.spec.at("selector")});
                pod.append(&field_of(ConstraintKind::AntiAffinity), term)
            }
            Self::SpreadOverZones => {
                let constraint = json!({
                    "topologyKey": ZONE,
                    "maxSkew": 1,
                    "whenUnsatisfiable": "DoNotSchedule",
                    "labelSelector": workload.spec.at("selector"),
                    "matchLabelKeys": if workload.is_stateful() { None } else { Some([workload.revision_label()]) },
                });
                pod.append(&field_of(ConstraintKind::Spread), constraint)
            }
            Self::HonourTaints => {
                pod.set_in_each(ConstraintKind::Spread, "nodeTaintsPolicy", |_| json!("Honor"))
            }
            Self::PerRevision(kind) => pod.set_in_each(*kind, "matchLabelKeys", |keys| {
                let label = workload.revision_label();
                let others = keys.items().iter().map(Node::text).filter(|key| *key != label);
                json!(Vec::from_iter(others.chain([label])))
            }),
            Self::Soften(ConstraintKind::Spread) => pod.soften_spread(),
            Self::Soften(kind) => pod.make_preferred(*kind),
            Self::Tolerate(key) => {
                pod.append("tolerations", json!({"key": key, "operator": "Exists"}))
            }
            Self::DropNodeLabel(key) => {
                vec![Edit::unset(workload.object, pod.path("nodeSelector").key(key))]
            }
            Self::DropNodeAffinity => {
                let required = pod.path("affinity.nodeAffinity").key(Placement::REQUIRED);
                vec![Edit::unset(workload.object, required)]
            }
            Self::DropHostPorts => pod.drop_host_ports(),
        }
    }
}

struct PodEditor<'a>(&'a Workload<'a>);

impl PodEditor<'_> {
    fn path(&self, field: &str) -> Path {
        self.0.spec_path.join("template.spec").join(field)
    }

    fn append(&self, list: &str, item: serde_json::Value) -> Vec<Edit> {
        let items = self.0.pod().at(list).items().iter().map(|it| json!(it));
        vec![Edit::set(self.0.object, self.path(list), items.chain([item]).collect())]
    }

    /// The hard rules of a kind, each with its path.
    fn required(&self, kind: ConstraintKind) -> Vec<(Path, &Node)> {
        let field = field_of(kind);
        let rules = self.0.pod().at(&field).items().iter().enumerate();
        let hard =
            rules.filter(|(_, rule)| rule.at("whenUnsatisfiable").text() != "ScheduleAnyway");
        hard.map(|(index, rule)| (self.path(&field).index(index), rule)).collect()
    }

    fn set_in_each(
        &self,
        kind: ConstraintKind,
        key: &str,
        value: impl Fn(&Node) -> serde_json::Value,
    ) -> Vec<Edit> {
        let set = |(path, rule): (Path, &Node)| {
            Edit::set(self.0.object, path.key(key), value(rule.at(key)))
        };
        self.required(kind).into_iter().map(set).collect()
    }

    /// Only a hard constraint may have `minDomains`.
    fn soften_spread(&self) -> Vec<Edit> {
        let mut edits = self
            .set_in_each(ConstraintKind::Spread, "whenUnsatisfiable", |_| json!("ScheduleAnyway"));
        for (path, _) in self.required(ConstraintKind::Spread) {
            edits.push(Edit::unset(self.0.object, path.key("minDomains")));
        }
        edits
    }

    fn make_preferred(&self, kind: ConstraintKind) -> Vec<Edit> {
        let list = field_of(kind).replace(Placement::REQUIRED, Placement::PREFERRED);
        let kept = self.0.pod().at(&list).items().iter().map(|it| json!(it));
        let weighted = |(_, term): (Path, &Node)| json!({"weight": 100, "podAffinityTerm": term});
        let preferred = kept.chain(self.required(kind).into_iter().map(weighted)).collect();
        vec![
            Edit::unset(self.0.object, self.path(&field_of(kind))),
            Edit::set(self.0.object, self.path(&list), preferred),
        ]
    }

    fn drop_host_ports(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (index, container) in self.0.pod().at("containers").items().iter().enumerate() {
            for port in 0..container.at("ports").items().len() {
                let path = self.path("containers").index(index).key("ports").index(port);
                edits.push(Edit::unset(self.0.object, path.key("hostPort")));
            }
        }
        edits
    }
}
