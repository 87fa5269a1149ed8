//! `patch` as a post-renderer of the Helm on PATH.

use std::process::Command;

use crate::support::Sandbox;

#[test]
#[ignore = "needs Helm"]
fn helm_passes_its_output_through_patch() {
    let sandbox = Sandbox::new();
    sandbox.run("init source").exits(0);
    sandbox.write(
        "chart/templates/all.yaml",
        sandbox.run("render standard --chart source").exits(0).stdout,
    );
    sandbox.write("chart/Chart.yaml", "apiVersion: v2\nname: kiln\nversion: 0.1.0\n");
    let helm = |arguments: &[&str]| {
        let homes = ["HELM_DATA_HOME", "HELM_CONFIG_HOME", "HELM_CACHE_HOME", "KUBECONFIG"]
            .map(|name| (name, sandbox.path(name)));
        sandbox.execute(Command::new("helm").args(arguments).envs(homes), "").exits(0)
    };
    let mut arguments = vec!["template", "chart", "--post-renderer", "topochart"];
    if helm(&["version", "--short"]).stdout.starts_with("v3") {
        arguments.push("--post-renderer-args=patch");
    } else {
        helm(&["plugin", "install", concat!(env!("CARGO_MANIFEST_DIR"), "/helm-plugin")]);
    }
    arguments.push("--post-renderer-args=--topology=HighlyAvailable");
    let patched = helm(&arguments);

    let verdicts = sandbox
        .run_with(&["lint", "-", "--topology", "ha", "--strict", "-o", "json"], &patched.stdout)
        .exits(0)
        .json();
    assert_eq!(verdicts["workloads"][0]["drain"], true);
    let objects = patched.objects();
    let spec = |kind: &str| {
        objects.iter().find(|object| object["kind"] == kind).map(|object| &object["spec"]).unwrap()
    };
    assert_eq!(
        (&spec("Deployment")["replicas"], &spec("PodDisruptionBudget")["maxUnavailable"]),
        (&2.into(), &1.into())
    );
}
