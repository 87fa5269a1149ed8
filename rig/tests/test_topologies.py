"""`kubectl drain` and `kubectl rollout` on the standard bundle, beside what `lint` says."""

import json

import pytest

from rig.case import node_from
from rig.objects import condition, is_serving, is_unschedulable, node_of, workload_of
from rig.tests.resources import succeeds

IN_NAMESPACE = "--namespace=olmv1-system"
CONTROL_PLANE = ["control-plane", "master"]


def nodes(count, roles, tainted=False):
    taints = [{"key": f"node-role.kubernetes.io/{roles[0]}", "effect": "NoSchedule"}]
    node = {"roles": roles, "labels": {"kubernetes.io/arch": "amd64"}}
    node["taints"] = taints if tainted else []
    return [{"name": f"{roles[0]}-{index}", **node} for index in range(count)]


# As docs/topologies.md lists them.
NODES = {
    "HighlyAvailable": nodes(3, CONTROL_PLANE, tainted=True) + nodes(3, ["worker"]),
    "HighlyAvailableArbiter": (
        nodes(2, [*CONTROL_PLANE, "worker"]) + nodes(1, ["arbiter"], tainted=True)
    ),
    "DualReplica": nodes(2, [*CONTROL_PLANE, "worker"]),
    "SingleReplica": nodes(1, [*CONTROL_PLANE, "worker"]),
    "External": nodes(2, ["worker"]),
}


class Installed:
    """The standard bundle's workloads, running on the nodes that a topology assumes."""

    def __init__(self, plane, cluster, topochart, topology, flags):
        self.plane, self.cluster, self.topochart = plane, cluster, topochart
        self.nodes, self.rollouts = NODES[topology], 0
        self.arguments = [f"standard@{topology}", *flags.split()]
        for node in self.nodes:
            cluster.store.create(node_from(node))
        objects = topochart.render(*self.arguments, "-s", "namespace", "-s", "deployments")
        succeeds(plane.kubectl("apply", objects=objects))
        succeeds(self.await_rollout(120))

    def kubectl(self, *args):
        return self.cluster.during(lambda: self.plane.kubectl(*args))

    def await_rollout(self, seconds):
        return self.kubectl(
            "rollout", "status", "deployments", IN_NAMESPACE, f"--timeout={seconds}s"
        )

    def is_apart(self):
        pods = [pod for pod in self.cluster.store.all("Pod") if is_serving(pod)]
        return len({(workload_of(pod), node_of(pod)) for pod in pods}) == 4

    def roll(self, seconds):
        # `kubectl rollout restart` refuses a second restart within one second.
        self.rollouts += 1
        change = {"spec": {"template": {"metadata": {"annotations": {"n": str(self.rollouts)}}}}}
        for deployment in self.cluster.store.all("Deployment"):
            self.cluster.store.patch(deployment, change)
        return self.await_rollout(seconds)

    def drain(self, seconds):
        """Drain every node in turn. Returns what kubectl said if one does not finish."""
        for name in (node["name"] for node in self.nodes):
            drain = self.kubectl("drain", name, "--delete-emptydir-data", f"--timeout={seconds}s")
            succeeds(self.kubectl("uncordon", name))
            if drain.returncode != 0:
                return drain.stderr
            succeeds(self.await_rollout(120))
        return None

    def lint_says(self, verdict):
        return {workload[verdict] for workload in self.topochart.lint(*self.arguments)["workloads"]}


@pytest.fixture
def install(plane, cluster, topochart):
    return lambda topology, flags: Installed(plane, cluster, topochart, topology, flags)


@pytest.mark.parametrize("topology", ["HighlyAvailable", "HighlyAvailableArbiter", "DualReplica"])
def test_the_replicas_stay_apart_through_a_node_upgrade_and_ten_rollouts(install, topology):
    installed = install(topology, "")
    assert installed.is_apart()
    assert installed.drain(120) is None
    assert installed.is_apart()
    for _ in range(10):
        succeeds(installed.roll(120))
        assert installed.is_apart()
    assert installed.lint_says("drain") == {True}
    assert installed.lint_says("rollout") == {True}


def test_a_preference_on_two_nodes_is_undone_by_a_node_upgrade_as_lint_says(install):
    installed = install("DualReplica", "--anti-affinity preferred")
    assert installed.drain(120) is None
    assert not installed.is_apart()
    findings = installed.topochart.lint(*installed.arguments)["findings"]
    assert "ineffective-spread" in {finding["rule"] for finding in findings}


@pytest.mark.parametrize("topology", ["SingleReplica", "External"])
def test_a_single_replica_drains_and_rolls_out(install, topology):
    installed = install(topology, "")
    assert installed.drain(120) is None
    succeeds(installed.roll(120))
    assert installed.lint_says("drain") == {True}
    assert installed.lint_says("rollout") == {True}


def test_a_drain_that_lint_says_will_block_does_block(install):
    guarded = install("HighlyAvailable", "--replicas 1 --pdb on")
    assert "violate the pod's disruption budget" in guarded.drain(12)
    assert guarded.lint_says("drain") == {False}


def test_a_rollout_that_lint_says_will_block_does_block(install, cluster):
    selector = {"matchLabels": {"app.kubernetes.io/name": "catalogd"}}
    terms = [{"topologyKey": "kubernetes.io/hostname", "labelSelector": selector}]
    compact = json.dumps(terms, separators=(",", ":"))
    crowded = install(
        "DualReplica",
        "--set options.operatorController.enabled=false --anti-affinity none --max-surge 1 "
        "--set-json deployments.templateSpec.affinity.podAntiAffinity."
        f"requiredDuringSchedulingIgnoredDuringExecution={compact}",
    )
    assert crowded.roll(12).returncode == 1
    [pending] = filter(is_unschedulable, cluster.store.all("Pod"))
    assert "didn't match pod anti-affinity rules" in condition(pending, "PodScheduled")["message"]
    assert crowded.lint_says("rollout") == {False}
