"""Random DaemonSets, alone or beside what competes with them for room and host ports."""

from __future__ import annotations

import copy
from random import Random

from rig.api import Json
from rig.generate.parts import Workload, chance, manifest, random_strategy, requests

UNIT_MILLICORES = 500
PORT = 9100


def random_daemon_sets(random: Random) -> Json:
    return _Release(random).case()


class _Release:
    def __init__(self, random: Random) -> None:
        self.random = random
        count = random.choice([1, 2, 2, 2, 3, 3, 3, 4])
        self.nodes: list[Json] = [{"name": f"node-{index}"} for index in range(count)]
        self.pooled = count > 1 and chance(random, 0.35)
        self.sized = chance(random, 0.65)
        self.is_upgrade = chance(random, 0.4)
        if self.pooled:
            for node in self.nodes:
                node["labels"] = {"pool": "infra" if node is self.nodes[-1] else "general"}
            if chance(random, 0.7):
                self.nodes[-1]["taints"] = [{"key": "dedicated", "effect": "NoSchedule"}]

    def case(self) -> Json:
        random = self.random
        workloads = [self._daemon_set("agent", PORT)]
        if chance(random, 0.25):
            clashes = not self.is_upgrade and chance(random, 0.5)
            workloads.append(self._daemon_set("logs", PORT if clashes else PORT + 1))
        if self.sized and chance(random, 0.6):
            workloads.append(self._deployment())
        if self.sized:
            self._size_nodes(workloads)
        classes = []
        if self.sized and len(workloads) > 1 and chance(random, 0.45):
            random.choice([workloads[0], *workloads]).priority_class = "high"
            classes.append(manifest("scheduling.k8s.io/v1", "PriorityClass", "high", value=1000))
        objects = classes + [workload.manifest() for workload in workloads]
        if not self.is_upgrade:
            return {"nodes": self.nodes, "objects": objects}
        after = classes + [workload.manifest() for workload in self._second_release(workloads)]
        return {"nodes": self.nodes, "before": objects, "objects": after}

    # The first release

    def _daemon_set(self, name: str, port: int) -> Workload:
        daemons = Workload("DaemonSet", name)
        self._change_strategy(daemons)
        if self.sized:
            daemons.resources = requests(UNIT_MILLICORES)
        if chance(self.random, 0.2 if self.sized else 0.55):
            daemons.host_port = port
        if self.pooled:
            self._change_pool(daemons)
        daemons.tolerates_all = chance(self.random, 0.25)
        return daemons

    def _deployment(self) -> Workload:
        web = Workload("Deployment", "web", self.random.randint(1, min(len(self._untainted()), 3)))
        web.strategy = random_strategy(self.random)
        web.resources = requests(UNIT_MILLICORES)
        return web

    def _untainted(self) -> list[Json]:
        return [node for node in self.nodes if "taints" not in node]

    def _size_nodes(self, workloads: list[Workload]) -> None:
        """Each node has room for every DaemonSet, its share of the rest, and little more."""
        daemons = sum(workload.kind == "DaemonSet" for workload in workloads)
        replicas = sum(w.replicas for w in workloads if w.kind == "Deployment")
        spare = self.random.choice([[0], [0], [0, 1], [1]])
        for node in self.nodes:
            units = daemons + (node in self._untainted()[:replicas]) + self.random.choice(spare)
            millicores = units * UNIT_MILLICORES
            if not self.is_upgrade and chance(self.random, 0.04):
                millicores = daemons * UNIT_MILLICORES - 100
            node["allocatable"] = {"cpu": f"{millicores}m"}

    # The changes

    def _second_release(self, old: list[Workload]) -> list[Workload]:
        random = self.random
        new = copy.deepcopy(old)
        changes = [
            self._change_strategy,
            self._change_host_port,
            *[self._change_pool] * (3 if self.pooled else 0),
            *[self._raise_requests] * (2 if self.sized else 0),
        ]
        random.choice(changes)(new[0])
        new[0].version = 2
        for workload in new[1:]:
            workload.version = random.choice([1, 2])
            if workload.kind == "Deployment":
                workload.replicas += random.choice([0, 1, 1])
        if len(new) == 1 and chance(random, 0.25):
            new.append(self._daemon_set("logs", random.choice([PORT, PORT + 1])))
        elif chance(random, 0.08):
            new[0].name += "-next"
        return new

    def _change_strategy(self, daemons: Workload) -> None:
        amounts: list[int | str] = [1, 1, 2, "10%", "50%", "100%"]
        amount = self.random.choice(amounts)
        strategies: list[Json | None] = [
            *[None] * 3,
            *[{"rollingUpdate": {"maxUnavailable": amount}}] * 5,
            *[{"rollingUpdate": {"maxSurge": amount, "maxUnavailable": 0}}] * 6,
            {"type": "OnDelete"},
        ]
        daemons.strategy = self.random.choice(strategies)

    def _change_pool(self, daemons: Workload) -> None:
        selectors: list[Json | None] = [None, None, {"pool": "general"}, {"pool": "infra"}]
        daemons.node_selector = self.random.choice(selectors)
        on_infra = daemons.node_selector == {"pool": "infra"}
        daemons.tolerates = chance(self.random, 0.9 if on_infra else 0.5)

    def _change_host_port(self, daemons: Workload) -> None:
        ports = [port for port in (None, PORT, PORT + 1) if port != daemons.host_port]
        daemons.host_port = self.random.choice(ports)

    def _raise_requests(self, daemons: Workload) -> None:
        daemons.resources = requests(2 * UNIT_MILLICORES)
