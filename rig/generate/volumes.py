"""Random releases whose pods are tied to a zone or a node by their volumes."""

from __future__ import annotations

import copy
import math
from random import Random

from rig.api import Json
from rig.generate.parts import (
    PREFERRED,
    Workload,
    budget,
    chance,
    manifest,
    random_strategy,
    requests,
    term,
)
from rig.objects import HOSTNAME, REQUIRED, ZONE
from rig.volumes import LOCAL_PROVISIONERS, node_affinity, storage_class

UNIT_MILLICORES = 500


def random_volumes(random: Random) -> Json:
    return _Release(random).case()


class _Release:
    """One workload has claims. Where room is tight, a Deployment may compete for it."""

    def __init__(self, random: Random) -> None:
        self.random = random
        count = random.choice([2, 2, 3, 3, 3, 4, 4, 5])
        self.zones = "abc"[: min(count, random.choice([0, 1, 2, 2, 2, 3, 3]))]
        self.nodes: list[Json] = [{"name": f"node-{index}"} for index in range(count)]
        if self.zones:
            for index, node in enumerate(self.nodes):
                node["labels"] = {ZONE: self.zones[index % len(self.zones)]}
        self.claim: Json = {
            "accessModes": ["ReadWriteOnce"],
            "resources": {"requests": {"storage": "1Gi"}},
        }

    def case(self) -> Json:
        random = self.random
        owner = self._deployment() if chance(random, 0.15) else self._stateful_set()
        workloads = [owner]
        if chance(random, 0.35):
            owner.resources = requests(UNIT_MILLICORES)
            if chance(random, 0.75):
                workloads.append(self._neighbour())
            self._size_nodes(workloads)
        others = self._storage(owner)
        if owner.kind == "Deployment":
            others.append(manifest("v1", "PersistentVolumeClaim", owner.name, spec=self.claim))
        if owner.replicas > 1 and chance(random, 0.85):
            others.append(self._budget(owner))
        objects = others + [workload.manifest() for workload in workloads]
        if not chance(random, 0.27):
            return {"nodes": self.nodes, "objects": objects}
        after = others + [workload.manifest() for workload in self._second_release(workloads)]
        return {"nodes": self.nodes, "before": objects, "objects": after}

    # The first release

    def _deployment(self) -> Workload:
        replicas, strategy = self.random.choice([1, 1, 1, 2]), random_strategy(self.random)
        return Workload("Deployment", "db", replicas, strategy=strategy, claim=self.claim)

    def _stateful_set(self) -> Workload:
        random = self.random
        replicas = min(random.choice([2, 2, 3, 3, 3, 4]), len(self.nodes) + 1)
        members = Workload("StatefulSet", "db", replicas, claim=self.claim)
        members.parallel = chance(random, 0.5)
        if chance(random, 0.85):
            self._keep_apart(members)
        if members.anti_affinity and REQUIRED in members.anti_affinity:
            by_zone = members.anti_affinity[REQUIRED][0]["topologyKey"] == ZONE
            if chance(random, 0.85):
                members.replicas = min(replicas, len(self.zones if by_zone else self.nodes))
        return members

    def _keep_apart(self, workload: Workload) -> None:
        key = ZONE if len(self.zones) > 1 and chance(self.random, 0.45) else HOSTNAME
        own = term({"app": workload.name}, key)
        rule = self.random.choice([*[PREFERRED, REQUIRED, "DoNotSchedule"] * 3, "ScheduleAnyway"])
        if rule == PREFERRED:
            workload.anti_affinity = {PREFERRED: [{"weight": 100, "podAffinityTerm": own}]}
        elif rule == REQUIRED:
            workload.anti_affinity = {REQUIRED: [own]}
        else:
            workload.spread = {"maxSkew": 1, "whenUnsatisfiable": rule, **own}

    def _neighbour(self) -> Workload:
        web = Workload("Deployment", "web", self.random.randint(1, 2))
        web.strategy = random_strategy(self.random)
        web.resources = requests(UNIT_MILLICORES)
        return web

    def _size_nodes(self, workloads: list[Workload]) -> None:
        share = math.ceil(sum(workload.replicas for workload in workloads) / len(self.nodes))
        for node in self.nodes:
            units = share + self.random.choice([0, 0, 0, 1])
            node["allocatable"] = {"cpu": f"{units * UNIT_MILLICORES}m"}

    def _budget(self, workload: Workload) -> Json:
        limits: list[Json] = [
            *[{"maxUnavailable": 1}] * 4,
            {"maxUnavailable": 2},
            {"maxUnavailable": "50%"},
            {"minAvailable": workload.replicas - 1},
            {"minAvailable": 1},
        ]
        return budget(workload, self.random.choice(limits))

    def _storage(self, owner: Workload) -> list[Json]:
        """Choose the claim's class, and return what the release has of that class."""
        kind = self.random.choice([*["unnamed", "zonal", "local", "static"] * 2, "absent", "local"])
        if kind == "unnamed":
            return []
        if kind == "local" and chance(self.random, 0.3):
            return [storage_class("disks", self.random.choice(LOCAL_PROVISIONERS), is_default=True)]
        self.claim["storageClassName"] = "disks"
        if kind == "absent":
            return []
        if kind == "zonal":
            return [storage_class("disks", "ebs.csi.aws.com")]
        if kind == "local":
            return [storage_class("disks", self.random.choice(LOCAL_PROVISIONERS))]
        each = math.ceil(owner.replicas / len(self.nodes))
        disks = [
            local_volume(node["name"], index)
            for node in self.nodes
            for index in range(each + self.random.choice([0, 0, 0, 1]))
        ]
        return [storage_class("disks", "kubernetes.io/no-provisioner"), *disks]

    # The changes

    def _second_release(self, old: list[Workload]) -> list[Workload]:
        new = copy.deepcopy(old)
        owner = new[0]
        changes = [self._keep_apart, self._keep_apart, self._change_replicas, self._narrow_nodes]
        changes += [self._raise_requests] * (3 if owner.resources else 0)
        self.random.choice(changes)(owner)
        owner.version = 2
        for neighbour in new[1:]:
            neighbour.replicas += self.random.choice([0, 1])
            neighbour.version = self.random.choice([1, 2])
        return new

    def _change_replicas(self, workload: Workload) -> None:
        workload.replicas = max(1, workload.replicas + self.random.choice([-1, 1, 1]))

    def _narrow_nodes(self, workload: Workload) -> None:
        workload.node_selector = {ZONE: "a"} if self.zones else {HOSTNAME: "node-0"}

    def _raise_requests(self, workload: Workload) -> None:
        workload.resources = requests(2 * UNIT_MILLICORES)


def local_volume(node: str, index: int) -> Json:
    spec = {
        "capacity": {"storage": "1Gi"},
        "accessModes": ["ReadWriteOnce"],
        "storageClassName": "disks",
        "local": {"path": f"/mnt/disk-{index}"},
        "nodeAffinity": node_affinity(HOSTNAME, node),
    }
    return manifest("v1", "PersistentVolume", f"{node}-disk-{index}", spec=spec)
