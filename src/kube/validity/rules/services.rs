//! Services and their endpoints.

use std::collections::HashSet;

use super::RuleTable;
use super::containers::{OPTIONAL_PORT, PORT, PROTOCOL, port_or_name};
use super::metadata::LABELS;
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{self, FieldCheck, FieldRule, is_set, text_or};
use crate::kube::validity::formats::*;
use crate::yaml::Node;

const TRAFFIC_POLICY: FieldRule = OneOf(&["Cluster", "Local"]);

pub const RULES: RuleTable = &[
    ("Service", &[With(source_ranges_annotation)]),
    ("Service.spec", &[Required]),
    ("ServiceSpec", &[With(ports), With(fields_of_type)]),
    ("ServiceSpec.type", &[OneOf(&["ClusterIP", "NodePort", "LoadBalancer", "ExternalName"])]),
    ("ServiceSpec.selector", LABELS),
    ("ServiceSpec.ports", &[UniqueBy("name")]),
    ("ServiceSpec.clusterIP", &[TextFormat(CLUSTER_IP)]),
    ("ServiceSpec.clusterIPs", &[TextFormat(CLUSTER_IP)]),
    ("ServiceSpec.externalIPs", &[TextFormat(IP)]),
    ("ServiceSpec.externalTrafficPolicy", &[TRAFFIC_POLICY]),
    ("ServiceSpec.healthCheckNodePort", &[OPTIONAL_PORT]),
    ("ServiceSpec.internalTrafficPolicy", &[TRAFFIC_POLICY]),
    ("ServiceSpec.ipFamilies", &[OneOf(&["IPv4", "IPv6"])]),
    (
        "ServiceSpec.ipFamilyPolicy",
        &[OneOf(&["SingleStack", "PreferDualStack", "RequireDualStack"])],
    ),
    ("ServiceSpec.loadBalancerClass", &[TextFormat(LABEL_KEY)]),
    ("ServiceSpec.loadBalancerSourceRanges", &[TextFormat(SOURCE_RANGE)]),
    ("ServiceSpec.sessionAffinity", &[OneOf(&["None", "ClientIP"])]),
    (
        "ServiceSpec.trafficDistribution",
        &[OneOf(&["PreferClose", "PreferSameZone", "PreferSameNode"])],
    ),
    ("ServicePort.appProtocol", &[TextFormat(LABEL_KEY)]),
    ("ServicePort.name", &[TextFormat(DNS_LABEL)]),
    ("ServicePort.nodePort", &[OPTIONAL_PORT]),
    ("ServicePort.port", &[Required, PORT]),
    ("ServicePort.protocol", &[PROTOCOL]),
    ("ServicePort.targetPort", &[With(target_port)]),
    ("EndpointAddress.ip", &[Required, TextFormat(IP)]),
    ("EndpointPort.name", &[TextFormat(DNS_LABEL)]),
    ("EndpointPort.port", &[Required, PORT]),
    ("EndpointPort.protocol", &[PROTOCOL]),
    ("EndpointSlice.addressType", &[Required, OneOf(&["IPv4", "IPv6", "FQDN"])]),
    ("DiscoveryEndpointPort.name", &[TextFormat(DNS_LABEL)]),
    ("DiscoveryEndpointPort.protocol", &[PROTOCOL]),
    ("Endpoint.addresses", &[Required]),
];

const CLUSTER_IP: check::TextFormat = check::TextFormat {
    holds: |text| text == "None" || parse_ip(text).is_some(),
    description: "an IP address, or None",
};

const SOURCE_RANGE: check::TextFormat =
    check::TextFormat { holds: |text| Cidr::parse(text.trim()).is_some(), ..CIDR };

const EXTERNAL_NAME: check::TextFormat = check::TextFormat {
    holds: |text| is_dns_name(text.strip_suffix('.').unwrap_or(text)),
    ..DNS_NAME
};

/// The older way to write `loadBalancerSourceRanges`, which the server checks as well.
fn source_ranges_annotation<'a>(check: &mut FieldCheck<'a>, service: &'a Node) {
    let annotations = service.at("metadata.annotations");
    if let Some(ranges) = annotations.get("service.beta.kubernetes.io/load-balancer-source-ranges")
    {
        let is_misplaced = service.at("spec.type").text() != "LoadBalancer";
        check.refuse_if(is_misplaced, ranges, "is only for a Service of type LoadBalancer");
    }
}

fn is_headless(spec: &Node) -> bool {
    spec.at("clusterIP").text() == "None"
}

fn ports<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    if !is_headless(spec) && spec.at("type").text() != "ExternalName" {
        check.require(spec, "ports");
    }
    let ports = spec.at("ports").items();
    let mut taken = HashSet::new();
    for port in ports {
        if ports.len() > 1 && !is_set(port.at("name")) {
            check.refuse(port, "must have a `name`, since the Service has several ports");
        }
        for field in ["port", "nodePort"] {
            if let Some(number @ 1..) = port.at(field).as_int() {
                let is_repeat = !taken.insert((field, number, text_or(port.at("protocol"), "TCP")));
                check.refuse_if(is_repeat, port.at(field), "must be unique for its protocol");
            }
        }
    }
}

/// Zero stands for the same number as `port`.
fn target_port<'a>(check: &mut FieldCheck<'a>, port: &'a Node) {
    if port.as_int() != Some(0) {
        port_or_name(check, port);
    }
}

fn fields_of_type<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    let kind = text_or(spec.at("type"), "ClusterIP");
    let mut forbid = |condition: bool, field: &'a Node| {
        let is_used = is_set(field) && field.as_int() != Some(0);
        let complaint = format!("is not for a Service of type {kind}");
        check.refuse_if(condition && is_used, field, &complaint);
    };
    for port in spec.at("ports").items() {
        forbid(kind == "ClusterIP", port.at("nodePort"));
    }
    for field in [
        "allocateLoadBalancerNodePorts",
        "healthCheckNodePort",
        "loadBalancerClass",
        "loadBalancerSourceRanges",
    ] {
        forbid(kind != "LoadBalancer", spec.at(field));
    }
    for field in ["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"] {
        forbid(kind == "ExternalName", spec.at(field));
    }
    let has_node_ports = kind == "NodePort" || kind == "LoadBalancer";
    let has_external_ips = kind == "ClusterIP" && is_set(spec.at("externalIPs"));
    forbid(!has_node_ports && !has_external_ips, spec.at("externalTrafficPolicy"));

    let complaint = format!("must not be None for a Service of type {kind}");
    check.refuse_if(has_node_ports && is_headless(spec), spec.at("clusterIP"), &complaint);
    let health_port = spec.at("healthCheckNodePort");
    let is_unused =
        health_port.as_int() > Some(0) && spec.at("externalTrafficPolicy").text() != "Local";
    check.refuse_if(is_unused, health_port, "needs `externalTrafficPolicy: Local`");
    if kind == "ExternalName" {
        check.require(spec, "externalName");
        check.format(spec.at("externalName"), EXTERNAL_NAME);
    }
    if spec.at("sessionAffinity").text() == "ClientIP" {
        check.between(spec.at("sessionAffinityConfig.clientIP.timeoutSeconds"), 1, 86_400);
    }
}
