//! A property of `check`: harmless edits never fail a pull request, and never hide a fault in it.

use fastrand::Rng;

use crate::helpers::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum SourceKind {
    Jinja,
    Helm,
    Kustomize,
    Manifests,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    DrainBlocked,
    DeletesData,
    ImmutableField,
    InvalidObject,
    RolloutStuck,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Edit {
    BumpImage,
    RenameBundle,
    MoveSource,
    MoveProject,
    RenameValuesFile,
    RenameManifests,
    RepeatObject,
    RepeatObjectWithALabel,
    PasteUid,
    SpellOutNamespace,
    AddTarget,
    BaseMovesOn,
}

const KINDS: [SourceKind; 4] =
    [SourceKind::Jinja, SourceKind::Helm, SourceKind::Kustomize, SourceKind::Manifests];
const FAULTS: [(Fault, &str); 5] = [
    (Fault::DrainBlocked, "drain-blocked"),
    (Fault::DeletesData, "deletes-data"),
    (Fault::ImmutableField, "immutable-field"),
    (Fault::InvalidObject, "invalid-object"),
    (Fault::RolloutStuck, "rollout-stuck"),
];
const EDITS: [Edit; 12] = [
    Edit::BumpImage,
    Edit::RenameBundle,
    Edit::MoveSource,
    Edit::MoveProject,
    Edit::RenameValuesFile,
    Edit::RenameManifests,
    Edit::RepeatObject,
    Edit::RepeatObjectWithALabel,
    Edit::PasteUid,
    Edit::SpellOutNamespace,
    Edit::AddTarget,
    Edit::BaseMovesOn,
];

/// A repository in one state. The base has no edit and no fault.
#[derive(Clone, Debug)]
struct Repository {
    kind: SourceKind,
    /// Without one, the source and its values are named on the command line.
    has_project: bool,
    /// A workload that blocks drains on both sides, and so must not fail the change.
    has_old_fault: bool,
    edits: Vec<Edit>,
    fault: Option<Fault>,
}

impl Repository {
    fn pick<'a>(&self, edit: Edit, before: &'a str, after: &'a str) -> &'a str {
        if self.edits.contains(&edit) { after } else { before }
    }

    fn plant<'a>(&self, fault: Fault, sound: &'a str, faulty: &'a str) -> &'a str {
        if self.fault == Some(fault) { faulty } else { sound }
    }

    fn folder(&self) -> &str {
        self.pick(Edit::MoveProject, "app", "deploy/app")
    }

    fn source(&self) -> &str {
        self.pick(Edit::MoveSource, "source", "packaging/shop")
    }

    fn values_file(&self) -> &str {
        self.pick(Edit::RenameValuesFile, "prod.yaml", "production.yaml")
    }

    fn targets(&self) -> &str {
        self.pick(Edit::AddTarget, "ha,DualReplica", "ha,DualReplica,External")
    }

    /// A chart takes the replicas and the PVC from the values file, so the faults in them are there.
    fn manifests(&self) -> Vec<(&str, String)> {
        let pvc = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, \
            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi} } } }\n";
        let (replicas, pvc) = match self.kind {
            SourceKind::Jinja => {
                ("{{ values.replicas }}", format!("{{% if values.pvc %}}\n{pvc}{{% endif %}}"))
            }
            SourceKind::Helm => {
                ("{{ .Values.replicas }}", format!("{{{{ if .Values.pvc }}}}\n{pvc}{{{{ end }}}}"))
            }
            _ => (
                self.plant(Fault::DrainBlocked, "2", "1"),
                self.plant(Fault::DeletesData, pvc, "").into(),
            ),
        };
        let web = format!(
            "apiVersion: apps/v1
kind: Deployment
metadata: {{name: web{namespace}{uid} }}
spec:
  replicas: {replicas}
  strategy: {{rollingUpdate: {{{strategy}}} }}
  selector: {{matchLabels: {{app: web}} }}
  template:
    metadata: {{labels: {{app: web}} }}
    spec:
      restartPolicy: {restart_policy}
      containers: [{{name: main, image: 'web:{tag}'}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {{topologyKey: kubernetes.io/hostname, labelSelector: {{matchLabels: {{app: web}} }} }}
",
            namespace = self.pick(Edit::SpellOutNamespace, "", ", namespace: default"),
            uid = self.pick(Edit::PasteUid, "", ", uid: 6f1c2a9e"),
            strategy = self.plant(
                Fault::RolloutStuck,
                "maxSurge: 0, maxUnavailable: 1",
                "maxSurge: 1, maxUnavailable: 0"
            ),
            restart_policy = self.plant(Fault::InvalidObject, "Always", "Never"),
            tag = self.pick(Edit::BumpImage, "1", "2"),
        );
        let binding = format!(
            "apiVersion: rbac.authorization.k8s.io/v1\nkind: RoleBinding\nmetadata: {{name: web}}\n\
             roleRef: {{apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {}}}\n",
            self.plant(Fault::ImmutableField, "view", "edit")
        );
        let namespace = "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: shop\n";
        let mut pdb = WEB_PDB.to_owned();
        // Helm and Kustomize refuse a repeated object, so only plain files can have one.
        if self.kind == SourceKind::Manifests && self.edits.contains(&Edit::RepeatObject) {
            let label = self.pick(Edit::RepeatObjectWithALabel, "", "  labels: {team: a}\n");
            pdb += &format!("---\n{namespace}{label}");
        }
        let mut files = vec![
            (
                self.pick(Edit::RenameManifests, "web", "deployment"),
                format!("{namespace}---\n{web}"),
            ),
            (self.pick(Edit::RenameManifests, "pvc", "storage"), format!("{binding}---\n{pvc}")),
            ("pdb", pdb),
        ];
        if self.has_old_fault {
            files.push(("legacy", (web_yaml(1) + WEB_PDB).replace("web", "legacy")));
        }
        files
    }

    fn write(&self, sandbox: &Sandbox) {
        let write =
            |name: &str, text: &str| sandbox.write(&format!("{}/{name}", self.folder()), text);
        let (source, files) = (self.source(), self.manifests());
        for (name, text) in &files {
            match self.kind {
                SourceKind::Jinja => write(&format!("templates/{name}.yaml.j2"), text),
                SourceKind::Helm => write(&format!("{source}/templates/{name}.yaml"), text),
                _ => write(&format!("{source}/{name}.yaml"), text),
            };
        }
        let (source_key, defaults) =
            (format!("{:?}", self.kind).to_lowercase(), "replicas: 3\npvc: false\n");
        let mut config = format!("source: {{{source_key}: {source}}}\n");
        match self.kind {
            SourceKind::Jinja => {
                write("values/base.yaml", defaults);
                config.clear();
            }
            SourceKind::Helm => {
                write(
                    &format!("{source}/Chart.yaml"),
                    "apiVersion: v2\nname: shop\nversion: 1.0.0\n",
                );
                write(&format!("{source}/values.yaml"), defaults);
                let key = "{apiVersion: v1, kind: Secret, metadata: {name: key}, immutable: true, \
                    stringData: {key: x{{ randAlphaNum 9 }} } }";
                write(&format!("{source}/templates/key.yaml"), key);
                config += "omit: [{object: Secret/key}]\n";
            }
            SourceKind::Kustomize => {
                let names = Vec::from_iter(files.iter().map(|(name, _)| format!("{name}.yaml")));
                write(&format!("{source}/kustomization.yaml"), &format!("resources: {names:?}"));
            }
            SourceKind::Manifests => {}
        }
        let mut bundle = format!("targets: [{}]", self.targets());
        if self.takes_values() {
            let replicas = self.plant(Fault::DrainBlocked, "2", "1");
            let pvc = self.plant(Fault::DeletesData, "true", "false");
            write(self.values_file(), &format!("replicas: {replicas}\npvc: {pvc}\n"));
            bundle += &format!(", values: [{}]", self.values_file());
        }
        // `generate` writes no bundle that has an error.
        if self.has_old_fault {
            bundle += ", golden: false";
        }
        if self.has_project {
            let name = self.pick(Edit::RenameBundle, "main", "default");
            write("topochart.yaml", &format!("{config}bundles: {{{name}: {{{bundle}}}}}\n"));
            sandbox.run(&format!("generate --chart {}", self.folder()));
        }
    }

    fn takes_values(&self) -> bool {
        [SourceKind::Jinja, SourceKind::Helm].contains(&self.kind)
    }

    fn check(&self, sandbox: &Sandbox) -> Run {
        let folder = self.folder();
        let mut arguments = format!("--chart {folder}");
        if !self.has_project {
            arguments = format!("{folder}/{} --topology {}", self.source(), self.targets());
            if self.takes_values() {
                arguments += &format!(" -f {folder}/{}", self.values_file());
            }
        }
        sandbox.run(&format!("check {arguments} --ref main -o json"))
    }
}

/// Commits the base to `main`, leaves the head on a branch, and checks it.
fn check_pull_request(head: &Repository) -> Run {
    let (sandbox, base) =
        (Sandbox::new(), Repository { edits: Vec::new(), fault: None, ..head.clone() });
    base.write(&sandbox);
    sandbox.shell("commit; git branch topic").exits(0);
    if head.edits.contains(&Edit::BaseMovesOn) {
        // Against this commit, the branch would seem to change the role back.
        Repository { fault: Some(Fault::ImmutableField), ..base }.write(&sandbox);
        sandbox.write("NEWS", "The role has changed.").commit();
    }
    sandbox.shell("git checkout -q topic; rm -r app").exits(0);
    head.write(&sandbox);
    head.check(sandbox.commit())
}

fn random_head(rng: &mut Rng, kind: SourceKind, fault: Option<Fault>) -> Repository {
    Repository {
        kind,
        has_project: kind == SourceKind::Jinja || rng.u8(..3) > 0,
        has_old_fault: rng.u8(..3) == 0,
        edits: EDITS.into_iter().filter(|_| rng.u8(..5) < 2).collect(),
        fault,
    }
}

/// `ROUNDS=50 make test-helm` tries more.
fn rounds() -> usize {
    std::env::var("ROUNDS").map_or(2, |rounds| rounds.parse().unwrap())
}

#[test]
#[ignore = "needs Helm, and kustomize or kubectl"]
fn harmless_edits_pass_with_the_upgrade_judged() {
    let mut rng = Rng::with_seed(1);
    for kind in KINDS.repeat(5 * rounds()) {
        let head = random_head(&mut rng, kind, None);
        let run = check_pull_request(&head);
        assert_eq!(run.code, 0, "{head:?}\n{}", run.transcript());
        let report = run.json();
        let workloads = report["workloads"].as_array().unwrap();
        let is_judged = |workload: &serde_json::Value| workload.get("upgrade").is_some();
        assert!(
            !workloads.is_empty() && workloads.iter().all(is_judged),
            "{head:?}\n{}",
            run.stderr
        );
    }
}

#[test]
#[ignore = "needs Helm, and kustomize or kubectl"]
fn a_planted_fault_fails_for_its_rule_whatever_else_is_edited() {
    let mut rng = Rng::with_seed(2);
    for kind in KINDS.repeat(rounds()) {
        for (fault, rule) in FAULTS {
            let head = random_head(&mut rng, kind, Some(fault));
            let run = check_pull_request(&head);
            assert_eq!(run.code, 1, "{head:?}\n{}", run.transcript());
            let report = run.json();
            let is_the_fault = |finding: &serde_json::Value| {
                finding["rule"] == rule
                    && finding["severity"] == "error"
                    && finding["existing"] == false
            };
            let findings = report["findings"].as_array().unwrap();
            assert!(findings.iter().any(is_the_fault), "{head:?}\n{}", run.transcript());
        }
    }
}
