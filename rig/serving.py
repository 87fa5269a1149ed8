"""The fewest pods that are ready through each disturbance. See docs/contributing/evidence.md."""

from __future__ import annotations

from collections import Counter

from rig.api import Json, MeasurementError
from rig.case import Case
from rig.objects import HOSTNAME, ZONE, is_terminating, key_of, name_of, node_of
from rig.run import CORDON_TAINT, USUAL, Run, Verdict
from rig.scenarios import Upgrades


class Serving(Run):
    """One workload. A count is null where its disturbance does not end, or does not apply."""

    @classmethod
    def check(cls, case: Case) -> None:
        if len(case.release.workloads) != 1:
            raise MeasurementError("expected one workload")

    def _experiments(self) -> Verdict:
        release = self._case.release
        workload = release.workloads[0]
        if not self._install(release):
            raise MeasurementError(f"it does not become healthy: {self._snapshot()}")
        fewest: Verdict = {
            "node_loss": self._left_after_losing(HOSTNAME),
            "zone_loss": self._left_after_losing(ZONE),
        }
        ends = self._rollout(workload)["rollout"]
        fewest["rollout"] = self._store.fewest_serving[key_of(workload)] if ends else None
        self._install(release)
        self._store.fewest_serving = self._store.serving()
        ends = all(map(self._drain_in_haste, self._ordered(self._case.node_names)))
        fewest["drain"] = self._store.fewest_serving[key_of(workload)] if ends else None
        return fewest

    def _left_after_losing(self, label: str) -> int | None:
        """A lost node takes its pods at once, so where they are says how many are left."""
        nodes = self._store.all("Node")
        places = {name_of(node): node["metadata"]["labels"].get(label) for node in nodes}
        pods = Counter(places[str(node_of(pod))] for pod in self._store.all("Pod"))
        has_several = label != ZONE or len(set(places.values()) - {None}) > 1
        return pods.total() - max(pods.values()) if has_several else None

    def _drain_in_haste(self, name: str) -> bool:
        """Drain a node, and let a pod become Ready only when an eviction is refused."""
        usual_order = self._kubelet.order
        node = self._node(name)
        taints = node["spec"].get("taints", [])
        self._store.patch(
            node, {"spec": {"unschedulable": True, "taints": [*taints, CORDON_TAINT]}}
        )
        self._cluster.controllers.await_idle()
        remaining = [pod for pod in self._store.all("Pod") if node_of(pod) == name]
        while remaining:
            refused = [pod for pod in remaining if self._store.evict(pod)]
            self._kubelet.order = _only_stop
            self._kubelet.advance()
            self._kubelet.order = usual_order
            if len(refused) == len(remaining) and not self._start_one_pod():
                break
            remaining = refused
        self._store.patch(node, {"spec": {"unschedulable": False, "taints": taints}})
        self._cluster.controllers.await_idle()
        return not remaining

    def _start_one_pod(self) -> bool:
        """False if no pod will ever start."""
        ready = self._store.serving().total()
        if starting := [pod for pod in self._kubelet.next_pods() if not is_terminating(pod)]:
            self._kubelet.set_ready(starting[0], True)
            self._cluster.controllers.await_idle()
        else:
            self._cluster.settle(lambda: self._store.serving().total() > ready)
        return self._store.serving().total() > ready


class Losses(Serving):
    """What a lost node or zone leaves of one workload, with the scheduler left to itself."""

    steers = False

    def _experiments(self) -> Verdict:
        if not self._install(self._case.release):
            raise MeasurementError(f"it does not become healthy: {self._snapshot()}")
        labels = {"node_loss": HOSTNAME, "zone_loss": ZONE}
        installed = {key: self._left_after_losing(label) for key, label in labels.items()}
        if not self._drain() or not self._healthy():
            raise MeasurementError(f"it does not come through the drains: {self._snapshot()}")
        left: Verdict = {}
        for key, label in labels.items():
            counts = [installed[key], self._left_after_losing(label)]
            left[key] = min((count for count in counts if count is not None), default=None)
            left[f"{USUAL}{key}"] = left[key]
        return left


def _only_stop(_starting: list[Json], stopping: list[Json]) -> list[Json]:
    return stopping


class ServingUpgrade(Upgrades):
    def _experiments(self) -> Verdict:
        key = key_of(self._case.release.workloads[0])
        outcome = super()._experiments()[key]
        ends = isinstance(outcome, dict) and outcome["upgrade"]
        return {"upgrade": self._store.fewest_serving[key] if ends else None}
