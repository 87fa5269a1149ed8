"""`lint NEW --from cluster:`, beside what happens when NEW is then applied."""

import copy
import json

import pytest

from rig.case import node_from
from rig.objects import condition, is_serving, is_unschedulable, name_of, uid_of
from rig.tests.manifests import apart_from, budget, deployment, manifest, pod_spec, workload
from rig.tests.resources import succeeds


class Site:
    """Two workers with four CPUs each."""

    def __init__(self, plane, cluster, topochart):
        self.plane, self.cluster, self.topochart = plane, cluster, topochart
        self.store = cluster.store
        for name in ("worker-0", "worker-1"):
            node = {"name": name, "roles": ["worker"], "allocatable": {"cpu": "4"}}
            self.store.create(node_from(node))

    def apply(self, *objects):
        """Apply the objects, and say whether their workloads end with only new, ready pods."""
        succeeds(self.plane.kubectl("apply", objects=objects))
        workloads = [obj for obj in objects if "replicas" in obj.get("spec", {})]
        # A write through the store returns only once its watch has caught up with kubectl's.
        serial = self.cluster.controllers.next_serial()
        for obj in workloads:
            self.store.patch(obj, {"metadata": {"labels": {"applied": str(serial)}}})
        return self.cluster.settle(lambda: all(map(self.is_rolled_out, workloads)))

    def install(self, *objects):
        assert self.apply(*objects)

    def is_rolled_out(self, obj):
        live, pods = self.store.live(obj), self.store.pods_of(obj)
        wanted = obj["spec"]["replicas"]
        is_updated = live["status"].get("updatedReplicas", 0) == wanted
        return is_updated and len(pods) == wanted and all(map(is_serving, pods))

    def lint(self, *objects):
        (self.topochart.folder / "new.json").write_text("\n".join(map(json.dumps, objects)))
        kubeconfig = self.plane.kubeconfig
        return self.topochart.lint("new.json", "--from", "cluster:", kubeconfig=kubeconfig)

    def why_pending(self):
        [pending] = filter(is_unschedulable, self.store.all("Pod"))
        return condition(pending, "PodScheduled")["message"]


@pytest.fixture
def site(plane, cluster, topochart):
    return Site(plane, cluster, topochart)


def upgrades(report):
    return {it["name"]: it["upgrade"] for it in report["workloads"]}


def errors(report):
    return {it["rule"] for it in report["findings"] if it["severity"] == "error"}


def web(image, **pod):
    return deployment("web", 2, pod_spec("1", image, **pod))


def tenant(replicas):
    """Pods of another namespace, each of which leaves its node room for one pod of `web`."""
    pod = pod_spec("2500m", affinity=apart_from("tenant"))
    return manifest("v1", "Namespace", "other"), deployment("tenant", replicas, pod, "other")


def test_a_release_that_has_room_rolls_out(site):
    site.install(*tenant(1))
    site.install(web("app:1"))
    report = site.lint(web("app:2"))
    assert site.apply(web("app:2"))
    assert (upgrades(report), errors(report)) == ({"web": True}, set())


def test_other_namespaces_take_the_room_for_the_surge(site):
    site.install(*tenant(2))
    site.install(web("app:1"))
    report = site.lint(web("app:2"))
    assert not site.apply(web("app:2"))
    assert "Insufficient cpu" in site.why_pending()
    assert upgrades(report) == {"web": False}
    assert "upgrade-stuck" in errors(report)


def test_the_old_pods_keep_the_new_ones_off_every_node(site):
    site.install(web("app:1", affinity=apart_from("web")))
    report = site.lint(web("app:2"))
    assert not site.apply(web("app:2"))
    assert "existing pods anti-affinity" in site.why_pending()
    assert (upgrades(report), errors(report)) == ({"web": False}, {"upgrade-stuck"})

    # Now the same release would stay stuck, and the one before would roll back at once.
    earlier = web("app:1", affinity=apart_from("web"))
    assert upgrades(site.lint(web("app:2"))) == upgrades(site.lint(earlier)) == {"web": None}
    assert site.apply(earlier)


def test_a_quota_that_the_release_does_not_hold_refuses_the_surge(site):
    quota = manifest("v1", "ResourceQuota", "cpu", spec={"hard": {"requests.cpu": "3"}})
    site.install(quota, web("app:1"), deployment("neighbour", 1, pod_spec("1")))
    report = site.lint(web("app:2"))
    assert not site.apply(web("app:2"))
    failures = [condition(it, "ReplicaFailure") for it in site.store.all("ReplicaSet")]
    assert any("exceeded quota" in failure.get("message", "") for failure in failures)
    assert upgrades(report) == {"web": False}
    assert "upgrade-stuck" in errors(report)


def database(**fields):
    """A StatefulSet that leaves the server much to fill in, also in its immutable fields."""
    pod = pod_spec("0.5", volumes=[{"name": "config", "configMap": {"name": "config"}}])
    pod["containers"][0] |= {
        "ports": [{"containerPort": 5432}],
        "readinessProbe": {"httpGet": {"port": 5432}},
        "env": [{"name": "POD", "valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}}],
    }
    storage = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1024Mi"}}}
    claims = [{"metadata": {"name": "data"}, "spec": storage}]
    return workload("StatefulSet", "db", pod, replicas=1, volumeClaimTemplates=claims, **fields)


def bound_claim(name):
    """A claim and its volume, as the volume controller would leave them."""
    modes = {"accessModes": ["ReadWriteOnce"]}
    volume = modes | {"capacity": {"storage": "1Gi"}, "hostPath": {"path": "/data"}}
    wish = modes | {"resources": {"requests": {"storage": "1Gi"}}, "volumeName": name}
    claim = manifest("v1", "PersistentVolumeClaim", name, spec=wish)
    claim["metadata"]["annotations"] = {"pv.kubernetes.io/bind-completed": "yes"}
    return manifest("v1", "PersistentVolume", name, spec=volume), claim


def test_an_unchanged_release_changes_nothing(site):
    # Any restart of `web` would be stuck, so taking a default for a change shows as an error.
    release = (
        web("app:1", affinity=apart_from("web")),
        budget("web", maxUnavailable=1),
        database(),
        workload("DaemonSet", "agent"),
        manifest(
            "v1", "Service", "web", spec={"selector": {"app": "web"}, "ports": [{"port": 80}]}
        ),
    )
    restarted = {"annotations": {"kubectl.kubernetes.io/restartedAt": "2025-01-01T00:00:00Z"}}
    original = copy.deepcopy(release[0])
    original["spec"]["template"]["metadata"] |= restarted
    # As after `kubectl rollout restart`, the mark is in no configuration that was applied.
    site.store.create(original)
    site.install(*bound_claim("data-db-0"), *release)
    before = {uid_of(pod): name_of(pod) for pod in site.store.all("Pod")}
    report = site.lint(*release)
    assert site.apply(*release)
    assert {uid_of(pod): name_of(pod) for pod in site.store.all("Pod")} == before
    assert upgrades(report) == {"web": True, "db": True, "agent": True}
    assert errors(report) == {"rollout-stuck"}

    renamed = database(serviceName="another")
    assert errors(site.lint(renamed)) == {"immutable-field"}
    assert "Forbidden" in site.plane.kubectl("apply", objects=[renamed]).stderr
