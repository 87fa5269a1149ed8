//! Fail-closed webhooks that must admit the very pods that serve them.

use super::support::Home;
use super::{Inventory, Workload};
use crate::manifest::{LabelSelector, Object, labels_of, selects};
use crate::yaml::{Node, typed};

#[derive(Clone, Copy)]
pub struct Webhook<'a> {
    pub configuration: &'a Object,
    /// The entry under `webhooks`.
    pub entry: &'a Node,
}

impl Inventory<'_> {
    pub(super) fn link_webhooks(&mut self) {
        for kind in ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"] {
            for &configuration in self.support.of_kind(kind) {
                for entry in configuration.node.at("webhooks").items() {
                    let reference = entry.at("clientConfig.service");
                    let home =
                        Home { namespace: reference.at("namespace").text(), in_bundle: false };
                    let service = self.support.beside(home, "Service", reference.at("name").text());
                    let Some(service) = service else { continue };
                    let Some(index) = self.sole_workload_behind(service, home.namespace) else {
                        continue;
                    };
                    let workload = &mut self.workloads[index];
                    if workload.own_webhook.is_none() && must_admit(entry, workload) {
                        workload.own_webhook = Some(Webhook { configuration, entry });
                        workload.references.extend([configuration, service]);
                    }
                }
            }
        }
    }

    /// Where a second workload serves the webhook too, that one can admit the pods of the first.
    fn sole_workload_behind(&self, service: &Object, namespace: &str) -> Option<usize> {
        let labels =
            Some(labels_of(service.node.at("spec.selector"))).filter(|it| !it.is_empty())?;
        let selector = LabelSelector { match_labels: Some(labels), match_expressions: None };
        let serving = self.matching(namespace, Some(&selector));
        if let [only] = serving[..] { Some(only) } else { None }
    }
}

/// Whether creating one of the workload's pods is certain to fail when the webhook cannot be reached.
fn must_admit(webhook: &Node, workload: &Workload) -> bool {
    webhook.at("failurePolicy").text() != "Ignore"
        && webhook.at("rules").items().iter().any(|rule| covers(rule, "", "pods"))
        // A CEL condition may well exempt these pods, and we do not evaluate it.
        && webhook.at("matchConditions").is_empty()
        && selects_pods_of(webhook, workload) == Some(true)
}

/// Whether an admission rule is asked when an object of a namespaced `v1` resource is created.
pub fn covers(rule: &Node, group: &str, resource: &str) -> bool {
    let lists = |field: &str, wanted: &[&str]| {
        rule.at(field).items().iter().any(|it| it.text() == "*" || wanted.contains(&it.text()))
    };
    lists("operations", &["CREATE"])
        && lists("apiGroups", &[group])
        && lists("apiVersions", &["v1"])
        && lists("resources", &[resource, "*/*"])
        && rule.at("scope").text() != "Cluster"
}

/// By the selectors of a webhook or a policy. `None` if that turns on a Namespace that is not in
/// the input.
pub fn selects_pods_of(webhook: &Node, workload: &Workload) -> Option<bool> {
    // Here an absent selector selects everything.
    let selector = |field| typed::<LabelSelector>(webhook.at(field)).value.unwrap_or_default();
    let (namespaces, pod) = (selector("namespaceSelector"), workload.pod_labels());
    if !selects(Some(&selector("objectSelector")), &workload.labels) {
        return Some(false);
    }
    (!pod.leaves_open(Some(&namespaces)))
        .then(|| pod.is_in_namespace_selected_by(Some(&namespaces)))
}
