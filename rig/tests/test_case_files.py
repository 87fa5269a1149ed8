"""Reading, writing and generating case files. Nothing here needs a control plane."""

import pytest

from rig import case_file
from rig.api import MeasurementError
from rig.case_file import Suite
from rig.generate.__main__ import add_cases
from rig.measure import merge, scenario_of, select

WRITTEN = """\
# A heading.

- name: first  # A remark.
  measured:
    drain: true
  # Why it depends.
  depends: [drain]

# About the second.
- name: second

  nodes: [ {name: a} ]
"""


@pytest.mark.parametrize("saved", [WRITTEN, "\ufeff" + WRITTEN.replace("\n", "\r\n").rstrip()])
def test_recording_changes_only_the_results(tmp_path, saved):
    path = tmp_path / "availability.yaml"
    path.write_bytes(saved.encode())
    case_file.record(path, "first", {"measured": {"drain": False}})
    case_file.record(path, "second", {"measured": {"drain": None}})
    expected = WRITTEN.replace("measured:\n    drain: true", "measured: {drain: false}")
    assert path.read_text() == expected + "  measured: {drain: null}\n"


def test_a_layout_that_cannot_be_edited_is_left_alone(tmp_path):
    path = tmp_path / "availability.yaml"
    path.write_text("- {name: a}\n")
    with pytest.raises(MeasurementError, match="start each case with"):
        case_file.record(path, "a", {"measured": {}})
    assert path.read_text() == "- {name: a}\n"


def test_cases_are_selected_by_name_or_for_lack_of_a_result():
    old, new = {"name": "old", "valid": False}, {"name": "new"}
    assert select([old, new], []) == [new]
    assert select([old, new], ["o*"]) == [old]
    with pytest.raises(MeasurementError, match="no case is named other"):
        select([old, new], ["old", "other"])


def test_runs_that_disagree_are_unstable():
    runs = [{"drain": True, "web": {"rollout": rollout}} for rollout in (True, False)]
    assert merge(runs) == {"drain": True, "web": {"rollout": "unstable"}}


@pytest.mark.parametrize("suite", ["upgrades", "resources", "volumes", "daemon-sets"])
def test_generated_cases_follow_from_their_names(tmp_path, suite):
    at_once, in_steps = tmp_path / f"a-{suite}.yaml", tmp_path / f"b-{suite}.yaml"
    add_cases(at_once, 100)
    add_cases(in_steps, 60)
    add_cases(in_steps, 40)
    entries = case_file.read(at_once)
    assert len(entries) == 100
    assert entries == case_file.read(in_steps)
    for entry in entries:
        scenario, case = scenario_of(Suite.of(at_once), entry)
        scenario.check(case)
