"""The Kubernetes objects that random cases are put together from."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random

from rig.api import Json
from rig.objects import HOSTNAME

GPU = "example.com/gpu"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
NAMES = ("web", "api", "db")


@dataclass
class Workload:
    """A Deployment, StatefulSet or DaemonSet, in the terms that a generator varies."""

    kind: str
    name: str
    replicas: int = 1
    version: int = 1
    labels: dict[str, str] = field(default_factory=dict)
    strategy: Json | None = None
    parallel: bool = False
    anti_affinity: Json | None = None
    affinity: Json | None = None
    spread: Json | None = None
    host_port: int | None = None
    node_selector: Json | None = None
    tolerates: bool = False
    tolerates_all: bool = False
    resources: Json | None = None
    init_containers: list[Json] = field(default_factory=list)
    priority_class: str | None = None
    claim: Json | None = None  # Its spec. A Deployment's claim is an object of its own.

    def manifest(self) -> Json:
        app = {"app": self.name}
        spec: Json = {
            "replicas": None if self.kind == "DaemonSet" else self.replicas,
            "podManagementPolicy": "Parallel" if self.parallel else None,
            "strategy": self.strategy if self.kind == "Deployment" else None,
            "updateStrategy": self.strategy if self.kind == "DaemonSet" else None,
            "selector": {"matchLabels": app},
            "template": {"metadata": {"labels": app | self.labels}, "spec": self._pod()},
        }
        if self.claim and self.kind == "StatefulSet":
            spec["volumeClaimTemplates"] = [{"metadata": {"name": "data"}, "spec": self.claim}]
        return manifest("apps/v1", self.kind, self.name, spec=_without_none(spec))

    def _pod(self) -> Json:
        container: Json = {"name": "main", "image": f"{self.name}:{self.version}"}
        if self.host_port:
            container["ports"] = [{"containerPort": self.host_port, "hostPort": self.host_port}]
        if self.resources:
            container["resources"] = self.resources
        if self.claim:
            container["volumeMounts"] = [{"name": "data", "mountPath": "/data"}]
        affinity = {"podAffinity": self.affinity, "podAntiAffinity": self.anti_affinity}
        pod: Json = {
            "priorityClassName": self.priority_class,
            "nodeSelector": self.node_selector,
            "tolerations": [{"key": "dedicated", "operator": "Exists"}] if self.tolerates else None,
            "affinity": _without_none(affinity) or None,
            "topologySpreadConstraints": [self.spread] if self.spread else None,
            "initContainers": self.init_containers or None,
            "containers": [container],
        }
        if self.tolerates_all:
            pod["tolerations"] = [{"operator": "Exists"}]
        if self.claim and self.kind == "Deployment":
            pod["volumes"] = [{"name": "data", "persistentVolumeClaim": {"claimName": self.name}}]
        return _without_none(pod)


def _without_none(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value is not None}


def chance(random: Random, probability: float) -> bool:
    return random.random() < probability


def manifest(api_version: str, kind: str, name: str, **fields: object) -> Json:
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, **fields}


def term(labels: Json, topology_key: str = HOSTNAME) -> Json:
    return {"labelSelector": {"matchLabels": labels}, "topologyKey": topology_key}


def requests(millicores: int) -> Json:
    return {"requests": {"cpu": f"{millicores}m"}}


def quota(hard: Json, **scopes: object) -> Json:
    return manifest("v1", "ResourceQuota", "quota", spec={"hard": hard, **scopes})


def budget(workload: Workload, limit: Json) -> Json:
    spec = {**limit, "selector": {"matchLabels": {"app": workload.name}}}
    return manifest("policy/v1", "PodDisruptionBudget", workload.name, spec=spec)


def random_strategy(random: Random) -> Json | None:
    """A Deployment's strategy, or None for the default."""
    if chance(random, 0.2):
        return None
    if chance(random, 0.12):
        return {"type": "Recreate"}
    pairs: list[tuple[int | str, int | str]] = [
        *[(1, 0)] * 4,
        *[(0, 1)] * 2,
        (1, 1),
        (2, 0),
        (0, 2),
        ("50%", 0),
        ("100%", "10%"),
        ("25%", "50%"),
        (0, "34%"),
    ]
    surge, unavailable = random.choice(pairs)
    return {"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}


def random_workload(random: Random, name: str, most_replicas: int) -> Workload:
    replicas = random.randint(1, most_replicas)
    if chance(random, 0.22):
        return Workload("StatefulSet", name, replicas, parallel=chance(random, 0.5))
    return Workload("Deployment", name, replicas, strategy=random_strategy(random))
