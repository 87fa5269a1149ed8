//! The API server's rules that types alone do not express.

use std::collections::HashSet;

use super::is_built_in;
use crate::manifest::{Amount, Object, Placement, labels_of, selects, sites};
use crate::yaml::{Fault, Node, Path, Value, typed};

/// Past this many in one object, more would not help.
pub const MAX_FAULTS: usize = 100;

pub fn faults(object: &Object) -> Vec<Fault> {
    let mut check = Check { root: &object.node, found: Vec::new() };
    let (id, spec) = (&object.id, object.node.at("spec"));
    if is_built_in(id) {
        check.metadata(object);
    }
    for site in sites(object) {
        object.node.find(&site.spec).into_iter().for_each(|spec| check.workload(spec));
    }
    match (id.group.as_str(), id.kind.as_str()) {
        ("policy", "PodDisruptionBudget") => check.budget(spec),
        ("autoscaling", "HorizontalPodAutoscaler") => {
            let (least, most) = (spec.at("minReplicas"), spec.at("maxReplicas"));
            check.require(most.as_int() >= least.as_int(), most, "must not be below `minReplicas`");
        }
        ("", "Pod") => check.pod(&object.node),
        ("batch", "Job") => check.pod(spec.at("template")),
        ("batch", "CronJob") => check.pod(spec.at("jobTemplate.spec.template")),
        ("", "Service") => {
            spec.at("ports").items().iter().for_each(|port| check.port(port, "port"))
        }
        _ => {}
    }
    check.into_faults()
}

struct Check<'a> {
    root: &'a Node,
    found: Vec<(&'a Node, String)>,
}

impl<'a> Check<'a> {
    fn into_faults(self) -> Vec<Fault> {
        let mut faults = Vec::new();
        if !self.found.is_empty() {
            self.root.walk(&mut |path: &Path, node| {
                let here = self.found.iter().filter(|(at, _)| std::ptr::eq(*at, node));
                faults.extend(
                    here.map(|(_, complaint)| {
                        Fault::invalid(path.clone(), node, complaint.clone())
                    }),
                );
            });
        }
        faults
    }

    /// An absent field is not in the tree, so only fields that are set can fail.
    fn require(&mut self, holds: bool, node: &'a Node, complaint: &str) {
        if !holds && !node.is_null() && self.found.len() < MAX_FAULTS {
            self.found.push((node, complaint.to_owned()));
        }
    }

    fn present(&mut self, parent: &'a Node, key: &str) {
        if parent.at(key).is_empty() || parent.at(key).as_str() == Some("") {
            self.require(false, parent, &format!("must have `{key}`"));
        }
    }

    fn one_of(&mut self, node: &'a Node, choices: &[&str]) {
        if !node.text().is_empty() && !choices.contains(&node.text()) {
            self.require(false, node, &format!("must be one of: {}", choices.join(", ")));
        }
    }

    fn metadata(&mut self, object: &'a Object) {
        let metadata = object.node.at("metadata");
        let (name, namespace) = (metadata.at("name"), metadata.at("namespace"));
        match object.id.kind.as_str() {
            "Namespace" | "Service" => self.dns_label(name),
            // RBAC names may hold colons and capitals.
            _ if object.id.group == "rbac.authorization.k8s.io"
                || object.id.kind == "APIService" => {}
            _ => {
                let valid = name.text().len() <= 253 && name.text().split('.').all(is_dns_part);
                self.require(
                    valid || is_variable(name),
                    name,
                    "must be lower-case letters, digits, `-` and `.`, 253 at most",
                );
            }
        }
        self.dns_label(namespace);
        self.labels(metadata.at("labels"));
    }

    fn dns_label(&mut self, node: &'a Node) {
        let valid = node.text().is_empty() || (node.text().len() <= 63 && is_dns_part(node.text()));
        self.require(
            valid || is_variable(node),
            node,
            "must be lower-case letters, digits and `-`, 63 at most",
        );
    }

    fn labels(&mut self, labels: &'a Node) {
        for (key, value) in labels.entries() {
            let (prefix, name) = key.split_once('/').unwrap_or(("a", key));
            let key_valid =
                prefix.split('.').all(is_dns_part) && !name.is_empty() && is_label_value(name);
            self.require(
                key_valid,
                value,
                "must have a label key: an optional `domain/`, then a short name",
            );
            let complaint = "must be a label value: 63 letters, digits, `-`, `_` or `.` at most";
            self.require(is_label_value(value.text()) || is_variable(value), value, complaint);
        }
    }

    /// Returns the amount if it is well formed.
    fn amount(&mut self, node: &'a Node, capped: bool) -> Option<Amount> {
        let amount = Amount::of(node);
        self.require(amount.is_some(), node, "must be a whole number, 0 or more, or a percentage");
        self.require(
            !(capped && amount.is_some_and(Amount::is_over_all)),
            node,
            "must not be over 100%",
        );
        amount
    }

    fn budget(&mut self, spec: &'a Node) {
        let (least, most) = (spec.at("minAvailable"), spec.at("maxUnavailable"));
        self.require(
            least.is_null(),
            most,
            "must not be set along with `minAvailable`: keep one of the two",
        );
        self.amount(least, true);
        self.amount(most, true);
        self.one_of(spec.at("unhealthyPodEvictionPolicy"), &["AlwaysAllow", "IfHealthyBudget"]);
        self.selector(spec.at("selector"));
    }

    fn selector(&mut self, selector: &'a Node) {
        self.requirements(selector, &["In", "NotIn", "Exists", "DoesNotExist"]);
    }

    fn requirements(&mut self, parent: &'a Node, operators: &[&str]) {
        for rule in parent.at("matchExpressions").items() {
            self.present(rule, "operator");
            self.one_of(rule.at("operator"), operators);
            if matches!(rule.at("operator").text(), "In" | "NotIn") {
                self.present(rule, "values");
            }
        }
    }

    fn workload(&mut self, spec: &'a Node) {
        let (replicas, selector) = (spec.at("replicas"), spec.at("selector"));
        self.require(
            replicas.as_int().is_none_or(|count| count >= 0),
            replicas,
            "must not be negative",
        );
        self.present(spec, "selector");
        self.present(spec, "template");
        self.selector(selector);
        let labels = labels_of(spec.at("template.metadata.labels"));
        let matches =
            typed(selector).value.is_none_or(|selector| selects(Some(&selector), &labels));
        self.require(matches, selector, "must match the labels of the pod template");

        let (kind, rolling) = (spec.at("strategy.type"), spec.at("strategy.rollingUpdate"));
        self.one_of(kind, &["RollingUpdate", "Recreate"]);
        self.require(
            kind.text() != "Recreate",
            rolling,
            "must not be set when the type is Recreate",
        );
        let amounts = [
            self.amount(rolling.at("maxSurge"), false),
            self.amount(rolling.at("maxUnavailable"), true),
        ];
        let frozen = amounts.iter().all(|amount| amount.is_some_and(Amount::is_zero));
        self.require(!frozen, rolling, "must not have both `maxSurge` and `maxUnavailable` 0");

        self.labels(spec.at("template.metadata.labels"));
        self.one_of(spec.at("template.spec.restartPolicy"), &["Always"]);
        self.pod(spec.at("template"));
        self.mounts(spec.at("template.spec"), spec.at("volumeClaimTemplates"));
    }

    fn mounts(&mut self, pod: &'a Node, claims: &'a Node) {
        let volumes = pod.at("volumes").items().iter().map(|volume| volume.at("name").text());
        let known: HashSet<_> = volumes
            .chain(claims.items().iter().map(|claim| claim.at("metadata.name").text()))
            .collect();
        for container in pod.at("containers").items() {
            let mut paths = HashSet::new();
            for mount in container.at("volumeMounts").items() {
                let (name, path) = (mount.at("name"), mount.at("mountPath"));
                self.require(
                    known.contains(name.text()),
                    name,
                    "must name one of the pod's volumes",
                );
                self.require(paths.insert(path.text()), path, "must not be mounted twice");
            }
        }
    }

    fn pod(&mut self, template: &'a Node) {
        let pod = template.at("spec");
        self.present(template, "spec");
        self.present(pod, "containers");
        self.one_of(
            pod.at("dnsPolicy"),
            &["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"],
        );
        self.labels(pod.at("nodeSelector"));
        for lists in [&["containers", "initContainers"][..], &["volumes"]] {
            let mut names = HashSet::new();
            for item in lists.iter().flat_map(|list| pod.at(list).items()) {
                self.present(item, "name");
                self.dns_label(item.at("name"));
                self.require(
                    names.insert(item.at("name").text()),
                    item.at("name"),
                    "must be unique",
                );
            }
        }
        for list in ["containers", "initContainers"] {
            pod.at(list).items().iter().for_each(|container| self.container(container));
        }
        for toleration in pod.at("tolerations").items() {
            self.one_of(toleration.at("operator"), &["Equal", "Exists", "Gt", "Lt"]);
            self.one_of(toleration.at("effect"), &["NoSchedule", "PreferNoSchedule", "NoExecute"]);
        }
        self.scheduling(pod);
    }

    fn scheduling(&mut self, pod: &'a Node) {
        let affinity = pod.at("affinity");
        for term in
            affinity.at("nodeAffinity").at(Placement::REQUIRED).at("nodeSelectorTerms").items()
        {
            self.requirements(term, &["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"]);
        }
        for rules in [affinity.at("podAffinity"), affinity.at("podAntiAffinity")] {
            let preferred =
                rules.at(Placement::PREFERRED).items().iter().map(|it| it.at("podAffinityTerm"));
            for term in rules.at(Placement::REQUIRED).items().iter().chain(preferred) {
                self.present(term, "topologyKey");
                self.selector(term.at("labelSelector"));
            }
        }
        for rule in pod.at("topologySpreadConstraints").items() {
            for field in ["maxSkew", "topologyKey", "whenUnsatisfiable"] {
                self.present(rule, field);
            }
            self.require(
                rule.at("maxSkew").as_int() >= Some(1),
                rule.at("maxSkew"),
                "must be at least 1",
            );
            self.one_of(rule.at("whenUnsatisfiable"), &["DoNotSchedule", "ScheduleAnyway"]);
            self.one_of(rule.at("nodeTaintsPolicy"), &["Honor", "Ignore"]);
            self.one_of(rule.at("nodeAffinityPolicy"), &["Honor", "Ignore"]);
            self.selector(rule.at("labelSelector"));
        }
    }

    fn container(&mut self, container: &'a Node) {
        self.present(container, "image");
        self.one_of(container.at("imagePullPolicy"), &["Always", "IfNotPresent", "Never"]);
        self.one_of(container.at("terminationMessagePolicy"), &["File", "FallbackToLogsOnError"]);
        container.at("ports").items().iter().for_each(|port| self.port(port, "containerPort"));
        container.at("env").items().iter().for_each(|variable| self.present(variable, "name"));
        for amount in ["resources.requests", "resources.limits"]
            .iter()
            .flat_map(|part| container.at(part).children())
        {
            self.require(is_quantity(amount), amount, "must be a quantity such as 250m or 64Mi");
        }
    }

    fn port(&mut self, port: &'a Node, field: &str) {
        self.present(port, field);
        let number = port.at(field);
        self.require(
            number.as_int().is_none_or(|n| (1..=65_535).contains(&n)),
            number,
            "must be from 1 to 65535",
        );
        self.one_of(port.at("protocol"), &["TCP", "UDP", "SCTP"]);
    }
}

/// `${NAME}` is filled in by a later step, such as envsubst, before the server sees it.
fn is_variable(node: &Node) -> bool {
    node.text().contains("${")
}

fn is_dns_part(text: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    !text.is_empty() && text.bytes().all(allowed) && text.trim_matches('-') == text
}

fn is_label_value(text: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    text.len() <= 63 && text.bytes().all(allowed) && text.trim_matches(['-', '_', '.']) == text
}

fn is_quantity(node: &Node) -> bool {
    const SUFFIXES: [&str; 15] =
        ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei", "n", "u", "m", "k", "M", "G", "T", "P", "E"];
    let Value::Text(text) = &node.value else { return true };
    let number =
        SUFFIXES.iter().find_map(|suffix| text.trim().strip_suffix(suffix)).unwrap_or(text.trim());
    number.parse::<f64>().is_ok_and(|number| number.is_finite() && number >= 0.0)
        || is_variable(node)
}
