//! How each field of a workload, a pod template and a PDB bears on the verdicts. A field that
//! is in no class turns a yes into `?`, so a new release of Kubernetes cannot bring a silent yes.

use std::collections::HashMap;
use std::sync::LazyLock;

use foldhash::fast::RandomState;

use crate::kube::validity::ApiType;
use crate::yaml::{Fault, FaultKind, Node, Step, Value};

/// The fields of one API type, as names with spaces between them.
struct Classes {
    api_type: &'static str,
    /// The model follows these. One that is itself a struct has a row of its own.
    modelled: &'static str,
    /// These, and all below them, only decide what a container does once it runs, or how long a
    /// step takes.
    no_bearing: &'static str,
    /// These can decide a verdict in ways that the model does not follow.
    unmodelled: &'static str,
}

const fn row(
    api_type: &'static str,
    modelled: &'static str,
    no_bearing: &'static str,
    unmodelled: &'static str,
) -> Classes {
    Classes { api_type, modelled, no_bearing, unmodelled }
}

/// An unmodelled field with one of these values means what leaving it out means.
const DEFAULTS: [&str; 3] = ["default-scheduler", "PreemptLowerPriority", "linux"];

/// Each row has the type, and then its modelled fields, those with no bearing, and the unmodelled.
#[rustfmt::skip]
const FIELDS: &[Classes] = &[
    row("DeploymentSpec", "paused replicas selector strategy template",
        "minReadySeconds progressDeadlineSeconds revisionHistoryLimit", ""),
    row("DeploymentStrategy", "rollingUpdate type", "", ""),
    row("RollingUpdateDeployment", "maxSurge maxUnavailable", "", ""),
    row("StatefulSetSpec",
        "ordinals podManagementPolicy replicas selector template updateStrategy volumeClaimTemplates",
        "minReadySeconds persistentVolumeClaimRetentionPolicy revisionHistoryLimit serviceName", ""),
    row("StatefulSetOrdinals", "start", "", ""),
    row("StatefulSetUpdateStrategy", "rollingUpdate type", "", ""),
    row("RollingUpdateStatefulSetStrategy", "maxUnavailable partition", "", ""),
    row("DaemonSetSpec", "selector template updateStrategy", "minReadySeconds revisionHistoryLimit", ""),
    row("DaemonSetUpdateStrategy", "rollingUpdate type", "", ""),
    row("RollingUpdateDaemonSet", "maxSurge maxUnavailable", "", ""),
    row("PodDisruptionBudgetSpec", "maxUnavailable minAvailable selector unhealthyPodEvictionPolicy", "", ""),
    row("LabelSelector", "matchExpressions matchLabels", "", ""),
    row("LabelSelectorRequirement", "key operator values", "", ""),

    row("PodTemplateSpec", "metadata spec", "", ""),
    row("ObjectMeta", "labels name",
        "annotations creationTimestamp deletionGracePeriodSeconds deletionTimestamp generateName \
         generation managedFields namespace ownerReferences resourceVersion selfLink uid",
        "finalizers"),
    row("PodSpec",
        "activeDeadlineSeconds affinity containers hostIPC hostNetwork hostPID initContainers \
         nodeName nodeSelector os overhead priorityClassName resources runtimeClassName \
         securityContext serviceAccount serviceAccountName tolerations topologySpreadConstraints volumes",
        "automountServiceAccountToken dnsConfig dnsPolicy enableServiceLinks ephemeralContainers \
         hostAliases hostUsers hostname hostnameOverride imagePullSecrets restartPolicy \
         setHostnameAsFQDN shareProcessNamespace subdomain terminationGracePeriodSeconds",
        "evictionResponders preemptionPolicy priority readinessGates resourceClaims schedulerName \
         schedulingGates schedulingGroup"),
    row("PodOS", "", "", "name"),
    row("Container", "env envFrom name ports resources restartPolicy securityContext",
        "args command image imagePullPolicy lifecycle livenessProbe readinessProbe resizePolicy \
         restartPolicyRules startupProbe stdin stdinOnce terminationMessagePath \
         terminationMessagePolicy tty volumeDevices volumeMounts workingDir", ""),
    row("ContainerPort", "containerPort hostIP hostPort name protocol", "", ""),
    row("ResourceRequirements", "limits requests", "", "claims"),
    row("EnvVar", "valueFrom", "name value", ""),
    row("EnvVarSource", "configMapKeyRef secretKeyRef", "fieldRef fileKeyRef resourceFieldRef", ""),
    row("ConfigMapKeySelector", "key name optional", "", ""),
    row("SecretKeySelector", "key name optional", "", ""),
    row("EnvFromSource", "configMapRef secretRef", "prefix", ""),
    row("ConfigMapEnvSource", "name optional", "", ""),
    row("SecretEnvSource", "name optional", "", ""),

    row("Affinity", "nodeAffinity podAffinity podAntiAffinity", "", ""),
    row("NodeAffinity", REQUIRED, PREFERRED, ""),
    row("PodAffinity", REQUIRED, PREFERRED, ""),
    row("PodAntiAffinity", REQUIRED, PREFERRED, ""),
    row("NodeSelector", "nodeSelectorTerms", "", ""),
    row("NodeSelectorTerm", "matchExpressions matchFields", "", ""),
    row("NodeSelectorRequirement", "key operator values", "", ""),
    row("PodAffinityTerm",
        "labelSelector matchLabelKeys mismatchLabelKeys namespaceSelector namespaces topologyKey", "", ""),
    row("Toleration", "effect key operator value", "tolerationSeconds", ""),
    row("TopologySpreadConstraint",
        "labelSelector matchLabelKeys maxSkew minDomains nodeAffinityPolicy nodeTaintsPolicy \
         topologyKey whenUnsatisfiable", "", ""),

    row("PodSecurityContext",
        "appArmorProfile runAsNonRoot runAsUser seLinuxOptions seccompProfile sysctls windowsOptions",
        "fsGroup fsGroupChangePolicy runAsGroup seLinuxChangePolicy supplementalGroups \
         supplementalGroupsPolicy", ""),
    row("SecurityContext",
        "allowPrivilegeEscalation appArmorProfile capabilities privileged procMount runAsNonRoot \
         runAsUser seLinuxOptions seccompProfile windowsOptions",
        "readOnlyRootFilesystem runAsGroup", ""),
    row("AppArmorProfile", "type", "localhostProfile", ""),
    row("SeccompProfile", "type", "localhostProfile", ""),
    row("Capabilities", "add drop", "", ""),
    row("SELinuxOptions", "role type user", "level", ""),
    row("Sysctl", "name", "value", ""),
    row("WindowsSecurityContextOptions", "hostProcess",
        "gmsaCredentialSpec gmsaCredentialSpecName runAsUserName", ""),

    // A disk that a pod names directly attaches to one node, in a zone that we cannot know.
    row("Volume", "configMap hostPath name persistentVolumeClaim projected secret",
        "azureFile cephfs csi downwardAPI emptyDir ephemeral gitRepo glusterfs image nfs quobyte",
        "awsElasticBlockStore azureDisk cinder fc flexVolume flocker gcePersistentDisk iscsi \
         photonPersistentDisk portworxVolume rbd scaleIO storageos vsphereVolume"),
    row("HostPathVolumeSource", "", "path type", ""),
    row("ConfigMapVolumeSource", "name optional", "defaultMode defaultUser items", ""),
    row("SecretVolumeSource", "optional secretName", "defaultMode defaultUser items", ""),
    row("ProjectedVolumeSource", "sources", "defaultMode defaultUser", ""),
    row("VolumeProjection", "configMap secret", "downwardAPI serviceAccountToken",
        "clusterTrustBundle podCertificate"),
    row("ConfigMapProjection", "name optional", "items", ""),
    row("SecretProjection", "name optional", "items", ""),
    row("PersistentVolumeClaimVolumeSource", "claimName", "readOnly", ""),
    row("PersistentVolumeClaim", "metadata spec", "apiVersion kind status", ""),
    row("PersistentVolumeClaimSpec", "accessModes resources storageClassName",
        "volumeAttributesClassName volumeMode", "dataSource dataSourceRef selector volumeName"),
    row("VolumeResourceRequirements", "requests", "limits", ""),
];

const REQUIRED: &str = crate::kube::Placement::REQUIRED;
const PREFERRED: &str = crate::kube::Placement::PREFERRED;

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Modelled,
    NoBearing,
    Unmodelled,
}

/// `FIELDS`, by the names of the type and the field.
static CLASSES: LazyLock<HashMap<(&str, &str), Class, RandomState>> = LazyLock::new(|| {
    let mut classes = HashMap::default();
    for row in FIELDS {
        for (class, names) in [
            (Class::Modelled, row.modelled),
            (Class::NoBearing, row.no_bearing),
            (Class::Unmodelled, row.unmodelled),
        ] {
            classes.extend(names.split_whitespace().map(|field| ((row.api_type, field), class)));
        }
    }
    classes
});

/// The fields under a node of this type that are unmodelled or in no class, each in words.
pub fn unmodelled_in(api_type: &str, node: &Node) -> Vec<String> {
    let mut unmodelled = Vec::new();
    for (key, value) in node.entries() {
        match CLASSES.get(&(api_type, key)) {
            Some(Class::Modelled) if value.is_collection() => {
                if let Some(field) = ApiType::named(api_type).and_then(|it| it.field(key))
                    && let Some(inner) = field.struct_type()
                {
                    unmodelled
                        .extend(field.values(value).flat_map(|it| unmodelled_in(inner.name, it)));
                }
            }
            Some(Class::Unmodelled) if says_something(value) => {
                unmodelled.push(format!("the field {key}"))
            }
            None if says_something(value) => unmodelled.push(format!("the unknown field {key}")),
            _ => {}
        }
    }
    unmodelled
}

/// Whether the field that a fault of a workload or a PDB is about can decide a verdict.
pub fn bears_on_verdicts(kind: &str, fault: &Fault) -> bool {
    let keys = fault.path.iter().filter_map(Step::as_key);
    let missing = if let FaultKind::MissingField(key) = fault.kind { key } else { None };
    let mut api_type = ApiType::named(kind);
    for key in keys.chain(missing) {
        let Some(parent) = api_type else { break };
        if CLASSES.get(&(parent.name, key)) == Some(&Class::NoBearing) {
            return false;
        }
        api_type = parent.field(key).and_then(|field| field.struct_type());
    }
    true
}

fn says_something(node: &Node) -> bool {
    match &node.value {
        Value::List(_) | Value::Map(_) => !node.is_empty(),
        _ => {
            node.is_true()
                || node.as_int().is_some_and(|it| it != 0)
                || !(node.text().is_empty() || DEFAULTS.contains(&node.text()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_field_that_the_model_may_read_is_in_exactly_one_class() {
        let mut unvisited =
            vec!["DeploymentSpec", "StatefulSetSpec", "DaemonSetSpec", "PodDisruptionBudgetSpec"];
        let mut visited = Vec::new();
        while let Some(name) = unvisited.pop() {
            if visited.contains(&name) {
                continue;
            }
            visited.push(name);
            let row = FIELDS
                .iter()
                .find(|row| row.api_type == name)
                .unwrap_or_else(|| panic!("{name} has no row"));
            let classed = [row.modelled, row.no_bearing, row.unmodelled].join(" ");
            let mut classed = Vec::from_iter(classed.split_whitespace());
            classed.sort_unstable();
            let fields = &ApiType::named(name).unwrap().fields;
            assert_eq!(
                classed,
                Vec::from_iter(fields.iter().map(|it| it.name)),
                "the fields of {name}"
            );
            let modelled = fields.iter().filter(|it| CLASSES[&(name, it.name)] == Class::Modelled);
            unvisited.extend(modelled.filter_map(|field| field.struct_type()).map(|it| it.name));
        }
        assert_eq!(visited.len(), FIELDS.len(), "some row is never reached");
    }

    #[test]
    fn a_doubtful_or_unknown_field_counts_only_when_it_says_something() {
        let cases = [
            ("{schedulerName: default-scheduler, priority: 0, readinessGates: []}", vec![]),
            ("{os: {name: linux}, dnsPolicy: None}", vec![]),
            ("{readinessGates: [{conditionType: a}]}", vec!["the field readinessGates"]),
            ("{volumes: [{name: a, rbd: {image: b}}]}", vec!["the field rbd"]),
            ("{containers: [{fromTheFuture: true}]}", vec!["the unknown field fromTheFuture"]),
        ];
        for (pod, expected) in cases {
            let node = crate::yaml::read_one(pod, &Default::default()).unwrap();
            assert_eq!(unmodelled_in("PodSpec", &node), expected, "{pod}");
        }
    }
}
