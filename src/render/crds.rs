//! CRDs that come from a generator, and not from the templates.

use std::path::PathBuf;

use crate::kube::{self, Object, refuse_repeats};
use crate::support::input::{self, Text};
use crate::support::problem::Problem;

/// The CRDs in these files and folders. Whatever else is there, such as a kustomization, is passed over.
pub fn read_crds(paths: &[PathBuf], warnings: &mut Vec<Problem>) -> Result<Vec<Object>, Problem> {
    let mut crds = Vec::new();
    for path in paths {
        let before = crds.len();
        for file in input::manifest_files(path)? {
            for document in kube::read_documents(&Text::read(&file)?, warnings)? {
                let nodes = kube::object_paths(&document)
                    .into_iter()
                    .filter_map(|path| document.find(&path));
                for node in
                    nodes.filter(|node| node.at("kind").text() == "CustomResourceDefinition")
                {
                    crds.push(Object::new(node.clone())?);
                }
            }
        }
        if crds.len() == before {
            let help = "name the file or folder that your generator writes to";
            return Err(input::origin_of(path)
                .problem("it holds no CustomResourceDefinition")
                .help(help));
        }
    }
    refuse_repeats(&crds).map(|()| crds)
}

/// Each CRD replaces the one of its name, or else is added.
pub fn lay_crds_over<'a>(objects: &mut Vec<Object>, crds: impl Iterator<Item = &'a Object>) {
    for crd in crds {
        match objects.iter_mut().find(|it| it.id.is_crd() && it.id.name == crd.id.name) {
            Some(rendered) => rendered.node = crd.node.clone(),
            None => objects.push(crd.clone()),
        }
    }
}
