//! A release that Helm itself cannot finish, since something fails at one of its steps.

use crate::kube::pairing::is_in_release_of;
use crate::kube::validity::custom_resource_faults;
use crate::kube::{HookEvent, Object};
use crate::model::inventory::Inventory;
use crate::model::{Release, Start};
use crate::review::inputs::LASTING_KINDS;
use crate::review::preflight::{Blocker, Preflight};
use crate::review::steps::HelmStep;
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "helm-refuses",
    severity: Severity::Error,
    summary: "Helm itself cannot finish the release",
    checks: &[Check::Preflight(check)],
};

fn check(preflight: &Preflight) -> Vec<Blocker> {
    let mut blockers = Vec::new();
    let objects = preflight.set.objects().iter().filter(|it| !it.is_hook());
    if preflight.set.is_helm_release()
        && let Some(first) = objects.clone().next()
    {
        let step = HelmStep { object: first, event: None };
        let existing = preflight.existing_at(step);
        let unknown = objects.filter_map(|object| {
            unknown_to_the_server(preflight, HelmStep { object, ..step }, &existing)
        });
        blockers.extend(
            unknown.chain(unowned_objects(preflight)).map(|it| preflight.blocker(step, it)),
        );
    }
    for step in preflight.hook_steps() {
        let existing = preflight.existing_at(step);
        let finding = left_over_hook(preflight, step)
            .or_else(|| unknown_to_the_server(preflight, step, &existing))
            .or_else(|| missing_namespace(preflight, step, &existing))
            .or_else(|| pod_that_never_runs(preflight, step, &existing));
        blockers.extend(finding.map(|it| preflight.blocker(step, it)));
    }
    blockers
}

/// A custom resource whose CRD the release brings, while the cluster still has none or an older one.
fn unknown_to_the_server(
    preflight: &Preflight,
    step: HelmStep,
    existing: &[&Object],
) -> Option<Finding> {
    let object = step.object;
    let serves = |crd: &&Object| crd.id.is_crd() && crd.schema_for(object).is_some();
    let own = preflight.set.objects().iter().find(serves)?;
    if preflight.is_unread(step, &own.id.kind) {
        return None;
    }
    let (lack, origin) = match existing.iter().copied().find(serves) {
        None => ("no such kind and version".into(), object.node.nearest("kind").origin.clone()),
        // Within the release, Helm applies a CRD before its resources.
        Some(_) if step.event.is_none() && !own.is_from_crds_folder() => return None,
        Some(earlier) => {
            let lasting = custom_resource_faults(object, own);
            let mut faults = custom_resource_faults(object, earlier).into_iter();
            let fault = faults.find(|it| lasting.iter().all(|other| other.path != it.path))?;
            let lack = format!("an older CRD, under which `{}` {}", fault.path, fault.complaint);
            (lack, fault.origin)
        }
    };
    let (reason, help) = if own.is_from_crds_folder() {
        (
            "is in crds/, which `helm upgrade` never applies",
            "have users apply the CRD with kubectl first, or ship it as a template",
        )
    } else {
        (
            "comes later in the same release",
            "ship the CRD in an earlier release, or make the object a post-install and post-upgrade hook",
        )
    };
    let message =
        format!("when Helm builds {}, the cluster has {lack}: {} {reason}", step.subject(), own.id);
    Some(RULE.finding(&object.id, &origin, message, help.into()))
}

/// The release's own namespace is there from the start, since Helm keeps its record in it.
fn missing_namespace(
    preflight: &Preflight,
    step: HelmStep,
    existing: &[&Object],
) -> Option<Finding> {
    let (hook, set) = (step.object, preflight.set);
    let is_its_namespace = |it: &&Object| {
        it.id.is("", "Namespace") && it.id.name == set.as_applied(&hook.id).namespace
    };
    let late =
        set.objects().iter().find(is_its_namespace).filter(|it| it.id.name != set.namespace)?;
    if existing.iter().any(is_its_namespace) || preflight.is_unread(step, "Namespace") {
        return None;
    }
    let message =
        format!("{} is in {}, which does not exist yet when it runs", step.subject(), late.id);
    let help = "move the hook to the release's namespace, or run it after the release".into();
    Some(RULE.finding(&hook.id, &hook.node.nearest("metadata.namespace").origin, message, help))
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
            let help = "upgrade once with `helm upgrade --take-ownership`".into();
            findings.push(RULE.finding(&new.id, &new.node.origin, message, help));
        }
    }
    findings
}

fn left_over_hook(preflight: &Preflight, step: HelmStep) -> Option<Finding> {
    let (hook, (installed, _)) = (step.object, preflight.installed?);
    let is_left_over = |old: &Object| old.id == hook.id && old.is_hook() && old.stays_installed();
    let is_in_the_way = step.event.is_some_and(HookEvent::is_of_an_upgrade)
        && !hook.has_delete_policy("before-hook-creation")
        && !hook.has_generated_name()
        && hook.node.at("spec.ttlSecondsAfterFinished").is_null()
        && installed.objects().iter().any(is_left_over);
    if !is_in_the_way {
        return None;
    }
    let message = format!(
        "{} is still there from the release before, so Helm 3 cannot create it",
        step.subject()
    );
    let help = "add before-hook-creation to its helm.sh/hook-delete-policy".into();
    Some(RULE.finding(&hook.id, &hook.node.nearest("metadata.annotations").origin, message, help))
}

/// The pod meets admission and the scheduler with what exists by then.
fn pod_that_never_runs(
    preflight: &Preflight,
    step: HelmStep,
    existing: &[&Object],
) -> Option<Finding> {
    let (hook, pod, state) =
        (step.object, step.object.awaited_pod()?, preflight.release.cluster_state);
    let of_the_cluster = state.cluster.iter().flat_map(|it| &it.existing_objects);
    let objects = existing.iter().copied().chain(of_the_cluster);
    // A cluster's workloads count by their pods.
    let objects = objects.filter(|it| !it.is_from_cluster || LASTING_KINDS.contains(&&*it.id.kind));
    let inventory = Inventory::new(objects, &preflight.set.namespace);
    let release = Release::new(&inventory, state, Start::Fresh);
    let error = release.refusal_of(pod, hook.id.namespace_or(&preflight.set.namespace))?;
    let message =
        format!("Helm waits for {}, whose pod never runs: {}", step.subject(), error.reason);
    Some(RULE.finding(&hook.id, &error.origin, message, error.help))
}
