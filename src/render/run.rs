//! What one run of one template keeps, and how filters and functions get at it.
//!
//! A template must never see a placeholder, or `name() == "web"` would be false. So a macro's output
//! reaches the template as its plain text, and the run remembers which marked text stands behind
//! that very string:
//!
//! ```text
//! {% macro name() %}{{ values.name }}-api{% endmacro %}
//!
//! name()             the string "web-api", remembered as ⟦0⟧-api
//! {{ name() }}       prints ⟦0⟧-api, so the value stays out of the parser's way
//! name()[:3]         a new string "web", which is a value like any other
//! ```
//!
//! The string is known by its address and not by its content, so it keeps its marks through
//! variables, lists and arguments, and an equal string from elsewhere does not gain them.
//!
//! A literal such as `"\ntier: front"` is a value when it is printed, but the template's own text when
//! `~` or `replace` adds it to a macro's YAML. The marked text that it has only there is its draft.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use minijinja::value::Object;
use minijinja::{Error, ErrorKind, State, Value};

use super::slots::{OPEN, Slot, Slots};

/// Where the run is among a template's variables. A template cannot write a name with a space.
pub const VARIABLE: &str = "topochart run";

/// The engine's own price for data.
const BYTES_PER_STEP: usize = 64;

/// One of the macros of `availability.j2`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AvailabilityMacro {
    Rollout,
    Affinity,
    Pdb,
}

/// The macro that was called, and the settings that it was given.
pub type AvailabilityCall = (AvailabilityMacro, Value);

#[derive(Debug, Default)]
pub struct Record {
    pub slots: Slots,
    pub warnings: Vec<String>,
    pub availability_calls: Vec<AvailabilityCall>,
    /// Those of the operators that are being worked out, with the innermost last.
    pub operands: Vec<Value>,
    marks: ByAddress,
    drafts: ByAddress,
    literals: HashSet<Arc<str>, foldhash::fast::RandomState>,
}

/// Marked text, by the address of the string that it stands behind. That string is held too, so that
/// no other can come to have its address.
#[derive(Debug, Default)]
struct ByAddress(HashMap<usize, (Arc<str>, Arc<str>), foldhash::fast::RandomState>);

impl ByAddress {
    fn insert(&mut self, plain: Arc<str>, marked: &str) -> Value {
        self.0.insert(plain.as_ptr().addr(), (Arc::clone(&plain), marked.into()));
        Value::from(plain)
    }

    fn get(&self, plain: &str) -> Option<Arc<str>> {
        self.0.get(&plain.as_ptr().addr()).map(|(_plain, marked)| Arc::clone(marked))
    }
}

#[derive(Debug)]
pub struct TemplateRun {
    pub started: Instant,
    record: Mutex<Record>,
}

impl Object for TemplateRun {}

impl TemplateRun {
    pub fn start() -> Arc<Self> {
        Arc::new(Self { started: Instant::now(), record: Mutex::default() })
    }

    pub fn of(state: &State) -> Result<Arc<Self>, Error> {
        let run = state.lookup(VARIABLE).and_then(|run| run.downcast_object());
        run.ok_or_else(|| ErrorKind::InvalidOperation.into())
    }

    /// `job` must not call back into the run.
    pub fn with<T>(&self, job: impl FnOnce(&mut Record) -> T) -> T {
        job(&mut self.record.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Holds a value back, and returns its placeholder.
    pub fn hold(&self, state: &State, slot: Slot) -> Result<String, Error> {
        // A placeholder is short, so its value is paid for here, with the copies still to come.
        pay_for_bytes(state, slot.weight().saturating_mul(4))?;
        Ok(self.with(|record| record.slots.hold(slot)))
    }

    /// Pays for one more copy of the values in marked text.
    pub fn pay_for_values(&self, state: &State, marked: &str) -> Result<(), Error> {
        pay_for_bytes(state, self.with(|record| record.slots.weight(marked)))
    }

    pub fn plain_text(&self, state: &State, marked: &str) -> Result<String, Error> {
        self.pay_for_values(state, marked)?;
        Ok(self.with(|record| record.slots.plain_text(marked)))
    }

    /// The string that a template sees for marked text.
    pub fn reveal(&self, state: &State, marked: &str) -> Result<Value, Error> {
        Ok(self.remember(&self.plain_text(state, marked)?, marked))
    }

    /// The value as a template may see it, which captured output is not yet.
    pub fn revealed(&self, state: &State, value: Value) -> Result<Value, Error> {
        match value.as_str() {
            Some(marked) if value.is_safe() => self.reveal(state, marked),
            _ => Ok(value),
        }
    }

    /// A string that is `plain` to the template, and prints as `marked`.
    pub fn remember(&self, plain: &str, marked: &str) -> Value {
        self.with(|record| record.marks.insert(plain.into(), marked))
    }

    /// The same string, with a draft.
    pub fn draft(&self, string: Value, marked: &str) -> Value {
        let Some(plain) = string.to_str() else { return string };
        self.with(|record| record.drafts.insert(plain, marked))
    }

    pub fn draft_of(&self, value: &Value) -> Option<Arc<str>> {
        let plain = value.as_str()?;
        self.with(|record| record.drafts.get(plain))
    }

    /// A string that the template wrote, and so is its own draft.
    pub fn literal(&self, text: &str) -> Value {
        self.with(|record| match record.literals.get(text) {
            Some(known) => Arc::clone(known).into(),
            None if text.contains(OPEN) => text.into(),
            None => {
                let plain = Arc::<str>::from(text);
                record.literals.insert(Arc::clone(&plain));
                record.drafts.insert(plain, text)
            }
        })
    }

    pub fn take_operands(&self, count: usize) -> Vec<Value> {
        self.with(|record| record.operands.split_off(record.operands.len().saturating_sub(count)))
    }

    /// The marked text behind a string, if there is any.
    pub fn marks_of(&self, value: &Value) -> Option<Arc<str>> {
        // The engine calls output "safe" when it has captured it, and no hook has seen it yet.
        if value.is_safe() {
            return value.to_str();
        }
        let plain = value.as_str()?;
        self.with(|record| record.marks.get(plain))
    }

    /// The slot behind a string, if that is all there is behind it.
    pub fn slot_of(&self, value: &Value) -> Option<Slot> {
        let marked = self.marks_of(value)?;
        self.with(|record| record.slots.sole(&marked).cloned())
    }
}

pub fn pay_for_bytes(state: &State, bytes: usize) -> Result<(), Error> {
    state.consume_fuel((bytes / BYTES_PER_STEP) as u64)
}
