//! Pods that get requests before they can answer them, or after they have stopped.

use indexmap::IndexMap;
use serde_json::json;

use crate::kube::{Object, all_containers};
use crate::model::inventory::Workload;
use crate::model::{Question, Verdict};
use crate::review::context::Context;
use crate::review::{Check, Edit, Finding, Fix, Rule, Safety, Severity};
use crate::yaml::Node;

pub const RULE: Rule = Rule {
    name: "drops-requests",
    severity: Severity::Warning,
    summary: "Pods count as serving before they can, or stop while they still get requests",
    checks: &[Check::Release(check)],
};

/// The kinds that bring requests in from outside, by the name of a Service.
const ROUTES: [&str; 4] = ["Ingress", "HTTPRoute", "GRPCRoute", "Route"];
/// A program that waits by itself before it stops is set up by an option with one of these words.
const OWN_DELAYS: [&str; 4] = ["shutdown", "grace", "drain", "lameduck"];

fn check(context: &Context) -> Vec<Finding> {
    let mut findings = IndexMap::new();
    let inventory = context.inventory();
    for &service in inventory.of_kind("Service").iter().filter(|it| takes_requests(it)) {
        for subject in inventory.behind(service).into_iter().filter_map(|it| context.subject(it)) {
            // Where every rollout has an outage anyway, a probe or a delay would not prevent it.
            if subject.verdicts[Question::KeepsServing].verdict() != Verdict::No
                && context.release.admission_error(subject.index).is_none()
            {
                let found = finding(context, subject.workload, service);
                findings.extend(found.map(|it| (subject.index, it)));
            }
        }
    }
    findings.into_values().collect()
}

/// A headless Service only names pods, and a scrape of metrics that fails is simply tried again.
fn takes_requests(service: &Object) -> bool {
    let is_for_metrics =
        |name: &str| ["metric", "prometheus", "monitor"].iter().any(|it| name.contains(it));
    let mut ports = service.node.at("spec.ports").items().iter();
    service.id.group.is_empty()
        && service.node.at("spec.clusterIP").text() != "None"
        && !service.node.at("spec.publishNotReadyAddresses").is_true()
        && !is_for_metrics(&service.id.name)
        && ports.any(|port| !is_for_metrics(port.at("name").text()))
}

fn finding(context: &Context, workload: &Workload, service: &Object) -> Option<Finding> {
    let pod = workload.pod();
    let has = |field| all_containers(pod).any(|it| !it.at(field).is_null());
    let waits_by_itself = all_containers(pod).any(|container| {
        let options = ["command", "args", "env"].map(|field| container.at(field));
        options.iter().any(|it| {
            any_text(it, &|text| OWN_DELAYS.iter().any(|word| text.to_lowercase().contains(word)))
        })
    });
    let is_from_outside = is_reached_from_outside(context, service);
    // Inside the cluster, whoever calls a single pod has to try again now and then in any case.
    let (message, help, field, value) = if workload.fewest_replicas() < 2 && !is_from_outside {
        return None;
    } else if !has("readinessProbe") && !has("startupProbe") {
        let message = format!(
            "its pods have no readiness probe, so {} sends them requests before they listen",
            service.id
        );
        let port = service.node.at("spec.ports").items().first()?;
        let port = port.get("targetPort").or(port.get("port"));
        (message, "add a readinessProbe", "readinessProbe.tcpSocket.port", json!(port))
    } else if !has("lifecycle.preStop") && !waits_by_itself && is_from_outside {
        let message = format!(
            "its pods stop at once, while a load balancer or an ingress still sends them the requests for {}",
            service.id
        );
        let help = "add a preStop sleep of a few seconds";
        (message, help, "lifecycle.preStop.sleep.seconds", json!(5))
    } else {
        return None;
    };
    let path = workload.spec_path.join("template.spec.containers").index(0).join(field);
    let edits = vec![Edit::set(workload.object, path, value)];
    let fix = Fix { description: help.into(), safety: Safety::NeedsReview, values: None, edits };
    let finding =
        RULE.finding(&workload.id, &pod.nearest("containers").origin, message, help.into());
    Some(Finding { fix: Some(fix), ..finding.because(help) })
}

fn is_reached_from_outside(context: &Context, service: &Object) -> bool {
    let inventory = context.inventory();
    let mut routes = ROUTES.iter().flat_map(|kind| inventory.of_kind(kind));
    service.node.at("spec.type").text() == "LoadBalancer"
        || routes.any(|route| {
            inventory.namespace_of(route) == inventory.namespace_of(service)
                && any_text(route.node.at("spec"), &|text| text == service.id.name)
        })
}

fn any_text(node: &Node, test: &dyn Fn(&str) -> bool) -> bool {
    test(node.text()) || node.children().any(|child| any_text(child, test))
}
