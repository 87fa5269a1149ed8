"""What the API server accepts and refuses under the built-in chart's CRDs."""

from typing import NamedTuple

import pytest

from rig.tests.resources import DIGEST, collection, install_crds, resource

CATALOG, EXTENSION, OBJECT_SET = "ClusterCatalog", "ClusterExtension", "ClusterObjectSet"
DRY_RUN = "?dryRun=All&fieldValidation=Strict"


class Samples(NamedTuple):
    kind: str
    path: str
    accepted: list
    refused: list


def phases(*names, objects=()):
    return [{"name": name, "objects": list(objects)} for name in names]


def observed(digest, name="a"):
    return [{"name": name, "digest": digest}]


def probes(path="a", selector=None, assertion=None):
    selector = selector or {"type": "GroupKind", "groupKind": {"group": "", "kind": "Pod"}}
    assertion = assertion or {"type": "FieldValue", "fieldValue": {"fieldPath": path, "value": "b"}}
    return [{"selector": selector, "assertions": [assertion]}]


OBJECT = {"object": {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}}}
REFERENCE = {"ref": {"name": "a", "key": "b"}}
VERSION = "spec.source.catalog.version"

# fmt: off
ON_CREATE = [
    Samples(CATALOG, "spec.source.image.ref",
        ["example.com:5000/a/b_c:v1.2-x", "localhost/a:_", "example.com/a:" + "t" * 127],
        ["example.com/a", "a:v1", "-example.com/a:v1", "example.com/A:v1", "example.com/a:.v1",
         "example.com/a:" + "t" * 128]),
    Samples(CATALOG, "spec.source.image.ref",
        [DIGEST, DIGEST.replace("sha256", "a1+b_c")],
        ["example.com/a@sha256:abc", DIGEST.replace("ab", "xy"), DIGEST.replace("sha256", "1sha"),
         DIGEST.replace("sha256", "sha-256"), DIGEST.replace("sha256", "sha-")]),
    Samples(CATALOG, "spec.source.image",
        [{"ref": "example.com/a:v1", "pollIntervalMinutes": 5}],
        [{"ref": DIGEST, "pollIntervalMinutes": 5}, None]),
    # The layout of a range, then its operators, its versions, and the two oddities.
    Samples(EXTENSION, VERSION,
        [">=1.2, <2", ">=1.2 <2", "~1.x || ^2.0.0-rc.1+b5", "1||2", " != 1.0 "],
        ["", "1.2 ||", ",1", "1,,2", "1 | 2", "1<2", "> =1", ">=", "v||1"]),
    Samples(EXTENSION, VERSION,
        ["=1", "!=1", "<1", "<=1", "=<1", ">1", ">=1", "=>1", "~1", "~>1", "^1"],
        [">>1", "==1", "!1", "<>1", "~=1"]),
    Samples(EXTENSION, VERSION,
        ["1.2.3", "v1", "0.10.X", "1-a-b.01", "1+b.5"],
        ["latest", "V1", "1.02", "1.2.3.4", "1.", "1.0.0-", "1-a..b", "1+a+b", "1-*"]),
    Samples(EXTENSION, VERSION,
        ["*", "1.*", "1.2.*", "1.*].3", "1 || 2.*", "1 || 2.*.3", "1 || *]", "1 || 2.3.*]"],
        ["*]", "1.*.3", "1.2.*]", "1 || *", "1 || 2.*].3", "1 || 2.3.*"]),
    Samples(EXTENSION, VERSION, ["|", ">=v|.2"], ["1.|", "1, |"]),
    Samples(EXTENSION, "spec.source.catalog.packageName",
        ["a.b-c", "0", "a--b"],
        ["A", "a..b", ".a", "a.", "-a", "a-", "a-.b", "a.-b", "a_b", "a\n", ""]),
    Samples(EXTENSION, "spec.source.catalog.channels", [["stable", "v1.2"]], [["Stable"], [""]]),
    Samples(EXTENSION, "spec.serviceAccount.name", ["a.b"], ["a_b"]),
    Samples(EXTENSION, "spec.namespace", ["a-1", "n" * 63], ["a.b", "a-", "-a", "", "n" * 64]),
    Samples(EXTENSION, "spec.install",
        [{"preflight": {"crdUpgradeSafety": {"enforcement": "None"}}}],
        [{}, {"preflight": {}}]),
    Samples(EXTENSION, "spec.config",
        [{"configType": "Inline", "inline": {"a": 1}}],
        [{"configType": "Inline"}]),
    Samples(OBJECT_SET, "spec.phases",
        [phases("a", objects=[OBJECT]), phases("a", objects=[REFERENCE])],
        [phases("A"), phases("a", objects=[{}]), phases("a", objects=[OBJECT | REFERENCE])]),
    Samples(OBJECT_SET, "spec.progressionProbes",
        [probes("status.readyReplicas"),
         probes(selector={"type": "Label", "label": {"matchLabels": {"a": "b"}}})],
        [probes("a..b"), probes(".a"), probes("a."), probes("a[0]"),
         probes(selector={"type": "Label"}), probes(selector={"type": "Label", "label": {}}),
         probes(assertion={"type": "FieldsEqual"})]),
]

# Each is the stored value, and what it may and may not become.
ON_UPDATE = [
    ("example.com/a:v1", Samples(CATALOG, "spec.source.image.ref", [DIGEST], ["example.com/b"])),
    (DIGEST, Samples(CATALOG, "status.resolvedSource.image.ref",
        [DIGEST + "cd"], ["example.com/a:v1"])),
    ("http://a", Samples(CATALOG, "status.urls.base",
        ["https://a.svc:8443/b", "HTTP://a"], ["ftp://a", "/http:", "a", "http://a b"])),
    ("1", Samples(EXTENSION, VERSION, ["2.x"], ["two"])),
    ("a", Samples(EXTENSION, "spec.source.catalog.packageName", ["a"], ["b"])),
    ("a", Samples(EXTENSION, "spec.namespace", ["a"], ["b"])),
    ("a", Samples(EXTENSION, "spec.serviceAccount.name", ["a"], ["b"])),
    ("a", Samples(EXTENSION, "status.install.bundle.name", ["a.v1.2"], ["a..b", "A"])),
    ("1", Samples(EXTENSION, "status.install.bundle.version", ["1.2.3-rc.1"], ["v1"])),
    ("1", Samples(EXTENSION, "status.install.bundle.release",
        ["", "0", "10.a-B", "01a"], ["01", "a.00", "a..b", ".", "a_b"])),
    (1, Samples(OBJECT_SET, "spec.revision", [1], [2])),
    ("Active", Samples(OBJECT_SET, "spec.lifecycleState", ["Active", "Archived"], ["Paused"])),
    ("Archived", Samples(OBJECT_SET, "spec.lifecycleState", ["Archived"], ["Active"])),
    ("Prevent", Samples(OBJECT_SET, "spec.collisionProtection", ["Prevent"], ["None"])),
    ([], Samples(OBJECT_SET, "spec.phases", [[], phases("a")], [phases("A")])),
    (phases("a"), Samples(OBJECT_SET, "spec.phases",
        [phases("a")], [[], phases("b"), phases("a", "b")])),
    ([], Samples(OBJECT_SET, "status.observedPhases",
        [observed("sha256:0af")],
        [observed("0af"), observed(":0af"), observed("a:"), observed("A:0"), observed("a:g"),
         observed("a:0:0"), observed("a:0", name="a.b")])),
    (observed("a:0"), Samples(OBJECT_SET, "status.observedPhases",
        [observed("a:0")], [observed("a:1")])),
]
# fmt: on


@pytest.fixture(scope="module")
def api(plane, topochart):
    install_crds(plane, topochart.render("experimental"))
    return plane.api


def assert_answers(samples, send):
    """`send` makes the request for a value, and 422 is the server's answer to an invalid one."""
    wrong = []
    for values, statuses in ((samples.accepted, (200, 201)), (samples.refused, (422,))):
        for value in values:
            status, reply = send(value)
            if status not in statuses:
                wrong.append((value, status, reply.get("message")))
    assert wrong == []


@pytest.mark.parametrize("samples", ON_CREATE, ids=lambda it: f"{it.kind}.{it.path}")
def test_create(api, samples):
    def send(value):
        fresh = resource(samples.kind, {"name": "fresh"}, samples.path, value)
        return api.request("POST", collection(samples.kind) + DRY_RUN, fresh)

    assert_answers(samples, send)


@pytest.mark.parametrize(
    ("stored", "samples"), ON_UPDATE, ids=[f"{it.kind}.{it.path}" for _, it in ON_UPDATE]
)
def test_update(api, stored, samples):
    kind, path = samples.kind, samples.path
    first = resource(kind, {"generateName": "kept-"}, path, stored)
    metadata = api.call("POST", collection(kind), first)["metadata"]
    address = f"{collection(kind)}/{metadata['name']}"
    if path.startswith("status."):
        address += "/status"
        metadata = api.call("PUT", address, first | {"metadata": metadata})["metadata"]

    def send(value):
        return api.request("PUT", address + DRY_RUN, resource(kind, metadata, path, value))

    assert_answers(samples, send)
