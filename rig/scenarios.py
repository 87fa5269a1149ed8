"""The experiments of the suites that run workloads. docs/evidence.md defines each verdict."""

from __future__ import annotations

import copy
from collections import Counter

from rig.api import Json, MeasurementError
from rig.case import POLICY_KINDS, Case, Release
from rig.objects import (
    is_serving,
    is_unschedulable,
    key_of,
    name_of,
    node_of,
    replicas_of,
)
from rig.run import UNSTABLE, Run, Verdict
from rig.store import PROBE_NAMESPACE

ROLLOUT_KEYS = ("rollout", "rollout_keeps_serving")
UNREACHABLE_TAINTS = [
    {"key": "node.kubernetes.io/unreachable", "effect": effect}
    for effect in ("NoSchedule", "NoExecute")
]


class Availability(Run):
    """One Deployment: install, roll out, drain, and roll out with a node down.

    Run 0 fails the emptiest node, run 1 the fullest, and later runs any.
    """

    steers = False

    @classmethod
    def check(cls, case: Case) -> None:
        kinds = [obj["kind"] for obj in case.release.objects]
        if case.before or [k for k in kinds if k != "PodDisruptionBudget"] != ["Deployment"]:
            raise MeasurementError("expected one Deployment, otherwise only PDBs, no `before`")

    @property
    def _deployment(self) -> Json:
        return self._case.release.workloads[0]

    def _experiments(self) -> Verdict:
        release = self._case.release
        verdict: Verdict = dict.fromkeys(("schedules", "drain", *ROLLOUT_KEYS, "rollout_node_down"))
        if not self._install(release):
            return {**verdict, "schedules": False}
        verdict |= self._rollout(self._deployment)
        if not self._install(release):
            return {**verdict, "schedules": UNSTABLE}
        verdict["drain"] = self._drain()
        if replicas_of(self._deployment) > 0 and len(self._eligible_nodes()) >= 2:
            if not self._install(release):
                return {**verdict, "schedules": UNSTABLE}
            verdict["rollout_node_down"] = self._rollout_node_down()
        return {**verdict, "schedules": True}

    def _eligible_nodes(self) -> list[str]:
        """Ask the scheduler which nodes the selector, node affinity and tolerations allow."""
        template = self._deployment["spec"]["template"]["spec"]
        key = "requiredDuringSchedulingIgnoredDuringExecution"
        required = template.get("affinity", {}).get("nodeAffinity", {}).get(key)
        probes = []
        for node in self._case.node_names:
            terms: list[Json] = copy.deepcopy(required["nodeSelectorTerms"]) if required else [{}]
            for term in terms:
                pin = {"key": "metadata.name", "operator": "In", "values": [node]}
                term.setdefault("matchFields", []).append(pin)
            spec = {
                "containers": [{"name": "probe", "image": "probe"}],
                "nodeSelector": template.get("nodeSelector"),
                "tolerations": template.get("tolerations"),
                "affinity": {"nodeAffinity": {key: {"nodeSelectorTerms": terms}}},
            }
            meta = {"name": node, "namespace": PROBE_NAMESPACE}
            probes.append(
                self._store.create(
                    {"apiVersion": "v1", "kind": "Pod", "metadata": meta, "spec": spec}
                )
            )

        def current() -> list[Json]:
            return [self._store.latest(probe) or probe for probe in probes]

        self._store.wait(
            "the scheduler", lambda: all(node_of(p) or is_unschedulable(p) for p in current())
        )
        eligible = [name_of(probe) for probe in current() if node_of(probe)]
        for probe in probes:
            self._store.remove(probe)
        self.notes["eligible"] = eligible
        return eligible

    def _fail_node(self, name: str) -> None:
        """Do what the node lifecycle and taint eviction controllers do to a silent node."""
        node = self._node(name)
        pods = [pod for pod in self._store.all("Pod") if node_of(pod) == name]
        self._kubelet.dead_nodes.add(name)
        self._store.patch_status(node, {"conditions": [{"type": "Ready", "status": "Unknown"}]})
        self._store.patch(
            node, {"spec": {"taints": node["spec"].get("taints", []) + UNREACHABLE_TAINTS}}
        )
        for pod in pods:
            self._kubelet.set_ready(pod, False)
        self._cluster.controllers.await_idle()
        for pod in pods:
            self._store.delete(pod)

    def _rollout_node_down(self) -> bool:
        load = Counter(str(node_of(pod)) for pod in self._store.all("Pod"))
        victim = self._ordered(sorted(load, key=lambda name: (load[name], name)))[0]
        self._fail_node(victim)
        self._cluster.settle(lambda: self._store.serving().total() == replicas_of(self._deployment))
        before = self._snapshot()

        def replaced() -> bool:
            live = [p for p in self._store.all("Pod") if node_of(p) not in (None, victim)]
            return any(map(is_serving, live)) and all(map(self._is_new, live))

        self._change_template(self._deployment)
        # An old pod that is still pending could yet take a node, so it is not the end.
        self._cluster.settle(
            lambda: (
                replaced() and all(self._is_new(p) or node_of(p) for p in self._store.all("Pod"))
            )
        )
        self.notes["node_down"] = {"node": victim, "before": before, "pods": self._snapshot()}
        return replaced()


class Workloads(Run):
    """Several workloads: drain, then roll out each one, every time from a fresh install."""

    @classmethod
    def check(cls, case: Case) -> None:
        if case.before or not case.release.workloads:
            raise MeasurementError("expected a workload and no `before`")

    def _experiments(self) -> Verdict:
        release = self._case.release
        rollouts: Verdict = {key_of(w): dict.fromkeys(ROLLOUT_KEYS) for w in release.workloads}
        verdict: Verdict = {"schedules": True, "drain": None, "workloads": rollouts}
        if not self._install(release):
            return {**verdict, "schedules": False}
        verdict["drain"] = self._drain()
        for workload in release.workloads:
            if not self._install(release):
                return {**verdict, "schedules": UNSTABLE}
            rollouts[key_of(workload)] = self._rollout(workload)
        return verdict


class Upgrades(Run):
    """Install `before`, then apply `objects` over it as `helm upgrade` would."""

    @classmethod
    def check(cls, case: Case) -> None:
        if not case.before or not case.release.workloads:
            raise MeasurementError("expected a workload and `before`")

    def _experiments(self) -> Verdict:
        before, after = self._case.before, self._case.release
        if before is None or not self._install(before):
            raise MeasurementError(f"`before` does not become healthy: {self._snapshot()}")
        self._store.fewest_serving = self._store.serving()
        self._apply(before, after)
        self._cluster.settle(self._healthy)
        self.notes["upgrade"] = {
            "fewest_serving": dict(self._store.fewest_serving),
            "pods": self._snapshot(),
        }
        return {key_of(new): self._outcome(before.counterpart(new), new) for new in after.workloads}

    def _apply(self, before: Release, after: Release) -> None:
        """The controllers react to each step, but no pod starts or stops until the last."""
        workloads = self._workloads_in_turn(after)
        for new in (*after.of(*POLICY_KINDS), *after.of("DaemonSet"), *workloads):
            old = before.counterpart(new)
            if old is None:
                self._create(new)
            elif old != new:
                self._store.replace(new)
            self._cluster.controllers.await_idle()
        for old in before.objects:
            if after.counterpart(old) is None:
                self._store.delete(self._store.live(old))

    def _outcome(self, old: Json | None, new: Json) -> Verdict:
        finished = self._complete(new)
        applies = finished and old is not None and replicas_of(old) > 0 and replicas_of(new) > 0
        serving = self._store.fewest_serving[key_of(new)] > 0
        return {"upgrade": finished, "upgrade_keeps_serving": serving if applies else None}
