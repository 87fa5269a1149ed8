//! Telling how a run stalled, and finding the line that is to blame.

use super::{Context, Finding, Rule, Severity, Subject, remedy};
use crate::manifest::{Placement, Workload};
use crate::problem::{count, join};
use crate::simulate::{Condition, Obstacle, Question, Stall, TermKind, Verdict};
use crate::yaml::Node;

const NODES_NAMED: usize = 3;

impl Rule {
    /// The finding for a question that can fail. `tell` gives the story and the node to point at.
    pub(super) fn stalled<'a>(
        &self,
        context: &Context<'a>,
        subject: Subject<'a>,
        question: Question,
        tell: impl FnOnce(&Stall) -> (String, &'a Node),
    ) -> Option<Finding> {
        let outcome = &subject.assessment[question];
        let stall = outcome.stall.as_ref()?;
        let (story, place) = tell(stall);
        let condition = |condition: &Condition| match condition {
            Condition::Luck => "with unlucky placement or timing".to_owned(),
            Condition::AutoscalerFloor(floor) => {
                format!("while the autoscaler is at its floor of {floor}")
            }
            Condition::AutoscalerAbove(count) => {
                format!("while the autoscaler asks for {count} replicas")
            }
        };
        let message: String =
            outcome.conditions.iter().map(|it| condition(it) + ", ").chain([story]).collect();
        let finding = self.finding(
            &subject.workload.id,
            &place.origin,
            message,
            remedy::propose(context, subject, question, stall),
        );
        Some(if outcome.verdict == Verdict::No {
            finding
        } else {
            Finding { severity: Severity::Warning, ..finding }
        })
    }
}

/// One line for each reason that nodes have to refuse the pending pod.
pub fn refusals(stall: &Stall) -> String {
    let line = |(obstacle, nodes): &(Obstacle, Vec<String>)| {
        let why = match obstacle {
            Obstacle::NodeSelector => "left out by the node selector or node affinity".into(),
            Obstacle::Taint(key) => format!("the taint {key} is not tolerated"),
            Obstacle::Cordoned => "cordoned".into(),
            Obstacle::Down => "down".into(),
            Obstacle::MissingLabel(key) => format!("no {key} label, which a required rule needs"),
            Obstacle::Rule(TermKind::AntiAffinity, key) => {
                format!("taken, under required anti-affinity on {key}")
            }
            Obstacle::Rule(TermKind::Affinity, key) => {
                format!("lacks the pod that required affinity on {key} asks for")
            }
            Obstacle::Rule(TermKind::Spread, key) => {
                format!("one more pod would exceed the maxSkew of the spread over {key}")
            }
            Obstacle::Rule(TermKind::HostPort, port) => format!("host port {port} is taken"),
            Obstacle::Rule(TermKind::Claim, name) => {
                format!("the claim {name} is in use elsewhere, and cannot be shared")
            }
        };
        let named = match nodes.len() {
            0 => "every node".to_owned(),
            1..=NODES_NAMED => join(nodes, ", "),
            all => format!(
                "{} and {}",
                join(&nodes[..NODES_NAMED - 1], ", "),
                count(all + 1 - NODES_NAMED, "other")
            ),
        };
        format!("\n{named}: {why}")
    };
    stall.refusals.iter().map(line).collect()
}

/// The rule that keeps the pending pod off the nodes that it could otherwise use.
pub fn blame<'a>(workload: &Workload<'a>, stall: &Stall) -> &'a Node {
    let place = |obstacle: &Obstacle| match obstacle {
        Obstacle::Rule(TermKind::AntiAffinity, _) => {
            (0, format!("affinity.podAntiAffinity.{}", Placement::REQUIRED))
        }
        Obstacle::Rule(TermKind::Affinity, _) => (0, "affinity.podAffinity".into()),
        Obstacle::Rule(TermKind::Spread, _) | Obstacle::MissingLabel(_) => {
            (0, "topologySpreadConstraints".into())
        }
        Obstacle::Rule(TermKind::HostPort, _) => (0, "containers".into()),
        Obstacle::Rule(TermKind::Claim, _) => (0, "volumes".into()),
        Obstacle::Taint(_) | Obstacle::Cordoned | Obstacle::Down => (1, "tolerations".into()),
        Obstacle::NodeSelector if workload.placement.node_selector.is_empty() => {
            (2, "affinity.nodeAffinity".into())
        }
        Obstacle::NodeSelector => (2, "nodeSelector".into()),
    };
    let Some((_, field)) = stall.refusals.iter().map(|(obstacle, _)| place(obstacle)).min() else {
        return workload.spec.nearest("strategy");
    };
    let rule = workload.spec.nearest(&format!("template.spec.{field}"));
    let mut ports = rule.items().iter().flat_map(|container| container.at("ports").items());
    ports.find_map(|port| port.get("hostPort")).unwrap_or(rule)
}
