//! Findings: what will go wrong, where it is written, and what to change.

mod budget_selects_job;
mod budget_selects_nothing;
mod drain_blocked;
pub mod format;
mod ineffective_spread;
mod invalid_object;
mod remedy;
mod rollout_outage;
mod rollout_stuck;
mod shared_volume;
mod story;
mod unschedulable;

use std::collections::HashMap;

use serde::Serialize;

use crate::chart::Config;
use crate::manifest::{Id, Inventory, Object, Workload};
use crate::parallel;
use crate::problem::Origin;
use crate::simulate::{Assessment, Question, Simulator};
use crate::topology::Cluster;
use crate::values::Values;
use crate::yaml::Fault;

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

/// Objects that are applied together.
pub struct Input<'a> {
    /// The bundle or the file.
    pub name: String,
    pub objects: &'a [Object],
    /// For each object.
    pub faults: &'a [Vec<Fault>],
    pub cluster: Option<&'a Cluster>,
    pub default_namespace: &'a str,
    pub config: &'a Config,
    /// For a chart of ours, what it was rendered from.
    pub rendered: Option<(Option<&'a str>, &'a Values)>,
}

pub struct Report {
    pub name: String,
    pub cluster: Option<String>,
    pub workloads: Vec<(Id, Assessment)>,
    pub findings: Vec<Finding>,
}

/// What the rules look at.
struct Context<'a> {
    input: &'a Input<'a>,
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

impl<'a> Input<'a> {
    pub fn of_bundle(rendered: &'a crate::render::Rendered, config: &'a Config) -> Self {
        Self {
            name: rendered.target.to_string(),
            objects: &rendered.objects,
            faults: &rendered.faults,
            cluster: rendered.cluster.as_deref(),
            default_namespace: "default",
            config,
            rendered: Some((rendered.target.bundle.as_deref(), &rendered.values)),
        }
    }

    /// Applies the rules that can give a finding of this severity or worse.
    pub fn lint(&self, least: Severity) -> Report {
        // Of two objects with one identity, the cluster keeps the last.
        let last: HashMap<&Id, &Object> =
            self.objects.iter().map(|object| (&object.id, object)).collect();
        let applied = self.objects.iter().filter(|object| std::ptr::eq(last[&object.id], *object));
        let inventory = Inventory::new(applied, self.default_namespace);
        let simulator = Simulator::new(&inventory, self.cluster);
        let invalid: std::collections::HashSet<&Id> = self
            .objects
            .iter()
            .zip(self.faults)
            .filter(|(_, faults)| !faults.is_empty())
            .map(|(object, _)| &object.id)
            .collect();
        let assess = |&index: &usize| {
            let mut assessment = simulator.assess(index);
            let budgets = simulator.budgets_of(index).into_iter().map(|budget| budget.object);
            if let Some(object) = budgets
                .chain([inventory.workloads[index].object])
                .find(|it| invalid.contains(&it.id))
            {
                Question::ALL.into_iter().for_each(|question| assessment.withhold(question));
                assessment
                    .notes
                    .push(format!("nothing is confirmed while {} is invalid", object.id));
            }
            assessment
        };
        let indexes = Vec::from_iter(0..inventory.workloads.len());
        // A thread costs more than a few small workloads do.
        let assessments = if indexes.len() > 8 {
            parallel::map(&indexes, assess)
        } else {
            indexes.iter().map(assess).collect()
        };
        let context = Context { input: self, simulator: &simulator, assessments: &assessments };
        let mut findings: Vec<_> = RULES
            .iter()
            .filter(|rule| rule.severity <= least)
            .flat_map(|rule| (rule.check)(&context))
            .collect();
        findings.retain(|finding| finding.severity <= least);
        findings.sort_by_key(|finding| finding.severity);
        findings.iter_mut().for_each(|finding| finding.waiver = self.waiver_for(finding));
        let workloads = inventory
            .workloads
            .iter()
            .map(|workload| workload.id.clone())
            .zip(assessments.iter().cloned())
            .collect();
        Report {
            name: self.name.clone(),
            cluster: self.cluster.map(Cluster::to_string),
            workloads,
            findings,
        }
    }

    fn waiver_for(&self, finding: &Finding) -> Option<String> {
        let bundle = self.rendered.and_then(|(bundle, _)| bundle);
        let waiver = self.config.waivers.iter().find(|waiver| {
            waiver.rule == finding.rule
                && finding.object.is_named(&waiver.object)
                && (waiver.bundles.is_empty()
                    || waiver.bundles.iter().any(|name| Some(name.as_str()) == bundle))
        });
        waiver.map(|waiver| waiver.reason.clone())
    }
}
