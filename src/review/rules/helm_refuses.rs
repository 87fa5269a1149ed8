//! A release that Helm itself cannot finish. Helm checks the objects against the cluster, runs the
//! hooks before the release, applies it, and runs the hooks after it. Each step can fail.

use crate::kube::pairing::is_in_release_of;
use crate::kube::{HookEvent, Object};
use crate::model::Disturbance;
use crate::review::preflight::{Blocker, Preflight, Stops};
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "helm-refuses",
    severity: Severity::Error,
    summary: "Helm itself cannot finish the release",
    is_about_upgrades: false,
    checks: &[Check::Preflight(check)],
};

fn check(preflight: &Preflight) -> Vec<Blocker> {
    let mut blockers = Vec::new();
    if preflight.set.is_helm_release() {
        let step =
            if preflight.installed.is_some() { Disturbance::Upgrade } else { Disturbance::Install };
        for finding in unknown_kinds(preflight).into_iter().chain(unowned_objects(preflight)) {
            blockers.push(Blocker { finding, stops: Stops::Release(step) });
        }
    }
    for (hook, event) in preflight.hook_runs() {
        let finding = left_over_hook(preflight, hook, event)
            .or_else(|| hook_that_never_runs(preflight, hook, event));
        blockers.extend(finding.map(|finding| Blocker::in_hook(event, finding)));
    }
    blockers
}

/// Helm asks the server about every kind before it applies anything.
fn unknown_kinds(preflight: &Preflight) -> Vec<Finding> {
    let serves = |crd: &Object, object: &Object| {
        let version = object.node.at("apiVersion").text().rsplit('/').next();
        let mut versions = crd.node.at("spec.versions").items().iter();
        crd.defines(&object.id) && versions.any(|it| it.at("name").as_str() == version)
    };
    let is_known = |object: &Object, crd: &Object| match preflight.installed {
        Some((old, _)) => {
            // A dump with no CRD at all says nothing about them.
            let mut definitions = old.objects().iter().filter(|it| it.id.is_crd()).peekable();
            (old.is_a_cluster() && definitions.peek().is_none())
                || definitions.any(|it| serves(it, object))
        }
        None => crd.is_from_crds_folder(),
    };
    let definitions = Vec::from_iter(preflight.set.objects().iter().filter(|it| it.id.is_crd()));
    let mut findings = Vec::new();
    // A hook is built only when its turn comes.
    for object in preflight.set.objects().iter().filter(|it| !it.is_hook()) {
        let Some(crd) = definitions.iter().find(|crd| serves(crd, object)) else { continue };
        if is_known(object, crd) {
            continue;
        }
        let (reason, help) = if crd.is_from_crds_folder() {
            (
                "is in crds/, which `helm upgrade` never applies",
                "apply the CRD with kubectl first, and then waive this",
            )
        } else {
            (
                "is a template of the same release",
                "ship the CRD in an earlier release, or make the object a post-install and post-upgrade hook",
            )
        };
        let message =
            format!("Helm finds no such kind and version on the cluster: {} {reason}", crd.id);
        findings.push(RULE.finding(
            &object.id,
            &object.node.nearest("kind").origin,
            message,
            help.into(),
        ));
    }
    findings
}

/// Helm takes over no object that it did not make for this release.
fn unowned_objects(preflight: &Preflight) -> Vec<Finding> {
    let Some((installed, _)) = preflight.installed else { return Vec::new() };
    let knows_the_release =
        installed.objects().iter().any(|it| is_in_release_of(it, preflight.set));
    let is_unowned = |old: &Object| match old.is_from_cluster {
        true if is_in_release_of(old, preflight.set) || preflight.set.release.is_none() => false,
        true => knows_the_release || !old.annotation("meta.helm.sh/release-name").is_empty(),
        false => installed.is_helm_release() && old.is_from_crds_folder(),
    };
    // Helm does not mark what it creates as a hook.
    let is_unmarked = |it: &&Object| it.annotation("meta.helm.sh/release-name").is_empty();
    let hooks = installed.objects().iter().filter(|it| it.is_hook() && it.stays_installed());
    let hooks = Vec::from_iter(hooks.filter(is_unmarked));
    let mut findings = Vec::new();
    for pairing in preflight.pairings.iter().filter(|it| it.is_applied) {
        let Some(new) = pairing.new.filter(|it| !it.is_hook()) else { continue };
        let as_hook = hooks
            .iter()
            .find(|it| installed.as_applied(&it.id) == preflight.set.as_applied(&new.id));
        if let Some(old) = pairing.old.filter(|it| is_unowned(it)).or(as_hook.copied()) {
            let message = format!(
                "{} exists, and Helm did not make it for this release, so it refuses to take it over",
                old.id
            );
            let help = "upgrade once with --take-ownership, and waive this".into();
            findings.push(RULE.finding(&new.id, &new.node.origin, message, help));
        }
    }
    findings
}

fn left_over_hook(preflight: &Preflight, hook: &Object, event: HookEvent) -> Option<Finding> {
    let (installed, _) = preflight.installed?;
    let is_left_over = |old: &Object| old.id == hook.id && old.is_hook() && old.stays_installed();
    let is_in_the_way = event.is_of_an_upgrade()
        && !hook.has_delete_policy("before-hook-creation")
        && !hook.has_generated_name()
        && hook.node.at("spec.ttlSecondsAfterFinished").is_null()
        && installed.objects().iter().any(is_left_over);
    if !is_in_the_way {
        return None;
    }
    let message = format!(
        "this {} hook is still there from the release before, so Helm 3 cannot create it",
        event.name()
    );
    let help = "add before-hook-creation to its helm.sh/hook-delete-policy".into();
    Some(RULE.finding(&hook.id, &hook.node.nearest("metadata.annotations").origin, message, help))
}

fn hook_that_never_runs<'s>(
    preflight: &Preflight<'s>,
    hook: &'s Object,
    event: HookEvent,
) -> Option<Finding> {
    let release = match event {
        HookEvent::PreInstall => return None,
        HookEvent::PreUpgrade => preflight.installed?.1,
        _ => preflight.release,
    };
    let error =
        release.refusal_of(hook.awaited_pod()?, hook.id.namespace_or(&preflight.set.namespace))?;
    let message = format!(
        "Helm waits for this {} hook, whose pod never runs: {}",
        event.name(),
        error.reason
    );
    Some(RULE.finding(&hook.id, &error.origin, message, error.help))
}
