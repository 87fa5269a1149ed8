//! Running `lint` on a few objects, and asserting on its verdicts.

use serde_json::{Value, json};

pub use self::Answer::*;
pub use self::Question::*;
use crate::helpers::*;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Question {
    Schedules,
    Drain,
    Rollout,
    RolloutKeepsServing,
    RolloutNodeDown,
    Upgrade,
    UpgradeKeepsServing,
}

impl Question {
    fn key(self) -> &'static str {
        match self {
            Schedules => "schedules",
            Drain => "drain",
            Rollout => "rollout",
            RolloutKeepsServing => "rollout_keeps_serving",
            RolloutNodeDown => "rollout_node_down",
            Upgrade => "upgrade",
            UpgradeKeepsServing => "upgrade_keeps_serving",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Answer {
    Yes,
    No,
    Depends,
    Unchecked,
    NotApplicable,
}

/// One workload of a JSON report.
pub struct Verdicts<'a> {
    workload: &'a Value,
    asked: Vec<Question>,
}

impl<'a> Verdicts<'a> {
    pub fn new(workload: &'a Value) -> Self {
        Self { workload, asked: Vec::new() }
    }

    #[track_caller]
    pub fn has(mut self, question: Question, answer: Answer) -> Self {
        assert_eq!(self.answer(question), answer, "{question:?} of {:#}", self.workload);
        self.asked.push(question);
        self
    }

    /// Every question about a single release that the test has not named has this answer.
    #[track_caller]
    pub fn otherwise(self, answer: Answer) {
        for question in [Schedules, Drain, Rollout, RolloutKeepsServing, RolloutNodeDown] {
            if !self.asked.contains(&question) {
                assert_eq!(self.answer(question), answer, "{question:?} of {:#}", self.workload);
            }
        }
    }

    #[track_caller]
    pub fn passes(self) {
        self.otherwise(Yes);
    }

    /// Where only one node can run the pods, a rollout with a node down is no question.
    #[track_caller]
    pub fn on_one_node(self) -> Self {
        self.has(RolloutNodeDown, NotApplicable)
    }

    /// Nothing more is asked of pods that do not schedule.
    #[track_caller]
    pub fn does_not_schedule(self) {
        self.has(Schedules, No).otherwise(NotApplicable);
    }

    /// A rollout that never ends is not asked whether it keeps serving.
    #[track_caller]
    pub fn rollout_sticks(self) -> Self {
        self.has(Rollout, No).has(RolloutKeepsServing, NotApplicable)
    }

    #[track_caller]
    pub fn upgrade_sticks(self) {
        self.has(Upgrade, No).has(UpgradeKeepsServing, NotApplicable);
    }

    #[track_caller]
    pub fn upgrade_is(self, answer: Answer) {
        self.has(Upgrade, answer).has(UpgradeKeepsServing, answer);
    }

    /// A missing key or a missing reason fails the test.
    #[track_caller]
    fn answer(&self, question: Question) -> Answer {
        let key = question.key();
        match (self.workload.get(key), self.workload["unchecked"][key].as_str()) {
            (Some(Value::Bool(true)), None) => Yes,
            (Some(Value::Bool(false)), None) => No,
            (Some(Value::String(word)), None) if word == "depends" => Depends,
            (Some(Value::Null), Some("does not apply")) => NotApplicable,
            (Some(Value::Null), Some(reason)) if !reason.is_empty() => Unchecked,
            _ => panic!("no well-formed `{key}` in {}", self.workload),
        }
    }
}

impl std::ops::Index<&str> for Verdicts<'_> {
    type Output = Value;

    fn index(&self, key: &str) -> &Value {
        &self.workload[key]
    }
}

pub fn lint(objects: &[Value], flags: &str) -> Run {
    Sandbox::new().write_objects("app.yaml", objects).run(&format!("lint app.yaml {flags}"))
}

pub fn web(replicas: u32, pod: Value) -> Value {
    deployment("web", json!({"replicas": replicas}), pod)
}

/// The Deployment `web`, from the YAML of its spec and of its pods' spec.
pub fn web_with(spec: &str, pod: &str) -> Value {
    workload("Deployment", "web", spec, pod)
}

/// A PDB over the pods of `web`, from the YAML of its spec.
pub fn web_pdb(spec: &str) -> Value {
    budget("web", yaml(spec))
}

/// Pod fields that keep the pods of `web` on different nodes.
pub const APART: &str = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
    [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}";

/// Pod fields that take port 80 of the node.
pub const HOST_PORT: &str =
    "containers: [{name: a, image: a, ports: [{containerPort: 80, hostPort: 80}]}]";

/// Pod fields that mount the PVC `data`.
pub const MOUNTS_DATA: &str = "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]";

pub fn data_pvc(access_mode: &str) -> Value {
    claim(access_mode).0
}

pub fn with_spec(workload: Value, spec: Value) -> Value {
    merged(workload, json!({"spec": spec}))
}

/// A pod spec with a hard spread constraint over the pods of `web`.
pub fn spread(key: &str, more: Value) -> Value {
    let selector = json!({"matchLabels": {"app": "web"}});
    let rule = json!({"maxSkew": 1, "topologyKey": key, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selector});
    json!({"topologySpreadConstraints": [merged(rule, more)]})
}

/// A Deployment's spec that stops an old pod before it starts a new one.
pub fn stop_first() -> Value {
    json!({"strategy": {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}}})
}

pub fn host_port(port: u16) -> Value {
    json!({"containers": [{"name": "a", "image": "a", "ports": [{"containerPort": port, "hostPort": port}]}]})
}
