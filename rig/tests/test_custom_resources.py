"""Made-up schemas and resources: `invalid-object` is found where the API server refuses."""

import json
import random
import time

import pytest

CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
NAMES = ["a", "b", "c"]
SCALARS = [0, 3, 12, 1.5, "x", "abc", "50%", "", True, None]
LEAVES = [
    ({"type": "integer"}, 3),
    ({"type": "integer", "minimum": 1, "maximum": 10}, 3),
    ({"type": "number", "maximum": 3, "exclusiveMaximum": True}, 1.5),
    ({"type": "string", "minLength": 2, "pattern": "^[a-z]+$"}, "abc"),
    ({"type": "string", "enum": ["x", "abc"]}, "x"),
    ({"type": "string", "not": {"enum": ["x"]}}, "abc"),
    ({"type": "boolean"}, True),
    ({"x-kubernetes-int-or-string": True}, "50%"),
    ({"x-kubernetes-preserve-unknown-fields": True}, 3),
]


def make_schema(generator, depth):
    shape = generator.choice(["leaf", "leaf", "object", "map", "list"]) if depth else "leaf"
    if shape == "leaf":
        schema, sample = generator.choice(LEAVES)
        schema = schema | ({"default": sample} if generator.random() < 0.3 else {})
    elif shape == "object":
        schema = make_object(generator, depth)
    elif shape == "map":
        schema = {"type": "object", "additionalProperties": make_schema(generator, depth - 1)}
    else:
        schema = make_list(generator, depth)
    return schema | ({"nullable": True} if generator.random() < 0.15 else {})


def make_object(generator, depth):
    fields = {name: make_schema(generator, depth - 1) for name in NAMES}
    either = [{"required": ["a"]}, {"required": ["b"]}]
    extras = [{}, {}, {"required": ["a"]}, {"oneOf": either}, {"anyOf": either}]
    extras += [{"maxProperties": 2}, {"x-kubernetes-preserve-unknown-fields": True}]
    return {"type": "object", "properties": fields} | generator.choice(extras)


def make_list(generator, depth):
    key = {"type": "string", "default": "x"}
    keyed = {"type": "object", "properties": {"a": key, "b": {"type": "integer"}}}
    return {"type": "array"} | generator.choice(
        [
            {"items": make_schema(generator, depth - 1), "maxItems": 2},
            {"items": make_object(generator, depth), "x-kubernetes-preserve-unknown-fields": True},
            {"items": {"type": "integer"}, "x-kubernetes-list-type": "set"},
            {"items": keyed, "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["a"]},
        ]
    )


def make_value(generator, schema):
    """Mostly one that fits, so that a single slip decides the answer."""
    if generator.random() < 0.07:
        return generator.choice(SCALARS)
    if schema.get("type") == "array":
        return [make_value(generator, schema["items"]) for _ in range(generator.randint(0, 2))]
    if schema.get("type") == "object":
        fields = schema.get("properties") or dict.fromkeys(NAMES, schema["additionalProperties"])
        kept = [name for name in fields if generator.random() < 0.6]
        value = {name: make_value(generator, fields[name]) for name in kept}
        return value | ({"stray": 1} if generator.random() < 0.08 else {})
    fitting = [it for leaf, it in LEAVES if leaf.items() <= schema.items()]
    return fitting[-1] if fitting else {"integer": 3, "string": "abc"}[schema["type"]]


def definition(group, schema):
    root = {"type": "object", "properties": {"spec": schema}}
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": root}}
    names = {"kind": "Pear", "plural": "pears"}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"pears.{group}"},
        "spec": {"group": group, "scope": "Cluster", "names": names, "versions": [version]},
    }


def assert_like_the_server(plane, topochart, group, schema, specs):
    crd, address = definition(group, schema), f"/apis/{group}/v1/pears"
    plane.api.call("POST", CRDS, crd)
    while plane.api.request("GET", address)[0] != 200:
        time.sleep(0.05)
    head = {"apiVersion": f"{group}/v1", "kind": "Pear"}
    pears = [
        head | {"metadata": {"name": f"p{number}"}, "spec": spec}
        for number, spec in enumerate(specs)
    ]
    (topochart.folder / "pears.yaml").write_text("\n---\n".join(map(json.dumps, [crd, *pears])))
    findings = topochart.lint("pears.yaml")["findings"]
    invalid = {it["object"]: it["message"] for it in findings if it["rule"] == "invalid-object"}

    assert 0 < len(invalid) < len(pears)
    for pear in pears:
        status, reply = plane.api.request(
            "POST", address + "?dryRun=All&fieldValidation=Strict", pear
        )
        ours = invalid.get(f"Pear/{pear['metadata']['name']}")
        assert (status != 201) == bool(ours), (ours, reply.get("message"), pear["spec"], schema)


@pytest.mark.parametrize("seed", range(30))
def test_a_resource_is_invalid_where_the_server_refuses_it(plane, topochart, seed):
    generator = random.Random(seed)
    schema = make_object(generator, 3)
    specs = [make_value(generator, schema) for _ in range(40)]
    assert_like_the_server(plane, topochart, f"g{seed}.example.com", schema, specs)


@pytest.mark.parametrize("name", ["ipv4", "ipv6", "cidr", "byte", "date", "date-time"])
def test_a_format_is_read_as_the_server_reads_it(plane, topochart, name):
    texts = ["", "x", "10.0.0.1", "010.0.0.1", "10.0.0.256", "::1", "::ffff:10.0.0.1"]
    texts += ["10.0.0.0/8", "10.0.0.0/33", "fd00::/8", "YQ==", "YQ", "YWJj\n", "YR==", "YW-_"]
    texts += ["2024-02-29", "2023-02-29", "2024-01-02T03:04:05Z", "2024-01-02T03:04:05+01:00"]
    schema = {"type": "object", "properties": {"a": {"type": "string", "format": name}}}
    specs = [{"a": text} for text in texts]
    assert_like_the_server(plane, topochart, f"{name}.example.com", schema, specs)
