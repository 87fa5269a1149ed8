//! Following the pods of hooks, to what exists by the time that each runs.

use super::RULE;
use super::pods::missing_key;
use crate::kube::Object;
use crate::model::inventory::{Reference, references_of};
use crate::review::Finding;
use crate::review::preflight::{Blocker, Preflight};
use crate::review::steps::HelmStep;

pub fn check(preflight: &Preflight) -> Vec<Blocker> {
    let mut blockers = Vec::new();
    for step in preflight.hook_steps() {
        let Some(pod) = step.object.awaited_pod() else { continue };
        let (references, existing) = (references_of(pod), preflight.existing_at(step));
        let mut needed =
            references.iter().filter(|it| !it.is_optional && !preflight.is_unread(step, it.kind));
        let finding = needed.find_map(|it| too_early(preflight, step, &existing, it));
        blockers.extend(finding.map(|it| preflight.blocker(step, it)));
    }
    blockers
}

/// An object or a key that the release makes, but not by the time that a hook needs it.
fn too_early(
    preflight: &Preflight,
    step: HelmStep,
    existing: &[&Object],
    reference: &Reference,
) -> Option<Finding> {
    let set = preflight.set;
    let is_named = |Object { id, .. }: &&Object| {
        let is_there = id.is_cluster_scoped()
            || id.namespace_or(&set.namespace) == step.object.id.namespace_or(&set.namespace);
        id.kind == reference.kind && id.name == reference.name() && is_there
    };
    let late = set.objects().iter().find(is_named)?;
    let key = match existing.iter().copied().find(is_named) {
        Some(earlier) if earlier.node == late.node => return None,
        Some(earlier) => format!("the key {} of ", missing_key(earlier, &reference.keys)?),
        None => String::new(),
    };
    let message = format!(
        "{} needs {key}{}, which does not exist yet when it runs, so Helm waits until it times out",
        step.subject(),
        late.id
    );
    let help =
        format!("make {} a {} hook with a lower helm.sh/hook-weight", late.id, step.event?.name());
    Some(RULE.finding(&step.object.id, &reference.node.origin, message, help))
}
