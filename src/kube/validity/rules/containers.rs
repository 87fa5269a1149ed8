//! Containers: their ports, probes, hooks and environment.

use std::collections::HashSet;

use super::RuleTable;
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{
    self, FieldCheck, FieldRule, NOT_NEGATIVE, POSITIVE, is_set, text_or,
};
use crate::kube::validity::formats::*;
use crate::kube::validity::gates::SIDECARS;
use crate::kube::{KubeVersion, Quantity, all_containers};
use crate::yaml::{FaultKind, Node};

pub const PORT: FieldRule = Between(1, 65_535);
/// A port that is unset when it is 0.
pub const OPTIONAL_PORT: FieldRule = Between(0, 65_535);
pub const PROTOCOL: FieldRule = OneOf(&["TCP", "UDP", "SCTP"]);

/// From this release on, a variable's name may have any printable ASCII but `=`.
const RELAXED_ENV_NAMES: KubeVersion = KubeVersion::v1(32);
/// From this release on, any container may have a restart policy of its own.
const RESTART_RULES: KubeVersion = KubeVersion::v1(35);

pub const RULES: RuleTable = &[
    ("PodSpec", &[With(containers_of_pod), With(host_ports)]),
    ("Container", &[With(probes)]),
    ("Container.name", &[Required, TextFormat(DNS_LABEL)]),
    ("Container.image", &[Required, With(image)]),
    ("Container.imagePullPolicy", &[OneOf(&["Always", "IfNotPresent", "Never"])]),
    ("Container.terminationMessagePolicy", &[OneOf(&["File", "FallbackToLogsOnError"])]),
    ("Container.ports", &[UniqueBy("name")]),
    ("ContainerPort.containerPort", &[Required, PORT]),
    ("ContainerPort.hostPort", &[OPTIONAL_PORT]),
    ("ContainerPort.name", &[TextFormat(PORT_NAME)]),
    ("ContainerPort.protocol", &[PROTOCOL]),
    ("ContainerResizePolicy.resourceName", &[Required, OneOf(&["cpu", "memory"])]),
    (
        "ContainerResizePolicy.restartPolicy",
        &[Required, OneOf(&["NotRequired", "RestartContainer"])],
    ),
    ("Probe", &[ExactlyOne(&["exec", "grpc", "httpGet", "tcpSocket"])]),
    ("Probe.failureThreshold", &[NOT_NEGATIVE]),
    ("Probe.initialDelaySeconds", &[NOT_NEGATIVE]),
    ("Probe.periodSeconds", &[NOT_NEGATIVE]),
    ("Probe.successThreshold", &[NOT_NEGATIVE]),
    ("Probe.terminationGracePeriodSeconds", &[POSITIVE]),
    ("Probe.timeoutSeconds", &[NOT_NEGATIVE]),
    ("LifecycleHandler", &[ExactlyOne(&["exec", "httpGet", "sleep", "tcpSocket"])]),
    ("ExecAction.command", &[Required]),
    ("GRPCAction.port", &[Required, PORT]),
    ("HTTPGetAction.port", &[Required, With(port_or_name)]),
    ("HTTPGetAction.scheme", &[OneOf(&["HTTP", "HTTPS"])]),
    ("HTTPHeader.name", &[Required, TextFormat(HEADER_NAME)]),
    ("TCPSocketAction.port", &[Required, With(port_or_name)]),
    ("EnvVar", &[With(variable)]),
    ("EnvVar.name", &[Required, With(variable_name)]),
    ("EnvVarSource", &[With(variable_source)]),
    ("EnvFromSource", &[ExactlyOne(&["configMapRef", "secretRef"])]),
    ("EnvFromSource.prefix", &[With(variable_name)]),
    ("ConfigMapEnvSource.name", &[Required, TextFormat(NAME_OR_PREFIX)]),
    ("SecretEnvSource.name", &[Required, TextFormat(NAME_OR_PREFIX)]),
    ("ConfigMapKeySelector.name", &[Required, TextFormat(DNS_NAME)]),
    ("ConfigMapKeySelector.key", &[Required, TextFormat(DATA_KEY)]),
    ("SecretKeySelector.name", &[Required, TextFormat(DNS_NAME)]),
    ("SecretKeySelector.key", &[Required, TextFormat(DATA_KEY)]),
    ("ObjectFieldSelector.apiVersion", &[OneOf(&["v1"])]),
    ("ObjectFieldSelector.fieldPath", &[Required]),
    ("ResourceFieldSelector.resource", &[Required, TextFormat(CONTAINER_RESOURCE)]),
    ("ResourceFieldSelector", &[With(divisor)]),
];

/// The server checks the name in an `envFrom` as if more were to be added to it.
const NAME_OR_PREFIX: check::TextFormat =
    check::TextFormat { holds: |text| is_dns_name(text.trim_end_matches('-')), ..DNS_NAME };

const CONTAINER_RESOURCE: check::TextFormat = check::TextFormat {
    holds: |text| {
        let resource = text.strip_prefix("limits.").or(text.strip_prefix("requests."));
        resource.is_some_and(super::resources::is_standard)
    },
    description: "a request or a limit, such as `limits.memory`",
};

/// The fields of its pod that a variable can hold, besides one label or annotation.
const POD_FIELDS: &[&str] = &[
    "metadata.name",
    "metadata.namespace",
    "metadata.uid",
    "spec.nodeName",
    "spec.serviceAccountName",
    "status.hostIP",
    "status.hostIPs",
    "status.podIP",
    "status.podIPs",
];

fn containers_of_pod<'a>(check: &mut FieldCheck<'a>, pod: &'a Node) {
    check.unique_by(all_containers(pod), "name");
    for container in pod.at("containers").items() {
        restart_policy(check, container, &[]);
    }
    for container in pod.at("initContainers").items() {
        restart_policy(check, container, &["Always"]);
        if container.at("restartPolicy").text() != "Always" || check.version < SIDECARS {
            for field in ["lifecycle", "livenessProbe", "readinessProbe", "startupProbe"] {
                let complaint = "is only for an init container that is a sidecar, with `restartPolicy: Always` on Kubernetes 1.29 or later";
                check.refuse_if(true, container.at(field), complaint);
            }
        }
    }
    let grace_period = pod.at("terminationGracePeriodSeconds").as_int().unwrap_or(30);
    for hook in all_containers(pod).flat_map(|container| container.at("lifecycle").children()) {
        let seconds = hook.at("sleep.seconds");
        let is_outside = seconds.as_int().is_some_and(|it| it < 0 || it > grace_period.max(1));
        let complaint = "must be from 0 to the pod's `terminationGracePeriodSeconds`";
        check.refuse_if(is_outside, seconds, complaint);
    }
}

/// Releases before sidecars drop a policy that they do not know, and so does 1.34.
fn restart_policy<'a>(check: &mut FieldCheck<'a>, container: &'a Node, allowed_before: &[&str]) {
    let policy = container.at("restartPolicy");
    if check.version >= RESTART_RULES {
        check.one_of(policy, &["Always", "OnFailure", "Never"]);
    } else if (SIDECARS.minor..=33).contains(&check.version.minor) {
        let complaint = "can only be Always, and only on an init container, before Kubernetes 1.35";
        check.refuse_if(!allowed_before.contains(&policy.text()), policy, complaint);
    }
}

fn host_ports<'a>(check: &mut FieldCheck<'a>, pod: &'a Node) {
    let mut taken = HashSet::new();
    let containers = pod.at("containers").items().iter();
    for port in containers.flat_map(|container| container.at("ports").items()) {
        let host_port = port.at("hostPort");
        let Some(number @ 1..) = host_port.as_int() else { continue };
        let differs = pod.at("hostNetwork").is_true() && host_port != port.at("containerPort");
        check.refuse_if(differs, host_port, "must equal `containerPort` on the host's network");
        let key = (number, text_or(port.at("protocol"), "TCP"), port.at("hostIP").text());
        check.refuse_if(!taken.insert(key), host_port, "must be unique");
    }
}

/// In a template the server lets this pass, since a controller may fill the image in.
fn image<'a>(check: &mut FieldCheck<'a>, image: &'a Node) {
    let has_blanks = check.object.id.kind == "Pod" && image.text().trim() != image.text();
    check.refuse_if(has_blanks, image, "must not start or end with a blank");
}

fn probes<'a>(check: &mut FieldCheck<'a>, container: &'a Node) {
    for probe in ["livenessProbe", "startupProbe"] {
        let threshold = container.at(probe).at("successThreshold");
        check.refuse_if(threshold.as_int() > Some(1), threshold, "must be 1 for this probe");
    }
    let grace_period = container.at("readinessProbe.terminationGracePeriodSeconds");
    check.refuse_if(true, grace_period, "is not for a readiness probe");
}

pub fn port_or_name<'a>(check: &mut FieldCheck<'a>, port: &'a Node) {
    if port.text().parse::<u32>().is_ok() {
        let complaint = "must be a number or a port's name, and this is a number in quotes";
        check.report(port, FaultKind::Invalid, complaint, Some("remove the quotes"));
    }
    check.between(port, 1, 65_535);
    check.format(port, PORT_NAME);
}

fn variable<'a>(check: &mut FieldCheck<'a>, variable: &'a Node) {
    let has_value = is_set(variable.at("value"));
    check.refuse_if(has_value, variable.at("valueFrom"), "must not be set along with `value`");
}

fn variable_name<'a>(check: &mut FieldCheck<'a>, name: &'a Node) {
    let text = name.text();
    if check.version >= RELAXED_ENV_NAMES {
        let is_malformed = text.contains(|c| c == '=' || !(' '..='~').contains(&c));
        check.refuse_if(is_malformed, name, "must be printable ASCII, with no `=`");
    } else {
        let is_malformed =
            !consists_of(text, b"-_.") || text.starts_with(|c: char| c.is_ascii_digit());
        let complaint = "must be letters, digits, `-`, `_` and `.`, with no digit first, before Kubernetes 1.32";
        check.refuse_if(is_malformed, name, complaint);
    }
}

fn variable_source<'a>(check: &mut FieldCheck<'a>, source: &'a Node) {
    let sources = ["configMapKeyRef", "fieldRef", "fileKeyRef", "resourceFieldRef", "secretKeyRef"];
    check.exactly_one(source, &sources);
    // `spec.host` is an old name for `spec.nodeName`.
    if source.at("fieldRef.fieldPath").text() != "spec.host" {
        pod_field(check, source.at("fieldRef.fieldPath"), POD_FIELDS);
    }
}

fn divisor<'a>(check: &mut FieldCheck<'a>, selector: &'a Node) {
    let Some(millis @ 1..) = Quantity::of(selector.at("divisor")).map(Quantity::millis) else {
        return;
    };
    if selector.at("resource").text().ends_with(".cpu") {
        check.refuse_if(millis != 1 && millis != 1_000, selector.at("divisor"), "must be 1m or 1");
    } else {
        let is_power_of =
            |base: u64| (0..=6).any(|power| base.pow(power).saturating_mul(1_000) == millis);
        let is_unit = is_power_of(1_000) || is_power_of(1_024);
        check.refuse_if(!is_unit, selector.at("divisor"), "must be one unit, such as 1, 1k or 1Mi");
    }
}

/// A field path of the downward API: one of `fields`, or one label or annotation.
pub fn pod_field<'a>(check: &mut FieldCheck<'a>, path: &'a Node, fields: &[&str]) {
    match path.text().strip_suffix("']").and_then(|path| path.split_once("['")) {
        Some(("metadata.labels", key)) if (LABEL_KEY.holds)(key) => {}
        Some(("metadata.annotations", key)) if (ANNOTATION_KEY.holds)(key) => {}
        _ if fields.contains(&path.text()) => {}
        _ => {
            let fields = fields.join(", ");
            let complaint = format!(
                "must be one of: {fields}, metadata.labels['KEY'], metadata.annotations['KEY']"
            );
            check.refuse_if(true, path, &complaint);
        }
    }
}
