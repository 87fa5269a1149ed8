"""Random releases on nodes that have barely enough room, or not quite enough."""

from __future__ import annotations

import math
from dataclasses import dataclass
from random import Random

from rig.api import Json
from rig.generate.parts import (
    GPU,
    NAMES,
    Workload,
    budget,
    chance,
    manifest,
    quota,
    random_workload,
    term,
)
from rig.objects import REQUIRED


@dataclass(frozen=True)
class Resource:
    """A resource that is counted in whole units, such as 250m of CPU."""

    name: str
    unit: int
    suffix: str

    def quantity(self, units: int) -> str:
        return f"{units * self.unit}{self.suffix}"


CPU = Resource("cpu", 250, "m")
MEMORY = Resource("memory", 256, "Mi")
EXTENDED = Resource(GPU, 1, "")
PODS = Resource("pods", 1, "")


def random_resources(random: Random) -> Json:
    return _Release(random).case()


class _Release:
    """One resource is scarce. The others are plentiful, or now and then scarce as well."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.scarce = random.choice([CPU, CPU, CPU, CPU, MEMORY, MEMORY, EXTENDED, PODS])
        self.node_count = random.choice([1, 2, 2, 2, 3, 3, 4])
        self.names = NAMES[: random.choice([1, 1, 2, 2, 2, 3])]
        self.policies: list[Json] = []
        # How many units of the scarce resource one pod takes, by the name of its workload.
        self.units: dict[str, int] = {}
        self.default_units: int | None = None

    def case(self) -> Json:
        random = self.random
        if self.scarce in (CPU, MEMORY) and chance(random, 0.22):
            self._add_limit_range()
        workloads = [self._workload(name) for name in self.names]
        if len(workloads) > 1 and chance(random, 0.5):
            self._add_priorities(workloads)
        for workload in workloads:
            if chance(random, 0.5):
                self._add_budget(workload)
        daemons = [self._daemon_set()] if chance(random, 0.22) else []
        has_quota = chance(random, 0.13)
        if has_quota:
            self._add_quota(workloads, daemons)
        nodes = self._nodes(workloads, roomy=has_quota)
        objects = self.policies + [workload.manifest() for workload in daemons + workloads]
        return {"nodes": nodes, "objects": objects}

    def _resources(self, units: int) -> Json:
        """Ask for so many units, in one of the ways that come to the same request."""
        amount = {self.scarce.name: self.scarce.quantity(units)}
        if self.scarce == EXTENDED or chance(self.random, 0.2):
            return {"limits": amount}
        if self.default_units or chance(self.random, 0.25):
            limit = {self.scarce.name: self.scarce.quantity(units + 1)}
            return {"requests": amount, "limits": limit}
        return {"requests": amount}

    def _workload(self, name: str) -> Workload:
        random = self.random
        workload = random_workload(random, name, (4, 3, 2)[len(self.names) - 1])
        if chance(random, 0.15):
            workload.anti_affinity = {REQUIRED: [term({"app": name})]}
            workload.replicas = min(workload.replicas, self.node_count)
        if self.scarce == PODS:
            self.units[name] = 1
        elif self.default_units and chance(random, 0.65):
            self.units[name] = self.default_units
        else:
            self.units[name] = random.randint(1, 2 if self.scarce == EXTENDED else 4)
            workload.resources = self._resources(self.units[name])
            if chance(random, 0.35):
                self._add_init_containers(workload)
        return workload

    def _add_init_containers(self, workload: Workload) -> None:
        """A sidecar adds to whatever starts after it. Other init containers run alone."""
        sidecars = peak = 0
        for index in range(self.random.choice([1, 1, 2])):
            is_sidecar = chance(self.random, 0.5)
            units = self.random.randint(1, 2 if is_sidecar else 5)
            container: Json = {"name": f"init-{index}", "image": "init:1"}
            if is_sidecar:
                container["restartPolicy"] = "Always"
                sidecars += units
            else:
                peak = max(peak, sidecars + units)
            workload.init_containers.append({**container, "resources": self._resources(units)})
        self.units[workload.name] = max(peak, sidecars + self.units[workload.name])

    def _daemon_set(self) -> Workload:
        daemons = Workload("DaemonSet", "agent")
        self.units[daemons.name] = 1
        if self.scarce != PODS:
            daemons.resources = self._resources(1)
        if chance(self.random, 0.3):
            daemons.node_selector = {"kubernetes.io/hostname": "node-0"}
        return daemons

    def _add_limit_range(self) -> None:
        self.default_units = self.random.randint(1, 3)
        amount = {self.scarce.name: self.scarce.quantity(self.default_units)}
        limits = [{"type": "Container", self.random.choice(["default", "defaultRequest"]): amount}]
        self.policies.append(manifest("v1", "LimitRange", "defaults", spec={"limits": limits}))

    def _add_priorities(self, workloads: list[Workload]) -> None:
        ranked = self.random.sample(workloads, self.random.randint(1, 2))
        for workload, name, value in zip(ranked, ("high", "medium"), (1000, 100), strict=False):
            priority = manifest("scheduling.k8s.io/v1", "PriorityClass", name, value=value)
            if chance(self.random, 0.3):
                priority["preemptionPolicy"] = "Never"
            workload.priority_class = name
            self.policies.append(priority)

    def _add_budget(self, workload: Workload) -> None:
        limits: list[Json] = [
            {"maxUnavailable": 1},
            {"maxUnavailable": 1},
            {"maxUnavailable": "50%"},
            {"minAvailable": max(workload.replicas - 1, 1)},
        ]
        self.policies.append(budget(workload, self.random.choice(limits)))

    def _add_quota(self, workloads: list[Workload], daemons: list[Workload]) -> None:
        random = self.random
        scopes: Json = {}
        counted = workloads + daemons
        if any(workload.priority_class == "high" for workload in workloads):
            match = {"scopeName": "PriorityClass", "operator": "In", "values": ["high"]}
            scopes = {"scopeSelector": {"matchExpressions": [match]}}
            counted = [workload for workload in workloads if workload.priority_class == "high"]
        elif chance(random, 0.4):
            scopes = {"scopes": [random.choice(["NotTerminating", "NotBestEffort", "Terminating"])]}
        resource = PODS if chance(random, 0.3) else self.scarce
        used = 0
        for workload in counted:
            pods = self.node_count if workload.kind == "DaemonSet" else workload.replicas
            used += pods * (1 if resource == PODS else self.units[workload.name])
        name = resource.name if resource == PODS else f"requests.{resource.name}"
        hard = {name: resource.quantity(used + random.choice([0, 0, 1, 2]))}
        self.policies.append(quota(hard, **scopes))

    def _nodes(self, workloads: list[Workload], roomy: bool) -> list[Json]:
        """Nodes are roomy under a quota, because a pending pod there costs a 30 s wait."""
        random = self.random
        shares = [self.units[w.name] for w in workloads for _ in range(w.replicas)]
        loads = [0] * self.node_count
        for units in sorted(shares, reverse=True):
            loads[loads.index(min(loads))] += units
        nodes = []
        for index, load in enumerate(loads):
            spare = random.choice([0, 0, 0, 0, 1, 1, 2, max(shares)])
            if chance(random, 0.04):
                spare = -1
            if roomy:
                spare = sum(shares) + math.ceil(max(shares) * 2)
            units = max(load + spare, 1) + self.units.get("agent", 0)
            allocatable = {self.scarce.name: self.scarce.quantity(units)}
            if self.scarce != PODS and not roomy and chance(random, 0.12):
                allocatable["pods"] = str(random.randint(2, 3))
            nodes.append({"name": f"node-{index}", "allocatable": allocatable})
        return nodes
