//! Names, selectors and ports that lead nowhere. A break is an error where the input proves it, and
//! a warning where the input suggests a slip. Where someone else may supply the object, it is neither.

mod hooks;
mod pods;
mod services;

use crate::kube::pairing::Pairing;
use crate::kube::validity::is_built_in;
use crate::kube::{Id, Object, all_containers};
use crate::model::inventory::Inventory;
use crate::review::preflight::{Blocker, Preflight, Stops};
use crate::review::{Check, Finding, Rule, Severity};
use crate::support::problem::near_miss;
use crate::yaml::Node;

pub const RULE: Rule = Rule {
    name: "broken-reference",
    severity: Severity::Error,
    summary: "A name, selector or port leads nowhere",
    checks: &[Check::Preflight(check)],
};

fn check(preflight: &Preflight) -> Vec<Blocker> {
    let scope = ReferenceScope {
        inventory: preflight.release.inventory,
        objects: preflight.set.objects(),
        installed: preflight.installed.map(|(_, release)| release.inventory),
        deleted: preflight.pairings.iter().filter_map(Pairing::deleted).collect(),
    };
    let mut blockers = scope.of_pods();
    blockers.extend(
        scope.of_services().into_iter().map(|finding| Blocker { finding, stops: Stops::Nothing }),
    );
    blockers.extend(hooks::check(preflight));
    blockers
}

/// One release, and what is known of the one before it.
pub struct ReferenceScope<'s> {
    pub inventory: &'s Inventory<'s>,
    /// The release's own objects, hooks included.
    pub objects: &'s [Object],
    pub installed: Option<&'s Inventory<'s>>,
    pub deleted: Vec<&'s Object>,
}

impl<'s> ReferenceScope<'s> {
    fn is_deleted(&self, kind: &str, namespace: &str, name: &str) -> bool {
        self.deleted.iter().any(|object| {
            let is_there =
                object.id.is_cluster_scoped() || self.inventory.namespace_of(object) == namespace;
            object.id.kind == kind && object.id.name == name && is_there
        })
    }

    /// Whether a custom resource or a container's arguments mention the name. Its operator or that
    /// container may then create the object.
    fn may_be_supplied(&self, name: &str) -> bool {
        self.objects.iter().any(|object| match object.pod_spec() {
            // What OLM makes of it is among the objects already.
            _ if object.id.is_cluster_service_version() => false,
            _ if !is_built_in(&object.id) => {
                object.id.name == name || mentions(object.node.at("spec"), name)
            }
            Some(pod) => all_containers(pod)
                .flat_map(|it| [it.at("command"), it.at("args")])
                .any(|it| mentions(it, name)),
            None => false,
        })
    }

    /// An object of the release that was probably meant: a namesake elsewhere, or a near name.
    fn likely_meant(
        &self,
        kind: &'s str,
        namespace: &str,
        name: &str,
        is_free: impl Fn(&Object) -> bool,
    ) -> Option<&'s Object> {
        let mut candidates = self.inventory.of_kind(kind).iter().copied();
        candidates.find(|object| {
            let is_here = self.inventory.namespace_of(object) == namespace;
            let is_like = if is_here {
                near_miss(name, [&*object.id.name]).is_some()
            } else {
                object.id.name == name
            };
            is_like && !object.is_from_cluster && is_free(object)
        })
    }
}

fn mentions(node: &Node, text: &str) -> bool {
    node.text().contains(text) || node.children().any(|child| mentions(child, text))
}

fn finding(severity: Severity, object: &Id, at: &Node, message: String, help: String) -> Finding {
    Finding { severity, ..RULE.finding(object, &at.origin, message, help) }
}
