//! What the API server would reject, so that `kubectl apply` stops halfway through a bundle.

use crate::kube::Object;
use crate::kube::validity::{custom_resource_faults, is_built_in, server_side_apply_faults};
use crate::review::context::Context;
use crate::review::{Check, Finding, Rule, Severity};
use crate::yaml::{Fault, FaultKind, Node, Path, Step};

pub const RULE: Rule = Rule {
    name: "invalid-object",
    severity: Severity::Error,
    summary: "The API server would reject the object",
    is_about_upgrades: false,
    checks: &[Check::Release(check)],
};

pub const SERVER_SIDE_APPLY: Rule = Rule {
    name: crate::kube::validity::SERVER_SIDE_APPLY,
    severity: Severity::Warning,
    summary: "Server-side apply, and so Helm 4, would refuse the object",
    is_about_upgrades: false,
    checks: &[Check::Release(check_server_side)],
};

fn check(context: &Context) -> Vec<Finding> {
    let set = context.request.set;
    let mut findings = context.found_before_the_model(RULE.name);
    for (object, faults) in set.objects().iter().zip(set.faults()) {
        findings.extend(faults.iter().map(|fault| finding(&RULE, object, fault)));
    }
    findings.extend(custom_resources(context, &RULE, |kind| kind != FaultKind::UnknownField));
    for (object, refusal) in
        context.inventory().over_quota.iter().filter(|(it, _)| context.is_own(it))
    {
        findings.push(RULE.finding(
            &object.id,
            &refusal.origin,
            refusal.reason.clone(),
            refusal.help.clone(),
        ));
    }
    findings
}

fn check_server_side(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::new();
    for object in context.request.set.objects() {
        let faults = server_side_apply_faults(object);
        findings.extend(faults.iter().map(|fault| finding(&SERVER_SIDE_APPLY, object, fault)));
    }
    findings.extend(custom_resources(context, &SERVER_SIDE_APPLY, |kind| {
        kind == FaultKind::UnknownField
    }));
    for pairing in context.pairings {
        for fault in pairing.server_side_refusals() {
            findings.extend(pairing.new.map(|new| finding(&SERVER_SIDE_APPLY, new, &fault)));
        }
    }
    findings
}

fn custom_resources(
    context: &Context,
    rule: &Rule,
    is_wanted: fn(FaultKind) -> bool,
) -> Vec<Finding> {
    let inventory = context.inventory();
    let mut findings = Vec::new();
    for object in context
        .request
        .set
        .objects()
        .iter()
        .filter(|it| !is_built_in(&it.id) && !it.is_from_cluster)
    {
        let Some(definition) = inventory.definition_of(&object.id) else { continue };
        // A webhook may fill in what is required before the server looks.
        let webhooks = inventory
            .of_kind("MutatingWebhookConfiguration")
            .iter()
            .flat_map(|it| it.node.at("webhooks").items());
        let mut groups = webhooks
            .flat_map(|it| it.at("rules").items())
            .flat_map(|it| it.at("apiGroups").items());
        let is_defaulted = groups.any(|group| group.text() == object.id.group);
        let mut faults = custom_resource_faults(object, definition);
        faults.retain(|it| {
            is_wanted(it.kind) && !(is_defaulted && it.kind == FaultKind::MissingField)
        });
        findings.extend(faults.iter().map(|fault| finding(rule, object, fault)));
    }
    findings
}

fn finding(rule: &Rule, object: &Object, fault: &Fault) -> Finding {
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
