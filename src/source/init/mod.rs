//! The files that start a project.

mod find;
mod omit;
mod targets;

use std::path::{Path, PathBuf};

use super::{Baseline, Loader, Source, relative_path};
use crate::project::{
    CONFIG_FILE, HELM_FILE, Project, RenderRequest, Tool, built_in_files, parse_name, starter_files,
};
use crate::support::input::{Text, origin_of};
use crate::support::origin::Origin;
use crate::support::problem::{Problem, Problems};
use crate::support::write::FileChange;
use crate::yaml::{self, Node, to_yaml};

#[derive(Default)]
pub struct Scaffold {
    pub files: Vec<FileChange>,
    pub notes: Vec<Problem>,
    /// Whether the source does not render yet, so that a note says what to add.
    pub is_unfinished: bool,
    /// Whether the source is plain manifests, for which nothing is generated.
    pub has_no_golden_file: bool,
}

/// `from` is the name of the built-in chart, or the path of a Helm chart, a kustomization or manifests.
pub fn scaffold(folder: &Path, from: Option<&Path>) -> Result<Scaffold, Problems> {
    let built_in = Project::built_in()?.config.name.unwrap_or_default();
    if from.is_some_and(|from| from.as_os_str() == &*built_in) {
        return built_in_chart(folder);
    }
    let found = if from.is_none() { find::upstream_in(folder)? } else { None };
    let mut scaffold = Scaffold::default();
    if let Some(upstream) = from.or(found.as_deref()) {
        let tool = Tool::of(upstream).unwrap_or(Tool::Manifests);
        if tool == Tool::Manifests && find::manifests_below(upstream).is_empty() {
            let message =
                "it is no built-in chart, Helm chart or kustomization, and has no manifests";
            Err(origin_of(upstream).problem(message).help(format!(
            "pass `{built_in}`, or the path of a folder with {HELM_FILE}, kustomization.yaml or manifests"
        )))?;
        }
        scaffold.keep(tool, upstream, folder)?;
    } else {
        for (name, content) in starter_files() {
            scaffold.add_new(folder.join(name), content);
        }
    }
    let taken = scaffold.files.iter().filter(|file| exists(&file.path));
    let refusal = |file: &FileChange| {
        let problem = origin_of(&file.path).problem("it exists already, so nothing was written");
        problem.help("choose another folder")
    };
    Problems::check(taken.map(refusal).collect())?;
    if Tool::of(folder) == Some(Tool::Helm) {
        scaffold.keep_out_of_package(folder)?;
    }
    Ok(scaffold)
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Adds the files of the built-in chart that the folder lacks.
fn built_in_chart(folder: &Path) -> Result<Scaffold, Problems> {
    if Tool::of(folder) == Some(Tool::Helm) {
        Err(origin_of(folder)
            .problem("it is a Helm chart, and Helm would take the Jinja templates for its own")
            .help("choose another folder, such as the top of the repository"))?;
    }
    let mut scaffold = Scaffold::default();
    for (name, content) in built_in_files() {
        let path = folder.join(&name);
        if !exists(&path) {
            scaffold.add_new(path, content);
        } else if name == CONFIG_FILE && Project::find(Some(folder))?.config.extends.is_some() {
            let message =
                "it is kept, and its `extends` brings back any file or default that you delete";
            let help = "to own the chart, copy `follows`, `components` and `topologies` from the file that `init` writes in an empty folder, and remove `extends`";
            scaffold.notes.push(origin_of(&path).problem(message).help(help));
        } else {
            scaffold.notes.push(origin_of(&path).problem("it exists already, and is kept"));
        }
    }
    Ok(scaffold)
}

impl Scaffold {
    fn add_new(&mut self, path: PathBuf, content: impl Into<Vec<u8>>) {
        self.files.push(FileChange { path, content: Some(content.into()) });
    }

    /// Adds the `topochart.yaml` of a project that keeps its source as it is.
    fn keep(&mut self, tool: Tool, upstream: &Path, folder: &Path) -> Result<(), Problems> {
        let release = if tool == Tool::Helm { chart_name(upstream) } else { None };
        let mut config =
            format!("source:\n  {}: {}", tool.key(), scalar(&relative_path(folder, upstream)));
        if let Some(release) = &release {
            config += &format!("  release: {}  # namespace: my-namespace\n", scalar(release));
        }

        let project = Project::built_in()?;
        let several = project.config.five_topologies().to_vec();
        let request = RenderRequest { release, several, ..RenderRequest::default() };
        let (loader, source) = (Loader::for_review(&project, &request), Source::path(upstream));
        let cases = match loader.cases(std::slice::from_ref(&source), &Baseline::None) {
            Ok(loaded) => loaded.value.cases,
            Err(error) => {
                self.notes.push(unfinished(error, tool));
                self.is_unfinished = true;
                Vec::new()
            }
        };
        // A kustomization's Secrets come from the user's own files, so `generate` asks about them.
        if let (Tool::Helm, [case]) = (tool, &cases[..]) {
            let again = loader.render_again(&source)?;
            config += &omit::section(&case.new.set, &again.set, &mut self.notes);
        }
        config += &targets::section(&cases, &mut self.notes);
        self.has_no_golden_file = tool == Tool::Manifests;
        self.add_new(folder.join(CONFIG_FILE), config);
        Ok(())
    }

    /// Helm packs every file of a chart's folder into its archive and into each release's Secret.
    fn keep_out_of_package(&mut self, chart: &Path) -> Result<(), Problem> {
        let path = chart.join(".helmignore");
        let old =
            if path.exists() { Text::read(&path)? } else { Text::decode(origin_of(&path), &[])? };
        let line_end = if old.content.contains("\r\n") { "\r\n" } else { "\n" };
        let mut content = old.content.clone();
        if !content.is_empty() && !content.ends_with('\n') {
            content += line_end;
        }
        content.extend(["/", CONFIG_FILE, line_end]);
        // A folder that was there before may be one that the templates read.
        if !chart.join("manifests").exists() {
            content.extend(["/manifests/", line_end]);
        }
        let message = "it now keeps topochart's files out of the chart's package";
        self.notes.push(origin_of(&path).problem(message));
        self.add_new(path, old.encode(&content));
        Ok(())
    }
}

/// A chart can need values before it renders, and the project is where they go.
fn unfinished(error: Problems, tool: Tool) -> Problem {
    let problem = error.into_first();
    let lacks_values = problem.help.as_ref().is_some_and(|it| it.contains("values that it needs"));
    if tool == Tool::Helm && lacks_values {
        return problem.help(format!(
            "put the values that it needs into values/required.yaml, add `overlays: [required]` to the bundle in {CONFIG_FILE}, \
             and list its other topologies under `targets`"
        ));
    }
    problem
}

/// The chart's own name, if that can name a release.
fn chart_name(chart: &Path) -> Option<String> {
    let text = Text::read(&chart.join(HELM_FILE)).ok()?;
    parse_name(yaml::read_one(&text.content, &text.origin).ok()?.at("name").text()).ok()
}

/// Text as a YAML value on one line, with the line break after it.
fn scalar(text: &str) -> String {
    if text.contains('\n') {
        yaml::to_json(&text) + "\n"
    } else {
        to_yaml(&Node::new(text, &Origin::NOWHERE))
    }
}
