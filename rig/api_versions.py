"""Print src/kube/validity/api_versions.txt: what each release serves, and when each gate came on.

    python3 -m rig.api_versions API FEATURES... > src/kube/validity/api_versions.txt

API is a clone of k8s.io/api with its tags. Each FEATURES is a copy of the file in Kubernetes'
pkg/features that lists the gates by version. Give one from 1.32 on for every second release, the
oldest first, since a gate leaves that list some time after it is locked.
"""

import re
import subprocess
import sys
from pathlib import Path

HEADING = """\
# From the lists in Kubernetes' source. Written by rig/api_versions.py; do not edit.
# `api VERSION KIND FROM [UNTIL]` is served by default from one minor release until before another.
# `gate NAME FROM` is on by default from that minor release."""
OLDEST = 24
LIFECYCLE = "zz_generated.prerelease-lifecycle.go"

# The first two had left the list before it had versions. The last is newer than any list at hand.
UNLISTED_GATES = {
    "ProbeTerminationGracePeriod": 25,
    "MinDomainsInPodTopologySpread": 27,
    "MaxUnavailableStatefulSet": 37,
}
# This became stable after the last tag at hand.
UNLISTED_APIS = {("certificates.k8s.io/v1", "PodCertificateRequest"): {"Introduced": 37}}


def git(repository: str, *arguments: str) -> str:
    return subprocess.check_output(["git", "-C", repository, *arguments], text=True)


def lifecycles(repository: str) -> dict[tuple[str, str], dict[str, int]]:
    """When each kind of each API version was `Introduced` and `Removed`, as last stated."""
    found: dict[tuple[str, str], dict[str, int]] = {}
    tags = git(repository, "tag", "--list", "--sort=creatordate", "v0.*.0", "v0.*.0-beta.0").split()
    for tag in (it for it in tags if int(it.split(".")[1]) >= OLDEST):
        for path in git(repository, "ls-tree", "-r", "--name-only", tag).split():
            if not path.endswith(LIFECYCLE):
                continue
            register = git(repository, "show", f"{tag}:{path.replace(LIFECYCLE, 'register.go')}")
            group = re.findall(r'GroupName = "(.*)"', register)[0]
            version = f"{group}/{path.split('/')[1]}".lstrip("/")
            pattern = r"\*(\w+)\) APILifecycle(Introduced|Removed)\(.*\n\treturn 1, (\d+)"
            for kind, event, minor in re.findall(pattern, git(repository, "show", f"{tag}:{path}")):
                found.setdefault((version, kind), {})[event] = int(minor)
    return found


def served_apis(repository: str) -> list[str]:
    found, lines = UNLISTED_APIS | lifecycles(repository), []
    # From 1.24 on a new beta is off by default, unless it follows one that was on.
    old_betas = {
        (version.split("/")[0], kind)
        for (version, kind), life in found.items()
        if "beta" in version and life["Introduced"] <= OLDEST - 1
    }
    for (version, kind), life in sorted(found.items()):
        is_on = (version.split("/")[0], kind) in old_betas and life.get("Removed", 0) > OLDEST
        if kind.endswith("List") or "alpha" in version or ("beta" in version and not is_on):
            continue
        lines.append(f"api {version} {kind} {life['Introduced']} {life.get('Removed', '')}".strip())
    return lines


def gates(files: list[str]) -> list[str]:
    since: dict[str, int] = {}
    for file in files:
        pattern = r"^\t(\w+): \{\n((?:\t\t.*\n)+)"
        for name, stages in re.findall(pattern, Path(file).read_text(), re.MULTILINE):
            for minor, is_on in re.findall(r'"1\.(\d+)"\), Default: (true|false)', stages):
                if is_on == "false":
                    since.pop(name, None)
                else:
                    since[name] = min(since.get(name, int(minor)), int(minor))
    since |= UNLISTED_GATES
    return [f"gate {name} {minor}" for name, minor in sorted(since.items()) if minor > OLDEST]


if __name__ == "__main__":
    print("\n".join([HEADING, *served_apis(sys.argv[1]), *gates(sys.argv[2:])]))
