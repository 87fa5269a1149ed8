"""What `patch -o admission-policy` prints, on a real API server."""

import copy
import itertools
import json
import subprocess
import time

import pytest
import yaml

from rig.api import TIMEOUT_SECONDS
from rig.objects import HOSTNAME
from rig.tests.resources import succeeds

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
NAMES = (f"manager-{number}" for number in itertools.count())


def apart_from(app, key=HOSTNAME):
    return {"topologyKey": key, "labelSelector": {"matchLabels": {"app": app}}}


class Operator:
    """A Deployment with a name of its own, under the policy that some flags give."""

    def __init__(self, plane, topochart, flags):
        self.plane, self.topochart, self.name = plane, topochart, next(NAMES)
        (topochart.folder / "manager.json").write_text(json.dumps(self.release()))
        arguments = f"patch manager.json -n default --kube-version 1.34 -o admission-policy {flags}"
        self.printed = succeeds(topochart.run(*arguments.split()))
        objects = list(yaml.safe_load_all(self.printed))
        succeeds(plane.kubectl("apply", "--validate=strict", objects=objects))
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while self.write("create --dry-run=server", self.release())["spec"]["replicas"] == 1:
            assert time.monotonic() < deadline, "the policy never took effect"
            time.sleep(0.2)

    def release(self, image="manager:1", affinity=None, **spec):
        pod = {"containers": [{"name": "manager", "image": image}]}
        pod |= {"affinity": affinity} if affinity else {}
        template = {"metadata": {"labels": {"app": self.name}}, "spec": pod}
        selector = {"matchLabels": {"app": self.name}}
        spec = {"replicas": 1, "selector": selector, "template": template} | spec
        metadata = {"name": self.name}
        return {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec}

    def write(self, verb, release):
        result = self.plane.kubectl(*verb.split(), "--output=json", objects=[release])
        return json.loads(succeeds(result))

    def live(self):
        return json.loads(succeeds(self.plane.kubectl("get", "deploy", self.name, "-o=json")))

    def admitted(self, **changes):
        """The spec that the server would store. A second pass must change nothing."""
        once = self.write("create --dry-run=server", self.release(**changes))["spec"]
        again = self.release() | {"spec": copy.deepcopy(once)}
        assert self.write("create --dry-run=server", again)["spec"] == once
        return once


@pytest.fixture
def operator(plane, topochart):
    return lambda flags: Operator(plane, topochart, flags)


def anti_affinity(spec):
    return spec["template"]["spec"].get("affinity", {}).get("podAntiAffinity", {})


def is_highly_available(spec):
    limits = spec["strategy"]["rollingUpdate"]
    terms = anti_affinity(spec)[PREFERRED]
    return (spec["replicas"], limits["maxUnavailable"], len(terms)) == (2, 1, 1)


@pytest.mark.parametrize(
    ("first", "later"),
    [("create", "replace"), ("apply", "apply"), ("apply --server-side", "apply --server-side")],
)
def test_it_holds_through_an_upgrade_with_kubectl(operator, first, later):
    manager = operator("--topology ha")
    assert is_highly_available(manager.write(first, manager.release())["spec"])
    upgraded = manager.write(later, manager.release("manager:2"))
    assert is_highly_available(upgraded["spec"])
    again = manager.write(later, manager.release("manager:2"))
    assert again["spec"] == upgraded["spec"]


def test_it_holds_through_an_upgrade_with_helm(operator, plane, tmp_path):
    manager = operator("--topology ha")
    (tmp_path / "templates").mkdir()
    (tmp_path / "Chart.yaml").write_text("{apiVersion: v2, name: kiln, version: 1.0.0}")
    helm = ["helm", f"--kubeconfig={plane.kubeconfig}", "upgrade", "--install", "kiln", tmp_path]
    for image in ("manager:1", "manager:2"):
        (tmp_path / "templates/a.yaml").write_text(yaml.dump(manager.release(image)))
        succeeds(subprocess.run(helm, capture_output=True, text=True))
        spec = manager.live()["spec"]
        assert is_highly_available(spec)
        assert spec["template"]["spec"]["containers"][0]["image"] == image


@pytest.mark.parametrize("topology", ["ha", "DualReplica"])
def test_a_topology_gives_way_to_the_vendor(operator, topology):
    manager = operator(f"--topology {topology}")
    for changes in ({"replicas": 3}, {"replicas": 0}, {"strategy": {"type": "Recreate"}}):
        spec = manager.admitted(**changes)
        assert (spec["replicas"], anti_affinity(spec)) == (changes.get("replicas", 1), {})
    own = {REQUIRED: [apart_from("other")]}
    spec = manager.admitted(affinity={"podAntiAffinity": own})
    assert (spec["replicas"], anti_affinity(spec)) == (2, own)
    beside = {"podAffinity": own}
    assert manager.admitted(affinity=beside)["template"]["spec"]["affinity"].keys() == {
        "podAffinity",
        "podAntiAffinity",
    }


def test_no_strategy_of_the_vendors_makes_the_result_invalid(operator):
    manager = operator("--replicas 3 --max-surge 0")
    frozen = {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}
    limits = manager.admitted(strategy=frozen)["strategy"]["rollingUpdate"]
    assert limits == {"maxSurge": 0, "maxUnavailable": 1}
    assert manager.admitted(strategy={"type": "Recreate"})["strategy"] == {"type": "Recreate"}
    assert manager.admitted(replicas=5)["replicas"] == 3


@pytest.mark.parametrize("kind", ["required", "preferred", "none"])
def test_an_override_replaces_only_the_terms_about_its_own_pods(operator, kind):
    manager = operator(f"--replicas 2 --anti-affinity {kind}")
    rule = {"key": "app", "operator": "In", "values": [manager.name]}
    own = {"topologyKey": HOSTNAME, "labelSelector": {"matchExpressions": [rule]}}
    vendors = {
        REQUIRED: [apart_from("other"), apart_from(manager.name)],
        PREFERRED: [{"weight": 1, "podAffinityTerm": own}],
    }
    ours = apart_from(manager.name) | {"matchLabelKeys": ["pod-template-hash"]}
    expected = {REQUIRED: [apart_from("other")] + [ours] * (kind == "required")}
    if kind == "preferred":
        expected[PREFERRED] = [{"weight": 100, "podAffinityTerm": ours}]
    assert anti_affinity(manager.admitted(affinity={"podAntiAffinity": vendors})) == expected
    assert bool(anti_affinity(manager.admitted())) == (kind != "none")


def test_the_advised_command_makes_it_act_on_what_is_installed(operator, plane):
    manager = operator("--topology ha")
    manager.write("create", manager.release())
    succeeds(plane.kubectl("scale", "deployment", manager.name, "--replicas=1"))
    assert manager.live()["spec"]["replicas"] == 1
    succeeds(plane.kubectl("annotate", "deployment", manager.name, "topochart/admitted=1"))
    assert manager.live()["spec"]["replicas"] == 2


def test_the_next_release_is_judged_as_the_clusters_policy_will_leave_it(
    operator, plane, topochart
):
    manager = operator("--topology DualReplica")
    (topochart.folder / "next.json").write_text(json.dumps(manager.release("manager:2")))
    arguments = ["next.json", "--from", "cluster:", "--topology", "DualReplica"]
    [workload] = topochart.lint(*arguments, kubeconfig=plane.kubeconfig)["workloads"]
    assert (workload["schedules"], workload["survives_node_loss"]) == (True, True)
