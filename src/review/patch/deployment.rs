//! What a topology and the overrides mean for one Deployment.

use super::draft::Draft;
use super::overrides::Standing;
use crate::kube::availability::{
    AntiAffinity, DeploymentSettings, Settings, Strategy, StrategySettings,
};
use crate::kube::topology::HOSTNAME;
use crate::kube::{Amount, Id, Placement, Update, labels_of, selects};
use crate::model::inventory::{AccessMode, Workload};
use crate::review::{Edit, Operation, RollingStrategy};
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::{Node, typed};

/// How many pods the nodes that a Deployment can use call for.
#[derive(Clone, Copy, PartialEq)]
pub enum Redundancy {
    Single,
    Several,
}

/// What a topology does to one Deployment.
#[derive(Clone, Copy)]
pub struct TopologyPatch {
    pub redundancy: Redundancy,
    /// `None` keeps the one that it has.
    pub strategy: Option<RollingStrategy>,
    /// How many nodes its pods can use. `None` once required anti-affinity has turned out to do harm.
    pub usable_nodes: Option<u32>,
    /// Whether it stays even though one of the Deployment's own verdicts fails.
    pub is_final: bool,
}

pub struct Intent {
    /// In the inventory.
    pub index: usize,
    pub id: Id,
    pub autoscaler: Option<Id>,
    /// What the overrides say, before the topology fills in the rest.
    pub asked: DeploymentSettings,
    /// `None` if no topology applies to it.
    pub redundancy: Option<Redundancy>,
    /// Once decided, `replicas` is the fewest that will run.
    pub settings: Settings,
    pub writes_replicas: bool,
}

impl Intent {
    pub fn new(
        index: usize,
        workload: &Workload,
        settings: Settings,
        redundancy: Option<Redundancy>,
    ) -> Self {
        Self {
            index,
            id: workload.id.clone(),
            autoscaler: workload.autoscaler.map(|it| it.object.id.clone()),
            asked: settings.deployment.clone(),
            redundancy,
            settings,
            writes_replicas: false,
        }
    }

    /// Fills in the settings that the overrides leave to the topology.
    pub fn decide(
        &mut self,
        workload: &Workload,
        topology_patch: Option<&TopologyPatch>,
        standing: Standing,
        draft: &mut Draft,
    ) {
        let mut replicas = self.settings.deployment.replicas;
        self.writes_replicas = replicas.is_some();
        if replicas.is_none() {
            match self.replicas_for_topology(workload, standing, draft) {
                Ok(wanted) => replicas = wanted,
                Err(not_scaled) => draft.notes.push(not_scaled),
            }
            self.writes_replicas = replicas.is_some_and(|wanted| wanted != workload.replicas);
        }
        let (replicas, settings) =
            (replicas.unwrap_or(workload.fewest_replicas()), &mut self.settings.deployment);
        settings.replicas = Some(replicas);
        if self.redundancy == Some(Redundancy::Several)
            && replicas >= 2
            && workload.pod().at("affinity.podAntiAffinity").is_empty()
        {
            // With no spare node, a drain undoes a preference.
            let has_no_spare_node = topology_patch.and_then(|it| it.usable_nodes) == Some(replicas);
            let kind =
                if has_no_spare_node { AntiAffinity::Required } else { AntiAffinity::Preferred };
            settings.anti_affinity.get_or_insert(kind);
        }
        // A strategy that was asked for stands, and so does Recreate, which is never an accident.
        let may_adapt = settings.strategy == StrategySettings::default()
            && matches!(workload.update, Update::Rolling { .. });
        if let Some(strategy) = topology_patch.and_then(|it| it.strategy)
            && may_adapt
        {
            settings.strategy.max_surge = Some(Amount::Count(strategy.surge));
            settings.strategy.max_unavailable = Some(strategy.unavailable);
        }
    }

    /// `None` keeps the replicas that it has. The error is a note on why they cannot change.
    fn replicas_for_topology(
        &self,
        workload: &Workload,
        standing: Standing,
        draft: &mut Draft,
    ) -> Result<Option<u32>, Problem> {
        let Some(redundancy) = self.redundancy else { return Ok(None) };
        let (name, current) = (&workload.id.name, workload.fewest_replicas());
        let not_scaled = |reason: &str, help: &str| {
            let message = format!("{} is not scaled: {reason}", workload.id);
            Err(workload.spec.nearest("replicas").origin.problem(message).help(help))
        };
        if workload.spec.at("replicas").as_str().is_some() {
            return not_scaled("its `replicas` is not a number", "fill that in first");
        }
        if redundancy == Redundancy::Single {
            return match workload.autoscaler {
                Some(it) => {
                    not_scaled(&format!("{} decides its replicas", it.object.id), "change the HPA")
                }
                None => Ok(Some(current.min(1))),
            };
        }
        if current >= 2 || standing == Standing::Declined {
            return Ok(None);
        }
        if let Some(risk) = risk_in_scaling(workload, &self.settings) {
            return not_scaled(&risk, &format!("if two can run at once, pass --replicas {name}=2"));
        }
        if standing == Standing::NotChosen {
            draft.unchosen.insert(name.clone());
            let help = format!("pass --component {name}, or --all");
            return not_scaled("the input has several Deployments", &help);
        }
        Ok(Some(2))
    }

    pub fn edits(&self, workload: &Workload) -> Vec<Edit> {
        let mut edits = Vec::new();
        let mut set = |field: &str, value: Node| {
            let path = workload.spec_path.join(field);
            match workload.spec.at(field) {
                current if *current == value => {}
                _ if value.is_empty() => edits.push(Edit::unset(workload.object, path)),
                _ => edits.push(Edit::to(workload.object, Operation::Set(path, value))),
            }
        };
        if self.writes_replicas {
            set("replicas", Node::new(i64::from(self.settings.replicas()), &Origin::NOWHERE));
        }
        set("strategy", self.strategy_of(workload));
        set("template.spec.affinity", with_anti_affinity(workload.spec, &self.settings));
        edits
    }

    /// Changes what was asked for, and the other amount only if both would be 0.
    fn strategy_of(&self, workload: &Workload) -> Node {
        let (asked, mut strategy) =
            (&self.settings.deployment.strategy, workload.spec.at("strategy").clone());
        let is_recreate = strategy.at("type").text() == "Recreate";
        let tight = self.settings.lacks_room_to_surge() && workload.update != Update::Recreate;
        if *asked == StrategySettings::default() && !tight {
            return strategy;
        }
        let defaults = self.settings.strategy();
        if asked.kind == Some(Strategy::Recreate) || is_recreate || tight {
            return defaults;
        }
        if asked.kind.is_some() {
            strategy.make("type").value = "RollingUpdate".into();
        }
        for (field, given, other) in [
            ("rollingUpdate.maxSurge", asked.max_surge, asked.max_unavailable),
            ("rollingUpdate.maxUnavailable", asked.max_unavailable, asked.max_surge),
        ] {
            let would_freeze = other.is_some_and(Amount::is_zero)
                && Amount::of(strategy.at(field)).is_none_or(Amount::is_zero);
            if given.is_some() || would_freeze {
                *strategy.make(field) = defaults.at(field).clone();
            }
        }
        strategy
    }
}

/// A Deployment's affinity, with the terms that keep its own pods apart replaced.
pub fn with_anti_affinity(spec: &Node, settings: &Settings) -> Node {
    let mut affinity = spec.at("template.spec.affinity").clone();
    let labels = labels_of(spec.at("template.metadata.labels"));
    let Some(wanted) = settings.deployment.anti_affinity else { return affinity };
    let key = settings.deployment.anti_affinity_topology_key.as_deref().unwrap_or(HOSTNAME);
    let is_own = |entry: &Node| {
        let term = entry.get("podAffinityTerm").unwrap_or(entry);
        (wanted == AntiAffinity::None || term.at("topologyKey").text() == key)
            && selects(typed(term.at("labelSelector")).value.as_ref(), &labels)
    };
    let mut rules = affinity.remove("podAntiAffinity").unwrap_or_default();
    let already_preferred = wanted == AntiAffinity::Preferred
        && rules.at(Placement::PREFERRED).items().iter().any(is_own);
    for list in [Placement::REQUIRED, Placement::PREFERRED] {
        let stays = already_preferred && list == Placement::PREFERRED;
        if !stays && rules.at(list).items().iter().any(is_own) {
            rules.make(list).make_list().retain(|entry| !is_own(entry));
            if rules.at(list).is_empty() {
                rules.remove(list);
            }
        }
    }
    if !rules.is_empty() {
        *affinity.make("podAntiAffinity") = rules;
    }
    if !already_preferred {
        settings.add_anti_affinity(&mut affinity, spec.at("selector"));
    }
    affinity
}

/// Why a second pod may do harm, or no good.
fn risk_in_scaling(workload: &Workload, settings: &Settings) -> Option<String> {
    let asked = &settings.deployment.strategy;
    let stays_recreate = *asked == StrategySettings::default()
        && workload.spec.at("strategy.type").text() == "Recreate";
    let is_pinned = !workload.pod().at("nodeName").text().is_empty()
        || workload.pod().at("nodeSelector").get(HOSTNAME).is_some();
    if let Some(autoscaler) = workload.autoscaler {
        Some(format!("its replicas are set by {}", autoscaler.object.id))
    } else if workload.replicas == 0 {
        Some("it is at zero replicas".into())
    } else if workload.leader_election_off().is_some() {
        Some("its leader election is turned off, so two of its pods would both act".into())
    } else if is_pinned {
        Some("it is tied to one node, so a second pod would be no safer".into())
    } else if stays_recreate || asked.kind == Some(Strategy::Recreate) {
        Some("it uses Recreate, so two of its pods may not be able to run at once".into())
    } else if let Some(pvc) = workload.pvcs.iter().find(|pvc| pvc.is_exclusive()) {
        Some(format!("it mounts the {} PVC {}", pvc.mode, pvc.name))
    } else {
        let unknown = workload.pvcs.iter().find(|pvc| pvc.mode == AccessMode::Unknown)?;
        Some(format!(
            "it mounts the PVC {}, which is not in the input and may be ReadWriteOnce",
            unknown.name
        ))
    }
}
