//! Seeded property tests.

use fastrand::Rng;
use serde_json::{Map, Value, json};
use topochart::origin::Origin;
use topochart::values::SetFlag;
use topochart::yaml::{self, Node};

use crate::helpers::*;

const LONG: &str = concat!(
    "long-long-long-long-long-long-long-long-long-long-long-long-long-",
    "long-long-long-long-long-long-long-long-long-long-long-long-long"
);
const PIECES: &[&str] = &[
    "a",
    "b c",
    "on",
    "No",
    "y",
    "null",
    "~",
    "true",
    "0755",
    "1e3",
    "0x1F",
    "1_0",
    "1.10",
    ".5",
    "0b1",
    "1:30",
    "2031-01-01",
    ".inf",
    "-",
    "- ",
    ": ",
    ":",
    " #",
    "#",
    " ",
    "\t",
    "\n",
    "\n\n",
    "\r",
    "'",
    "\"",
    "\\",
    "{{",
    "}",
    "[",
    "]",
    ",",
    "&",
    "*",
    "!",
    "|",
    ">",
    "%",
    "@",
    "`",
    "?",
    "=",
    "<<",
    "---",
    LONG,
    "...",
    "é",
    "🔥",
    "\u{1}",
    "\u{7F}",
    "\u{85}",
    "\u{A0}",
    "\u{2028}",
    "\u{FEFF}",
    "\u{FFFF}",
    "\u{FDD0}\u{FDE0}\u{FDD1}",
    "\u{FDD2}",
];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn string(rng: &mut Rng) -> String {
    (0..rng.usize(..5)).map(|_| pick(rng, PIECES)).collect()
}

fn tree(rng: &mut Rng, depth: u32, text: fn(&mut Rng) -> String) -> Value {
    match rng.u32(if depth == 0 { 0..6 } else { 0..14 }) {
        0 => pick(
            rng,
            &[&json!(null), &json!(true), &json!(-0.25), &json!(1.5e300), &json!(i64::MIN)],
        )
        .clone(),
        1 => json!(rng.i8(-2..3)),
        2..6 => json!(text(rng)),
        6..9 => (0..rng.usize(..4)).map(|_| tree(rng, depth - 1, text)).collect(),
        _ => Value::Object(
            (0..rng.usize(..5)).map(|_| (text(rng), tree(rng, depth - 1, text))).collect(),
        ),
    }
}

/// Changes one place in a tree, or now and then none.
fn mutate(rng: &mut Rng, value: &mut Value, text: fn(&mut Rng) -> String) {
    let choice = rng.u32(..10);
    match value {
        Value::Array(items) if !items.is_empty() && choice < 9 => {
            let at = rng.usize(..items.len());
            match choice {
                0 => drop(items.remove(at)),
                1 => items.insert(at + rng.usize(..2), tree(rng, 1, text)),
                2 => items.swap(0, at),
                _ => mutate(rng, &mut items[at], text),
            }
        }
        Value::Object(map) if !map.is_empty() && choice < 9 => {
            let key = map.keys().nth(rng.usize(..map.len())).unwrap().clone();
            match choice {
                0 => drop(map.shift_remove(&key)),
                1 => drop(map.insert(text(rng), tree(rng, 2, text))),
                _ => mutate(rng, &mut map[&key], text),
            }
        }
        _ => *value = tree(rng, 2, text),
    }
}

fn node(value: &Value) -> Node {
    Node::from_json(value.clone(), &Origin::NOWHERE)
}

#[test]
fn writing_then_reading_gives_the_same_tree() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5_000 {
        let value = json!({"root": tree(&mut rng, 3, string)});
        for text in [yaml::to_yaml(&node(&value)), yaml::to_json(&node(&value))] {
            assert!(
                yaml::read(&text, &Origin::NOWHERE).is_ok_and(|read| read == [node(&value)]),
                "{value}\n{text}"
            );
            assert_eq!(serde_yaml::from_str::<Value>(&text).ok().as_ref(), Some(&value), "{text}");
        }
    }
}

#[test]
fn any_string_survives_any_position_in_a_template() {
    let template = "{% macro same(s) %}{{ s }}{% endmacro %}{% macro entry(s) %}\nk: {{ s }}\n{% endmacro %}
apiVersion: example.com/v1\nkind: Kiln\nmetadata: {name: kiln}\nspec:\n{% for s in values.strings %}
- whole: {{ s }}\n  prefixed: x{{ s }}\n  suffixed: {{ s }}x\n  double: \"{{ s }}\"\n  single: '{{ s }}'\n  flow: [{{ s }}]
  block: |-\n    {{ s }}\n  joined: {{ s ~ 'x' }}\n  called: {{ same(s) }}\n  nested: {{ entry(s) | indent(4) }}\n  keyed: { {{ s }}: 1 } # {{ s }}
{% endfor %}";
    let mut rng = Rng::with_seed(2);
    let strings: Vec<String> =
        PIECES.iter().map(|it| it.to_string()).chain((0..600).map(|_| string(&mut rng))).collect();
    let rendered = Sandbox::chart(&yaml::to_json(&node(&json!({"strings": strings}))), template)
        .run("render")
        .exits(0)
        .stdout;
    let read = yaml::read(&rendered, &Origin::NOWHERE).unwrap();
    assert_eq!(read[0].at("spec").items().len(), strings.len());
    for (s, got) in strings.iter().zip(read[0].at("spec").items()) {
        let expected = json!({
            "whole": s, "prefixed": format!("x{s}"), "suffixed": format!("{s}x"), "double": s, "single": s, "flow": [s],
            "block": s, "joined": format!("{s}x"), "called": s, "nested": {"k": s}, "keyed": {s: 1},
        });
        assert_eq!(serde_json::to_value(got).unwrap(), expected);
    }
}

#[test]
fn the_set_parser_answers_every_input() {
    let mut rng = Rng::with_seed(3);
    let pieces = [
        "a",
        "é",
        "=",
        "=",
        ".",
        ",",
        "[",
        "]",
        "[0]",
        "[99999999999999999999]",
        "{",
        "}",
        "\\",
        "\"",
        "1",
        " ",
        "null",
    ];
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..30_000 {
        let argument: String = (0..rng.usize(..9)).map(|_| pick(&mut rng, &pieces)).collect();
        let flag = pick(
            &mut rng,
            &[SetFlag::Json, SetFlag::Typed, SetFlag::String, SetFlag::File, SetFlag::Literal],
        );
        match flag.parse(&argument, &|name| Ok(name.to_owned())) {
            Ok(assignments) => {
                // A path as we print it is one that `--set` reads back.
                let printable = assignments.iter().filter(|it| !it.path.is_empty());
                printable.for_each(|it| {
                    assert_eq!(
                        topochart::values::parse_path(&it.path.to_string()).as_ref(),
                        Ok(&it.path)
                    )
                });
                accepted += 1;
            }
            Err(problem) => {
                assert!(problem.origin.is_flag(), "{argument}: {problem}");
                refused += 1;
            }
        }
    }
    assert!(accepted > 3_000 && refused > 3_000, "{accepted} accepted, {refused} refused");
}

/// Writes a tree as a person might: in mixed styles, with comments, anchors and uneven indentation.
struct Scribe {
    rng: Rng,
    anchored: Vec<Value>,
}

impl Scribe {
    fn flow(&mut self, value: &Value) -> String {
        let gap = pick(&mut self.rng, &[", ", ",", " , "]);
        match value {
            Value::Array(items) => {
                format!("[{}]", Vec::from_iter(items.iter().map(|it| self.flow(it))).join(gap))
            }
            Value::Object(map) => format!(
                "{{{} }}",
                Vec::from_iter(map.iter().map(|(key, it)| format!("{key}: {}", self.flow(it))))
                    .join(gap)
            ),
            Value::String(word) if !word.contains('\n') => {
                format!("{0}{word}{0}", pick(&mut self.rng, &["", "'", "\""]))
            }
            scalar => scalar.to_string(),
        }
    }

    /// What follows a key's colon or an item's dash, through the end of its last line.
    fn after(&mut self, value: &Value, indent: usize, is_item: bool) -> String {
        let comment = pick(&mut self.rng, &["", "", " # note"]);
        if let Some(anchor) =
            self.anchored.iter().position(|it| it == value).filter(|_| self.rng.bool())
        {
            return format!(" *a{anchor}{comment}\n");
        }
        let deeper = indent + self.rng.usize(1..5);
        let anchors = self.rng.u32(..3) == 0;
        let written = match value {
            Value::Array(items) if !items.is_empty() && self.rng.u32(..4) > 0 => {
                let column = if !is_item && self.rng.bool() { indent } else { deeper };
                format!(
                    "{comment}\n{}",
                    String::from_iter(items.iter().map(|it| format!(
                        "{:column$}-{}",
                        "",
                        self.after(it, column, true)
                    )))
                )
            }
            Value::Object(map) if !map.is_empty() && self.rng.u32(..4) > 0 => {
                match is_item && !anchors {
                    true => self.entries(map, deeper + 1)[indent + 1..].to_owned(),
                    false => format!("{comment}\n{}", self.entries(map, deeper)),
                }
            }
            Value::String(text) if text.ends_with('\n') => format!(
                " |{comment}\n{}",
                String::from_iter(text.lines().map(|it| format!("{:deeper$}{it}\n", "")))
            ),
            Value::Null if !anchors => format!("{comment}\n"),
            _ => format!(" {}{comment}\n", self.flow(value)),
        };
        self.anchored.extend(anchors.then(|| value.clone()));
        if anchors { format!(" &a{}{written}", self.anchored.len() - 1) } else { written }
    }

    fn entries(&mut self, map: &Map<String, Value>, indent: usize) -> String {
        let fits = |it: &Value| {
            it.as_object()
                .is_some_and(|it| !it.is_empty() && it.keys().all(|key| map.contains_key(key)))
        };
        let merge = self.anchored.iter().position(fits).filter(|_| self.rng.bool());
        let mut text =
            merge.map(|anchor| format!("{:indent$}<<: *a{anchor}\n", "")).unwrap_or_default();
        for (key, value) in map {
            if merge.is_none_or(|anchor| self.anchored[anchor].get(key) != Some(value)) {
                text += &format!(
                    "{:indent$}{key}:{}{}",
                    "",
                    self.after(value, indent, false),
                    pick(&mut self.rng, &["", "", "", "\n", "# aside\n"])
                );
            }
        }
        text
    }
}

#[test]
fn an_edit_gives_the_intended_tree_and_leaves_the_rest_alone() {
    fn word(rng: &mut Rng) -> String {
        pick(rng, &["a", "b", "c", "dé", "e f"]).into()
    }
    let mut rng = Rng::with_seed(5);
    for round in 0..4_000 {
        let shared = tree(&mut rng, 2, word);
        let old = json!({"a": shared, "b": tree(&mut rng, 3, word), "c": [shared, {"a": "two\nlines\n"}], "d": shared});
        let body =
            Scribe { rng: rng.fork(), anchored: Vec::new() }.entries(old.as_object().unwrap(), 0);
        let newline = pick(&mut rng, &["\n", "\r\n"]);
        let (head, tail) = (
            "# head\nfirst:   'kept'  # as is\n".replace('\n', newline),
            "last: [ kept ]\n".replace('\n', newline),
        );
        let text = format!("{head}{}{tail}", body.replace('\n', newline));
        let read =
            yaml::read(&text, &Origin::NOWHERE).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let mut new = serde_json::to_value(&read[0]).unwrap();
        (0..rng.u32(1..4)).for_each(|_| {
            let key = pick(&mut rng, &["a", "b", "c", "d"]);
            mutate(&mut rng, &mut new[key], word);
        });

        let edited = yaml::edit(&text, &read, &[Some(node(&new))], &[])
            .unwrap_or_else(|| panic!("round {round}: no edit to {new} of\n{text}"));
        assert!(yaml::read(&edited, &Origin::NOWHERE).unwrap() == [node(&new)], "{edited}");
        assert!(edited.starts_with(&head) && edited.ends_with(&tail), "{edited}");
        assert_eq!(edited.matches('\n').count(), edited.matches(newline).count(), "{edited:?}");
        assert_eq!(
            yaml::edit(&edited, &[node(&new)], &[Some(node(&new))], &[]).as_ref(),
            Some(&edited)
        );
    }
}
