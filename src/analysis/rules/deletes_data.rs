//! An upgrade that deletes what no rollback brings back.

use crate::analysis::context::Context;
use crate::analysis::{Finding, Rule, Severity};
use crate::change::Pairing;

pub const RULE: Rule = Rule {
    name: "deletes-data",
    severity: Severity::Error,
    summary: "The upgrade deletes a claim, a CRD or a Namespace",
    is_about_upgrades: true,
    check,
};

fn check(context: &Context) -> Vec<Finding> {
    context.pairings.iter().filter_map(check_one).collect()
}

fn check_one(pairing: &Pairing) -> Option<Finding> {
    let (old, loss) = (pairing.old?, pairing.data_lost()?);
    Some(match pairing.update() {
        None => RULE.finding(
            &old.id,
            &old.node.origin,
            format!("the upgrade deletes it, and {loss}"),
            "keep it, or first ship a release that annotates it with helm.sh/resource-policy: keep; \
             if the data may go, waive this"
                .into(),
        ),
        Some((_, new)) => RULE.finding(
            &new.id,
            &new.node.at("spec.replicas").origin,
            format!("the upgrade scales it down, and {loss}"),
            "set `whenScaled` to Retain; if the data may go, waive this".into(),
        ),
    })
}
