//! A table of edits, and a seeded property test.

use fastrand::Rng;
use serde_json::{Map, Value, json};

use crate::support::origin::Origin;
use crate::yaml;
use crate::yaml::samples::{mutate, node, pick, tree};

struct EditCase {
    name: &'static str,
    before: &'static str,
    /// The intended tree is what this text reads as.
    after: &'static str,
}

const CASES: &[EditCase] = &[
    EditCase {
        name: "a scalar keeps its comment and its kind of quotes",
        before: "replicas: 1  # for now\na: 'x'\nb: \"x\"\n",
        after: "replicas: 2  # for now\na: 'it''s'\nb: \"y\"\n",
    },
    EditCase {
        name: "an entry is added at the indentation of its neighbours, below their comment",
        before: "spec:\n    a: 1  # one\nnext: 1\n",
        after: "spec:\n    a: 1  # one\n    strategy:\n      type: Recreate\nnext: 1\n",
    },
    EditCase {
        name: "an entry that gives way to another keeps its line",
        before: "minAvailable: 1  # why\nselector: {}\n",
        after: "maxUnavailable: 1  # why\nselector: {}\n",
    },
    EditCase {
        name: "a removed entry takes its lines along",
        before: "a: 1\nb:\n  c: 2  # gone\nd: 3\n",
        after: "a: 1\nd: 3\n",
    },
    EditCase {
        name: "the entry after a dash is followed by the next",
        before: "- a: 1\n  b: 2\n",
        after: "- b: 2\n",
    },
    EditCase {
        name: "an item is removed, and not rewritten into its successor",
        before: "- a  # first\n- b  # second\n- c  # third\n",
        after: "- a  # first\n- c  # third\n",
    },
    EditCase {
        name: "brackets stay brackets",
        before: "a: [ 1, 2, 3 ]\nb: {x: 1}\n",
        after: "a: [ 2 ]\nb: {x: 1, \"z\": [true]}\n",
    },
    EditCase {
        name: "JSON stays JSON",
        before: "{\n  \"a\": 1\n}\n",
        after: "{\n  \"a\": \"b\",\n  \"c\": 2\n}\n",
    },
    EditCase {
        name: "new lines end as the old ones do",
        before: "a: 1\r\n",
        after: "a: 1\r\nb:\r\n- c\r\n",
    },
    EditCase {
        name: "an alias stays when it changes with its anchor",
        before: "web: &size {replicas: 1}\ndb: *size\n",
        after: "web: &size {replicas: 2}\ndb: *size\n",
    },
    EditCase {
        name: "an alias is written out when only its anchor changes",
        before: "web: &size {replicas: 1}\ndb: *size\n",
        after: "web: &size {replicas: 2}\ndb:\n  replicas: 1\n",
    },
    EditCase {
        name: "a merged key is overridden below the merge",
        before: "base: &base {a: 1, b: 1}\nown:\n  <<: *base\n",
        after: "base: &base {a: 1, b: 1}\nown:\n  <<: *base\n  a: 2\n",
    },
    EditCase {
        name: "a merge is written out when one of its keys must go",
        before: "base: &base {a: 1, b: 1}\nown:\n  <<: *base\n  c: 1\n",
        after: "base: &base {a: 1, b: 1}\nown:\n  c: 1\n  b: 1\n",
    },
];

#[test]
fn each_edit_changes_only_what_it_must() {
    for EditCase { name, before, after } in CASES {
        let read = |text| yaml::read(text, &Origin::NOWHERE).unwrap();
        let intended: Vec<_> = read(after).into_iter().map(Some).collect();
        let edited = yaml::edit(before, &read(before), &intended, &[]);
        assert_eq!(edited.as_deref(), Some(*after), "{name}");
    }
}

#[test]
fn one_document_takes_the_place_of_another() {
    let text = "a: 1\n---\nb: 1\n---\nc: 1";
    let old = yaml::read(text, &Origin::NOWHERE).unwrap();
    let new = [Some(old[0].clone()), None, Some(old[2].clone())];
    let edited = yaml::edit(text, &old, &new, &[node(&json!({"d": 1}))]);
    assert_eq!(edited.as_deref(), Some("a: 1\n---\nc: 1\n---\nd: 1\n"));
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
        if let Some(anchor) = self.anchored.iter().position(|it| it == value)
            && self.rng.bool()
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
                if is_item && !anchors {
                    self.entries(map, deeper + 1)[indent + 1..].to_owned()
                } else {
                    format!("{comment}\n{}", self.entries(map, deeper))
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
        let merge = match self.anchored.iter().position(fits) {
            Some(anchor) if self.rng.bool() => Some(anchor),
            _ => None,
        };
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
fn an_edit_changes_only_what_it_is_meant_to() {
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
