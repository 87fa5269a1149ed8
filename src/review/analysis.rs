//! The one analysis that every command reads. It turns a set of objects, a cluster and perhaps an
//! installed set into verdicts, and into findings that say what will go wrong and what to change.

use super::context::{Context, Subject};
use super::inputs::Inputs;
use super::{Finding, Policy, SettingsSummary, notes, rules};
use crate::kube::topology::{Cluster, NamedCluster};
use crate::kube::{Id, ObjectSet};
use crate::model::inventory::Owner;
use crate::model::{BlockedNode, Effort, Method, NodeUpgrade, Question, Verdicts};
use crate::support::origin::Origin;
use crate::support::wildcard;

/// What to analyse. `AnalysisRequest::new` gives the usual choices.
#[derive(Clone, Copy)]
pub struct AnalysisRequest<'a> {
    pub set: &'a ObjectSet,
    /// What the set is applied over, to judge that upgrade too.
    pub installed: Option<&'a ObjectSet>,
    /// Whether the set is a Helm chart that would not render as an upgrade.
    pub is_rendered_as_install: bool,
    /// With none, the Nodes among the objects are the cluster, if there are any.
    pub cluster: Option<&'a Cluster>,
    /// Every cluster that the set is installed on, since a fix must hold on each.
    pub targets: &'a [NamedCluster],
    pub policy: &'a Policy,
    pub depth: Depth,
    /// Whether a fix is sought for each finding, which costs more than the finding.
    pub seeks_fixes: bool,
    pub effort: Effort,
    /// How the upgrade of a running cluster's nodes is rehearsed.
    pub node_upgrade: Method,
    /// The namespace or the workloads to report. The others are played all the same.
    pub only: Option<&'a str>,
}

/// Which findings are wanted.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Depth {
    Verdicts,
    Errors,
    #[default]
    ErrorsAndWarnings,
}

#[derive(Default)]
pub struct Analysis {
    pub name: String,
    /// Whether a report has a table for it. One that only carries findings has none.
    pub has_verdicts: bool,
    /// The cluster that it was judged on, in words.
    pub cluster: Option<String>,
    /// The name of that cluster.
    pub topology: Option<String>,
    /// The name of the installed set, if an upgrade was judged.
    pub installed: Option<String>,
    pub workloads: Vec<WorkloadReport>,
    /// With no one cluster, the same workloads as they fare on each of several topologies.
    pub on_topologies: Vec<(String, Vec<WorkloadReport>)>,
    /// The nodes of a running cluster that cannot be drained as things stand.
    pub blocked_nodes: Vec<BlockedNode>,
    pub node_upgrade: Option<NodeUpgrade>,
    /// Whether it is of a whole cluster, of which a person can read only a summary.
    pub is_summarised: bool,
    pub findings: Vec<Finding>,
    /// What holds for the whole set.
    pub notes: Vec<String>,
}

pub struct WorkloadReport {
    pub id: Id,
    /// The object that holds it: itself, or a ClusterServiceVersion.
    pub object: Id,
    pub origin: Origin,
    pub settings: SettingsSummary,
    pub verdicts: Verdicts,
    /// Whether an upgrade leaves its pods as they are.
    pub keeps_its_pods: bool,
    /// What was not checked, and why.
    pub notes: Vec<String>,
}

impl<'a> AnalysisRequest<'a> {
    /// Everything about a set, with no cluster and nothing waived.
    pub fn new(set: &'a ObjectSet) -> Self {
        Self {
            set,
            installed: None,
            is_rendered_as_install: false,
            cluster: None,
            targets: &[],
            seeks_fixes: true,
            policy: Policy::none(),
            depth: Depth::ErrorsAndWarnings,
            node_upgrade: Method::InPlace,
            only: None,
            effort: Effort::default(),
        }
    }

    /// For one of several analyses in a call, which share the call's bound on work.
    pub fn with_work_split_among(mut self, analyses: usize) -> Self {
        self.effort.shared_work /= analyses.max(1) as u64;
        self
    }

    pub fn is_about(&self, owner: &Owner) -> bool {
        let Owner { kind, namespace, name } = owner;
        let names = || {
            [
                namespace.clone(),
                name.clone(),
                format!("{namespace}/{name}"),
                format!("{kind}/{name}"),
                owner.to_string(),
            ]
        };
        self.only.is_none_or(|pattern| names().iter().any(|it| wildcard::matches(pattern, it)))
    }
}

impl Analysis {
    /// As in `standard on DualReplica`.
    pub fn title(&self) -> String {
        self.topology.as_ref().map_or(self.name.clone(), |it| format!("{} on {it}", self.name))
    }

    pub fn questions(&self) -> Vec<Question> {
        let mut questions = Vec::from_iter(Question::about_a_release());
        if self.installed.is_some() {
            questions.extend(Question::UPGRADES);
        }
        questions
    }
}

impl WorkloadReport {
    fn of(context: &Context, subject: Subject) -> Self {
        let Subject { index, workload, verdicts } = subject;
        Self {
            id: workload.id.clone(),
            object: workload.object.id.clone(),
            origin: workload.spec.origin.clone(),
            settings: SettingsSummary::of(workload, &context.inventory().pdbs_of(index)),
            verdicts: verdicts.clone(),
            keeps_its_pods: context.upgrade.is_some_and(|it| it.model.is_unchanged(index)),
            notes: notes::on_workload(context, subject),
        }
    }
}

pub fn analyse(request: &AnalysisRequest) -> Analysis {
    Context::with(&Inputs::gather(request), |context| Analysis {
        name: request.set.name.clone(),
        has_verdicts: true,
        cluster: context.cluster().map(Cluster::to_string),
        topology: context.cluster().map(|cluster| cluster.name.clone()),
        on_topologies: Vec::new(),
        installed: request.installed.map(|set| set.name.clone()),
        workloads: context.subjects().map(|it| WorkloadReport::of(context, it)).collect(),
        findings: rules::findings(context),
        notes: notes::on_set(context),
        node_upgrade: context.node_upgrade(),
        is_summarised: request.set.is_a_cluster() && request.only.is_none(),
        blocked_nodes: context.blocked_nodes(),
    })
}
