//! The settings of a pod as a whole, and the security contexts.

use super::RuleTable;
use super::metadata::{LABELS, labels_and_annotations};
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{self, FieldCheck, FieldRule, is_set};
use crate::kube::validity::formats::*;
use crate::yaml::{Node, Value};

const USER_OR_GROUP: FieldRule = Between(0, i32::MAX as i64);
const PROFILE_TYPE: FieldRule = OneOf(&["RuntimeDefault", "Localhost", "Unconfined"]);
pub const PREEMPTION_POLICY: FieldRule = OneOf(&["PreemptLowerPriority", "Never"]);

pub const RULES: RuleTable = &[
    ("Pod.spec", &[Required]),
    ("PodTemplate.template", &[Required]),
    ("PodTemplateSpec.metadata", &[With(labels_and_annotations), With(deletion_cost)]),
    ("PodTemplateSpec.spec", &[Required]),
    ("PodSpec", &[With(pod)]),
    ("PodSpec.containers", &[Required]),
    ("PodSpec.activeDeadlineSeconds", &[Between(1, i32::MAX as i64)]),
    (
        "PodSpec.dnsPolicy",
        &[OneOf(&["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"])],
    ),
    ("PodSpec.hostname", &[TextFormat(DNS_LABEL)]),
    ("PodSpec.nodeName", &[TextFormat(DNS_NAME)]),
    ("PodSpec.nodeSelector", LABELS),
    ("PodSpec.preemptionPolicy", &[PREEMPTION_POLICY]),
    ("PodSpec.priorityClassName", &[TextFormat(DNS_NAME)]),
    ("PodSpec.restartPolicy", &[OneOf(&["Always", "OnFailure", "Never"])]),
    ("PodSpec.runtimeClassName", &[TextFormat(DNS_NAME)]),
    ("PodSpec.schedulingGates", &[UniqueBy("name")]),
    ("PodSpec.serviceAccountName", &[TextFormat(DNS_NAME)]),
    ("PodSpec.subdomain", &[TextFormat(DNS_LABEL)]),
    ("PodDNSConfig.nameservers", &[TextFormat(IP)]),
    ("PodDNSConfig.searches", &[TextFormat(SEARCH_DOMAIN)]),
    ("PodDNSConfigOption.name", &[Required]),
    ("PodOS.name", &[Required, OneOf(&["linux", "windows"])]),
    ("PodReadinessGate.conditionType", &[Required, TextFormat(LABEL_KEY)]),
    ("PodResourceClaim.name", &[Required, TextFormat(DNS_LABEL)]),
    ("PodSchedulingGate.name", &[Required, TextFormat(LABEL_KEY)]),
    ("HostAlias.ip", &[Required, TextFormat(IP)]),
    ("HostAlias.hostnames", &[TextFormat(DNS_NAME)]),
    ("PodSecurityContext.fsGroup", &[USER_OR_GROUP]),
    ("PodSecurityContext.fsGroupChangePolicy", &[OneOf(&["OnRootMismatch", "Always"])]),
    ("PodSecurityContext.runAsGroup", &[USER_OR_GROUP]),
    ("PodSecurityContext.runAsUser", &[USER_OR_GROUP]),
    ("PodSecurityContext.seLinuxChangePolicy", &[OneOf(&["Recursive", "MountOption"])]),
    ("PodSecurityContext.supplementalGroups", &[USER_OR_GROUP]),
    ("PodSecurityContext.supplementalGroupsPolicy", &[OneOf(&["Merge", "Strict"])]),
    ("PodSecurityContext.sysctls", &[UniqueBy("name")]),
    ("Sysctl.name", &[Required, TextFormat(SYSCTL_NAME)]),
    ("SecurityContext", &[With(privilege_escalation)]),
    ("SecurityContext.procMount", &[OneOf(&["Default", "Unmasked"])]),
    ("SecurityContext.runAsGroup", &[USER_OR_GROUP]),
    ("SecurityContext.runAsUser", &[USER_OR_GROUP]),
    ("SeccompProfile", &[With(profile)]),
    ("SeccompProfile.type", &[Required, PROFILE_TYPE]),
    ("SeccompProfile.localhostProfile", &[TextFormat(RELATIVE_PATH)]),
    ("AppArmorProfile", &[With(profile)]),
    ("AppArmorProfile.type", &[Required, PROFILE_TYPE]),
];

const SEARCH_DOMAIN: check::TextFormat = check::TextFormat {
    holds: |text| {
        text == "." || is_dns_name(&text.strip_suffix('.').unwrap_or(text).replace('_', "a"))
    },
    description: "a lower-case domain",
};

const SYSCTL_NAME: check::TextFormat = check::TextFormat {
    holds: |text| is_dns_name(&text.replace('_', "-").replace('/', ".")),
    description: "the name of a sysctl, such as net.core.somaxconn",
};

fn pod<'a>(check: &mut FieldCheck<'a>, pod: &'a Node) {
    let nameservers = pod.at("dnsConfig.nameservers");
    let has_no_dns = pod.at("dnsPolicy").text() == "None" && !is_set(nameservers);
    let complaint = "needs `dnsConfig.nameservers` when it is None";
    check.refuse_if(has_no_dns, pod.at("dnsPolicy"), complaint);
    check.refuse_if(nameservers.items().len() > 3, nameservers, "must have three entries at most");

    let shares = pod.at("shareProcessNamespace");
    let complaint = "must not be true along with `hostPID`";
    check.refuse_if(shares.is_true() && pod.at("hostPID").is_true(), shares, complaint);

    let ephemeral = pod.at("ephemeralContainers");
    check.refuse_if(is_set(ephemeral), ephemeral, "can only be added to a running pod");

    if !is_set(pod.at("serviceAccountName")) && is_set(pod.at("serviceAccount")) {
        check.format(pod.at("serviceAccount"), DNS_NAME);
    }
}

fn privilege_escalation<'a>(check: &mut FieldCheck<'a>, context: &'a Node) {
    let allows = context.at("allowPrivilegeEscalation");
    let mut capabilities = context.at("capabilities.add").items().iter();
    let is_privileged =
        context.at("privileged").is_true() || capabilities.any(|it| it.text() == "CAP_SYS_ADMIN");
    let complaint = "must not be false in a container that is privileged or has CAP_SYS_ADMIN";
    check.refuse_if(is_privileged && allows.value == Value::Bool(false), allows, complaint);
}

fn profile<'a>(check: &mut FieldCheck<'a>, profile: &'a Node) {
    let file = profile.at("localhostProfile");
    if profile.at("type").text() == "Localhost" {
        check.refuse_if(file.is_null(), profile, "must have `localhostProfile`");
    } else {
        check.refuse_if(true, file, "is only for the type Localhost");
    }
}

/// As `GetDeletionCostFromPodAnnotations` reads it, which takes no plus sign and no leading zero.
fn deletion_cost<'a>(check: &mut FieldCheck<'a>, metadata: &'a Node) {
    if let Some(cost) = metadata.at("annotations").get("controller.kubernetes.io/pod-deletion-cost")
    {
        let text = cost.text();
        let is_whole =
            text.parse::<i32>().is_ok() && (text == "0" || !text.starts_with(['+', '0']));
        check.refuse_if(!is_whole, cost, "must be a whole number that fits in 32 bits");
    }
}
