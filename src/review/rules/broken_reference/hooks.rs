//! Following the pods of hooks. Which objects exist for a hook depends on its event and its weight.

use super::RULE;
use super::pods::missing_key;
use crate::kube::{HookEvent, Object};
use crate::model::inventory::{Reference, references_of};
use crate::review::Finding;
use crate::review::preflight::{Blocker, Preflight};

pub fn check(preflight: &Preflight) -> Vec<Blocker> {
    let mut blockers = Vec::new();
    for (hook, event) in preflight.hook_runs() {
        let references = hook.awaited_pod().map(references_of).unwrap_or_default();
        let mut needed = references.iter().filter(|it| !it.is_optional);
        let finding = needed.find_map(|it| too_early(preflight, hook, event, it));
        blockers.extend(finding.map(|finding| Blocker::in_hook(event, finding)));
    }
    blockers
}

/// An object that the release makes, but not by the time that a hook needs it.
fn too_early(
    preflight: &Preflight,
    hook: &Object,
    event: HookEvent,
    reference: &Reference,
) -> Option<Finding> {
    let namespace = hook.id.namespace_or(&preflight.set.namespace);
    let is_named = |object: &&Object| {
        let is_there = object.id.is_cluster_scoped()
            || object.id.namespace_or(&preflight.set.namespace) == namespace;
        object.id.kind == reference.kind && object.id.name == reference.name() && is_there
    };
    let is_after_the_release = matches!(event, HookEvent::PostInstall | HookEvent::PostUpgrade);
    let before =
        if event.is_of_an_upgrade() { HookEvent::PreUpgrade } else { HookEvent::PreInstall };
    let exists_by_then = |object: &Object| match object.is_hook() {
        false => is_after_the_release,
        true if object.is_hook_on(event) && object.hook_order() < hook.hook_order() => true,
        true => is_after_the_release && object.is_hook_on(before) && object.stays_installed(),
    };
    let mut made = preflight.set.objects().iter().filter(is_named).peekable();
    let late = *made.peek()?;
    // A cluster's ConfigMaps and Secrets are never read, so one of them may well be there.
    let was_there = event.is_of_an_upgrade()
        && preflight.installed.is_some_and(|(old, _)| {
            let is_unread =
                old.is_a_cluster() && old.objects().iter().all(|it| it.id.kind != reference.kind);
            let has_keys =
                |it: &Object| is_after_the_release || missing_key(it, &reference.keys).is_none();
            is_unread
                || old
                    .objects()
                    .iter()
                    .filter(is_named)
                    .any(|it| it.stays_installed() && has_keys(it))
        });
    if was_there || made.any(exists_by_then) {
        return None;
    }
    let event = event.name();
    let mut earlier =
        preflight.installed.iter().flat_map(|(old, _)| old.objects()).filter(is_named);
    let key = earlier.find_map(|it| missing_key(it, &reference.keys));
    let key = key.map(|key| format!("the key {key} of ")).unwrap_or_default();
    let message = format!(
        "this {event} hook needs {key}{}, which does not exist yet when it runs, so Helm waits until it times out",
        late.id
    );
    let help = format!("make {} a {event} hook with a lower helm.sh/hook-weight", late.id);
    Some(RULE.finding(&hook.id, &reference.node.origin, message, help))
}
