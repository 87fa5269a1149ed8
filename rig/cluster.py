"""A control plane with its stand-in kubelet, and how to tell stuck from waiting."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from rig.api import Api, Json
from rig.control_plane import SWEEP_SECONDS
from rig.controllers import CONTROLLED, STEP_SECONDS, Controllers
from rig.kubelet import EagerKubelet, Kubelet
from rig.objects import (
    is_refused_a_replica_set,
    is_terminating,
    is_unschedulable,
    name_of,
    node_of,
    owner_of,
    replicas_of,
    state_of,
)
from rig.store import RESOURCES, Store
from rig.volumes import Provisioner

NUDGE = "rig.example/nudge"
QUIET_SECONDS = 1.5  # Longer than the scheduler's backoff, which control_plane.py sets to 1 s.
UNREACHABLE_TAINTS = [
    {"key": "node.kubernetes.io/unreachable", "effect": effect}
    for effect in ("NoSchedule", "NoExecute")
]

T = TypeVar("T")


class Cluster:
    def __init__(self, api: Api, eager: bool = False) -> None:
        self.store = Store(api)
        self.controllers = Controllers(self.store)
        self.kubelet = (EagerKubelet if eager else Kubelet)(self.store, self.controllers)
        self.provisioner = Provisioner(self.store)
        self.late_retries = 0  # Times that only a forced retry made progress.

    def clear(self, keep: tuple[str, ...] = ()) -> None:
        """Remove every object of the case at once, except those of the kinds to keep."""
        kinds = [kind for kind in RESOURCES if kind not in keep]
        while self.store.all(*kinds):
            for kind in kinds:
                objects = self.store.all(kind)
                for obj in objects:
                    self.store.remove(obj)
                if objects and kind in CONTROLLED:
                    self.controllers.probe(kind)
            self.controllers.await_silence(STEP_SECONDS)
        if "Node" in kinds:
            self.kubelet.dead_nodes.clear()

    def fail_node(self, node: Json) -> None:
        """Do what the node lifecycle and taint eviction controllers do to a silent node."""
        pods = [pod for pod in self.store.all("Pod") if node_of(pod) == name_of(node)]
        self.kubelet.dead_nodes.add(name_of(node))
        self.store.patch_status(node, {"conditions": [{"type": "Ready", "status": "Unknown"}]})
        taints = node["spec"].get("taints", []) + UNREACHABLE_TAINTS
        self.store.patch(node, {"spec": {"taints": taints}})
        for pod in pods:
            self.kubelet.set_ready(pod, False)
        self.controllers.await_idle()
        for pod in pods:
            # A DaemonSet gives its pods a toleration of the taint that evicts.
            if owner_of(pod)["kind"] != "DaemonSet":
                self.store.delete(pod)

    def settle(self, goal: Callable[[], bool] = lambda: False) -> bool:
        """Run until `goal` holds (True) or nothing will ever change again (False)."""
        while True:
            self.kubelet.advance()
            if goal():
                return True
            self.controllers.await_idle(QUIET_SECONDS)
            if not self.kubelet.next_pods() and (goal() or not self._retry()):
                return goal()

    def during(self, job: Callable[[], T]) -> T:
        """Keep the kubelet going while `job`, such as a `kubectl drain`, runs on another thread."""
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(job)
            while not wait([running], timeout=STEP_SECONDS).done:
                self.kubelet.advance()
            return running.result()

    # Telling stuck from waiting

    def _layout(self) -> Counter[tuple[str, str | None, str]]:
        return Counter((owner_of(p)["uid"], node_of(p), state_of(p)) for p in self.store.all("Pod"))

    def _preemption_is_done(self) -> bool:
        """The scheduler nominates a node for a pod first, and deletes the victims afterwards."""
        pods = self.store.all("Pod")
        nominated = {p["status"].get("nominatedNodeName") for p in pods if not node_of(p)}
        return nominated <= {None, *(node_of(pod) for pod in pods if is_terminating(pod))}

    def _retry(self) -> bool:
        """Bring forward every retry that is on a timer. True if one of them gets anywhere."""
        before = self._layout()
        for retry in (self._retry_refused_pods, self._retry_pending_pods):
            retry()
            self.store.wait("a preemption", self._preemption_is_done)
            if self._layout() != before:
                self.late_retries += 1
                return True
        return bool(self.kubelet.next_pods())

    def _retry_refused_pods(self) -> None:
        """Make every controller that is short of pods try to create them again.

        After a refusal at admission a controller backs off for up to 1000 seconds, but any
        change to its object queues it at once. Quotas are recounted first, which otherwise
        happens every five minutes; a limit on a resource that nothing uses brings that about.
        """
        owners = self.store.all("ReplicaSet", "StatefulSet")
        short = [owner for owner in owners if len(self.store.pods_of(owner)) < replicas_of(owner)]
        short += filter(is_refused_a_replica_set, self.store.all("Deployment"))
        # A DaemonSet's status does not show a surge pod that was refused.
        short += self.store.all("DaemonSet")
        if not short:
            return
        for quota in self.store.all("ResourceQuota"):
            self.store.patch(
                quota, {"spec": {"hard": {NUDGE: str(self.controllers.next_serial())}}}
            )
        self.controllers.await_idle()
        for owner in short:
            self.store.patch(
                owner, {"metadata": {"annotations": {NUDGE: str(self.controllers.next_serial())}}}
            )
            self.controllers.probe(owner["kind"])
        self.controllers.await_idle()

    def _retry_pending_pods(self) -> None:
        """Make the scheduler reconsider every pending pod.

        Not every change that makes a pod schedulable wakes the scheduler, which makes up
        for it with a periodic sweep. Having the pod's owner replace it with an identical
        one asks the same question without the wait. Under a quota that could hand the pod's
        share to another, so there the sweep is awaited.
        """
        pending = [pod for pod in self.store.all("Pod") if is_unschedulable(pod)]
        if not pending:
            return
        if self.store.all("ResourceQuota"):
            time.sleep(SWEEP_SECONDS + QUIET_SECONDS)
        else:
            for pod in pending:
                self.store.delete(pod)
        self.controllers.await_idle()
