"""The rig's stand-ins for storage drivers and kubelets, and its verdicts on DaemonSets."""

import pytest

from rig.api import MeasurementError
from rig.case import node_from
from rig.case_file import Suite
from rig.cluster import Cluster
from rig.control_plane import control_plane
from rig.generate.parts import Workload, budget, manifest, quota
from rig.generate.volumes import local_volume
from rig.measure import scenario_of
from rig.objects import ZONE, is_serving
from rig.volumes import storage_class

# In this run, every pod goes to the first node that will take it.
PACKED = 1
CLAIM = {
    "accessModes": ["ReadWriteOnce"],
    "resources": {"requests": {"storage": "1Gi"}},
    "storageClassName": "disks",
}
DB = Workload("StatefulSet", "db", 2, parallel=True, claim=CLAIM)


def nodes(*zones):
    return [
        {"name": f"node-{index}", "labels": {ZONE: zone} if zone else {}}
        for index, zone in enumerate(zones)
    ]


def measure(cluster, suite, nodes, objects):
    scenario, case = scenario_of(suite, {"name": "test", "nodes": nodes, "objects": objects})
    return scenario(cluster, case, PACKED).measure()


STATIC = [
    storage_class("disks", "kubernetes.io/no-provisioner"),
    local_volume("node-0", 0),
    local_volume("node-0", 1),
]


@pytest.mark.parametrize(
    ("zones", "storage", "drains"),
    [
        pytest.param(("a", "b"), [], False, id="zonal, alone in its zone"),
        pytest.param(("a", "a"), [], True, id="zonal, with another node in its zone"),
        pytest.param((None, None), [], True, id="no zones"),
        pytest.param(("a", "a"), [storage_class("disks", "topolvm.io")], False, id="local"),
        pytest.param(("a", "a"), STATIC, False, id="static"),
    ],
)
def test_two_pods_leave_a_node_only_if_their_volumes_can(cluster, zones, storage, drains):
    objects = [*storage, budget(DB, {"maxUnavailable": 1}), DB.manifest()]
    verdict = measure(cluster, Suite.VOLUMES, nodes(*zones), objects)
    assert (verdict["schedules"], verdict["drain"]) == (True, drains)
    assert cluster.store.all("PersistentVolume", "PersistentVolumeClaim", "StorageClass") == []


def test_a_volume_is_attached_to_one_node_at_a_time(cluster):
    web = Workload("Deployment", "web", 2, host_port=80, claim=CLAIM)
    objects = [manifest("v1", "PersistentVolumeClaim", "web", spec=CLAIM), web.manifest()]
    assert measure(cluster, Suite.VOLUMES, nodes("a", "a"), objects)["schedules"] is False


def test_a_class_that_binds_at_once_is_refused():
    immediate = storage_class("disks") | {"volumeBindingMode": "Immediate"}
    with pytest.raises(MeasurementError, match="must have WaitForFirstConsumer"):
        scenario_of(Suite.VOLUMES, {"name": "test", "nodes": [], "objects": [immediate]})


def test_a_daemon_set_stops_at_a_node_that_is_down(cluster):
    agent = Workload("DaemonSet", "agent").manifest()
    verdicts = {"rollout": True, "rollout_keeps_serving": True, "rollout_node_down": False}
    assert measure(cluster, Suite.DAEMON_SETS, nodes("a", "a"), [agent]) == {
        "schedules": True,
        "drain": None,
        "workloads": {"DaemonSet/agent": verdicts},
    }


@pytest.mark.parametrize(
    ("suite", "schedules", "judged"),
    [
        (Suite.DAEMON_SETS, False, ["DaemonSet/agent", "Deployment/web"]),
        (Suite.WORKLOADS, True, ["Deployment/web"]),
    ],
)
def test_a_daemon_set_on_no_node_fails_only_its_own_suite(cluster, suite, schedules, judged):
    agent = Workload("DaemonSet", "agent", node_selector={"pool": "none"})
    objects = [agent.manifest(), Workload("Deployment", "web").manifest()]
    verdict = measure(cluster, suite, nodes("a"), objects)
    assert (verdict["schedules"], list(verdict["workloads"])) == (schedules, judged)


def test_a_rollout_that_is_refused_its_replica_set_is_stuck(cluster):
    objects = [quota({"count/replicasets.apps": "1"}), Workload("Deployment", "web").manifest()]
    verdict = measure(cluster, Suite.WORKLOADS, nodes("a"), objects)
    assert verdict["workloads"]["Deployment/web"]["rollout"] is False


def test_pod_security_ends_with_its_case(cluster):
    namespace = manifest("v1", "Namespace", "default")
    namespace["metadata"]["labels"] = {"pod-security.kubernetes.io/enforce": "restricted"}
    web = Workload("Deployment", "web").manifest()
    assert measure(cluster, Suite.WORKLOADS, nodes("a"), [namespace, web])["schedules"] is False
    assert measure(cluster, Suite.WORKLOADS, nodes("a"), [web])["schedules"] is True


def test_the_eager_kubelet_starts_pods_without_being_asked():
    with control_plane() as plane:
        store = Cluster(plane.api, eager=True).store
        store.create(node_from({"name": "node-0"}))
        store.create(Workload("StatefulSet", "db", 3).manifest())
        store.wait("three pods", lambda: sum(map(is_serving, store.all("Pod"))) == 3)
        assert store.serving() == {"StatefulSet/db": 3}
