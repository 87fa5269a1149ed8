//! The findings about one object that the server would not take as an update.

use super::matching::{Instance, Match};
use crate::analysis::{Finding, IMMUTABLE_FIELD, Policy, SERVER_SIDE_APPLY};
use crate::set::ObjectSet;
use crate::validity;

/// `set` is the new side.
pub fn of(matched: &Match, set: &ObjectSet, policy: &Policy) -> Vec<Finding> {
    let Some(new) = matched.new else { return Vec::new() };
    let mut errors = Vec::new();
    let mut warnings = validity::server_side_apply_faults(new);
    if let Some(old) = matched.old {
        // A diff tells what this change brings, and `lint` tells what was wrong already.
        if warnings.len() <= validity::server_side_apply_faults(old).len() {
            warnings.clear();
        }
        // Hooks and objects with generated names are created anew, and never updated.
        if matched.instance == Instance::Installed {
            errors = validity::update_faults(old, new, set.checks().kube_version);
            warnings.extend(validity::server_side_update_faults(old, new));
        }
    }
    let errors = errors.iter().map(|fault| IMMUTABLE_FIELD.of_fault(&new.id, fault));
    let warnings = warnings.iter().map(|fault| SERVER_SIDE_APPLY.of_fault(&new.id, fault));
    let mut findings = Vec::from_iter(errors.chain(warnings).filter(|it| !policy.skips(it.rule)));
    for finding in &mut findings {
        finding.waiver = policy.waiver_for(finding, set.bundle.as_deref());
    }
    findings
}
