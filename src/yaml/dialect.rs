//! Where Kubernetes departs from the YAML standard: it reads a lone dash between brackets, as in
//! `[kubectl, apply, -f, -]`, a comment with no space before it, and `[host:]` as text.

use granit_parser::{ErrorKind, Event, ParseResult, Parser, ScalarStyle, Span, StrInput};

/// Each dash or comment takes a pass over the text, so their number times its size is bounded.
const MAX_BYTES_PARSED: usize = 16 << 20;

pub fn parser(text: &str) -> Parser<'_, StrInput<'_>> {
    let mut options = granit_parser::Options::default();
    options.emit_comments = false;
    Parser::new_from_str_with_options(text, options)
}

/// The text with such dashes and comments overwritten, so that no byte moves; `None` if it has none.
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

/// The next event between brackets, as Kubernetes would see it in the `original` text.
pub fn next_event_in_brackets<'a>(
    parser: &mut Parser<'a, StrInput<'a>>,
    original: &str,
) -> Option<ParseResult<'a>> {
    let keeps_colon = |event: &Event, span: &Span| {
        let after = span.end.byte_offset().and_then(|end| original.as_bytes().get(end..));
        matches!(after, Some([b':', b',' | b']' | b'}', ..]))
            && matches!(event.scalar(), Some((_, ScalarStyle::Plain { .. })))
    };
    let mut next = parser.next_event()?;
    // The parser takes `host:` in a list for a map with no braces, a key and a null.
    if matches!(&next, Ok((Event::MappingStart { .. }, span)) if span.is_empty())
        && matches!(parser.peek(), Some(Ok((key, span))) if keeps_colon(key, span))
    {
        next = parser.next_event()?;
        parser.nth(1);
    }
    if let Ok((event, span)) = &mut next {
        let colon = keeps_colon(event, span);
        match event {
            Event::Scalar { value, .. } if colon => value.to_mut().push(':'),
            Event::Scalar { value, .. } if value == "x" && span.slice(original) == Some("-") => {
                *value = "-".into()
            }
            _ => {}
        }
    }
    Some(next)
}
