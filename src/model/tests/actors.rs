//! Tables for the scheduler and the ReplicaSet.

use serde_json::{Value, json};

use crate::kube::topology::{Cluster, HOSTNAME};
use crate::kube::{Object, Resources};
use crate::model::inventory::{Inventory, RunningPods};
use crate::model::member::{Member, WorkloadVersion};
use crate::model::play::{Action, Host, PendingPod, State};
use crate::model::scenario::{OpenNodes, Outsiders, Scenario, ScenarioKind};
use crate::model::scheduler::{ConstraintKind, FailedFilter};
use crate::model::{ClusterState, Release, Start};
use crate::yaml::samples;

const OLD: usize = 0;
const NEW: usize = 1;

fn object(json: Value) -> Object {
    Object::new(samples::node(&json)).unwrap()
}

/// One node with 1 CPU for each letter, which is its zone.
fn cluster(zones: &str) -> Cluster {
    let node = |(number, zone): (usize, char)| {
        let name = format!("node-{number}");
        let metadata = json!({"name": name, "labels": {HOSTNAME: name, "zone": zone}});
        let status = json!({"allocatable": {"cpu": "1", "pods": "110"}});
        object(json!({"apiVersion": "v1", "kind": "Node", "metadata": metadata, "status": status}))
    };
    Cluster::among(&Vec::from_iter(zones.chars().enumerate().map(node))).unwrap()
}

fn web(replicas: u32, mut pod: Value) -> Object {
    if pod.get("containers").is_none() {
        pod["containers"] = json!([{"name": "web"}]);
    }
    let template = json!({"metadata": {"labels": {"app": "web"}}, "spec": pod});
    let spec = json!({"replicas": replicas, "template": template});
    object(
        json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": spec}),
    )
}

fn term(key: &str) -> Value {
    json!({"topologyKey": key, "labelSelector": {"matchLabels": {"app": "web"}}})
}

fn required(kind: &str, term: Value) -> Value {
    json!({"affinity": {kind: {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}})
}

fn spread(key: &str) -> Value {
    let mut constraint = term(key);
    (constraint["maxSkew"], constraint["whenUnsatisfiable"]) = (json!(1), json!("DoNotSchedule"));
    json!({"topologySpreadConstraints": [constraint]})
}

fn container(field: &str, value: Value) -> Value {
    json!({"containers": [{"name": "web", field: value}]})
}

/// The rollout of the first object. A crowd of outsiders defeats the fit proof, so resources are tracked.
fn with_rollout<T>(objects: &[Object], zones: &str, read: impl FnOnce(&Scenario) -> T) -> T {
    let cluster = cluster(zones);
    let inventory = Inventory::new(objects, "default");
    let cluster_state = ClusterState::new(Some(&cluster), RunningPods::default());
    let release = Release::new(&inventory, &cluster_state, Start::Fresh);
    let version = WorkloadVersion::of(&release, 0);
    let members = [Member::Rolled { old: version, new: version }];
    let mut demand = Resources::default();
    demand.add_times(&version.workload().pod_resources.requests, 100_000);
    let crowd = Outsiders { demand, ..Outsiders::default() };
    read(&Scenario::new(ScenarioKind::OneRelease, &members, &crowd, OpenNodes::Allowed, None))
}

/// A state whose nodes hold pods as listed: `o` is an old pod, `n` a new one, `s` an old one that
/// is starting, and `t` an old one that is shutting down. Gives each node's group too.
fn state_with(scenario: &Scenario, nodes: &[&str]) -> (State, Vec<usize>) {
    let mut state = State::initial(scenario);
    let mut hosts = Vec::new();
    for (node, letters) in nodes.iter().enumerate() {
        let class = scenario.classes.iter().position(|it| it.nodes.contains(&node)).unwrap();
        let is_empty = |host: &Host| host.pods.iter().all(|it| it.present() == 0);
        let group = state.groups_where(|host| host.class == class && is_empty(host))[0];
        state.change_node(group, |host| {
            let count = |letter| letters.matches(letter).count() as u32;
            host.pods[OLD].ready = count('o');
            host.pods[OLD].starting = count('s');
            host.pods[OLD].terminating = count('t');
            host.pods[NEW].ready = count('n');
            hosts.push(host.clone());
        });
    }
    let groups = hosts.iter().map(|wanted| state.groups_where(|host| host == wanted)[0]).collect();
    (state, groups)
}

/// Whether a node takes the pod, or which filter refuses it.
#[derive(Debug, PartialEq)]
enum Filtered {
    Fits,
    AntiAffinity,
    Affinity,
    Spread,
    HostPort,
    Insufficient,
}

#[test]
fn the_scheduler_filters_three_nodes_in_two_zones_for_a_new_pod() {
    use Filtered::*;
    let apart = |key| required("podAntiAffinity", term(key));
    let mut per_revision = term(HOSTNAME);
    per_revision["matchLabelKeys"] = json!(["pod-template-hash"]);
    let port = container("ports", json!([{"containerPort": 80, "hostPort": 80}]));
    let cpu = container("resources", json!({"requests": {"cpu": "400m"}}));
    let together = || required("podAffinity", term("zone"));
    // The first two nodes share a zone.
    let cases = [
        ("no rule", json!({}), ["oo", "n", ""], [Fits, Fits, Fits]),
        ("apart by node", apart(HOSTNAME), ["o", "", "n"], [AntiAffinity, Fits, AntiAffinity]),
        ("apart by zone", apart("zone"), ["o", "", ""], [AntiAffinity, AntiAffinity, Fits]),
        ("a stopping pod still repels", apart(HOSTNAME), ["t", "", ""], [AntiAffinity, Fits, Fits]),
        (
            "apart per revision",
            required("podAntiAffinity", per_revision),
            ["o", "n", ""],
            [Fits, AntiAffinity, Fits],
        ),
        ("the first pod goes anywhere", together(), ["", "", ""], [Fits, Fits, Fits]),
        ("the next one joins it", together(), ["o", "", ""], [Fits, Fits, Affinity]),
        ("spread by zone", spread("zone"), ["o", "", ""], [Spread, Spread, Fits]),
        ("an even spread", spread("zone"), ["o", "", "n"], [Fits, Fits, Fits]),
        ("a stopping pod is not spread", spread("zone"), ["t", "", ""], [Fits, Fits, Fits]),
        ("a host port", port, ["o", "t", ""], [HostPort, HostPort, Fits]),
        ("requests", cpu, ["ot", "o", ""], [Insufficient, Fits, Fits]),
    ];
    for (name, pod, nodes, expected) in cases {
        let answers = with_rollout(&[web(3, pod)], "aab", |scenario| {
            let (state, groups) = state_with(scenario, &nodes);
            let refusals =
                scenario.refusals(&state, PendingPod { revision: NEW, has_reservation: false });
            Vec::from_iter(groups.iter().map(|&group| match refusals[group] {
                None => Fits,
                Some(FailedFilter::Insufficient) => Insufficient,
                Some(FailedFilter::Constraint(constraint)) => match constraint.kind {
                    ConstraintKind::Affinity => Affinity,
                    ConstraintKind::Spread => Spread,
                    ConstraintKind::HostPort => HostPort,
                    _ => AntiAffinity,
                },
                Some(_) => panic!("{name}: another filter"),
            }))
        });
        assert_eq!(answers, expected, "{name}");
    }
}

#[test]
fn a_replica_set_picks_the_pod_to_delete_in_upstreams_order() {
    let cases = [
        ("a pod that is not ready", ["oo", "s", "o"], vec![1]),
        ("the node with most pods", ["o", "oo", "o"], vec![1]),
        ("new pods count as siblings", ["o", "o", "on"], vec![2]),
        ("a tie leaves the choice open", ["oo", "on", "o"], vec![0, 1]),
    ];
    for (name, nodes, expected) in cases {
        let picked = with_rollout(&[web(1, json!({}))], "aaa", |scenario| {
            let (state, groups) = state_with(scenario, &nodes);
            let actions = scenario.actions(&state);
            let is_picked = |&node: &usize| {
                actions.contains(&Action::PickForDeletion { revision: OLD, group: groups[node] })
            };
            Vec::from_iter((0..nodes.len()).filter(is_picked))
        });
        assert_eq!(picked, expected, "{name}");
    }
}
