"""The steps that the experiments of every suite are made of."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from typing import TypeAlias, TypeVar

from rig.api import Json, MeasurementError
from rig.case import WORKLOAD_KINDS, Case, Release
from rig.cluster import Cluster
from rig.objects import (
    condition,
    is_observed,
    is_serving,
    key_of,
    name_of,
    node_of,
    owner_of,
    replicas_of,
    revision_of,
    state_of,
    workload_of,
)

UNSTABLE = "unstable"
# A count whose key starts with this is recorded as that of the middle run, and not as the lowest.
USUAL = "usual_"
REVISION = "rig.example/revision"
AVOID = "rig.example/avoid"
CORDON_TAINT = {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}

Verdict: TypeAlias = "dict[str, bool | int | str | Verdict | None]"
T = TypeVar("T")


class Run(ABC):
    """One measurement of one case, with the whole control plane to itself.

    Runs differ on purpose in what the definitions leave open, so that a verdict that
    depends on luck shows up as a disagreement:

    run 0   drains in file order, pods stop before others start
    run 1   drains in reverse, pods start before others stop
    later   both at random, one pod at a time

    Workloads are installed and upgraded one by one, in file order in even runs and in
    reverse in odd ones, but always DaemonSets first, as Helm does. Where a suite steers,
    runs also differ in which of the nodes that pass the hard rules a pod gets. That
    overrides its preferences, as a busy cluster can:

            the install                      pods made afterwards
    run 0   the scheduler chooses            the scheduler chooses
    run 1   packs onto the first nodes       pack onto the first nodes
    run 2   packs onto the last nodes        the scheduler chooses
    run 3   the scheduler chooses            pack onto random nodes
    later   packs each workload at random    pack onto random nodes
    """

    steers = True

    def __init__(self, cluster: Cluster, case: Case, index: int) -> None:
        self.notes: Json = {}
        self._cluster = cluster
        self._store = cluster.store
        self._kubelet = cluster.kubelet
        self._case = case
        self._index = index
        self._random = random.Random(f"{case.name}/{index}")
        self._installed_revisions: set[str] = set()

    @classmethod
    @abstractmethod
    def check(cls, case: Case) -> None:
        """Raise MeasurementError unless the case is one of this suite."""

    @abstractmethod
    def _experiments(self) -> Verdict: ...

    def measure(self) -> Verdict:
        self._kubelet.order = self._kubelet_order
        self._cluster.late_retries = 0
        self._create_nodes()
        verdict = self._experiments()
        self.notes["late_retries"] = self._cluster.late_retries
        self._cluster.clear()
        return verdict

    # What differs between runs

    def _kubelet_order(self, starting: list[Json], stopping: list[Json]) -> list[Json]:
        if self._index == 0:
            return stopping or starting
        if self._index == 1:
            return starting or stopping
        return [self._random.choice(starting + stopping)]

    def _ordered(self, items: list[T]) -> list[T]:
        if self._index < 2:
            return items[::-1] if self._index else items
        return self._random.sample(items, len(items))

    def _in_turn(self, workloads: list[Json]) -> list[Json]:
        return workloads[::-1] if self._index % 2 else workloads

    def _ranking(self, installing: bool) -> list[str]:
        """The nodes from most to least favoured, or none to let the scheduler choose."""
        names = self._case.node_names
        shuffled = self._random.sample(names, len(names))
        plans: list[tuple[list[str], list[str]]] = [
            ([], []),
            (names, names),
            (names[::-1], []),
            ([], shuffled),
            (shuffled, shuffled),
        ]
        install, afterwards = plans[min(self._index, len(plans) - 1)]
        return install if installing else afterwards

    def _steer(self, installing: bool) -> None:
        """Give each node one PreferNoSchedule taint for every node that ranks above it."""
        if not self.steers:
            return
        ranking = self._ranking(installing)
        for node in self._store.all("Node"):
            rank = ranking.index(name_of(node)) if ranking else 0
            current = node["spec"].get("taints", [])
            taints = [taint for taint in current if not taint["key"].startswith(AVOID)]
            taints += [{"key": f"{AVOID}-{i}", "effect": "PreferNoSchedule"} for i in range(rank)]
            if taints != current:
                self._store.patch(node, {"spec": {"taints": taints}})
        self._cluster.controllers.await_idle()

    # Observing

    def _is_new(self, pod: Json) -> bool:
        return revision_of(pod) not in self._installed_revisions

    def _snapshot(self) -> list[str]:
        """Every pod, why it has no node, and why a ReplicaSet cannot create another."""

        def describe(pod: Json) -> str:
            age = "new" if self._is_new(pod) else "old"
            place = node_of(pod) or condition(pod, "PodScheduled").get("message", "-")
            return f"{workload_of(pod)} {age} {state_of(pod)} {place}"

        failures = (condition(obj, "ReplicaFailure") for obj in self._store.all("ReplicaSet"))
        refusals = [failure["message"] for failure in failures if failure]
        return sorted(map(describe, self._store.all("Pod"))) + refusals

    def _complete(self, workload: Json) -> bool:
        """Whether the workload has exactly its replicas, all Ready and of its latest template."""
        live = self._store.live(workload)
        pods = self._store.pods_of(live)
        if live["kind"] == "DaemonSet":
            wanted = live["status"]["desiredNumberScheduled"]
            updated = live["status"].get("updatedNumberScheduled", 0)
            if wanted == 0:
                return False
        else:
            wanted, updated = replicas_of(live), live["status"].get("updatedReplicas", 0)
        return is_observed(live) and len(pods) == updated == wanted and all(map(is_serving, pods))

    def _healthy(self) -> bool:
        judged = self._store.all(*WORKLOAD_KINDS)
        if self._case.release.judges_daemon_sets:
            judged += self._store.all("DaemonSet")
        return all(map(self._complete, judged))

    # Installing

    def _create_nodes(self) -> None:
        for node in self._case.nodes:
            self._store.create(node)
        self._cluster.controllers.await_idle()

    def _node(self, name: str) -> Json:
        return next(node for node in self._store.all("Node") if name_of(node) == name)

    def _create_namespaces(self, release: Release) -> None:
        for name, labels in release.namespaces.items():
            self._store.label_namespace(name, labels)

    def _daemons_ready(self) -> bool:
        statuses = [daemons["status"] for daemons in self._store.all("DaemonSet")]
        return all(s["numberReady"] == s["desiredNumberScheduled"] for s in statuses)

    def _install(self, release: Release) -> bool:
        """Install from scratch. True if every replica of every workload becomes Ready."""
        if self._kubelet.dead_nodes:
            self._cluster.clear()
            self._create_nodes()
        self._cluster.clear(keep=("Node",))
        self._create_namespaces(release)
        for manifest in release.prerequisites:
            self._store.create(manifest)
        self._cluster.controllers.await_idle()
        for daemons in self._in_turn(release.of("DaemonSet")):
            self._store.create(daemons)
            self._kubelet.advance()
        if not release.judges_daemon_sets and not self._cluster.settle(self._daemons_ready):
            raise MeasurementError("a DaemonSet does not become Ready on empty nodes")
        for workload in self._in_turn(release.of(*WORKLOAD_KINDS)):
            self._steer(installing=True)
            self._store.create(workload)
            self._kubelet.advance()
        healthy = self._healthy() or self._cluster.settle(self._healthy)
        self._steer(installing=False)
        self._installed_revisions = set(map(revision_of, self._store.all("Pod")))
        self.notes.setdefault("deployed", []).append(self._snapshot())
        return healthy

    # Rolling out

    def _change_template(self, workload: Json) -> None:
        patch = {"spec": {"template": {"metadata": {"annotations": {REVISION: "2"}}}}}
        self._store.patch(workload, patch)

    def _rollout(self, workload: Json) -> Verdict:
        self._store.fewest_serving = self._store.serving()
        self._change_template(workload)
        finished = self._cluster.settle(lambda: self._complete(workload))
        fewest = self._store.fewest_serving[key_of(workload)]
        note = {"fewest_serving": fewest, "pods": self._snapshot()}
        self.notes.setdefault("rollout", {})[key_of(workload)] = note
        serving = fewest > 0 if finished and replicas_of(workload) else None
        return {"rollout": finished, "rollout_keeps_serving": serving}

    def _rollout_node_down(self, workload: Json, victim: str) -> bool:
        def recovered() -> bool:
            serving = self._store.serving()
            movable = self._store.all(*WORKLOAD_KINDS)
            return all(serving[key_of(it)] == replicas_of(it) for it in movable)

        def replaced() -> bool:
            live = [p for p in self._store.pods_of(workload) if node_of(p) not in (None, victim)]
            return any(map(is_serving, live)) and all(map(self._is_new, live))

        def ended() -> bool:
            # An old pod that is still pending could yet take a node, so it is not the end.
            pods = self._store.pods_of(workload)
            return replaced() and all(self._is_new(pod) or node_of(pod) for pod in pods)

        self._cluster.fail_node(self._node(victim))
        self._cluster.settle(recovered)
        before = self._snapshot()
        self._change_template(workload)
        self._cluster.settle(ended)
        note = {"node": victim, "before": before, "pods": self._snapshot()}
        self.notes.setdefault("node_down", {})[key_of(workload)] = note
        return replaced()

    # Draining

    def _drain(self) -> bool:
        for name in self._ordered(self._case.node_names):
            node = self._node(name)
            taints = node["spec"].get("taints", [])
            was_cordoned = node["spec"].get("unschedulable", False)
            if not was_cordoned:
                # The taint is what the node lifecycle controller adds to a cordoned node.
                self._store.patch(
                    node, {"spec": {"unschedulable": True, "taints": [*taints, CORDON_TAINT]}}
                )
            drained = self._evict_all(name)
            self._store.patch(node, {"spec": {"unschedulable": was_cordoned, "taints": taints}})
            if not drained:
                return False
            if not self._healthy():
                self._cluster.settle(self._healthy)
        return True

    def _evict_all(self, node: str) -> bool:
        """Like kubectl drain: list the node's pods once, then retry each until it is gone."""
        pods = [pod for pod in self._store.all("Pod") if node_of(pod) == node]
        remaining = self._ordered([pod for pod in pods if owner_of(pod)["kind"] != "DaemonSet"])
        if remaining:
            self._cluster.controllers.await_idle()
        settled = False
        while remaining:
            refused = [(pod, why) for pod in remaining if (why := self._store.evict(pod))]
            if len(refused) < len(remaining):
                self._kubelet.advance()
                settled = False
            elif settled:
                self.notes["drain"] = {
                    "node": node,
                    "refusal": refused[0][1],
                    "pods": self._snapshot(),
                }
                return False
            else:
                self._cluster.settle()
                settled = True
            remaining = [pod for pod, _ in refused]
        return True
