//! Where each part of a document is in its text, for edits that leave the rest alone.

use std::ops::Range;

use granit_parser::{Event, Parser, ScalarStyle, StrInput, StructureStyle};

use super::dialect::{parser, standardised};
use super::read::is_merge_key;
use super::scalar;

pub struct Document {
    /// Where its `---` is, or else its first content.
    pub start: usize,
    pub root: Layout,
}

pub struct Layout {
    /// Without the anchor or tag before it, and without the line break after it.
    pub span: Range<usize>,
    pub anchor: Option<usize>,
    pub shape: Shape,
}

pub enum Shape {
    /// A scalar that can be swapped for another in place.
    Word,
    /// A block scalar, a tagged one, or no text at all.
    Other,
    Alias(usize),
    Collection {
        flow: bool,
        members: Vec<Member>,
    },
}

/// An entry of a map or an item of a list.
pub struct Member {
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
    pub fn members(&self) -> &[Member] {
        if let Shape::Collection { members, .. } = &self.shape { members } else { &[] }
    }
}

/// The text must have been read without error before, which also bounds its depth.
pub fn layouts(text: &str) -> Option<Vec<Document>> {
    let standard = standardised(text);
    let mut scanner = Scanner { text, parser: parser(standard.as_deref().unwrap_or(text)) };
    let mut documents = Vec::new();
    loop {
        match scanner.next()? {
            (Event::StreamEnd { .. }, _) => return Some(documents),
            (Event::DocumentStart { explicit, .. }, marker) => {
                let (event, span) = scanner.next()?;
                let root = scanner.layout(
                    &event,
                    span,
                    if explicit { marker.end } else { marker.start },
                )?;
                documents.push(Document { start: marker.start, root });
            }
            _ => {}
        }
    }
}

struct Scanner<'a> {
    text: &'a str,
    parser: Parser<'a, StrInput<'a>>,
}

impl<'a> Scanner<'a> {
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
        let (span, shape) = match event {
            Event::Alias { anchor_id, .. } => (span, Shape::Alias(*anchor_id)),
            Event::Scalar { style: ScalarStyle::Plain { implicit: true, .. }, .. } => {
                let decorated = event.anchor_id().is_some() || event.tag().is_some();
                (after..if decorated { span.end.max(after) } else { after }, Shape::Other)
            }
            Event::Scalar {
                value,
                style: ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. },
                ..
            } => {
                let through = &self.text[..span.end];
                // Blank lines at the end belong to the scalar only if it keeps them.
                let kept = value
                    .ends_with("\n\n")
                    .then(|| through.trim_end_matches(' ').strip_suffix('\n'))
                    .flatten();
                let end = kept.map_or(through.trim_end().len(), |kept| {
                    kept.strip_suffix('\r').unwrap_or(kept).len()
                });
                (span.start.min(end)..end, Shape::Other)
            }
            Event::Scalar { tag, .. } => {
                (span, if tag.is_none() { Shape::Word } else { Shape::Other })
            }
            Event::SequenceStart { style, .. } | Event::MappingStart { style, .. } => {
                let is_list = matches!(event, Event::SequenceStart { .. });
                let flow = *style == StructureStyle::Flow;
                let start =
                    if is_list && !flow { self.skip(after, &['&', '!']) } else { span.start };
                let (members, close) =
                    self.members(if flow { span.end } else { start }, is_list, flow)?;
                let end = members
                    .last()
                    .filter(|_| !flow || span.is_empty())
                    .map_or(close, |last| last.value.span.end);
                (start..end, Shape::Collection { flow, members })
            }
            _ => return None,
        };
        Some(Layout { span, anchor: event.anchor_id(), shape })
    }

    /// The members, and the end of the closing bracket.
    fn members(
        &mut self,
        mut cursor: usize,
        is_list: bool,
        flow: bool,
    ) -> Option<(Vec<Member>, usize)> {
        let mut members = Vec::new();
        loop {
            let (mut event, mut span) = self.next()?;
            if let Event::SequenceEnd { .. } | Event::MappingEnd { .. } = event {
                return Some((members, span.end));
            }
            let start = self.skip(cursor, &[]);
            let (key, head_end) = if is_list {
                (Key::Item, start + usize::from(!flow && self.text[start..].starts_with('-')))
            } else {
                let colon = self.skip(span.end, &[]);
                let named = (
                    key_of(&event)?,
                    if self.text[colon..].starts_with(':') { colon + 1 } else { span.end },
                );
                (event, span) = self.next()?;
                named
            };
            let value = self.layout(&event, span, head_end)?;
            cursor = value.span.end;
            members.push(Member { key, head: start..head_end, value });
        }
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
