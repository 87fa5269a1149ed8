"""A case of the suites that run workloads: its nodes, and one release or two."""

from __future__ import annotations

from dataclasses import dataclass

from rig.api import Json, MeasurementError
from rig.objects import (
    key_of,
    name_of,
    namespace_of,
)
from rig.volumes import missing_classes

POLICY_KINDS = (
    "PriorityClass",
    "RuntimeClass",
    "ResourceQuota",
    "LimitRange",
    "PodDisruptionBudget",
)
STORAGE_KINDS = ("StorageClass", "PersistentVolume", "PersistentVolumeClaim")
WORKLOAD_KINDS = ("Deployment", "StatefulSet")
CAPACITY = {"cpu": "64", "memory": "256Gi", "pods": "110"}
NODE_FIELDS = {"name", "roles", "labels", "taints", "unschedulable", "allocatable"}


def node_from(short: Json) -> Json:
    """The Node that a case file's short form stands for."""
    if unknown := short.keys() - NODE_FIELDS:
        raise MeasurementError(f"a node has no field {', '.join(sorted(unknown))}")
    labels = {"kubernetes.io/hostname": short["name"], "kubernetes.io/os": "linux"}
    labels |= {f"node-role.kubernetes.io/{role}": "" for role in short.get("roles", [])}
    room = CAPACITY | short.get("allocatable", {})
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": short["name"], "labels": labels | short.get("labels", {})},
        "spec": {key: short[key] for key in ("taints", "unschedulable") if key in short},
        "status": {
            "capacity": room,
            "allocatable": room,
            "conditions": [{"type": "Ready", "status": "True"}],
        },
    }


@dataclass(frozen=True)
class Release:
    """The objects that are installed together."""

    objects: list[Json]
    judges_daemon_sets: bool  # Otherwise they are neighbours, which have no verdicts.

    def __post_init__(self) -> None:
        known = ("Namespace", *POLICY_KINDS, *STORAGE_KINDS, "DaemonSet", *WORKLOAD_KINDS)
        if unknown := [key_of(obj) for obj in self.objects if obj["kind"] not in known]:
            raise MeasurementError(f"cannot measure {', '.join(unknown)}")
        if len(set(map(key_of, self.objects))) != len(self.objects):
            raise MeasurementError("two objects share a kind and a name")
        for storage in self.of("StorageClass"):
            if storage.get("volumeBindingMode") != "WaitForFirstConsumer":
                raise MeasurementError(f"{key_of(storage)} must have WaitForFirstConsumer")

    def of(self, *kinds: str) -> list[Json]:
        return [obj for obj in self.objects if obj["kind"] in kinds]

    @property
    def workloads(self) -> list[Json]:
        """The objects that get verdicts."""
        if self.judges_daemon_sets:
            return self.of("DaemonSet", *WORKLOAD_KINDS)
        return self.of(*WORKLOAD_KINDS)

    @property
    def namespaces(self) -> dict[str, Json]:
        """The labels of each namespace that the release uses."""
        given = {name_of(it): it["metadata"].get("labels", {}) for it in self.of("Namespace")}
        return {namespace_of(obj): {} for obj in self.objects} | given

    @property
    def prerequisites(self) -> list[Json]:
        """What must be there before any pod, with the StorageClasses that are taken for granted."""
        claims = self.of("PersistentVolumeClaim")
        for members in self.of("StatefulSet"):
            claims += members["spec"].get("volumeClaimTemplates", [])
        granted = missing_classes(claims, self.of("StorageClass"))
        return granted + self.of(*POLICY_KINDS, *STORAGE_KINDS)

    def counterpart(self, other: Json) -> Json | None:
        """This release's version of an object from another."""
        same = (obj for obj in self.prerequisites + self.objects if key_of(obj) == key_of(other))
        return next((obj for obj in same if namespace_of(obj) == namespace_of(other)), None)


@dataclass(frozen=True)
class Case:
    name: str
    nodes: list[Json]
    release: Release
    before: Release | None

    @classmethod
    def from_entry(cls, entry: Json, judges_daemon_sets: bool = False) -> Case:
        nodes = [node_from(short) for short in entry["nodes"]]
        before = Release(entry["before"], judges_daemon_sets) if "before" in entry else None
        return cls(entry["name"], nodes, Release(entry["objects"], judges_daemon_sets), before)

    @property
    def node_names(self) -> list[str]:
        return [name_of(node) for node in self.nodes]
