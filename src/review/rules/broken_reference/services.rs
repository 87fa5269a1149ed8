//! Following Services to their pods and ports, and webhooks and Ingresses to their Services.

use super::{ReferenceScope, finding};
use crate::kube::{LabelSelector, Object, all_containers, labels_of, selects, sites};
use crate::model::inventory::{Inventory, Workload};
use crate::review::{Finding, Severity};
use crate::support::problem::near_miss;
use crate::yaml::Node;

/// Something that sends requests to a Service.
struct Caller<'s> {
    object: &'s Object,
    namespace: &'s str,
    service: &'s Node,
    /// A number or a name. Null is 443.
    port: &'s Node,
    /// Whether requests to the API server fail with it.
    fails_closed: bool,
}

impl<'s> ReferenceScope<'s> {
    pub(super) fn of_services(&self) -> Vec<Finding> {
        let callers = Vec::from_iter(
            self.objects.iter().filter(|it| !it.is_from_cluster).flat_map(|it| self.callers_in(it)),
        );
        let mut findings = Vec::from_iter(callers.iter().filter_map(|it| self.follow_caller(it)));
        for &service in self.inventory.of_kind("Service").iter().filter(|it| it.id.group.is_empty())
        {
            if service.is_from_cluster && self.installed.is_none() {
                continue;
            }
            let is_vital =
                callers.iter().any(|it| it.fails_closed && it.service.text() == service.id.name);
            findings.extend(
                self.follow_selector(service).or_else(|| self.follow_ports(service, is_vital)),
            );
        }
        findings.extend(self.objects.iter().flat_map(webhooks_without_a_deployment));
        findings
    }

    /// The workloads that the Service of this name selected in the installed release.
    fn selected_before(&self, service: &'s Object) -> Option<(&'s Object, Vec<&'s Workload<'s>>)> {
        let installed = self.installed?;
        let old =
            installed.find("Service", self.inventory.namespace_of(service), &service.id.name)?;
        Some((old, workloads_behind(installed, old)))
    }

    fn follow_selector(&self, service: &'s Object) -> Option<Finding> {
        let (at, namespace) =
            (service.node.at("spec.selector"), self.inventory.namespace_of(service));
        let wanted = labels_of(at);
        let selector =
            LabelSelector { match_labels: Some(wanted.clone()), match_expressions: None };
        let selects_others =
            self.inventory.other_pods.iter().any(|it| selects(Some(&selector), &it.labels));
        // Controllers add such labels to each pod.
        let is_per_pod = wanted.keys().any(|key| {
            key.contains("pod-name") || key.contains("pod-index") || key.ends_with("-hash")
        });
        if wanted.is_empty()
            || selects_others
            || is_per_pod
            || !self.inventory.behind(service).is_empty()
        {
            return None;
        }
        let beside = || self.inventory.workloads.iter().filter(|it| it.namespace == namespace);
        let has_operator =
            !self.inventory.custom_resources_in(namespace).iter().all(|it| is_monitor(it));
        let report = |severity, message, meant: &Workload| {
            let help = format!("select the labels that the pods of {} carry", meant.id);
            Some(finding(severity, &service.id, at, message, help))
        };
        if let Some((old, before)) = self.selected_before(service)
            && let Some(meant) =
                beside().find(|it| before.iter().any(|old| old.as_owner() == it.as_owner()))
        {
            // A new selector may ask for a label that the pods give themselves, such as a role.
            let is_certain = old.node.at("spec.selector") == at
                || wanted.keys().all(|key| meant.labels.contains_key(key));
            let severity = if is_certain { Severity::Error } else { Severity::Warning };
            let message = format!("it selected the pods of {}, and now selects none", meant.id);
            return report(severity, message, meant);
        }
        if service.is_from_cluster || has_operator {
            return None;
        }
        if let Some(gone) =
            self.selected_before(service).and_then(|(_, before)| before.first().copied())
        {
            let message = format!(
                "it selected the pods of {}, which the upgrade deletes, and now selects none",
                gone.id
            );
            let help = "select their successors, or remove it".into();
            return Some(finding(Severity::Warning, &service.id, at, message, help));
        }
        let is_a_slip_for = |workload: &&Workload| {
            wanted.iter().all(|(key, value)| {
                let own = workload.labels.get(key);
                own.is_some_and(|own| own == value || near_miss(value, [&**own]).is_some())
            })
        };
        let meant = beside().find(is_a_slip_for)?;
        report(Severity::Warning, "its selector matches no pod in the input".into(), meant)
    }

    fn follow_ports(&self, service: &'s Object, is_vital: bool) -> Option<Finding> {
        let behind = workloads_behind(self.inventory, service);
        let name = target_ports(service).find(|it| {
            it.as_str().is_some_and(|name| !behind.is_empty() && !has_port(&behind, name))
        })?;
        let worked_before = self.selected_before(service).is_some_and(|(old, before)| {
            target_ports(old).any(|it| it == name) && has_port(&before, name.text())
        });
        if service.is_from_cluster && !worked_before {
            return None;
        }
        // A port that nobody uses may well lead nowhere.
        let is_certain = target_ports(service).count() == 1 && (worked_before || is_vital);
        let severity = if is_certain { Severity::Error } else { Severity::Warning };
        let message = format!(
            "no container of {} has a port named {}, so that port of the Service leads nowhere",
            behind[0].id,
            name.text()
        );
        let help = "name a port of those containers, or give its number".into();
        Some(finding(severity, &service.id, name, message, help))
    }

    fn callers_in(&self, object: &'s Object) -> Vec<Caller<'s>> {
        let root = &object.node;
        let by_reference = |reference: &'s Node, fails_closed| Caller {
            object,
            namespace: reference.at("namespace").text(),
            service: reference.at("name"),
            port: reference.at("port"),
            fails_closed,
        };
        let mut callers = match &*object.id.kind {
            "APIService" => vec![by_reference(root.at("spec.service"), true)],
            "CustomResourceDefinition" => {
                vec![by_reference(root.at("spec.conversion.webhook.clientConfig.service"), true)]
            }
            "Ingress" => {
                let paths =
                    root.at("spec.rules").items().iter().flat_map(|it| it.at("http.paths").items());
                let backends = paths
                    .map(|it| it.at("backend.service"))
                    .chain([root.at("spec.defaultBackend.service")]);
                let caller = |backend: &'s Node| Caller {
                    namespace: self.inventory.namespace_of(object),
                    port: backend.at("port").children().next().unwrap_or(backend.at("port")),
                    ..by_reference(backend, false)
                };
                backends.map(caller).collect()
            }
            _ => {
                let caller = |it: &'s Node| {
                    let fails_closed = it.at("failurePolicy").text() != "Ignore";
                    by_reference(it.at("clientConfig.service"), fails_closed)
                };
                root.at("webhooks").items().iter().map(caller).collect()
            }
        };
        callers.retain(|caller| !caller.service.text().is_empty());
        callers.dedup_by_key(|caller| (caller.service, caller.port));
        callers
    }

    fn follow_caller(&self, caller: &Caller<'s>) -> Option<Finding> {
        let (name, namespace) = (caller.service.text(), caller.namespace);
        let (severity, consequence) = if caller.fails_closed {
            (Severity::Error, "every request that needs it is refused")
        } else {
            (Severity::Warning, "it is never reached")
        };
        let report = |severity, message, help| {
            Some(finding(severity, &caller.object.id, caller.service, message, help))
        };
        let Some(service) = self.inventory.find("Service", namespace, name) else {
            if self.is_deleted("Service", namespace, name) && !self.may_be_supplied(name) {
                let message = format!(
                    "it calls the Service {name}, which the upgrade deletes, so {consequence}"
                );
                return report(severity, message, "keep the Service, or name its successor".into());
            }
            let meant = self.likely_meant("Service", namespace, name, |it| {
                !it.id.has_open_namespace() || it.id.name != name
            })?;
            let message =
                format!("it calls the Service {namespace}/{name}, which is not in the input");
            let help = format!("if {} is meant, name that", meant.id);
            return report(Severity::Warning, message, help);
        };
        let number = caller.port.as_int().unwrap_or(443);
        let is_called = |port: &Node| match caller.port.as_str() {
            Some(name) => port.at("name").text() == name,
            None => port.at("port").as_int() == Some(number),
        };
        if service.node.at("spec.type").text() == "ExternalName"
            || service.node.at("spec.ports").items().iter().any(is_called)
        {
            return None;
        }
        let port = caller.port.as_str().map_or(number.to_string(), String::from);
        let message = format!(
            "it calls port {port} of {}, which has no such port, so {consequence}",
            service.id
        );
        let help = "name one of the Service's own ports, and not its targetPort".into();
        report(severity, message, help)
    }
}

fn workloads_behind<'s>(
    inventory: &'s Inventory<'s>,
    service: &'s Object,
) -> Vec<&'s Workload<'s>> {
    inventory.behind(service).into_iter().map(|index| &inventory.workloads[index]).collect()
}

fn target_ports(service: &Object) -> impl Iterator<Item = &Node> {
    service.node.at("spec.ports").items().iter().map(|port| port.at("targetPort"))
}

fn has_port(workloads: &[&Workload], name: &str) -> bool {
    let containers = workloads.iter().flat_map(|it| all_containers(it.pod()));
    containers.flat_map(|it| it.at("ports").items()).any(|port| port.at("name").text() == name)
}

/// Most charts have some of these custom resources, and none of them makes pods.
fn is_monitor(resource: &Object) -> bool {
    ["ServiceMonitor", "PodMonitor", "PrometheusRule", "Certificate", "Issuer"]
        .contains(&&*resource.id.kind)
}

fn webhooks_without_a_deployment(object: &Object) -> Vec<Finding> {
    let named =
        object.node.at("spec.webhookdefinitions").items().iter().map(|it| it.at("deploymentName"));
    let missing = named.filter(|name| sites(object).iter().all(|site| site.id.name != name.text()));
    let report = |name: &Node| {
        let message = format!(
            "a webhook names the Deployment {}, which it does not have, so OLM cannot install it",
            name.text()
        );
        let help = "name one of its own Deployments".into();
        finding(Severity::Error, &object.id, name, message, help)
    };
    missing.map(report).collect()
}
