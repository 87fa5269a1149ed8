"""Templates give what the real Jinja2 gives, once its text is read as YAML."""

import json
import random

import jinja2
import pytest
import yaml

VALUES = {
    "name": "loom-and-shuttle",
    "words": "the quick brown fox jumps over the lazy dog",
    "hosts": ["north", "South", "east", "north"],
    "numbers": [3, 1, 20],
    "labels": {"tier": "front", "App": "web", "zone": "a"},
    "ports": [{"name": "b", "port": 443}, {"name": "A", "port": 80}, {"name": "b", "port": 8}],
    "lines": "one\ntwo",
    "on": True,
    "off": False,
    "size": 2.5,
}
PARTIALS = {"_name.j2": "{{ values.name }}\n", "_labels.j2": "a: b\nc: {{ values.name }}\n"}

TEXTS = ["values.name", "values.words", "values.hosts[1]", "'Plain text'", "values.labels.tier"]
TEXT_FILTERS = """
    upper; lower; title; capitalize; trim; trim('lt'); reverse; string; urlencode; striptags
    truncate(9); truncate(4, true, '', 0); truncate(12, false, '..', 0); truncate(9, end='!')
    replace('o', '0'); replace('o', '0', 1); center(21); center(20); default('x'); d('x', true)
    wordwrap(9, true, '/'); wordwrap(12, wrapstring='/'); indent(2); first; last; list | join('.')
    wordcount | string; length | string; batch(4) | map('join') | join('_'); format(); e | string
"""
LISTS = ["values.hosts", "values.labels | list", "values.words.split()"]
LIST_FILTERS = """
    sort; sort(true); sort(false, true); sort(reverse=true); unique | list; unique(true) | list
    reverse | list; map('upper') | list; select('ne', 'north') | list; reject('in', ['a']) | list
    map('replace', 'o', 'a') | list; slice(2) | first; batch(3, 'x') | list | last
"""
EXPRESSIONS = """
    values.hosts | min; values.hosts | max(true); values.numbers | sum; values.numbers | max
    values.ports | sum('port'); values.ports | sum(attribute='port', start=1)
    (values.ports | max(false, 'port')).name; (values.ports | min(attribute='port')).port
    values.ports | sort(false, false, 'port') | map(attribute='port') | list
    values.ports | unique(false, 'name') | map(attribute='port') | list
    values.ports | selectattr('port', 'gt', 10) | map(attribute='name') | list
    values.ports | groupby('name') | map('first') | list; values.ports | join('-', 'name')
    values.labels | dictsort | map('first') | list; values.labels | dictsort(true) | first | first
    values.labels | dictsort(false, 'value', true) | map('last') | list
    values.labels | urlencode; values.labels.items() | map('last') | list; values.labels.get('x', 1)
    values.size | round; values.size | round(0, 'ceil'); 3.14159 | round(2); values.size | int
    '12' | int + 1; 'x' | int(7); 'ff' | int(0, 16); '1.5' | float; -3 | abs; 7 // 2; 7 % 4; 2 ** 5
    7 / 2; 1500000 | filesizeformat; 2048 | filesizeformat(true); '%s-%03d' | format('a', 7)
    '{}-{}'.format('a', 1); values.name.split('-')[1]; values.name.startswith('loom')
    values.name[2:6]; values.name[::-1]; range(1, 6, 2) | list; values.missing | default('none')
    values.missing is defined; 4 is even; 9 is divisibleby 3; values.name is string
    values.labels is mapping; 'east' in values.hosts; values.on and not values.off
    'x<a href="/b">' | e | string; "it's" | e | string
    values.labels | length; values.hosts | count; values.hosts | tojson; dict(a=1)
"""
# Each follows `k:` on its line.
LAYOUTS = [
    ' |\n    hosts:\n      - {{ values.hosts | join("\\n      - ") }}',
    ' |\n    {{ values.lines | replace("\\n", "\\n    ") }}',
    ' |\n    {{ "a: " ~ values.name ~ "\\n    b: c" }}',
    ' |\n    {{ "\\n    ".join(values.hosts) }}',
    " |\n    {{ values.lines | indent(4) }}",
    " |\n    {{ values.words | wordwrap(15) | indent(4) }}",
    " >-\n    {{ values.name }}\n    {{ values.words }}",
    '\n    - {{ values.hosts | join("\\n    - ") }}',
    ' "{% include "_name.j2" %}"',
    '\n    {% filter indent(4) %}{% include "_labels.j2" %}{% endfilter %}',
    '\n    {{ "volume: high" if values.on }}',
    '\n    a: b\n    {{ "volume: high" if values.off }}',
    '\n    a: b\n    {{ "name: " ~ values.name }}',
    '\n    {{ "- one" }}\n    - two',
    '\n    - {{ "name: " ~ values.name }}',
    ' {{ "[]" if values.on else "[a]" }}',
    ' {{ "{a: b}" }}',
    "\n  {%- for host in values.hosts %}\n    - {{ loop.index }}{{ host }}\n  {%- endfor %}",
    "\n  {%- for key, value in values.labels | dictsort %}\n    {{ key }}: {{ value }}{% endfor %}",
    " {% set n = namespace(sum=0) %}{% for it in values.numbers %}"
    "{% set n.sum = n.sum + it %}{% endfor %}{{ n.sum }}",
    " {% for it in [] %}a{% else %}none-at-all{% endfor %}",
    " {% for it in values.hosts %}{{ loop.cycle('a', 'b') }}{% endfor %}",
    " x{% raw %}{{ kept }}{% endraw %}",
]


def items(table):
    return [it.strip() for line in table.strip().splitlines() for it in line.split(";")]


def chains(generator, starts, filters, count):
    for _ in range(count):
        yield " | ".join([generator.choice(starts), *generator.sample(items(filters), 2)])


def bodies():
    generator = random.Random(1)
    texts = [f"values.words | {it}" for it in items(TEXT_FILTERS)]
    texts += chains(generator, TEXTS, TEXT_FILTERS, 80)
    others = [*items(EXPRESSIONS), *chains(generator, LISTS, LIST_FILTERS, 50)]
    # Jinja2 pastes text in as it is, so only quotes keep it a string there.
    return [f' "{{{{ {it} }}}}"' for it in texts] + [f" {{{{ {it} }}}}" for it in others] + LAYOUTS


@pytest.mark.parametrize("body", bodies())
def test_a_template_gives_what_jinja2_gives(topochart, tmp_path, body):
    template = (
        f"apiVersion: example.com/v1\nkind: A\nmetadata: {{name: a}}\nspec:\n  k:{body}\n  z: 1\n"
    )
    for folder in ("templates", "values"):
        (tmp_path / folder).mkdir()
    for name, text in (PARTIALS | {"a.yaml.j2": template}).items():
        (tmp_path / "templates" / name).write_text(text)
    (tmp_path / "values/base.yaml").write_text(json.dumps(VALUES))

    environment = jinja2.Environment(loader=jinja2.DictLoader(PARTIALS))
    expected = yaml.safe_load(environment.from_string(template).render(values=VALUES))
    assert topochart.render("--chart", tmp_path)[0]["spec"] == expected["spec"]
