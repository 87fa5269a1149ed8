"""The experiments of the suites that run workloads. See docs/contributing/evidence.md."""

from __future__ import annotations

import copy
from collections import Counter

from rig.api import Json, MeasurementError
from rig.case import WORKLOAD_KINDS, Case, Release
from rig.objects import (
    is_unschedulable,
    key_of,
    name_of,
    node_of,
    replicas_of,
)
from rig.run import UNSTABLE, Run, Verdict
from rig.store import PROBE_NAMESPACE

ROLLOUT_KEYS = ("rollout", "rollout_keeps_serving")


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
            verdict["rollout_node_down"] = self._rollout_node_down(self._deployment, self._victim())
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

    def _victim(self) -> str:
        load = Counter(str(node_of(pod)) for pod in self._store.all("Pod"))
        return self._ordered(sorted(load, key=lambda name: (load[name], name)))[0]


class Workloads(Run):
    """Several workloads: drain, then roll out each one, every time from a fresh install.

    A DaemonSet is also rolled out with a node down. The runs take its nodes in turn.
    """

    @classmethod
    def check(cls, case: Case) -> None:
        if case.before or not case.release.workloads:
            raise MeasurementError("expected a workload and no `before`")

    def _experiments(self) -> Verdict:
        release = self._case.release
        rollouts: dict[str, Verdict] = {}
        for workload in release.workloads:
            rollouts[key_of(workload)] = dict.fromkeys(ROLLOUT_KEYS)
            if workload["kind"] == "DaemonSet":
                rollouts[key_of(workload)]["rollout_node_down"] = None
        verdict: Verdict = {"schedules": True, "drain": None, "workloads": dict(rollouts)}
        if not self._install(release):
            return {**verdict, "schedules": False}
        is_fresh = True
        if release.of(*WORKLOAD_KINDS):
            verdict["drain"] = self._drain()
            is_fresh = False
        for workload in release.workloads:
            if not is_fresh and not self._install(release):
                return {**verdict, "schedules": UNSTABLE}
            is_fresh = False
            nodes = sorted(str(node_of(pod)) for pod in self._store.pods_of(workload))
            rollouts[key_of(workload)] |= self._rollout(workload)
            if workload["kind"] == "DaemonSet" and len(nodes) >= 2:
                if not self._install(release):
                    return {**verdict, "schedules": UNSTABLE}
                ends = self._rollout_node_down(workload, nodes[self._index % len(nodes)])
                rollouts[key_of(workload)]["rollout_node_down"] = ends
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
        """The controllers react to each step, but only an eager kubelet moves before the last."""
        self._create_namespaces(after)
        daemons = self._in_turn(after.of("DaemonSet"))
        for new in (*after.prerequisites, *daemons, *self._in_turn(after.of(*WORKLOAD_KINDS))):
            old = before.counterpart(new)
            if old is None:
                self._store.create(new)
            elif old != new:
                self._store.replace(new)
            if self._kubelet.waits_for_controllers:
                self._cluster.controllers.await_idle()
        for old in before.objects:
            if old["kind"] != "Namespace" and after.counterpart(old) is None:
                self._store.delete(self._store.live(old))

    def _outcome(self, old: Json | None, new: Json) -> Verdict:
        finished = self._complete(new)
        applies = finished and old is not None and replicas_of(old) > 0 and replicas_of(new) > 0
        serving = self._store.fewest_serving[key_of(new)] > 0
        return {"upgrade": finished, "upgrade_keeps_serving": serving if applies else None}
