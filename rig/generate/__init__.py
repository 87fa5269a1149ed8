"""Random cases. A case's name is its seed, so a name always gives the same case."""

from __future__ import annotations

from random import Random

from rig.api import Json
from rig.generate.daemon_sets import random_daemon_sets
from rig.generate.resources import random_resources
from rig.generate.serving import random_losses, random_serving
from rig.generate.upgrades import random_upgrade
from rig.generate.volumes import random_volumes

GENERATORS = {
    "upgrade": random_upgrade,
    "resources": random_resources,
    "serving": random_serving,
    "losses": random_losses,
    "volumes": random_volumes,
    "daemon-sets": random_daemon_sets,
}


def random_case(kind: str, number: int) -> Json:
    name = f"{kind}-{number:03}"
    return {"name": name, **GENERATORS[kind](Random(name))}
