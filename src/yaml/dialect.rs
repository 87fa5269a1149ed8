//! Two things that Kubernetes reads and the YAML standard forbids: a lone dash between brackets,
//! as in `[kubectl, apply, -f, -]`, and a comment with no space before it.

use granit_parser::{ErrorKind, Event, Parser, Span, StrInput};

/// Each one takes a pass over the text, so their number times its size is bounded.
const MAX_BYTES_PARSED: usize = 16 << 20;

pub fn parser(text: &str) -> Parser<'_, StrInput<'_>> {
    let mut options = granit_parser::Options::default();
    options.emit_comments = false;
    Parser::new_from_str_with_options(text, options)
}

/// The text with each of them overwritten, so that no byte moves; `None` if it has none.
pub fn standardised(text: &str) -> Option<String> {
    let mut standard: Option<String> = None;
    for _ in 0..MAX_BYTES_PARSED / text.len().max(1) {
        let current = standard.as_deref().unwrap_or(text);
        let Some(error) = parser(current).find_map(Result::err) else { break };
        let (before, after) = current.split_at_checked(error.marker().byte_offset()?)?;
        let (mark, filler) = match error.kind() {
            ErrorKind::PlainScalarStartsWithDashFlowIndicator => ('-', "x"),
            ErrorKind::CommentNotSeparated => ('#', " "),
            _ => break,
        };
        let (skipped, after) = after.split_at(after.find(mark)?);
        let length = if mark == '#' { after.find(['\r', '\n']).unwrap_or(after.len()) } else { 1 };
        standard = Some([before, skipped, &filler.repeat(length), &after[length..]].concat());
    }
    standard
}

/// Puts back a dash that `standardised` overwrote.
pub fn restored<'a>(mut event: Event<'a>, span: Span, original: &str) -> Event<'a> {
    if let Event::Scalar { value, .. } = &mut event
        && value == "x"
        && span.slice(original) == Some("-")
    {
        *value = "-".into();
    }
    event
}
