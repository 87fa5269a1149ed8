//! The lint rules, a file for each. `docs/rules.md` shows a bad and a mended example of each.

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
mod ineffective_spread;
mod invalid_object;
pub(super) mod not_checked;
mod replicas_reset;
mod rollout_outage;
mod rollout_stuck;
mod secret_in_bundle;
mod shared_volume;
mod stale_config;
mod stale_file;
mod unschedulable;
mod upgrade;
mod webhook_blocks_itself;

use std::collections::HashMap;

pub use self::broken_reference::RULE as BROKEN_REFERENCE;
pub use self::helm_refuses::RULE as HELM_REFUSES;
pub use self::invalid_object::RULE as INVALID_OBJECT;
pub use self::secret_in_bundle::secret_values;
pub use self::stale_file::RULE as STALE_FILE;
pub use self::upgrade::STUCK as UPGRADE_STUCK;
use super::context::Context;
use super::{Case, Check, Depth, Finding, Policy, Rule, Severity};
use crate::model::inventory::Owner;

pub const RULES: &[&Rule] = &[
    &stale_file::RULE,
    &drain_blocked_now::RULE,
    &invalid_object::RULE,
    &upgrade::IMMUTABLE_FIELD,
    &deletes_data::RULE,
    &crd_breaks::RULE,
    &helm_refuses::RULE,
    &broken_reference::RULE,
    &secret_in_bundle::RULE,
    &unschedulable::RULE,
    &upgrade::STUCK,
    &drain_blocked::RULE,
    &rollout_stuck::RULE,
    &webhook_blocks_itself::RULE,
    &expectation_unmet::RULE,
    &rollout_stuck::NODE_DOWN,
    &upgrade::OUTAGE,
    &rollout_outage::RULE,
    &drain_outage::RULE,
    &drops_requests::RULE,
    &stale_config::RULE,
    &replicas_reset::RULE,
    &budget_selects_nothing::RULE,
    &budget_selects_job::RULE,
    &ineffective_spread::RULE,
    &shared_volume::RULE,
    &field_too_new::RULE,
    &invalid_object::SERVER_SIDE_APPLY,
    &not_checked::RULE,
];

/// Runs the checks of the rules that are not skipped, and keeps the findings of this depth.
fn run_checks(policy: &Policy, depth: Depth, run: impl Fn(&Check) -> Vec<Finding>) -> Vec<Finding> {
    let is_wanted = |severity| match depth {
        Depth::Verdicts => false,
        Depth::Errors => severity == Severity::Error,
        Depth::ErrorsAndWarnings => true,
    };
    let rules = RULES.iter().filter(|rule| is_wanted(rule.severity) && !policy.skips(rule.name));
    let findings = rules.flat_map(|rule| rule.checks).flat_map(run);
    findings.filter(|finding| is_wanted(finding.severity)).collect()
}

/// The findings that concern no cluster.
pub fn findings_of_case(case: &Case, depth: Depth) -> Vec<Finding> {
    let findings = run_checks(&case.new.policy, depth, |check| match check {
        Check::Case(check) => check(case),
        Check::Release(_) => Vec::new(),
    });
    case.new.policy.applied_to(findings)
}

/// The findings that the request asks for, errors first.
pub fn findings(context: &Context) -> Vec<Finding> {
    let request = context.request;
    let mut findings = run_checks(request.policy, request.depth, |check| match check {
        Check::Release(check) => check(context),
        Check::Case(_) => Vec::new(),
    });
    // Those about nodes and about what was not checked have heeded `only` by themselves.
    findings.retain(|it| {
        it.object.kind == "Node"
            || [not_checked::RULE.name, drain_blocked::RULE.name].contains(&it.rule)
            || request.is_about(&Owner::named(&it.object, &request.set.namespace))
    });
    findings.sort_by_key(|finding| finding.severity);
    let piped = request.set.objects().iter().filter(|it| it.node.origin.template().is_some());
    let templates: HashMap<_, _> = piped.map(|it| (&it.id, it.node.origin.template())).collect();
    for finding in &mut findings {
        if let (None, Some(template)) = (&finding.template, templates.get(&finding.object)) {
            finding.template = template.map(String::from);
        }
    }
    let mut findings = request.policy.applied_to(findings);
    not_checked::merge_causes(&mut findings);
    findings
}
