"""`make measure` writes the right result for a new case of each suite."""

import subprocess
import sys

import pytest

from rig import case_file
from rig.generate.parts import Workload, requests
from rig.tests.conftest import REPOSITORY

ONE_CPU = [{"name": "small", "allocatable": {"cpu": "1"}}]


def web(millicores):
    return Workload("Deployment", "web", resources=requests(millicores)).manifest()


def recorded(file, name):
    entries = case_file.read(REPOSITORY / "tests/measured" / file)
    [entry] = [entry for entry in entries if entry["name"] == name]
    return entry, {"measured": entry.pop("measured")}


# A surge pod of 600m does not fit beside an old pod of 600m, but does beside one of 400m.
STUCK = {"Deployment/web": {"rollout": False, "rollout_keeps_serving": None}}
UPGRADED = {"Deployment/web": {"upgrade": True, "upgrade_keeps_serving": True}}
CASES = {
    "availability": recorded("availability.yaml", "anti-affinity-arbiter-tolerated"),
    "workloads": (
        {"nodes": ONE_CPU, "objects": [web(600)]},
        {"measured": {"schedules": True, "drain": True, "workloads": STUCK}},
    ),
    "upgrades": (
        {"nodes": ONE_CPU, "before": [web(400)], "objects": [web(600)]},
        {"measured": UPGRADED},
    ),
    "validity": (
        {"object": Workload("Deployment", "web", replicas=-1).manifest()},
        {"valid": False, "field": "spec.replicas"},
    ),
    "updates": ({"old": web(400), "new": web(600)}, {"refused": False, "restarts": True}),
}


@pytest.mark.parametrize("suite", CASES)
def test_a_new_case_gets_its_result(tmp_path, suite):
    entry, results = CASES[suite]
    entry = {"name": "new"} | entry
    path = tmp_path / f"{suite}.yaml"
    case_file.append(path, [entry])
    command = [sys.executable, "-m", "rig.measure", path, "--runs=2"]
    subprocess.run(command, cwd=REPOSITORY, check=True)
    assert case_file.read(path) == [entry | results]
