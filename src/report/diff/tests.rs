//! What must hold of the diff of any two trees.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::kube::{Object, ObjectSet, Provenance};
use crate::review::diff::{Diff, DiffOptions};
use crate::review::{Case, Clusters, OldSide, Review, Side};
use crate::support::origin::Origin;
use crate::yaml::Node;
use crate::yaml::samples::{mutate, tree};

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

/// Calls `check` with the reports on pairs of trees that differ a little or not at all, both as a
/// custom resource's `spec` and as a Secret's `data`.
fn for_random_pairs(check: impl Fn(&Value, &Value, Diff)) {
    let mut rng = Rng::with_seed(4);
    for _ in 0..2_000 {
        let old = tree(&mut rng, 4, word);
        let mut new = old.clone();
        (0..rng.u32(..3)).for_each(|_| mutate(&mut rng, &mut new, word));
        for (version, kind, field) in [("example.com/v1", "Kiln", "spec"), ("v1", "Secret", "data")]
        {
            let set = |value: &Value| {
                let json = json!({"apiVersion": version, "kind": kind, "metadata": {"name": "a"}, field: value});
                let object = Object::new(Node::from_json(json, &Origin::NOWHERE)).unwrap();
                let set =
                    ObjectSet::new("a", vec![object], Provenance::Manifests, Default::default());
                Side::new(set, Clusters::named_or(Vec::new(), &[]), Default::default())
            };
            let cases = [Case::new("a", set(&new), OldSide::Built(set(&old)))];
            check(
                &old,
                &new,
                Diff::new(
                    &Review { compares_sides: true, ..Review::default() }.run(&cases),
                    &DiffOptions::default(),
                ),
            );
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
