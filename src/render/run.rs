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

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use minijinja::value::Object;
use minijinja::{Error, ErrorKind, State, Value};

use super::slots::{Slot, Slots};

/// Where the run is among a template's variables. A template cannot write a name with a space.
pub const VARIABLE: &str = "topochart run";

/// The engine's own price for data.
const BYTES_PER_STEP: usize = 64;

/// One of the macros of `availability.j2`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AvailabilityMacro {
    Rollout,
    Affinity,
    Budget,
}

#[derive(Clone, Debug)]
pub struct AvailabilityCall {
    pub called: AvailabilityMacro,
    pub settings: Value,
}

#[derive(Debug, Default)]
pub struct Record {
    pub slots: Slots,
    pub warnings: Vec<String>,
    pub availability_calls: Vec<AvailabilityCall>,
    /// By the address of the plain text.
    remembered: HashMap<usize, Remembered, foldhash::fast::RandomState>,
}

#[derive(Debug)]
struct Remembered {
    /// Held so that no other string can come to have its address.
    _plain: Arc<str>,
    marked: Arc<str>,
}

#[derive(Debug)]
pub struct Run {
    pub started: Instant,
    record: Mutex<Record>,
}

impl Object for Run {}

impl Run {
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

    pub fn finish(&self) -> Record {
        self.with(std::mem::take)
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

    /// A string that is `plain` to the template, and prints as `marked`.
    pub fn remember(&self, plain: &str, marked: &str) -> Value {
        let plain = Arc::<str>::from(plain);
        let entry = Remembered { _plain: Arc::clone(&plain), marked: marked.into() };
        self.with(|record| record.remembered.insert(plain.as_ptr().addr(), entry));
        Value::from(plain)
    }

    /// The marked text behind a string, if there is any.
    pub fn marks_of(&self, value: &Value) -> Option<Arc<str>> {
        // The engine calls output "safe" when it has captured it, and no hook has seen it yet.
        if value.is_safe() {
            return value.to_str();
        }
        let address = value.as_str()?.as_ptr().addr();
        self.with(|record| Some(Arc::clone(&record.remembered.get(&address)?.marked)))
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
