//! What the API server would reject, so that `kubectl apply` stops halfway through a bundle.

use std::collections::HashMap;

use crate::kube::Object;
use crate::kube::validity::custom_resource_faults;
use crate::model::Disturbance;
use crate::review::context::Context;
use crate::review::preflight::{Blocker, Preflight, Stops};
use crate::review::{Check, Finding, Rule, Severity};
use crate::yaml::{Fault, FaultKind, Node, Path, Step};

pub const RULE: Rule = Rule {
    name: "invalid-object",
    severity: Severity::Error,
    summary: "The API server would reject the object",
    checks: &[Check::Preflight(node_port_clashes), Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    let set = context.request.set;
    let mut findings = Vec::new();
    for (object, faults) in set.objects().iter().zip(set.faults()) {
        findings.extend(faults.iter().map(|fault| finding(&RULE, object, fault)));
    }
    findings.extend(custom_resources(context));
    let over_quota = context.inventory().over_quota.iter();
    for (object, refusal) in over_quota.filter(|(it, _)| context.is_own(it)) {
        let (message, help) = (refusal.reason.clone(), refusal.help.clone());
        findings.push(RULE.finding(&object.id, &refusal.origin, message, help));
    }
    findings
}

fn custom_resources(context: &Context) -> Vec<Finding> {
    let (inventory, set) = (context.inventory(), context.request.set);
    let configurations = inventory.of_kind("MutatingWebhookConfiguration").iter();
    let webhooks = configurations.flat_map(|it| it.node.at("webhooks").items());
    let rules = webhooks.flat_map(|it| it.at("rules").items());
    let mutated_groups =
        Vec::from_iter(rules.flat_map(|it| it.at("apiGroups").items()).map(Node::text));
    let mut findings = Vec::new();
    for (object, definition) in context.custom_resources() {
        // A webhook may fill in what is required before the server looks.
        let is_filled_in = |it: &Fault| {
            matches!(it.kind, FaultKind::MissingField(_))
                && mutated_groups.contains(&&*object.id.group)
        };
        let mut faults = custom_resource_faults(object, definition);
        faults.retain(|it| !is_filled_in(it) && !set.checks().allow(it));
        findings.extend(faults.iter().map(|fault| finding(&RULE, object, fault)));
    }
    findings
}

pub fn finding(rule: &Rule, object: &Object, fault: &Fault) -> Finding {
    let mut finding = rule.of_fault(&object.id, fault);
    if fault.help.is_none() {
        finding.help = "correct the field; the API server refuses the whole object".into();
    }
    finding.cause = format!("{} {}", path_by_names(&object.node, &fault.path), fault.complaint);
    finding
}

/// A container or a port goes by its name, so that adding another before it changes nothing.
fn path_by_names(object: &Node, path: &Path) -> Path {
    let mut named = path.clone();
    for (depth, step) in named.0.iter_mut().enumerate() {
        let name = object.find(&path[..=depth]).and_then(|item| item.at("name").as_str());
        if let (Step::Index(_), Some(name)) = (&step, name) {
            *step = Step::Key(name.to_owned());
        }
    }
    named
}

/// A node port belongs to one Service in the whole cluster, and the API server refuses a second.
fn node_port_clashes(&Preflight { set, pairings, installed, .. }: &Preflight) -> Vec<Blocker> {
    let stops =
        if installed.is_some() { Stops::Release(Disturbance::Upgrade) } else { Stops::Nothing };
    let mut holders = HashMap::new();
    // What has left the release is deleted only after the rest has been applied.
    for old in pairings.iter().filter(|it| it.new.is_none()).filter_map(|it| it.old) {
        holders.extend(node_ports(old).map(|(number, _)| (number, old)));
    }
    let mut blockers = Vec::new();
    for service in set.objects().iter().filter(|it| !it.is_from_cluster) {
        for (number, written) in node_ports(service) {
            let holder = *holders.entry(number).or_insert(service);
            if set.as_applied(&holder.id) != set.as_applied(&service.id) {
                let message =
                    format!("the node port {number} belongs to {} when this is applied", holder.id);
                let help = "choose another port, or free this one in an earlier release".into();
                let finding = RULE.finding(&service.id, &written.origin, message, help);
                blockers.push(Blocker { finding, stops });
            }
        }
    }
    blockers
}

fn node_ports(object: &Object) -> impl Iterator<Item = (i64, &Node)> {
    let is_lasting = object.id.is("", "Service") && object.stays_installed();
    let ports = if is_lasting { object.node.at("spec.ports").items() } else { &[] };
    let written = ports.iter().map(|port| port.at("nodePort"));
    written.filter_map(|it| Some((it.as_int().filter(|number| *number > 0)?, it)))
}
