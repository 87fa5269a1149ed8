"""Add random cases to a file, numbered after its last one."""

from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path

import yaml

from rig import case_file
from rig.api import Json, MeasurementError
from rig.case_file import Suite
from rig.generate import random_case

KINDS = {
    Suite.UPGRADES: "upgrade",
    Suite.WORKLOADS: "resources",
    Suite.SERVING: "serving",
    Suite.LOSSES: "losses",
    Suite.VOLUMES: "volumes",
    Suite.DAEMON_SETS: "daemon-sets",
}


def add_cases(path: Path, count: int) -> None:
    kind = KINDS.get(Suite.of(path))
    if kind is None:
        raise MeasurementError("there is no generator for the suite of this file")
    number = 0
    for entry in case_file.read(path) if path.exists() else []:
        if numbered := re.fullmatch(rf"{kind}-(\d+)", entry["name"]):
            number = max(number, int(numbered[1]))
    cases: list[Json] = []
    while len(cases) < count:
        number += 1
        case = random_case(kind, number)
        # Two random changes can undo each other.
        if case.get("before") != case["objects"]:
            cases.append(case)
    case_file.append(path, cases)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m rig.generate", description=__doc__)
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("count", metavar="COUNT", type=int)
    args = parser.parse_args()
    try:
        add_cases(args.file, args.count)
    except (MeasurementError, OSError, UnicodeError, yaml.YAMLError) as error:
        print(f"{args.file}: error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
