//! Putting strings end to end, as `~`, `+`, `*` and `join` do.
//!
//! ```text
//! labels() ~ "\ntier: " ~ tier      app: ⟦web⟧\ntier: ⟦front⟧     beside YAML, a literal is YAML too
//! "Note: " ~ name()                 ⟦Note: ⟧⟦web⟧-api             and anywhere else it is text
//! "Note: " ~ note                   a string, with the draft      Note: ⟦hi⟧
//! ```

use minijinja::{Error, State, Value};

use super::convert::to_node;
use super::parts::flatten;
use super::run::{TemplateRun, pay_for_bytes};
use super::slots::{Form, Slot, looks_like_yaml};

pub struct Joining<'a> {
    pub operands: &'a [Value],
    /// The string that Jinja makes of them.
    pub plain: Value,
    /// What stands between the items, if the result could be meant as several.
    pub separator: Option<String>,
    /// Whether a macro or a filter laid out one of the operands, so that its marks must stay.
    pub keeps_marks: bool,
}

impl Joining<'_> {
    pub fn finish(self, state: &State) -> Result<Value, Error> {
        let run = TemplateRun::of(state)?;
        let marks = Vec::from_iter(self.operands.iter().filter_map(|it| run.marks_of(it)));
        if marks.iter().any(|marked| looks_like_yaml(marked)) {
            return run.reveal(state, &self.marked(state, |_| true)?);
        }
        let is_flattened = |marked: &str| run.with(|record| record.slots.has_flattened(marked));
        if marks.iter().any(|marked| is_flattened(marked)) {
            return flatten(state, self.plain, self.operands);
        }
        let result = if self.keeps_marks {
            // The line break in `first() ~ "\n" ~ second()` parts two lines of the template.
            let is_line_break = |draft: &str| draft.contains('\n') && draft.trim().is_empty();
            run.reveal(state, &self.marked(state, is_line_break)?)?
        } else if let Some(separator) = self.separator.clone() {
            let text = self.plain.as_str().unwrap_or_default();
            let slot = Slot { form: Form::Joined { separator }, ..Slot::of_text(text) };
            run.remember(text, &run.hold(state, slot)?)
        } else {
            self.plain.clone()
        };
        if self.operands.iter().any(|operand| may_add_syntax(&run, operand)) {
            return Ok(run.draft(result, &self.marked(state, |_| true)?));
        }
        Ok(result)
    }

    /// The operands as marked text, in which the drafts that pass the test count as written.
    fn marked(&self, state: &State, is_written: fn(&str) -> bool) -> Result<String, Error> {
        let (run, mut marked) = (TemplateRun::of(state)?, String::new());
        for operand in self.operands {
            let draft = run.draft_of(operand).filter(|draft| is_written(draft));
            if let Some(own) = draft.or_else(|| run.marks_of(operand)) {
                pay_for_bytes(state, own.len())?;
                marked += &own;
                continue;
            }
            // Jinja has a spelling even for what is no data, such as a macro.
            let slot = to_node(state, operand).map(Slot::of);
            marked +=
                &run.hold(state, slot.unwrap_or_else(|_| Slot::of_text(&operand.to_string())))?;
        }
        Ok(marked)
    }
}

/// Whether it matters that the template wrote this string. For the `-` in a name, it does not.
pub fn may_add_syntax(run: &TemplateRun, operand: &Value) -> bool {
    run.draft_of(operand).is_some_and(|draft| {
        draft.contains(['\n', ':', ',', '[', '{', '"', '\'']) || draft.contains("- ")
    })
}
