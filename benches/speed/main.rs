//! Times whole processes with hyperfine: topochart beside Helm, and topochart on growing inputs.

mod hyperfine;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use self::hyperfine::{Bench, Measured};

/// Each bundle, and the values files that the operator's own Makefile gives Helm for it.
const BUNDLES: [(&str, &[&str]); 4] = [
    ("standard", &["cert-manager"]),
    ("standard-e2e", &["cert-manager", "e2e"]),
    ("experimental", &["cert-manager", "experimental"]),
    ("experimental-e2e", &["cert-manager", "experimental", "e2e"]),
];

impl Bench {
    fn beside_helm(&self, checkout: &Path) -> Result<()> {
        let version = Command::new("helm")
            .args(["version", "--short"])
            .output()
            .context("cannot run helm")?
            .stdout;
        println!("Helm {}", String::from_utf8_lossy(&version).trim());
        let helm = |(_, files): &(&str, &[&str])| {
            let values: String = files
                .iter()
                .map(|name| format!(" -f '{}/helm/{name}.yaml'", checkout.display()))
                .collect();
            self.measure(
                &format!("helm template olmv1 '{}/helm/olmv1'{values}", checkout.display()),
                40,
                0,
            )
        };
        let helm = BUNDLES.iter().map(helm).collect::<Result<Vec<_>>>()?;
        let all = Measured {
            milliseconds: helm.iter().map(|it| it.milliseconds).sum(),
            megabytes: helm.iter().map(|it| it.megabytes).fold(0.0, f64::max),
        };
        let compare = |what: &str, ours: Measured, theirs: &Measured| {
            let (speed, memory) = (
                theirs.milliseconds / ours.milliseconds,
                ours.megabytes / theirs.megabytes * 100.0,
            );
            println!(
                "{what}: {ours}; Helm {theirs}; {speed:.1} times as fast, in {memory:.0}% of the memory"
            );
        };
        compare("one bundle", self.topochart("render standard", 300, 0)?, &helm[0]);
        let names = BUNDLES.map(|(name, _)| name).join(" ");
        compare("four bundles", self.topochart(&format!("generate {names}"), 300, 0)?, &all);
        self.shell("topochart init olmv1 --from olmv1")?;
        compare(
            "one bundle, chart on disk",
            self.topochart("render standard --chart olmv1", 300, 0)?,
            &helm[0],
        );
        self.gate(&helm[0])
    }

    /// The whole gate of the built-in project, on a pull request that bumps an image.
    fn gate(&self, helm: &Measured) -> Result<()> {
        self.shell("topochart init gate --from olmv1; cd gate; topochart generate; commit")?;
        self.shell("cd gate; sed -i.old s/:devel/:next/ values/base.yaml; topochart generate")?;
        let gate = self.topochart("check --chart gate --ref HEAD", 100, 0)?;
        let ratio = gate.milliseconds / helm.milliseconds;
        println!("check --ref of five bundles: {gate}; {ratio:.2} times one render by Helm");
        Ok(())
    }

    /// How often the gate starts Helm and git.
    fn programs_started(&self) -> Result<()> {
        self.shell(
            "mkdir new; cd new; helm create chart; topochart init; topochart generate; commit
            sed -i.old 's/replicaCount: 1/replicaCount: 2/' chart/values.yaml; topochart generate",
        )?;
        let check = "cd new; topochart check --ref HEAD --topology all";
        let (helm, git) = (self.count_runs("helm", check)?, self.count_runs("git", check)?);
        println!(
            "check --ref --topology all of a new Helm chart: {helm} runs of Helm, {git} of git"
        );
        Ok(())
    }

    /// A sweep of a Helm chart, beside as many runs of Helm one after another.
    fn sweep(&self, checkout: &Path) -> Result<()> {
        let chart = format!("'{}/helm/olmv1'", checkout.display());
        let lint = format!("lint {chart} --workers 3 --sweep");
        let renders = self.count_runs("helm", &format!("topochart {lint} || test $? = 1"))?;
        let helm = self.measure(&format!("helm template {chart} --include-crds"), 40, 0)?;
        let sweep = self.topochart(&lint, 10, 1)?;
        let ratio = sweep.milliseconds / (helm.milliseconds * renders as f64);
        println!("sweep of a Helm chart: {sweep}; {ratio:.2} times its {renders} renders in a row");
        Ok(())
    }

    /// How often a script starts a program, counted by a stand-in that comes first on the PATH.
    fn count_runs(&self, program: &str, script: &str) -> Result<u64> {
        self.shell(&format!(
            r#"rm -rf bin; mkdir bin; : >runs
            printf '#!/bin/sh\necho >>"%s"\nexec "%s" "$@"\n' "$PWD/runs" "$(command -v {program})" >bin/{program}
            chmod +x bin/{program}; PATH=$PWD/bin:$PATH
            {script}"#
        ))?;
        Ok(self.folder.path().join("runs").metadata()?.len())
    }

    /// In the script, `topochart` is the binary, and `commit` commits the working folder.
    fn shell(&self, script: &str) -> Result<()> {
        let functions = r#"topochart() { "$BINARY" "$@"; }
            commit() { git init -q; git add -A; git -c user.name=t -c user.email=t@example.com commit -qm t; }"#;
        let mut command = Command::new("sh");
        command.args(["-ec", &format!("{functions}\n{script}")]).env("BINARY", &self.binary);
        let output = command.current_dir(&self.folder).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    }

    /// What topochart adds to Helm's own time, when it runs Helm on a chart.
    fn over_helm(&self, checkout: &Path) -> Result<()> {
        let checkout = checkout.display();
        let chart = format!("'{checkout}/helm/olmv1' -f '{checkout}/helm/cert-manager.yaml'");
        let helm = self.measure(&format!("helm template {chart} --include-crds"), 100, 0)?;
        // The chart has errors, and Helm runs again for each values key that fixes one.
        let lint = "lint --topology all";
        for (command, status) in
            [("render", 0), (&format!("{lint} --skip drain-blocked,unschedulable"), 0), (lint, 1)]
        {
            let both = self.topochart(&format!("{command} {chart}"), 100, status)?;
            let added = both.milliseconds - helm.milliseconds;
            let share = added / helm.milliseconds * 100.0;
            println!(
                "{command} of a Helm chart: {added:.1} ms more than Helm's {:.1} ms, or {share:.0}%",
                helm.milliseconds
            );
        }
        Ok(())
    }

    /// Clusters with mixed nodes, volumes and some broken pods, beside what jq takes only to parse them.
    fn realistic_dumps(&self) -> Result<()> {
        for (nodes, runs) in [("1000", 5), ("5000", 1)] {
            let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("rig/realistic_dump.py");
            let dump = Command::new("python3").arg(script).arg(nodes).output()?;
            ensure!(dump.status.success(), "{}", String::from_utf8_lossy(&dump.stderr));
            self.write("cluster.json", &String::from_utf8(dump.stdout)?)?;
            let (ours, jq) = (
                self.topochart("lint cluster.json", runs, 1)?,
                self.measure("jq empty cluster.json", runs, 0)?,
            );
            let ratio = ours.milliseconds / jq.milliseconds;
            println!(
                "lint of a realistic cluster of {nodes} nodes: {ours}; jq {jq}; {ratio:.1} times its time"
            );
        }
        Ok(())
    }

    fn growth(&self) -> Result<()> {
        for scale in [1, 10, 100] {
            let template = "{% import 'topochart/availability.j2' as availability %}{% set labels = {'app': 'NAME'} %}
{{ availability.budget(values.app, labels, {'name': 'NAME'}) }}---\napiVersion: apps/v1\nkind: Deployment\nmetadata: {name: NAME}
spec:\n  {{ availability.rollout(values.app) }}\n  selector: {matchLabels: {{ labels }}}
  template:\n    metadata: {labels: {{ labels }}}\n    spec: {containers: [{name: main, image: {{ values.app.image }}}]}\n";
            self.write(
                &format!("chart{scale}/values/base.yaml"),
                "app: {image: 'app:1', deployment: {replicas: 2}}",
            )?;
            for number in 0..20 * scale {
                self.write(
                    &format!("chart{scale}/templates/{number}.yaml.j2"),
                    &template.replace("NAME", &format!("app-{number}")),
                )?;
            }
            println!(
                "chart of {} objects: {}",
                40 * scale,
                self.topochart(&format!("render --chart chart{scale}"), 10, 0)?
            );
        }
        for keys in [1_000, 10_000, 100_000] {
            let labels: String =
                (0..keys).map(|number| format!("        key-{number}: value-{number}\n")).collect();
            self.write(
                "values.yaml",
                &format!("options:\n  catalogd:\n    deployment:\n      podLabels:\n{labels}"),
            )?;
            println!(
                "values file of {keys} keys: {}",
                self.topochart("render standard -f values.yaml", 10, 0)?
            );
        }
        for objects in [100, 1_000, 10_000] {
            for (file, image) in [("old.yaml", "app:1"), ("new.yaml", "app:2")] {
                self.write(
                    file,
                    &stream((0..objects / 2).flat_map(|number| workload(number, 2, image)))?,
                )?;
            }
            println!(
                "diff of {objects} objects a side, half changed: {}",
                self.topochart("diff old.yaml new.yaml", 5, 1)?
            );
        }
        Ok(())
    }

    fn lint(&self) -> Result<()> {
        let node = |number: usize| {
            let name = format!("node-{number}");
            let labels = json!({"kubernetes.io/hostname": name, "topology.kubernetes.io/zone": format!("zone-{}", number % 3)});
            json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": labels}})
        };
        self.write("nodes.yaml", &stream((0..500).map(node))?)?;
        self.write(
            "many.yaml",
            &stream((0..200).flat_map(|number| workload(number, 50, "app:1")))?,
        )?;
        println!(
            "lint of 200 workloads of 50 replicas on 500 nodes: {}",
            self.topochart("lint many.yaml --nodes nodes.yaml", 5, 0)?
        );
        let bundle = Command::new(&self.binary)
            .current_dir(&self.folder)
            .args(["render", "standard-ha", "--show-only", "deployments"])
            .output()?
            .stdout;
        self.write("bundle.yaml", &String::from_utf8(bundle)?)?;
        let checked = self.topochart("lint bundle.yaml --topology HighlyAvailable", 300, 0)?;
        let idle = self.topochart("topology --topology HighlyAvailable", 300, 0)?;
        println!(
            "lint of a bundle's workloads, beyond starting up: {:.2} ms",
            checked.milliseconds - idle.milliseconds
        );
        Ok(())
    }

    /// Inputs that need a search of placements, which the bound on work has to keep short.
    fn hard_searches(&self) -> Result<()> {
        let with_rule = |number: usize, replicas, field: &str, rule: Value| {
            let [mut deployment, budget] = workload(number, replicas, "app:1");
            let pod = &mut deployment["spec"]["template"]["spec"];
            *pod = json!({"containers": pod["containers"], field: rule});
            [deployment, budget]
        };
        let avoiding_the_next = |number: usize| {
            let apps = [number, (number + 1) % 8].map(|it| format!("app-{it}"));
            let selector =
                json!({"matchExpressions": [{"key": "app", "operator": "In", "values": apps}]});
            let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": selector});
            with_rule(
                number,
                2,
                "affinity",
                json!({"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}),
            )
        };
        self.write("ring.yaml", &stream((0..8).flat_map(avoiding_the_next))?)?;
        let ring = self.topochart("lint ring.yaml --workers 6", 5, 0)?;
        println!("lint of 8 Deployments that repel each other on 6 nodes: {ring}");

        let selector = json!({"matchLabels": {"app": "app-0"}});
        let rule = json!({"topologyKey": "kubernetes.io/hostname", "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selector});
        self.write(
            "spread.yaml",
            &stream(with_rule(0, 24, "topologySpreadConstraints", json!([rule])).into_iter())?,
        )?;
        let spread = self.topochart("lint spread.yaml --workers 12", 5, 1)?;
        println!("lint of 24 replicas that are spread over 12 nodes: {spread}");
        Ok(())
    }
}

/// A Deployment and its budget. The rules take turns: anti-affinity, zone spread, and both.
fn workload(number: usize, replicas: u32, image: &str) -> [Value; 2] {
    let (metadata, labels) =
        (json!({"name": format!("app-{number}")}), json!({"app": format!("app-{number}")}));
    let selector = json!({"matchLabels": labels});
    let mut pod = json!({"containers": [{
        "name": "main", "image": image, "args": ["--leader-elect", "--v=2"], "ports": [{"containerPort": 8080}],
        "env": [{"name": "MODE", "value": "live"}], "resources": {"requests": {"cpu": "10m", "memory": "64Mi"}},
    }]});
    if number % 3 != 1 {
        let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": selector});
        pod["affinity"] =
            json!({"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}});
    }
    if !number.is_multiple_of(3) {
        pod["topologySpreadConstraints"] = json!([{"topologyKey": "topology.kubernetes.io/zone", "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selector}]);
    }
    let spec = json!({"replicas": replicas, "selector": selector, "template": {"metadata": {"labels": labels}, "spec": pod}});
    [
        json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec}),
        json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata, "spec": {"maxUnavailable": 1, "selector": selector}}),
    ]
}

fn stream(objects: impl Iterator<Item = Value>) -> Result<String> {
    objects.map(|object| Ok(format!("---\n{}", serde_yaml::to_string(&object)?))).collect()
}

fn main() -> Result<()> {
    let paths = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let [binary, checkout] = &Vec::from_iter(paths.map(PathBuf::from))[..] else {
        bail!("name a checkout of operator-framework/operator-controller: make bench OLMV1=DIR");
    };
    let bench = Bench { folder: tempfile::tempdir()?, binary: binary.canonicalize()? };
    let checkout = checkout.canonicalize()?;
    bench.beside_helm(&checkout)?;
    bench.programs_started()?;
    bench.over_helm(&checkout)?;
    bench.sweep(&checkout)?;
    bench.lint()?;
    bench.hard_searches()?;
    bench.realistic_dumps()?;
    bench.growth()
}
