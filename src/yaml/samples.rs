//! Made-up strings and trees, for seeded property tests.

use fastrand::Rng;
use serde_json::{Value, json};

use super::Node;
use crate::support::origin::Origin;

const LONG: &str = concat!(
    "long-long-long-long-long-long-long-long-long-long-long-long-long-",
    "long-long-long-long-long-long-long-long-long-long-long-long-long"
);
#[rustfmt::skip]
pub const PIECES: &[&str] = &[
    "a", "b c", "on", "No", "y", "null", "~", "true", "0755", "1e3", "0x1F", "1_0", "1.10", ".5",
    "0b1", "1:30", "2031-01-01", ".inf", "-", "- ", ": ", ":", " #", "#", " ", "\t", "\n",
    "\n\n", "\r", "'", "\"", "\\", "{{", "}", "[", "]", ",", "&", "*", "!", "|", ">", "%", "@",
    "`", "?", "=", "<<", "---", LONG, "...", "é", "🔥", "\u{1}", "\u{7F}", "\u{85}", "\u{A0}",
    "\u{2028}", "\u{FEFF}", "\u{FFFF}", "\u{FDD0}0\u{FDD1}", "\u{FDD2}",
];

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

pub fn awkward_string(rng: &mut Rng) -> String {
    (0..rng.usize(..5)).map(|_| pick(rng, PIECES)).collect()
}

pub fn tree(rng: &mut Rng, depth: u32, text: fn(&mut Rng) -> String) -> Value {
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
pub fn mutate(rng: &mut Rng, value: &mut Value, text: fn(&mut Rng) -> String) {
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

pub fn node(value: &Value) -> Node {
    Node::from_json(value.clone(), &Origin::NOWHERE)
}
