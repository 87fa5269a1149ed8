//! What a diff says that applying it will do. tests/cli/api.rs holds the marks to a real server.

use serde_json::{Value, json};

use crate::diff::{changes, diff, object, web};
use crate::helpers::*;

fn effects(old: &[Value], new: &[Value]) -> Vec<String> {
    changes(old, new, "").into_iter().filter(|line| !line.contains(' ')).collect()
}

#[test]
fn updates_that_the_server_refuses_are_marked() {
    let reselected =
        deployment("web", json!({"selector": {"matchLabels": {"tier": "a"}}}), json!({}));
    assert_eq!(effects(&web(json!({})), std::slice::from_ref(&reselected)), ["immutable-field"]);
    assert_eq!(
        effects(&[csv("1.0.0", &web(json!({})))], &[csv("1.1.0", &[reselected])]),
        ["immutable-field", "restarts-pods"]
    );
    assert_eq!(
        effects(
            &[csv("1.0.0", &web(json!({})))],
            &[csv("1.1.0", &[deployment("renamed", json!({}), json!({}))])]
        ),
        [""; 0]
    );
    let binding = |role| {
        object(
            "rbac.authorization.k8s.io/v1",
            "RoleBinding",
            json!({"roleRef": {"kind": "Role", "name": role}}),
        )
    };
    assert_eq!(effects(&binding("a"), &binding("b")), ["immutable-field"]);
    let set = |spec| object("apps/v1", "StatefulSet", json!({"spec": spec}));
    assert_eq!(
        effects(&set(json!({})), &set(json!({"volumeClaimTemplates": [{"spec": {}}]}))),
        ["immutable-field"]
    );
    assert_eq!(
        effects(
            &set(json!({})),
            &set(json!({"replicas": 2, "podManagementPolicy": "OrderedReady"}))
        ),
        [""; 0]
    );
}

#[test]
fn deleting_data_is_marked() {
    for (version, kind) in [
        ("v1", "Namespace"),
        ("v1", "PersistentVolumeClaim"),
        ("apiextensions.k8s.io/v1", "CustomResourceDefinition"),
    ] {
        assert_eq!(effects(&object(version, kind, json!({})), &[]), ["deletes-data"]);
    }
}

#[test]
fn widening_access_is_marked() {
    let role = |verbs: &[&str], names: &[&str]| {
        let rule = json!({"apiGroups": [""], "resources": ["secrets"], "verbs": verbs, "resourceNames": names});
        object("rbac.authorization.k8s.io/v1", "Role", json!({"rules": [rule]}))
    };
    diff(&role(&["get"], &[]), &role(&["get", "list"], &[]), "")
        .prints(&["widens-rbac: now allows list on secrets"]);
    assert_eq!(effects(&role(&["get"], &["a"]), &role(&["get"], &[])), ["widens-rbac"]);
    assert_eq!(effects(&role(&["*"], &[]), &role(&["get"], &["a"])), [""; 0]);
    let binding = |users: &[&str]| {
        let subjects =
            Value::from_iter(users.iter().map(|name| json!({"kind": "Group", "name": name})));
        object(
            "rbac.authorization.k8s.io/v1",
            "RoleBinding",
            json!({"roleRef": {"kind": "Role", "name": "r"}, "subjects": subjects}),
        )
    };
    diff(&binding(&["ops"]), &binding(&["ops", "dev"]), "")
        .prints(&["now gives the Role r to Group/dev"]);
    assert_eq!(effects(&binding(&["ops", "dev"]), &binding(&["ops"])), [""; 0]);
}

#[test]
fn a_rename_or_a_narrowing_widens_no_access() {
    let rbac = |kind: &str, name: &str, rest: Value| {
        let version = "rbac.authorization.k8s.io/v1";
        merged(json!({"apiVersion": version, "kind": kind, "metadata": {"name": name}}), rest)
    };
    let role = |name: &str, verbs: &[&str]| {
        let rule = json!({"apiGroups": [""], "resources": ["pods"], "verbs": verbs});
        rbac("ClusterRole", name, json!({"rules": [rule]}))
    };
    let binding = |kind: &str, role: &str| {
        let subjects = json!([{"kind": "Group", "name": "ops"}]);
        rbac(
            kind,
            role,
            json!({"roleRef": {"kind": "ClusterRole", "name": role}, "subjects": subjects}),
        )
    };
    let widens = |old: &[Value], new: &[Value]| diff(old, new, "").stdout.contains("widens-rbac");
    let (everywhere, here) = ("ClusterRoleBinding", "RoleBinding");

    let old = [role("a", &["get", "list"]), binding(everywhere, "a")];
    assert!(!widens(&old, &[role("b", &["get"]), binding(everywhere, "b")]));
    assert!(!widens(&old, &[role("a", &["get", "list"]), binding(here, "a")]));
    assert!(widens(&old, &[role("b", &["delete"]), binding(everywhere, "b")]));
    assert!(widens(&old, &[binding(everywhere, "elsewhere")]));
    assert!(!widens(&[binding(everywhere, "cluster-admin")], &old));
    assert!(!widens(&[binding(everywhere, "edit")], &[binding(everywhere, "view")]));
    assert!(widens(&[binding(everywhere, "view")], &[binding(everywhere, "edit")]));
    assert!(widens(&[binding(here, "admin")], &[binding(everywhere, "view")]));
}

#[test]
fn what_the_server_assigned_to_a_service_is_no_difference() {
    let service = |spec: Value| object("v1", "Service", json!({"spec": spec}));
    let live = |spec: Value| service(spec).map(|it| merged(it, json!({"metadata": {"uid": "u"}})));
    let written = service(json!({"type": "NodePort", "ports": [{"port": 80}]}));
    let assigned = json!({
        "type": "NodePort", "ports": [{"port": 80, "nodePort": 30080}],
        "clusterIP": "10.0.0.9", "clusterIPs": ["10.0.0.9"], "ipFamilies": ["IPv4"],
    });
    diff(&live(assigned.clone()), &written, "").exits(0);
    diff(&written, &live(assigned.clone()), "").exits(0);
    diff(&service(assigned), &written, "").exits(1);
    let plain = service(json!({"ports": [{"port": 80}]}));
    diff(&live(json!({"clusterIP": "None", "ports": [{"port": 80}]})), &plain, "").exits(1);
}

fn annotated([object]: [Value; 1], key: &str, value: &str) -> [Value; 1] {
    [merged(object, json!({"metadata": {"annotations": {key: value}}}))]
}

fn job(image: &str) -> [Value; 1] {
    let pod = json!({"restartPolicy": "Never", "containers": [{"name": "main", "image": image}]});
    object("batch/v1", "Job", json!({"spec": {"template": {"spec": pod}}}))
}

#[test]
fn what_is_created_anew_has_no_immutable_field() {
    assert_eq!(effects(&job("a"), &job("b")), ["immutable-field"]);
    let hook = |image| annotated(job(image), "helm.sh/hook", "pre-upgrade");
    assert_eq!(effects(&hook("a"), &hook("b")), [""; 0]);
    let generated = |image| {
        [merged(
            job(image)[0].clone(),
            json!({"metadata": {"name": null, "generateName": "kiln-"}}),
        )]
    };
    assert_eq!(effects(&generated("a"), &generated("b")), [""; 0]);
}

#[test]
fn a_hook_may_share_an_objects_name() {
    let hook = |image| annotated(job(image), "helm.sh/hook", "pre-upgrade");
    let both = [hook("a"), job("a")].concat();
    diff(&both, &job("a"), "").exits(1).prints(&["1 object removed", "- Job/kiln (hook)"]);
    Sandbox::new().write_objects("both.yaml", &both).run("lint both.yaml").hides("twice");
}

#[test]
fn what_helm_keeps_or_finds_in_the_same_namespace_is_not_deleted() {
    let claim = || [claim("ReadWriteOnce").0];
    assert_eq!(effects(&annotated(claim(), "helm.sh/resource-policy", "keep"), &[]), [""; 0]);
    let placed = [merged(claim()[0].clone(), json!({"metadata": {"namespace": "shop"}}))];
    assert_eq!(changes(&claim(), &placed, "-n shop"), ["added metadata.namespace"]);
    assert_eq!(changes(&claim(), &placed, "-n other"), ["deletes-data"]);
    let namespace = |metadata| object("v1", "Namespace", json!({"metadata": metadata}));
    assert_eq!(effects(&namespace(json!({"namespace": "shop"})), &namespace(json!({}))), [""; 0]);
}

#[test]
fn what_the_server_owns_is_no_change() {
    let owned = json!({"metadata": {"uid": "5c1e", "generation": 3}, "status": {"replicas": 1}});
    diff(&[merged(web(json!({}))[0].clone(), owned)], &web(json!({})), "").exits(0);
}

#[test]
fn a_respelling_is_labelled() {
    let limited = |cpu: &str, memory: &str| {
        let resources = json!({"limits": {"cpu": cpu, "memory": memory}});
        web(json!({"containers": [{"name": "main", "image": "app:1", "resources": resources}]}))
    };
    diff(&limited("100m", "1Gi"), &limited("200m", "1024Mi"), "")
        .prints(&["cpu: 100m → 200m\n", "memory: 1Gi → 1024Mi (no effect)\n"]);
    let secret = |field: &str, text: &str| object("v1", "Secret", json!({field: {"k": text}}));
    diff(&secret("stringData", "a"), &secret("data", "YQ=="), "").prints(&["no effect"]);
    diff(&secret("stringData", "a"), &secret("stringData", "b"), "").hides("no effect");
}

#[test]
fn what_only_server_side_apply_refuses_is_a_warning() {
    let rules = |old: &[Value], new: &[Value]| -> Vec<Value> {
        let report = diff(old, new, "-o json").json();
        let rules = report["findings"].as_array().unwrap().iter().map(|it| it["rule"].clone());
        rules.filter(|rule| rule == "server-side-apply").collect()
    };
    let with = |strategy| [deployment("web", json!({"strategy": strategy}), json!({}))];
    let recreate = with(json!({"type": "Recreate"}));
    assert_eq!(rules(&web(json!({})), &recreate), ["server-side-apply"]);
    assert_eq!(rules(&with(json!({"rollingUpdate": {"maxSurge": 1}})), &recreate), [""; 0]);

    let env = json!([{"name": "A"}, {"name": "A"}]);
    let twice = web(json!({"containers": [{"name": "main", "image": "app:1", "env": env}]}));
    assert_eq!(rules(&web(json!({})), &twice), ["server-side-apply"]);
}

#[test]
fn a_refused_update_is_a_finding_in_every_format_until_it_is_waived() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("old.yaml", &job("a")).write_objects("new.yaml", &job("b"));
    for format in ["text", "unified", "markdown", "json"] {
        let run = sandbox.run(&format!("diff old.yaml new.yaml -o {format}"));
        run.prints(&["immutable-field", "cannot be updated", "make the Job a hook"]);
    }
    let waiver = "waivers: [{rule: immutable-field, object: Job/kiln, reason: we delete it first}]";
    let report =
        sandbox.write("topochart.yaml", waiver).run("diff old.yaml new.yaml -o json").json();
    assert_eq!(report["findings"], json!([]));
    assert_eq!(report["objects"][0]["impacts"], json!([]));
    assert_eq!(report["waived"][0]["reason"], "we delete it first");
}
