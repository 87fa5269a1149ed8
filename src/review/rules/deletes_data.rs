//! An upgrade that deletes what no rollback brings back.

use crate::kube::pairing::Pairing;
use crate::review::context::{Context, Upgrade};
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "deletes-data",
    severity: Severity::Error,
    summary: "The upgrade deletes a PVC, a CRD or a Namespace",
    checks: &[Check::Upgrade(check)],
};

fn check(context: &Context, _: &Upgrade) -> Vec<Finding> {
    let is_helm_release = context.request.set.is_helm_release();
    let check = |pairing| {
        check_one(pairing, is_helm_release)
            .or_else(|| kept_by_another_tool(pairing, is_helm_release))
    };
    context.pairings.iter().filter_map(check).collect()
}

/// Argo CD installs charts too, and plain manifests may be Helm's output. So it is not certain
/// which tool will apply this release.
fn kept_by_another_tool(pairing: &Pairing, is_helm_release: bool) -> Option<Finding> {
    let Pairing { old: Some(old), new: None, .. } = pairing else { return None };
    let detail = match (old.is_kept_by_helm(), old.is_kept_by_argo_or_flux()) {
        (false, true) if is_helm_release => {
            "Argo CD or Flux would keep it, but Helm ignores their annotations"
        }
        (true, false) if !is_helm_release && old.node.origin.template().is_none() => {
            "Helm would keep it, but the pruning of kubectl and Flux ignores its annotation"
        }
        _ => return None,
    };
    let is_released = !old.is_from_cluster && !old.is_from_crds_folder() && !old.is_hook();
    let finding = check_one(&Pairing { is_pruned: is_released, ..*pairing }, is_helm_release)?;
    Some(Finding { severity: Severity::Warning, details: vec![detail.into()], ..finding })
}

fn check_one(pairing: &Pairing, is_helm_release: bool) -> Option<Finding> {
    let (old, loss) = (pairing.old?, pairing.data_lost()?);
    let annotation = if is_helm_release {
        "helm.sh/resource-policy: keep"
    } else {
        "Argo CD's Prune=false or Flux's prune: disabled"
    };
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
            format!("keep it, or first ship a release that annotates it with {annotation}; if the data may go, waive this"),
        ),
        Some((_, new)) => RULE.finding(
            &new.id,
            &new.node.at("spec.replicas").origin,
            format!("the upgrade scales it down, and {loss}"),
            "set `whenScaled` to Retain; if the data may go, waive this".into(),
        ),
    })
}
