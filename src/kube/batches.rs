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
use crate::support::origin::Origin;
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

/// The batches in the order of the text. Each has about `size` bytes, if there is a place to cut.
pub fn batches(text: &str, size: usize) -> Vec<Batch> {
    let json = json_objects(text);
    let is_json = json.is_some();
    let mut batches = Vec::new();
    for range in json.unwrap_or_else(|| yaml_documents(text, size)) {
        let items = match (range.len() > size, is_json) {
            (true, true) => json_items(text, range.clone(), size),
            (true, false) => yaml_items(text, range.clone(), size),
            (false, _) => None,
        };
        batches.extend(items.unwrap_or_else(|| vec![Batch::whole(range)]));
    }
    batches
}

/// Short documents are joined, so a range that is longer than `size` is one document.
fn yaml_documents(text: &str, size: usize) -> Vec<Range<usize>> {
    let markers = text.contains("\n---").then(|| text.match_indices("\n---")).into_iter().flatten();
    let starts = markers.map(|(at, _)| at + 1);
    let ends = starts.filter(|at| text[at + 3..].starts_with([' ', '\t', '\r', '\n']));
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for end in ends.chain([text.len()]) {
        match ranges.last_mut() {
            Some(last) if end - last.start <= size => last.end = end,
            last => {
                let start = last.map_or(0, |last| last.end);
                ranges.push(start..end);
            }
        }
    }
    ranges
}

/// The items of a document, if it is a `List` in block style. Only the lines near its two ends and
/// near each cut are looked at.
fn yaml_items(text: &str, document: Range<usize>, size: usize) -> Option<Vec<Batch>> {
    let lines = |range: Range<usize>| text[range].split_inclusive('\n');
    let is_content = |line: &&str| !matches!(line.trim_start().bytes().next(), None | Some(b'#'));
    let key = lines(document.clone()).find(|line| line.trim_end() == "items:")?;
    let start = offset_in(text, key) + key.len();
    let first = lines(start..document.end).find(is_content)?;
    let margin = &first[..first.len() - first.trim_start_matches(' ').len()];
    let starts_item = |line: &&str| {
        let rest = line.strip_prefix(margin).and_then(|rest| rest.strip_prefix('-'));
        rest.is_some_and(|rest| rest.starts_with([' ', '\r', '\n']))
    };
    let is_deeper = |line: &str| line.strip_prefix(margin).is_some_and(|it| it.starts_with(' '));
    let last = lines(start..document.end).rfind(starts_item)?;
    let mut below = lines(offset_in(text, last) + last.len()..document.end).filter(is_content);
    let end = below.find(|line| !is_deeper(line)).map_or(document.end, |it| offset_in(text, it));
    if !starts_item(&first) || !is_empty_list_without(text, &document, &(start..end)) {
        return None;
    }
    let (mut batches, mut from) = (Vec::new(), start);
    while from < end {
        let ahead = text.ceil_char_boundary(end.min(from + size));
        // The first of these lines is only the rest of one.
        let next = lines(ahead..end).skip(1).find(starts_item);
        let cut = next.map_or(end, |line| offset_in(text, line));
        batches.push(Batch::whole(from..cut));
        from = cut;
    }
    Some(batches)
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
