//! What must hold of the diff of any two trees.

use fastrand::Rng;
use serde_json::{Value, json};

use super::{Options, Pair, Report};
use crate::manifest::Object;
use crate::origin::Origin;
use crate::set::ObjectSet;
use crate::yaml::Node;

/// Merge keys and the lists that have them, texts that are alike, and commands to a CI runner.
const WORDS: &[&str] = &[
    "name",
    "name",
    "env",
    "containers",
    "ports",
    "port",
    "a",
    "1",
    "a\nb",
    "a\nb\n",
    "a\n::error::x\nb\n",
    "a\n::error::x\nc\n",
    "::warning::",
    "##[error]",
    "\x1b[2J\r\u{9b}",
];

fn word(rng: &mut Rng) -> String {
    WORDS[rng.usize(..WORDS.len())].to_owned()
}

fn tree(rng: &mut Rng, depth: u32) -> Value {
    match rng.u32(if depth == 0 { 0..6 } else { 0..14 }) {
        0 => json!(rng.bool().then_some(true)),
        1 => json!(rng.i8(-2..3)),
        2..6 => json!(word(rng)),
        6..9 => (0..rng.usize(..4)).map(|_| tree(rng, depth - 1)).collect(),
        _ => (0..rng.usize(..5)).map(|_| (word(rng), tree(rng, depth - 1))).collect(),
    }
}

/// Changes one place in a tree, or now and then none.
fn mutate(rng: &mut Rng, value: &mut Value) {
    let choice = rng.u32(..10);
    match value {
        Value::Array(items) if !items.is_empty() && choice < 9 => {
            let at = rng.usize(..items.len());
            match choice {
                0 => drop(items.remove(at)),
                1 => items.insert(at + rng.usize(..2), tree(rng, 1)),
                2 => items.swap(0, at),
                _ => mutate(rng, &mut items[at]),
            }
        }
        Value::Object(map) if !map.is_empty() && choice < 9 => {
            let key = map.keys().nth(rng.usize(..map.len())).unwrap().clone();
            match choice {
                0 => drop(map.shift_remove(&key)),
                1 => drop(map.insert(word(rng), tree(rng, 2))),
                _ => mutate(rng, &mut map[&key]),
            }
        }
        _ => *value = tree(rng, 2),
    }
}

/// Calls `check` with the reports on pairs of trees that differ a little or not at all, both as a
/// custom resource's `spec` and as a Secret's `data`.
fn for_random_pairs(check: impl Fn(&Value, &Value, Report)) {
    let mut rng = Rng::with_seed(4);
    for _ in 0..2_000 {
        let old = tree(&mut rng, 4);
        let mut new = old.clone();
        (0..rng.u32(..3)).for_each(|_| mutate(&mut rng, &mut new));
        for (version, kind, field) in [("example.com/v1", "Kiln", "spec"), ("v1", "Secret", "data")]
        {
            let set = |value: &Value| {
                let json = json!({"apiVersion": version, "kind": kind, "metadata": {"name": "a"}, field: value});
                let object = Object::new(Node::from_json(json, &Origin::NOWHERE)).unwrap();
                ObjectSet::new("a", vec![object], Default::default())
            };
            let pair = Pair { name: "a".into(), old: set(&old), new: set(&new) };
            check(&old, &new, Report::new(&[pair], &Options::default()).unwrap());
        }
    }
}

#[test]
fn a_diff_is_empty_exactly_when_the_objects_are_equal() {
    for_random_pairs(|old, new, report| {
        assert_eq!(report.is_empty(), old == new, "{old}\n{new}");
        assert_eq!(report.to_unified().is_empty(), old == new, "{old}\n{new}");
    });
}

#[test]
fn no_format_lets_the_input_drive_a_terminal_or_a_ci_runner() {
    for_random_pairs(|_, _, report| {
        let styled = [report.to_text(), report.to_unified()];
        assert!(styled.iter().all(|text| !text.contains("\x1b[2J")), "{styled:?}");
        let plain = styled.map(|text| anstream::adapter::strip_str(&text).to_string());
        for text in plain.into_iter().chain([report.to_markdown(), report.to_json()]) {
            assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
            assert!(!text.contains("##["), "{text}");
            assert!(text.lines().all(|line| !line.trim_start().starts_with("::")), "{text}");
        }
        serde_json::from_str::<Value>(&report.to_json()).unwrap();
    });
}
