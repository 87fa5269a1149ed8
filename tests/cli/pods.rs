//! Pods that belong somewhere, what admission does to them, and what the model must doubt.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::verdicts::*;

fn database(replicas: u32, class: &str, pod: Value) -> Value {
    let claim = format!(
        "accessModes: [ReadWriteOnce], storageClassName: {class}, resources: {{requests: {{storage: 1Gi}}}}"
    );
    let spec = format!(
        "replicas: {replicas}, volumeClaimTemplates: [{{metadata: {{name: data}}, spec: {{{claim}}}}}]"
    );
    merged(workload("StatefulSet", "db", &spec, ""), json!({"spec": {"template": {"spec": pod}}}))
}

fn guarded(workload: Value, others: &[Value]) -> Vec<Value> {
    [&[workload, budget("db", json!({"maxUnavailable": 1}))], others].concat()
}

fn requesting(cpu: &str) -> String {
    format!("containers: [{{name: main, image: a, resources: {{requests: {{cpu: {cpu}}}}}}}]")
}

#[test]
fn a_volume_keeps_its_pod_in_a_zone_or_on_a_node() {
    let cases = [
        ("a spare node in each zone", "standard", "aabb", json!(true)),
        ("two nodes in two zones", "standard", "ab", json!(false)),
        ("two pods may share the lone node of a zone", "standard", "aab", json!("depends")),
        ("local volumes never move", "local-path", "aabb", json!("depends")),
        ("network volumes follow their pods", "ceph-block", "ab", json!(true)),
    ];
    for (name, class, zones, drain) in cases {
        let report = Report::on(&guarded(database(3, class, json!({})), &nodes_in(zones)), "");
        assert_eq!(report.workload("db")["drain"], drain, "{name}");
    }
}

#[test]
fn on_a_named_topology_the_assumption_about_volumes_is_said() {
    let report = Report::on(&guarded(database(3, "standard", json!({})), &[]), "--topology ha");
    report.finds("drain-blocked", &["warning", "zone of its own", "required anti-affinity"]);
    assert!(report.workload("db")["notes"].to_string().contains("taken to stay in the zone"));
}

#[test]
fn pods_that_are_kept_apart_drain_with_their_volumes() {
    let apart = Report::on(&guarded(database(3, "standard", avoiding("db")), &[]), "--topology ha");
    assert_eq!(apart.workload("db")["drain"], true);
}

#[test]
fn no_help_leads_into_a_hung_drain_or_onto_an_arbiter() {
    let objects = guarded(database(3, "standard", avoiding("db")), &[]);
    for topology in ["DualReplica", "HighlyAvailableArbiter"] {
        let help =
            Report::on(&objects, &format!("--topology {topology}")).findings("unschedulable");
        assert!(help.contains("add nodes"), "{help}");
    }
}

#[test]
fn a_bound_volume_pins_by_its_affinity_or_its_zone_label() {
    let zone = "topology.kubernetes.io/zone";
    let affinity = |zones: &str| {
        let term =
            format!("{{matchExpressions: [{{key: {zone}, operator: In, values: [{zones}]}}]}}");
        format!("spec: {{nodeAffinity: {{required: {{nodeSelectorTerms: [{term}]}}}}}}")
    };
    let cases = [
        (affinity("a"), json!(true)),
        (affinity("b"), json!(false)),
        (affinity("gone"), json!(false)),
        (affinity("a, b"), Value::Null),
        (format!("metadata: {{labels: {{{zone}: b}}}}"), json!(false)),
    ];
    for (place, schedules) in cases {
        let live = |object| merged(object, yaml("metadata: {uid: u}"));
        let mut objects = nodes_in("ab");
        objects.extend([
            database(1, "standard", json!({"nodeSelector": {zone: "a"}})),
            live(manifest("v1 PersistentVolumeClaim data-db-0", "spec: {volumeName: disk}")),
            live(manifest("v1 PersistentVolume disk", &place)),
        ]);
        assert_eq!(Report::on(&objects, "").workload("db")["schedules"], schedules, "{place}");
    }
}

#[test]
fn a_daemon_set_must_fit_on_every_node() {
    let agent = workload("DaemonSet", "agent", "", &requesting("5"));
    Report::on(&[nodes_in("aa"), vec![agent]].concat(), "")
        .finds("unschedulable", &["does not run on 2 of 2 nodes"]);
}

#[test]
fn a_daemon_set_that_surges_must_fit_twice() {
    let surging = "updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}";
    let on_nodes = |spec, cpu| {
        Report::on(
            &[nodes_in("aa"), vec![workload("DaemonSet", "agent", spec, &requesting(cpu))]]
                .concat(),
            "",
        )
    };
    on_nodes(surging, "3").finds("rollout-stuck", &["error", "maxSurge: 0 and maxUnavailable: 1"]);
    assert_eq!(on_nodes(surging, "2").workload("agent")["rollout_node_down"], true);
    let plain = on_nodes("", "3");
    assert_eq!(plain.0["findings"], json!([]));
    assert_eq!(plain.workload("agent")["rollout_node_down"], false);
}

#[test]
fn a_daemon_set_on_no_node_is_an_error_only_if_it_selects_some() {
    let mut objects = nodes_in("a");
    objects.push(workload("DaemonSet", "agent", "", "nodeSelector: {kubernetes.io/os: windows}"));
    Report::on(&objects, "").finds("unschedulable", &["warning", "no node takes its pods"]);
    objects[0] = merged(
        objects[0].clone(),
        yaml(
            "metadata: {labels: {kubernetes.io/os: windows}}, spec: {taints: [{key: os, effect: NoSchedule}]}",
        ),
    );
    Report::on(&objects, "").finds("unschedulable", &["error", "tolerate the taint os"]);
    objects[1]["metadata"]["uid"] = json!("from-a-cluster");
    Report::on(&objects, "").finds_no("unschedulable");
}

#[test]
fn pod_security_refuses_what_the_level_forbids() {
    let hardened = "securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}, containers: \
        [{name: a, image: a, securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}]";
    let cases = [
        ("privileged", "hostPID: true", true),
        ("baseline", "", true),
        ("baseline", "hostPID: true", false),
        ("baseline", "volumes: [{name: a, hostPath: {path: /}}]", false),
        ("restricted", "", false),
        ("restricted", hardened, true),
    ];
    for (level, pod, schedules) in cases {
        let labels =
            format!("metadata: {{labels: {{pod-security.kubernetes.io/enforce: {level}}}}}");
        let objects =
            [manifest("v1 Namespace default", &labels), workload("Deployment", "web", "", pod)];
        assert_eq!(
            Report::on(&objects, "--topology ha").workload("web")["schedules"],
            schedules,
            "{level}: {pod}"
        );
    }
}

#[test]
fn a_runtime_class_adds_its_scheduling() {
    let mut objects = nodes_in("a");
    objects[0]["spec"] = yaml("taints: [{key: sandbox, effect: NoSchedule}]");
    objects.push(workload("Deployment", "web", "", "runtimeClassName: sandbox"));
    let with = |scheduling: &str| {
        let class = manifest(
            "node.k8s.io/v1 RuntimeClass sandbox",
            &format!("handler: a, scheduling: {{{scheduling}}}"),
        );
        Report::on(&[&objects[..], &[class]].concat(), "").workload("web")["schedules"].clone()
    };
    assert_eq!(with("tolerations: [{operator: Exists}]"), true);
    assert_eq!(with("tolerations: [{operator: Exists}], nodeSelector: {a: b}"), false);
    Report::on(&objects[1..], "--topology ha").finds("not-checked", &["RuntimeClass sandbox"]);
}

#[test]
fn a_quota_counts_pvcs() {
    let under = |hard: &str, objects: &[Value]| {
        let quota = manifest("v1 ResourceQuota team", &format!("spec: {{hard: {{{hard}}}}}"));
        Report::on(&[objects, &[quota]].concat(), "--topology ha")
    };
    let db = [database(3, "fast", avoiding("db"))];
    under("persistentvolumeclaims: 2", &db).finds("unschedulable", &["1 of 3 replicas"]);
    under("fast.storageclass.storage.k8s.io/requests.storage: 1Gi", &db)
        .finds("unschedulable", &["2 of 3"]);
    under("persistentvolumeclaims: 3, slow.storageclass.storage.k8s.io/requests.storage: 0", &db)
        .finds_no("unschedulable");
}

#[test]
fn a_quota_counts_objects() {
    let under = |hard: &str, objects: &[Value]| {
        let quota = manifest("v1 ResourceQuota team", &format!("spec: {{hard: {{{hard}}}}}"));
        Report::on(&[objects, &[quota]].concat(), "--topology ha")
    };
    let web = [workload("Deployment", "web", "", "")];
    under("count/replicasets.apps: 1", &web).finds("rollout-stuck", &["the new ReplicaSet"]);
    under("count/deployments.apps: 0", &web)
        .finds("invalid-object", &["count/deployments.apps is limited to 0"]);
}

#[test]
fn what_is_not_modelled_takes_a_yes_back() {
    let web = |pod| workload("Deployment", "web", "", pod);
    let vertical = manifest(
        "autoscaling.k8s.io/v1 VerticalPodAutoscaler web",
        "spec: {targetRef: {kind: Deployment, name: web}}",
    );
    let cases = [
        (vec![web("readinessGates: [{conditionType: example.com/a}]")], "readinessGates"),
        (vec![web("volumes: [{name: a, gcePersistentDisk: {pdName: a}}]")], "gcePersistentDisk"),
        (vec![web(""), vertical], "VerticalPodAutoscaler/web"),
    ];
    for (objects, cause) in cases {
        let report = Report::on(&objects, "--topology ha");
        assert_eq!(report.finds("not-checked", &[cause]).workload("web")["rollout"], Value::Null);
    }
}

#[test]
fn a_cluster_with_capacity_to_spare_leaves_nothing_open() {
    let spread = "topologySpreadConstraints: [{topologyKey: topology.kubernetes.io/zone, maxSkew: 1, \
        whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [pod-template-hash], labelSelector: {matchLabels: {app: NAME}}}]";
    let app = |number: u32| {
        let name = format!("app-{number}");
        workload(
            "Deployment",
            &name,
            "replicas: 3",
            &format!("{}, {}", requesting("125m"), spread.replace("NAME", &name)),
        )
    };
    for zones in ["abcabcabca", "abcabcabcab", "abcabcabcabc"] {
        let report = Report::on(
            &[nodes_in(zones), (0..30).map(app).collect()].concat(),
            "--skip drain-outage",
        );
        assert_eq!(report.0["findings"], json!([]), "{zones}");
    }
}

fn nfs_volume(name: &str, class: &str) -> Value {
    let source =
        "nfs: {server: nas, path: /a}, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce]";
    manifest(
        &format!("v1 PersistentVolume {name}"),
        &format!("spec: {{storageClassName: {class}, {source}}}"),
    )
}

#[test]
fn a_pvc_that_names_a_volume_of_another_class_gets_none() {
    let (pvc, pod) = claim("ReadWriteOnce");
    let web = deployment("web", json!({"replicas": 1}), pod);
    let with_class = |class: &str| {
        let spec = format!("spec: {{volumeName: a, storageClassName: {class}}}");
        let objects = [web.clone(), merged(pvc.clone(), yaml(&spec)), nfs_volume("a", "manual")];
        Report::on(&objects, "--topology ha")
    };
    with_class("fast").finds("unschedulable", &["no free PersistentVolume"]);
    with_class("manual").finds_no("unschedulable");
}

#[test]
fn an_ephemeral_volume_under_a_limit_is_not_checked() {
    let pvc = "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}";
    let pod = format!("volumes: [{{name: a, ephemeral: {{volumeClaimTemplate: {{{pvc}}}}}}}]");
    let web = workload("Deployment", "web", "replicas: 2", &pod);
    for limit in [
        manifest(
            "v1 LimitRange small",
            "spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 5Gi}}]}",
        ),
        manifest("v1 ResourceQuota small", "spec: {hard: {requests.storage: 5Gi}}"),
    ] {
        Report::on(&[web.clone(), limit], "--topology ha")
            .finds("not-checked", &["ephemeral volume"]);
    }
    Report::on(&[web], "--topology ha").finds_no("not-checked");
}

#[test]
fn volumes_made_by_hand_with_no_node_affinity_follow_their_pods() {
    let class =
        "provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer";
    let mut storage = Vec::from(["a", "b", "c"].map(|name| nfs_volume(name, "manual")));
    storage.push(manifest("storage.k8s.io/v1 StorageClass manual", class));
    let objects = guarded(database(3, "manual", json!({})), &storage);
    Report::on(&objects, "--topology DualReplica").workload("db").has(Drain, Yes);
}
