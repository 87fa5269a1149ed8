//! What Helm and the API do around the pods: hooks, references, replica counts and CRDs.

use serde_json::{Value, json};

use crate::helpers::*;

const HA: &str = "--topology ha";

fn web(spec: &str, pod: &str) -> Value {
    workload("Deployment", "web", spec, pod)
}

fn annotated(object: Value, annotations: &str) -> Value {
    merged(object, json!({"metadata": {"annotations": yaml(annotations)}}))
}

fn hook(pod: &str) -> Value {
    let pod = format!("restartPolicy: Never, containers: [{{name: a, image: a}}], {pod}");
    let job = manifest("batch/v1 Job migrate", &format!("spec: {{template: {{spec: {{{pod}}}}}}}"));
    annotated(job, "helm.sh/hook: pre-upgrade")
}

fn definition(spec: &str) -> Value {
    let schema = format!("{{type: object, properties: {{spec: {{type: object, {spec}}}}}}}");
    let version =
        format!("name: v1, served: true, storage: true, schema: {{openAPIV3Schema: {schema}}}");
    let names = "group: example.com, scope: Namespaced, names: {kind: Pear, plural: pears}";
    let head = "apiextensions.k8s.io/v1 CustomResourceDefinition pears.example.com";
    manifest(head, &format!("spec: {{{names}, versions: [{{{version}}}]}}"))
}

#[test]
fn a_hook_that_runs_before_what_it_needs_halts_the_upgrade() {
    let (job, account) =
        (hook("serviceAccountName: mover"), manifest("v1 ServiceAccount mover", ""));
    let late = Report::on_upgrade(&[web("", "")], &[web("", ""), job.clone(), account.clone()], HA);
    late.finds("broken-reference", &["error", "Job/migrate", "does not exist yet"]);
    assert_eq!(late.workload("web")["upgrade"], false);

    let early = annotated(account.clone(), "helm.sh/hook: pre-upgrade, helm.sh/hook-weight: '-1'");
    Report::on_upgrade(&[web("", "")], &[web("", ""), job.clone(), early], HA)
        .finds_no("broken-reference");
    Report::on_upgrade(std::slice::from_ref(&account), &[job, account.clone()], HA)
        .finds_no("broken-reference");
}

#[test]
fn a_hook_needs_room_in_the_quota_of_the_installed_release() {
    let old = [web("", ""), manifest("v1 ResourceQuota team", "spec: {hard: {pods: 1}}")];
    Report::on_upgrade(&old, &[web("", ""), hook("")], HA)
        .finds("helm-refuses", &["ResourceQuota/team"]);
}

#[test]
fn a_kept_workload_holds_its_host_port() {
    let port = "containers: [{name: a, image: a, ports: [{containerPort: 80, hostPort: 80}]}]";
    let gate = workload("Deployment", "gate", "", port);
    let upgrade = |old| {
        Report::on_upgrade(&[old], &[web("", port)], "--topology SingleReplica").workload("web")["upgrade"].clone()
    };
    assert_eq!(upgrade(gate.clone()), true);
    assert_eq!(upgrade(annotated(gate, "helm.sh/resource-policy: keep")), false);
}

#[test]
fn a_missing_object_is_an_error_only_where_the_input_proves_it() {
    let (pods, account) =
        (web("", "serviceAccountName: shop"), manifest("v1 ServiceAccount shop", ""));
    Report::on(std::slice::from_ref(&pods), HA).finds_no("broken-reference");
    let report = Report::on_upgrade(&[web("", ""), account], &[pods], HA);
    report.finds("broken-reference", &["error", "which the upgrade deletes"]);
    assert_eq!(report.workload("web")["upgrade"], false);
}

#[test]
fn a_service_is_followed_to_its_pods() {
    let service = |app| {
        manifest(
            "v1 Service web",
            &format!(
                "spec: {{selector: {{app: {app}}}, ports: [{{port: 443, targetPort: 9443}}]}}"
            ),
        )
    };
    Report::on_upgrade(&[web("", ""), service("web")], &[web("", ""), service("shop")], HA)
        .finds("broken-reference", &["error", "now selects none"]);
    Report::on(&[web("", ""), service("made-by-an-operator")], HA).finds_no("broken-reference");
}

#[test]
fn a_webhook_is_followed_to_its_port() {
    let service = |app| {
        manifest(
            "v1 Service web",
            &format!(
                "spec: {{selector: {{app: {app}}}, ports: [{{port: 443, targetPort: 9443}}]}}"
            ),
        )
    };
    let webhook = manifest(
        "admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration web",
        "webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], \
        clientConfig: {service: {name: web, namespace: default, port: 9443}}}]",
    );
    Report::on(&[web("", ""), service("web"), webhook], HA)
        .finds("broken-reference", &["error", "no such port"]);
}

#[test]
fn settings_are_stale_only_if_the_key_that_the_pods_read_changes() {
    let reader = web(
        "",
        "containers: [{name: a, image: a, env: [{name: A, valueFrom: {secretKeyRef: {name: db, key: a}}}]}]",
    );
    let release =
        |data| [reader.clone(), manifest("v1 Secret db", &format!("stringData: {{{data}}}"))];
    Report::on_upgrade(&release("a: one, b: one"), &release("a: one, b: two"), HA)
        .finds_no("stale-config");
    let report = Report::on_upgrade(&release("a: one"), &release("a: hunter2"), HA);
    report.finds("stale-config", &["Deployment/web", "Secret/db"]);
    assert!(!report.0.to_string().contains("hunter2"));
}

#[test]
fn handing_the_count_to_an_autoscaler_resets_it_once() {
    let scaled = [web("", ""), autoscaler("web", 2, 5)];
    Report::on_upgrade(&[web("replicas: 3", "")], &scaled, HA)
        .finds("replicas-reset", &["resets the count to 1"]);
    Report::on_upgrade(&scaled, &scaled, HA).finds_no("replicas-reset");
}

#[test]
fn a_tighter_schema_is_reported_with_its_path() {
    let old = "properties: {size: {type: integer, maximum: 5}, tier: {type: string, enum: [a, b]}}";
    let tighter = [
        ("spec.size", old.replace("size", "bulk")),
        ("spec.size", old.replace("integer, maximum: 5", "string")),
        ("spec.size", old.replace('5', "4")),
        ("changes maximum from 5 to 3", old.replace('5', "3")),
        ("spec.tier", old.replace("a, b", "a")),
        ("spec.tier", format!("required: [tier], {old}")),
    ];
    for (path, new) in tighter {
        let report = Report::on_upgrade(&[definition(old)], &[definition(&new)], "");
        assert!(report.finds("crd-breaks", &["warning"]).0.to_string().contains(path), "{new}");
    }
}

#[test]
fn a_looser_schema_is_not_reported() {
    let old = "properties: {size: {type: integer, maximum: 5}, tier: {type: string, enum: [a, b]}}";
    for new in [
        old.replace('5', "6"),
        old.replace("a, b", "a, b, c"),
        old.replace("maximum", "default: 1, maximum"),
        old.replace("{size", "{age: {type: string}, size"),
    ] {
        Report::on_upgrade(&[definition(old)], &[definition(&new)], "").finds_no("crd-breaks");
    }
}

#[test]
fn a_wider_integer_is_refused_only_by_olm() {
    let [old, new] = ["int32", "int64"]
        .map(|it| definition(&format!("properties: {{size: {{type: integer, format: {it}}}}}")));
    Report::on_upgrade(std::slice::from_ref(&old), std::slice::from_ref(&new), "")
        .finds_no("crd-breaks");
    let bundle = |crd| [crd, csv("1.0.0", &[])];
    Report::on_upgrade(&bundle(old), &bundle(new), "")
        .finds("crd-breaks", &["OLM v1 refuses", "int32"]);
}

#[test]
fn a_cel_rule_on_what_a_resource_sets_is_noted() {
    let crd = definition(
        "properties: {size: {type: integer, x-kubernetes-validations: [{rule: self > 1}]}}",
    );
    let notes = |spec| {
        Report::on(&[crd.clone(), manifest("example.com/v1 Pear one", spec)], "").0["notes"]
            .to_string()
    };
    assert!(notes("spec: {size: 1}").contains("the CEL rules on Pear/one were not evaluated"));
    assert_eq!(notes("spec: {}"), "[]");
}

#[test]
fn a_custom_resource_is_held_to_the_crd_beside_it() {
    let crd = definition("properties: {size: {type: integer}}");
    let pear = |size| manifest("example.com/v1 Pear one", &format!("spec: {{size: {size}}}"));
    Report::on(&[crd.clone(), pear("big")], "").finds("invalid-object", &["Pear/one", "spec.size"]);
    Report::on(&[crd, pear("3")], "").finds_no("invalid-object");
    Report::on(&[pear("big")], "").finds_no("invalid-object");
}

#[test]
fn a_claim_that_is_a_hook_loses_its_data_in_each_upgrade_that_runs_it() {
    let on =
        |events: &str| [annotated(claim("ReadWriteOnce").0, &format!("helm.sh/hook: '{events}'"))];
    let (always, once) = (on("pre-install,pre-upgrade"), on("pre-install"));
    Report::on_upgrade(&always, &always, HA).finds("deletes-data", &["error", "in each upgrade"]);
    Report::on_upgrade(&once, &once, HA).finds_no("deletes-data");
}

#[test]
fn a_hook_cannot_have_what_the_running_pods_hold() {
    let (claim, pod) = claim("ReadWriteOncePod");
    let holder = deployment("web", yaml("strategy: {type: Recreate}"), pod.clone());
    let job = merged(hook(""), json!({"spec": {"template": {"spec": pod}}}));
    Report::on_upgrade(&[claim.clone(), holder.clone()], &[claim, holder, job], HA)
        .finds("helm-refuses", &["ReadWriteOncePod", "Deployment/web"]);

    let ports = "containers: [{name: a, image: a, ports: [{containerPort: 9, hostPort: 9}]}]";
    let agent = [workload("DaemonSet", "agent", "", ports)];
    let job = merged(hook(""), json!({"spec": {"template": {"spec": yaml(ports)}}}));
    Report::on_upgrade(&agent, &[agent[0].clone(), job], HA).finds("helm-refuses", &["host ports"]);
}

#[test]
fn a_node_port_belongs_to_one_service() {
    let service = |name: &str, port: u32| {
        let spec = format!("spec: {{type: NodePort, ports: [{{port: 80, nodePort: {port}}}]}}");
        manifest(&format!("v1 Service {name}"), &spec)
    };
    Report::on(&[service("a", 30080), service("b", 30080)], HA)
        .finds("invalid-object", &["Service/a"]);
    Report::on_upgrade(&[service("a", 30080)], &[service("a", 30080), service("b", 30081)], HA)
        .finds_no("invalid-object");
}

#[test]
fn a_crd_that_leaves_a_release_which_still_uses_it_gets_a_warning() {
    let crd = annotated(definition("properties: {}"), "helm.sh/resource-policy: keep");
    let pear = manifest("example.com/v1 Pear one", "spec: {}");
    let dropping_it = |rest: &[Value]| {
        let sandbox = Sandbox::new();
        let from_helm = |objects: &[Value]| {
            let document = |it| format!("---\n# Source: shop/templates/all.yaml\n{it}\n");
            String::from_iter(objects.iter().map(document))
        };
        sandbox.write("old.yaml", from_helm(&[std::slice::from_ref(&crd), rest].concat()));
        Report(
            sandbox
                .write("new.yaml", from_helm(rest))
                .run("lint new.yaml --from old.yaml -o json")
                .json(),
        )
    };
    dropping_it(&[pear]).finds("crd-breaks", &["Pear/one", "fresh install"]);
    dropping_it(&[web("", "")]).finds_no("crd-breaks");
}
