//! Some workloads and a cluster, reduced to the numbers that the model reads.
//!
//! A *template* is one kind of pod: a workload's old pods, or its new ones. Nodes that no rule can
//! tell apart form one *class*, so the cost follows the pods and the classes, and not the nodes.

mod classes;
mod limits;
mod pins;
mod room;
mod rules;
mod survey;

use std::collections::HashSet;

pub use self::classes::NodeClass;
pub use self::limits::{BudgetLimit, QuotaLimit};
pub use self::pins::{PinKind, Pinning};
pub use self::room::Room;
pub use self::survey::{Fit, OpenNodes};

use self::survey::Survey;
use super::inventory::{AccessMode, Owner, Workload};
use super::member::{Change, Member, Version};
use super::scheduler::{Rule, RuleKind, TopologyKeys};
use super::{Gap, Surroundings};
use crate::kube::{Resource, Resources, Update};

/// The workload that is being judged comes first.
pub const SUBJECT: usize = 0;

#[derive(Clone, Copy, PartialEq)]
pub enum ScenarioKind {
    /// The subject is rolled out to a copy of itself.
    OneRelease,
    Upgrade,
}

pub struct Scenario<'a> {
    pub surroundings: &'a Surroundings<'a>,
    /// For each workload, its templates and what happens to it.
    pub workloads: Vec<Change<usize>>,
    pub templates: Vec<Template<'a>>,
    pub classes: Vec<NodeClass<'a>>,
    pub budgets: Vec<BudgetLimit<'a>>,
    pub quotas: Vec<QuotaLimit<'a>>,
    /// The resources that a node can run out of.
    pub resources: Vec<Resource>,
    /// The nodes that it looks at, as indexes into the cluster's, in order.
    pub nodes: Vec<usize>,
    /// For each template, such node and resource, what the pods that are not simulated leave free.
    pub free: Vec<Vec<Vec<u64>>>,
    pub room: Room,
    /// Whether anything waits for, or is kept out by, a pod that is shutting down.
    pub notices_terminating_pods: bool,
    /// How many nodes the subject's selector, node affinity and tolerations allow.
    pub eligible_nodes: u32,
    /// Whether a pod may or may not be let onto some node, while others surely take it.
    pub has_open_and_sure_nodes: bool,
    pub gaps: Vec<Gap>,
}

pub struct Template<'a> {
    pub version: Version<'a>,
    /// An index into `Scenario::workloads`.
    pub workload: usize,
    pub revision: Revision,
    pub rules: Vec<Rule<'a>>,
    pub pinning: Option<Pinning<'a>>,
    /// For each of `Scenario::resources`.
    pub requests: Vec<u64>,
    pub tolerates_cordon: bool,
    pub tolerates_outage: bool,
    pub attachments: Vec<Attachment<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Revision {
    Old,
    New,
}

/// A ReadWriteOnce volume. The scheduler does not mind it, but a pod cannot start while another
/// node has it attached.
pub struct Attachment<'a> {
    pub claim: &'a str,
    /// The templates that mount it.
    pub users: Vec<usize>,
}

/// What the workloads that are left out of a scenario, and that are not running yet, may take.
#[derive(Clone, Default)]
pub struct Outsiders<'o> {
    /// What they may take anywhere.
    pub demand: Resources,
    /// What they are taken to have on each node. It is empty unless they are taken to spread out.
    pub background: &'o [Resources],
    pub highest_priority: Option<i64>,
}

impl<'a> Scenario<'a> {
    /// `members` starts with the subject. A `shortlist` has the only nodes to look at.
    pub fn new(
        kind: ScenarioKind,
        members: &[Member<'a>],
        outsiders: &Outsiders,
        open_nodes: OpenNodes,
        shortlist: Option<Vec<usize>>,
    ) -> Self {
        let surroundings = members[SUBJECT].latest().release.surroundings;
        let simulated: HashSet<Owner> = members.iter().map(|member| member.owner()).collect();
        let (mut templates, mut workloads) = (Vec::new(), Vec::new());
        for (workload, member) in members.iter().enumerate() {
            let mut revision =
                if member.before().is_some() { Revision::Old } else { Revision::New };
            workloads.push(member.map(|version| {
                templates.push(Template::new(version, workload, revision));
                revision = Revision::New;
                templates.len() - 1
            }));
        }

        let (mut gaps, mut keys) = (Vec::new(), TopologyKeys::default());
        for index in 0..templates.len() {
            templates[index].rules = rules::of(index, &templates, &simulated, &mut keys, &mut gaps);
            templates[index].attachments = attachments(index, &templates);
            templates[index].pinning = pins::of(&templates[index], &mut keys, &mut gaps);
        }
        let mut demand = outsiders.demand.clone();
        for member in members {
            demand.add(&member.demand());
        }
        let mut nodes = shortlist.unwrap_or_else(|| Vec::from_iter(0..surroundings.nodes().len()));
        nodes.extend(templates.iter().flat_map(|it| &it.rules).flat_map(|it| &it.fixed_pods));
        nodes.sort_unstable();
        nodes.dedup();
        let mut survey = Survey::new(&mut templates, nodes, &keys, open_nodes, &mut gaps);
        survey.add_fixed_pods(&mut templates, &simulated, &demand, outsiders.background);
        // For each workload, a node beside each of its volumes that has no pod.
        let mut vacant = vec![Vec::new(); workloads.len()];
        for (index, template) in templates.iter().enumerate().rev() {
            vacant[template.workload] = pins::place_volumes(template, index, &mut survey);
        }
        count_daemon_pods(kind, &mut templates, &workloads, &survey);
        let quotas = limits::quotas(members, &templates);
        let is_at_rest = vacant.iter().all(Vec::is_empty);
        let premises = room::Premises { kind, has_quotas: !quotas.is_empty(), is_at_rest };
        let room = room::prove(members, &templates, &survey, &demand, outsiders, premises);
        let is_room_tracked = !room.with_a_node_lost || members[SUBJECT].is_daemon_set();
        let notices_terminating_pods = (is_room_tracked && !survey.resources.is_empty())
            || !quotas.is_empty()
            || templates.iter().any(Template::notices_terminating_pods);
        let subject = workloads[SUBJECT].latest();
        let eligible = survey.fits[subject].iter().filter(|fit| fit.is_eligible()).count();
        Self {
            surroundings,
            classes: classes::of(&templates, &survey, &vacant, is_room_tracked),
            budgets: limits::budgets(members, &templates),
            quotas,
            room,
            notices_terminating_pods,
            eligible_nodes: eligible.try_into().unwrap_or(u32::MAX),
            has_open_and_sure_nodes: survey.has_open_and_sure_nodes,
            resources: survey.resources,
            nodes: survey.indexes,
            free: survey.free,
            workloads,
            templates,
            gaps,
        }
    }

    pub fn subject(&self) -> Change<usize> {
        self.workloads[SUBJECT]
    }

    /// Its nodes do not depend on each other, so all its runs end alike.
    pub fn is_lone_daemon_set(&self) -> bool {
        self.workloads.len() == 1 && self.templates[SUBJECT].spec().is_daemon_set()
    }

    /// Whether a simulated pod outranks the subject's.
    pub fn is_preemptible(&self) -> bool {
        let own = self.templates[self.subject().latest()].priority();
        self.templates.iter().any(|it| it.priority() > own)
    }

    pub fn replicas(&self, template: usize) -> u32 {
        self.templates[template].version.replicas
    }
}

impl<'a> Template<'a> {
    fn new(version: Version<'a>, workload: usize, revision: Revision) -> Self {
        Self {
            version,
            workload,
            revision,
            rules: Vec::new(),
            pinning: None,
            requests: Vec::new(),
            tolerates_cordon: false,
            tolerates_outage: false,
            attachments: Vec::new(),
        }
    }

    pub fn spec(&self) -> &'a Workload<'a> {
        self.version.workload()
    }

    pub fn priority(&self) -> i64 {
        self.spec().footprint.priority
    }

    fn notices_terminating_pods(&self) -> bool {
        self.spec().is_stateful()
            || self.spec().is_daemon_set()
            || self.spec().update == Update::Recreate
            || !self.attachments.is_empty()
            || self.rules.iter().any(|rule| rule.kind != RuleKind::Spread)
    }
}

/// A DaemonSet wants a pod on each node that takes one and is up. If there is no such node, it is
/// taken to want one pod all the same, so that a run shows what refuses it. That is no news about
/// a DaemonSet which a cluster already has, or which had no node before either.
fn count_daemon_pods(
    kind: ScenarioKind,
    templates: &mut [Template],
    workloads: &[Change<usize>],
    survey: &Survey,
) {
    for workload in workloads {
        let mut is_news = !workload.both().any(|it| templates[it].spec().object.is_from_cluster);
        for index in workload.both() {
            let template = &mut templates[index];
            if template.spec().is_daemon_set() {
                let nodes = survey.nodes.iter().zip(&survey.fits[index]);
                let wanted =
                    nodes.filter(|(node, fit)| fit.is_eligible() && !node.is_down()).count() as u32;
                let is_installed =
                    kind == ScenarioKind::Upgrade && template.revision == Revision::Old;
                template.version.replicas = wanted.max(u32::from(is_news && !is_installed));
                is_news = wanted > 0 || (is_news && !is_installed);
            }
        }
    }
}

fn attachments<'a>(index: usize, templates: &[Template<'a>]) -> Vec<Attachment<'a>> {
    let own = &templates[index];
    // On one node the volume is no trouble. So with no cluster, it matters only to pods that must
    // not share a node.
    let has_cluster = own.version.release.surroundings.cluster.is_some();
    if !has_cluster && own.rules.is_empty() {
        return Vec::new();
    }
    let claims = own.spec().claims.iter().filter(|claim| claim.mode == AccessMode::ReadWriteOnce);
    claims
        .map(|claim| Attachment { claim: claim.name, users: users_of(claim.name, own, templates) })
        .collect()
}

/// The templates that mount a claim of the namespace of `beside`.
fn users_of(claim: &str, beside: &Template, templates: &[Template]) -> Vec<usize> {
    templates_where(templates, |other| {
        other.spec().namespace == beside.spec().namespace
            && other.spec().claims.iter().any(|it| it.name == claim)
    })
}

fn templates_where(templates: &[Template], test: impl Fn(&Template) -> bool) -> Vec<usize> {
    (0..templates.len()).filter(|&index| test(&templates[index])).collect()
}
