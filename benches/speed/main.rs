//! Times whole processes with hyperfine: topochart beside Helm, and topochart on growing inputs.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

const BINARY: &str = env!("CARGO_BIN_EXE_topochart");

/// Each bundle, and the values files that the operator's own Makefile gives Helm for it.
const BUNDLES: [(&str, &[&str]); 4] = [
    ("standard", &["cert-manager"]),
    ("standard-e2e", &["cert-manager", "e2e"]),
    ("experimental", &["cert-manager", "experimental"]),
    ("experimental-e2e", &["cert-manager", "experimental", "e2e"]),
];

struct Bench(tempfile::TempDir);

struct Measured {
    milliseconds: f64,
    megabytes: f64,
}

impl std::fmt::Display for Measured {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:.1} ms, {:.1} MB", self.milliseconds, self.megabytes)
    }
}

impl Bench {
    fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().context("no folder")?)?;
        Ok(std::fs::write(path, text)?)
    }

    /// The median time and the peak memory. One hyperfine for each, as its peak is over all it ran.
    fn measure(&self, command: &str, runs: u32, exit_code: i32) -> Result<Measured> {
        let options = format!(
            "--shell=none --ignore-failure --warmup=3 --runs={runs} --export-json=result.json"
        );
        let output = Command::new("hyperfine")
            .current_dir(&self.0)
            .args(options.split(' '))
            .arg(command)
            .output();
        let output =
            output.context("cannot run hyperfine; conda-forge and most systems have a package")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let result = &serde_json::from_slice::<Value>(&std::fs::read(
            self.0.path().join("result.json"),
        )?)?["results"][0];
        let numbers = |key: &str| {
            result[key]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_f64)
                .collect::<Vec<_>>()
        };
        ensure!(
            numbers("exit_codes").iter().all(|code| *code == f64::from(exit_code)),
            "`{command}` did not exit {exit_code}"
        );
        let bytes = numbers("memory_usage_byte")
            .into_iter()
            .reduce(f64::max)
            .context("hyperfine 1.20 or later is needed")?;
        Ok(Measured {
            milliseconds: result["median"].as_f64().context("no median")? * 1e3,
            megabytes: bytes / 1e6,
        })
    }

    fn topochart(&self, arguments: &str, runs: u32, exit_code: i32) -> Result<Measured> {
        self.measure(&format!("'{BINARY}' {arguments}"), runs, exit_code)
    }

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
        let init = Command::new(BINARY)
            .current_dir(&self.0)
            .args(["init", "olmv1", "--from", "olmv1"])
            .output()?;
        ensure!(init.status.success(), "{}", String::from_utf8_lossy(&init.stderr));
        compare(
            "one bundle, chart on disk",
            self.topochart("render standard --chart olmv1", 300, 0)?,
            &helm[0],
        );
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
            self.topochart("lint many.yaml --nodes nodes.yaml --strict", 5, 0)?
        );
        let bundle = Command::new(BINARY)
            .current_dir(&self.0)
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
    let checkout =
        std::env::args().skip(1).find(|argument| !argument.starts_with("--")).map(PathBuf::from);
    let checkout = checkout.context(
        "name a checkout of operator-framework/operator-controller: make bench OLMV1=DIR",
    )?;
    let bench = Bench(tempfile::tempdir()?);
    bench.beside_helm(&checkout.canonicalize()?)?;
    bench.lint()?;
    bench.growth()
}
