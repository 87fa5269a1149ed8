//! Replacing stretches of a macro's output, so that each value in it stays a value.
//!
//! ```text
//! the stretch                    example                              result
//! is in what the template wrote  note: NOTE      NOTE → values.note   note: ⟦a: b⟧
//! is in one value                app: ⟦web⟧      w → W                app: ⟦Web⟧
//! takes in whole values          app: ⟦web⟧      app: web → id: 1     id: 1
//! is one of those, once what     app: ⟦web⟧      p: w → p: W          app: ⟦Web⟧
//!   stays the same is left out
//! ```
//!
//! For anything else there is no answer, and the caller flattens the text.

use std::collections::BTreeMap;
use std::ops::Range;

use minijinja::{Error, State};

use crate::render::output::TemplateOutput;
use crate::render::parts::{Part, hold_all, parts_of};
use crate::render::run::TemplateRun;
use crate::render::slots::{Form, OPEN, Slot, looks_like_yaml};
use crate::support::origin::Origin;
use crate::yaml::{self, Node};

pub struct TextEdit {
    /// In bytes of the plain text.
    pub range: Range<usize>,
    pub new: Vec<Part>,
}

/// Marked text in parts, beside its plain text.
pub struct EditedText {
    pub parts: Vec<Part>,
    pub plain: String,
    pub is_yaml: bool,
    /// Where each part is in the plain text.
    ranges: Vec<Range<usize>>,
}

enum TextPlace {
    Written,
    InValue(usize),
    OverWholeValues,
    Across,
}

impl EditedText {
    pub fn of(state: &State, marked: &str) -> Result<Self, Error> {
        let parts = parts_of(state, marked)?;
        let (mut plain, mut ranges) = (String::new(), Vec::new());
        for part in &parts {
            let start = plain.len();
            plain += &part.plain_text();
            ranges.push(start..plain.len());
        }
        Ok(Self { parts, plain, ranges, is_yaml: looks_like_yaml(marked) })
    }

    /// The indexes of the parts that a stretch reaches into.
    fn touched(&self, stretch: &Range<usize>) -> Range<usize> {
        let first = self.ranges.partition_point(|part| part.end <= stretch.start);
        first..self.ranges.partition_point(|part| part.start < stretch.end).max(first)
    }

    /// A stretch as parts, for a group that a regular expression puts back.
    pub fn copy(&self, stretch: &Range<usize>) -> Vec<Part> {
        let copy_part = |index: usize| {
            let own = &self.ranges[index];
            let shared = own.start.max(stretch.start)..own.end.min(stretch.end);
            match &self.parts[index] {
                whole if shared == *own => whole.clone(),
                Part::Held(slot) if !slot.is_encoded() => {
                    Part::Held(Slot::of_text(&self.plain[shared]))
                }
                _ => Part::Written(self.plain[shared].to_owned()),
            }
        };
        self.touched(stretch).map(copy_part).collect()
    }

    fn place(&self, stretch: &Range<usize>) -> TextPlace {
        if let [Part::Held(_)] = self.parts[..] {
            return TextPlace::InValue(0);
        }
        let touched = self.touched(stretch);
        let values = Vec::from_iter(touched.clone().filter(|at| !self.parts[*at].is_written()));
        let is_covered = |at: &usize| {
            stretch.start <= self.ranges[*at].start && self.ranges[*at].end <= stretch.end
        };
        match values[..] {
            [] => TextPlace::Written,
            [only] if touched.len() == 1 => TextPlace::InValue(only),
            _ if values.iter().all(is_covered) => TextPlace::OverWholeValues,
            _ => TextPlace::Across,
        }
    }

    /// The edit without the text at either end that it would only write again.
    fn narrowed(&self, TextEdit { mut range, mut new }: TextEdit) -> TextEdit {
        if let Some(Part::Written(first)) = new.first_mut() {
            let same = shared_bytes(self.plain[range.clone()].chars(), first.chars());
            range.start += same;
            first.drain(..same);
        }
        if let Some(Part::Written(last)) = new.last_mut() {
            let same = shared_bytes(self.plain[range.clone()].chars().rev(), last.chars().rev());
            range.end -= same;
            last.truncate(last.len() - same);
        }
        new.retain(|part| !matches!(part, Part::Written(text) if text.is_empty()));
        TextEdit { range, new }
    }

    /// The parts after the edits, which are in order and do not overlap.
    pub fn edited(&self, state: &State, edits: Vec<TextEdit>) -> Result<Option<Vec<Part>>, Error> {
        // One line with no syntax is a name, and stays a string whatever is done to it.
        let is_name = !self.is_yaml && !self.plain.trim().contains('\n');
        let (mut around_values, mut in_values) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for mut edit in edits {
            if !is_name && matches!(self.place(&edit.range), TextPlace::Across) {
                edit = self.narrowed(edit);
            }
            let old = &self.plain[edit.range.clone()];
            let is_only_values = !edit.new.is_empty() && !edit.new.iter().any(Part::is_written);
            match self.place(&edit.range) {
                TextPlace::InValue(_) if self.is_yaml && moves_lines(old, &edit.new) => {
                    return Ok(None);
                }
                TextPlace::InValue(index) => in_values.entry(index).or_default().push(edit),
                TextPlace::Across => return Ok(None),
                // A blank value would go with the blanks around it.
                TextPlace::OverWholeValues if is_name || old.trim().is_empty() => return Ok(None),
                // The value would have to be a key and its value at once.
                _ if is_only_values && old.contains(": ") => return Ok(None),
                TextPlace::Written | TextPlace::OverWholeValues => around_values.push(edit),
            }
        }
        let mut parts = self.parts.clone();
        for (index, edits) in in_values {
            if let Part::Held(slot) = &mut parts[index] {
                *slot = respelt(state, slot, self.value_with(index, edits))?;
            }
        }
        Ok(Some(self.spliced(parts, around_values)))
    }

    /// The text of one value, with the edits that lie in it.
    fn value_with(&self, index: usize, edits: Vec<TextEdit>) -> Vec<Part> {
        let (mut parts, mut done) = (Vec::new(), self.ranges[index].start);
        for edit in edits {
            parts.extend(self.written(done..edit.range.start));
            parts.extend(edit.new);
            done = edit.range.end;
        }
        parts.extend(self.written(done..self.ranges[index].end));
        parts
    }

    fn spliced(&self, parts: Vec<Part>, edits: Vec<TextEdit>) -> Vec<Part> {
        let (mut result, mut done, mut edits) = (Vec::new(), 0, edits.into_iter().peekable());
        for (part, own) in parts.into_iter().zip(&self.ranges) {
            while let Some(edit) = edits.next_if(|edit| edit.range.start < own.end) {
                result.extend(self.written(done.max(own.start)..edit.range.start));
                result.extend(edit.new);
                done = edit.range.end;
            }
            if part.is_written() {
                result.extend(self.written(done.max(own.start)..own.end));
            } else if done <= own.start {
                result.push(part);
            }
        }
        result.extend(edits.flat_map(|edit| edit.new));
        result
    }

    fn written(&self, stretch: Range<usize>) -> Option<Part> {
        (!stretch.is_empty()).then(|| Part::Written(self.plain[stretch].to_owned()))
    }
}

fn shared_bytes(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(it, _)| it.len_utf8()).sum()
}

/// Whether an edit is about the lines of the YAML, and so was not meant for those of a value.
fn moves_lines(old: &str, new: &[Part]) -> bool {
    let writes_line_break = |part: &Part| part.is_written() && part.plain_text().contains('\n');
    old.is_empty() || old.contains('\n') || new.iter().any(writes_line_break)
}

/// A value with other text, in which what is left of its own counts as written. A string stays a
/// string, and a number, a boolean or encoded data stays one if the new text reads as one.
pub fn respelt(state: &State, slot: &Slot, mut parts: Vec<Part>) -> Result<Slot, Error> {
    let margin = format!("\n{}", " ".repeat(slot.indent));
    for part in &mut parts {
        if let Part::Written(text) = part {
            *text = text.replace(&margin, "\n");
        }
    }
    let text = String::from_iter(parts.iter().map(Part::plain_text));
    if let [Part::Held(whole)] = &parts[..] {
        return Ok(Slot { indent: slot.indent + whole.indent, ..whole.clone() });
    }
    if text == slot.any_text() {
        return Ok(slot.clone());
    }
    let string = Slot { node: Slot::of_text(&text).node, spelling: None, ..slot.clone() };
    let reads_back = parts.iter().all(Part::reads_back);
    Ok(match (&slot.form, &slot.spelling) {
        (Form::Flattened { reads_back: did }, _) => {
            Slot { form: Form::Flattened { reads_back: *did && reads_back }, ..string }
        }
        _ if slot.is_encoded() => match read(state, parts)? {
            Some(node) if node.kind() == slot.node.kind() => {
                Slot { node, spelling: Some(text), ..string }
            }
            _ => Slot { form: Form::Flattened { reads_back }, ..string },
        },
        _ if slot.node.as_str().is_none() => {
            Slot { node: number_or_boolean(&text).unwrap_or(string.node), ..string }
        }
        // The blanks that `trim` or `indent` took off its spelling are still a part of the value.
        (_, Some(shorter)) => {
            let node = Slot::of_text(&slot.node.text().replacen(shorter, &text, 1)).node;
            Slot { node, spelling: Some(text), ..string }
        }
        (_, None) => string,
    })
}

fn read(state: &State, parts: Vec<Part>) -> Result<Option<Node>, Error> {
    if parts.iter().any(|part| part.is_written() && part.plain_text().contains(OPEN)) {
        return Ok(None);
    }
    let marked = hold_all(state, parts)?;
    let documents = TemplateRun::of(state)?
        .with(|record| TemplateOutput::captured(&marked, &record.slots).read());
    Ok(documents.and_then(|all| yaml::only_document(all, &Origin::NOWHERE)).ok())
}

/// Only in its usual spelling, so that `0755` and `TRUE` stay as they are.
fn number_or_boolean(text: &str) -> Option<Node> {
    let json = serde_json::from_str::<serde_json::Value>(text).ok()?;
    let is_scalar = json.is_number() || json.is_boolean();
    let node = Node::from_json(json, &Origin::NOWHERE);
    (is_scalar && yaml::to_json(&node) == text).then_some(node)
}
