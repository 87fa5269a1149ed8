//! Small random clusters and releases, with everything that the fit proof has to allow for.

use fastrand::Rng;

use crate::kube::topology::{HOSTNAME, ZONE};
use crate::yaml::samples::pick;

const NAMES: [&str; 3] = ["web", "api", "cache"];

pub struct RandomCase {
    pub nodes: String,
    /// The release that `manifests` are applied over, if this is an upgrade.
    pub installed: Option<String>,
    pub manifests: String,
}

impl RandomCase {
    pub fn new(seed: u64) -> Self {
        let random = &mut Rng::with_seed(seed);
        let nodes = String::from_iter((0..random.usize(2..=6)).map(|number| node(number, random)));
        let mut kinds = Vec::from_iter((0..random.usize(1..=3)).map(|_| kind(random)));
        // Of two DaemonSets that compete, the model fails both and a single run only the second.
        if random.u8(..3) == 0 {
            let position = random.usize(..kinds.len());
            kinds[position] = "DaemonSet";
        }
        let workloads = Vec::from_iter(
            NAMES.iter().zip(&kinds).map(|(name, kind)| workload(name, kind, random)),
        );
        let others = others(random);
        let manifests = workloads.concat() + &others;
        if random.u8(..3) > 0 {
            return Self { nodes, installed: None, manifests };
        }
        let mut installed = others;
        for ((name, kind), new) in NAMES.iter().zip(&kinds).zip(&workloads) {
            installed +=
                &if random.u8(..3) == 0 { new.clone() } else { workload(name, kind, random) };
        }
        Self { nodes, installed: Some(installed), manifests }
    }
}

impl std::fmt::Display for RandomCase {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let installed = self.installed.as_deref().unwrap_or_default();
        write!(f, "# nodes\n{}# installed\n{installed}# manifests\n{}", self.nodes, self.manifests)
    }
}

/// The text once in so many times, and otherwise nothing.
fn sometimes(random: &mut Rng, one_in: u8, text: &str) -> String {
    if random.u8(..one_in) == 0 { text.to_owned() } else { String::new() }
}

fn node(number: usize, random: &mut Rng) -> String {
    let zone = pick(random, &["a", "b", "c"]);
    let cpu = pick(random, &["1", "2", "4"]);
    let mut taints = sometimes(random, 6, "{key: reserved, effect: NoSchedule},");
    taints += &sometimes(random, 12, "{key: node.kubernetes.io/unreachable, effect: NoSchedule},");
    format!(
        "{{apiVersion: v1, kind: Node, spec: {{taints: [{taints}]}},
          metadata: {{name: n{number}, labels: {{{HOSTNAME}: n{number}, {ZONE}: {zone}}}}},
          status: {{allocatable: {{cpu: {cpu}, pods: 110}}}}}}\n---\n"
    )
}

fn kind(random: &mut Rng) -> &'static str {
    pick(random, &["Deployment", "Deployment", "Deployment", "StatefulSet", "StatefulSet"])
}

fn workload(name: &str, kind: &str, random: &mut Rng) -> String {
    let replicas = random.u32(1..=3);
    let strategy = match kind {
        "StatefulSet" => {
            // These cannot be updated, so they follow from the name and not from chance.
            let (policy, class) = match name {
                "web" => ("OrderedReady", "zonal"),
                "api" => ("Parallel", "local"),
                _ => ("Parallel", "nfs"),
            };
            format!(
                "podManagementPolicy: {policy}, volumeClaimTemplates:
                 [{{metadata: {{name: own}}, spec: {{accessModes: [ReadWriteOnce], storageClassName: {class}}}}}]"
            )
        }
        "DaemonSet" => {
            let limits = pick(
                random,
                &["maxUnavailable: 1", "maxUnavailable: 2", "maxSurge: 1, maxUnavailable: 0"],
            );
            format!("updateStrategy: {{rollingUpdate: {{{limits}}}}}")
        }
        _ => {
            let (surge, unavailable) = pick(random, &[(1, 0), (0, 1), (1, 1), (2, 0)]);
            format!(
                "strategy: {{rollingUpdate: {{maxSurge: {surge}, maxUnavailable: {unavailable}}}}}"
            )
        }
    };
    // As a neighbour, a DaemonSet is taken to run on all its nodes, so there it must be able to.
    let is_neighbouring_daemon = kind == "DaemonSet" && name != NAMES[0];
    let plain =
        "{priorityClassName: high, containers: [{name: main, resources: {requests: {cpu: 250m}}}]}";
    let pod = if is_neighbouring_daemon { plain.to_owned() } else { pod(name, random) };
    format!(
        "{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: {name}}},
          spec: {{replicas: {replicas}, {strategy},
                 template: {{metadata: {{labels: {{app: {name}, tier: all}}}}, spec: {pod}}}}}}}\n---\n"
    )
}

fn pod(name: &str, random: &mut Rng) -> String {
    let mut fields = String::new();
    for (kind, one_in) in [("podAntiAffinity", 3), ("podAffinity", 12)] {
        let term = term(name, random);
        let constraint =
            format!("{kind}: {{requiredDuringSchedulingIgnoredDuringExecution: [{{{term}}}]}},");
        fields += &sometimes(random, one_in, &constraint);
    }
    fields = format!("affinity: {{{fields}}},");
    let spread = format!(
        "topologySpreadConstraints: [{{{}, maxSkew: 1, whenUnsatisfiable: DoNotSchedule,
          nodeTaintsPolicy: {}}}],",
        term(name, random),
        pick(random, &["Honor", "Ignore"]),
    );
    fields += &sometimes(random, 4, &spread);
    let toleration = pick(random, &["{operator: Exists}", "{key: reserved, operator: Exists}"]);
    fields += &sometimes(random, 4, &format!("tolerations: [{toleration}],"));
    fields += &sometimes(random, 5, "priorityClassName: high,");
    fields += &sometimes(
        random,
        10,
        "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}],",
    );
    let cpu = pick(random, &["100m", "250m", "500m", "1"]);
    let ports = sometimes(random, 10, "ports: [{containerPort: 80, hostPort: 80}],");
    format!(
        "{{{fields} containers: [{{name: main, {ports} resources: {{requests: {{cpu: {cpu}}}}}}}]}}"
    )
}

/// A constraint is about the workload's own pods, or now and then about those of all workloads.
fn term(name: &str, random: &mut Rng) -> String {
    let key = pick(random, &[HOSTNAME, HOSTNAME, ZONE]);
    let own = format!("app: {name}");
    let labels = pick(random, &[own.as_str(), &own, &own, "tier: all"]);
    format!("topologyKey: {key}, labelSelector: {{matchLabels: {{{labels}}}}}")
}

/// The objects that the workloads refer to, and those that limit them.
fn others(random: &mut Rng) -> String {
    let mode = pick(random, &["ReadWriteOnce", "ReadWriteOncePod", "ReadWriteMany"]);
    let limit = pick(random, &["minAvailable: 1", "minAvailable: 2", "maxUnavailable: 1"]);
    let guarded = pick(random, &["app: web", "app: web", "tier: all"]);
    let quota = format!(
        "{{apiVersion: v1, kind: ResourceQuota, metadata: {{name: team}}, spec: {{hard: {{pods: {}}}}}}}",
        random.u32(3..=8)
    );
    let quota = sometimes(random, 4, &quota);
    format!(
        "{{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {{name: high}}, value: 9}}\n---
         {{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {{name: data}},
           spec: {{accessModes: [{mode}]}}}}\n---
         {{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {{name: web}},
           spec: {{{limit}, selector: {{matchLabels: {{{guarded}}}}}}}}}\n---
         {quota}\n---\n"
    )
}
