//! What charts really hold besides plain workloads, and the further things that block a rollout.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::verdicts::*;

fn hook(object: Value, annotation: &str, value: &str) -> Value {
    merged(object, json!({"metadata": {"annotations": {annotation: value}}}))
}

fn daemon_set(name: &str, spec: Value, pod: Value) -> Value {
    merged(deployment(name, spec, pod), json!({"kind": "DaemonSet"}))
}

fn node(name: &str, labels: Value) -> Value {
    let labels = merged(json!({"kubernetes.io/hostname": name}), labels);
    json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": labels}})
}

#[test]
fn hooks_are_not_installed_and_doubt_leaves_a_certain_failure_standing() {
    let spec = json!({"containers": [{"name": "a", "image": "a"}]});
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "check", "labels": {"app": "web"}}, "spec": spec});
    let guarded = |other| [web(1, json!({})), budget("web", json!({"minAvailable": 1})), other];
    for other in [
        hook(pod.clone(), "helm.sh/hook", "test"),
        hook(deployment("migrate", json!({}), json!({})), "argocd.argoproj.io/hook", "PreSync"),
    ] {
        assert_eq!(verdicts(&guarded(other), "--workers 3"), "yes no yes yes yes");
    }
    assert_eq!(verdicts(&[web(2, avoiding("web")), pod], "--workers 2"), "? ? no - no");
}

#[test]
fn a_budget_that_needs_a_daemon_set_s_scale_blocks_evictions() {
    let mut agent = daemon_set("web", json!({}), json!({}));
    agent["metadata"]["name"] = json!("agent");
    let under =
        |limit| verdicts(&[web(2, json!({})), agent.clone(), budget("web", limit)], "--workers 3");
    assert_eq!(under(json!({"maxUnavailable": 1})), "yes no yes yes yes, yes - yes yes no");
    assert_eq!(under(json!({"minAvailable": 1})), "yes yes yes yes yes, yes - yes yes no");
}

#[test]
fn a_daemon_set_cannot_surge_on_a_host_port() {
    let surging =
        json!({"updateStrategy": {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}});
    lint(&[daemon_set("agent", surging.clone(), host_port(53))], "")
        .exits(1)
        .prints(&["error[rollout-stuck]: DaemonSet/agent"]);
    lint(&[daemon_set("agent", surging, json!({}))], "").exits(0);
    lint(&[daemon_set("agent", json!({}), host_port(53))], "").exits(0);
}

#[test]
fn a_fail_closed_webhook_cannot_admit_its_own_first_pod() {
    let service = json!({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web"}, "spec": {"selector": {"app": "web"}, "ports": [{"port": 443}]}});
    let served_by = |workload: Value, more: Value| {
        let rules = json!([{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}]);
        let client = json!({"service": {"name": "web", "namespace": "default"}});
        let webhook = json!({"name": "pods.example.com", "admissionReviewVersions": ["v1"], "sideEffects": "None", "clientConfig": client, "rules": rules});
        let configuration = json!({"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingWebhookConfiguration", "metadata": {"name": "pods"}, "webhooks": [merged(webhook, more)]});
        lint(&[workload, service.clone(), configuration], "--workers 3")
    };
    let recreated = with_spec(web(1, json!({})), json!({"strategy": {"type": "Recreate"}}));
    served_by(recreated.clone(), json!({})).exits(1).prints(&["error[webhook-blocks-itself]"]);
    served_by(web(2, json!({})), json!({})).exits(0).prints(&["warning[webhook-blocks-itself]"]);
    served_by(recreated.clone(), json!({"failurePolicy": "Ignore"})).hides("webhook-blocks-itself");
    served_by(recreated, json!({"objectSelector": {"matchLabels": {"checked": "always"}}}))
        .hides("webhook-blocks-itself");
}

#[test]
fn volumes_tie_pods_to_zones_and_to_each_other() {
    let (claim_in_a, mount) = claim("ReadWriteOnce");
    let terms = json!([{"matchExpressions": [{"key": "zone", "operator": "In", "values": ["a"]}]}]);
    let spec = json!({"accessModes": ["ReadWriteOnce"], "capacity": {"storage": "1Gi"}, "local": {"path": "/data"}, "nodeAffinity": {"required": {"nodeSelectorTerms": terms}}});
    let in_zone = |zone: &str| {
        let objects = [
            node("one", json!({"zone": "a"})),
            node("two", json!({"zone": "b"})),
            json!({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "disk"}, "spec": spec}),
            with_spec(claim_in_a.clone(), json!({"volumeName": "disk"})),
            web(1, merged(mount.clone(), json!({"nodeSelector": {"zone": zone}}))),
        ];
        verdicts(&objects, "")
    };
    assert_eq!(in_zone("a"), "yes yes yes yes -");
    assert_eq!(in_zone("b"), "no - - - -");

    let (single_pod, mount) = claim("ReadWriteOncePod");
    let rivals = [web(1, mount.clone()), deployment("api", json!({}), mount), single_pod];
    assert_eq!(verdicts(&rivals, "--workers 3"), "no - - - -, no - - - -");
}

#[test]
fn a_custom_workload_gets_the_verdicts_that_do_not_depend_on_its_controller() {
    let rollout = |spec| json!({"apiVersion": "argoproj.io/v1alpha1", "kind": "Rollout", "metadata": {"name": "web"}, "spec": spec});
    let keep_one = budget("web", json!({"minAvailable": 1}));
    let with_template = rollout(web(1, json!({}))["spec"].clone());
    assert_eq!(verdicts(&[with_template, keep_one.clone()], "--workers 3"), "yes no ? ? ?");
    let borrowing = rollout(
        json!({"replicas": 4, "workloadRef": {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}}),
    );
    let both = verdicts(&[borrowing, web(0, avoiding("web"))], "--workers 3");
    assert!(both.starts_with("no - - - -,"), "{both}");
}

#[test]
fn a_named_topology_does_not_guess_at_labels() {
    let selecting = |labels| verdicts(&[web(1, json!({"nodeSelector": labels}))], "--topology ha");
    assert_eq!(selecting(json!({"kubernetes.io/arch": "arm64"})), "? ? ? ? ?");
    assert_eq!(selecting(json!({"kubernetes.io/os": "linux"})), "yes yes yes yes yes");
    let term = |key: &str| json!({"matchExpressions": [{"key": key, "operator": "Exists"}]});
    let either = json!({"nodeSelectorTerms": [term("disk"), term("kubernetes.io/os")]});
    let pod = json!({"affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": either}}});
    assert_eq!(verdicts(&[web(1, pod)], "--topology ha"), "yes yes yes yes yes");
}

#[test]
fn a_node_name_bypasses_anti_affinity() {
    let pinned = web(2, merged(avoiding("web"), json!({"nodeName": "one"})));
    assert_eq!(verdicts(&[node("one", json!({})), pinned], ""), "yes yes yes yes -");
}

#[test]
fn an_older_cluster_is_judged_without_the_fields_that_it_drops() {
    let mut pod = avoiding("web");
    let terms =
        &mut pod["affinity"]["podAntiAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"];
    terms[0]["matchLabelKeys"] = json!(["pod-template-hash"]);
    let objects = [web(2, pod)];
    assert_eq!(verdicts(&objects, "--workers 2 --kube-version 1.31"), "yes yes yes yes no");
    assert_eq!(verdicts(&objects, "--workers 2 --kube-version 1.29"), "yes yes no - no");
    lint(&objects, "--workers 2 --kube-version 1.29")
        .prints(&["warning[field-too-new]", "matchLabelKeys"]);
}
