//! The findings about one object that the server would not take as an update.

use super::matching::{Instance, Match};
use crate::analysis::{Finding, Policy, Severity};
use crate::set::ObjectSet;
use crate::validity::{self, IMMUTABLE_FIELD, SERVER_SIDE_APPLY};
use crate::yaml::Fault;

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
    let finding = |rule, severity, fault: &Fault| {
        let problem = fault.problem();
        let mut finding = Finding {
            rule,
            severity,
            object: new.id.clone(),
            message: problem.message,
            help: problem.help.unwrap_or_default(),
            template: problem.origin.template().map(String::from),
            origin: problem.origin,
            details: Vec::new(),
            waiver: None,
            fix: None,
            trace: None,
        };
        finding.waiver = policy.waiver_for(&finding, set.bundle.as_deref());
        finding
    };
    let errors = errors.iter().map(|fault| finding(IMMUTABLE_FIELD, Severity::Error, fault));
    let warnings =
        warnings.iter().map(|fault| finding(SERVER_SIDE_APPLY, Severity::Warning, fault));
    errors.chain(warnings).filter(|finding| !policy.skips(finding.rule)).collect()
}
