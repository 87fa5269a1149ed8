//! Replicas that nothing keeps apart, so that one lost node can take them all.

use crate::kube::topology::ClusterNode;
use crate::kube::{Placement, PodAffinityTerm, TopologySpreadConstraint, labels_of, selects};
use crate::model::inventory::{Selection, Workload};
use crate::model::{Disturbance, Property, Verdict};
use crate::review::context::{Context, Subject};
use crate::review::expectation::Needed;
use crate::review::fix::to_keep_ready;
use crate::review::{Check, Finding, Rule, Severity};
use crate::support::problem::join;
use crate::yaml::{Node, typed};

pub const RULE: Rule = Rule {
    name: "ineffective-spread",
    severity: Severity::Warning,
    summary: "Nothing keeps the replicas on different nodes",
    checks: &[Check::Workload(check)],
};

/// An anti-affinity term or a spread constraint, required or preferred.
struct Separation<'a> {
    node: &'a Node,
    name: &'static str,
    reach: Selects,
}

#[derive(PartialEq)]
enum Selects {
    OwnPods,
    OtherPods,
    Nothing,
}

fn check(context: &Context, subject: Subject) -> Option<Finding> {
    if subject.workload.is_daemon_set() {
        return None;
    }
    let rules = separations(context, subject.workload);
    selects_nothing(subject.workload, &rules)
        .or_else(|| key_on_no_node(context, subject.workload, &rules))
        .or_else(|| allows_all_in_one_place(context, subject, &rules))
        .or_else(|| lost_in_a_rollout(subject, &rules))
        .or_else(|| usually_together(context, subject, &rules))
}

fn separations<'a>(context: &Context, workload: &Workload<'a>) -> Vec<Separation<'a>> {
    let anti_affinity = workload.pod().at("affinity.podAntiAffinity");
    let preferred =
        anti_affinity.at(Placement::PREFERRED).items().iter().map(|it| it.at("podAffinityTerm"));
    let mut rules = Vec::new();
    for node in anti_affinity.at(Placement::REQUIRED).items().iter().chain(preferred) {
        if let Some(term) = typed::<PodAffinityTerm>(node).value {
            let reach = reach(context, workload, &(&term).into());
            rules.push(Separation { node, name: "anti-affinity term", reach });
        }
    }
    for node in workload.pod().at("topologySpreadConstraints").items() {
        if let Some(rule) = typed::<TopologySpreadConstraint>(node).value {
            let reach = reach(context, workload, &(&rule).into());
            rules.push(Separation { node, name: "spread constraint", reach });
        }
    }
    rules
}

fn reach(context: &Context, workload: &Workload, selection: &Selection) -> Selects {
    if selection.picks_own_revision(workload.pod_labels()) {
        return Selects::OwnPods;
    }
    let inventory = context.inventory();
    let candidates = selection.candidates(&inventory.index, workload.namespace);
    let mut workloads = candidates.into_iter().map(|it| inventory.workloads[it].pod_labels());
    let running = context.release.cluster_state.pods.candidates_for(selection, workload.namespace);
    let picks_any = workloads
        .any(|it| selection.picks(workload.pod_labels(), it) || selection.may_pick(it))
        || inventory.other_pods.iter().any(|pods| selects(selection.selector, &pods.labels))
        || running.iter().any(|pod| selects(selection.selector, &pod.labels));
    if picks_any { Selects::OtherPods } else { Selects::Nothing }
}

fn selects_nothing(workload: &Workload, rules: &[Separation]) -> Option<Finding> {
    let rule = rules.iter().find(|rule| rule.reach == Selects::Nothing)?;
    let own = labels_of(workload.spec.at("selector.matchLabels"));
    let own = join(own.iter().map(|(key, value)| format!("{key}: {value}")), ", ");
    let message = format!(
        "its {} selects no pod in the input, not even its own, so it keeps nothing apart",
        rule.name
    );
    let help = format!("select the labels that its pods carry: matchLabels: {{{own}}}");
    Some(RULE.finding(&workload.id, &rule.node.nearest("labelSelector").origin, message, help))
}

/// A rule on a label that this cluster lacks is harmless while another rule does the work.
fn key_on_no_node(context: &Context, workload: &Workload, rules: &[Separation]) -> Option<Finding> {
    let nodes = &context.cluster().filter(|cluster| !cluster.assumed)?.nodes;
    let is_on_a_node = |rule: &Separation| {
        nodes.iter().any(|node| node.labels.contains_key(rule.node.at("topologyKey").text()))
    };
    if rules.iter().any(is_on_a_node) {
        return None;
    }
    let rule = rules.first()?;
    let key = rule.node.nearest("topologyKey");
    let message =
        format!("no node has the label {}, so its {} keeps nothing apart", key.text(), rule.name);
    let help = "use kubernetes.io/hostname, or label the nodes".into();
    Some(RULE.finding(&workload.id, &key.origin, message, help))
}

/// Each rule about its own pods has a skew as large as the replicas, or a key with only one value.
fn allows_all_in_one_place(
    context: &Context,
    Subject { workload, verdicts, .. }: Subject,
    rules: &[Separation],
) -> Option<Finding> {
    let most = workload.autoscaler.map_or(workload.replicas, |range| range.max_replicas);
    if most < 2 || verdicts.eligible_nodes < 2 {
        return None;
    }
    let cluster = context.cluster()?;
    let flaw = |rule: &Separation| {
        let key = rule.node.at("topologyKey").text();
        // A preference spreads the pods whatever its skew.
        let is_required = rule.node.at("whenUnsatisfiable").text() == "DoNotSchedule";
        let place = |node: &'_ ClusterNode| node.labels.get(key).cloned();
        let first = cluster.nodes.first().and_then(place);
        match rule.node.at("maxSkew").as_int() {
            Some(skew) if is_required && skew >= most.into() => Some((
                format!("a maxSkew of {skew} lets all {most} replicas share one {key}"),
                "set maxSkew: 1",
            )),
            _ if first.is_some() && cluster.nodes.iter().all(|node| place(node) == first) => {
                let name = rule.name;
                let message =
                    format!("all nodes have the same {key}, so its {name} keeps nothing apart");
                Some((message, "add a rule on kubernetes.io/hostname"))
            }
            _ => None,
        }
    };
    let own = Vec::from_iter(rules.iter().filter(|rule| rule.reach == Selects::OwnPods));
    let (message, help) =
        own.iter().map(|rule| flaw(rule)).collect::<Option<Vec<_>>>()?.into_iter().next()?;
    Some(RULE.finding(&workload.id, &own[0].node.origin, message, help.into()).because(help))
}

fn lost_in_a_rollout(subject: Subject, rules: &[Separation]) -> Option<Finding> {
    let Subject { workload, verdicts, .. } = subject;
    let key = verdicts.spread_lost_in_rollout.as_ref()?;
    let rule = rules
        .iter()
        .find(|it| it.node.get("maxSkew").is_some() && it.node.at("topologyKey").text() == key)?;
    let message = format!(
        "its spread over {key} counts the old pods too, so the new ones can be left uneven once a rollout has ended"
    );
    let help =
        format!("add matchLabelKeys: [{}] to the spread constraint", workload.revision_label());
    Some(RULE.finding(&workload.id, &rule.node.origin, message, help))
}

/// The scheduler prefers to part replicas even with no rule, so what counts is where they usually land.
fn usually_together(context: &Context, subject: Subject, rules: &[Separation]) -> Option<Finding> {
    let Subject { workload, verdicts, .. } = subject;
    let is_left_to_chance = |&loss: &Disturbance| {
        verdicts.about(loss, Property::Serves).verdict() == Verdict::Depends
            && verdicts.usually_ready(loss) == Some(0)
    };
    let loss =
        [Disturbance::NodeLoss, Disturbance::ZoneLoss].into_iter().find(is_left_to_chance)?;
    // Pods that share one node's volume must not be parted.
    if workload.pvcs.iter().any(|pvc| pvc.is_exclusive()) {
        return None;
    }
    let place = if loss == Disturbance::NodeLoss { "on one node" } else { "in one zone" };
    let (reason, node) = match rules.iter().find(|rule| rule.reach == Selects::OwnPods) {
        Some(rule) => (format!("in spite of its {}", rule.name), rule.node),
        None => ("as no rule keeps them apart".into(), workload.spec.nearest("replicas")),
    };
    let message =
        format!("once the nodes have been drained, its pods are usually all {place}, {reason}");
    let (rank, _) = context.rank_among_failing(subject);
    let finding = RULE.finding(&workload.id, &node.origin, message, String::new());
    Some(
        context
            .with_advice(finding, || to_keep_ready(context, subject, Needed::ONE, &[loss], rank)),
    )
}
