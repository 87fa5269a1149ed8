//! Ingresses and network policies.

use super::RuleTable;
use super::containers::{OPTIONAL_PORT, PORT, PROTOCOL, port_or_name};
use super::metadata::{SELECTOR, service_name};
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{self, FieldCheck, is_set};
use crate::kube::validity::formats::*;
use crate::yaml::Node;

pub const RULES: RuleTable = &[
    ("Ingress", &[With(ingress)]),
    ("Ingress.spec", &[Required]),
    ("IngressSpec.ingressClassName", &[TextFormat(DNS_NAME)]),
    ("IngressRule.host", &[TextFormat(HOST), With(not_an_address)]),
    ("IngressTLS.hosts", &[TextFormat(HOST)]),
    ("IngressTLS.secretName", &[TextFormat(DNS_NAME)]),
    ("HTTPIngressRuleValue.paths", &[Required]),
    ("HTTPIngressPath", &[With(path)]),
    ("HTTPIngressPath.backend", &[Required]),
    ("HTTPIngressPath.path", &[TextFormat(ABSOLUTE_PATH)]),
    (
        "HTTPIngressPath.pathType",
        &[Required, OneOf(&["Exact", "Prefix", "ImplementationSpecific"])],
    ),
    ("IngressBackend", &[ExactlyOne(&["service", "resource"])]),
    ("IngressServiceBackend.name", &[Required, With(backend_name)]),
    ("IngressServiceBackend.port", &[Required, With(backend_port)]),
    ("ServiceBackendPort.name", &[TextFormat(PORT_NAME)]),
    ("ServiceBackendPort.number", &[OPTIONAL_PORT]),
    ("IngressBackend.resource", &[Has(&["kind", "name"])]),
    ("IngressClass.spec", &[Required]),
    ("IngressClassSpec.controller", &[Required, TextFormat(CONTROLLER)]),
    ("IngressClassSpec.parameters", &[Has(&["kind", "name"])]),
    ("IngressClassParametersReference.scope", &[OneOf(&["Cluster", "Namespace"])]),
    ("NetworkPolicySpec.podSelector", &[SELECTOR]),
    ("NetworkPolicySpec.policyTypes", &[OneOf(&["Ingress", "Egress"])]),
    ("NetworkPolicyPeer", &[With(peer)]),
    ("NetworkPolicyPeer.namespaceSelector", &[SELECTOR]),
    ("NetworkPolicyPeer.podSelector", &[SELECTOR]),
    ("NetworkPolicyPort", &[With(port_range)]),
    ("NetworkPolicyPort.endPort", &[PORT]),
    ("NetworkPolicyPort.port", &[With(port_or_name)]),
    ("NetworkPolicyPort.protocol", &[PROTOCOL]),
    ("IPBlock", &[With(exceptions)]),
    ("IPBlock.cidr", &[Required, TextFormat(CIDR)]),
    ("IPBlock.except", &[TextFormat(CIDR)]),
];

const CONTROLLER: check::TextFormat = check::TextFormat {
    holds: |text| {
        text.split_once('/').is_some_and(|(domain, path)| is_dns_name(domain) && !path.is_empty())
    },
    description: "a domain and a path, such as example.com/ingress",
};

fn ingress<'a>(check: &mut FieldCheck<'a>, ingress: &'a Node) {
    let spec = ingress.at("spec");
    let routes_nothing = !is_set(spec.at("rules")) && !is_set(spec.at("defaultBackend"));
    check.refuse_if(routes_nothing, spec, "must have `rules` or a `defaultBackend`");
    let class = spec.at("ingressClassName");
    let annotation = ingress.at("metadata.annotations").get("kubernetes.io/ingress.class");
    let differs = annotation.is_some_and(|it| !it.is_null() && it != class);
    check.refuse_if(differs, class, "must agree with the annotation `kubernetes.io/ingress.class`");
}

fn not_an_address<'a>(check: &mut FieldCheck<'a>, host: &'a Node) {
    let is_an_address = parse_ip(host.text()).is_some();
    check.refuse_if(is_an_address, host, "must be a host name, not an IP address");
}

fn path<'a>(check: &mut FieldCheck<'a>, entry: &'a Node) {
    if matches!(entry.at("pathType").text(), "Exact" | "Prefix") {
        check.require(entry, "path");
        let path = entry.at("path");
        let is_unclean =
            ["//", "/./", "/../", "%2f", "%2F"].iter().any(|it| path.text().contains(it))
                || ["/.", "/.."].iter().any(|end| path.text().ends_with(end));
        check.refuse_if(is_unclean, path, "must not have an empty step, `.`, `..` or `%2F`");
    }
}

fn backend_name<'a>(check: &mut FieldCheck<'a>, name: &'a Node) {
    check.format(name, service_name(check.version));
}

fn backend_port<'a>(check: &mut FieldCheck<'a>, port: &'a Node) {
    let has_number = is_set(port.at("number")) && port.at("number").as_int() != Some(0);
    let complaint = "must have exactly one of `name`, `number`";
    check.refuse_if(has_number == is_set(port.at("name")), port, complaint);
}

fn peer<'a>(check: &mut FieldCheck<'a>, peer: &'a Node) {
    let has_selector = is_set(peer.at("podSelector")) || is_set(peer.at("namespaceSelector"));
    if has_selector == is_set(peer.at("ipBlock")) {
        let complaint = "must have either an `ipBlock`, or a `podSelector` or `namespaceSelector`";
        check.refuse(peer, complaint);
    }
}

fn port_range<'a>(check: &mut FieldCheck<'a>, port: &'a Node) {
    let end = port.at("endPort");
    let is_backwards = port.at("port").as_int().is_none_or(|start| end.as_int() < Some(start));
    check.refuse_if(is_backwards, end, "needs a `port` that is a number, and not above it");
}

fn exceptions<'a>(check: &mut FieldCheck<'a>, block: &'a Node) {
    let Some(range) = Cidr::parse(block.at("cidr").text()) else { return };
    for exception in block.at("except").items() {
        let is_outside =
            Cidr::parse(exception.text()).is_some_and(|it| !it.is_strictly_inside(&range));
        check.refuse_if(is_outside, exception, "must be a smaller range inside `cidr`");
    }
}
