"""The API server accepts every bundle under strict validation."""

import pytest

from rig.tests.resources import STRICT, install_crds, succeeds

# These need the CRDs of cert-manager and Prometheus.
NOT_SERVED = ("cert-manager.io/v1", "monitoring.coreos.com/v1")


@pytest.mark.parametrize(
    "arguments",
    [
        "standard",
        "standard-e2e",
        "experimental",
        "experimental-e2e",
        "standard-ha --anti-affinity required",
        "--overlay tilt",
        "--overlay openshift-catalogd",
        "--overlay openshift-operator-controller,openshift-experimental",
    ],
)
def test_the_bundle_passes_strict_validation(plane, cluster, topochart, arguments):
    cluster.store.create_namespace("openshift-config")
    objects = install_crds(plane, topochart.render(*arguments.split()))
    objects = [obj for obj in objects if obj["apiVersion"] not in NOT_SERVED]
    accepted = plane.kubectl("apply", *STRICT, "--dry-run=server", "-o", "name", objects=objects)
    assert len(succeeds(accepted).splitlines()) == len(objects)
