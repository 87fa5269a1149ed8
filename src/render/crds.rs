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
                for node in kube::object_paths(&document).iter().filter_map(|it| document.find(it))
                {
                    if node.at("kind").text() == "CustomResourceDefinition" {
                        crds.push(Object::new(node.clone())?);
                    }
                }
            }
        }
        if crds.len() == before {
            let problem = input::origin_of(path).problem("it holds no CustomResourceDefinition");
            return Err(problem.help("name the file or folder that your generator writes to"));
        }
    }
    refuse_repeats(&crds).map(|()| crds)
}

/// Each CRD replaces the one of its name, or else is added.
pub fn lay_crds_over(objects: &mut Vec<Object>, crds: Vec<Object>) {
    for crd in crds {
        match objects.iter_mut().find(|it| it.id.is_crd() && it.id.name == crd.id.name) {
            Some(rendered) => rendered.node = crd.node,
            None => objects.push(crd),
        }
    }
}
