//! Cutting a long text of manifests into batches that can each be parsed alone.
//!
//! The cuts are between documents, and between the items of a `List`:
//!
//! ```text
//! apiVersion: v1
//! items:
//! - kind: Pod          one batch
//!   …
//! - kind: Pod          the next
//!   …
//! kind: List
//! ```
//!
//! YAML is cut by the look of its lines. A cut in the wrong place, such as inside quotes or between
//! an anchor and its alias, leaves a batch that does not parse. So it cannot pass unnoticed.

use std::borrow::Cow;
use std::ops::Range;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::read::{is_list, json_objects};
use crate::origin::Origin;
use crate::yaml;

pub struct Batch {
    pub range: Range<usize>,
    /// Items of a JSON list, which need brackets around them.
    is_json_items: bool,
}

impl Batch {
    fn whole(range: Range<usize>) -> Self {
        Self { range, is_json_items: false }
    }

    pub fn text<'a>(&self, all: &'a str) -> Cow<'a, str> {
        let text = &all[self.range.clone()];
        if self.is_json_items { format!("[{text}]").into() } else { text.into() }
    }
}

/// The batches in the order of the text. Each ends at the first cut after `size` bytes.
pub fn batches(text: &str, size: usize) -> Vec<Batch> {
    let json = json_objects(text);
    let is_json = json.is_some();
    let starts_document = |line: &str| {
        line.strip_prefix("---").is_some_and(|rest| rest.starts_with([' ', '\t', '\r', '\n']))
    };
    let mut batches = Vec::new();
    for range in json.unwrap_or_else(|| cut_at_lines(text, 0..text.len(), size, starts_document)) {
        let items = match (range.len() > size, is_json) {
            (true, true) => json_items(text, range.clone(), size),
            (true, false) => yaml_items(text, range.clone(), size),
            (false, _) => None,
        };
        batches.extend(items.unwrap_or_else(|| vec![Batch::whole(range)]));
    }
    batches
}

/// Cuts before a line that starts a part. A part longer than `size` is not joined to any other.
fn cut_at_lines(
    text: &str,
    within: Range<usize>,
    size: usize,
    starts_part: impl Fn(&str) -> bool,
) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let (mut batch_start, mut part_start, mut offset) = (within.start, within.start, within.start);
    // The empty line at the end closes the last part.
    for line in text[within].split_inclusive('\n').chain([""]) {
        if line.is_empty() || starts_part(line) {
            if offset - part_start > size && part_start > batch_start {
                ranges.push(batch_start..part_start);
                batch_start = part_start;
            }
            if offset - batch_start > size || (line.is_empty() && offset > batch_start) {
                ranges.push(batch_start..offset);
                batch_start = offset;
            }
            part_start = offset;
        }
        offset += line.len();
    }
    ranges
}

/// The items of a document, if it is a `List` in block style.
fn yaml_items(text: &str, document: Range<usize>, size: usize) -> Option<Vec<Batch>> {
    let mut lines = text[document.clone()].split_inclusive('\n');
    let key = lines.find(|line| line.starts_with("items:") && line.trim_end() == "items:")?;
    let start = offset_in(text, key) + key.len();
    let mut content =
        lines.filter(|line| !matches!(line.trim_ascii_start().bytes().next(), None | Some(b'#')));
    let first = content.next()?;
    let margin = &first[..first.len() - first.trim_start_matches(' ').len()];
    let starts_item = |line: &str| {
        let rest = line.strip_prefix(margin).and_then(|rest| rest.strip_prefix('-'));
        rest.is_some_and(|rest| rest.starts_with([' ', '\r', '\n']))
    };
    let is_inside = |line: &str| {
        line.strip_prefix(margin).is_some_and(|rest| rest.starts_with(' ')) || starts_item(line)
    };
    let after = content.find(|line| !is_inside(line));
    let items = start..after.map_or(document.end, |line| offset_in(text, line));
    let is_cut_well = starts_item(first) && is_empty_list_without(text, &document, &items);
    is_cut_well.then(|| {
        cut_at_lines(text, items, size, starts_item).into_iter().map(Batch::whole).collect()
    })
}

/// The items of a JSON object, if it is a `List`. The text is known to be valid JSON.
fn json_items(text: &str, object: Range<usize>, size: usize) -> Option<Vec<Batch>> {
    #[derive(Deserialize)]
    struct List<'a> {
        #[serde(borrow)]
        items: &'a RawValue,
    }
    let list: List = serde_json::from_str(&text[object.clone()]).ok()?;
    let inside = list.items.get().strip_prefix('[')?.strip_suffix(']')?;
    let items = offset_in(text, inside)..offset_in(text, inside) + inside.len();
    if !is_empty_list_without(text, &object, &items) {
        return None;
    }
    let (mut batches, mut batch_start, mut offset) = (Vec::new(), items.start, items.start);
    while offset < items.end {
        let rest = serde_json::Deserializer::from_str(&text[offset..items.end]);
        let mut values = rest.into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        let item_end = offset + values.byte_offset();
        offset = text[item_end..items.end].find(',').map_or(items.end, |at| item_end + at + 1);
        if item_end - batch_start > size || offset == items.end {
            batches.push(Batch { range: batch_start..item_end, is_json_items: true });
            batch_start = offset;
        }
    }
    Some(batches)
}

/// Whether a document is a `List` of nothing once this part is taken out of it.
fn is_empty_list_without(text: &str, document: &Range<usize>, items: &Range<usize>) -> bool {
    let rest = [&text[document.start..items.start], &text[items.end..document.end]].concat();
    yaml::read_one(&rest, &Origin::NOWHERE)
        .is_ok_and(|list| is_list(&list) && list.get("items").is_some_and(yaml::Node::is_empty))
}

/// Where a slice of the text starts.
fn offset_in(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}
