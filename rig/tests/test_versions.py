"""What the tables say of a release is what its API server does."""

import json
import re

import pytest

from rig.tests.conftest import REPOSITORY

TABLE = [
    line.split()
    for line in (REPOSITORY / "src/kube/validity/api_versions.txt").read_text().splitlines()
]
BREACHES = [
    {"securityContext": {"sysctls": [{"name": name, "value": "1"}]}}
    for name in (
        "net.ipv4.ip_local_reserved_ports",
        "net.ipv4.tcp_fin_timeout",
        "net.ipv4.tcp_rmem",
    )
] + [
    {"securityContext": {"seLinuxOptions": {"type": "container_engine_t"}}},
    {"securityContext": {"runAsUser": 0}},
    {"hostPID": True},
    {"container": {"livenessProbe": {"tcpSocket": {"host": "127.0.0.1", "port": 1}}}},
    {"container": {"securityContext": {"allowPrivilegeEscalation": False}}},
    {},
]


@pytest.fixture(scope="module")
def minor(plane):
    return int(plane.api.call("GET", "/version")["minor"])


def test_a_chart_sees_the_kinds_that_the_server_serves(plane, topochart, minor, tmp_path):
    listed = plane.kubectl("api-resources", "--verbs=list", "--no-headers").stdout
    served = {"{}/{}".format(*line.split()[-3::2]) for line in listed.splitlines()}
    # The rig switches one beta API on.
    served = {it for it in served if "beta" not in it}
    asked = served | {f"{row[1]}/{row[2]}" for row in TABLE if row[0] == "api" and len(row) > 4}
    asked |= {f"{row[1]}/{row[2]}" for row in TABLE if row[0] == "api" and int(row[3]) > minor}
    (tmp_path / "templates").mkdir()
    (tmp_path / "Chart.yaml").write_text("{apiVersion: v2, name: a, version: 1.0.0}")
    answers = "".join(f'  {it}: {{{{ .Capabilities.APIVersions.Has "{it}" }}}}\n' for it in asked)
    head = "apiVersion: example.com/v1\nkind: A\nmetadata: {name: a}\nspec:\n"
    (tmp_path / "templates/a.yaml").write_text(head + answers)
    [rendered] = topochart.render(tmp_path, "--kube-version", f"1.{minor}")
    assert {api for api, is_served in rendered["spec"].items() if is_served} == served


def test_a_gate_is_on_where_the_server_has_it_on(plane, minor):
    metrics = plane.kubectl("get", "--raw", "/metrics").stdout
    is_on = dict(re.findall(r'kubernetes_feature_enabled\{name="(\w+)".*\} (\d)', metrics))
    gates = {row[1]: int(row[2]) for row in TABLE if row[0] == "gate" and row[1] in is_on}
    assert len(gates) > 50
    assert [name for name, since in gates.items() if (since <= minor) != (is_on[name] == "1")] == []


@pytest.mark.parametrize("level", ["baseline", "restricted"])
@pytest.mark.parametrize("version", ["v1.7", "v1.21", "v1.26", "v1.28", "v1.31", "v1.33", "latest"])
def test_pod_security_refuses_the_same_pods(plane, topochart, minor, level, version):
    name, prefix = f"{level}-{version}".replace(".", "-"), "pod-security.kubernetes.io/enforce"
    metadata = {"name": name, "labels": {prefix: level, f"{prefix}-version": version}}
    namespace = {"apiVersion": "v1", "kind": "Namespace", "metadata": metadata}
    plane.api.call("POST", "/api/v1/namespaces", namespace)
    plane.api.request(
        "POST", f"/api/v1/namespaces/{name}/serviceaccounts", {"metadata": {"name": "default"}}
    )
    objects, admitted = [namespace], {}
    for number, breach in enumerate(BREACHES):
        container = {"name": "a", "image": "a"} | breach.get("container", {})
        spec = {key: value for key, value in breach.items() if key != "container"}
        spec |= {"containers": [container]}
        spec["securityContext"] = {"runAsNonRoot": True} | spec.get("securityContext", {})
        pod = {"metadata": {"name": f"p{number}", "labels": {"a": f"p{number}"}}, "spec": spec}
        status, _ = plane.api.request("POST", f"/api/v1/namespaces/{name}/pods?dryRun=All", pod)
        admitted[f"p{number}"] = status == 201
        head = {"apiVersion": "apps/v1", "kind": "Deployment"}
        deployment = {"selector": {"matchLabels": pod["metadata"]["labels"]}, "template": pod}
        objects.append(
            head | {"metadata": {"name": f"p{number}", "namespace": name}, "spec": deployment}
        )
    (topochart.folder / "pods.yaml").write_text("\n---\n".join(map(json.dumps, objects)))
    report = topochart.lint("pods.yaml", "--workers", "3", "--kube-version", f"1.{minor}")
    assert {it["name"]: it["schedules"] is not False for it in report["workloads"]} == admitted
