//! A kustomization, through `kustomize build` or `kubectl kustomize`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::git::FileTree;
use super::paths::real_path;
use super::program::{Program, ProgramFailure, ProgramOutput, Programs, path_argument};
use super::redact::Redactor;
use crate::kube::{Object, read_documents, read_objects};
use crate::support::input::{Text, is_kustomization, kustomization_in, read_bytes};
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::{Node, Step};

/// The lists whose entries are manifests, or further kustomizations.
const RESOURCE_KEYS: [&str; 3] = ["resources", "bases", "components"];
/// The lists whose entries configure a built-in plugin, which can load files in its turn.
const PLUGIN_KEYS: [&str; 3] = ["generators", "transformers", "validators"];
/// The keys under which a generator names the files that it takes its data from.
const CONTENT_KEYS: [&str; 3] = ["files", "env", "envs"];
/// Every other key under which a kustomization or a built-in plugin names something to load.
const FILE_KEYS: [&str; 6] =
    ["crds", "configurations", "patchesStrategicMerge", "path", "paths", "targetFilePath"];
/// Maps with keys of the user's own choosing.
const FREE_KEYS: [&str; 5] =
    ["commonAnnotations", "commonLabels", "annotations", "labels", "metadata"];
const PATCH_KEYS: [&str; 3] = ["patches", "patchesStrategicMerge", "patchesJson6902"];
const GENERATOR_KEYS: [&str; 2] = ["configMapGenerator", "secretGenerator"];

pub struct Kustomization {
    folder: PathBuf,
    root: Node,
}

impl Kustomization {
    /// `None` unless the file has the name of a kustomization.
    pub fn read(tree: FileTree, file: &Path) -> Result<Option<Self>, Problem> {
        if !is_kustomization(file) {
            return Ok(None);
        }
        let documents = read_documents(&tree.read(file)?, &mut Vec::new())?;
        let root = documents.into_iter().find(|it| !it.is_null()).unwrap_or_default();
        Ok(Some(Self { folder: file.parent().unwrap_or(file).to_owned(), root }))
    }

    pub fn resources(&self) -> Vec<PathBuf> {
        let entries = RESOURCE_KEYS.iter().flat_map(|key| self.root.at(key).items());
        entries.map(|entry| self.folder.join(entry.text())).collect()
    }

    /// The files that it takes as patches, or as the content of a ConfigMap or Secret.
    pub fn ingredients(&self) -> Vec<PathBuf> {
        let patches = PATCH_KEYS.iter().flat_map(|key| self.root.at(key).items());
        let patches = patches.filter_map(|patch| patch.as_str().or(patch.at("path").as_str()));
        let generators = GENERATOR_KEYS.iter().flat_map(|key| self.root.at(key).items());
        // An entry is `FILE` or `KEY=FILE`.
        let entries = generators.flat_map(|generator| generator.at("files").items());
        let contents = entries.filter_map(|entry| entry.text().rsplit('=').next());
        patches.chain(contents).map(|name| self.folder.join(name)).collect()
    }

    /// Every file and folder that it refers to.
    pub fn named(&self) -> Vec<PathBuf> {
        let lists = PLUGIN_KEYS.iter().chain(&["crds", "configurations", "replacements"]);
        let entries = lists.flat_map(|key| self.root.at(key).items());
        let names = entries.filter_map(|entry| entry.as_str().or(entry.at("path").as_str()));
        let others = names.map(|name| self.folder.join(name)).collect();
        [self.resources(), self.ingredients(), others].concat()
    }

    pub fn is_component(&self) -> bool {
        self.root.at("kind").text() == "Component"
    }

    /// Whether a Deployment can come out with other replicas or pods than its file gives it.
    pub fn changes_resources(&self) -> bool {
        let others = ["replicas", "components", "transformers", "replacements"];
        PATCH_KEYS.iter().chain(&others).any(|key| !self.root.at(key).is_empty())
    }
}

pub fn build(programs: &Programs, tree: FileTree, folder: &Path) -> Result<Vec<Object>, Problem> {
    let mut survey = KustomizeInputs { tree, ..KustomizeInputs::default() };
    survey.folder(folder, Holds::Manifests)?;
    let output = programs.once(folder, || run(&survey, folder))?;
    let origin = Origin::elsewhere(format!("kustomize build {}", tree.origin(folder)));
    let mut objects = read_objects(&Text::decode(origin, &output.stdout)?, &mut Vec::new())?;

    let written = survey.written_objects();
    let kustomization = tree.origin(&kustomization_in(folder).unwrap_or_default()).at_line(1);
    for object in &mut objects {
        let original = original_of(object, &written).map(|original| &original.node);
        point_into(&mut object.node, original, &kustomization);
    }
    Ok(objects)
}

/// The files of the working tree that a kustomization's generators take their data from.
pub fn generator_files(folder: &Path) -> Vec<PathBuf> {
    let mut survey = KustomizeInputs::default();
    // The build reports whatever stops the survey.
    let _ = survey.folder(folder, Holds::Manifests);
    let contents = survey.files.into_iter().filter(|(_, holds)| *holds == Holds::Content);
    contents.map(|(path, _)| path).collect()
}

fn run(survey: &KustomizeInputs, folder: &Path) -> Result<ProgramOutput, Problem> {
    let tree = survey.tree;
    let run_with = |program: Program, subcommand: &str| {
        // Should an address get past the survey, git still refuses to clone it.
        let mut command = program.command();
        command.env("GIT_ALLOW_PROTOCOL", "none").arg(subcommand).arg(path_argument(folder));
        program.run(&mut command)
    };
    let result = match run_with(Program::Kustomize, "build") {
        Err(ProgramFailure::Missing) => run_with(Program::KubectlAsKustomize, "kustomize"),
        result => result,
    };
    let origin = tree.origin(folder);
    result.map_err(|failure| match failure {
        ProgramFailure::Missing => origin
            .problem("it is a kustomization, and neither `kustomize` nor `kubectl` is on PATH")
            .help("install one of them, or name a file with the output"),
        ProgramFailure::Said(message) => origin
            .problem(format!("Kustomize failed: {}", survey.redactor().redact(&tree.reword(&message))))
            .help("fix the kustomization; if it needs a plugin or a flag, build it yourself and pipe the output in as `-`"),
        ProgramFailure::Flooded(problem) => problem.at(&origin),
    })
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holds {
    Manifests,
    PluginSettings,
    /// Patches and settings, in YAML.
    Data,
    /// What goes into a ConfigMap or a Secret.
    Content,
}

/// Follows all that a kustomization refers to, because Kustomize has no switch to stay offline.
#[derive(Default)]
struct KustomizeInputs<'a> {
    tree: FileTree<'a>,
    visited: HashSet<(PathBuf, Holds)>,
    /// Every file that Kustomize will read.
    files: Vec<(PathBuf, Holds)>,
}

impl KustomizeInputs<'_> {
    fn folder(&mut self, folder: &Path, holds: Holds) -> Result<(), Problem> {
        let Some(file) = kustomization_in(folder) else { return Ok(()) };
        self.files.push((file.clone(), Holds::Data));
        let Some(kustomization) = Kustomization::read(self.tree, &file)? else { return Ok(()) };
        self.references(&kustomization.root, folder, holds)
    }

    /// `resources_hold` is what this kustomization's resources are to the one that refers to it.
    fn references(
        &mut self,
        root: &Node,
        folder: &Path,
        resources_hold: Holds,
    ) -> Result<(), Problem> {
        let mut references = Vec::new();
        root.walk(&mut |path, node| {
            // Kustomize reads its keys in any case.
            let is_in =
                |keys: &[&str], key: &str| keys.iter().any(|it| it.eq_ignore_ascii_case(key));
            let mut keys = path.iter().filter_map(Step::as_key);
            if node.as_str().is_none() || keys.clone().any(|key| is_in(&FREE_KEYS, key)) {
                return;
            }
            let holds = match keys.next_back() {
                Some(key) if is_in(&RESOURCE_KEYS, key) => resources_hold,
                Some(key) if is_in(&PLUGIN_KEYS, key) => Holds::PluginSettings,
                Some(key) if is_in(&FILE_KEYS, key) => Holds::Data,
                Some(key) if is_in(&CONTENT_KEYS, key) => Holds::Content,
                _ => return,
            };
            references.push((node, holds));
        });
        references
            .into_iter()
            .try_for_each(|(reference, holds)| self.follow(reference, folder, holds))
    }

    fn follow(&mut self, reference: &Node, folder: &Path, holds: Holds) -> Result<(), Problem> {
        let name = reference.text();
        let is_inline = name.contains('\n') || name.starts_with('{');
        if is_inline && holds == Holds::PluginSettings {
            let text = Text::decode(reference.origin.clone(), name.as_bytes())?;
            return self.plugin_settings(&text, folder);
        } else if is_inline {
            return Ok(());
        }
        if is_remote(name) {
            return Err(reference
                .origin
                .problem("Kustomize would fetch this, and topochart fetches nothing")
                .help("copy it in with `kustomize localize`, or run `kustomize build` yourself and pipe the output in as `-`"));
        }
        // Data must lie within the kustomization's own folder, and refers to nothing further.
        let path = folder.join(name);
        if let Holds::Data | Holds::Content = holds {
            // A generator's entry is `FILE` or `KEY=FILE`.
            self.files.push((folder.join(name.rsplit('=').next().unwrap_or(name)), holds));
            return Ok(());
        }
        if !self.visited.insert((real_path(&path), holds)) {
            return Ok(());
        }
        self.tree.provide(&path)?;
        let path = tidy(&path);
        if path.is_dir() {
            return self.folder(&path, holds);
        }
        self.files.push((path.clone(), holds));
        if path.is_file() && holds == Holds::PluginSettings {
            self.plugin_settings(&self.tree.read(&path)?, folder)?;
        }
        Ok(())
    }

    fn plugin_settings(&mut self, text: &Text, folder: &Path) -> Result<(), Problem> {
        for document in read_documents(text, &mut Vec::new())? {
            self.references(&document, folder, Holds::Data)?;
        }
        Ok(())
    }

    fn redactor(&self) -> Redactor {
        let mut redactor = Redactor::default();
        for (path, holds) in &self.files {
            redactor.show(&self.tree.reword(&real_path(path).to_string_lossy()));
            let bytes = if path.is_file() { read_bytes(path).ok() } else { None };
            let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
            if *holds == Holds::Content {
                redactor.hide_lines(&text, "=");
            } else {
                redactor.hide_secret_data(&text);
            }
        }
        redactor
    }

    /// The objects as their files have them. CRDs are left out, as they are long and draw no findings.
    fn written_objects(&self) -> Vec<Object> {
        let manifests = self.files.iter().filter(|(_, holds)| *holds == Holds::Manifests);
        let texts = manifests.filter_map(|(path, _)| self.tree.read(path).ok());
        let texts = texts.filter(|text| !text.content.contains("openAPIV3Schema"));
        texts.flat_map(|text| read_objects(&text, &mut Vec::new()).unwrap_or_default()).collect()
    }
}

/// The forms that Kustomize's `IsRemoteFile` and `NewRepoSpecFromURL` take for an address.
fn is_remote(name: &str) -> bool {
    let name = name.to_lowercase();
    let starts = ["git::", "github.com/", "github.com:", "http:", "https:"];
    let is_user = |user: &str| {
        user.starts_with(|first: char| first.is_ascii_alphabetic())
            && user.chars().all(|it| it.is_ascii_alphanumeric() || it == '-')
    };
    let is_ssh = |(user, rest): (&str, &str)| is_user(user) && rest.contains([':', '/']);
    name.contains("://")
        || starts.iter().any(|start| name.starts_with(start))
        || name.split_once('@').is_some_and(is_ssh)
}

/// `config/default/../manager` as `config/manager`, if both are the same place.
fn tidy(path: &Path) -> PathBuf {
    let mut short = PathBuf::new();
    for part in path.strip_prefix(".").unwrap_or(path) {
        if part == ".." && short.file_name().is_some() {
            short.pop();
        } else {
            short.push(part);
        }
    }
    let is_same = !short.as_os_str().is_empty() && real_path(&short) == real_path(path);
    if is_same { short } else { path.to_owned() }
}

/// The object that a built one was made from. Kustomize may have put a prefix and a suffix round its
/// name, so this is the longest name that it contains, unless two are as long.
fn original_of<'a>(built: &Object, written: &'a [Object]) -> Option<&'a Object> {
    let is_candidate =
        |it: &&Object| it.id.kind == built.id.kind && built.id.name.contains(&it.id.name);
    let mut candidates: Vec<&Object> = written.iter().filter(is_candidate).collect();
    candidates.sort_by_key(|it| std::cmp::Reverse(it.id.name.len()));
    match candidates[..] {
        [first, second, ..] if first.id.name.len() == second.id.name.len() => None,
        _ => candidates.first().copied(),
    }
}

/// What is as it was written points at its file. What Kustomize changed points at the kustomization.
fn point_into(built: &mut Node, written: Option<&Node>, kustomization: &Origin) {
    let written = written.filter(|written| built.is_collection() || *written == built);
    built.origin = written.map_or(kustomization, |written| &written.origin).clone();
    if built.as_map().is_some() {
        for (key, child) in built.make_map() {
            point_into(child, written.and_then(|written| written.get(key)), kustomization);
        }
    } else {
        for (index, child) in built.children_mut().enumerate() {
            let item = written.and_then(|written| written.items().get(index));
            point_into(child, item, kustomization);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::is_remote;

    #[test]
    fn addresses_are_told_from_paths() {
        for address in [
            "https://example.com/a.yaml",
            "key=HTTP://example.com/a",
            "GitHub.com/org/repo/config?ref=v1",
            "git@example.com:org/repo",
            "git::example.com/org/repo",
            "file:///srv/repo",
        ] {
            assert!(is_remote(address), "{address}");
        }
        for path in ["../base", "vendor/github.com/org/repo", "icon@2x.png", "./me@home/base"] {
            assert!(!is_remote(path), "{path}");
        }
    }
}
