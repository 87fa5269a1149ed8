"""Installing the built-in chart's CRDs, and resources to try them with."""

import copy

STRICT = ("--server-side", "--validate=strict")
DIGEST = "example.com/a@sha256:" + "ab" * 32

VALID = {
    "ClusterCatalog": {
        "spec": {"source": {"type": "Image", "image": {"ref": "example.com/catalog:v1"}}},
        "status": {"resolvedSource": {"type": "Image", "image": {"ref": DIGEST}}},
    },
    "ClusterExtension": {
        "spec": {
            "namespace": "kiln",
            "serviceAccount": {"name": "kiln"},
            "source": {"sourceType": "Catalog", "catalog": {"packageName": "kiln"}},
        },
        "status": {"install": {"bundle": {"name": "kiln.v1", "version": "1.0.0"}}},
    },
    "ClusterObjectSet": {
        "spec": {"revision": 1, "lifecycleState": "Active", "collisionProtection": "Prevent"},
        "status": {},
    },
}


def succeeds(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def install_crds(plane, bundle):
    """Install a bundle's namespaces and CRDs, and return its other objects."""
    frame = [obj for obj in bundle if obj["kind"] in ("Namespace", "CustomResourceDefinition")]
    succeeds(plane.kubectl("apply", *STRICT, objects=frame))
    succeeds(plane.kubectl("wait", "crd", "--all", "--for=condition=Established", "--timeout=60s"))
    return [obj for obj in bundle if obj not in frame]


def collection(kind):
    return f"/apis/olm.operatorframework.io/v1/{kind.lower()}s"


def resource(kind, metadata, path=None, value=None):
    """A valid resource, except that the field at the dotted `path` has this value."""
    result = {"apiVersion": "olm.operatorframework.io/v1", "kind": kind, "metadata": metadata}
    result |= copy.deepcopy(VALID[kind])
    if path:
        *parents, last = path.split(".")
        node = result
        for key in parents:
            node = node.setdefault(key, {})
        node[last] = value
    return result
