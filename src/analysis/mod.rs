//! The one analysis that every command reads: verdicts, and findings that say what will go wrong, where it is written, and what to change.

mod budget_selects_job;
mod budget_selects_nothing;
mod drain_blocked;
mod ineffective_spread;
mod invalid_object;
mod remedy;
mod rollout_outage;
mod rollout_stuck;
mod shared_volume;
mod story;
mod unschedulable;
mod waiver;

use std::collections::HashMap;

use serde::Serialize;

pub use self::waiver::{Policy, Waiver};
use crate::manifest::{Amount, Budget, Id, Inventory, Object, Placement, Update, Workload};
use crate::origin::Origin;
use crate::parallel;
use crate::problem::join;
use crate::set::ObjectSet;
use crate::simulate::{Assessment, Question, Simulator};
use crate::topology::Cluster;

pub struct Rule {
    pub name: &'static str,
    pub severity: Severity,
    pub summary: &'static str,
    check: fn(&Context) -> Vec<Finding>,
}

pub const RULES: &[&Rule] = &[
    &invalid_object::RULE,
    &unschedulable::RULE,
    &drain_blocked::RULE,
    &rollout_stuck::RULE,
    &rollout_stuck::NODE_DOWN,
    &rollout_outage::RULE,
    &budget_selects_nothing::RULE,
    &budget_selects_job::RULE,
    &ineffective_spread::RULE,
    &shared_volume::RULE,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub rule: &'static str,
    pub severity: Severity,
    pub object: Id,
    pub message: String,
    pub help: String,
    pub origin: Origin,
    /// The reason, if it is waived.
    pub waiver: Option<String>,
}

/// What to analyse. `Request::new` gives the usual choices.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub set: &'a ObjectSet,
    pub cluster: Option<&'a Cluster>,
    pub policy: &'a Policy,
    pub depth: Depth,
}

/// How far to go. Findings cost more than verdicts, since each one's remedy is tried out.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Verdicts,
    Errors,
    ErrorsAndWarnings,
}

pub struct Analysis {
    pub name: String,
    pub cluster: Option<String>,
    pub workloads: Vec<WorkloadReport>,
    pub findings: Vec<Finding>,
}

pub struct WorkloadReport {
    pub id: Id,
    /// The object that holds it: itself, or a ClusterServiceVersion.
    pub object: Id,
    pub settings: Settings,
    pub verdicts: Assessment,
}

/// A workload's availability settings, in the short words of `preview`.
pub struct Settings {
    pub replicas: u32,
    pub budget: String,
    pub strategy: String,
    pub anti_affinity: &'static str,
}

/// What the rules look at.
struct Context<'a> {
    request: &'a Request<'a>,
    simulator: &'a Simulator<'a>,
    assessments: &'a [Assessment],
}

/// One workload, for a rule that looks at each.
#[derive(Clone, Copy)]
struct Subject<'a> {
    index: usize,
    workload: &'a Workload<'a>,
    assessment: &'a Assessment,
}

impl<'a> Context<'a> {
    fn each_workload(&self, check: impl Fn(Subject<'a>) -> Option<Finding> + Sync) -> Vec<Finding> {
        let pairs = self.simulator.inventory.workloads.iter().zip(self.assessments).enumerate();
        pairs
            .filter_map(|(index, (workload, assessment))| {
                check(Subject { index, workload, assessment })
            })
            .collect()
    }
}

impl Rule {
    fn finding(&self, object: &Id, origin: &Origin, message: String, help: String) -> Finding {
        let (object, origin) = (object.clone(), origin.clone());
        Finding {
            rule: self.name,
            severity: self.severity,
            object,
            message,
            help,
            origin,
            waiver: None,
        }
    }
}

impl Finding {
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error && self.waiver.is_none()
    }
}

impl<'a> Request<'a> {
    /// Everything about a set, on the cluster that it is meant for, with nothing waived.
    pub fn new(set: &'a ObjectSet) -> Self {
        static NO_POLICY: Policy = Policy { waivers: Vec::new() };
        Self {
            set,
            cluster: set.cluster.as_deref(),
            policy: &NO_POLICY,
            depth: Depth::ErrorsAndWarnings,
        }
    }
}

pub fn analyse(request: &Request) -> Analysis {
    let (set, objects) = (request.set, request.set.objects());
    // Of two objects with one identity, the cluster keeps the last.
    let last: HashMap<&Id, &Object> = objects.iter().map(|object| (&object.id, object)).collect();
    let applied = objects.iter().filter(|object| std::ptr::eq(last[&object.id], *object));
    let inventory = Inventory::new(applied, &set.namespace);
    let simulator = Simulator::new(&inventory, request.cluster);
    let invalid: std::collections::HashSet<&Id> = objects
        .iter()
        .zip(set.faults())
        .filter(|(_, faults)| !faults.is_empty())
        .map(|(object, _)| &object.id)
        .collect();
    let assess = |&index: &usize| {
        let mut assessment = simulator.assess(index);
        let budgets = simulator.budgets_of(index).into_iter().map(|budget| budget.object);
        if let Some(object) =
            budgets.chain([inventory.workloads[index].object]).find(|it| invalid.contains(&it.id))
        {
            Question::ALL.into_iter().for_each(|question| assessment.withhold(question));
            assessment.notes.push(format!("nothing is confirmed while {} is invalid", object.id));
        }
        assessment
    };
    let assessments = parallel::map(&Vec::from_iter(0..inventory.workloads.len()), assess);
    let context = Context { request, simulator: &simulator, assessments: &assessments };
    let is_wanted = |severity| match request.depth {
        Depth::Verdicts => false,
        Depth::Errors => severity == Severity::Error,
        Depth::ErrorsAndWarnings => true,
    };
    let rules = RULES.iter().filter(|rule| is_wanted(rule.severity));
    let mut findings: Vec<_> = rules.flat_map(|rule| (rule.check)(&context)).collect();
    findings.retain(|finding| is_wanted(finding.severity));
    findings.sort_by_key(|finding| finding.severity);
    for finding in &mut findings {
        let mut waivers = request.policy.waivers.iter();
        let waiver = waivers.find(|waiver| waiver.covers(finding, set.bundle.as_deref()));
        finding.waiver = waiver.map(|waiver| waiver.reason.clone());
    }
    let report = |(index, workload): (usize, &Workload)| WorkloadReport {
        id: workload.id.clone(),
        object: workload.object.id.clone(),
        settings: Settings::of(workload, &simulator.budgets_of(index)),
        verdicts: assessments[index].clone(),
    };
    Analysis {
        name: set.name.clone(),
        cluster: request.cluster.map(Cluster::to_string),
        workloads: inventory.workloads.iter().enumerate().map(report).collect(),
        findings,
    }
}

impl Settings {
    fn of(workload: &Workload, budgets: &[&Budget]) -> Self {
        let limit = |budget: &&Budget| match budget.max_unavailable {
            Some(most) => format!("max {most}"),
            None => format!("min {}", budget.min_available.unwrap_or(Amount::Percent(100))),
        };
        let has = |list| !workload.pod().at("affinity.podAntiAffinity").at(list).is_empty();
        Self {
            replicas: workload.replicas,
            budget: if budgets.is_empty() {
                "none".into()
            } else {
                join(budgets.iter().map(limit), ", ")
            },
            strategy: match workload.update {
                Update::Rolling { surge, unavailable } => format!("+{surge} -{unavailable}"),
                other => other.to_string(),
            },
            anti_affinity: match (has(Placement::REQUIRED), has(Placement::PREFERRED)) {
                (true, _) => "required",
                (false, true) => "preferred",
                (false, false) => "none",
            },
        }
    }
}
