"""A stand-in for the storage drivers. The scheduler and the volume controller are real."""

from __future__ import annotations

from rig.api import Json
from rig.objects import HOSTNAME, ZONE, annotation, name_of, namespace_of, uid_of
from rig.store import Store

SELECTED_NODE = "volume.kubernetes.io/selected-node"
IS_DEFAULT = "storageclass.kubernetes.io/is-default-class"
DRIVER = "disk.rig.example"
LOCAL_PROVISIONERS = ("rancher.io/local-path", "openebs.io/local", "topolvm.io")


def storage_class(name: str, provisioner: str = DRIVER, is_default: bool = False) -> Json:
    marks = {"annotations": {IS_DEFAULT: "true"}} if is_default else {}
    return {
        "apiVersion": "storage.k8s.io/v1",
        "kind": "StorageClass",
        "metadata": {"name": name, **marks},
        "provisioner": provisioner,
        "volumeBindingMode": "WaitForFirstConsumer",
    }


def missing_classes(claims: list[Json], classes: list[Json]) -> list[Json]:
    """A zonal class for each that these claims expect of the cluster, and do not come with."""
    wanted = {claim["spec"].get("storageClassName") for claim in claims}
    missing = [storage_class(name) for name in wanted - {None, "", *map(name_of, classes)}]
    if None in wanted and not any(annotation(it, IS_DEFAULT) == "true" for it in classes):
        missing.append(storage_class("rig-default", is_default=True))
    return missing


def node_affinity(key: str, value: str) -> Json:
    term = {"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]}
    return {"required": {"nodeSelectorTerms": [term]}}


def binding_is_done(store: Store) -> bool:
    """Whether each claim is bound that the scheduler has chosen a node or a volume for."""
    volumes = store.all("PersistentVolume")
    promised = {volume["spec"].get("claimRef", {}).get("uid") for volume in volumes}
    return all(volume["status"]["phase"] != "Pending" for volume in volumes) and all(
        claim["status"]["phase"] == "Bound"
        for claim in store.all("PersistentVolumeClaim")
        if annotation(claim, SELECTED_NODE) or uid_of(claim) in promised
    )


class Provisioner:
    """Makes a volume for each claim that the scheduler has chosen a node for."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._served: set[str] = set()
        store.in_background(self._waiting_claims, self._provision)

    def _waiting_claims(self) -> list[Json]:
        claims = self._store.all("PersistentVolumeClaim")
        return [c for c in claims if annotation(c, SELECTED_NODE) and uid_of(c) not in self._served]

    def _provision(self, claims: list[Json]) -> None:
        nodes = {name_of(node): node for node in self._store.all("Node")}
        classes = {name_of(it): it for it in self._store.all("StorageClass")}
        for claim in claims:
            self._served.add(uid_of(claim))
            node = nodes[annotation(claim, SELECTED_NODE)]
            self._store.create(_volume(claim, classes[claim["spec"]["storageClassName"]], node))


def _volume(claim: Json, of_class: Json, node: Json) -> Json:
    name = f"pvc-{uid_of(claim)}"
    spec = {
        "capacity": claim["spec"]["resources"]["requests"],
        "accessModes": claim["spec"]["accessModes"],
        "volumeMode": claim["spec"]["volumeMode"],
        "storageClassName": name_of(of_class),
        "csi": {"driver": DRIVER, "volumeHandle": name},
        "claimRef": {
            "namespace": namespace_of(claim),
            "name": name_of(claim),
            "uid": uid_of(claim),
        },
    }
    key = HOSTNAME if of_class["provisioner"] in LOCAL_PROVISIONERS else ZONE
    if place := node["metadata"]["labels"].get(key):
        spec["nodeAffinity"] = node_affinity(key, place)
    return {
        "apiVersion": "v1",
        "kind": "PersistentVolume",
        "metadata": {"name": name},
        "spec": spec,
    }
