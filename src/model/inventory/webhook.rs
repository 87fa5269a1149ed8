//! Fail-closed webhooks: the pods that serve them, and whether they must admit those very pods.

use super::support::Home;
use super::{Inventory, Workload};
use crate::kube::{LabelSelector, Object, selects};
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
                    if guards_evictions(entry) {
                        let workloads = self.workloads.iter_mut().filter(|it| !it.is_daemon_set());
                        // The object in such a request is an Eviction, so only the namespace selects.
                        for workload in
                            workloads.filter(|it| selects_namespace_of(entry, it) != Some(false))
                        {
                            workload.eviction_webhook = Some(configuration);
                        }
                    }
                    let reference = entry.at("clientConfig.service");
                    let home =
                        Home { namespace: reference.at("namespace").text(), in_bundle: false };
                    let service = self.support.beside(home, "Service", reference.at("name").text());
                    let Some(service) = service else { continue };
                    let serving = self.behind(service);
                    for &index in &serving {
                        let workload = &mut self.workloads[index];
                        // Where a second workload serves it too, that one can admit the pods of the first.
                        if workload.serve(Webhook { configuration, entry }, serving.len() == 1) {
                            workload.references.extend([configuration, service]);
                        }
                    }
                }
            }
        }
        // OLM makes a Service and a configuration from each of these.
        for workload in &mut self.workloads {
            let configuration = workload.object;
            for entry in configuration.node.at("spec.webhookdefinitions").items() {
                if entry.at("deploymentName").text() == workload.id.name {
                    workload.serve(Webhook { configuration, entry }, true);
                }
            }
        }
    }
}

impl<'a> Workload<'a> {
    /// Returns whether the webhook fails closed, and so matters.
    fn serve(&mut self, webhook: Webhook<'a>, is_alone: bool) -> bool {
        if webhook.entry.at("failurePolicy").text() == "Ignore" {
            return false;
        }
        self.closed_webhook.get_or_insert(webhook);
        if is_alone && must_admit(webhook.entry, self) {
            self.own_webhook.get_or_insert(webhook);
        }
        true
    }
}

impl<'a> Webhook<'a> {
    pub fn name(&self) -> &'a str {
        self.entry.get("name").unwrap_or(self.entry.at("generateName")).text()
    }
}

/// Whether creating one of the workload's pods is certain to fail when the webhook cannot be reached.
fn must_admit(webhook: &Node, workload: &Workload) -> bool {
    webhook.at("rules").items().iter().any(|constraint| covers(constraint, "", "pods"))
        // A CEL condition may well exempt these pods, and we do not evaluate it.
        && webhook.at("matchConditions").is_empty()
        && selects_pods_of(webhook, workload) == Some(true)
}

/// One that fails closed can stop a drain by being down. One that is only about evictions is there
/// to refuse some.
fn guards_evictions(webhook: &Node) -> bool {
    webhook.at("rules").items().iter().any(|rule| {
        let resources = rule.at("resources").items();
        let names =
            |it: &Node| ["pods/eviction", "pods/*", "*/eviction", "*/*"].contains(&it.text());
        let is_asked = resources.iter().any(|it| names(it) && covers(rule, "", it.text()));
        let is_only_about_them = matches!(resources, [only] if only.text() == "pods/eviction");
        is_asked && (is_only_about_them || webhook.at("failurePolicy").text() != "Ignore")
    })
}

/// Whether an admission rule is asked when an object of a namespaced `v1` resource is created.
pub fn covers(constraint: &Node, group: &str, resource: &str) -> bool {
    let lists = |field: &str, wanted: &[&str]| {
        let mut listed = constraint.at(field).items().iter().map(Node::text);
        listed.any(|it| it == "*" || wanted.contains(&it))
    };
    lists("operations", &["CREATE"])
        && lists("apiGroups", &[group])
        && lists("apiVersions", &["v1"])
        && lists("resources", &[resource, "*/*"])
        && constraint.at("scope").text() != "Cluster"
}

/// By the selectors of a webhook or a policy. `None` if that depends on a Namespace that is not in
/// the input.
pub fn selects_pods_of(webhook: &Node, workload: &Workload) -> Option<bool> {
    let is_selected = selects(Some(&selector_of(webhook, "objectSelector")), &workload.labels);
    if is_selected { selects_namespace_of(webhook, workload) } else { Some(false) }
}

fn selects_namespace_of(webhook: &Node, workload: &Workload) -> Option<bool> {
    let (namespaces, pod) = (selector_of(webhook, "namespaceSelector"), workload.pod_labels());
    (!pod.leaves_open(Some(&namespaces)))
        .then(|| pod.is_in_namespace_selected_by(Some(&namespaces)))
}

/// Here an absent selector selects everything.
fn selector_of(webhook: &Node, field: &str) -> LabelSelector {
    typed(webhook.at(field)).value.unwrap_or_default()
}
