//! The steps that Helm takes around the pods: it checks the objects against the cluster, runs the
//! hooks before the release, applies it, and runs the hooks after it. Each step can fail.

use super::references::missing_key;
use super::rules::{BROKEN_REFERENCE, HELM_REFUSES};
use super::{Finding, node_ports};
use crate::kube::pairing::{Pairing, is_in_release_of};
use crate::kube::{HookEvent, Object, ObjectSet};
use crate::model::inventory::{Reference, references_of};
use crate::model::{Disturbance, Release};
use crate::yaml::Node;

pub struct Steps<'s> {
    pub set: &'s ObjectSet,
    pub release: &'s Release<'s>,
    pub installed: Option<(&'s ObjectSet, &'s Release<'s>)>,
    pub pairings: &'s [Pairing<'s>],
}

pub struct Failure {
    pub finding: Finding,
    /// What it stops before any object is applied.
    pub halts: Option<Disturbance>,
}

impl<'s> Steps<'s> {
    pub fn failures(&self) -> Vec<Failure> {
        let mut failures = Vec::new();
        if self.set.is_helm_release() {
            let halts = Some(if self.installed.is_some() {
                Disturbance::Upgrade
            } else {
                Disturbance::Install
            });
            let refusals = self.unknown_kinds().into_iter().chain(self.strangers());
            failures.extend(refusals.map(|finding| Failure { finding, halts }));
        }
        let halts = self.installed.map(|_| Disturbance::Upgrade);
        let clashes = node_ports::clashes(self.set, self.pairings);
        failures.extend(clashes.into_iter().map(|finding| Failure { finding, halts }));
        for hook in self.set.objects().iter().filter(|it| it.is_hook() && !it.is_from_cluster) {
            // The upgrade comes first, since that is what was asked about.
            let events = HookEvent::ALL.into_iter().rev();
            for event in events.filter(|it| {
                hook.is_hook_on(*it) && (self.installed.is_some() || !it.is_of_an_upgrade())
            }) {
                let halts = match event {
                    HookEvent::PreInstall => Some(Disturbance::Install),
                    HookEvent::PreUpgrade => Some(Disturbance::Upgrade),
                    _ => None,
                };
                failures.extend(self.run(hook, event).map(|finding| Failure { finding, halts }));
            }
        }
        failures
    }

    /// Helm asks the server about every kind before it applies anything.
    fn unknown_kinds(&self) -> Vec<Finding> {
        let serves = |crd: &Object, object: &Object| {
            let version = object.node.at("apiVersion").text().rsplit('/').next();
            let mut versions = crd.node.at("spec.versions").items().iter();
            crd.defines(&object.id) && versions.any(|it| it.at("name").as_str() == version)
        };
        let is_known = |object: &Object, crd: &Object| match self.installed {
            Some((old, _)) => {
                // A dump with no CRD at all says nothing about them.
                let mut definitions = old.objects().iter().filter(|it| it.id.is_crd()).peekable();
                (old.is_a_cluster() && definitions.peek().is_none())
                    || definitions.any(|it| serves(it, object))
            }
            None => crd.is_from_crds_folder(),
        };
        let definitions = Vec::from_iter(self.set.objects().iter().filter(|it| it.id.is_crd()));
        let mut findings = Vec::new();
        // A hook is built only when its turn comes.
        for object in self.set.objects().iter().filter(|it| !it.is_hook()) {
            let Some(crd) = definitions.iter().find(|crd| serves(crd, object)) else { continue };
            if is_known(object, crd) {
                continue;
            }
            let (reason, help) = match crd.is_from_crds_folder() {
                true => (
                    "is in crds/, which `helm upgrade` never applies",
                    "apply the CRD with kubectl first, and then waive this",
                ),
                false => (
                    "is a template of the same release",
                    "ship the CRD in an earlier release, or make the object a post-install and post-upgrade hook",
                ),
            };
            let message =
                format!("Helm finds no such kind and version on the cluster: {} {reason}", crd.id);
            findings.push(HELM_REFUSES.finding(
                &object.id,
                &object.node.nearest("kind").origin,
                message,
                help.into(),
            ));
        }
        findings
    }

    /// Helm takes over no object that it did not make for this release.
    fn strangers(&self) -> Vec<Finding> {
        let Some((installed, _)) = self.installed else { return Vec::new() };
        let knows_the_release = installed.objects().iter().any(|it| is_in_release_of(it, self.set));
        let is_strange = |old: &Object| match old.is_from_cluster {
            true if is_in_release_of(old, self.set) || self.set.release.is_none() => false,
            true => knows_the_release || !old.annotation("meta.helm.sh/release-name").is_empty(),
            false => installed.is_helm_release() && old.is_from_crds_folder(),
        };
        // Helm does not mark what it creates as a hook.
        let is_unmarked = |it: &&Object| it.annotation("meta.helm.sh/release-name").is_empty();
        let hooks = installed.objects().iter().filter(|it| it.is_hook() && it.stays_installed());
        let hooks = Vec::from_iter(hooks.filter(is_unmarked));
        let mut findings = Vec::new();
        for pairing in self.pairings.iter().filter(|it| it.is_applied) {
            let Some(new) = pairing.new.filter(|it| !it.is_hook()) else { continue };
            let as_hook = hooks
                .iter()
                .find(|it| installed.as_applied(&it.id) == self.set.as_applied(&new.id));
            if let Some(old) = pairing.old.filter(|it| is_strange(it)).or(as_hook.copied()) {
                let message = format!(
                    "{} exists, and Helm did not make it for this release, so it refuses to take it over",
                    old.id
                );
                let help = "upgrade once with --take-ownership, and waive this".into();
                findings.push(HELM_REFUSES.finding(&new.id, &new.node.origin, message, help));
            }
        }
        findings
    }

    fn run(&self, hook: &'s Object, event: HookEvent) -> Option<Finding> {
        let name = event.name();
        let is_left_over =
            |old: &Object| old.id == hook.id && old.is_hook() && old.stays_installed();
        if event.is_of_an_upgrade()
            && !hook.has_delete_policy("before-hook-creation")
            && !hook.has_generated_name()
            && hook.node.at("spec.ttlSecondsAfterFinished").is_null()
            && self.installed.is_some_and(|(old, _)| old.objects().iter().any(is_left_over))
        {
            let message = format!(
                "this {name} hook is still there from the release before, so Helm 3 cannot create it"
            );
            let help = "add before-hook-creation to its helm.sh/hook-delete-policy".into();
            return Some(HELM_REFUSES.finding(
                &hook.id,
                &hook.node.nearest("metadata.annotations").origin,
                message,
                help,
            ));
        }
        // Helm waits only for these kinds.
        let pod =
            hook.pod_spec().filter(|_| hook.id.is("batch", "Job") || hook.id.is("", "Pod"))?;
        let references = references_of(pod);
        if let Some(finding) = references
            .iter()
            .filter(|it| !it.is_optional)
            .find_map(|it| self.too_early(hook, event, it))
        {
            return Some(finding);
        }
        let surroundings = match event {
            HookEvent::PreInstall => return None,
            HookEvent::PreUpgrade => self.installed?.1,
            _ => self.release,
        };
        self.without_a_place(hook, pod, name, surroundings)
    }

    fn without_a_place(
        &self,
        hook: &'s Object,
        pod: &'s Node,
        event: &str,
        release: &Release<'s>,
    ) -> Option<Finding> {
        let refusal = release.refusal_of(pod, hook.id.namespace_or(&self.set.namespace))?;
        let message =
            format!("Helm waits for this {event} hook, whose pod never runs: {}", refusal.reason);
        Some(HELM_REFUSES.finding(&hook.id, &refusal.origin, message, refusal.help))
    }

    /// An object that the release makes, but not by the time that a hook needs it.
    fn too_early(
        &self,
        hook: &'s Object,
        event: HookEvent,
        reference: &Reference,
    ) -> Option<Finding> {
        let namespace = hook.id.namespace_or(&self.set.namespace);
        let is_named = |object: &&Object| {
            let is_there = object.id.is_cluster_scoped()
                || object.id.namespace_or(&self.set.namespace) == namespace;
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
        let mut made = self.set.objects().iter().filter(is_named).peekable();
        let late = *made.peek()?;
        // A cluster's ConfigMaps and Secrets are never read, so one of them may well be there.
        let was_there =
            self.installed.filter(|_| event.is_of_an_upgrade()).is_some_and(|(old, _)| {
                let is_unread = old.is_a_cluster()
                    && old.objects().iter().all(|it| it.id.kind != reference.kind);
                let has_keys = |it: &Object| {
                    is_after_the_release || missing_key(it, &reference.keys).is_none()
                };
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
        let mut earlier = self.installed.iter().flat_map(|(old, _)| old.objects()).filter(is_named);
        let key = earlier.find_map(|it| missing_key(it, &reference.keys));
        let key = key.map(|key| format!("the key {key} of ")).unwrap_or_default();
        let message = format!(
            "this {event} hook needs {key}{}, which does not exist yet when it runs, so Helm waits until it times out",
            late.id
        );
        let help = format!("make {} a {event} hook with a lower helm.sh/hook-weight", late.id);
        Some(BROKEN_REFERENCE.finding(&hook.id, &reference.node.origin, message, help))
    }
}
