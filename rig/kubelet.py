"""A stand-in for the kubelets of all nodes. No container ever runs."""

from __future__ import annotations

import time
from collections.abc import Callable

from rig.api import Json
from rig.controllers import POD_OWNERS, Controllers
from rig.objects import (
    is_serving,
    is_terminating,
    node_of,
    owner_of,
    uid_of,
)
from rig.store import Store

# Given the pods waiting to start and those waiting to stop, picks the ones to handle next.
KubeletOrder = Callable[[list[Json], list[Json]], list[Json]]


class Kubelet:
    """Marks pods Ready, and removes the ones that are terminating.

    It only moves when the controllers have nothing left to do. Pods therefore always start
    more slowly than the controllers react, however loaded the machine is.
    """

    def __init__(self, store: Store, controllers: Controllers) -> None:
        self.dead_nodes: set[str] = set()
        self.order: KubeletOrder = lambda starting, stopping: starting + stopping
        self._store = store
        self._controllers = controllers

    def next_pods(self) -> list[Json]:
        """The pods to start or stop in the next step."""
        pods = [
            p for p in self._store.all("Pod") if node_of(p) and node_of(p) not in self.dead_nodes
        ]
        starting = [p for p in pods if not is_terminating(p) and not is_serving(p)]
        stopping = [p for p in pods if is_terminating(p)]
        return self.order(starting, stopping) if starting or stopping else []

    def _min_ready_seconds(self, pod: Json) -> int:
        for owner in self._store.all(*POD_OWNERS):
            if uid_of(owner) == owner_of(pod)["uid"]:
                return int(owner["spec"].get("minReadySeconds", 0))
        return 0

    def set_ready(self, pod: Json, ready: bool) -> None:
        # Dating the change back by minReadySeconds saves waiting for the pod to count as available.
        delay = self._min_ready_seconds(pod)
        since = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() - delay))
        conditions = [
            {"type": "PodScheduled", "status": "True"},
            {"type": "Ready", "status": str(ready), "lastTransitionTime": since},
        ]
        self._store.patch_status(pod, {"phase": "Running", "conditions": conditions})

    def advance(self) -> None:
        """Start and stop pods on live nodes until there are none left to start or stop."""
        self._controllers.await_idle()
        while work := self.next_pods():
            for pod in work:
                if is_terminating(pod):
                    self._store.remove(pod)
                else:
                    self.set_ready(pod, True)
            self._controllers.await_idle()
