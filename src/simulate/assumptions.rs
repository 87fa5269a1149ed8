//! The edges of the model: what it cannot check, and what it knows without simulating.

use std::borrow::Cow;

use super::{Assessment, Question, Selection, Simulator, Verdict};
use crate::manifest::{Budget, Claim, OtherPods, Owner, Placement, Update, Workload, tolerates};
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
        if placement.affinity.iter().any(|term| self.selected(workload, &term.into()).is_empty()) {
            unchecked.push(
                "the pod affinity was not checked: the pods that it needs are not in the input"
                    .into(),
            );
            placement.to_mut().affinity.clear();
        }
        unchecked.extend(self.unmodelled_neighbours(workload));
        if !cluster.assumed {
            let mut down = cluster.nodes.iter().filter(|node| {
                node.is_down()
                    && node.taints.iter().all(|taint| tolerates(&placement.tolerations, taint))
            });
            unchecked.extend(down.next().map(|node| {
                format!(
                    "{} is down, and a pod that tolerates that may land there and never start",
                    node.name
                )
            }));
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

    /// Pods that a hard rule is about, and that the simulation does not place.
    fn unmodelled_neighbours(&self, workload: &Workload) -> Option<String> {
        let rules = &workload.placement;
        let terms: Vec<Selection> = rules.anti_affinity.iter().map(Selection::from).collect();
        let is_in_the_way = |pods: &&OtherPods| {
            let avoided = self.inventory.namespace_of(pods.object) == workload.namespace
                && terms.iter().any(|term| term.picks_labels(&pods.labels));
            avoided
                || pods
                    .host_ports
                    .iter()
                    .any(|held| rules.host_ports.iter().any(|port| port.clashes_with(held)))
        };
        if let Some(pods) = self.inventory.other_pods.iter().find(is_in_the_way) {
            return Some(format!(
                "the pods of {} were not checked, and may keep these off a node",
                pods.object.id
            ));
        }
        let target = terms.iter().find_map(|term| {
            self.inventory.workloads.iter().find(|target| term.may_pick(target))
        })?;
        Some(format!(
            "the namespaceSelector was not checked: the Namespace {} is not in the input",
            target.namespace
        ))
    }

    /// A claim that only one of the pods can have at a time: because of its mode, or because no
    /// two of them may share the node that has it.
    pub(super) fn sole_claim(&self, workload: &Workload<'a>) -> Option<&'a str> {
        let rules = &workload.placement;
        let never_together = !rules.host_ports.is_empty()
            || rules.anti_affinity.iter().any(|term| {
                term.topology_key == HOSTNAME
                    && Selection::from(term).picks(workload, workload, false)
            });
        let claims = self.inventory.exclusive_claims(workload);
        claims
            .iter()
            .find(|claim| never_together || claim.mode == "ReadWriteOncePod")
            .map(|claim| claim.name)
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

    /// The claim that leaves some verdicts to luck, and those: a second pod starts only if it lands
    /// on the node that has the volume.
    pub fn volume_at_risk(
        &self,
        workload: &Workload<'a>,
        eligible_nodes: u32,
    ) -> Option<(Claim<'a>, &'static [Question])> {
        let claim = self
            .inventory
            .exclusive_claims(workload)
            .into_iter()
            .find(|claim| claim.mode == "ReadWriteOnce")?;
        let is_shared = self.inventory.sharing(workload, &claim).is_some();
        Some((claim, second_pod_matters_to(workload, eligible_nodes, is_shared)))
            .filter(|(_, questions)| !questions.is_empty())
    }

    pub(super) fn qualify(
        &self,
        assessment: &mut Assessment,
        workload: &Workload<'a>,
        budgets: &[&Budget<'a>],
    ) {
        let matters = |question: &&Question| match question {
            Question::Drain => !budgets.is_empty(),
            other => **other != Question::KeepsServing,
        };
        let (_, at_risk) = self.volume_at_risk(workload, assessment.eligible_nodes).unzip();
        for &question in at_risk.unwrap_or_default().iter().filter(matters) {
            if assessment[question].verdict == Verdict::Yes {
                assessment[question].verdict = Verdict::Depends;
            }
        }
        let if_exclusive = second_pod_matters_to(workload, assessment.eligible_nodes, false);
        if let Some(name) =
            self.inventory.unknown_claims(workload).first().filter(|_| !if_exclusive.is_empty())
        {
            if_exclusive.iter().filter(matters).for_each(|&question| assessment.withhold(question));
            assessment.notes.push(format!(
                "the claim {name} was not checked: it is not in the input, and may be ReadWriteOnce"
            ));
        }
        for budget in budgets {
            let drain = &mut assessment[Question::Drain];
            let mut others = budget.other_pods.iter().map(|&at| &self.inventory.other_pods[at]);
            if budget.picks_single_pods {
                *drain = Verdict::Unconfirmed.into();
                assessment.notes.push(format!("the drain was not checked: {} picks single pods, by a label that their controller adds", budget.object.id));
            } else if self.inventory.jobs_breaking(budget).next().is_some()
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
                "the search hit its bound, so not every case was checked for {}; fewer replicas on a smaller cluster of the same shape can be",
                join(bounded, ", ")
            ));
        }
    }
}

/// The verdicts that turn on two pods using one volume from different nodes.
fn second_pod_matters_to(
    workload: &Workload,
    eligible_nodes: u32,
    is_shared: bool,
) -> &'static [Question] {
    let kept_together =
        workload.placement.affinity.iter().any(|term| term.topology_key == HOSTNAME);
    let replicas = workload.autoscaler.map_or(workload.replicas, |range| range.ceiling);
    match (replicas, workload.update.limits(replicas)) {
        _ if eligible_nodes < 2 || kept_together || replicas == 0 => &[],
        _ if replicas >= 2 || is_shared => &Question::ALL,
        (_, Some((_, 0))) => &[Question::Rollout, Question::NodeDown],
        _ => &[],
    }
}
