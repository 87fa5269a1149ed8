//! Assertions and small manifests that several test files use.

use serde_json::{Value, json};

pub use crate::support::{Run, Sandbox, objects};
use crate::verdicts::Verdicts;

pub fn run(line: &str) -> Run {
    Sandbox::new().run(line)
}

impl Sandbox {
    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// A chart of one template, which commands find by its `topochart.yaml`.
    pub fn chart(base: &str, template: &str) -> Self {
        let sandbox = Self::new();
        sandbox.write("topochart.yaml", "bundles:\n  main:\n").write("values/base.yaml", base);
        sandbox.write("templates/main.yaml.j2", template);
        sandbox
    }

    /// Makes the folder a git repository, with all that it holds in one commit.
    pub fn commit(&self) -> &Self {
        self.shell("commit").exits(0);
        self
    }

    /// Runs a script, in which `commit` commits all that is in the repository of the working folder.
    pub fn shell(&self, script: &str) -> Run {
        let script = format!(
            "set -e
            export GIT_AUTHOR_NAME=t GIT_COMMITTER_NAME=t EMAIL=t@example.com
            commit() {{ git init -q -b main 2>/dev/null; git add -A; git -c commit.gpgsign=false commit --allow-empty -qm t; }}
            {script}"
        );
        self.execute(std::process::Command::new("sh").args(["-c", &script]), "")
    }

    pub fn write_objects(&self, name: &str, objects: &[Value]) -> &Self {
        self.write(
            name,
            objects
                .iter()
                .map(|it| format!("---\n{}", serde_yaml::to_string(it).unwrap()))
                .collect::<String>(),
        )
    }
}

impl Run {
    /// Exit 2, nothing on stdout, and a message with all of these in it.
    #[track_caller]
    pub fn refuses(self, parts: &[&str]) -> Self {
        assert_eq!(self.stdout, "");
        self.exits(2).says(parts)
    }

    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        parts.iter().for_each(|part| {
            assert!(self.stderr.contains(part), "no {part:?} in:\n{}", self.stderr)
        });
        self
    }

    #[track_caller]
    pub fn prints(self, parts: &[&str]) -> Self {
        parts.iter().for_each(|part| {
            assert!(self.stdout.contains(part), "no {part:?} in:\n{}{}", self.stdout, self.stderr)
        });
        self
    }

    #[track_caller]
    pub fn hides(self, text: &str) -> Self {
        assert!(
            !self.stdout.contains(text) && !self.stderr.contains(text),
            "{text:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    pub fn transcript(&self) -> String {
        format!("exit {}\n--- stdout\n{}--- stderr\n{}", self.code, self.stdout, self.stderr)
    }
}

pub fn of_kind<'a>(objects: &'a [Value], kind: &str) -> Vec<&'a Value> {
    objects.iter().filter(|object| object["kind"] == kind).collect()
}

/// A document with the Deployment `web`, whose pods are labelled `app: web`.
pub fn web_yaml(replicas: u32) -> String {
    format!(
        "---
apiVersion: apps/v1
kind: Deployment
metadata: {{name: web}}
spec:
  replicas: {replicas}
  selector: {{matchLabels: {{app: web}}}}
  template:
    metadata: {{labels: {{app: web}}}}
    spec:
      containers: [{{name: main, image: 'web:1'}}]
"
    )
}

/// A document with a PDB that keeps one pod of `web`.
pub const WEB_PDB: &str = "---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
";

/// A Deployment whose pods are labelled `app: NAME`, with `spec` and `pod` laid over it.
pub fn deployment(name: &str, spec: Value, pod: Value) -> Value {
    let labels = json!({"app": name});
    let pod = merged(json!({"containers": [{"name": "main", "image": "app:1"}]}), pod);
    let base = json!({"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}});
    json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name}, "spec": merged(base, spec)})
}

/// A budget for the pods labelled `app: NAME`.
pub fn budget(name: &str, spec: Value) -> Value {
    let spec = merged(json!({"selector": {"matchLabels": {"app": name}}}), spec);
    json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"name": name}, "spec": spec})
}

pub fn csv(version: &str, deployments: &[Value]) -> Value {
    let entries: Vec<_> = deployments
        .iter()
        .map(|it| json!({"name": it["metadata"]["name"], "spec": it["spec"]}))
        .collect();
    json!({
        "apiVersion": "operators.coreos.com/v1alpha1", "kind": "ClusterServiceVersion",
        "metadata": {"name": format!("kiln.v{version}"), "namespace": "placeholder"},
        "spec": {"version": version, "install": {"strategy": "deployment", "spec": {"deployments": entries}}},
    })
}

pub fn autoscaler(name: &str, floor: u32, ceiling: u32) -> Value {
    let spec = json!({"minReplicas": floor, "maxReplicas": ceiling, "scaleTargetRef": {"kind": "Deployment", "name": name}});
    json!({"apiVersion": "autoscaling/v2", "kind": "HorizontalPodAutoscaler", "metadata": {"name": name}, "spec": spec})
}

/// A claim named `data`, and the pod fields that mount it.
pub fn claim(mode: &str) -> (Value, Value) {
    let claim = json!({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "data"}, "spec": {"accessModes": [mode], "resources": {"requests": {"storage": "1Gi"}}}});
    (claim, json!({"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]}))
}

/// Pod fields that keep a pod off the nodes with pods labelled `app: NAME`.
pub fn avoiding(name: &str) -> Value {
    let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": name}}});
    json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}})
}

pub fn merged(mut lower: Value, upper: Value) -> Value {
    let (Some(entries), Value::Object(more)) = (lower.as_object_mut(), upper.clone()) else {
        return upper;
    };
    for (key, value) in more {
        let slot = entries.entry(key).or_insert(Value::Null);
        *slot = merged(slot.take(), value);
    }
    lower
}

/// An object from YAML's flow style. `head` is its API version, kind and name, as in `v1 Service web`.
pub fn manifest(head: &str, fields: &str) -> Value {
    let [version, kind, name] = Vec::from_iter(head.split(' '))[..] else { panic!("{head}") };
    merged(json!({"apiVersion": version, "kind": kind, "metadata": {"name": name}}), yaml(fields))
}

/// A map from its entries in YAML's flow style, without the braces.
pub fn yaml(entries: &str) -> Value {
    serde_yaml::from_str(&format!("{{{entries}}}")).unwrap()
}

/// A workload of any kind, as `deployment` builds one.
pub fn workload(kind: &str, name: &str, spec: &str, pod: &str) -> Value {
    merged(deployment(name, yaml(spec), yaml(pod)), json!({"kind": kind}))
}

/// A node of 4 CPUs for each letter, which is its zone.
pub fn nodes_in(zones: &str) -> Vec<Value> {
    let node = |(number, zone)| {
        let labels =
            format!("kubernetes.io/hostname: n{number}, topology.kubernetes.io/zone: {zone}");
        let fields = format!(
            "metadata: {{labels: {{{labels}}}}}, status: {{allocatable: {{cpu: 4, pods: 110}}}}"
        );
        manifest(&format!("v1 Node n{number}"), &fields)
    };
    zones.chars().enumerate().map(node).collect()
}

/// The JSON report on some objects.
pub struct Report(pub Value);

impl Report {
    pub fn on(objects: &[Value], flags: &str) -> Self {
        Self(
            Sandbox::new()
                .write_objects("new.yaml", objects)
                .run(&format!("lint new.yaml -o json {flags}"))
                .json(),
        )
    }

    pub fn on_upgrade(old: &[Value], new: &[Value], flags: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write_objects("old.yaml", old).write_objects("new.yaml", new);
        Self(sandbox.run(&format!("lint new.yaml --from old.yaml -o json {flags}")).json())
    }

    #[track_caller]
    pub fn workload(&self, name: &str) -> Verdicts<'_> {
        let mut workloads = self.0["workloads"].as_array().unwrap().iter();
        let workload = workloads.find(|it| it["name"] == name);
        Verdicts::new(workload.unwrap_or_else(|| panic!("no {name} in {:#}", self.0)))
    }

    /// The name of each workload that was judged.
    pub fn names(&self) -> Vec<&str> {
        let workloads = self.0["workloads"].as_array().unwrap().iter();
        workloads.map(|it| it["name"].as_str().unwrap()).collect()
    }

    /// The severity, message and help of each finding of a rule, one finding to a line.
    pub fn findings(&self, rule: &str) -> String {
        let findings =
            self.0["findings"].as_array().unwrap().iter().filter(|it| it["rule"] == rule);
        let line = |it: &Value| {
            ["severity", "object", "message", "help"]
                .map(|key| it[key].as_str().unwrap())
                .join(" | ")
        };
        findings.map(|it| line(it).replace('\n', " ") + "\n").collect()
    }

    /// The bundle or file of each finding of a rule.
    pub fn sources_of(&self, rule: &str) -> Vec<&str> {
        let findings = self.0["findings"].as_array().unwrap().iter();
        findings.filter(|it| it["rule"] == rule).map(|it| it["source"].as_str().unwrap()).collect()
    }

    #[track_caller]
    pub fn finds(&self, rule: &str, parts: &[&str]) -> &Self {
        let found = self.findings(rule);
        assert!(
            !found.is_empty() && parts.iter().all(|it| found.contains(it)),
            "no {rule} with {parts:?} in {:#}",
            self.0
        );
        self
    }

    #[track_caller]
    pub fn finds_no(&self, rule: &str) -> &Self {
        assert_eq!(self.findings(rule), "");
        self
    }
}
