//! Files, folders and standard input.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::generated::is_generated;
use super::git::FileTree;
use super::overlays::Overlays;
use super::paths::real_path;
use super::program::Programs;
use super::{kustomize, templates};
use crate::kube::{
    Object, object_paths, read_documents, read_objects, read_objects_to_judge, unindent_json,
};
use crate::project::{CONFIG_FILE, HELM_FILE};
use crate::support::input::{self, Text};
use crate::support::parallel;
use crate::support::problem::Problem;
use crate::yaml::Node;

/// The objects of one file, or those that one kustomization builds.
pub struct File {
    /// Its path within the folder that was named, or else as it was named.
    pub name: String,
    pub is_generated: bool,
    pub objects: Vec<Object>,
}

impl File {
    pub fn new(name: String, text: &Text, objects: Vec<Object>) -> Self {
        Self { name, is_generated: is_generated(text), objects }
    }
}

/// How much is kept of objects that come from a running cluster.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ReadDetail {
    #[default]
    Whole,
    /// Only what the analysis reads, so that a dump of a large cluster fits in memory.
    ToJudge,
}

impl ReadDetail {
    /// The objects of a text. Those under a `# Source:` line also name that template as their origin.
    pub fn read(self, text: &Text, warnings: &mut Vec<Problem>) -> Result<Vec<Object>, Problem> {
        let mut objects = match self {
            Self::Whole => read_objects(text, warnings)?,
            Self::ToJudge => read_objects_to_judge(text, warnings)?,
        };
        templates::trace_in_text(text, &mut objects);
        Ok(objects)
    }
}

/// A file, or the builds of a folder's kustomizations and the manifests that are outside them.
pub fn read(
    programs: &Programs,
    tree: FileTree,
    path: &Path,
    detail: ReadDetail,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<File>, Problem> {
    if !path.is_dir() {
        let mut text = tree.read(path)?;
        unindent_json(&mut text);
        let objects = detail.read(&text, warnings)?;
        return Ok(vec![File::new(text.origin.to_string(), &text, objects)]);
    }
    let name_of = |file: &Path| file.strip_prefix(path).unwrap_or(file).display().to_string();
    let mut files = files_outside_charts(tree, path, warnings)?;
    let overlays = Overlays::among(tree, &files)?;
    let outermost = overlays.outermost();
    let mut contents = parallel::try_map::<_, _, Problem>(&outermost, |overlay| {
        let objects = kustomize::build(programs, tree, overlay.folder())?;
        Ok(File { name: name_of(overlay.folder()), is_generated: false, objects })
    })?;
    let parts = outermost.iter().flat_map(|overlay| overlays.parts_of(overlay));
    let used: HashSet<PathBuf> =
        parts.flat_map(|part| part.named.iter().cloned().chain([real_path(&part.file)])).collect();
    // What no build uses may be a patch that is switched off, so it cannot be judged by itself.
    for file in files.extract_if(.., |file| overlays.surround(file)) {
        if input::is_manifest(&file) && !used.contains(&real_path(&file)) {
            let problem = tree.origin(&file).problem("passed over: no kustomization builds it");
            warnings.push(problem.help("if it is applied by itself, name it as a source"));
        }
    }

    let mut manifests = manifests_among(tree, files, warnings)?;
    manifests.values_mut().for_each(unindent_json);
    let read_one = |(path, text): &(PathBuf, Text)| {
        let mut warnings = Vec::new();
        let objects = detail.read(text, &mut warnings)?;
        Ok::<_, Problem>((File::new(name_of(path), text, objects), warnings))
    };
    for (file, more) in parallel::try_map(&Vec::from_iter(manifests), read_one)? {
        contents.push(file);
        warnings.extend(more);
    }
    Ok(contents)
}

/// Whether it is a folder in which something has to be built.
pub fn has_kustomizations(path: &Path) -> bool {
    let files = || files_outside_charts(FileTree::Working, path, &mut Vec::new());
    path.is_dir() && files().unwrap_or_default().iter().any(|file| input::is_kustomization(file))
}

/// The text of a file, or those of a folder's manifests.
pub fn texts(path: &Path, warnings: &mut Vec<Problem>) -> Result<Vec<Text>, Problem> {
    if !path.is_dir() {
        return Ok(vec![Text::read(path)?]);
    }
    let mut files = files_outside_charts(FileTree::Working, path, warnings)?;
    let overlays = Overlays::among(FileTree::Working, &files)?;
    let data = overlays.all().flat_map(|overlay| overlay.kustomization.ingredients());
    let data: HashSet<PathBuf> = data.map(|path| real_path(&path)).collect();
    files.retain(|file| !data.contains(&real_path(file)));
    Ok(manifests_among(FileTree::Working, files, warnings)?.into_values().collect())
}

fn files_outside_charts(
    tree: FileTree,
    folder: &Path,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<PathBuf>, Problem> {
    let mut files = input::files_below(folder)?;
    let charts = files.iter().filter(|file| file.ends_with(HELM_FILE));
    let charts = Vec::from_iter(charts.filter_map(|file| file.parent().map(Path::to_owned)));
    for chart in &charts {
        let problem = tree.origin(chart).problem("passed over: it is a Helm chart");
        warnings.push(problem.help("name it as a source of its own"));
    }
    files.retain(|file| !charts.iter().any(|chart| file.starts_with(chart)));
    Ok(files)
}

/// The YAML and JSON files that hold objects. The others are passed over aloud.
fn manifests_among(
    tree: FileTree,
    files: Vec<PathBuf>,
    warnings: &mut Vec<Problem>,
) -> Result<IndexMap<PathBuf, Text>, Problem> {
    let mut manifests = IndexMap::new();
    for path in files.into_iter().filter(|it| input::is_manifest(it) && !it.ends_with(CONFIG_FILE))
    {
        let text = tree.read(&path)?;
        if holds_objects(&text)? {
            manifests.insert(path, text);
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
        // An object that has lost its `kind` must be refused, and not taken for one that was deleted.
        let has = |key| !node.at(key).is_null();
        (has("kind") || (has("apiVersion") && has("metadata")))
            && !node.at("apiVersion").text().contains("kustomize")
    };
    let has_object = |document: &Node| {
        object_paths(document).iter().filter_map(|path| document.find(path)).any(is_object)
    };
    Ok(read_documents(text, &mut Vec::new())?.iter().any(has_object))
}

/// Whether reading a plain folder could find objects at this path below it.
pub fn may_hold_objects(folder: &Path, below: &Path) -> bool {
    let is_hidden = below.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    let has_objects = |file: &PathBuf| {
        input::is_manifest(file)
            && Text::read(file).is_ok_and(|text| text.content.contains("apiVersion"))
    };
    let files = || input::manifest_files(&folder.join(below)).unwrap_or_default();
    !is_hidden && files().iter().any(has_objects)
}
