//! Writing trees so that Kubernetes reads back the same tree.
//!
//! Golden files hold this text, so it is ours to keep stable: nothing is folded, and a string is
//! left bare only if no reader of YAML 1.1 or 1.2 could take it for anything else.

use serde::Serialize;

use super::{Node, Value, scalar};

/// Readers look only so far ahead for the colon after a key.
const MAX_SIMPLE_KEY: usize = 128;

/// Block-style YAML, ending in a newline.
pub fn to_yaml(node: &Node) -> String {
    let mut out = String::new();
    write_node(&mut out, node, 0);
    out
}

/// Continues the current line. Further lines start at `column`.
fn write_node(out: &mut String, node: &Node, column: usize) {
    match &node.value {
        Value::Map(map) if !map.is_empty() => {
            for (number, (key, value)) in map.iter().enumerate() {
                pad(out, if number > 0 { column } else { 0 });
                write_entry(out, key, value, column);
            }
        }
        Value::List(items) if !items.is_empty() => {
            for (number, item) in items.iter().enumerate() {
                pad(out, if number > 0 { column } else { 0 });
                out.push_str("- ");
                write_node(out, item, column + 2);
            }
        }
        Value::Text(text) if fits_a_block(text) => {
            out.push_str(if text.ends_with('\n') { "|\n" } else { "|-\n" });
            for line in text.lines() {
                pad(out, if line.is_empty() { 0 } else { column.max(2) });
                out.extend([line, "\n"]);
            }
        }
        Value::Text(text) => {
            write_text(out, text);
            out.push('\n');
        }
        _ => out.extend([&to_json(node), "\n"]),
    }
}

fn write_entry(out: &mut String, key: &str, value: &Node, column: usize) {
    if key.len() > MAX_SIMPLE_KEY {
        out.push_str("? ");
        write_text(out, key);
        out.push('\n');
        pad(out, column);
    } else {
        write_text(out, key);
    }
    // A list's dashes line up with its key, as kubectl writes them.
    let inner = if value.items().is_empty() { column + 2 } else { column };
    if value.is_collection() && !value.is_empty() {
        out.push_str(":\n");
        pad(out, inner);
    } else {
        out.push_str(": ");
    }
    write_node(out, value, inner);
}

fn pad(out: &mut String, width: usize) {
    out.extend(std::iter::repeat_n(' ', width));
}

fn write_text(out: &mut String, text: &str) {
    if can_be_bare(text) { out.push_str(text) } else { out.push_str(&to_json(&text)) }
}

fn can_be_bare(text: &str) -> bool {
    let bytes = text.as_bytes();
    let starts_well = match bytes {
        [b'-'] | [b'-', b' ', ..] | [b'-', b'-', b'-', ..] | [b'.', b'.', b'.', ..] => false,
        _ => text.starts_with(|first: char| first.is_alphanumeric() || "-./_$^(".contains(first)),
    };
    // Other readers also know dates, and numbers such as 1:30.
    let looks_numeric =
        text.trim_start_matches(['-', '.']).starts_with(|first: char| first.is_ascii_digit())
            && bytes.iter().all(|byte| byte.is_ascii_hexdigit() || b"xXoO_.:+- tTZ".contains(byte));
    // Most keys and names pass this quick test, which spares them the searches.
    let is_simple = bytes.iter().all(u8::is_ascii_graphic);
    starts_well
        && !looks_numeric
        && !text.ends_with([' ', ':'])
        && (is_simple
            || !(text.contains(": ") || text.contains(" #") || text.contains(is_unprintable)))
        && scalar::resolve(text).is_none()
}

/// Whether a literal block needs no indicator for its indentation or for trailing blank lines.
fn fits_a_block(text: &str) -> bool {
    text.contains('\n')
        && !text.starts_with([' ', '\t', '\n'])
        && !text.ends_with("\n\n")
        && text.split('\n').all(|line| {
            !line.ends_with([' ', '\t']) && !line.contains(|c| c != '\t' && is_unprintable(c))
        })
}

/// One line of JSON that also reads as the same YAML.
pub fn to_json(data: &impl Serialize) -> String {
    let json = serde_json::to_string(data).unwrap_or_default();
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
    matches!(character, ..' ' | '\x7F'..='\u{9F}' | '\u{2028}' | '\u{2029}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}'
    )
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use serde_json::{Value, json};

    use crate::support::origin::Origin;
    use crate::yaml;
    use crate::yaml::samples::{awkward_string, node, tree};

    #[test]
    fn writing_then_reading_gives_the_same_tree() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..5_000 {
            let value = json!({"root": tree(&mut rng, 3, awkward_string)});
            for text in [yaml::to_yaml(&node(&value)), yaml::to_json(&node(&value))] {
                assert!(
                    yaml::read(&text, &Origin::NOWHERE).is_ok_and(|read| read == [node(&value)]),
                    "{value}\n{text}"
                );
                assert_eq!(
                    serde_yaml::from_str::<Value>(&text).ok().as_ref(),
                    Some(&value),
                    "{text}"
                );
            }
        }
    }
}
