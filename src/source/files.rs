//! Files, plain folders and standard input.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::git::Tree;
use super::kustomize::Kustomization;
use super::paths::real_path;
use super::templates;
use crate::chart::{HELM_FILE, Tool};
use crate::input::{self, Text};
use crate::manifest::{
    Object, object_paths, read_documents, read_objects, read_objects_to_judge, unindent_json,
};
use crate::parallel;
use crate::problem::Problem;
use crate::yaml::Node;

pub struct File {
    /// Its path within the folder that was named, or else as it was named.
    pub name: String,
    pub objects: Vec<Object>,
}

/// The objects of a text. Those under a `# Source:` line also name that template as their origin.
pub fn read_text(text: &Text, warnings: &mut Vec<Problem>) -> Result<Vec<Object>, Problem> {
    read_in_detail(text, Detail::Whole, warnings)
}

/// How much is kept of objects that come from a running cluster.
#[derive(Clone, Copy)]
pub enum Detail {
    Whole,
    /// Only what the analysis reads, so that a dump of a large cluster fits in memory.
    ToJudge,
}

fn read_in_detail(
    text: &Text,
    detail: Detail,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<Object>, Problem> {
    let mut objects = match detail {
        Detail::Whole => read_objects(text, warnings)?,
        Detail::ToJudge => read_objects_to_judge(text, warnings)?,
    };
    templates::trace_in_text(text, &mut objects);
    Ok(objects)
}

pub fn read(
    tree: Tree,
    path: &Path,
    detail: Detail,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<File>, Problem> {
    if !path.is_dir() {
        let mut text = tree.read(path)?;
        unindent_json(&mut text);
        return Ok(vec![File {
            name: text.origin.to_string(),
            objects: read_in_detail(&text, detail, warnings)?,
        }]);
    }
    let mut manifests = manifests_in(tree, path, warnings)?;
    manifests.iter_mut().for_each(|manifest| unindent_json(&mut manifest.text));
    let read_one = |Manifest { path: file, text }: &Manifest| {
        let mut warnings = Vec::new();
        let name = file.strip_prefix(path).unwrap_or(file).display().to_string();
        read_in_detail(text, detail, &mut warnings)
            .map(|objects| (File { name, objects }, warnings))
    };
    let mut files = Vec::new();
    for (file, more) in parallel::try_map(&manifests, read_one)? {
        files.push(file);
        warnings.extend(more);
    }
    Ok(files)
}

/// What texts are read for.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Printing,
    /// They will be changed where they are.
    Editing,
}

/// The text of a file, or those of a folder's manifests.
pub fn texts(path: &Path, purpose: Use, warnings: &mut Vec<Problem>) -> Result<Vec<Text>, Problem> {
    if purpose == Use::Editing {
        refuse_unless_editable(path)?;
    }
    if !path.is_dir() {
        return Ok(vec![Text::read(path)?]);
    }
    Ok(manifests_in(Tree::Working, path, warnings)?.into_iter().map(|it| it.text).collect())
}

/// Files can be edited only if they hold the objects just as they will be applied.
fn refuse_unless_editable(path: &Path) -> Result<(), Problem> {
    let refusal = |path: &Path, reason: &str| {
        let help = "name the file that holds the whole Deployment, or start a project with `topochart init`";
        Err(input::origin_of(path).problem(reason).help(help))
    };
    if Tool::of(path) == Some(Tool::Helm) {
        return refusal(path, "a Helm chart holds templates, which cannot be patched in place");
    }
    let real = real_path(path);
    if path.is_dir() {
        for file in input::files_below(path)? {
            let Some(kustomization) = Kustomization::read(Tree::Working, &file)? else { continue };
            if kustomization.changes_resources() {
                return refusal(
                    &file,
                    "it patches its resources, so its folder cannot be edited as plain files",
                );
            } else if kustomization.resources().iter().any(|it| !real_path(it).starts_with(&real)) {
                return refusal(
                    &file,
                    "it has resources outside the folder, which would not be patched",
                );
            }
        }
    } else if path.is_file() {
        for file in real.ancestors().filter_map(input::kustomization_in) {
            let ingredients = Kustomization::read(Tree::Working, &file)?.map(|it| it.ingredients());
            if ingredients.iter().flatten().any(|it| real_path(it) == real) {
                return refusal(path, "a kustomization takes it as a patch or as data");
            }
        }
    }
    Ok(())
}

struct Manifest {
    path: PathBuf,
    text: Text,
}

/// The files of a folder that hold whole objects. The others are passed over aloud.
fn manifests_in(
    tree: Tree,
    folder: &Path,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<Manifest>, Problem> {
    let files = input::files_below(folder)?;
    let (mut charts, mut ingredients) = (Vec::new(), HashSet::new());
    for file in &files {
        if file.ends_with(HELM_FILE) {
            charts.extend(file.parent());
        } else if let Some(kustomization) = Kustomization::read(tree, file)? {
            ingredients.extend(kustomization.ingredients().iter().map(|path| real_path(path)));
        }
    }
    for chart in &charts {
        let problem = tree.origin(chart).problem("passed over: it is a Helm chart");
        warnings.push(problem.help("name it as a source of its own"));
    }
    let mut manifests = Vec::new();
    for path in files.iter().filter(|path| input::is_manifest(path)) {
        if charts.iter().any(|chart| path.starts_with(chart)) {
            continue;
        }
        if !ingredients.is_empty() && ingredients.contains(&real_path(path)) {
            let problem = tree
                .origin(path)
                .problem("passed over: a kustomization takes it as a patch or as data");
            warnings.push(problem.help("name the kustomization's folder to see what it builds"));
            continue;
        }
        let text = tree.read(path)?;
        if holds_objects(&text)? {
            manifests.push(Manifest { path: path.clone(), text });
        } else {
            warnings.push(text.origin.problem("passed over: it holds no Kubernetes object"));
        }
    }
    Ok(manifests)
}

fn holds_objects(text: &Text) -> Result<bool, Problem> {
    // Most files show that they are manifests without being parsed a second time.
    let has = |mark| text.content.contains(mark);
    if has("\nkind: ") && has("\nmetadata:") && !has("kustomize.config.k8s.io") {
        return Ok(true);
    }
    // A dump in JSON can be too large to be parsed whole.
    if has("\"kind\": \"List\"") && has("\"items\": [") {
        return Ok(true);
    }
    let is_object = |node: &Node| {
        !node.at("kind").is_null() && !node.at("apiVersion").text().contains("kustomize")
    };
    let has_object = |document: &Node| {
        object_paths(document).iter().filter_map(|path| document.find(path)).any(is_object)
    };
    Ok(read_documents(text, &mut Vec::new())?.iter().any(has_object))
}
