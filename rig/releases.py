"""Install one release of a chart with the real Helm, upgrade it to the next, and see what happens.

With a FILE, measures its cases that have no result for this Helm yet, and writes the results into
it. With two chart folders, prints the result. docs/contributing/evidence.md defines its keys.
"""

from __future__ import annotations

import argparse
import json
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import yaml

from rig import case_file
from rig.api import Json, MeasurementError
from rig.case import node_from
from rig.control_plane import ControlPlane, control_plane
from rig.objects import ZONE, is_ready, is_terminating, key_of, name_of, namespace_of, node_of
from rig.store import Store
from rig.volumes import Provisioner, storage_class

RELEASE = "shop"
NODES = 3
WORKLOADS = "deployments,statefulsets,daemonsets"
WATCHED = f"{WORKLOADS},configmaps,secrets,serviceaccounts,services,persistentvolumeclaims"


def _settings_of(pod: Json) -> Iterator[tuple[str, Json]]:
    """Each ConfigMap and Secret that a pod cannot start without, with its resource's name."""
    spec = pod["spec"]
    containers = spec["containers"] + spec.get("initContainers", [])
    mounted = {mount["name"] for it in containers for mount in it.get("volumeMounts", [])}
    sources = [volume for volume in spec.get("volumes", []) if volume["name"] in mounted]
    for container in containers:
        sources += container.get("envFrom", [])
        sources += [variable.get("valueFrom", {}) for variable in container.get("env", [])]
    for source in sources:
        for field, reference in source.items():
            if field.startswith(("configMap", "secret")) and not reference.get("optional"):
                yield ("secrets" if field.startswith("secret") else "configmaps"), reference


class Kubelets:
    """Starts a pod once what it reads is there, and lets a Job's pod succeed at once."""

    def __init__(self, plane: ControlPlane, store: Store) -> None:
        self._api, self._store = plane.api, store
        store.in_background(self._waiting_pods, self._handle)

    def _waiting_pods(self) -> list[Json]:
        def waits(pod: Json) -> bool:
            has_run = is_ready(pod) or pod["status"]["phase"] == "Succeeded"
            return is_terminating(pod) or not has_run

        return [pod for pod in self._store.all("Pod") if node_of(pod) and waits(pod)]

    def _has_settings(self, pod: Json) -> bool:
        for resource, reference in _settings_of(pod):
            name = reference.get("secretName") or reference["name"]
            path = f"/api/v1/namespaces/{namespace_of(pod)}/{resource}/{name}"
            status, found = self._api.request("GET", path)
            lacks_key = "key" in reference and reference["key"] not in found.get("data", {})
            if status != 200 or lacks_key:
                return False
        return True

    def _handle(self, pods: list[Json]) -> None:
        for pod in pods:
            path = f"/api/v1/namespaces/{namespace_of(pod)}/pods/{name_of(pod)}"
            if is_terminating(pod):
                options = {
                    "gracePeriodSeconds": 0,
                    "preconditions": {"uid": pod["metadata"]["uid"]},
                }
                self._api.call("DELETE", path, options, allow=(404, 409))
            elif not self._has_settings(pod):
                continue
            elif pod["spec"]["restartPolicy"] != "Always":
                self._store.patch_status(pod, {"phase": "Succeeded"})
            else:
                ready = {
                    "type": "Ready",
                    "status": "True",
                    "lastTransitionTime": "2020-01-01T00:00:00Z",
                }
                self._store.patch_status(pod, {"phase": "Running", "conditions": [ready]})
        time.sleep(0.1)


class Site:
    """A control plane with three workers. Each release gets a namespace of its own."""

    def __init__(self, plane: ControlPlane, timeout: int) -> None:
        self._plane, self._timeout, self._releases = plane, timeout, 0
        self._store = Store(plane.api)
        for index in range(NODES):
            self._store.create(node_from({"name": f"node-{index}", "labels": {ZONE: "abc"[index]}}))
        self._store.create(storage_class("standard", is_default=True))
        Provisioner(self._store)
        Kubelets(plane, self._store)

    def _helm(self, verb: str, chart: Path, namespace: str, flags: list[str]) -> str | None:
        """Returns why it failed, if it did."""
        argv = [shutil.which("helm") or "helm", verb, RELEASE, str(chart), *flags]
        argv += [f"--kubeconfig={self._plane.kubeconfig}", f"--namespace={namespace}"]
        argv += ["--wait", f"--timeout={self._timeout}s", "--skip-schema-validation"]
        home = {"HOME": str(self._plane.folder)}
        run = subprocess.run(argv, capture_output=True, text=True, check=False, env=home)
        return " ".join(run.stderr.split())[-300:] if run.returncode else None

    def _objects(self, resources: str, namespace: str) -> dict[str, Json]:
        listed = self._plane.kubectl("get", resources, f"--namespace={namespace}", "--output=json")
        items = json.loads(listed.stdout or "{}").get("items", [])
        return {key_of(obj): obj for obj in items if not is_terminating(obj)}

    def upgrade(self, old: Path, new: Path, flags: list[str], case: Json) -> Json:
        self._releases += 1
        namespace = f"release-{self._releases}"
        if failure := self._helm("install", old, namespace, [*flags, "--create-namespace"]):
            raise MeasurementError(f"the old release does not install: {failure}")
        for workload, replicas in case.get("autoscaled", {}).items():
            self._plane.kubectl(
                "scale", workload, f"--replicas={replicas}", f"--namespace={namespace}"
            )
        custom = case.get("reads", "")
        before, stored = self._objects(WATCHED, namespace), self._specs(custom, namespace)
        failure = self._helm("upgrade", new, namespace, flags)
        if failure:
            print(f"  helm says: {failure}", file=sys.stderr)
        after = self._objects(WATCHED, namespace)
        result: Json = {"upgrades": failure is None}
        changes = {
            "deleted": sorted(before.keys() - after.keys()),
            "restarted": [
                key for key in after if key in before and _restarts(before[key], after[key])
            ],
            "replicas": {it: after[it]["spec"]["replicas"] for it in case.get("autoscaled", {})},
            "altered": [
                key
                for key, spec in self._specs(custom, namespace).items()
                if stored.get(key) != spec
            ],
        }
        return result | {key: value for key, value in changes.items() if value}

    def _specs(self, resource: str, namespace: str) -> Json:
        objects = self._objects(resource, namespace) if resource else {}
        return {key: obj.get("spec") for key, obj in objects.items()}


def _restarts(old: Json, new: Json) -> bool:
    templates = [obj.get("spec", {}).get("template") for obj in (old, new)]
    is_recreated = old["metadata"]["uid"] != new["metadata"]["uid"]
    return templates[0] is not None and (is_recreated or templates[0] != templates[1])


def _write_chart(folder: Path, objects: list[Json], definitions: list[Json]) -> Path:
    for name, documents in (("templates", objects), ("crds", definitions)):
        (folder / name).mkdir(parents=True)
        if documents:
            (folder / name / "all.yaml").write_text(yaml.safe_dump_all(documents, width=1000))
    (folder / "Chart.yaml").write_text(f"apiVersion: v2\nname: {RELEASE}\nversion: 1.0.0\n")
    return folder


def _measure_file(site: Site, path: Path) -> None:
    version = subprocess.run(
        ["helm", "version", "--short"], capture_output=True, text=True, check=True
    )
    key = f"helm{version.stdout[1]}"
    for case in case_file.read(path):
        if key in case:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            old = _write_chart(Path(scratch, "old"), case["before"], case.get("before_crds", []))
            new = _write_chart(Path(scratch, "new"), case["objects"], case.get("crds", []))
            result = site.upgrade(old, new, [], case)
        case_file.record(path, case["name"], {key: result})
        print(f"{case['name']}: {json.dumps(result)}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m rig.releases", description=__doc__)
    parser.add_argument("first", metavar="FILE | OLD", type=Path)
    parser.add_argument("new", metavar="NEW", type=Path, nargs="?")
    parser.add_argument("--set", action="append", default=[], help="a value for both charts")
    parser.add_argument("--timeout", type=int, default=12, help="seconds for Helm to wait")
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # So that the servers are stopped.
    try:
        with control_plane(for_helm=True) as plane:
            site = Site(plane, args.timeout)
            if args.new:
                flags = [f"--set={value}" for value in args.set]
                print(json.dumps(site.upgrade(args.first, args.new, flags, {})))
            else:
                _measure_file(site, args.first)
    except (MeasurementError, OSError, yaml.YAMLError) as error:
        print(f"{args.first}: error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
