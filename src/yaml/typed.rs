//! Turning a tree into Rust types, with every unknown and mistyped field and where it is.
//!
//! serde stops at its first error and quotes the value in it. This reports all and quotes none: after
//! each error, it reads the tree again without the node that caused it.

use std::collections::HashMap;
use std::marker::PhantomData;

use serde::de::DeserializeOwned;

use super::deserializer::{Address, Cursor, Error, Pass, Rejection, address_of};
use super::{Fault, FaultKind, Node};
use crate::problem::Problems;

/// After this many type errors in one tree, more would not help.
const MAX_RETRIES: usize = 50;

pub struct Typed<T> {
    /// Built from the fields that had no fault.
    pub value: Option<T>,
    pub faults: Vec<Fault>,
}

/// Whose type is being read, which decides whether its own error messages can be shown.
#[derive(Clone, Copy, PartialEq)]
enum Author {
    /// Our messages continue a sentence that starts with the path, and quote no value.
    Us,
    /// These may quote the value, which may be secret.
    AnotherCrate,
}

/// Reads a type from another crate, such as one of the Kubernetes API.
pub fn typed<T: DeserializeOwned>(root: &Node) -> Typed<T> {
    read(root, Author::AnotherCrate)
}

/// Reads a type of our own.
pub fn own_typed<T: DeserializeOwned>(root: &Node) -> Typed<T> {
    read(root, Author::Us)
}

/// Reads one of our own formats, where any fault is an error.
pub fn decode<T: DeserializeOwned>(root: &Node) -> anyhow::Result<T> {
    match own_typed(root) {
        Typed { value: Some(value), faults } if faults.is_empty() => Ok(value),
        Typed { faults, .. } => Err(Problems(faults.iter().map(Fault::problem).collect()).into()),
    }
}

fn read<T: DeserializeOwned>(root: &Node, author: Author) -> Typed<T> {
    let mut value = None;
    let faults = find_faults(root, author, &mut |cursor| {
        value = Some(cursor.read(PhantomData)?);
        Ok(())
    });
    Typed { value, faults }
}

/// Not generic, so that it is compiled once and not for each type.
fn find_faults(
    root: &Node,
    author: Author,
    attempt: &mut dyn FnMut(Cursor) -> Result<(), Error>,
) -> Vec<Fault> {
    let mut rejections = HashMap::new();
    let mut pass = Pass::default();
    while let Err(Error(rejection)) = attempt(Cursor::new(root, &pass)) {
        // A field that seems missing after another was skipped is no fault of its own.
        if rejection.kind == FaultKind::MissingField && !pass.skipped.is_empty() {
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
    locate(root, rejections, author)
}

/// Works out the paths, which is left until now because few trees have any fault.
fn locate(root: &Node, mut rejections: HashMap<Address, Rejection>, author: Author) -> Vec<Fault> {
    let mut faults = Vec::new();
    if rejections.is_empty() {
        return faults;
    }
    root.walk(&mut |path, node| {
        let Some(rejection) = rejections.remove(&address_of(node)) else { return };
        let may_quote_value = rejection.is_worded_by_the_type && author == Author::AnotherCrate;
        faults.push(Fault {
            kind: rejection.kind,
            path: path.clone(),
            origin: node.origin.clone(),
            complaint: if may_quote_value { "is malformed".into() } else { rejection.complaint },
            help: rejection.help,
        });
    });
    faults
}

#[cfg(test)]
mod tests {
    use k8s_openapi::api::core::v1::{Pod, Secret};

    use super::*;
    use crate::origin::Origin;

    fn faults_of<T: DeserializeOwned>(text: &str) -> Vec<Fault> {
        typed::<T>(&crate::yaml::read_one(text, &Origin::NOWHERE).unwrap()).faults
    }

    #[test]
    fn each_fault_has_its_kind() {
        let text = "spec: {hostname: 1, hostNetwork: 'yes', volumes: {}, nodeNam: a}";
        let found: Vec<_> =
            faults_of::<Pod>(text).iter().map(|it| (it.path.to_string(), it.kind)).collect();
        let expected = [
            ("spec.hostname", FaultKind::NotAString),
            ("spec.hostNetwork", FaultKind::WrongType),
            ("spec.volumes", FaultKind::WrongType),
            ("spec.nodeNam", FaultKind::UnknownField),
        ];
        assert_eq!(found, expected.map(|(path, kind)| (path.to_owned(), kind)));
    }

    #[test]
    fn another_crates_message_is_not_passed_on() {
        let faults = faults_of::<Secret>("data: {password: 'hunter2!'}");
        assert_eq!(faults[0].problem().message, "`data.password` is malformed");
    }
}
