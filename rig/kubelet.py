"""A stand-in for the kubelets of all nodes. No container ever runs."""

from __future__ import annotations

import random
import time
from collections.abc import Callable

from rig.api import Json
from rig.controllers import POD_OWNERS, Controllers
from rig.objects import (
    claims_of,
    is_serving,
    is_terminating,
    name_of,
    namespace_of,
    node_of,
    owner_of,
    uid_of,
)
from rig.store import Store

# Given the pods waiting to start and those waiting to stop, picks the ones to handle next.
KubeletOrder = Callable[[list[Json], list[Json]], list[Json]]

LONGEST_DELAY_SECONDS = 0.2


class Kubelet:
    """Marks pods Ready, and removes the ones that are terminating.

    It only moves when the controllers have nothing left to do. Pods therefore always start
    more slowly than the controllers react, however loaded the machine is.
    """

    waits_for_controllers = True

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
        starting = self._with_their_volumes(starting)
        stopping = [p for p in pods if is_terminating(p)]
        if not self.waits_for_controllers:
            return starting + stopping
        return self.order(starting, stopping) if starting or stopping else []

    def _with_their_volumes(self, starting: list[Json]) -> list[Json]:
        """A ReadWriteOnce volume stays attached to one node until its pods there are gone."""
        exclusive = {
            (namespace_of(claim), name_of(claim))
            for claim in self._store.all("PersistentVolumeClaim")
            if claim["spec"]["accessModes"] == ["ReadWriteOnce"]
        }
        running = [pod for pod in self._store.all("Pod") if pod["status"]["phase"] == "Running"]
        attached: dict[tuple[str, str], str | None] = {}
        for pod in running + starting:
            for claim in exclusive.intersection(claims_of(pod)):
                attached.setdefault(claim, node_of(pod))
        return [
            pod
            for pod in starting
            if all(attached.get(claim) in (None, node_of(pod)) for claim in claims_of(pod))
        ]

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

    def _start_or_stop(self, pod: Json) -> None:
        if is_terminating(pod):
            self._store.remove(pod)
        else:
            self.set_ready(pod, True)

    def advance(self) -> None:
        """Start and stop pods on live nodes until there are none left to start or stop."""
        self._controllers.await_idle()
        while work := self.next_pods():
            for pod in work:
                self._start_or_stop(pod)
            self._controllers.await_idle()


class EagerKubelet(Kubelet):
    """Starts and stops each pod after a short random delay, whatever the controllers are doing."""

    waits_for_controllers = False

    def __init__(self, store: Store, controllers: Controllers) -> None:
        super().__init__(store, controllers)
        self._due: dict[tuple[str, bool], float] = {}
        store.in_background(self.next_pods, self._handle_due_pods)

    def _handle_due_pods(self, pods: list[Json]) -> None:
        for pod in pods:
            step = (uid_of(pod), is_terminating(pod))
            delay = random.uniform(0, LONGEST_DELAY_SECONDS)
            if self._due.setdefault(step, time.monotonic() + delay) <= time.monotonic():
                self._start_or_stop(pod)
        time.sleep(LONGEST_DELAY_SECONDS / 20)

    def advance(self) -> None:
        self._controllers.await_idle()
        while self.next_pods():
            self._store.wait("the kubelet", lambda: not self.next_pods())
            self._controllers.await_idle()
