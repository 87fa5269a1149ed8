//! Sources: a file, a folder, `-`, or `BUNDLE[@TOPOLOGY]`.

use std::collections::HashMap;
use std::path::Path;

use crate::chart::{Chart, Request};
use crate::input::{self, Text};
use crate::manifest::{Object, object_paths, read_documents, read_objects};
use crate::origin::Origin;
use crate::parallel;
use crate::problem::Problem;
use crate::render::Target;

pub enum Source<'a> {
    Bundle(Target),
    Path(&'a Path),
}

impl<'a> Source<'a> {
    /// A bundle wins over a file of the same name, which `./NAME` still reaches.
    pub fn parse(text: &'a str, chart: &Chart) -> Result<Self, Problem> {
        let (path, name) = (Path::new(text), text.split('@').next().unwrap_or(text));
        let is_bundle =
            chart.config.bundles.contains_key(name) || (name.is_empty() && !path.exists());
        if is_bundle {
            target(Some(text), chart).map(Self::Bundle)
        } else if input::is_stdin(path) || path.exists() || text.contains(['/', '.']) {
            Ok(Self::Path(path))
        } else {
            Err(Problem::unknown(
                "file, folder or bundle",
                name,
                chart.config.bundles.keys().map(String::as_str),
            ))
        }
    }
}

/// `BUNDLE`, `BUNDLE@TOPOLOGY`, or `@TOPOLOGY` for the base values.
pub fn target(text: Option<&str>, chart: &Chart) -> Result<Target, Problem> {
    let text = text.unwrap_or_default();
    let (name, topology) =
        text.split_once('@').map_or((text, None), |(name, topology)| (name, Some(topology)));
    let topology = topology
        .map(str::parse)
        .transpose()
        .map_err(|rule| Origin::elsewhere(text).problem(format!("what follows `@` {rule}")))?;
    let bundle =
        if name.is_empty() { None } else { chart.bundle(name).map(|_| Some(name.to_owned()))? };
    Ok(Target { bundle, topology })
}

pub fn all_bundles(chart: &Chart) -> Vec<Target> {
    chart
        .config
        .bundles
        .keys()
        .map(|name| Target { bundle: Some(name.clone()), topology: None })
        .collect()
}

/// Layers that nothing is rendered with would be dropped without a word.
pub fn refuse_unused_layers(request: &Request) -> Result<(), Problem> {
    let Request { overlays, files, assignments, overrides, crds, .. } = request;
    if overlays.len() + files.len() + assignments.len() + overrides.len() + crds.len() == 0 {
        return Ok(());
    }
    let problem =
        Problem::new("values and availability flags apply to bundles, and no source is one");
    Err(problem.help("name files as plain arguments; to change manifests first, pipe them through `topochart patch`"))
}

/// The objects of each file, by its path within the folder.
pub type Files = Vec<(String, Vec<Object>)>;

pub fn read(path: &Path, warnings: &mut Vec<Problem>) -> Result<Files, Problem> {
    if !path.is_dir() {
        let text = Text::read(path)?;
        return Ok(vec![(text.origin.to_string(), read_objects(&text, warnings)?)]);
    }
    let read_one = |file: &Text| {
        let mut warnings = Vec::new();
        read_objects(file, &mut warnings).map(|objects| (objects, warnings))
    };
    let texts = manifests_in(path, warnings)?;
    let mut files = Vec::new();
    for (text, (objects, more)) in texts.iter().zip(parallel::try_map(&texts, read_one)?) {
        let name = text.origin.to_string();
        files.push((
            Path::new(&name).strip_prefix(path).map_or(name.clone(), |it| it.display().to_string()),
            objects,
        ));
        warnings.extend(more);
    }
    Ok(files)
}

/// The files of a folder that hold objects. Others, such as a kustomization, are passed over aloud.
pub fn manifests_in(folder: &Path, warnings: &mut Vec<Problem>) -> Result<Vec<Text>, Problem> {
    let mut texts = Vec::new();
    for path in input::manifest_files(folder)? {
        let text = Text::read(&path)?;
        // Most files show that they are manifests without being parsed a second time.
        let looks_like_one =
            ["\nkind: ", "\nmetadata:"].iter().all(|mark| text.content.contains(mark))
                && !text.content.contains("kustomize.config.k8s.io");
        let is_object = |node: &crate::yaml::Node| {
            !node.at("kind").is_null() && !node.at("apiVersion").text().contains("kustomize")
        };
        let has_object = |document: &crate::yaml::Node| {
            object_paths(document).iter().filter_map(|path| document.find(path)).any(is_object)
        };
        if looks_like_one || read_documents(&text, &mut Vec::new())?.iter().any(has_object) {
            texts.push(text);
        } else {
            warnings.push(text.origin.problem("passed over: it holds no Kubernetes object"));
        }
    }
    Ok(texts)
}

/// Files that define one object twice are alternatives, like bundles, and are not applied together.
pub fn are_alternatives(files: &Files) -> bool {
    let mut seen = HashMap::new();
    let mut objects = files
        .iter()
        .enumerate()
        .flat_map(|(file, (_, objects))| objects.iter().map(move |object| (file, object)));
    objects.any(|(file, object)| *seen.entry(&object.id).or_insert(file) != file)
}

pub fn together(files: Files) -> Vec<Object> {
    files.into_iter().flat_map(|(_, objects)| objects).collect()
}
