//! Replicas that nothing keeps apart, so that one lost node can take them all.

use k8s_openapi::api::core::v1::{PodAffinityTerm, TopologySpreadConstraint};

use super::{Context, Finding, Rule, Severity, Subject};
use crate::availability::ANTI_AFFINITY;
use crate::manifest::{Placement, labels_of};
use crate::problem::join;
use crate::simulate::Selection;
use crate::yaml::{Node, typed};

pub const RULE: Rule = Rule {
    name: "ineffective-spread",
    severity: Severity::Warning,
    summary: "Nothing keeps the replicas on different nodes",
    check,
};

fn check(context: &Context) -> Vec<Finding> {
    context.each_workload(|subject| check_one(context, subject))
}

/// What a rule selects.
#[derive(PartialEq)]
enum Reach {
    OwnPods,
    OtherPods,
    Nothing,
}

fn check_one(context: &Context, Subject { workload, assessment, .. }: Subject) -> Option<Finding> {
    let reach = |selection: Selection| {
        let others = &context.simulator.inventory.other_pods;
        if selection.picks(workload, workload, true) {
            Reach::OwnPods
        } else if !context.simulator.selected(workload, &selection).is_empty()
            || context.simulator.inventory.workloads.iter().any(|it| selection.may_pick(it))
            || others.iter().any(|it| selection.picks_labels(&it.labels))
        {
            Reach::OtherPods
        } else {
            Reach::Nothing
        }
    };
    let anti_affinity = workload.pod().at("affinity.podAntiAffinity");
    let preferred = anti_affinity
        .at(Placement::PREFERRED)
        .items()
        .iter()
        .map(|entry| entry.at("podAffinityTerm"));
    let terms = anti_affinity.at(Placement::REQUIRED).items().iter().chain(preferred);
    let terms = terms.filter_map(|node| {
        Some((node, "anti-affinity term", reach((&typed::<PodAffinityTerm>(node).value?).into())))
    });
    let spreads = workload.pod().at("topologySpreadConstraints").items().iter();
    let spreads = spreads.filter_map(|node| {
        Some((
            node,
            "spread constraint",
            reach((&typed::<TopologySpreadConstraint>(node).value?).into()),
        ))
    });
    let rules: Vec<(&Node, &str, Reach)> = terms.chain(spreads).collect();

    if let Some((node, rule, _)) = rules.iter().find(|(_, _, reach)| *reach == Reach::Nothing) {
        let own = join(
            labels_of(workload.spec.at("selector.matchLabels"))
                .iter()
                .map(|(key, value)| format!("{key}: {value}")),
            ", ",
        );
        let message = format!(
            "its {rule} selects no pod in the input, not even its own, so it keeps nothing apart"
        );
        let help = format!(
            "select the labels that its pods carry: matchLabels: {{{own}}}; or waive this if it is about pods that are not in the input"
        );
        return Some(RULE.finding(
            &workload.id,
            &node.nearest("labelSelector").origin,
            message,
            help,
        ));
    }
    let real_nodes =
        context.request.cluster.filter(|cluster| !cluster.assumed).map(|cluster| &cluster.nodes);
    let is_on_no_node = |key: &Node| {
        real_nodes
            .is_some_and(|nodes| nodes.iter().all(|node| !node.labels.contains_key(key.text())))
    };
    // A rule on a label that this cluster lacks is harmless while another rule does the work.
    if let Some((node, rule, _)) = rules
        .first()
        .filter(|_| rules.iter().all(|(node, ..)| is_on_no_node(node.at("topologyKey"))))
    {
        let key = node.nearest("topologyKey");
        let message =
            format!("no node has the label {}, so its {rule} keeps nothing apart", key.text());
        return Some(RULE.finding(
            &workload.id,
            &key.origin,
            message,
            "use kubernetes.io/hostname, or label the nodes".into(),
        ));
    }
    let replicas = workload.fewest_replicas();
    let kept_apart = rules.iter().any(|(_, _, reach)| *reach == Reach::OwnPods)
        || !workload.placement.host_ports.is_empty();
    if kept_apart
        || replicas < 2
        || context.request.cluster.is_none()
        || assessment.eligible_nodes < 2
    {
        return None;
    }
    let message = format!(
        "no anti-affinity or spread rule keeps its {replicas} replicas apart, so they may all land on one node"
    );
    let flag = context.flags_for(workload, &[("anti-affinity", ANTI_AFFINITY, &"preferred")]);
    let help = format!(
        "add preferred anti-affinity on kubernetes.io/hostname{}",
        flag.map(|it| format!(" ({it})")).unwrap_or_default()
    );
    Some(RULE.finding(&workload.id, &workload.spec.nearest("replicas").origin, message, help))
}
