"""Which requests the built-in chart's webhook is called for, and which its policy warns of."""

import socket
import time

import pytest

from rig.api import HOST, TIMEOUT_SECONDS
from rig.tests.resources import collection, install_crds, resource, succeeds

LABEL = "olm.operatorframework.io/metadata.name"
ADMISSION = "admissionregistration.k8s.io/v1"


def calls_webhook(plane, metadata):
    """The catalog named `kept` is updated, and any other created."""
    catalog, path = resource("ClusterCatalog", metadata), collection("ClusterCatalog")
    if metadata.get("name") == "kept":
        catalog["metadata"] = plane.api.call("GET", f"{path}/kept")["metadata"] | metadata
        status, reply = plane.api.request("PUT", f"{path}/kept?dryRun=All", catalog)
    else:
        status, reply = plane.api.request("POST", f"{path}?dryRun=All", catalog)
    if status in (200, 201):
        return False
    assert "failed calling webhook" in reply["message"]
    return True


def warns(plane, name, account):
    """The extension named `kept` is updated, and any other created."""
    extension = resource("ClusterExtension", {"name": name}, "spec.serviceAccount", account)
    verb = "replace" if name == "kept" else "create"
    result = plane.kubectl(verb, "--dry-run=server", objects=[extension])
    succeeds(result)
    return "Remove spec.serviceAccount" in result.stderr


@pytest.fixture(scope="module", autouse=True)
def admission(plane, topochart):
    objects = install_crds(plane, topochart.render("standard"))
    objects = [obj for obj in objects if obj["apiVersion"] == ADMISSION]
    for kind in ("ClusterCatalog", "ClusterExtension"):
        plane.api.call("POST", collection(kind), resource(kind, {"name": "kept"}))
    # The webhook's address is a port that is held but never answers, so a call shows as a failure.
    with socket.socket() as silent:
        silent.bind((HOST, 0))
        for obj in objects:
            for webhook in obj.get("webhooks", []):
                webhook["clientConfig"] = {"url": f"https://{HOST}:{silent.getsockname()[1]}"}
        succeeds(plane.kubectl("create", objects=objects))
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not (calls_webhook(plane, {"name": "a"}) and warns(plane, "a", {"name": "a"})):
            assert time.monotonic() < deadline, "the webhook or the policy never took effect"
            time.sleep(0.2)
        yield


@pytest.mark.parametrize("name", ["fresh", "kept"])
def test_the_webhook_is_called_unless_the_label_has_the_name(plane, name):
    for labels in (None, {}, {"other": name}, {LABEL: "other"}, {LABEL: ""}):
        assert calls_webhook(plane, {"name": name, "labels": labels}), labels
    for labels in ({LABEL: name}, {LABEL: name, "other": "a"}):
        assert not calls_webhook(plane, {"name": name, "labels": labels}), labels


@pytest.mark.parametrize("labels", [None, {LABEL: "other"}])
def test_the_webhook_is_not_called_before_there_is_a_name(plane, labels):
    assert not calls_webhook(plane, {"generateName": "a-", "labels": labels})


@pytest.mark.parametrize("name", ["fresh", "kept"])
def test_the_policy_warns_of_a_service_account(plane, name):
    assert warns(plane, name, {"name": "kiln"})
    assert not warns(plane, name, None)
