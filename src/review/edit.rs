//! Edits to objects. A fix and a patch are both lists of these.

use serde_json::json;

use crate::kube::{Amount, Id, Object};
use crate::support::origin::Origin;
use crate::yaml::{Node, Path, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub object: Id,
    pub operation: Operation,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    Set(Path, Node),
    Unset(Path),
    DeleteObject,
    CreateObject(Node),
}

impl Edit {
    pub fn set(object: &Object, path: Path, value: serde_json::Value) -> Self {
        Self::to(object, Operation::Set(path, Node::from_json(value, &Origin::NOWHERE)))
    }

    pub fn unset(object: &Object, path: Path) -> Self {
        Self::to(object, Operation::Unset(path))
    }

    /// Gives a PDB one of `minAvailable` and `maxUnavailable`, and takes the other away.
    pub fn only_limit(pdb: &Object, field: &str, pods: Amount) -> Vec<Self> {
        let other = if field == "minAvailable" { "maxUnavailable" } else { "minAvailable" };
        let spec = Path::dotted("spec");
        vec![Self::unset(pdb, spec.key(other)), Self::set(pdb, spec.key(field), json!(pods))]
    }

    pub fn create(object: Object) -> Self {
        Self { object: object.id, operation: Operation::CreateObject(object.node) }
    }

    pub fn to(object: &Object, operation: Operation) -> Self {
        Self { object: object.id.clone(), operation }
    }

    pub fn created(&self) -> Option<Object> {
        let Operation::CreateObject(node) = &self.operation else { return None };
        Object::new(node.clone()).ok()
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.operation {
            Operation::Set(path, _) | Operation::Unset(path) => Some(path),
            Operation::DeleteObject | Operation::CreateObject(_) => None,
        }
    }

    pub fn is_for(&self, object: &Object) -> bool {
        self.object == object.id && !object.is_hook()
    }
}

/// What becomes of one object.
pub struct ObjectChange {
    /// As it was read. Its origin says which file it is in.
    pub old: Object,
    /// `None` if it is removed.
    pub new: Option<Object>,
    /// Objects to add in the same file.
    pub added: Vec<Object>,
}

impl ObjectChange {
    /// `None` if the edits change nothing. The objects that they create go beside this one.
    pub fn of(old: &Object, edits: &[Edit]) -> Option<Self> {
        let (new, added) =
            (applied(edits, old), Vec::from_iter(edits.iter().filter_map(Edit::created)));
        let is_same = added.is_empty() && new.as_ref().is_some_and(|new| new.node == old.node);
        (!is_same).then(|| Self { old: old.clone(), new, added })
    }
}

/// The object after the edits that are for it, or `None` if one of them deletes it.
pub fn applied(edits: &[Edit], object: &Object) -> Option<Object> {
    let mut object = object.clone();
    for edit in edits {
        match &edit.operation {
            _ if !edit.is_for(&object) => {}
            Operation::CreateObject(_) => {}
            Operation::DeleteObject => return None,
            Operation::Set(path, value) => {
                if let Some(node) = make(&mut object.node, path) {
                    // What a flag or a file of overrides gave keeps its origin.
                    let origin =
                        if value.origin == Origin::NOWHERE { &node.origin } else { &value.origin };
                    *node = Node::new(value.value.clone(), origin);
                }
            }
            Operation::Unset(path) => object.node.remove_at(path),
        }
    }
    Some(object)
}

/// The node at a path, with the maps on the way to it made if they are absent.
fn make<'n>(root: &'n mut Node, path: &[Step]) -> Option<&'n mut Node> {
    let mut node = root;
    for step in path {
        node = match step {
            Step::Key(key) => node.make_map().entry(key.clone()).or_default(),
            Step::Index(index) => node.make_list().get_mut(*index)?,
        };
    }
    Some(node)
}
