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
mod unschedulable;
mod upgrade;
mod webhook_blocks_itself;

use std::collections::HashMap;

pub use self::broken_reference::RULE as BROKEN_REFERENCE;
pub use self::crd_breaks::RULE as CRD_BREAKS;
pub use self::deletes_data::RULE as DELETES_DATA;
pub use self::helm_refuses::RULE as HELM_REFUSES;
pub use self::invalid_object::{RULE as INVALID_OBJECT, SERVER_SIDE_APPLY};
pub use self::secret_in_bundle::{RULE as SECRET_IN_BUNDLE, secret_values};
pub use self::upgrade::STUCK as UPGRADE_STUCK;
use super::context::Context;
use super::{Depth, Finding, Rule, Severity};
use crate::change::Pairing;
use crate::inventory::Owner;
use crate::manifest::KubeVersion;

/// It is about files and not objects, so `golden/` finds it.
pub const STALE_FILE: Rule = Rule {
    name: "stale-file",
    severity: Severity::Error,
    summary: "A generated file is not what its bundle gives",
    is_about_upgrades: false,
    check: |_| Vec::new(),
};

pub const RULES: &[&Rule] = &[
    &STALE_FILE,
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

/// These also find what needs no upgrade, and tell a diff only of what its change brings.
const ALSO_ABOUT_UPGRADES: [&Rule; 4] =
    [&not_checked::RULE, &BROKEN_REFERENCE, &HELM_REFUSES, &replicas_reset::RULE];

/// What is wrong with the update of one object, whatever else is in its set.
pub fn findings_about(pairing: &Pairing, version: Option<KubeVersion>) -> Vec<Finding> {
    [upgrade::refusals(pairing, version), crd_breaks::findings(pairing, version)].concat()
}

/// The findings that the request asks for, errors first.
pub fn findings(context: &Context) -> Vec<Finding> {
    let request = context.request;
    let is_wanted = |rule: &Rule, severity| match request.depth {
        Depth::Verdicts => false,
        Depth::StuckUpgrades => rule.name == upgrade::STUCK.name,
        Depth::Upgrade => {
            rule.is_about_upgrades || ALSO_ABOUT_UPGRADES.iter().any(|it| it.name == rule.name)
        }
        Depth::Errors => severity == Severity::Error,
        Depth::ErrorsAndWarnings => true,
    };
    let mut findings = Vec::new();
    for rule in RULES
        .iter()
        .filter(|rule| is_wanted(rule, rule.severity) && !request.policy.skips(rule.name))
    {
        findings
            .extend((rule.check)(context).into_iter().filter(|it| is_wanted(rule, it.severity)));
    }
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
    let mut findings = request.policy.applied_to(findings, request.set);
    if request.depth == Depth::ErrorsAndWarnings {
        not_checked::merge_causes(&mut findings);
    }
    findings
}
