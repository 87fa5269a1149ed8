//! One change to the tree of one object.

use crate::kube::{Id, Object};
use crate::support::origin::Origin;
use crate::yaml::{Node, Path, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub object: Id,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Set(Path, Node),
    Unset(Path),
    DeleteObject,
    CreateObject(Node),
}

impl Edit {
    pub fn set(object: &Object, path: Path, value: serde_json::Value) -> Self {
        Self {
            object: object.id.clone(),
            change: Change::Set(path, Node::from_json(value, &Origin::NOWHERE)),
        }
    }

    pub fn create(manifest: serde_json::Value) -> Option<Self> {
        let Object { id, node, .. } =
            Object::new(Node::from_json(manifest, &Origin::NOWHERE)).ok()?;
        Some(Self { object: id, change: Change::CreateObject(node) })
    }

    pub fn created(&self) -> Option<Object> {
        let Change::CreateObject(node) = &self.change else { return None };
        Object::new(node.clone()).ok()
    }

    pub fn unset(object: &Object, path: Path) -> Self {
        Self { object: object.id.clone(), change: Change::Unset(path) }
    }

    pub fn is_for(&self, object: &Object) -> bool {
        self.object == object.id && !object.is_hook()
    }
}

/// The object after the edits that are for it, or `None` if one of them deletes it.
pub fn applied(edits: &[Edit], object: &Object) -> Option<Object> {
    let mut object = object.clone();
    for edit in edits {
        match &edit.change {
            _ if !edit.is_for(&object) => {}
            Change::CreateObject(_) => {}
            Change::DeleteObject => return None,
            Change::Set(path, value) => {
                if let Some(node) = make(&mut object.node, path) {
                    node.value = value.value.clone();
                }
            }
            Change::Unset(path) => object.node.remove_at(path),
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
