//! Reading a template's output: its values go back in, and each line points at the template.

use std::collections::HashMap;

use minijinja::{OutputSpan, OutputSpanKind};

use super::slots::{OPEN, SPLICED, Slots};
use crate::origin::Origin;
use crate::problem::Problem;
use crate::yaml::{self, Fill, Node, Value};

pub struct Output<'a> {
    text: &'a str,
    slots: &'a Slots,
    /// For each line of the text, the template line behind its first word.
    origins: Vec<Origin>,
}

impl<'a> Output<'a> {
    pub fn new(
        text: &'a str,
        spans: &[OutputSpan],
        slots: &'a Slots,
        origin_of: &dyn Fn(&str) -> Origin,
    ) -> Self {
        let mut files = HashMap::new();
        let mut origins: Vec<Origin> = Vec::new();
        let (mut at_line_start, mut blank_so_far) = (true, true);
        for span in spans {
            let file = files.entry(span.name()).or_insert_with(|| origin_of(span.name()));
            for (offset, line) in text[span.output_range()].split_inclusive('\n').enumerate() {
                let origin = file.at_line(
                    span.line() + if span.kind() == OutputSpanKind::Raw { offset } else { 0 },
                );
                match origins.last_mut() {
                    Some(last) if !at_line_start && blank_so_far => *last = origin,
                    _ if at_line_start => origins.push(origin),
                    _ => {}
                }
                blank_so_far = (at_line_start || blank_so_far) && line.trim().is_empty();
                at_line_start = line.ends_with('\n');
            }
        }
        Self { text, slots, origins }
    }

    /// The output of a macro, whose lines are not known.
    pub fn captured(text: &'a str, slots: &'a Slots) -> Self {
        Self { text, slots, origins: Vec::new() }
    }

    /// Logic that looks into a macro's output, such as `==`, sees placeholders and not values.
    /// Whenever that made a difference, the output differs from that of ordinary Jinja.
    pub fn agrees_with(&self, plain: &str) -> Result<(), Problem> {
        // `indent` moves a value's later lines in ordinary Jinja, and here leaves the value alone.
        let mut expected = plain.split('\n').map(str::trim_start);
        let differs = |line: &str| match line.contains(OPEN) {
            true => self
                .slots
                .expand(line)
                .split('\n')
                .any(|line| expected.next() != Some(line.trim_start())),
            false => expected.next() != Some(line.trim_start()),
        };
        match self.text.split('\n').position(differs).or_else(|| expected.next().map(|_| self.origins.len())) {
            None => Ok(()),
            Some(index) => Err(self
                .origin(index + 1)
                .problem("what is printed here was computed from a macro's or a block's output, or from indented text")
                .help("pass that through `| string` before you compare, slice or search it, and apply `indent` last")),
        }
    }

    pub fn read(&self) -> Result<Vec<Node>, Problem> {
        let mut text = String::with_capacity(self.text.len());
        for line in self.text.split_inclusive('\n') {
            // A map or a list alone on its line joins the entries around it. It takes the form
            // of one entry here, and the reader swaps that for its members.
            let word = line.trim();
            let slot = self.slots.sole(word);
            let margin =
                slot.as_ref().and_then(|slot| slot.margin).filter(|_| line.starts_with(OPEN));
            text.extend(std::iter::repeat_n(' ', margin.unwrap_or(0)));
            match slot.as_ref().map(|slot| &slot.node.value) {
                Some(Value::Map(_)) => {
                    text += &line.replacen(word, &format!("{SPLICED}{word}{SPLICED}:"), 1)
                }
                Some(Value::List(_)) => {
                    text += &line.replacen(word, &format!("- {SPLICED}{SPLICED}{word}"), 1)
                }
                _ => text += line,
            }
        }
        yaml::read(&text, self)
    }
}

impl Fill for Output<'_> {
    fn origin(&self, line: usize) -> Origin {
        self.origins
            .get(line.saturating_sub(1))
            .or(self.origins.last())
            .cloned()
            .unwrap_or_default()
    }

    fn scalar(&self, text: &str, bare: bool) -> Option<Result<Node, Problem>> {
        if let Some(slot) = self.slots.sole(text).filter(|_| bare) {
            return Some(Ok(slot.node.clone()));
        }
        text.contains(OPEN).then(|| {
            let unspliced = match text.contains(SPLICED) {
                true => &text
                    .replace(&format!("- {SPLICED}{SPLICED}"), "")
                    .replace(&format!("{SPLICED}:"), "")
                    .replace(SPLICED, ""),
                false => text,
            };
            Ok(Node::new(self.slots.fill(unspliced)?, &Origin::NOWHERE))
        })
    }

    fn splice(&self, text: &str) -> Option<Node> {
        Some(self.slots.sole(text.strip_prefix(SPLICED)?.trim_matches(SPLICED))?.node.clone())
    }
}
