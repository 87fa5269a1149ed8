"""Random workloads on nodes in zones, with all that decides how many of their pods stay ready."""

from __future__ import annotations

import copy
from random import Random

from rig.api import Json
from rig.generate.parts import PREFERRED, Workload, budget, chance, random_strategy, requests, term
from rig.objects import HOSTNAME, REQUIRED, ZONE


def random_serving(random: Random) -> Json:
    count = random.randint(2, 6)
    zones = "abc"[: min(count, random.choice([0, 2, 2, 3, 3]))]
    nodes: list[Json] = [{"name": f"node-{index}"} for index in range(count)]
    for index, node in enumerate(nodes if zones else []):
        node["labels"] = {ZONE: zones[index % len(zones)]}
    web = Workload(random.choice(["Deployment", "Deployment", "StatefulSet"]), "web")
    web.replicas = random.choice([1, 2, 2, 3, 3, 4, 5])
    if web.kind == "Deployment":
        web.strategy = random_strategy(random)
    _keep_apart(random, web, count, len(zones))
    if chance(random, 0.25):
        web.resources = requests(500)
        for node in nodes:
            node["allocatable"] = {"cpu": f"{500 * (web.replicas // count + 2)}m"}
    limits: list[Json] = [
        {"maxUnavailable": random.choice([1, 1, 2, "50%"])},
        {"minAvailable": random.choice([1, web.replicas - 1, "50%"])},
    ]
    budgets = [budget(web, random.choice(limits))] if chance(random, 0.75) else []
    objects = [*budgets, web.manifest()]
    if chance(random, 0.8):
        return {"nodes": nodes, "objects": objects}
    new = copy.deepcopy(web)
    new.version, new.replicas = 2, max(1, web.replicas + random.choice([-1, 0, 0, 1]))
    return {"nodes": nodes, "before": objects, "objects": [*budgets, new.manifest()]}


def random_losses(random: Random) -> Json:
    """Few nodes, so that a drain moves pods where they would rather not be."""
    count = random.choice([2, 2, 3, 3, 4, 5])
    zones = "abc"[: min(count, random.choice([2, 2, 3]))]
    nodes = [
        {"name": f"node-{index}", "labels": {ZONE: zones[index % len(zones)]}}
        for index in range(count)
    ]
    web = Workload("Deployment", "web")
    web.replicas = random.choice([2, 2, 3, 4, 5])
    own = term({"app": "web"}, random.choice([HOSTNAME, ZONE]))
    spread = {"maxSkew": random.choice([1, 1, 2]), "whenUnsatisfiable": "DoNotSchedule", **own}
    rule = random.choice(["none", "preferred", "preferred", "soft", "hard", "honor", "honor"])
    if rule == "preferred":
        web.anti_affinity = {PREFERRED: [{"weight": 100, "podAffinityTerm": own}]}
    elif rule == "soft":
        web.spread = spread | {"whenUnsatisfiable": "ScheduleAnyway"}
    elif rule != "none":
        web.spread = spread | {"nodeTaintsPolicy": "Honor" if rule == "honor" else "Ignore"}
    # Under a hard spread an evicted pod may wait for its node, and a PDB would then block.
    budgets = [] if rule == "hard" else [budget(web, {"maxUnavailable": 1})]
    return {"nodes": nodes, "objects": [*budgets, web.manifest()]}


def _keep_apart(random: Random, workload: Workload, nodes: int, zones: int) -> None:
    key = ZONE if zones and chance(random, 0.5) else HOSTNAME
    own = term({"app": workload.name}, key)
    rule = random.choice(["none", PREFERRED, REQUIRED, REQUIRED, "spread", "spread"])
    if rule == PREFERRED:
        workload.anti_affinity = {PREFERRED: [{"weight": 100, "podAffinityTerm": own}]}
    elif rule == REQUIRED:
        workload.anti_affinity = {REQUIRED: [own]}
        workload.replicas = min(workload.replicas, zones if key == ZONE else nodes)
    elif rule == "spread":
        skew = random.choice([1, 1, 2])
        workload.spread = {"maxSkew": skew, "whenUnsatisfiable": "DoNotSchedule", **own}
