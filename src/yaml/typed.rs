//! Turning a tree into Rust types, with every unknown and mistyped field and where it is.
//!
//! serde stops at its first error and quotes the value in it. This reports all and quotes none: after
//! each error, it reads the tree again without the node that caused it.

use std::collections::HashMap;
use std::marker::PhantomData;

use serde::de::DeserializeOwned;

use super::deserializer::{Address, Cursor, Error, Pass, Rejection, address_of};
use super::{Fault, FaultKind, Node};
use crate::support::problem::Problems;

/// After this many type errors in one tree, more would not help.
const MAX_RETRIES: usize = 50;

pub struct Typed<T> {
    /// Built from the fields that had no fault.
    pub value: Option<T>,
    pub faults: Vec<Fault>,
}

/// Reads one of our own formats, where any fault is an error.
pub fn decode<T: DeserializeOwned>(root: &Node) -> Result<T, Problems> {
    match typed(root) {
        Typed { value: Some(value), faults } if faults.is_empty() => Ok(value),
        Typed { faults, .. } => {
            Err(Problems { list: faults.iter().map(Fault::problem).collect(), listing: None })
        }
    }
}

/// A type's own messages must continue a sentence that starts with the path, and quote no value.
pub fn typed<T: DeserializeOwned>(root: &Node) -> Typed<T> {
    let mut value = None;
    let faults = find_faults(root, &mut |cursor| {
        value = Some(cursor.read(PhantomData)?);
        Ok(())
    });
    Typed { value, faults }
}

/// Not generic, so that it is compiled once and not for each type.
fn find_faults(root: &Node, attempt: &mut dyn FnMut(Cursor) -> Result<(), Error>) -> Vec<Fault> {
    let mut rejections = HashMap::new();
    let mut pass = Pass::default();
    while let Err(Error(rejection)) = attempt(Cursor { node: root, pass: &pass }) {
        // A field that seems missing after another was skipped is no fault of its own.
        if matches!(rejection.kind, FaultKind::MissingField(_)) && !pass.skipped.is_empty() {
            break;
        }
        let address = rejection.address.unwrap_or(address_of(root));
        rejections.insert(address, *rejection);
        if address == address_of(root) || pass.skipped.len() == MAX_RETRIES {
            break;
        }
        pass.skipped.push(address);
        pass.unknown_fields.get_mut().clear();
    }
    for rejection in pass.unknown_fields.into_inner() {
        rejections.insert(rejection.address.unwrap_or(address_of(root)), rejection);
    }
    locate(root, rejections)
}

/// Works out the paths, which is left until now because few trees have any fault.
fn locate(root: &Node, mut rejections: HashMap<Address, Rejection>) -> Vec<Fault> {
    let mut faults = Vec::new();
    if rejections.is_empty() {
        return faults;
    }
    root.walk(&mut |path, node| {
        if let Some(Rejection { kind, complaint, help, .. }) = rejections.remove(&address_of(node))
        {
            let (path, origin) = (path.clone(), node.origin.clone());
            faults.push(Fault { kind, path, origin, complaint, help });
        }
    });
    faults
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::origin::Origin;

    #[derive(Default, PartialEq, Debug, serde::Deserialize)]
    #[serde(default)]
    struct SamplePod {
        hostname: String,
        privileged: bool,
        volumes: Vec<String>,
        priority: u32,
    }

    #[test]
    fn a_fault_in_one_field_leaves_the_others_readable() {
        let text = "{hostname: 1, privileged: hunter2, volumes: {}, priority: 3, nodeNam: a}";
        let read = typed::<SamplePod>(&crate::yaml::read_one(text, &Origin::NOWHERE).unwrap());
        let found = Vec::from_iter(read.faults.iter().map(|it| (it.path.to_string(), it.kind)));
        let expected = [
            ("hostname", FaultKind::NotAString),
            ("privileged", FaultKind::WrongType),
            ("volumes", FaultKind::WrongType),
            ("nodeNam", FaultKind::UnknownField),
        ];
        assert_eq!(found, expected.map(|(path, kind)| (path.to_owned(), kind)));
        assert!(read.faults.iter().all(|fault| !fault.complaint.contains("hunter2")));
        assert_eq!(read.value, Some(SamplePod { priority: 3, ..SamplePod::default() }));
    }
}
