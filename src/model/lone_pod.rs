//! Whether one more pod, such as a hook's, can come while a release is at rest.

use super::Release;
use super::eligibility::{Answer, Eligibility};
use super::inventory::{AccessMode, AdmissionError, Admitted, PodResources};
use crate::yaml::Node;

impl<'a> Release<'a> {
    /// Why it never runs, if that is so wherever the release's own pods are.
    pub fn refusal_of(&self, pod: &'a Node, namespace: &'a str) -> Option<AdmissionError> {
        let Admitted { placement, pod_resources, admission_error } =
            self.inventory.admit(pod, namespace);
        if let Some(refusal) = admission_error
            .or_else(|| self.refusal_by_quota(pod, namespace, &pod_resources))
            .or_else(|| self.refusal_by_pvc(pod, namespace))
        {
            return Some(refusal);
        }
        let cluster_state = self.cluster_state;
        let eligibility = Eligibility::new(&placement, cluster_state.cluster);
        let fits_requests = |node: usize| {
            pod_resources.requests.iter().all(|(resource, wanted)| {
                self.free(node, &pod_resources, resource).is_none_or(|free| wanted <= free)
            })
        };
        let has_its_ports = |node: usize| {
            let daemons = self.daemon_sets.iter().filter(|it| it.nodes.contains(&node));
            let mut held = daemons.flat_map(|it| &it.workload.placement.host_ports);
            !held.any(|held| placement.host_ports.iter().any(|port| port.clashes_with(held)))
        };
        let takes_it = |(index, node)| {
            eligibility.allows(node) != Answer::No && fits_requests(index) && has_its_ports(index)
        };
        let reason =
            "no node passes its selector and tolerations and has its requests and host ports free";
        let help =
            "give it the selector and tolerations of the release's other pods, or request less";
        let is_refused = !cluster_state.nodes().iter().enumerate().any(takes_it);
        is_refused.then(|| AdmissionError::new(pod, reason.into(), help.into()))
    }

    fn refusal_by_pvc(&self, pod: &'a Node, namespace: &'a str) -> Option<AdmissionError> {
        let pvcs = self.inventory.pvcs_of(pod, namespace);
        pvcs.iter().filter(|it| it.mode == AccessMode::ReadWriteOncePod).find_map(|pvc| {
            let holder = self.inventory.workloads.iter().find(|workload| {
                workload.namespace == namespace
                    && workload.fewest_replicas() > 0
                    && workload.pvcs.iter().any(|it| it.name == pvc.name)
            })?;
            let reason =
                format!("the PVC {} is ReadWriteOncePod, and {} has it", pvc.name, holder.id);
            let help = "do its work in an init container of that workload".into();
            let claim = pvc.volume.at("persistentVolumeClaim.claimName");
            Some(AdmissionError::new(claim, reason, help))
        })
    }

    fn refusal_by_quota(
        &self,
        pod: &Node,
        namespace: &str,
        pod_resources: &PodResources,
    ) -> Option<AdmissionError> {
        let quotas = self.inventory.quotas.iter().zip(&self.quota_use);
        for (quota, uses) in
            quotas.filter(|(it, _)| it.namespace == namespace && it.counts(pod, pod_resources))
        {
            for (key, used) in quota.keys.iter().zip(uses) {
                let (id, name, cost) = (&quota.object.id, key.name, key.cost(pod_resources));
                let refusal =
                    |reason, help| AdmissionError::new(PodResources::written_in(pod), reason, help);
                if key.is_left_unset_by(pod_resources) {
                    let reason = format!("{id} limits {name}, so every container must set that");
                    return Some(refusal(reason, format!("set {name} in its containers")));
                } else if cost > 0 && used.saturating_add(cost) > key.hard {
                    let reason = format!("{id} has too little {name} left");
                    return Some(refusal(reason, format!("raise {name} in {id}, or ask for less")));
                }
            }
        }
        None
    }
}
