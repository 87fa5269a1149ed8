//! Pod Security admission: the level that a Namespace enforces, and the pods that fall below it.

use super::AdmissionError;
use crate::kube::{NEWEST_KNOWN, Object};
use crate::yaml::Node;

pub const ENFORCE: &str = "pod-security.kubernetes.io/enforce";
pub const ENFORCE_VERSION: &str = "pod-security.kubernetes.io/enforce-version";
#[rustfmt::skip]
const BASELINE_CAPABILITIES: [&str; 13] = [
    "AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE",
    "SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT",
];
/// These and the SELinux types come with the minor release from which the standard allows them.
#[rustfmt::skip]
const BASELINE_SYSCTLS: [(u32, &str); 4] = [
    (0, "kernel.shm_rmid_forced net.ipv4.ip_local_port_range net.ipv4.ip_unprivileged_port_start net.ipv4.ping_group_range net.ipv4.tcp_syncookies"),
    (27, "net.ipv4.ip_local_reserved_ports"),
    (29, "net.ipv4.tcp_fin_timeout net.ipv4.tcp_keepalive_intvl net.ipv4.tcp_keepalive_probes net.ipv4.tcp_keepalive_time"),
    (32, "net.ipv4.tcp_rmem net.ipv4.tcp_wmem"),
];
const BASELINE_SELINUX_TYPES: [(u32, &str); 2] =
    [(0, "container_t container_init_t container_kvm_t"), (31, "container_engine_t")];
#[rustfmt::skip]
const RESTRICTED_VOLUMES: [&str; 10] = [
    "name", "configMap", "csi", "downwardAPI", "emptyDir", "ephemeral", "image",
    "persistentVolumeClaim", "projected", "secret",
];

/// The minor release from which a level demands something, that demand, and any node that breaks it.
type Demand<'a> = (u32, &'static str, Option<&'a Node>);

pub fn refusal(pod: &Node, namespace: &Object) -> Option<AdmissionError> {
    let level = namespace.node.at("metadata.labels").get(ENFORCE)?.text();
    // OpenShift's security context constraints fill in what a pod leaves out.
    let is_openshift = namespace.id.name.starts_with("openshift-")
        || !namespace.annotation("openshift.io/sa.scc.uid-range").is_empty();
    let version = namespace.node.at("metadata.labels").get(ENFORCE_VERSION);
    let minor = version.and_then(|it| it.text().parse().ok()).unwrap_or(NEWEST_KNOWN).minor;
    let demands = match level {
        "baseline" => baseline(pod, minor),
        "restricted" if is_openshift => [baseline(pod, minor), restricted(pod)].concat(),
        "restricted" => [baseline(pod, minor), restricted(pod), left_out(pod, minor)].concat(),
        _ => return None,
    };
    let mut in_force = demands.into_iter().filter(|(since, ..)| *since <= minor);
    let (demand, at) = in_force.find_map(|(_, demand, node)| Some((demand, node?)))?;
    Some(AdmissionError::new(
        at,
        format!("{} refuses the pod: the Pod Security level {level} {demand}", namespace.id),
        format!("change the pod to meet that level, or lower {ENFORCE} on the Namespace"),
    ))
}

fn containers(pod: &Node) -> impl Iterator<Item = &Node> {
    pod.at("initContainers").items().iter().chain(pod.at("containers").items())
}

/// A field of the pod's security context, and of each container's.
fn settings<'a>(pod: &'a Node, field: &'a str) -> impl Iterator<Item = &'a Node> {
    let owners = std::iter::once(pod).chain(containers(pod));
    owners.map(move |owner| owner.at("securityContext").at(field))
}

fn added_capabilities(pod: &Node) -> impl Iterator<Item = &Node> {
    settings(pod, "capabilities.add").flat_map(Node::items)
}

fn baseline(pod: &Node, minor: u32) -> Vec<Demand<'_>> {
    let switched_on = |field| settings(pod, field).find(|it| it.is_true());
    let other_than =
        |field, allowed: &[&str]| settings(pod, field).find(|it| !allowed.contains(&it.text()));
    let allowed = |table: &[(u32, &'static str)]| {
        let rows = table.iter().filter(|(since, _)| *since <= minor);
        Vec::from_iter(rows.flat_map(|(_, names)| names.split(' ')).chain([""]))
    };
    let confined = ["", "RuntimeDefault", "Localhost"];
    let mut shared = ["hostNetwork", "hostPID", "hostIPC"].into_iter().map(|it| pod.at(it));
    let mut ports =
        containers(pod).flat_map(|it| it.at("ports").items()).map(|it| it.at("hostPort"));
    let host_path = pod.at("volumes").items().iter().find_map(|it| it.get("hostPath"));
    let capability = added_capabilities(pod).find(|it| !BASELINE_CAPABILITIES.contains(&it.text()));
    let mut sysctls = pod.at("securityContext.sysctls").items().iter().map(|it| it.at("name"));
    let sysctl = sysctls.find(|it| !allowed(&BASELINE_SYSCTLS).contains(&it.text()));
    let selinux_type = other_than("seLinuxOptions.type", &allowed(&BASELINE_SELINUX_TYPES));
    let handlers = [
        "livenessProbe",
        "readinessProbe",
        "startupProbe",
        "lifecycle.postStart",
        "lifecycle.preStop",
    ];
    let handlers = containers(pod).flat_map(|container| handlers.map(|it| container.at(it)));
    let mut hosts = handlers.flat_map(|it| [it.at("httpGet.host"), it.at("tcpSocket.host")]);
    vec![
        (0, "allows no host namespace", shared.find(|it| it.is_true())),
        (0, "allows no host process", switched_on("windowsOptions.hostProcess")),
        (0, "allows no privileged container", switched_on("privileged")),
        (0, "allows no host port", ports.find(|it| it.as_int() > Some(0))),
        (0, "allows no hostPath volume", host_path),
        (0, "does not allow this capability", capability),
        (0, "does not allow this sysctl", sysctl),
        (19, "allows no unconfined seccomp profile", other_than("seccompProfile.type", &confined)),
        (0, "allows no unconfined AppArmor profile", other_than("appArmorProfile.type", &confined)),
        (0, "does not allow this SELinux type", selinux_type),
        (0, "allows no SELinux user", other_than("seLinuxOptions.user", &[""])),
        (0, "allows no SELinux role", other_than("seLinuxOptions.role", &[""])),
        (0, "allows only the default procMount", other_than("procMount", &["", "Default"])),
        (34, "allows no host in a probe or a hook", hosts.find(|it| !it.text().is_empty())),
    ]
}

fn restricted(pod: &Node) -> Vec<Demand<'_>> {
    let mut sources = pod.at("volumes").items().iter().flat_map(Node::entries);
    let source =
        sources.find(|(key, it)| !it.is_null() && !RESTRICTED_VOLUMES.contains(&key.as_str()));
    let escalation = settings(pod, "allowPrivilegeEscalation").find(|it| it.is_true());
    let may_be_root = settings(pod, "runAsNonRoot").find(|it| !it.is_null() && !it.is_true());
    let capability = added_capabilities(pod).find(|it| it.text() != "NET_BIND_SERVICE");
    vec![
        (0, "does not allow this kind of volume", source.map(|(_, node)| node)),
        (8, "allows no privilege escalation", escalation),
        (23, "does not allow user 0", settings(pod, "runAsUser").find(|it| it.as_int() == Some(0))),
        (0, "needs runAsNonRoot: true", may_be_root),
        (22, "does not allow this capability", capability),
    ]
}

/// What the restricted level needs written out.
fn left_out(pod: &Node, minor: u32) -> Vec<Demand<'_>> {
    let lacking = |field: &str| {
        let lacks = |owner: &&Node| owner.at("securityContext").at(field).is_null();
        containers(pod).find(|container| lacks(container) && lacks(&pod))
    };
    let non_root = (0, "needs runAsNonRoot: true", lacking("runAsNonRoot"));
    if pod.at("os.name").text() == "windows" && minor >= 25 {
        return vec![non_root];
    }
    let keeps_capabilities = |container: &&Node| {
        let dropped = container.at("securityContext.capabilities.drop").items();
        dropped.iter().all(|it| it.text() != "ALL")
    };
    vec![
        non_root,
        (8, "needs allowPrivilegeEscalation: false", lacking("allowPrivilegeEscalation")),
        (19, "needs a seccomp profile", lacking("seccompProfile.type")),
        (22, "needs all capabilities dropped", containers(pod).find(keeps_capabilities)),
    ]
}
