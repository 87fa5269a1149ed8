//! Keeping what a template prints out of the YAML parser's way.
//!
//! No quoting is right in every position, so `{{ x }}` prints a placeholder and holds `x` back in
//! a slot. The value goes into the tree after the text around it has been parsed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use minijinja::value::{Object, merge_maps};
use minijinja::{Error, ErrorKind, State, Value};

use super::bridge;
use crate::problem::Problem;
use crate::yaml::{self, Node};

/// Placeholders are made of noncharacters, which no case change or replacement touches.
pub const OPEN: char = '\u{FDD0}';
const CLOSE: char = '\u{FDD1}';
const ZERO: u32 = 0xFDE0;
/// Marks syntax that was added around a placeholder, and is no part of the text.
pub const SPLICED: char = '\u{FDD2}';
/// Not a name that a template can write.
const CONTEXT_KEY: &str = "topochart slots";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    HoldBack,
    /// Print values as ordinary Jinja does, to check that holding back changed nothing.
    Plain,
}

#[derive(Clone, Debug)]
pub struct Slot {
    pub node: Node,
    /// What it is inside text, if that is not the node's own text.
    pub text: Option<String>,
    /// Set by `indent` and the encoders. Its later lines then line up under the first inside a block
    /// scalar, and at the start of a line it moves in this far, as under Helm's `indent`.
    pub margin: Option<usize>,
}

impl Slot {
    pub fn of(node: Node) -> Self {
        Self { node, text: None, margin: None }
    }

    pub fn text(&self) -> Result<String, Problem> {
        match (&self.text, &self.node.value) {
            (Some(text), _) | (None, yaml::Value::Text(text)) => Ok(text.clone()),
            (None, yaml::Value::Null | yaml::Value::List(_) | yaml::Value::Map(_)) => {
                let problem = Problem::new(format!("{} is printed inside text", self.node.kind()));
                Err(problem.help(
                    "print it as a whole value, or pass it through `tojson`, `toyaml` or `join`",
                ))
            }
            (None, _) => Ok(yaml::to_json(&self.node)),
        }
    }

    fn plain_text(&self) -> String {
        self.text().unwrap_or_else(|_| yaml::to_json(&self.node))
    }
}

/// What one run of one template has held back and warned of.
#[derive(Debug)]
pub struct Slots {
    pub mode: Mode,
    held: Mutex<Vec<Arc<Slot>>>,
    warnings: Mutex<Vec<String>>,
    /// The macro output that `fromyaml` read while values were held back, and what it gave.
    parsed: Mutex<HashMap<String, Node>>,
}

impl Object for Slots {}

pub enum Piece<'a> {
    Text(&'a str),
    Held(Arc<Slot>),
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Slots {
    pub fn new(mode: Mode) -> Arc<Self> {
        Arc::new(Self {
            mode,
            held: Mutex::default(),
            warnings: Mutex::default(),
            parsed: Mutex::default(),
        })
    }

    /// For running the same template again as ordinary Jinja.
    pub fn for_plain_run(&self) -> Arc<Self> {
        let plain = Self::new(Mode::Plain);
        locked(&plain.parsed).clone_from(&locked(&self.parsed));
        plain
    }

    /// Remembers what `fromyaml` made of a macro's output. The plain run takes that over, since it
    /// would misread the values that are in the text unquoted.
    pub fn parsed(
        &self,
        output: &str,
        parse: impl FnOnce() -> Result<Node, Problem>,
    ) -> Result<Node, Problem> {
        let key = crate::problem::join(self.expand(output).lines().map(str::trim_start), "\n");
        if let Some(known) = locked(&self.parsed).get(&key).filter(|_| self.mode == Mode::Plain) {
            return Ok(known.clone());
        }
        parse().inspect(|node| drop(locked(&self.parsed).insert(key, node.clone())))
    }

    pub fn attach(self: &Arc<Self>, context: &Value) -> Value {
        merge_maps([
            context.clone(),
            Value::from_pairs([(CONTEXT_KEY, Value::from_dyn_object(Arc::clone(self)))]),
        ])
    }

    pub fn of(state: &State) -> Result<Arc<Self>, Error> {
        state
            .lookup(CONTEXT_KEY)
            .and_then(|slots| slots.downcast_object())
            .ok_or_else(|| ErrorKind::InvalidOperation.into())
    }

    pub fn any_held(&self) -> bool {
        !locked(&self.held).is_empty()
    }

    pub fn warn(&self, message: String) {
        let mut warnings = locked(&self.warnings);
        if warnings.last() != Some(&message) {
            warnings.push(message);
        }
    }

    pub fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut locked(&self.warnings))
    }

    /// What to print for a slot.
    pub fn hold(&self, state: &State, slot: Slot) -> Result<String, Error> {
        // A placeholder is short, so its value has to be paid for here.
        state.consume_fuel(slot.node.weight() as u64 / 16)?;
        if self.mode == Mode::Plain {
            return Ok(slot.plain_text());
        }
        let mut held = locked(&self.held);
        held.push(Arc::new(slot));
        let index = format!("{:x}", held.len() - 1);
        let digits = index.chars().filter_map(|digit| char::from_u32(ZERO + digit.to_digit(16)?));
        Ok(std::iter::once(OPEN).chain(digits).chain([CLOSE]).collect())
    }

    /// Splits output at its placeholders. No text piece is empty.
    pub fn pieces<'a>(&self, output: &'a str) -> Vec<Piece<'a>> {
        let held = locked(&self.held);
        let slot_at = |start: usize| {
            let digits = &output[start + OPEN.len_utf8()..];
            let digits = &digits[..digits.char_indices().take(9).find(|(_, c)| *c == CLOSE)?.0];
            let index = digits
                .chars()
                .try_fold(0, |sum, c| Some(sum * 16 + (c as u32).checked_sub(ZERO)? as usize))?;
            Some((held.get(index)?, start + OPEN.len_utf8() + digits.len() + CLOSE.len_utf8()))
        };
        let (mut pieces, mut done) = (Vec::new(), 0);
        for (start, _) in output.match_indices(OPEN) {
            if let Some((slot, end)) = slot_at(start) {
                pieces.extend((start > done).then(|| Piece::Text(&output[done..start])));
                pieces.push(Piece::Held(Arc::clone(slot)));
                done = end;
            }
        }
        pieces.extend((done < output.len()).then(|| Piece::Text(&output[done..])));
        pieces
    }

    /// The slot, if its placeholder is all there is.
    pub fn sole(&self, output: &str) -> Option<Arc<Slot>> {
        if !output.starts_with(OPEN) {
            return None;
        }
        if let [Piece::Held(slot)] = &self.pieces(output)[..] {
            Some(Arc::clone(slot))
        } else {
            None
        }
    }

    /// The text of a scalar, with its values put in.
    pub fn fill(&self, output: &str) -> Result<String, Problem> {
        self.expand_with(output, Slot::text)
    }

    /// Output as ordinary Jinja would have printed it.
    pub fn expand(&self, output: &str) -> String {
        self.expand_with(output, |slot| Ok(slot.plain_text())).unwrap_or_default()
    }

    fn expand_with(
        &self,
        output: &str,
        text_of: impl Fn(&Slot) -> Result<String, Problem>,
    ) -> Result<String, Problem> {
        let mut text = String::new();
        for piece in self.pieces(output) {
            match piece {
                Piece::Text(literal) => text.push_str(literal),
                Piece::Held(slot) if slot.margin.is_some() => {
                    let line = text.rsplit('\n').next().unwrap_or_default();
                    let margin = &line[..line.len() - line.trim_start_matches(' ').len()];
                    text += &text_of(&slot)?.replace('\n', &format!("\n{margin}"));
                }
                Piece::Held(slot) => text += &text_of(&slot)?,
            }
        }
        Ok(text)
    }

    /// A macro's output as ordinary text, for filters that look at the characters.
    pub fn reveal(&self, value: &Value) -> Value {
        match value.as_str() {
            Some(output) if value.is_safe() => self.expand(output).into(),
            _ => value.clone(),
        }
    }
}

/// The environment's formatter.
pub fn print(out: &mut minijinja::Output, state: &mut State, value: &Value) -> Result<(), Error> {
    let written = match value.as_str() {
        Some(output) if value.is_safe() => out.write_str(output),
        // Only an `if` with no `else` gets this far undefined.
        _ if value.is_undefined() => Ok(()),
        _ => {
            out.write_str(&Slots::of(state)?.hold(state, Slot::of(bridge::to_node(state, value)?))?)
        }
    };
    Ok(written?)
}
