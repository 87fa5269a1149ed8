//! Where each part of a document is in its text, for edits that leave the rest alone.

use std::ops::Range;

use granit_parser::{Event, Parser, ScalarStyle, StrInput, StructureStyle as Style};

use crate::yaml::dialect::{parser, standardised};
use crate::yaml::read::is_merge_key;
use crate::yaml::scalar;

pub struct DocumentLayout {
    /// Where its `---` is, or else its first content.
    pub start: usize,
    pub root: Layout,
}

pub struct Layout {
    /// Without the anchor or tag before it, and without the line break after it.
    pub span: Range<usize>,
    pub anchor: Option<usize>,
    pub shape: NodeLayout,
}

pub enum NodeLayout {
    /// A scalar that can be swapped for another in place.
    Word,
    /// A block scalar, a tagged one, or no text at all.
    Other,
    /// With the parser's number for its anchor.
    Alias(usize),
    /// The flow style is between `[…]` or `{…}`. The block style is held together by indentation.
    Collection { style: Style, members: Vec<MemberLayout> },
}

/// An entry of a map or an item of a list.
pub struct MemberLayout {
    pub key: Key,
    /// From the key to the colon, or the dash. Empty for an item between brackets.
    pub head: Range<usize>,
    pub value: Layout,
}

#[derive(PartialEq)]
pub enum Key {
    Item,
    Merge,
    Named(String),
}

impl Layout {
    pub fn members(&self) -> &[MemberLayout] {
        if let NodeLayout::Collection { members, .. } = &self.shape { members } else { &[] }
    }
}

/// The text must have been read without error before, which also bounds its depth.
pub fn layouts(text: &str) -> Option<Vec<DocumentLayout>> {
    let standard = standardised(text);
    let mut scanner = LayoutScanner { text, parser: parser(standard.as_deref().unwrap_or(text)) };
    let mut documents = Vec::new();
    loop {
        match scanner.next()? {
            (Event::StreamEnd { .. }, _) => return Some(documents),
            (Event::DocumentStart { explicit, .. }, marker) => {
                let (event, span) = scanner.next()?;
                let after = if explicit { marker.end } else { marker.start };
                let root = scanner.layout(&event, span, after)?;
                documents.push(DocumentLayout { start: marker.start, root });
            }
            _ => {}
        }
    }
}

struct LayoutScanner<'a> {
    text: &'a str,
    parser: Parser<'a, StrInput<'a>>,
}

impl<'a> LayoutScanner<'a> {
    fn next(&mut self) -> Option<(Event<'a>, Range<usize>)> {
        let (event, span) = self.parser.next_event()?.ok()?;
        Some((event, span.byte_range()?))
    }

    /// The next position that is not blank, a comma, or in a word that starts with one of `marks`.
    fn skip(&self, from: usize, marks: &[char]) -> usize {
        let mut rest = &self.text[from..];
        loop {
            rest = rest.trim_start_matches([' ', '\t', '\r', '\n', ',']);
            let stops: &[char] = match rest.chars().next() {
                Some('#') => &['\n'],
                Some(mark) if marks.contains(&mark) => &[' ', '\t', '\r', '\n'],
                _ => return self.text.len() - rest.len(),
            };
            rest = &rest[rest.find(stops).unwrap_or(rest.len())..];
        }
    }

    /// `after` is the end of whatever introduces this node.
    fn layout(&mut self, event: &Event, span: Range<usize>, after: usize) -> Option<Layout> {
        let anchor = event.anchor_id();
        let (span, shape) = match event {
            Event::Alias { anchor_id, .. } => (span, NodeLayout::Alias(*anchor_id)),
            // `key:` with nothing after it, but perhaps an anchor or a tag.
            Event::Scalar { style: ScalarStyle::Plain { implicit: true, .. }, tag, .. } => {
                let end =
                    if anchor.is_some() || tag.is_some() { span.end.max(after) } else { after };
                (after..end, NodeLayout::Other)
            }
            Event::Scalar {
                value,
                style: ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. },
                ..
            } => {
                let end = end_of_block_scalar(&self.text[..span.end], value);
                (span.start.min(end)..end, NodeLayout::Other)
            }
            Event::Scalar { tag: None, .. } => (span, NodeLayout::Word),
            Event::Scalar { .. } => (span, NodeLayout::Other),
            Event::SequenceStart { style, .. } | Event::MappingStart { style, .. } => {
                let is_list = matches!(event, Event::SequenceStart { .. });
                return Some(Layout { anchor, ..self.collection(is_list, *style, span, after)? });
            }
            _ => return None,
        };
        Some(Layout { span, anchor, shape })
    }

    /// `opening` is the span of the event that starts it, which is its bracket if it has one.
    fn collection(
        &mut self,
        is_list: bool,
        style: Style,
        opening: Range<usize>,
        after: usize,
    ) -> Option<Layout> {
        let has_dashes = is_list && style == Style::Block;
        let start = if has_dashes { self.skip(after, &['&', '!']) } else { opening.start };
        let mut cursor = if style == Style::Flow { opening.end } else { start };
        let mut members = Vec::new();
        let closing = loop {
            let (mut event, mut span) = self.next()?;
            if let Event::SequenceEnd { .. } | Event::MappingEnd { .. } = event {
                break span;
            }
            let head_start = self.skip(cursor, &[]);
            let (mut key, mut head_end) = (Key::Item, head_start);
            if has_dashes && self.text[head_start..].starts_with('-') {
                head_end += 1;
            } else if !is_list {
                key = key_of(&event)?;
                let colon = self.skip(span.end, &[]);
                head_end = if self.text[colon..].starts_with(':') { colon + 1 } else { span.end };
                (event, span) = self.next()?;
            }
            let value = self.layout(&event, span, head_end)?;
            cursor = value.span.end;
            members.push(MemberLayout { key, head: head_start..head_end, value });
        };
        // The map in `[a: 1]` is in flow style, and yet has no brackets.
        let has_brackets = style == Style::Flow && !opening.is_empty();
        let end = if has_brackets || members.is_empty() { closing.end } else { cursor };
        let shape = NodeLayout::Collection { style, members };
        Some(Layout { span: start..end, anchor: None, shape })
    }
}

/// `through` is the text up to the end of the parser's span, which takes in the blank lines that
/// follow. Those belong to the scalar only if its value keeps them.
fn end_of_block_scalar(through: &str, value: &str) -> usize {
    match through.trim_end_matches(' ').strip_suffix('\n') {
        Some(kept) if value.ends_with("\n\n") => kept.strip_suffix('\r').unwrap_or(kept).len(),
        _ => through.trim_end().len(),
    }
}

fn key_of(event: &Event) -> Option<Key> {
    let (text, style) = event.scalar()?;
    let resolved =
        matches!(style, ScalarStyle::Plain { .. }).then(|| scalar::resolve(text)).flatten();
    Some(if is_merge_key(event) {
        Key::Merge
    } else {
        Key::Named(scalar::key_text(resolved.unwrap_or_else(|| text.into()))?)
    })
}
