"""Measure cases on a real control plane, and write the results into their file.

With no CASE, measures the cases that have no result yet. A CASE is a name, in which * stands
for any text. docs/contributing/evidence.md describes the files and defines each result.
"""

from __future__ import annotations

import argparse
import json
import queue
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from statistics import median_low

import yaml

from rig import case_file
from rig.api import Json, MeasurementError
from rig.api_scenarios import measure_update, measure_validity
from rig.case import Case
from rig.case_file import Suite
from rig.cluster import Cluster
from rig.control_plane import ControlPlane, control_plane, require_programs
from rig.run import UNSTABLE, USUAL, Run, Verdict
from rig.scenarios import Availability, Upgrades, Workloads
from rig.serving import Losses, Serving, ServingUpgrade

API_SUITES = (Suite.VALIDITY, Suite.UPDATES)
# A case that has one of these fields has been measured.
RESULT_FIELDS = {"measured", "valid", "refused"}


def scenario_of(suite: Suite, entry: Json) -> tuple[type[Run], Case]:
    """The experiment for a case of a suite that runs workloads."""
    case = Case.from_entry(entry, judges_daemon_sets=suite is Suite.DAEMON_SETS)
    if suite is Suite.AVAILABILITY:
        return Availability, case
    if suite is Suite.LOSSES:
        return Losses, case
    if suite is Suite.SERVING:
        return ServingUpgrade if case.before else Serving, case
    if suite is Suite.UPGRADES or (case.before and suite is not Suite.WORKLOADS):
        return Upgrades, case
    return Workloads, case


def merge(verdicts: list[Verdict]) -> Verdict:
    """Keep what all runs agree on, and the lowest of a count."""
    merged: Verdict = {}
    for key in verdicts[0]:
        values = [verdict[key] for verdict in verdicts]
        if nested := [value for value in values if isinstance(value, dict)]:
            merged[key] = merge(nested)
        elif counts := [value for value in values if type(value) is int]:
            merged[key] = median_low(counts) if key.startswith(USUAL) else min(counts)
        else:
            merged[key] = values[0] if len(set(values)) == 1 else UNSTABLE
    return merged


@dataclass(frozen=True)
class Options:
    file: Path
    runs: int
    log: Path | None
    eager: bool


class Batch:
    """A queue of cases, shared by workers that each own a control plane."""

    def __init__(self, options: Options, entries: list[Json]) -> None:
        self.unmeasured = [entry["name"] for entry in entries]
        self.stop = threading.Event()
        self._options = options
        self._suite = Suite.of(options.file)
        self._output = threading.Lock()
        self._entries: queue.SimpleQueue[Json] = queue.SimpleQueue()
        for entry in entries:
            self._check(entry)
            self._entries.put(entry)

    def _check(self, entry: Json) -> None:
        """Refuse a malformed case before any server starts."""
        try:
            if self._suite not in API_SUITES:
                scenario, case = scenario_of(self._suite, entry)
                scenario.check(case)
            else:
                for side in ["object"] if self._suite is Suite.VALIDITY else ["old", "new"]:
                    if not {"apiVersion", "kind"} <= entry[side].keys():
                        raise MeasurementError(f"`{side}` needs an apiVersion and a kind")
        except KeyError as error:
            raise MeasurementError(f"{entry['name']}: the field {error} is missing") from error
        except (MeasurementError, TypeError, AttributeError) as error:
            raise MeasurementError(f"{entry['name']}: {error}") from error

    def work(self) -> None:
        with ExitStack() as stack:
            plane = None
            while not self.stop.is_set():
                try:
                    entry = self._entries.get_nowait()
                except queue.Empty:
                    return
                try:
                    if plane is None:
                        plane = stack.enter_context(control_plane())
                        cluster = Cluster(plane.api, self._options.eager)
                    self._record(entry, self._measure(plane, cluster, entry))
                except (MeasurementError, OSError) as error:
                    print(f"{entry['name']}: error: {error}", file=sys.stderr)
                    stack.close()  # Its state is unknown, so the next case gets a new one.
                    plane = None

    def _measure(self, plane: ControlPlane, cluster: Cluster, entry: Json) -> Json:
        if self._suite is Suite.VALIDITY:
            return measure_validity(plane.api, entry["object"])
        if self._suite is Suite.UPDATES:
            return measure_update(plane, entry["old"], entry["new"])
        scenario, case = scenario_of(self._suite, entry)
        verdicts = []
        for index in range(self._options.runs):
            if self.stop.is_set():
                raise MeasurementError("interrupted")
            run = scenario(cluster, case, index)
            verdicts.append(run.measure())
            self._log(
                {"case": case.name, "run": index, "verdict": verdicts[-1], "notes": run.notes}
            )
        return {"measured": merge(verdicts)}

    def _log(self, evidence: Json) -> None:
        if self._options.log:
            with self._output, self._options.log.open("a") as log:
                print(json.dumps(evidence), file=log)

    def _record(self, entry: Json, results: Json) -> None:
        with self._output:
            if results.items() <= entry.items():
                print(f"{entry['name']}: as recorded", flush=True)
            else:
                case_file.record(self._options.file, entry["name"], results)
                print(f"{entry['name']}: now {json.dumps(results)}", flush=True)
            self.unmeasured.remove(entry["name"])


def select(entries: list[Json], patterns: list[str]) -> list[Json]:
    if not patterns:
        new = [entry for entry in entries if not RESULT_FIELDS & entry.keys()]
        if not new:
            raise MeasurementError("every case has a result; to measure one again, name it")
        return new
    for pattern in patterns:
        if not any(fnmatchcase(entry["name"], pattern) for entry in entries):
            raise MeasurementError(f"no case is named {pattern}")
    return [e for e in entries if any(fnmatchcase(e["name"], pattern) for pattern in patterns)]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m rig.measure", description=__doc__)
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("cases", metavar="CASE", nargs="*")
    parser.add_argument("--runs", type=int, default=4, help="runs of each case (default 4)")
    parser.add_argument("--jobs", type=int, default=3, help="control planes at once (default 3)")
    parser.add_argument("--log", type=Path, help="append each run's pods here, as JSON lines")
    parser.add_argument("--eager", action="store_true", help="use a kubelet that does not wait")
    args = parser.parse_intermixed_args()
    if args.runs < 2 or args.jobs < 1:
        parser.error("--runs must be at least 2, and --jobs at least 1")
    try:
        entries = select(case_file.read(args.file), args.cases)
        batch = Batch(Options(args.file, args.runs, args.log, args.eager), entries)
        require_programs()
    except (MeasurementError, OSError, UnicodeError, yaml.YAMLError) as error:
        print(f"{args.file}: error: {error}", file=sys.stderr)
        return 2

    # The workers then end after their current run, and stop their servers.
    for signum in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signum, lambda *_: batch.stop.set())
    with ThreadPoolExecutor(args.jobs) as pool:
        workers = [pool.submit(batch.work) for _ in range(args.jobs)]
    for worker in workers:
        worker.result()
    if batch.unmeasured:
        print(f"not measured: {', '.join(batch.unmeasured)}", file=sys.stderr)
    return 1 if batch.unmeasured else 0


if __name__ == "__main__":
    sys.exit(main())
