"""The experiments of the suites `validity` and `updates`, which need only the API server."""

from __future__ import annotations

import json
import re
from typing import Any

from rig.api import Api, Json, MeasurementError
from rig.control_plane import ControlPlane

DRY_RUN = "?dryRun=All&fieldValidation=Strict"
WORKLOADS = ("Deployment", "StatefulSet", "DaemonSet")
UNDECODED_FIELD = re.compile(r'(?:unknown field "|Go struct field \w*\.)([^" ]+)')
EXPANDABLE: Json = {
    "metadata": {"name": "expandable"},
    "provisioner": "example.com/disk",
    "allowVolumeExpansion": True,
}


def unordered(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: unordered(node[key]) for key in sorted(node)}
    return sorted(map(unordered, node), key=json.dumps) if isinstance(node, list) else node


def collection_of(api: Api, obj: Json, namespace: str) -> str | None:
    """Where such objects are created, or None if the server does not serve them."""
    root = ("/apis/" if "/" in obj["apiVersion"] else "/api/") + obj["apiVersion"]
    status, discovery = api.request("GET", root)
    for resource in [] if status == 404 else discovery["resources"]:
        if resource["kind"] == obj["kind"] and "/" not in resource["name"]:
            scope = f"/namespaces/{namespace}" if resource["namespaced"] else ""
            return f"{root}{scope}/{resource['name']}"
    return None


def measure_validity(api: Api, obj: Json) -> Json:
    """Send the object as a dry-run create, with strict field validation."""
    collection = collection_of(api, obj, "default")
    if collection is None:
        return {"valid": False, "field": None}
    status, reply = api.request("POST", collection + DRY_RUN, obj)
    if status == 201:
        return {"valid": True, "field": None}
    if status == 422:
        return {"valid": False, "field": reply["details"]["causes"][0].get("field")}
    if status == 400:
        named = UNDECODED_FIELD.search(reply["message"])
        return {"valid": False, "field": named[1] if named else None}
    raise MeasurementError(f"{status} {reply.get('message')}")


def kubectl(plane: ControlPlane, namespace: str, obj: Json, *args: str) -> Json | None:
    """The stored object, or None if the server finds the request invalid."""
    result = plane.kubectl(*args, f"--namespace={namespace}", "--output=json", objects=[obj])
    if result.returncode == 0:
        return dict(json.loads(result.stdout))
    if " is invalid" in result.stderr:
        return None
    raise MeasurementError(result.stderr.strip())


def outcome(before: Json, after: Json | None) -> Json:
    if after is None or before["kind"] not in WORKLOADS:
        return {"refused": after is None, "restarts": None}
    return {"refused": False, "restarts": before["spec"]["template"] != after["spec"]["template"]}


def measure_update(plane: ControlPlane, old: Json, new: Json) -> Json:
    """Apply `old`, then `new`. Each must be valid alone.

    A claim is bound before its update, and the StorageClass `expandable` exists. If only the
    order of lists differs, a full replace must give the same result as the apply.
    """
    api = plane.api
    api.call("POST", "/apis/storage.k8s.io/v1/storageclasses", EXPANDABLE, allow=(409,))
    created = api.call("POST", "/api/v1/namespaces", {"metadata": {"generateName": "case-"}})
    namespace = created["metadata"]["name"]
    api.call("POST", f"{collection_of(api, new, namespace)}{DRY_RUN}", new)
    before = kubectl(plane, namespace, old, "apply", "--validate=strict")
    if before is None:
        raise MeasurementError("the old object is invalid")
    path = f"{collection_of(api, old, namespace)}/{old['metadata']['name']}"
    if old["kind"] == "PersistentVolumeClaim":
        bound = {"phase": "Bound", "capacity": old["spec"]["resources"]["requests"]}
        api.call("PATCH", f"{path}/status", {"status": bound})
    if old["kind"] == "CustomResourceDefinition":  # Its scope is only fixed from then on.
        kubectl(plane, namespace, old, "wait", "--for=condition=Established")

    replaced = None
    if unordered(old) == unordered(new):
        status, reply = api.request("PUT", path + DRY_RUN, new)
        if status not in (200, 422):
            raise MeasurementError(f"{status} {reply.get('message')}")
        replaced = outcome(before, reply if status == 200 else None)
    applied = outcome(before, kubectl(plane, namespace, new, "apply", "--validate=strict"))
    if replaced not in (None, applied):
        raise MeasurementError(f"apply gives {applied}, but a replace gives {replaced}")
    api.call("DELETE", path)
    return applied
