//! Reading a template's output: its values go back in, and each line points at the template.

use std::borrow::Cow;
use std::collections::HashMap;

use minijinja::{OutputSpan, OutputSpanKind};

use super::scalars::Scalars;
use super::slots::{Form, OPEN, Slot, Slots};
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::{self, Fill, Node, Position, Value};

/// Marks the syntax that is added around a placeholder whose members join their neighbours.
const SPLICE: &str = "\u{FDD2}";
const SPLICED_ITEM: &str = "- \u{FDD2}\u{FDD2}";
const SPLICED_KEY_END: &str = "\u{FDD2}:";

pub struct TemplateOutput<'a> {
    marked: &'a str,
    slots: &'a Slots,
    scalars: Scalars<'a>,
    /// For each line of the text, the template line behind its first word.
    origins: Vec<Origin>,
}

impl<'a> TemplateOutput<'a> {
    /// The output of a macro, whose lines are not known.
    pub fn captured(marked: &'a str, slots: &'a Slots) -> Self {
        Self { marked, slots, scalars: Scalars::new(slots), origins: Vec::new() }
    }

    pub fn new(
        marked: &'a str,
        spans: &[OutputSpan],
        slots: &'a Slots,
        origin_of: &dyn Fn(&str) -> Origin,
    ) -> Self {
        let mut files = HashMap::<_, _, foldhash::fast::RandomState>::default();
        let mut origins: Vec<Origin> = Vec::new();
        let (mut at_line_start, mut is_blank_so_far) = (true, true);
        for span in spans {
            let file = files.entry(span.name()).or_insert_with(|| origin_of(span.name()));
            let mut number = span.line();
            for part in marked[span.output_range()].split_inclusive('\n') {
                if at_line_start {
                    origins.push(file.at_line(number));
                    is_blank_so_far = true;
                } else if is_blank_so_far && let Some(last) = origins.last_mut() {
                    *last = file.at_line(number);
                }
                is_blank_so_far &= part.trim_ascii_start().is_empty();
                at_line_start = part.ends_with('\n');
                // All that an expression prints comes from the one line that it is on.
                if span.kind() == OutputSpanKind::Raw {
                    number += 1;
                }
            }
        }
        Self { origins, ..Self::captured(marked, slots) }
    }

    pub fn read(&self) -> Result<Vec<Node>, Problem> {
        let (mut text, mut rest) = (String::with_capacity(self.marked.len()), self.marked);
        while let Some(at) = rest.find(OPEN) {
            let start = rest[..at].rfind('\n').map_or(0, |it| it + 1);
            let end = rest[at..].find('\n').map_or(rest.len(), |it| at + it);
            text += &rest[..start];
            let line = self.for_parser(&rest[start..end], &text, &rest[end..]);
            text += &line;
            rest = &rest[end..];
        }
        yaml::read(&(text + rest), self)
    }

    /// The line with the text of a literal in it, if YAML has a place for a collection there.
    fn with_literal(&self, line: &str) -> Option<String> {
        let (before, rest) = line.split_at(line.find(OPEN)?);
        let (Slot { form: Form::Literal { draft }, .. }, after) = self.slots.leading(rest)? else {
            return None;
        };
        let starts_line =
            before.trim_start_matches([' ', '-']).is_empty() && !before.ends_with('-');
        let is_flow_value =
            before.ends_with(": ") && draft.starts_with(['[', '{']) && draft.ends_with([']', '}']);
        // Lines with no margin would leave the block that they stand in.
        let stays_in_place = before.is_empty() || !draft.trim_end().contains('\n');
        (stays_in_place && (starts_line || (is_flow_value && after.trim().is_empty())))
            .then(|| [before, draft, after].concat())
    }

    /// A line that starts with a value may need help to be the YAML that its author meant.
    fn for_parser<'l>(&self, line: &'l str, above: &str, below: &str) -> Cow<'l, str> {
        if let Some(written) = self.with_literal(line) {
            return written.into();
        }
        let words = line.trim_start_matches([' ', '-']);
        let lead = &line[..line.len() - words.len()];
        let Some((slot, after)) = self.slots.leading(words) else { return line.into() };
        let placeholder = &words[..words.len() - after.len()];
        let is_alone = after.trim().is_empty();
        if lead.contains('-') {
            // `- {{ map }}` with more keys under it is one item.
            let has_more_keys = || next_indentation(below) == Some(lead.len());
            if is_alone && slot.node.as_map().is_some() && lead.ends_with(' ') && has_more_keys() {
                return format!("{lead}{SPLICE}{placeholder}{SPLICED_KEY_END}").into();
            }
            return line.into();
        }
        if !is_alone {
            return match printed_indentation(slot, after) {
                Some(spaces) => [lead, spaces, after].concat().into(),
                None => line.into(),
            };
        }
        // At the very start of a line, `indent` moves the value in, as Helm's does.
        let lead = " ".repeat(if lead.is_empty() { slot.indent } else { lead.len() });
        // A map or a list joins the entries around it. It takes the form of one entry here, and the
        // reader swaps that for its members.
        match &slot.node.value {
            Value::Map(_) => format!("{lead}{SPLICE}{placeholder}{SPLICED_KEY_END}{after}").into(),
            Value::List(_) => format!("{lead}{SPLICED_ITEM}{placeholder}{after}").into(),
            // `{{ "a: 1" if wanted else "" }}` leaves an empty line, unless a value is due there.
            _ if slot.any_text().is_empty() && !is_value_due(above, lead.len(), below) => "".into(),
            _ => [&lead, placeholder, after].concat().into(),
        }
    }
}

/// The spaces of `{{ " " * 2 }}key: value`, which indent the line.
fn printed_indentation<'s>(slot: &'s Slot, after: &str) -> Option<&'s str> {
    if slot.spelling.is_some() {
        return None;
    }
    let spaces = slot.node.as_str()?;
    let starts_entry = after.starts_with("- ") || after.contains(": ") || after.ends_with(':');
    let is_key_itself = after.trim_start().starts_with(':');
    (spaces.bytes().all(|byte| byte == b' ') && starts_entry && !is_key_itself).then_some(spaces)
}

fn next_indentation(below: &str) -> Option<usize> {
    let line = below.lines().find(|line| !line.trim().is_empty())?;
    Some(line.len() - line.trim_start().len())
}

/// Whether the line above opens a value, and the line below is no part of that value.
fn is_value_due(above: &str, indentation: usize, below: &str) -> bool {
    above.trim_end().ends_with([':', '-', '[', ','])
        && next_indentation(below).is_none_or(|next| next < indentation)
}

impl Fill for TemplateOutput<'_> {
    fn origin(&self, line: usize) -> Origin {
        let origin = self.origins.get(line.saturating_sub(1)).or(self.origins.last());
        origin.cloned().unwrap_or_default()
    }

    fn scalar(&self, text: &str, position: Position) -> Option<Result<Node, Problem>> {
        if text.is_ascii() || !text.contains(OPEN) {
            return None;
        }
        if !text.contains(SPLICE) {
            return Some(self.scalars.fill(text, position));
        }
        // The line turned out to be inside a scalar, so the syntax that was added comes out again.
        let text = text.replace(SPLICED_ITEM, "").replace(SPLICED_KEY_END, "").replace(SPLICE, "");
        Some(self.scalars.fill(&text, position))
    }

    fn splice(&self, text: &str) -> Option<Node> {
        let placeholder = text.strip_prefix(SPLICE)?.trim_start_matches(SPLICE);
        Some(self.slots.sole(placeholder.trim_end_matches(SPLICE))?.node.clone())
    }
}
