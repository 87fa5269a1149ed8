//! Pod Security admission: the level that a Namespace enforces, and the pods that fall below it.

use super::AdmissionError;
use crate::kube::Object;
use crate::yaml::Node;

const ENFORCE: &str = "pod-security.kubernetes.io/enforce";
#[rustfmt::skip]
const BASELINE_CAPABILITIES: [&str; 13] = [
    "AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE",
    "SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT",
];
#[rustfmt::skip]
const BASELINE_SYSCTLS: [&str; 12] = [
    "kernel.shm_rmid_forced", "net.ipv4.ip_local_port_range", "net.ipv4.ip_local_reserved_ports",
    "net.ipv4.ip_unprivileged_port_start", "net.ipv4.ping_group_range", "net.ipv4.tcp_fin_timeout",
    "net.ipv4.tcp_keepalive_intvl", "net.ipv4.tcp_keepalive_probes", "net.ipv4.tcp_keepalive_time",
    "net.ipv4.tcp_rmem", "net.ipv4.tcp_syncookies", "net.ipv4.tcp_wmem",
];
const BASELINE_SELINUX_TYPES: [&str; 5] =
    ["", "container_t", "container_init_t", "container_kvm_t", "container_engine_t"];
#[rustfmt::skip]
const RESTRICTED_VOLUMES: [&str; 10] = [
    "name", "configMap", "csi", "downwardAPI", "emptyDir", "ephemeral", "image",
    "persistentVolumeClaim", "projected", "secret",
];

/// What a level demands, and the node that breaks it.
type Breach<'a> = (&'static str, &'a Node);

pub fn refusal(pod: &Node, namespace: &Object) -> Option<AdmissionError> {
    let level = namespace.node.at("metadata.labels").get(ENFORCE)?.text();
    // OpenShift's security context constraints fill in what a pod leaves out.
    let is_openshift = namespace.id.name.starts_with("openshift-")
        || !namespace.annotation("openshift.io/sa.scc.uid-range").is_empty();
    let (demand, at) = match level {
        "baseline" => baseline(pod)?,
        "restricted" if is_openshift => baseline(pod).or_else(|| restricted(pod))?,
        "restricted" => baseline(pod).or_else(|| restricted(pod)).or_else(|| left_out(pod))?,
        _ => return None,
    };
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

fn first<'a, const N: usize>(checks: [(&'static str, Option<&'a Node>); N]) -> Option<Breach<'a>> {
    checks.into_iter().find_map(|(demand, node)| Some((demand, node?)))
}

fn baseline(pod: &Node) -> Option<Breach<'_>> {
    let switched_on = |field| settings(pod, field).find(|it| it.is_true());
    let other_than =
        |field, allowed: &[&str]| settings(pod, field).find(|it| !allowed.contains(&it.text()));
    let confined = ["", "RuntimeDefault", "Localhost"];
    let mut shared = ["hostNetwork", "hostPID", "hostIPC"].into_iter().map(|it| pod.at(it));
    let mut ports =
        containers(pod).flat_map(|it| it.at("ports").items()).map(|it| it.at("hostPort"));
    let mut sysctls = pod.at("securityContext.sysctls").items().iter().map(|it| it.at("name"));
    first([
        ("allows no host namespace", shared.find(|it| it.is_true())),
        ("allows no host process", switched_on("windowsOptions.hostProcess")),
        ("allows no privileged container", switched_on("privileged")),
        ("allows no host port", ports.find(|it| it.as_int() > Some(0))),
        (
            "allows no hostPath volume",
            pod.at("volumes").items().iter().find_map(|it| it.get("hostPath")),
        ),
        (
            "does not allow this capability",
            added_capabilities(pod).find(|it| !BASELINE_CAPABILITIES.contains(&it.text())),
        ),
        ("does not allow this sysctl", sysctls.find(|it| !BASELINE_SYSCTLS.contains(&it.text()))),
        ("allows no unconfined seccomp profile", other_than("seccompProfile.type", &confined)),
        ("allows no unconfined AppArmor profile", other_than("appArmorProfile.type", &confined)),
        (
            "does not allow this SELinux type",
            other_than("seLinuxOptions.type", &BASELINE_SELINUX_TYPES),
        ),
        ("allows no SELinux user", other_than("seLinuxOptions.user", &[""])),
        ("allows no SELinux role", other_than("seLinuxOptions.role", &[""])),
        ("allows only the default procMount", other_than("procMount", &["", "Default"])),
    ])
}

fn restricted(pod: &Node) -> Option<Breach<'_>> {
    let mut sources = pod.at("volumes").items().iter().flat_map(Node::entries);
    let source =
        sources.find(|(key, it)| !it.is_null() && !RESTRICTED_VOLUMES.contains(&key.as_str()));
    first([
        ("does not allow this kind of volume", source.map(|(_, node)| node)),
        (
            "allows no privilege escalation",
            settings(pod, "allowPrivilegeEscalation").find(|it| it.is_true()),
        ),
        ("does not allow user 0", settings(pod, "runAsUser").find(|it| it.as_int() == Some(0))),
        (
            "needs runAsNonRoot: true",
            settings(pod, "runAsNonRoot").find(|it| !it.is_null() && !it.is_true()),
        ),
        (
            "does not allow this capability",
            added_capabilities(pod).find(|it| it.text() != "NET_BIND_SERVICE"),
        ),
    ])
}

/// What the restricted level needs written out.
fn left_out(pod: &Node) -> Option<Breach<'_>> {
    let lacking = |field: &str| {
        let lacks = |owner: &&Node| owner.at("securityContext").at(field).is_null();
        containers(pod).find(|container| lacks(container) && lacks(&pod))
    };
    let non_root = first([("needs runAsNonRoot: true", lacking("runAsNonRoot"))]);
    if pod.at("os.name").text() == "windows" {
        return non_root;
    }
    let keeps_capabilities = |container: &&Node| {
        container
            .at("securityContext.capabilities.drop")
            .items()
            .iter()
            .all(|it| it.text() != "ALL")
    };
    non_root.or(first([
        ("needs allowPrivilegeEscalation: false", lacking("allowPrivilegeEscalation")),
        ("needs a seccomp profile", lacking("seccompProfile.type")),
        ("needs all capabilities dropped", containers(pod).find(keeps_capabilities)),
    ]))
}
