"""Tells when the controllers and the scheduler have nothing left to do."""

from __future__ import annotations

import time
from collections import Counter

from rig.api import Json
from rig.objects import (
    condition,
    is_observed,
    is_ready,
    is_refused_a_replica_set,
    is_terminating,
    is_unschedulable,
    name_of,
    node_of,
    owner_of,
    replicas_of,
    target_of,
    uid_of,
)
from rig.store import PROBE_NAMESPACE, RESOURCES, Store
from rig.volumes import binding_is_done

POD_OWNERS = ("ReplicaSet", "StatefulSet", "DaemonSet")
CONTROLLED = ("Deployment", *POD_OWNERS)
STEP_SECONDS = 0.15


def _daemon_status_agrees(status: Counter[str], pods: list[Json]) -> bool:
    """A DaemonSet counts nodes, each by its first pod, and only those it wants count as ready."""
    first: dict[str, Json] = {}
    for pod in sorted(
        pods, key=lambda p: (not node_of(p), p["metadata"]["creationTimestamp"], name_of(p))
    ):
        first.setdefault(target_of(pod), pod)
    ready, unwanted = sum(map(is_ready, first.values())), status["numberMisscheduled"]
    return (
        status["currentNumberScheduled"] + unwanted == len(first)
        and ready - unwanted <= status["numberReady"] <= ready
    )


def _status_agrees(owner: Json, pods: list[Json]) -> bool:
    """Whether a controller has seen its object's spec, and these pods as they are now."""
    status = Counter({k: v for k, v in owner["status"].items() if isinstance(v, int)})
    live = [pod for pod in pods if not is_terminating(pod)]
    if not is_observed(owner):
        # A Deployment that is refused a ReplicaSet says so, but reports nothing else.
        return is_refused_a_replica_set(owner)
    if owner["kind"] == "DaemonSet":
        return _daemon_status_agrees(status, pods)
    refused = condition(owner, "ReplicaFailure")
    if owner["kind"] == "ReplicaSet" and len(live) != replicas_of(owner) and not refused:
        return False
    counted = pods if owner["kind"] == "StatefulSet" else live
    reported = (status["replicas"], status["availableReplicas"])
    return reported == (len(counted), sum(map(is_ready, counted)))


class Controllers:
    """Silence alone could be a slow machine, so each controller must also answer a probe."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._serial = 0
        self._probes = self._create_probes()

    def _create_probes(self) -> dict[str, Json]:
        """For each controller, an object that never has a pod."""
        self._store.create_namespace(PROBE_NAMESPACE)
        probes = {}
        for kind in (*CONTROLLED, "PodDisruptionBudget"):
            labels = {"probe": kind}
            pod = {"containers": [{"name": "probe", "image": "probe"}], "nodeSelector": labels}
            spec: Json = {"selector": {"matchLabels": labels}}
            if kind in CONTROLLED:
                spec["template"] = {"metadata": {"labels": labels}, "spec": pod}
            if kind in ("Deployment", "ReplicaSet", "StatefulSet"):
                spec["replicas"] = 0
            if kind == "Deployment":
                spec["paused"] = True
            probes[kind] = self._store.create(
                {
                    "apiVersion": RESOURCES[kind][0].removeprefix("/apis/"),
                    "kind": kind,
                    "metadata": {"name": kind.lower(), "namespace": PROBE_NAMESPACE},
                    "spec": spec,
                }
            )
        return probes

    def next_serial(self) -> int:
        self._serial += 1
        return self._serial

    def probe(self, kind: str) -> None:
        """Send a change through a controller's queue, behind whatever is already in it."""
        fields = {"Deployment": "revisionHistoryLimit", "PodDisruptionBudget": "minAvailable"}
        field = fields.get(kind, "minReadySeconds")
        probe = self._store.patch(self._probes[kind], {"spec": {field: self.next_serial()}})
        self._store.wait(
            f"the {kind} controller", lambda: is_observed(self._store.latest(probe) or probe)
        )

    def _caught_up(self) -> bool:
        """Whether every status agrees with the pods, and the scheduler has tried each pod."""
        pods = [pod for pod in self._store.all("Pod") if not is_terminating(pod)]
        owners = self._store.all(*CONTROLLED)
        uids = set(map(uid_of, owners))
        return (
            # Otherwise the garbage collector has work left.
            all(owner_of(obj)["uid"] in uids for obj in (*pods, *self._store.all("ReplicaSet")))
            and all(_status_agrees(owner, self._store.pods_of(owner)) for owner in owners)
            and all(
                is_observed(budget) and not budget["status"].get("disruptedPods")
                for budget in self._store.all("PodDisruptionBudget")
            )
            and all(
                q["status"].get("hard") == q["spec"]["hard"]
                for q in self._store.all("ResourceQuota")
            )
            and all(node_of(pod) or is_unschedulable(pod) for pod in pods)
            and binding_is_done(self._store)
        )

    def await_silence(self, seconds: float) -> None:
        while (remaining := self._store.last_change + seconds - time.monotonic()) > 0:
            time.sleep(remaining)

    def await_idle(self, seconds: float = STEP_SECONDS) -> None:
        """Wait until the controllers are caught up, silent, and have answered a probe."""
        while True:
            self._store.wait("the controllers to catch up", self._caught_up)
            self.await_silence(seconds)
            before = self._store.last_change
            for kind in ("Deployment", "StatefulSet", "DaemonSet"):
                if self._store.all(kind):
                    self.probe(kind)
            if seconds > STEP_SECONDS:
                self.probe("PodDisruptionBudget")
            with self._store.changed:
                if self._store.last_change == before and self._caught_up():
                    return
