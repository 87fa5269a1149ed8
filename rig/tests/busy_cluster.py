"""A cluster that holds one of each situation which the Eviction API tells apart."""

import json
import time

from rig.case import node_from
from rig.objects import condition, name_of, node_of, uid_of
from rig.store import Store
from rig.tests.manifests import HOSTNAME, budget, deployment, manifest, pod_spec, workload
from rig.tests.resources import succeeds

NODES = ["cordoned", "down", "worker-0", "worker-1", "worker-2"]
GROUP = "rig.example"
ALWAYS_ALLOW = {"unhealthyPodEvictionPolicy": "AlwaysAllow"}
IF_HEALTHY = {"unhealthyPodEvictionPolicy": "IfHealthyBudget"}
ON_WORKERS = pod_spec(nodeSelector={"node-role.kubernetes.io/worker": ""})

# Each of these is a Deployment with a budget of its own. The words are the states of its pods.
GUARDED = {
    "singleton": ("ready", {"minAvailable": 1}),
    "roomy": ("ready ready ready", {"maxUnavailable": 1}),
    "rounded-up": ("ready ready", {"minAvailable": "51%"}),
    "no-limit": ("ready ready", {}),
    "met": ("ready unready", {"minAvailable": 1}),
    "met-if-healthy": ("ready unready", {"minAvailable": 1, **IF_HEALTHY}),
    "met-always": ("ready unready", {"minAvailable": 1, **ALWAYS_ALLOW}),
    "short": ("ready unready", {"minAvailable": 2}),
    "short-if-healthy": ("ready unready", {"minAvailable": 2, **IF_HEALTHY}),
    "short-always": ("ready unready", {"minAvailable": 2, **ALWAYS_ALLOW}),
    "crashing": ("unready", {"maxUnavailable": 1}),
    "starting": ("ready pending", {"minAvailable": 2}),
    "twice": ("ready unready pending", {"minAvailable": 0, **ALWAYS_ALLOW}),
}
# The states of the pods of every app, in the order of their names. Any further pod is ready.
STATES = {app: states.split() for app, (states, _) in GUARDED.items()} | {
    "finished": ["succeeded", "failed"],
    "stranded": ["unready"],
    "unscalable": ["unready"],
}
PHASES = {"ready": "Running", "unready": "Running"}


def definition(kind, subresources):
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    version = {"name": "v1", "served": True, "storage": True, "schema": schema}
    plural = f"{kind.lower()}s"
    spec = {"group": GROUP, "scope": "Namespaced", "names": {"kind": kind, "plural": plural}}
    spec["versions"] = [version | {"subresources": subresources}]
    name = f"{plural}.{GROUP}"
    return manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", name, spec=spec)


def on_node(name):
    return pod_spec(nodeSelector={HOSTNAME: name})


def pods(app, count, owner=None):
    """Pods as an operator or a person would make them, spread over the workers."""
    result = []
    for index in range(count):
        pod = manifest("v1", "Pod", f"{app}-{index}", spec=pod_spec(nodeName=f"worker-{index}"))
        pod["metadata"]["labels"] = {"app": app}
        if owner:
            reference = {key: owner[key] for key in ("apiVersion", "kind")}
            reference |= {"name": name_of(owner), "uid": uid_of(owner), "controller": True}
            pod["metadata"]["ownerReferences"] = [reference]
        result.append(pod)
    return result


class BusyCluster:
    """The test plays the kubelets, the operators and the Job controller. The rest is real."""

    def __init__(self, plane):
        self.plane, self.store = plane, Store(plane.api)
        scale = {"specReplicasPath": ".spec.replicas", "statusReplicasPath": ".status.replicas"}
        self.create(definition("Database", {"scale": scale}), definition("Broker", {}))
        succeeds(plane.kubectl("wait", "crd", "--all", "--for=condition=Established"))
        for name in NODES:
            roles = ["worker"] if name.startswith("worker") else []
            self.store.create(node_from({"name": name, "roles": roles}))
        self.create(*self.workloads(), *self.other_pods())
        self.store.wait("every pod to have a node", self.is_placed)
        self.set_states()
        self.take_nodes_out()
        self.create(*self.budgets())
        self.await_budgets()

    def create(self, *objects):
        return succeeds(self.plane.kubectl("apply", "-o", "json", objects=objects))

    def workloads(self):
        return [
            *(deployment(app, len(STATES[app]), ON_WORKERS) for app in GUARDED),
            *(deployment(app, 2, ON_WORKERS) for app in ("by-agent", "by-job", "by-bare", "free")),
            deployment("left-behind", 1, on_node("cordoned")),
            deployment("stranded", 1, on_node("down")),
            workload("StatefulSet", "quorum", ON_WORKERS, replicas=3),
            workload("StatefulSet", "all-needed", ON_WORKERS, replicas=2),
            workload("DaemonSet", "agent"),
            workload("DaemonSet", "guarded-agent"),
        ]

    def other_pods(self):
        def owner(kind, name):
            resource = manifest(f"{GROUP}/v1", kind, name, spec={"replicas": 3})
            return json.loads(self.create(resource))

        template = {"metadata": {"labels": {"app": "job"}}, "spec": pod_spec(restartPolicy="Never")}
        job = json.loads(
            self.create(manifest("batch/v1", "Job", "job", spec={"template": template}))
        )
        [static] = pods("static", 1, self.store.live(manifest("v1", "Node", "worker-0")))
        static["metadata"]["annotations"] = {"kubernetes.io/config.mirror": "0"}
        return [
            *pods("scalable", 3, owner("Database", "scalable")),
            *pods("primary", 1, owner("Database", "primary")),
            *pods("unscalable", 3, owner("Broker", "unscalable")),
            *pods("counted", 3, owner("Broker", "counted")),
            *pods("bare", 2),
            *pods("bare-counted", 2),
            *pods("bare-beside", 1),
            *pods("job", 1, job),
            *pods("finished", 2),
            *pods("leaving", 1),
            static,
        ]

    def budgets(self):
        return [
            *(budget(app, **fields) for app, (_, fields) in GUARDED.items()),
            budget("twice-again", ["twice"], minAvailable=0),
            budget("by-agent", ["by-agent", "agent"], maxUnavailable=1),
            budget("by-job", ["by-job", "job"], maxUnavailable=1),
            budget("by-bare", ["by-bare", "bare-beside"], maxUnavailable=1),
            *(
                budget(app, maxUnavailable=1)
                for app in ("scalable", "unscalable", "bare", "quorum")
            ),
            *(budget(app, minAvailable=1) for app in ("primary", "bare-counted", "static")),
            *(budget(app, minAvailable=1) for app in ("left-behind", "stranded")),
            *(budget(app, minAvailable=2) for app in ("counted", "finished", "leaving")),
            budget("all-needed", maxUnavailable=0),
            budget("guarded-agent", minAvailable=len(NODES)),
        ]

    def is_placed(self):
        """StatefulSets have only their first pod so far, and DaemonSets one on each node."""
        owners = self.store.all("Deployment", "StatefulSet", "DaemonSet")
        wanted = {"StatefulSet": 1, "DaemonSet": len(NODES)}
        return all(
            len(list(filter(node_of, self.store.pods_of(owner))))
            >= (wanted.get(owner["kind"]) or owner["spec"]["replicas"])
            for owner in owners
        )

    def pods_of(self, app):
        return [pod for pod in self.store.all("Pod") if pod["metadata"]["labels"]["app"] == app]

    def set_state(self, pod, state):
        ready = {"type": "Ready", "status": str(state == "ready")}
        status = {"phase": PHASES.get(state, state.title()), "conditions": [ready]}
        self.store.patch_status(pod, status)

    def set_states(self):
        for app in {pod["metadata"]["labels"]["app"] for pod in self.store.all("Pod")}:
            states = iter(STATES.get(app, []))
            for pod in self.pods_of(app):
                self.set_state(pod, next(states, "ready"))
        for members in self.store.all("StatefulSet"):
            for ordinal in range(1, members["spec"]["replicas"]):
                self.set_state(self.await_member(name_of(members), ordinal), "ready")
        self.store.delete(*self.pods_of("leaving"))

    def await_member(self, app, ordinal):
        self.store.wait(app, lambda: any(map(node_of, self.pods_of(app)[ordinal:])))
        return self.pods_of(app)[ordinal]

    def take_nodes_out(self):
        """Leave the marks that the node lifecycle controller would."""
        cordoned, down = (manifest("v1", "Node", name) for name in ("cordoned", "down"))
        taint = {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}
        self.store.patch(cordoned, {"spec": {"unschedulable": True, "taints": [taint]}})
        effects = ("NoSchedule", "NoExecute")
        taints = [{"key": "node.kubernetes.io/unreachable", "effect": it} for it in effects]
        self.store.patch(down, {"spec": {"taints": taints}})
        self.store.patch_status(down, {"conditions": [{"type": "Ready", "status": "Unknown"}]})

    def await_budgets(self):
        """The disruption controller learns of new kinds every 30 s, and retries on a change."""
        scalable = budget("scalable")
        deadline = time.monotonic() + 120
        while not self.store.live(scalable)["status"]["disruptionsAllowed"]:
            assert time.monotonic() < deadline, self.store.live(scalable)["status"]
            self.store.patch(scalable, {"metadata": {"annotations": {"nudge": str(time.time())}}})
            time.sleep(0.5)
        self.store.wait(
            "a status on every budget",
            lambda: all(
                condition(it, "DisruptionAllowed") for it in self.store.all("PodDisruptionBudget")
            ),
        )
