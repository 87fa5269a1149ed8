"""Print src/kube/validity/api_fields.txt: the fields of Kubernetes' API types, with their types.

    python3 -m rig.api_fields K8S_OPENAPI/src/v1_37 > src/kube/validity/api_fields.txt

The argument is one release's folder in the source of the k8s-openapi crate, which is generated from
Kubernetes' OpenAPI document. Compiling those types would take most of our build time, and a table
of their fields takes none.
"""

import re
import sys
from pathlib import Path

HEADING = """\
# The fields of the API types of Kubernetes {release}. Written by rig/api_fields.py; do not edit.
# Each line is a type and its fields. `[T` is a list of T, and `{{T` is a map of T."""

# The kinds that manifests hold. The types that they use are found by following their fields.
KINDS = {
    "admissionregistration": """MutatingWebhookConfiguration ValidatingAdmissionPolicy
        ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration""",
    "apiextensions": "CustomResourceDefinition",
    "apiregistration": "APIService",
    "apps": "DaemonSet Deployment ReplicaSet StatefulSet",
    "autoscaling": "HorizontalPodAutoscaler",
    "batch": "CronJob Job",
    "coordination": "Lease",
    "core": """ConfigMap Endpoints LimitRange Namespace PersistentVolume PersistentVolumeClaim Pod
        PodTemplate ReplicationController ResourceQuota Secret Service ServiceAccount""",
    "discovery": "EndpointSlice",
    "networking": "Ingress IngressClass NetworkPolicy",
    "node": "RuntimeClass",
    "policy": "PodDisruptionBudget",
    "rbac": "ClusterRole ClusterRoleBinding Role RoleBinding",
    "scheduling": "PriorityClass",
    "storage": "CSIDriver StorageClass",
}

SCALARS = {
    "String": "string",
    "bool": "bool",
    "i32": "int32",
    "i64": "int64",
    "f64": "number",
    "ByteString": "base64",
    "IntOrString": "int-or-string",
    "Quantity": "quantity",
    "Time": "time",
    "MicroTime": "time",
    "FieldsV1": "any",
    "JSON": "any",
    "CustomResourceSubresourceStatus": "any",
    # The server refuses the other form of the first, and the other two can be no schema at all.
    "JSONSchemaPropsOrArray": "JSONSchemaProps",
    "JSONSchemaPropsOrBool": "any",
    "JSONSchemaPropsOrStringArray": "any",
}


def read_structs(folder: Path) -> dict[str, dict[str, str]]:
    """The fields of each struct, by its Rust path, with the Rust type of each."""
    structs = {}
    for file in folder.glob("**/v[12]/*.rs"):
        text = file.read_text()
        struct = re.search(r"^pub struct (\w+) \{$(.*?)^\}", text, re.MULTILINE | re.DOTALL)
        if not struct:
            continue
        keys = {rust: key for key, rust in re.findall(r'"([^"]+)" => Field::Key_(\w+),', text)}
        types = dict(re.findall(r"^    pub (\w+): (.*),$", struct[2], re.MULTILINE))
        path = "::".join(["crate", *file.parent.relative_to(folder).parts, struct[1]])
        structs[path] = {key: types.get(rust, "String") for rust, key in keys.items()}
    return structs


def short_name(path: str) -> str:
    """The type's own name, with its group or version in front where two types share it."""
    *_, group, version, name = path.split("::")
    if (group, version) == ("autoscaling", "v1"):
        return f"V1{name}"
    shared = name in ("ServiceReference", "WebhookClientConfig", "EndpointPort")
    if shared and group not in ("admissionregistration", "core"):
        return group.capitalize() + name
    return name


def main() -> None:
    folder = Path(sys.argv[1])
    structs = read_structs(folder)
    wanted = [
        path
        for path in structs
        if path.split("::")[-1] in KINDS.get(path.split("::")[-3], "").split()
    ]
    lines = {}
    for path in wanted:
        fields = []
        for key, rust in structs[path].items():
            inner = re.findall(r"[\w:]+", rust)[-1]
            wrappers = re.findall(r"Vec|BTreeMap", rust)
            prefix = "".join("[" if wrapper == "Vec" else "{" for wrapper in wrappers)
            # The server discards the status of what is applied, and alpha types still change.
            unchecked = key == "status" or "alpha" in inner
            name = "any" if unchecked else SCALARS.get(inner.split("::")[-1])
            if name is None and inner not in wanted:
                wanted.append(inner)
            fields.append(f"{key}:{prefix}{name or short_name(inner)}")
        if short_name(path) in lines:
            sys.exit(f"two types are named {short_name(path)}: tell them apart in short_name")
        lines[short_name(path)] = " ".join(sorted(fields))
    print(HEADING.format(release=folder.name.removeprefix("v").replace("_", ".")))
    for name, text in sorted(lines.items()):
        print(name, text)


if __name__ == "__main__":
    main()
