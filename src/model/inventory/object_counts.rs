//! Quotas on PVCs and on other objects, which keep pods away without counting them.

use super::volumes::{ephemeral_pvcs, pvc_name};
use super::{AdmissionError, Inventory, Workload};
use crate::kube::{Object, Quantity, Resource};
use crate::yaml::Node;

const BY_CLASS: &str = ".storageclass.storage.k8s.io/";

/// One entry under a quota's `hard`, in thousandths like every amount.
struct Count<'a> {
    quota: &'a Object,
    namespace: &'a str,
    key: &'a str,
    node: &'a Node,
    hard: u64,
    /// What the quota's status says is in use.
    reported: u64,
}

impl<'a> Inventory<'a> {
    pub(super) fn apply_object_counts(&mut self) {
        let mut counts = Vec::new();
        for quota in &self.quotas {
            let (root, namespace) = (&quota.object.node, quota.namespace);
            for (key, node) in root.at("spec.hard").entries() {
                let Some(hard) = Quantity::of(node).map(Quantity::millis) else { continue };
                let reported = root.at("status.used").get(key).and_then(Quantity::of);
                let reported = reported.map_or(0, Quantity::millis);
                counts.push(Count { quota: quota.object, namespace, key, node, hard, reported });
            }
        }
        for count in &counts {
            match count.key.rsplit('/').next().unwrap_or_default() {
                "persistentvolumeclaims" | "requests.storage" => self.count_pvcs(count),
                "replicasets.apps" => self.count_replica_sets(count),
                "pods" => {}
                resource => self.count_objects(count, resource),
            }
        }
    }

    fn objects_under(&self, count: &Count, kind: &'a str) -> Vec<&'a Object> {
        let objects = self.support.of_kind(kind).iter().copied();
        objects.filter(|it| !it.is_hook() && self.namespace_of(it) == count.namespace).collect()
    }

    /// A StatefulSet makes its PVCs one pod at a time, so the first pods may still come.
    fn count_pvcs(&mut self, count: &Count) {
        let pvcs = self.objects_under(count, "PersistentVolumeClaim");
        let mut used = self.admit_in_turn(count, &pvcs, |pvc| count.cost_of_pvc(&pvc.node));
        let exists = |workload: &Workload, template, ordinal| {
            let name = pvc_name(workload, template, ordinal);
            pvcs.iter().any(|pvc| pvc.id.name == name)
        };
        for workload in self.workloads.iter_mut().filter(|it| it.namespace == count.namespace) {
            if ephemeral_pvcs(workload).any(|pvc| count.cost_of_pvc(pvc) > 0) {
                workload.unmodelled.push(format!("ephemeral volumes under {}", count.quota.id));
            }
            let templates = workload.spec.at("volumeClaimTemplates").items();
            for ordinal in 0..workload.fewest_replicas().min(Workload::MAX_ORDINALS) {
                let missing = templates.iter().filter(|it| !exists(workload, it, ordinal));
                let cost = missing.map(|it| count.cost_of_pvc(it)).fold(0, u64::saturating_add);
                if cost > 0 && used.saturating_add(cost) > count.hard {
                    workload.refuse_pods(ordinal, count.refusal("the pod's PVC"));
                    break;
                }
                used = used.saturating_add(cost);
            }
        }
    }

    /// Each rollout needs one more ReplicaSet, and the old one stays as history.
    fn count_replica_sets(&mut self, count: &Count) {
        let is_counted = |it: &&mut Workload| it.is_deployment() && it.namespace == count.namespace;
        let existing = self.objects_under(count, "ReplicaSet").len();
        let mut deployments = Vec::from_iter(self.workloads.iter_mut().filter(is_counted));
        let used = (existing.max(deployments.len()) as u64 * Resource::ONE).max(count.reported);
        for (position, workload) in (1..).zip(&mut deployments) {
            if position * Resource::ONE > count.hard && !workload.object.is_from_cluster {
                workload.refuse_pods(0, count.refusal("its ReplicaSet"));
            } else if used.saturating_add(Resource::ONE) > count.hard {
                workload.rollout_admission_error = Some(count.refusal("the new ReplicaSet"));
            }
        }
    }

    /// `resource` is a plural, such as `services` or `deployments.apps`.
    fn count_objects(&mut self, count: &Count, resource: &str) {
        let (plural, group) = resource.split_once('.').unwrap_or((resource, ""));
        let is_named = |kind: &&str| {
            let kind = kind.to_lowercase();
            let stem = kind.strip_suffix('y').map_or(kind.clone(), |stem| format!("{stem}ie"));
            [format!("{stem}s"), format!("{kind}es")].contains(&plural.to_owned())
        };
        let Some(kind) = self.support.kinds().filter(is_named).min() else { return };
        let cost = |object: &Object| {
            let spec = object.node.at("spec");
            let objects = match (group, spec.at("type").text()) {
                ("loadbalancers", "LoadBalancer") => 1,
                ("nodeports", "LoadBalancer" | "NodePort") => spec.at("ports").items().len(),
                _ => usize::from(object.id.group == group),
            };
            objects as u64 * Resource::ONE
        };
        self.admit_in_turn(count, &self.objects_under(count, kind), cost);
    }

    /// Notes the objects that do not get in, and returns what the others use. Those that a
    /// cluster has are in already.
    fn admit_in_turn(
        &mut self,
        count: &Count,
        objects: &[&'a Object],
        cost: impl Fn(&Object) -> u64,
    ) -> u64 {
        let (present, coming): (Vec<&Object>, Vec<_>) =
            objects.iter().partition(|it| it.is_from_cluster);
        let mut used = present.into_iter().map(&cost).fold(0, u64::saturating_add);
        for object in coming.into_iter().filter(|it| cost(it) > 0) {
            if used.saturating_add(cost(object)) <= count.hard {
                used += cost(object);
                continue;
            }
            let refusal = count.refusal(&object.id.to_string());
            let needs_it = |workload: &&mut Workload| {
                workload.object.id == object.id
                    || (object.id.kind == "PersistentVolumeClaim"
                        && workload.references.iter().any(|it| it.id == object.id))
            };
            for workload in self.workloads.iter_mut().filter(needs_it) {
                workload.refuse_pods(0, refusal.clone());
            }
            self.over_quota.push((object, refusal));
        }
        used.max(count.reported)
    }
}

impl Count<'_> {
    fn cost_of_pvc(&self, pvc: &Node) -> u64 {
        let class = self.key.split_once(BY_CLASS).map(|(class, _)| class);
        if class.is_some_and(|class| class != pvc.at("spec.storageClassName").text()) {
            0
        } else if self.key.ends_with("requests.storage") {
            Quantity::of(pvc.at("spec.resources.requests.storage")).map_or(0, Quantity::millis)
        } else {
            Resource::ONE
        }
    }

    fn refusal(&self, what: &str) -> AdmissionError {
        let (quota, key) = (&self.quota.id, self.key);
        // Bytes are written as memory is, and numbers of objects as pods are.
        let unit =
            if key.ends_with("requests.storage") { Resource::Memory } else { Resource::Pods };
        let reason =
            format!("{quota} refuses {what}: {key} is limited to {}", unit.format(self.hard));
        AdmissionError::new(self.node, reason, format!("raise {key} in {quota}, or ask for less"))
    }
}
