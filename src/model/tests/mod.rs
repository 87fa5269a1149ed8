//! Tables for the actors, and the model's short cuts held to the full search.

mod actors;
mod random;
mod short_cuts;

use crate::kube::Object;
use crate::support::origin::Origin;

/// Objects in YAML's flow style, with `---` between them.
fn objects(yaml: &str) -> Vec<Object> {
    let read = |text| Object::new(crate::yaml::read_one(text, &Origin::NOWHERE).unwrap()).unwrap();
    yaml.split("---\n").filter(|text| !text.trim().is_empty()).map(read).collect()
}
