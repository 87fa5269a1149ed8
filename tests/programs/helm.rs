//! Helm charts as sources, and projects that keep one.

use std::process::Command;

use serde_json::json;

use crate::helpers::*;

const TEMPLATE: &str = "apiVersion: apps/v1
kind: Deployment
metadata: {name: {{ .Release.Name }}, namespace: {{ .Release.Namespace }}}
spec:
  replicas: {{ .Values.replicas }}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: 'web:1'}]
{{- if .Values.budget }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: {{ .Release.Namespace }}}
spec:
  minAvailable: 1
  selector: {matchLabels: {app: web}}
{{- end }}
";

fn chart_in(folder: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write(&format!("{folder}/Chart.yaml"), "apiVersion: v2\nname: web\nversion: 0.1.0\n")
        .write(&format!("{folder}/values.yaml"), "replicas: 1\nbudget: true\n")
        .write(&format!("{folder}/templates/all.yaml"), TEMPLATE);
    sandbox
}

fn helm(sandbox: &Sandbox, line: &str) -> Run {
    sandbox.execute(Command::new("helm").args(line.split(' ')), "").exits(0)
}

#[test]
#[ignore = "needs Helm"]
fn findings_point_at_the_line_of_the_template() {
    let sandbox = chart_in("chart");
    sandbox.run("lint chart --topology ha").exits(1).prints(&["--> chart/templates/all.yaml:17"]);
    sandbox.run("lint chart --topology ha --set replicas=2").exits(0);
    helm(&sandbox, "package chart");
    sandbox.run("lint web-0.1.0.tgz --topology ha").exits(1).prints(&["web/templates/all.yaml"]);
}

#[test]
#[ignore = "needs Helm"]
fn every_values_flag_means_what_it_means_to_helm() {
    let sandbox = chart_in("chart");
    let echo = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: echo}\ndata:\n  values: {{ toJson .Values | quote }}\n  minor: {{ .Capabilities.KubeVersion.Minor | quote }}\n";
    let crd = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: kilns.example.com}\n";
    sandbox.write("chart/templates/echo.yaml", echo).write("chart/crds/kilns.yaml", crd);
    sandbox.write("a.yaml", "x: {y: 1}").write("b.yaml", "x: {z: 2}").write("key.pem", "k\n");
    let flags = r#"-f a.yaml,b.yaml --set l={1,2},budget=null --set-string s=1 --set-json j={"k":[]} --set-file f\.x=key.pem --set-literal t=a,b -n shop --kube-version 1.31"#;
    let ours = sandbox.run(&format!("render chart --release kiln {flags}")).objects();
    assert_eq!(
        ours,
        helm(&sandbox, &format!("template kiln chart --include-crds {flags}")).objects()
    );
    assert_eq!(ours.len(), 3);
}

#[test]
#[ignore = "needs Helm"]
fn a_failure_of_helm_comes_with_what_to_do() {
    let sandbox = chart_in("chart");
    sandbox
        .write("broken.yaml", "a: [")
        .run("render chart -f broken.yaml")
        .refuses(&["broken.yaml"]);
    sandbox
        .write("chart/templates/more.yaml", "{{ required \"give a host\" .Values.host }}")
        .run("lint chart")
        .refuses(&["give a host", "--set"]);
    let needy =
        "apiVersion: v2\nname: web\nversion: 0.1.0\ndependencies: [{name: db, version: 1.0.0}]\n";
    sandbox
        .write("chart/Chart.yaml", needy)
        .run("lint chart")
        .refuses(&["db", "helm dependency build chart"]);
}

#[test]
#[ignore = "needs Helm"]
fn a_values_file_that_does_not_parse_is_refused_for_its_cause() {
    let sandbox = chart_in("chart");
    sandbox.write("mine.yaml", "image:\n\ttag: next\n");
    sandbox.run("lint chart -f mine.yaml").refuses(&["mine.yaml:2", "tab"]);
}

#[test]
#[ignore = "needs Helm"]
fn only_a_topology_without_overlays_is_patched() {
    let sandbox = chart_in("chart");
    let config = "source: {helm: chart, release: shop, namespace: sales}
topologies: {HighlyAvailable: [three]}
bundles: {single: {topology: sno}, dual: {topology: DualReplica}, ha: {topology: ha}}";
    sandbox.write("topochart.yaml", config).write("values/three.yaml", "replicas: 3");
    for (bundle, replicas, budgets) in
        [("single", 1, 0), ("dual", 2, 1), ("ha", 3, 1), ("ha --replicas 5", 5, 1)]
    {
        let objects = sandbox.run(&format!("render {bundle}")).objects();
        let deployment = of_kind(&objects, "Deployment")[0];
        assert_eq!(deployment["metadata"], json!({"name": "shop", "namespace": "sales"}));
        assert_eq!(deployment["spec"]["replicas"], replicas, "{bundle}");
        assert_eq!(of_kind(&objects, "PodDisruptionBudget").len(), budgets, "{bundle}");
    }
    sandbox.run("generate").exits(0);
    sandbox.run("generate --check").exits(0);
    sandbox
        .write("values/three.yaml", "replicas: 4")
        .run("generate --check")
        .exits(1)
        .prints(&["3 → 4"]);
}

#[test]
#[ignore = "needs Helm"]
fn init_keeps_its_files_out_of_the_package() {
    let sandbox = chart_in(".");
    let worker = deployment("worker", json!({"replicas": 1}), json!({}));
    sandbox.write_objects("templates/worker.yaml", &[worker]).write(".helmignore", "*.bak");
    sandbox
        .run("lint --topology ha")
        .exits(1)
        .says(&["the Helm chart in this folder"])
        .hides("catalogd");
    sandbox.run("generate").refuses(&["topochart init"]);
    sandbox.run("init").exits(0);
    assert_eq!(sandbox.read(".helmignore"), "*.bak\n/topochart.yaml\n/manifests/\n");

    sandbox.run("generate").exits(1).says(&["error[drain-blocked]"]);
    sandbox.write("values.yaml", "replicas: 1").run("generate").exits(0);
    let bundle = objects(&sandbox.read("manifests/default.yaml"));
    let replicas = of_kind(&bundle, "Deployment").into_iter().map(|it| &it["spec"]["replicas"]);
    assert_eq!(Vec::from_iter(replicas), [1, 1]);

    sandbox.write("topochart.yaml", "source: {helm: .}\nbundles: {ha: {topology: ha}}");
    sandbox.run("generate").refuses(&["none was chosen", "`scale`"]);
}

#[test]
#[ignore = "needs Helm"]
fn what_a_chart_makes_up_stops_generate_until_it_is_left_out_as_advised() {
    let sandbox = chart_in("chart");
    sandbox.write("chart/values.yaml", "replicas: 2\nbudget: true");
    let made_up = "apiVersion: v1
kind: Secret
metadata: {name: password}
stringData: {key: hunter2{{ randAlphaNum 24 }}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  annotations: {example.com/sum: x{{ randAlphaNum 24 }}, kept: here}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: test-{{ randAlpha 24 | lower }}}
";
    let config = "source: {helm: chart}\nbundles: {ha: {topology: ha}}\nomit:\n";
    sandbox.write("chart/templates/made-up.yaml", made_up).write("topochart.yaml", config);
    let refusal = sandbox
        .run("generate")
        .refuses(&["Secret/password", "ConfigMap/settings"])
        .hides("hunter2");
    assert!(!sandbox.path("manifests").exists());

    let advice = refusal.stderr.split('`').filter(|part| part.starts_with("- {"));
    sandbox.write("topochart.yaml", config.to_owned() + &Vec::from_iter(advice).join("\n"));
    sandbox.run("generate").exits(0);
    sandbox.run("generate --check").exits(0);
    let bundle = objects(&sandbox.read("manifests/ha.yaml"));
    assert_eq!(bundle.len(), 3);
    assert_eq!(
        of_kind(&bundle, "ConfigMap")[0]["metadata"]["annotations"],
        json!({"kept": "here"})
    );
}

#[test]
#[ignore = "needs Helm"]
fn a_revision_is_rendered_from_its_own_files() {
    let sandbox = chart_in("chart");
    let settings = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: db}\ndata: {size: small}\n";
    let dependency = "dependencies: [{name: db, version: 1.0.0, repository: 'file://../db'}]\n";
    sandbox
        .write("chart/Chart.yaml", sandbox.read("chart/Chart.yaml") + dependency)
        .write("db/Chart.yaml", "apiVersion: v2\nname: db\nversion: 1.0.0\n")
        .write("db/templates/db.yaml", settings)
        .write("prod.yaml", "replicas: 2")
        .commit();
    sandbox
        .write("prod.yaml", "replicas: 3")
        .write("db/templates/db.yaml", settings.replace("small", "large"));
    helm(&sandbox, "package db --destination chart/charts");
    sandbox.run("diff --ref HEAD chart -f prod.yaml").exits(1).prints(&["2 → 3", "small → large"]);
}

#[test]
#[ignore = "needs Helm"]
fn a_schema_that_refers_to_an_address_is_not_followed() {
    let sandbox = chart_in("chart");
    let schema = json!({"properties": {"replicas": {"$ref": "https://schemas.invalid/web.json"}}});
    sandbox.write("chart/values.schema.json", schema.to_string());
    sandbox.run("render chart").exits(0).says(&["values.schema.json:1", "not checked"]);
}

const SETTINGS: &str =
    "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: db}\ndata: {size: small}\n";

#[test]
#[ignore = "needs Helm"]
fn a_revision_has_its_dependencys_dependency_or_is_refused() {
    for repository in ["file://../db", "https://charts.invalid"] {
        let sandbox = chart_in("chart");
        let needs = |name, from| {
            format!("dependencies: [{{name: {name}, version: 1.0.0, repository: '{from}'}}]\n")
        };
        let header = |name| format!("apiVersion: v2\nname: {name}\nversion: 1.0.0\n");
        sandbox
            .write("chart/Chart.yaml", header("web") + &needs("store", "file://../store"))
            .write("store/Chart.yaml", header("store") + &needs("db", repository))
            .write("db/Chart.yaml", header("db"))
            .write("db/templates/db.yaml", SETTINGS)
            .write(".gitignore", "*.tgz")
            .commit();
        helm(&sandbox, "package db --destination store/charts");
        helm(&sandbox, "package store --destination chart/charts");
        sandbox.run("diff --ref HEAD chart").exits(0);
        std::fs::remove_dir_all(sandbox.path("store/charts")).unwrap();
        let run = sandbox.run("diff --ref HEAD chart");
        if repository.starts_with("file:") {
            run.exits(0);
        } else {
            run.refuses(&["HEAD:store", "db 1.0.0"]);
        }
    }
}

#[test]
#[ignore = "needs Helm"]
fn an_unlocked_dependency_is_taken_from_an_archive_in_its_range() {
    let sandbox = chart_in("chart");
    let needs = "dependencies: [{name: db, version: ^1.0.0, repository: 'https://charts.invalid'}]";
    sandbox
        .write("chart/Chart.yaml", sandbox.read("chart/Chart.yaml") + needs)
        .write("db/Chart.yaml", "apiVersion: v2\nname: db\nversion: 1.4.0\n")
        .write("db/templates/db.yaml", SETTINGS)
        .write(".gitignore", "*.tgz")
        .commit();
    helm(&sandbox, "package db --destination chart/charts");
    sandbox.run("diff --ref HEAD chart").exits(0);

    std::fs::remove_dir_all(sandbox.path("chart/charts")).unwrap();
    helm(&sandbox, "package db --version 2.0.0 --destination chart/charts");
    sandbox.run("diff --ref HEAD chart").refuses(&["db ^1.0.0"]);
}

#[test]
#[ignore = "needs Helm"]
fn an_unlisted_subchart_that_git_ignores_is_refused() {
    let sandbox = chart_in("chart");
    sandbox.write(".gitignore", "charts/\n.DS_Store").commit();
    sandbox.write("chart/charts/.DS_Store", "").run("diff --ref HEAD chart").exits(0);
    sandbox
        .write("chart/charts/db/Chart.yaml", "apiVersion: v2\nname: db\nversion: 1.0.0\n")
        .write("chart/charts/db/templates/db.yaml", SETTINGS);
    sandbox.run("diff --ref HEAD chart").refuses(&["chart/charts/db", "git ignores it"]);
    sandbox.run("diff --ref HEAD chart/charts/db").refuses(&["git ignores it"]);
}

#[test]
#[ignore = "needs Helm"]
fn a_deadlock_that_the_topology_patch_removes_still_fails() {
    let sandbox = chart_in("chart");
    sandbox.write("chart/values.yaml", "replicas: 1\nbudget: false\n");
    let bundles = "bundles: {single: {topology: sno}, ha: {topology: ha}}";
    sandbox.write("topochart.yaml", format!("source: {{helm: chart}}\n{bundles}"));
    sandbox.run("generate").exits(0);
    sandbox.commit().run("check --ref HEAD").exits(0);

    sandbox.write("chart/values.yaml", "replicas: 1\nbudget: true\n");
    for command in ["check --ref HEAD", "lint"] {
        sandbox.run(command).exits(1).prints(&["error[drain-blocked]", "as it ships"]);
    }
    sandbox.run("generate").exits(1).says(&["error[drain-blocked]"]);
    sandbox.run("diff --ref HEAD").exits(1).prints(&["+ PodDisruptionBudget/default/web"]);
}

#[test]
#[ignore = "needs Helm"]
fn an_entry_that_matches_nothing_is_refused() {
    let sandbox = chart_in("chart");
    for (entry, named) in [("omit: [{object: Secret/tsl}]", "Secret/tsl"), ("scale: [wbe]", "wbe")]
    {
        let config = format!("source: {{helm: chart}}\nbundles: {{main: }}\n{entry}\n");
        sandbox
            .write("topochart.yaml", config)
            .run("generate")
            .refuses(&["topochart.yaml:3", named]);
    }
}

#[test]
#[ignore = "needs Helm"]
fn only_the_helm_that_the_variable_names_is_run() {
    let sandbox = chart_in("chart");
    let with = |helm: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_topochart"));
        sandbox.execute(command.args(["render", "chart"]).env("TOPOCHART_HELM", helm), "")
    };
    with("helm").exits(0).prints(&["kind: Deployment"]);
    with("bin/helm").refuses(&["TOPOCHART_HELM names bin/helm"]);
}

#[test]
#[ignore = "needs Helm"]
fn init_around_a_chart_omits_what_no_file_may_hold() {
    let sandbox = chart_in("deploy/chart");
    let secrets = "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {a: x{{ randAlpha 9 }} }}\n---\n\
        {apiVersion: v1, kind: Secret, metadata: {name: b}, stringData: {a: fixed}}";
    sandbox
        .write("deploy/chart/values.yaml", "replicas: 1")
        .write("deploy/chart/templates/secrets.yaml", secrets);
    sandbox
        .write("testdata/other/Chart.yaml", "")
        .write("config/default/kustomization.yaml", "resources: []");
    sandbox.run("init").refuses(&[
        "`topochart init --from deploy/chart`, or `topochart init --from config/default`",
    ]);
    std::fs::remove_dir_all(sandbox.path("config")).unwrap();
    sandbox.run("init").exits(0).says(&["see `omit`"]);
    sandbox.run("generate").exits(0);
    assert!(
        !sandbox.read("manifests/default.yaml").contains("Secret")
            && !sandbox.path("templates").exists()
    );
}

#[test]
#[ignore = "needs Helm"]
fn what_init_says_to_add_for_a_chart_that_needs_values_works() {
    let sandbox = chart_in("chart");
    sandbox
        .write("chart/values.yaml", "")
        .write("chart/templates/_a.tpl", "")
        .write("chart/templates/a.yaml", "#{{ required \"give replicas\" .Values.replicas }}");
    sandbox.run("init").exits(0).says(&["values/required.yaml", "`overlays: [required]`"]);
    let config = sandbox
        .read("topochart.yaml")
        .replace("    targets:", "    overlays: [required]\n    targets:");
    sandbox
        .write("topochart.yaml", config)
        .write("values/required.yaml", "replicas: 1")
        .run("generate")
        .exits(0);
}

#[test]
#[ignore = "needs Helm"]
fn init_targets_no_topology_on_which_a_stateful_set_does_not_fit() {
    let sandbox = chart_in("chart");
    let pod = "{containers: [{name: a, image: a, ports: [{containerPort: 1, hostPort: 1}]}]}";
    let database = format!(
        "apiVersion: apps/v1\nkind: StatefulSet\nmetadata: {{name: db}}\nspec:\n  replicas: 3\n  \
         selector: {{matchLabels: {{app: db}} }}\n  template: {{metadata: {{labels: {{app: db}} }}, spec: {pod} }}"
    );
    sandbox.write("chart/values.yaml", "replicas: 1").write("chart/templates/db.yaml", database);
    sandbox.run("init").exits(0).says(&["an error on", "SingleReplica"]);
    let config = sandbox.read("topochart.yaml");
    assert!(config.contains("targets: [HighlyAvailable]\n"), "{config}");
    assert!(config.contains("# SingleReplica is left out, as StatefulSet/db has the error"));
    sandbox.run("generate").exits(0);
}

#[test]
#[ignore = "needs Helm"]
fn a_secret_that_the_bundles_omit_is_still_judged_as_the_chart_ships_it() {
    let sandbox = chart_in("chart");
    let secret = |value: &str| {
        format!(
            "{{apiVersion: v1, kind: Secret, metadata: {{name: db}}, immutable: true, stringData: {{a: {value}}} }}"
        )
    };
    sandbox
        .write("chart/values.yaml", "replicas: 1")
        .write("chart/templates/db.yaml", secret("first-one"));
    sandbox.run("init").exits(0);
    sandbox.run("generate").exits(0);
    sandbox.commit().write("chart/templates/db.yaml", secret("second-one"));
    sandbox
        .run("check --ref HEAD")
        .exits(1)
        .prints(&["~ Secret/db", "immutable-field"])
        .hides("-one");
}

#[test]
#[ignore = "needs Helm"]
fn a_claim_that_only_argo_would_keep_is_a_warning_in_a_chart() {
    let sandbox = chart_in("old");
    let kept =
        json!({"metadata": {"annotations": {"argocd.argoproj.io/sync-options": "Prune=false"}}});
    sandbox
        .write_objects("old/templates/claim.yaml", &[merged(claim("ReadWriteOnce").0, kept)])
        .write("new/Chart.yaml", sandbox.read("old/Chart.yaml"))
        .write("new/templates/all.yaml", TEMPLATE);
    sandbox
        .run("lint ./new --from ./old --set replicas=2")
        .exits(0)
        .prints(&["warning[deletes-data]"]);
}

#[test]
#[ignore = "needs Helm"]
fn ignored_defaults_are_private_unless_the_whole_chart_is_ignored() {
    for (ignored, status) in [("values.yaml", 1), ("chart/", 0)] {
        let sandbox = Sandbox::new();
        let template =
            "{apiVersion: v1, kind: ConfigMap, metadata: {name: db}, data: {a: {{ .Values.a }} }}";
        sandbox
            .write("topochart.yaml", "source: {helm: chart}\nbundles: {main: {}}")
            .write("chart/Chart.yaml", "apiVersion: v2\nname: db\nversion: 1.0.0\n")
            .write("chart/templates/db.yaml", template)
            .write("chart/values.yaml", "a: made-up-7")
            .write(".gitignore", ignored)
            .commit();
        sandbox.run("generate").exits(status).hides("made-up-7");
    }
}
