//! Writing trees so that Kubernetes reads back the same tree.

use serde::{Serialize, Serializer};
use serde_saphyr::DoubleQuoted;

use super::{Node, Value, scalar};

/// Block-style YAML, ending in a newline.
pub fn to_yaml(node: &Node) -> String {
    // Folding would make a small change rewrap a whole paragraph of a golden file.
    let options = serde_saphyr::ser_options! { folded_wrap_chars: usize::MAX };
    // JSON is YAML, so a tree that the writer refuses still comes out right.
    serde_saphyr::to_string_with_options(&Guarded(node), options)
        .unwrap_or_else(|_| to_json(node) + "\n")
}

/// One line of JSON that also reads as the same YAML.
pub fn to_json(node: &Node) -> String {
    let json = serde_json::to_string(node).unwrap_or_default();
    if json.is_ascii() && !json.contains('\x7F') {
        return json;
    }
    let escaped = |c| if is_unprintable(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
    json.chars().map(escaped).collect()
}

pub fn to_pretty_json(data: &impl Serialize) -> String {
    serde_json::to_string_pretty(data).unwrap_or_default() + "\n"
}

/// Characters that YAML 1.1 refuses or takes for line breaks.
fn is_unprintable(character: char) -> bool {
    matches!(
        character,
        '\x7F'..='\u{9F}' | '\u{2028}' | '\u{2029}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}'
    )
}

struct Guarded<'a>(&'a Node);

impl Serialize for Guarded<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0.value {
            Value::Text(text) => GuardedText(text).serialize(serializer),
            Value::List(items) => serializer.collect_seq(items.iter().map(Guarded)),
            Value::Map(map) => serializer
                .collect_map(map.iter().map(|(key, node)| (GuardedText(key), Guarded(node)))),
            _ => self.0.serialize(serializer),
        }
    }
}

/// Quotes what Kubernetes would take for another type, whatever the writer's own rules say.
struct GuardedText<'a>(&'a str);

impl Serialize for GuardedText<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if scalar::resolve(self.0).is_some() || self.0.starts_with('\u{A0}') {
            DoubleQuoted(self.0).serialize(serializer)
        } else {
            serializer.serialize_str(self.0)
        }
    }
}
