//! The order in which Helm 3 installs kinds.

use super::Object;

const INSTALL_ORDER: &str = "PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange \
    PodSecurityPolicy PodDisruptionBudget ServiceAccount Secret ConfigMap StorageClass \
    PersistentVolume PersistentVolumeClaim CustomResourceDefinition ClusterRole ClusterRoleBinding \
    Role RoleBinding Service DaemonSet Pod ReplicationController ReplicaSet Deployment \
    HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass Ingress APIService";

/// Other kinds follow alphabetically. Objects of one kind keep their order.
pub fn sort_for_install(objects: &mut [Object]) {
    objects.sort_by_cached_key(|object| {
        let rank = INSTALL_ORDER.split(' ').position(|kind| kind == object.id.kind);
        (rank.unwrap_or(usize::MAX), object.id.kind.clone())
    });
}
