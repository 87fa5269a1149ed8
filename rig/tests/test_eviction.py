"""The nodes that `lint cluster:` calls blocked, beside what the Eviction API answers."""

import json
import re

import pytest

from rig.objects import name_of, node_of
from rig.tests.busy_cluster import NODES, BusyCluster
from rig.tests.manifests import manifest
from rig.tests.resources import succeeds

DUMPED = "nodes,pods,deployments,replicasets,statefulsets,daemonsets,poddisruptionbudgets"

# How many pods of each app stay. Without this, a cluster that was set up wrongly could agree too.
HELD = {
    **dict.fromkeys(("singleton", "met", "met-if-healthy", "met-always", "short-always"), 1),
    **dict.fromkeys(("crashing", "starting", "primary", "job", "left-behind", "stranded"), 1),
    **dict.fromkeys(("rounded-up", "no-limit", "short", "short-if-healthy", "twice"), 2),
    **dict.fromkeys(("by-agent", "by-job", "bare", "all-needed"), 2),
    "unscalable": 3,
}


@pytest.fixture(scope="module")
def busy(plane):
    return BusyCluster(plane)


def is_refused(plane, name):
    path = f"/api/v1/namespaces/default/pods/{name}/eviction?dryRun=All"
    status, reply = plane.api.request("POST", path, manifest("policy/v1", "Eviction", name))
    has_two_budgets = "more than one PodDisruptionBudget" in reply.get("message", "")
    assert status in (201, 429) or has_two_budgets, reply
    return status != 201


@pytest.fixture(scope="module")
def refused(plane, busy):
    """The pods that `kubectl drain` would try to evict, and that the server would not let go."""
    flags = ("--dry-run=client", "--ignore-daemonsets", "--force")
    tried = re.findall(
        r"evicting pod default/(\S+)", succeeds(plane.kubectl("drain", *NODES, *flags))
    )
    pods = [pod for pod in busy.store.all("Pod") if name_of(pod) in tried]
    return [pod for pod in pods if is_refused(plane, name_of(pod))]


def places(pods):
    return {(node_of(pod), name_of(pod)) for pod in pods}


def blocked_in(report):
    return {(node["name"], pod["name"]) for node in report["blocked_nodes"] for pod in node["pods"]}


def objects_with(report, severity):
    return {(it["rule"], it["object"]) for it in report["findings"] if it["severity"] == severity}


def test_the_server_refuses_what_the_situations_mean_it_to(refused):
    apps = [pod["metadata"]["labels"]["app"] for pod in refused]
    assert {app: apps.count(app) for app in apps} == HELD


def test_lint_names_exactly_the_pods_that_the_server_refuses(plane, topochart, refused):
    report = topochart.lint("cluster:", kubeconfig=plane.kubeconfig)
    assert blocked_in(report) == places(refused)
    for workload in (it for it in report["workloads"] if it["kind"] != "DaemonSet"):
        assert workload["drain"] is (workload["name"] not in HELD), workload


def test_nothing_that_the_server_filled_in_draws_a_finding(plane, topochart, busy):
    report = topochart.lint("cluster:", kubeconfig=plane.kubeconfig)
    errors = objects_with(report, "error")
    assert {it for it in errors if not it[0].startswith("drain-blocked")} == {
        ("unschedulable", "Deployment/default/stranded"),
        ("rollout-stuck", "Deployment/default/left-behind"),
        # The pod on the node that is down uses up maxUnavailable.
        ("rollout-stuck", "DaemonSet/default/agent"),
        ("rollout-stuck", "DaemonSet/default/guarded-agent"),
    }
    # The scheduler may happen to put all replicas on one node, and some have no budget.
    warned = {rule for rule, _ in objects_with(report, "warning")}
    assert warned <= {"ineffective-spread", "drain-outage"}


@pytest.mark.parametrize("output", ["yaml", "json"])
def test_a_saved_dump_gives_the_same_answer(plane, topochart, refused, output):
    dump = plane.kubectl("get", DUMPED, "-A", "--show-managed-fields", "-o", output)
    (topochart.folder / f"dump.{output}").write_text(succeeds(dump))
    saved = topochart.lint(f"dump.{output}")
    live = topochart.lint("cluster:", kubeconfig=plane.kubeconfig)
    assert blocked_in(saved) == places(refused)
    for severity in ("error", "warning"):
        assert objects_with(saved, severity) == objects_with(live, severity)


def reader(plane, name, kind, resources):
    """A kubeconfig for a user who may list only these, by a Role in `default` or a ClusterRole."""
    role = kind.lower()
    succeeds(plane.kubectl("create", role, name, "--verb=list", f"--resource={resources}"))
    succeeds(plane.kubectl("create", f"{role}binding", name, f"--{role}={name}", f"--user={name}"))
    config = json.loads(plane.kubeconfig.read_text())
    config["users"][0]["user"]["as"] = name
    path = plane.folder / f"kubeconfig-{name}"
    path.write_text(json.dumps(config))
    return path


def test_a_kind_that_the_user_may_not_list_gives_a_note(plane, topochart, refused):
    kubeconfig = reader(plane, "viewer", "ClusterRole", "nodes,pods,poddisruptionbudgets")
    result = topochart.run("lint", "cluster:", "-o", "json", kubeconfig=kubeconfig)
    assert result.returncode == 1, result.stderr
    assert "you may not list namespaces, deployments, replicasets" in result.stderr
    assert blocked_in(json.loads(result.stdout)) == places(refused)


def test_the_user_of_one_namespace_learns_of_its_pods(plane, topochart, refused):
    kubeconfig = reader(plane, "tenant", "Role", "pods,deployments,poddisruptionbudgets")
    report = topochart.lint("cluster:", "-n", "default", kubeconfig=kubeconfig)
    assert blocked_in(report) == places(refused)
