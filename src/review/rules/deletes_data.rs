//! An upgrade that deletes what no rollback brings back.

use crate::kube::pairing::Pairing;
use crate::review::context::Context;
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "deletes-data",
    severity: Severity::Error,
    summary: "The upgrade deletes a claim, a CRD or a Namespace",
    is_about_upgrades: true,
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::from_iter(context.pairings.iter().filter_map(check_one));
    if context.request.set.is_helm_release() {
        findings.extend(context.pairings.iter().filter_map(under_helm));
    }
    findings
}

/// Argo CD installs charts too, so it is not certain that Helm itself will apply this one.
fn under_helm(pairing: &Pairing) -> Option<Finding> {
    let old = pairing.old.filter(|it| it.is_kept_by_argo_or_flux() && !it.is_kept_by_helm())?;
    let is_released = !old.is_from_cluster && !old.is_from_crds_folder() && !old.is_hook();
    let finding = check_one(&Pairing { is_pruned: is_released, ..*pairing })?;
    let details = vec!["Argo CD or Flux would keep it, but Helm ignores their annotations".into()];
    pairing.new.is_none().then_some(Finding { severity: Severity::Warning, details, ..finding })
}

fn check_one(pairing: &Pairing) -> Option<Finding> {
    let (old, loss) = (pairing.old?, pairing.data_lost()?);
    Some(match pairing.update() {
        None if pairing.recreated_hook().is_some() => RULE.finding(
            &old.id,
            &pairing.new?.node.nearest("metadata.annotations").origin,
            format!("Helm deletes this hook in each upgrade to create it again, and {loss}"),
            "run it on install only; if the data may go, waive this".into(),
        ),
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
