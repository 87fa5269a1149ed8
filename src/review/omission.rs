//! The entries under `omit` in `topochart.yaml`.

use serde::{Deserialize, Deserializer, de};

use super::object_pattern;
use crate::kube::{Id, Object};
use crate::yaml::Path;

/// An object, or some of its fields, to leave out of every generated file.
#[derive(Clone, Debug, Deserialize)]
pub struct Omission {
    #[serde(deserialize_with = "object_pattern")]
    pub object: String,
    #[serde(default, deserialize_with = "field_paths")]
    pub fields: Vec<Path>,
}

impl Omission {
    pub fn of(id: &Id) -> Self {
        Self { object: format!("{}/{}", id.kind, id.name), fields: Vec::new() }
    }
}

pub fn omit(omissions: &[Omission], mut objects: Vec<Object>) -> Vec<Object> {
    for omission in omissions {
        if omission.fields.is_empty() {
            objects.retain(|object| !object.id.is_named(&omission.object));
        }
        for object in objects.iter_mut().filter(|it| it.id.is_named(&omission.object)) {
            omission.fields.iter().for_each(|field| object.node.remove_at(field));
        }
    }
    objects
}

fn field_paths<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Path>, D::Error> {
    let parse = |text: &String| {
        let path = crate::render::values::parse_path(text).ok();
        path.filter(|path| path.last().is_some_and(|step| step.as_key().is_some()))
            .ok_or_else(|| de::Error::custom("must be paths that end in a key, such as `a[0].b`"))
    };
    Vec::<String>::deserialize(deserializer)?.iter().map(parse).collect()
}
