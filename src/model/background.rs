//! What many workloads take of each node, if they spread out as the scheduler prefers.
//!
//! The search lets any pod land on any node, so thirty small Deployments could in theory fill one
//! zone. They are too many to try, and on a cluster with resources to spare no scheduler does that: it favours the
//! emptier node. So each node is taken to have twice its even share of them, and one more pod.

use super::member::Member;
use crate::kube::Resources;

const TIMES_AN_EVEN_SHARE: u128 = 2;

/// For each node. A DaemonSet's pods are counted on their nodes already.
pub fn of<'a>(members: impl Iterator<Item = Member<'a>>) -> Vec<Resources> {
    let (mut shares, mut largest) = (Vec::new(), Vec::new());
    for member in members.filter(|member| !member.is_daemon_set()) {
        let (release, workload) = (member.latest().release, member.latest().workload());
        shares.resize(release.cluster_state.nodes().len(), Resources::default());
        largest.resize(shares.len(), Resources::default());
        let eligible = release.cluster_state.eligible_nodes(workload);
        for (resource, demand) in member.demand().iter() {
            let free = |&node: &usize| {
                u128::from(release.free(node, &workload.pod_resources, resource).unwrap_or(0))
            };
            let all_free = eligible.iter().map(free).sum::<u128>().max(1);
            for node in &eligible {
                let share = u128::from(demand) * free(node) / all_free * TIMES_AN_EVEN_SHARE;
                let share = share.try_into().unwrap_or(u64::MAX);
                let sum = shares[*node].amount(resource).saturating_add(share);
                shares[*node].set(resource.clone(), sum);
            }
        }
        for node in eligible {
            largest[node].raise_to(&workload.pod_resources.requests);
        }
    }
    for (share, pod) in shares.iter_mut().zip(&largest) {
        share.add(pod);
    }
    shares
}
