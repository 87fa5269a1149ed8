"""Random upgrades: a small release that just fits its nodes, and a few changes to it."""

from __future__ import annotations

import copy
import math
from random import Random

from rig.api import Json
from rig.generate.parts import (
    NAMES,
    PREFERRED,
    Workload,
    chance,
    quota,
    random_strategy,
    random_workload,
    requests,
    term,
)
from rig.objects import HOSTNAME, REQUIRED, ZONE

DAEMON_MILLICORES = 250


def random_upgrade(random: Random) -> Json:
    """The first release is likely to become healthy, but only measuring it tells."""
    return _Upgrade(random).case()


class _Upgrade:
    def __init__(self, random: Random) -> None:
        self.random = random
        count = random.choice([1, 2, 2, 2, 3, 3, 4])
        self.zoned = count > 1 and chance(random, 0.35)
        self.pooled = count > 1 and chance(random, 0.3)
        self.sized = chance(random, 0.35)
        self.nodes = [self._node(index, count) for index in range(count)]
        self.names = NAMES[: random.choice([1, 1, 1, 2, 2, 3])]

    def case(self) -> Json:
        old = [self._first_version(name) for name in self.names]
        if chance(self.random, 0.12):
            old.append(self._daemon_set())
        if self.sized:
            self._size_nodes(old)
        new = self._second_release(old)
        before = [workload.manifest() for workload in old]
        after = [workload.manifest() for workload in new]
        if chance(self.random, 0.09):
            pods = sum(len(self.nodes) if w.kind == "DaemonSet" else w.replicas for w in old)
            if chance(self.random, 0.8):
                before.insert(0, quota({"pods": str(pods + self.random.choice([0, 0, 1]))}))
            if chance(self.random, 0.85):
                after.insert(0, quota({"pods": str(pods + self.random.choice([-1, 0, 0, 1]))}))
        return {"nodes": self.nodes, "before": before, "objects": after}

    # The nodes

    def _node(self, index: int, count: int) -> Json:
        node: Json = {"name": f"node-{index}"}
        labels = {ZONE: "ab"[index % 2]} if self.zoned else {}
        if self.pooled:
            labels["pool"] = "infra" if index == count - 1 else "general"
        if labels:
            node["labels"] = labels
        if labels.get("pool") == "infra" and chance(self.random, 0.6):
            node["taints"] = [{"key": "dedicated", "effect": "NoSchedule"}]
        return node

    def _eligible(self, workload: Workload) -> list[Json]:
        selector = (workload.node_selector or {}).items()
        return [
            node
            for node in self.nodes
            if selector <= node.get("labels", {}).items()
            and (workload.tolerates or "taints" not in node)
        ]

    def _size_nodes(self, release: list[Workload]) -> None:
        """Give each node its share of the release, and little or nothing to spare."""
        for node in self.nodes:
            millicores = self.random.choice([0, 0, 0, 250, 500])
            for workload in release:
                eligible = self._eligible(workload)
                if workload.resources and node in eligible:
                    each = int(workload.resources["requests"]["cpu"].removesuffix("m"))
                    millicores += each * math.ceil(workload.replicas / len(eligible))
            node["allocatable"] = {"cpu": f"{max(millicores, 500)}m"}

    # The first release

    def _first_version(self, name: str) -> Workload:
        random = self.random
        workload = random_workload(random, name, 4 if len(self.names) == 1 else 2)
        if chance(random, 0.3):
            workload.labels = {"tier": random.choice(["front", "back"])}
        if self.pooled:
            self._change_pool(workload)
        if self.sized:
            self._change_requests(workload)
        if chance(random, 0.55):
            self._change_anti_affinity(workload)
        if chance(random, 0.18):
            self._change_spread(workload)
        if chance(random, 0.15):
            workload.host_port = 8080 + self.names.index(name)
        if name != self.names[0] and chance(random, 0.2):
            workload.affinity = {REQUIRED: [term({"app": self.names[0]}, self._topology_key())]}
        if not self._eligible(workload):
            workload.tolerates = True
        required = (workload.anti_affinity or {}).get(REQUIRED, [])
        if required or workload.host_port:
            # One pod on every node that will take one is the tightest install that works.
            room = len(self._eligible(workload))
            if required and required[0]["topologyKey"] == ZONE:
                room = len({node["labels"][ZONE] for node in self._eligible(workload)})
            fills = len(self.names) == 1 and chance(random, 0.6)
            workload.replicas = room if fills else min(workload.replicas, room)
        return workload

    def _daemon_set(self) -> Workload:
        daemons = Workload("DaemonSet", "agent")
        if self.sized:
            daemons.resources = requests(DAEMON_MILLICORES)
        else:
            daemons.host_port = 8083
        return daemons

    # The changes

    def _second_release(self, old: list[Workload]) -> list[Workload]:
        random = self.random
        new = copy.deepcopy(old)
        workloads = [workload for workload in new if workload.kind != "DaemonSet"]
        changes = [
            *[self._change_anti_affinity] * 4,
            *[self._change_replicas] * 4,
            *[self._change_strategy] * 2,
            *[self._change_pool] * (4 if self.pooled else 0),
            *[self._change_requests] * (4 if self.sized else 0),
            self._change_affinity,
            self._change_spread,
            self._change_host_port,
            self._change_labels,
        ]
        for _ in range(random.choice([1, 2, 2, 3])):
            random.choice(changes)(random.choice(workloads))
        for workload in workloads:
            if chance(random, 0.65):
                workload.version = 2
        if chance(random, 0.1):
            random.choice(workloads).name += "-next"
        elif len(workloads) > 1 and chance(random, 0.2):
            new.remove(random.choice(workloads))
        if len(workloads) < len(NAMES) and chance(random, 0.12):
            self.names = NAMES[: len(workloads) + 1]
            new.append(self._first_version(self.names[-1]))
        daemons = [workload for workload in new if workload.kind == "DaemonSet"]
        if not daemons and chance(random, 0.06):
            new.append(self._daemon_set())
        elif daemons and chance(random, 0.3):
            new.remove(daemons[0])
        elif daemons and chance(random, 0.3):
            daemons[0].version = 2
        return new

    def _topology_key(self) -> str:
        return ZONE if self.zoned and chance(self.random, 0.6) else HOSTNAME

    def _neighbour(self, workload: Workload) -> Json:
        """The labels of another workload, or of this one if it is alone."""
        others = [name for name in self.names if name != workload.name]
        return {"app": self.random.choice(others or [workload.name])}

    def _change_anti_affinity(self, workload: Workload) -> None:
        key = self._topology_key()
        own = term({"app": workload.name}, key)
        choices: list[Json | None] = [
            None,
            {PREFERRED: [{"weight": 100, "podAffinityTerm": own}]},
            {REQUIRED: [own]},
            {REQUIRED: [own]},
            {REQUIRED: [term(self._neighbour(workload), key)]},
            {REQUIRED: [term({"tier": "front"}, key)]},
            {REQUIRED: [{**own, "matchLabelKeys": [self._revision_label(workload)]}]},
        ]
        different = [choice for choice in choices if choice != workload.anti_affinity]
        workload.anti_affinity = self.random.choice(different)

    def _revision_label(self, workload: Workload) -> str:
        return "pod-template-hash" if workload.kind == "Deployment" else "controller-revision-hash"

    def _change_affinity(self, workload: Workload) -> None:
        follows = {REQUIRED: [term(self._neighbour(workload), self._topology_key())]}
        workload.affinity = None if workload.affinity else follows

    def _change_spread(self, workload: Workload) -> None:
        spread = {
            "maxSkew": 1,
            "whenUnsatisfiable": "DoNotSchedule",
            **term({"app": workload.name}, self._topology_key()),
        }
        if chance(self.random, 0.3):
            spread["matchLabelKeys"] = [self._revision_label(workload)]
        workload.spread = None if workload.spread else spread

    def _change_host_port(self, workload: Workload) -> None:
        ports = [port for port in (None, 8080, 8081, 8083) if port != workload.host_port]
        workload.host_port = self.random.choice(ports)

    def _change_labels(self, workload: Workload) -> None:
        workload.labels = {"tier": "back" if workload.labels.get("tier") == "front" else "front"}

    def _change_pool(self, workload: Workload) -> None:
        selectors: list[Json | None] = [None, None, {"pool": "general"}, {"pool": "infra"}]
        workload.node_selector = self.random.choice(selectors)
        workload.tolerates = chance(self.random, 0.5)

    def _change_requests(self, workload: Workload) -> None:
        sizes = [requests(millicores) for millicores in (250, 500, 750, 1000)]
        workload.resources = self.random.choice([s for s in sizes if s != workload.resources])

    def _change_replicas(self, workload: Workload) -> None:
        counts = [count for count in (1, 2, 3, 4) if 0 < abs(count - workload.replicas) <= 2]
        workload.replicas = self.random.choice(counts)

    def _change_strategy(self, workload: Workload) -> None:
        workload.strategy = random_strategy(self.random)
