//! The edges of the model: what it cannot check, and what it knows without simulating.

use std::borrow::Cow;

use super::{Assessment, Question, Simulator, Verdict};
use crate::manifest::{Budget, Owner, Placement, Update, Workload};
use crate::problem::join;
use crate::topology::{CONTROL_PLANE, HOSTNAME, MASTER};

impl<'a> Simulator<'a> {
    /// The placement rules that can be checked on this cluster. Dropping a rule only makes room,
    /// so a failure without it still stands, while a pass does not.
    pub(super) fn checkable<'w>(
        &self,
        workload: &'w Workload,
        unchecked: &mut Vec<String>,
    ) -> Cow<'w, Placement> {
        let mut placement = Cow::Borrowed(&workload.placement);
        let Some(cluster) = self.cluster else { return Cow::default() };
        let pod = workload.pod();
        if !["", "default-scheduler"].contains(&pod.at("schedulerName").text())
            || !pod.at("schedulingGates").is_empty()
        {
            unchecked.push(
                "placement was not checked: the pods have their own scheduler, or scheduling gates"
                    .into(),
            );
            return Cow::default();
        }
        if placement.affinity.iter().any(|term| !self.selects_any(workload, &term.into())) {
            unchecked.push(
                "the pod affinity was not checked: the pods that it needs are not in the input"
                    .into(),
            );
            placement.to_mut().affinity.clear();
        }
        if !cluster.assumed {
            return placement;
        }
        // Distributions taint the control plane under either name, and assumed nodes stand for both.
        if let Some(master) =
            placement.tolerations.iter().find(|it| it.key.as_deref() == Some(MASTER)).cloned()
        {
            placement.to_mut().tolerations.push(k8s_openapi::api::core::v1::Toleration {
                key: Some(CONTROL_PLANE.into()),
                ..master
            });
        }
        let rules = &workload.placement;
        let mut selected: Vec<&str> = rules
            .node_label_keys()
            .map(String::as_str)
            .filter(|key| *key == HOSTNAME || !cluster.knows_label(key))
            .collect();
        let by_name = rules.node_name.is_some()
            || rules.node_terms.iter().any(|term| term.match_fields.is_some());
        selected.extend(by_name.then_some("the node's name"));
        let grouped: Vec<&str> = rules
            .topology_keys()
            .map(String::as_str)
            .filter(|key| !cluster.knows_label(key))
            .collect();
        if !selected.is_empty() {
            // A spread rule counts the nodes that the selection leaves, so it goes with it.
            let kept = placement.to_mut();
            kept.node_selector.retain(|key, _| !selected.contains(&key.as_str()));
            (kept.node_name, kept.node_terms, kept.spread) = (None, Vec::new(), Vec::new());
        }
        if !grouped.is_empty() {
            let kept = placement.to_mut();
            kept.anti_affinity.retain(|term| cluster.knows_label(&term.topology_key));
            kept.affinity.retain(|term| cluster.knows_label(&term.topology_key));
            kept.spread.retain(|rule| cluster.knows_label(&rule.topology_key));
        }
        for key in selected.iter().chain(&grouped) {
            unchecked.push(format!("the rule on {key} was not checked: only real nodes can tell, and --nodes would check it"));
        }
        placement
    }

    /// A claim that only one pod in the whole cluster may use, which the scheduler enforces.
    pub(super) fn sole_claim(&self, workload: &Workload<'a>) -> Option<&'a str> {
        let claims = self.inventory.exclusive_claims(workload);
        claims.iter().find(|claim| claim.mode == "ReadWriteOncePod").map(|claim| claim.name)
    }

    pub(super) fn withhold_passes(&self, assessment: &mut Assessment, unchecked: Vec<String>) {
        if self.cluster.is_none() {
            assessment[Question::NodeDown] = Verdict::Unconfirmed.into();
        }
        if self.cluster.is_none() || !unchecked.is_empty() {
            Question::ALL.into_iter().for_each(|question| assessment.withhold(question));
        }
        assessment.notes.extend(indexmap::IndexSet::<_>::from_iter(unchecked));
    }

    /// The questions that a ReadWriteOnce claim leaves to luck: a second pod starts only if it
    /// lands on the node that has the volume.
    pub fn at_the_mercy_of_a_volume(
        &self,
        workload: &Workload<'a>,
        eligible_nodes: u32,
    ) -> &'static [Question] {
        let kept_together =
            workload.placement.affinity.iter().any(|term| term.topology_key == HOSTNAME);
        let replicas = workload.autoscaler.map_or(workload.replicas, |range| range.ceiling);
        if eligible_nodes < 2
            || kept_together
            || self.inventory.exclusive_claims(workload).iter().all(|it| it.mode != "ReadWriteOnce")
        {
            return &[];
        }
        match (replicas, workload.update.limits(replicas)) {
            (2.., _) => &Question::ALL,
            (1, Some((_, 0))) => &[Question::Rollout, Question::NodeDown],
            _ => &[],
        }
    }

    pub(super) fn qualify(
        &self,
        assessment: &mut Assessment,
        workload: &Workload<'a>,
        budgets: &[&Budget<'a>],
    ) {
        for &question in self.at_the_mercy_of_a_volume(workload, assessment.eligible_nodes) {
            let matters = match question {
                Question::Drain => !budgets.is_empty(),
                other => other != Question::KeepsServing,
            };
            if matters && assessment[question].verdict == Verdict::Yes {
                assessment[question].verdict = Verdict::Depends;
            }
        }
        for budget in budgets {
            let drain = &mut assessment[Question::Drain];
            let mut others = budget.other_pods.iter().map(|&at| &self.inventory.other_pods[at]);
            if self.inventory.jobs_breaking(budget).next().is_some()
                && matches!(drain.verdict, Verdict::Yes | Verdict::Unconfirmed)
            {
                drain.verdict = Verdict::Depends;
            } else if let Some(pods) = others.find(|pods| pods.owner == Owner::Other) {
                *drain = Verdict::Unconfirmed.into();
                assessment.notes.push(format!(
                    "the drain was not checked: {} also counts the pods of {}",
                    budget.object.id, pods.object.id
                ));
            }
        }
        if workload.update == Update::OneByOne
            && assessment[Question::NodeDown].verdict == Verdict::No
        {
            assessment.notes.push(
                "no StatefulSet rolls while one of its pods is on a node that is down".into(),
            );
        }
        let bounded: Vec<_> = Question::ALL
            .into_iter()
            .filter(|it| assessment[*it].bounded)
            .map(Question::key)
            .collect();
        if !bounded.is_empty() {
            assessment.notes.push(format!(
                "the search hit its bound, so not every case was checked for: {}",
                join(bounded, ", ")
            ));
        }
    }
}
