//! Letting serde read a tree. `typed.rs` is the way in.
//!
//! The generic methods here are compiled once for each type that is read, so they stay small and
//! name only the visitor's method that fits the type asked for.

use std::cell::RefCell;
use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Expected, Unexpected, Visitor};

use super::{FaultKind, Node, Value};
use crate::support::problem::{join, near_miss};

/// Identifies a node within its tree.
pub type Address = usize;

pub fn address_of(node: &Node) -> Address {
    std::ptr::from_ref(node).addr()
}

/// Why a type did not take a node.
#[derive(Debug)]
pub struct Rejection {
    pub kind: FaultKind,
    /// The innermost node that was being read.
    pub address: Option<Address>,
    pub complaint: String,
    pub help: Option<String>,
}

#[derive(Debug)]
pub struct Error(pub Box<Rejection>);

impl Error {
    fn new(kind: FaultKind, complaint: String) -> Self {
        Self(Box::new(Rejection { kind, address: None, complaint, help: None }))
    }

    fn at(mut self, node: &Node) -> Self {
        self.0.address.get_or_insert(address_of(node));
        self
    }

    fn wrong_type(found: &str, expected: &dyn Expected) -> Self {
        let expected = expected.to_string();
        // This is how serde's `String` describes itself.
        let kind =
            if expected == "a string" { FaultKind::NotAString } else { FaultKind::WrongType };
        Self::new(kind, format!("must be {}, not {found}", in_our_words(&expected)))
    }
}

/// Translates how serde and the API types describe what they expect.
fn in_our_words(expected: &str) -> &str {
    match expected {
        "i32" | "i64" => "an integer",
        "u32" | "usize" => "a whole number, 0 or more",
        "a sequence" => "a list",
        "IntOrString" => "an integer or a string",
        "ByteString" | "a base64-encoded string" => "base64",
        "Quantity" => "a quantity",
        "Time" | "MicroTime" => "a time",
        name if name.starts_with("struct ") || name.starts_with(char::is_uppercase) => "a map",
        phrase => phrase,
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.complaint)
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(FaultKind::Invalid, message.to_string())
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let name = match found {
            Unexpected::Bool(_) => "a boolean",
            Unexpected::Signed(_) | Unexpected::Unsigned(_) => "an integer",
            Unexpected::Float(_) => "a number",
            Unexpected::Str(_) => "a string",
            Unexpected::Seq => "a list",
            Unexpected::Map => "a map",
            _ => "null",
        };
        let mut error = Self::wrong_type(name, expected);
        let is_scalar = !matches!(found, Unexpected::Seq | Unexpected::Map | Unexpected::Unit);
        if is_scalar && error.0.kind == FaultKind::NotAString {
            error.0.help = Some("put it in quotes".into());
        }
        error
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Self {
        let wanted = in_our_words(&expected.to_string()).to_owned();
        Self::new(FaultKind::Invalid, format!("must be {wanted}, and this value does not fit"))
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self::new(FaultKind::Invalid, format!("must be one of: {}", join(expected, ", ")))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new(FaultKind::MissingField(Some(field)), format!("must have `{field}`"))
    }
}

/// One attempt at reading a tree.
#[derive(Default)]
pub struct Pass {
    /// The nodes that earlier attempts failed on.
    pub skipped: Vec<Address>,
    pub unknown_fields: RefCell<Vec<Rejection>>,
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub node: &'a Node,
    pub pass: &'a Pass,
}

impl<'a> Cursor<'a> {
    pub fn read<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self).map_err(|error| error.at(self.node))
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
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Map(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        match &self.node.value {
            Value::List(items) => visitor.visit_seq(Items { list: self, items: items.iter() }),
            _ => Err(Error::wrong_type(self.node.kind(), &visitor)),
        }
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match &self.node.value {
            Value::Map(map) => {
                visitor.visit_map(Entries { current: self, key: "", entries: map.iter(), fields })
            }
            _ => Err(Error::wrong_type(self.node.kind(), &visitor)),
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
        let unknown = Error::new(FaultKind::UnknownField, "is not a known field".into());
        self.pass.unknown_fields.borrow_mut().push(*unknown.at(self.node).0);
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        tuple tuple_struct identifier
    }
}

struct Items<'a> {
    list: Cursor<'a>,
    items: std::slice::Iter<'a, Node>,
}

impl<'a> Items<'a> {
    fn advance(&mut self) -> Option<Cursor<'a>> {
        let node = self.items.find(|item| !self.list.is_skipped(item))?;
        Some(Cursor { node, ..self.list })
    }
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        match self.advance() {
            Some(item) => Ok(Some(item.read(seed)?)),
            None => Ok(None),
        }
    }
}

struct Entries<'a> {
    current: Cursor<'a>,
    key: &'a str,
    entries: indexmap::map::Iter<'a, String, Node>,
    /// The fields of the struct that is being read.
    fields: &'static [&'static str],
}

impl<'a> Entries<'a> {
    /// Null means unset, to Kubernetes and in our own files.
    fn advance(&mut self) -> Option<&'a str> {
        self.suggest_field();
        let (key, node) =
            self.entries.find(|(_, node)| !node.is_null() && !self.current.is_skipped(node))?;
        (self.key, self.current.node) = (key, node);
        Some(key)
    }

    /// If the entry that was just read is unknown, names the field that may have been meant.
    fn suggest_field(&self) {
        if let Some(unknown) = self.current.pass.unknown_fields.borrow_mut().last_mut()
            && unknown.address == Some(address_of(self.current.node))
        {
            let near = near_miss(self.key, self.fields.iter().copied());
            unknown.help = near.map(|near| format!("did you mean `{near}`?"));
        }
    }
}

impl<'a> de::MapAccess<'a> for Entries<'a> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        match self.advance() {
            Some(key) => Ok(Some(seed.deserialize(StrDeserializer::<Error>::new(key))?)),
            None => Ok(None),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Error> {
        self.current.read(seed)
    }
}
