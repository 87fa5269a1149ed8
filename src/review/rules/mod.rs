//! The lint rules, a file for each. `docs/rules.md` shows a bad and a fixed example of each.

mod broken_reference;
mod budget_selects_job;
mod budget_selects_nothing;
mod crd_breaks;
mod deletes_data;
mod drain_blocked;
mod drain_blocked_now;
mod drain_outage;
mod drops_requests;
mod expectation_unmet;
mod field_too_new;
mod helm_refuses;
mod immutable_field;
mod ineffective_spread;
mod invalid_object;
mod leader_election_off;
pub(super) mod not_checked;
mod replicas_reset;
mod rollout_outage;
mod rollout_stuck;
mod rollout_stuck_node_down;
mod secret_in_bundle;
mod server_side_apply;
mod shared_volume;
mod stale_config;
mod stale_file;
mod unschedulable;
mod unused_value;
mod upgrade_outage;
mod upgrade_stuck;
mod webhook_blocks_itself;

use std::collections::HashMap;

pub use self::broken_reference::RULE as BROKEN_REFERENCE;
pub use self::invalid_object::RULE as INVALID_OBJECT;
pub use self::secret_in_bundle::secret_values;
pub use self::stale_file::RULE as STALE_FILE;
pub use self::upgrade_stuck::RULE as UPGRADE_STUCK;
use super::context::Context;
use super::preflight::{Blocker, Preflight};
use super::{Case, Check, Depth, Finding, Policy, Rule, Severity};
use crate::model::inventory::Owner;

pub const RULES: &[&Rule] = &[
    &stale_file::RULE,
    &drain_blocked_now::RULE,
    &invalid_object::RULE,
    &immutable_field::RULE,
    &deletes_data::RULE,
    &crd_breaks::RULE,
    &helm_refuses::RULE,
    &broken_reference::RULE,
    &secret_in_bundle::RULE,
    &unschedulable::RULE,
    &upgrade_stuck::RULE,
    &drain_blocked::RULE,
    &rollout_stuck::RULE,
    &webhook_blocks_itself::RULE,
    &expectation_unmet::RULE,
    &rollout_stuck_node_down::RULE,
    &upgrade_outage::RULE,
    &rollout_outage::RULE,
    &drain_outage::RULE,
    &drops_requests::RULE,
    &stale_config::RULE,
    &replicas_reset::RULE,
    &budget_selects_nothing::RULE,
    &budget_selects_job::RULE,
    &ineffective_spread::RULE,
    &leader_election_off::RULE,
    &shared_volume::RULE,
    &unused_value::RULE,
    &field_too_new::RULE,
    &server_side_apply::RULE,
    &not_checked::RULE,
];

/// Runs the rules that are not skipped, and keeps the findings of this depth.
fn run_rules(
    policy: &Policy,
    depth: Depth,
    run: impl Fn(&Rule, &Check) -> Vec<Finding>,
) -> Vec<Finding> {
    let is_wanted = |severity| match depth {
        Depth::Verdicts => false,
        Depth::Errors => severity == Severity::Error,
        Depth::ErrorsAndWarnings => true,
    };
    let mut findings = Vec::new();
    for rule in RULES.iter().filter(|rule| is_wanted(rule.severity) && !policy.skips(rule.name)) {
        findings.extend(rule.checks.iter().flat_map(|check| run(rule, check)));
    }
    findings.retain(|finding| is_wanted(finding.severity));
    findings
}

/// These count for the verdicts even if their rule is skipped.
pub fn blockers(preflight: &Preflight) -> Vec<Blocker> {
    let mut blockers = Vec::new();
    for check in RULES.iter().flat_map(|rule| rule.checks) {
        if let Check::Preflight(check) = check {
            blockers.extend(check(preflight));
        }
    }
    blockers
}

/// The findings that concern no cluster.
pub fn findings_of_case(case: &Case, depth: Depth) -> Vec<Finding> {
    let findings = run_rules(&case.new.policy, depth, |_, check| match check {
        Check::Case(check) => check(case),
        _ => Vec::new(),
    });
    case.new.policy.applied_to(findings)
}

/// The findings that the request asks for, errors first.
pub fn findings(context: &Context) -> Vec<Finding> {
    let request = context.request;
    let mut findings = run_rules(request.policy, request.depth, |rule, check| match check {
        Check::Preflight(_) => {
            let found = context.blockers.iter().map(|blocker| &blocker.finding);
            // A hook that runs on two events can fail on both, for one cause.
            let mut findings = Vec::from_iter(found.filter(|it| it.rule == rule.name).cloned());
            findings
                .dedup_by(|one, other| (&one.object, &one.cause) == (&other.object, &other.cause));
            findings
        }
        Check::Release(check) => check(context),
        Check::Upgrade(check) => context.upgrade.map_or_else(Vec::new, |it| check(context, it)),
        Check::Workload(check) => context.subjects().filter_map(|it| check(context, it)).collect(),
        Check::Stuck(question, explain) => rule.stuck_findings(context, *question, explain),
        Check::Case(_) => Vec::new(),
    });
    // The rules about nodes, drains and what was not checked do their own filtering for `request.only`.
    findings.retain(|it| {
        it.object.kind == "Node"
            || [not_checked::RULE.name, drain_blocked::RULE.name].contains(&it.rule)
            || request.is_about(&Owner::named(&it.object, &request.set.namespace))
    });
    findings.sort_by_key(|finding| finding.severity);
    let objects = request.set.objects().iter();
    let templates: HashMap<_, _> =
        objects.filter_map(|it| Some((&it.id, it.node.origin.template()?))).collect();
    for finding in findings.iter_mut().filter(|it| it.template.is_none()) {
        finding.template = templates.get(&finding.object).map(|it| it.to_string());
    }
    let mut findings = request.policy.applied_to(findings);
    not_checked::merge_causes(&mut findings);
    findings
}
