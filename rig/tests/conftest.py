"""Fixtures for the tests that hold the built binary to a real control plane.

A test that reads a cluster through the binary asks for `plane`, and passes it on:

    def test_something(plane, topochart):
        report = topochart.lint("cluster:", kubeconfig=plane.kubeconfig)
"""

import json
import os
import subprocess
from pathlib import Path

import pytest
import yaml

from rig.cluster import Cluster
from rig.control_plane import control_plane

REPOSITORY = Path(__file__).resolve().parents[2]


class Topochart:
    """The binary, run in an empty folder so that it uses its built-in chart."""

    def __init__(self, folder):
        self.folder = folder
        target = REPOSITORY / os.environ.get("CARGO_TARGET_DIR", "target")
        self._binary = Path(
            os.environ.get("TOPOCHART_BINARY", target / "debug/topochart")
        ).resolve()

    def run(self, *args, kubeconfig=None):
        # With no kubeconfig it gets an empty one, so that it can never find the user's cluster.
        environment = os.environ | {"KUBECONFIG": str(kubeconfig or os.devnull)}
        environment |= {"KUBECACHEDIR": str(self.folder / ".kube-cache")}
        environment.pop("KUBERNETES_SERVICE_HOST", None)
        return subprocess.run(
            [self._binary, *args], cwd=self.folder, env=environment, capture_output=True, text=True
        )

    def render(self, *args):
        result = self.run("render", *args)
        assert result.returncode == 0, result.stderr
        return [obj for obj in yaml.load_all(result.stdout, yaml.CSafeLoader) if obj]

    def lint(self, *args, kubeconfig=None):
        result = self.run("lint", *args, "-o", "json", kubeconfig=kubeconfig)
        assert result.returncode in (0, 1), result.stderr
        return json.loads(result.stdout)


@pytest.fixture(scope="module")
def topochart(tmp_path_factory):
    return Topochart(tmp_path_factory.mktemp("topochart"))


@pytest.fixture(scope="module")
def plane():
    """A control plane that the tests of one file share."""
    with control_plane() as started:
        yield started


@pytest.fixture(scope="module")
def shared_cluster(plane):
    return Cluster(plane.api)


@pytest.fixture
def cluster(shared_cluster):
    """The stand-in kubelet and the view of `plane`, with no nodes and no workloads."""
    shared_cluster.clear()
    return shared_cluster
