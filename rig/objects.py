"""Questions about a single Kubernetes object."""

from __future__ import annotations

from rig.api import Json

HOSTNAME = "kubernetes.io/hostname"
ZONE = "topology.kubernetes.io/zone"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def name_of(obj: Json) -> str:
    return str(obj["metadata"]["name"])


def namespace_of(obj: Json) -> str:
    return str(obj["metadata"].get("namespace", "default"))


def key_of(obj: Json) -> str:
    """Kind/name, which is how a case file names a workload."""
    return f"{obj['kind']}/{name_of(obj)}"


def uid_of(obj: Json) -> str:
    return str(obj["metadata"]["uid"])


def annotation(obj: Json, key: str) -> str:
    return str(obj["metadata"].get("annotations", {}).get(key, ""))


def owner_of(obj: Json) -> Json:
    """The reference to the object's owner. An object that has none stands for itself."""
    itself = {"kind": obj["kind"], "name": name_of(obj), "uid": uid_of(obj)}
    return dict(obj["metadata"].get("ownerReferences", [itself])[0])


def replicas_of(workload: Json) -> int:
    return int(workload["spec"].get("replicas", 1))


def is_observed(obj: Json) -> bool:
    return bool(obj["status"].get("observedGeneration") == obj["metadata"]["generation"])


def condition(obj: Json, kind: str) -> Json:
    return next((c for c in obj["status"].get("conditions", []) if c["type"] == kind), {})


def is_refused_a_replica_set(deployment: Json) -> bool:
    return condition(deployment, "Progressing").get("reason") == "ReplicaSetCreateError"


def workload_of(pod: Json) -> str:
    """The key of the pod's Deployment, StatefulSet or DaemonSet, even once that is gone."""
    owner = owner_of(pod)
    if owner["kind"] == "ReplicaSet":
        return f"Deployment/{owner['name'].rpartition('-')[0]}"
    return f"{owner['kind']}/{owner['name']}"


def revision_of(pod: Json) -> str:
    """The hash of the template that the pod was made from."""
    labels = pod["metadata"]["labels"]
    return str(labels.get("pod-template-hash") or labels["controller-revision-hash"])


def target_of(pod: Json) -> str:
    """The node that a DaemonSet made the pod for, which it may not have been given yet."""
    required = pod["spec"]["affinity"]["nodeAffinity"][REQUIRED]
    return str(required["nodeSelectorTerms"][0]["matchFields"][0]["values"][0])


def node_of(pod: Json) -> str | None:
    return pod["spec"].get("nodeName") or None


def claims_of(pod: Json) -> list[tuple[str, str]]:
    """The namespace and name of each claim that the pod mounts."""
    sources = [volume.get("persistentVolumeClaim") for volume in pod["spec"].get("volumes", [])]
    return [(namespace_of(pod), source["claimName"]) for source in sources if source]


def is_terminating(pod: Json) -> bool:
    return "deletionTimestamp" in pod["metadata"]


def is_ready(pod: Json) -> bool:
    return condition(pod, "Ready").get("status") == "True"


def is_serving(pod: Json) -> bool:
    return is_ready(pod) and not is_terminating(pod)


def is_unschedulable(pod: Json) -> bool:
    return not node_of(pod) and condition(pod, "PodScheduled").get("reason") == "Unschedulable"


def state_of(pod: Json) -> str:
    return "Terminating" if is_terminating(pod) else "Ready" if is_ready(pod) else "Pending"
