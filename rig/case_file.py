"""Reads the files under tests/measured/, and writes into them without touching the rest."""

from __future__ import annotations

import io
import json
import re
import textwrap
from collections import Counter
from enum import Enum
from pathlib import Path
from typing import Any

import yaml

from rig.api import Json, MeasurementError

LONGEST_INLINE = 110


class Suite(Enum):
    AVAILABILITY = "availability"
    WORKLOADS = "workloads"
    UPGRADES = "upgrades"
    VOLUMES = "volumes"
    DAEMON_SETS = "daemon-sets"
    SERVING = "serving"
    LOSSES = "losses"
    VALIDITY = "validity"
    UPDATES = "updates"

    @classmethod
    def of(cls, path: Path) -> Suite:
        """The end of a file's name is its suite, as in random-upgrades.yaml."""
        suites = {suite.value: suite for suite in cls} | {"resources": cls.WORKLOADS}
        for ending, suite in suites.items():
            if f"-{path.stem}".endswith(f"-{ending}"):
                return suite
        raise MeasurementError(f"the file's name must end in one of: {', '.join(suites)}")


class _CompactDumper(yaml.SafeDumper):
    """Writes each short map or list on one line."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = len(json.dumps(data)) <= LONGEST_INLINE
        return node


def _field(key: str, value: Any) -> str:
    """One field of a case, indented to stand below its `- name`."""
    dumper = _CompactDumper(io.StringIO(), sort_keys=False)
    node = dumper.represent_data({key: value})
    assert isinstance(node, yaml.MappingNode)
    node.flow_style = False
    text: str = yaml.serialize(node, width=1000, allow_unicode=True)
    return textwrap.indent(text, "  ")


def _parse(text: str) -> list[Json]:
    entries = yaml.load(text, yaml.CSafeLoader) or []
    if not isinstance(entries, list) or not all(
        isinstance(e, dict) and "name" in e for e in entries
    ):
        raise MeasurementError("expected a list of cases, each with a name")
    names = Counter(entry["name"] for entry in entries)
    if repeated := [name for name, count in names.items() if count > 1]:
        raise MeasurementError(f"more than one case is named {repeated[0]}")
    return entries


def _text_of(path: Path) -> str:
    text = path.read_text(encoding="utf-8-sig")
    return text.rstrip("\n") + "\n" if text else ""


def _save(path: Path, text: str) -> None:
    staged = path.with_name(f".{path.name}.new")
    staged.write_text(text, encoding="utf-8")
    staged.replace(path)


def read(path: Path) -> list[Json]:
    return _parse(_text_of(path))


def append(path: Path, entries: list[Json]) -> None:
    text = _text_of(path) if path.exists() else ""
    for entry in entries:
        fields = "".join(_field(key, value) for key, value in entry.items())
        text += f"\n- {fields.lstrip()}"
    _save(path, text)


def record(path: Path, name: str, results: Json) -> None:
    """Set these fields of one case. The comments and the layout of the file stay as they are."""
    text = _text_of(path)
    entries = _parse(text)
    index = [entry["name"] for entry in entries].index(name)
    entries[index] |= results
    # A case is a line that starts with a dash, and all up to the last indented line after it.
    cases = list(re.finditer(r"^- .*\n(?:(?:#.*\n|\n)* .*\n)*", text, re.MULTILINE))
    if len(cases) == len(entries):
        case = cases[index]
        edited = case[0]
        for key, value in results.items():
            old = re.search(rf"^  {key}:.*\n(?:   .*\n)*", edited, re.MULTILINE)
            start, end = old.span() if old else (len(edited), len(edited))
            edited = edited[:start] + _field(key, value) + edited[end:]
        text = text[: case.start()] + edited + text[case.end() :]
    try:
        is_right = _parse(text) == entries
    except yaml.YAMLError:
        is_right = False
    if not is_right:
        raise MeasurementError(
            f"cannot write {json.dumps(results)}: start each case with `- name:` at the margin"
        )
    _save(path, text)
