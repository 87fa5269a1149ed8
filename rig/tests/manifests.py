"""Small manifests for the tests that read a running cluster. Pods are labelled `app: NAME`."""

HOSTNAME = "kubernetes.io/hostname"


def pod_spec(cpu=None, image="app:1", **fields):
    container = {"name": "main", "image": image}
    if cpu:
        container["resources"] = {"requests": {"cpu": cpu}}
    return {"containers": [container], **fields}


def manifest(api_version, kind, name, namespace=None, **fields):
    metadata = {"name": name} | ({"namespace": namespace} if namespace else {})
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}


def workload(kind, name, pod=None, namespace=None, **fields):
    labels = {"app": name}
    template = {"metadata": {"labels": labels}, "spec": pod or pod_spec()}
    spec = {"selector": {"matchLabels": labels}, "template": template, **fields}
    return manifest("apps/v1", kind, name, namespace, spec=spec)


def deployment(name, replicas, pod=None, namespace=None, **fields):
    return workload("Deployment", name, pod, namespace, replicas=replicas, **fields)


def budget(name, apps=None, **fields):
    """A budget for the pods of `apps`, or else of the app that it is named after."""
    among = {"key": "app", "operator": "In", "values": apps or [name]}
    spec = {"selector": {"matchExpressions": [among]}, **fields}
    return manifest("policy/v1", "PodDisruptionBudget", name, spec=spec)


def apart_from(app):
    """An affinity that keeps a pod off the nodes that run the app."""
    term = {"topologyKey": HOSTNAME, "labelSelector": {"matchLabels": {"app": app}}}
    return {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
