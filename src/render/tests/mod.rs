//! Templates on their own, with no objects and no command line.

mod bounds;
mod like_jinja;
mod tables;

use serde_json::Value as Json;
use tempfile::TempDir;

use super::Files;
use super::templates::{Templates, Variables};
use super::tree::to_value;
use crate::kube::KubeVersion;
use crate::support::origin::Origin;
use crate::yaml::Node;

/// A chart on disk that takes one template after another.
struct Bench {
    folder: TempDir,
    templates: Templates,
    count: usize,
}

impl Bench {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::create_dir(folder.path().join("templates")).unwrap();
        let templates = Templates::new(Files::in_folder(folder.path()), None);
        Self { folder, templates, count: 0 }
    }

    /// The template's one document, or its error without the folder's name.
    fn render(&mut self, template: &str, values: &Json) -> Result<Json, String> {
        self.count += 1;
        let name = format!("templates/{}.yaml.j2", self.count);
        let path = self.folder.path().join(&name);
        std::fs::write(&path, template).unwrap();
        let variables = Variables {
            values: to_value(&Node::from_json(values.clone(), &Origin::NOWHERE)),
            topology: None,
            release_name: "shop".into(),
            namespace: "prod".into(),
            kube_version: "1.30".parse::<KubeVersion>().unwrap(),
        };
        match self.templates.documents(&name, &variables) {
            Ok((documents, _)) => Ok(serde_json::to_value(documents.first()).unwrap()),
            Err(error) => Err(error.into_first().to_string().replace(path.to_str().unwrap(), "t")),
        }
    }
}
