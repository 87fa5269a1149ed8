//! Turning a tree into Rust types, with every unknown and mistyped field and where it is.
//!
//! serde stops at its first error and quotes the value in it. This reports all and quotes none.

use std::cell::RefCell;
use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};

use super::{Node, Path, Value};
use crate::origin::Origin;
use crate::problem::{Problem, Problems, join, near_miss};

/// After this many type errors in one tree, more would not help.
const MAX_RETRIES: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub kind: FaultKind,
    pub path: Path,
    pub origin: Origin,
    /// Continues a sentence that starts with the path.
    pub complaint: String,
    pub help: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FaultKind {
    UnknownField,
    Invalid,
}

impl Fault {
    pub fn invalid(path: Path, node: &Node, complaint: String) -> Self {
        Self { kind: FaultKind::Invalid, path, origin: node.origin.clone(), complaint, help: None }
    }

    pub fn problem(&self) -> Problem {
        let subject =
            if self.path.is_empty() { "the document".into() } else { format!("`{}`", self.path) };
        let message = format!("{subject} {}", self.complaint);
        Problem { origin: self.origin.clone(), message, help: self.help.clone() }
    }
}

pub struct Typed<T> {
    /// Built from the fields that had no fault.
    pub value: Option<T>,
    pub faults: Vec<Fault>,
}

pub fn typed<T: DeserializeOwned>(root: &Node) -> Typed<T> {
    let mut faults = Vec::new();
    let mut skipped = Vec::new();
    loop {
        let pass = Pass { skipped: &skipped, unknown: RefCell::default() };
        let result =
            Cursor { node: root, pass: &pass, siblings: &[] }.read(std::marker::PhantomData);
        let unknown = pass.unknown.into_inner();
        let value = match result {
            Ok(value) => Some(value),
            // A field that seems missing after another was skipped is no fault of its own.
            Err(error) if error.missing && !skipped.is_empty() => None,
            Err(error) => {
                let address = error.address.unwrap_or(address_of(root));
                faults.push((address, FaultKind::Invalid, error.complaint, error.help));
                if address != address_of(root) && skipped.len() < MAX_RETRIES {
                    skipped.push(address);
                    continue;
                }
                None
            }
        };
        let complaint = "is not a known field";
        faults.extend(
            unknown
                .into_iter()
                .map(|(at, help)| (at, FaultKind::UnknownField, complaint.into(), help)),
        );
        return Typed { value, faults: locate(root, &faults) };
    }
}

/// Like `typed`, for our own formats, where any fault is an error.
pub fn decode<T: DeserializeOwned>(root: &Node) -> anyhow::Result<T> {
    match typed(root) {
        Typed { value: Some(value), faults } if faults.is_empty() => Ok(value),
        Typed { faults, .. } => Err(Problems(faults.iter().map(Fault::problem).collect()).into()),
    }
}

/// Identifies a node within its tree. Paths are worked out only for the few that have faults.
type Address = usize;

fn address_of(node: &Node) -> Address {
    std::ptr::from_ref(node).addr()
}

fn locate(root: &Node, found: &[(Address, FaultKind, String, Option<String>)]) -> Vec<Fault> {
    let by_address: std::collections::HashMap<_, _> =
        found.iter().map(|fault| (fault.0, fault)).collect();
    let mut faults = Vec::new();
    if !found.is_empty() {
        root.walk(&mut |path, node| {
            if let Some((_, kind, complaint, help)) =
                by_address.get(&address_of(node)).copied().cloned()
            {
                let (path, origin) = (path.clone(), node.origin.clone());
                faults.push(Fault { kind, path, origin, complaint, help });
            }
        });
    }
    faults
}

#[derive(Debug, Default)]
struct Error {
    address: Option<Address>,
    complaint: String,
    help: Option<String>,
    missing: bool,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.complaint)
    }
}

impl std::error::Error for Error {}

impl Error {
    fn must_be(expected: &dyn Expected) -> String {
        let expected = expected.to_string();
        let wanted = match expected.as_str() {
            "i32" | "i64" => "an integer",
            "u32" | "usize" => "a whole number, 0 or more",
            "a sequence" => "a list",
            "IntOrString" => "an integer or a string",
            "ByteString" | "a base64-encoded string" => "base64",
            "Quantity" => "a quantity",
            "Time" | "MicroTime" => "a time",
            name if name.starts_with("struct ") || name.starts_with(char::is_uppercase) => "a map",
            phrase => phrase,
        };
        format!("must be {wanted}")
    }
}

impl de::Error for Error {
    /// Messages that start with `must` are ours. Those of other crates may quote the value.
    fn custom<T: fmt::Display>(message: T) -> Self {
        let message = message.to_string();
        let complaint = if message.starts_with("must ") { message } else { "is malformed".into() };
        Self { complaint, ..Self::default() }
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let (found, scalar) = match found {
            Unexpected::Bool(_) => ("a boolean", true),
            Unexpected::Signed(_) | Unexpected::Unsigned(_) => ("an integer", true),
            Unexpected::Float(_) => ("a number", true),
            Unexpected::Str(_) => ("a string", false),
            Unexpected::Seq => ("a list", false),
            Unexpected::Map => ("a map", false),
            _ => ("null", false),
        };
        let wanted = Self::must_be(expected);
        let help = (scalar && wanted.ends_with("string")).then(|| "put it in quotes".to_owned());
        Self { complaint: format!("{wanted}, not {found}"), help, ..Self::default() }
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(format!("{}, and this value does not fit", Self::must_be(expected)))
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self::custom(format!("must be one of: {}", join(expected, ", ")))
    }

    fn missing_field(field: &'static str) -> Self {
        Self { missing: true, ..Self::custom(format!("must have `{field}`")) }
    }
}

struct Pass<'a> {
    skipped: &'a [Address],
    unknown: RefCell<Vec<(Address, Option<String>)>>,
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    node: &'a Node,
    pass: &'a Pass<'a>,
    /// The fields of the struct that this node is in.
    siblings: &'static [&'static str],
}

impl<'a> Cursor<'a> {
    fn read<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Error> {
        let here = address_of(self.node);
        seed.deserialize(self)
            .map_err(|error| Error { address: error.address.or(Some(here)), ..error })
    }

    fn is_skipped(&self, node: &Node) -> bool {
        self.pass.skipped.contains(&address_of(node))
    }
}

impl<'a> de::Deserializer<'a> for Cursor<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        match &self.node.value {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Int(number) => visitor.visit_i64(*number),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Text(text) => visitor.visit_borrowed_str(text),
            Value::List(items) => visitor.visit_seq(Items { parent: self, items: items.iter() }),
            Value::Map(_) => self.deserialize_struct("", &[], visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match &self.node.value {
            Value::Map(map) => {
                let current = Cursor { siblings: fields, ..self };
                visitor.visit_map(Entries { current, key: "", entries: map.iter() })
            }
            Value::List(_) => Err(de::Error::invalid_type(Unexpected::Seq, &visitor)),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.node.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(StrDeserializer::new(self.node.text()))
    }

    /// serde ignores a value exactly when its key is not a field.
    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.pass.unknown.borrow_mut().push((address_of(self.node), None));
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map identifier
    }
}

struct Items<'a> {
    parent: Cursor<'a>,
    items: std::slice::Iter<'a, Node>,
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let item = self.items.find(|item| !self.parent.is_skipped(item));
        item.map(|node| Cursor { node, ..self.parent }.read(seed)).transpose()
    }
}

struct Entries<'a> {
    current: Cursor<'a>,
    key: &'a str,
    entries: indexmap::map::Iter<'a, String, Node>,
}

impl<'a> Entries<'a> {
    /// Null means unset, to Kubernetes and in our own files.
    fn advance(&mut self) -> Option<&'a str> {
        let (key, node) =
            self.entries.find(|(_, node)| !node.is_null() && !self.current.is_skipped(node))?;
        (self.key, self.current.node) = (key, node);
        Some(key)
    }

    fn suggest_field(&self) {
        if let Some((address, help)) = self.current.pass.unknown.borrow_mut().last_mut()
            && *address == address_of(self.current.node)
        {
            let near = near_miss(self.key, self.current.siblings.iter().copied());
            *help = near.map(|near| format!("did you mean `{near}`?"));
        }
    }
}

impl<'a> de::MapAccess<'a> for Entries<'a> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.advance().map(|key| seed.deserialize(StrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Error> {
        let value = self.current.read(seed);
        self.suggest_field();
        value
    }
}
