//! A Helm chart, through `helm template`.

use std::cell::LazyCell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::chart_answers::Answers;
use super::chart_files::{ChartFiles, is_template};
use super::git::{FileTree, cannot_copy};
use super::program::{Program, ProgramFailure, ProgramOutput, path_argument, without_dumped_value};
use super::redact::Redactor;
use super::{Loader, Source, templates};
use crate::kube::topology::Cluster;
use crate::kube::validity::{PLACEHOLDER_RELEASE, served_apis};
use crate::kube::{Object, read_objects};
use crate::project::{HELM_FILE, SetArgument};
use crate::render::values::SetFlag;
use crate::support::input::{self, Text};
use crate::support::interrupt::TemporaryFolder;
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml;

/// What Helm would learn from the cluster that it installs on.
#[derive(Clone, Default, Hash)]
pub struct Destination {
    pub is_upgrade: bool,
    /// Helm then runs again for inputs that it has had, which shows which fields are non-deterministic.
    pub is_second_render: bool,
    /// In full, such as `v1.31.2-gke.100`.
    pub version: Option<String>,
    /// The add-ons' API versions and kinds, if it is known which there are.
    pub apis: Option<Vec<String>>,
    /// Those that the cluster has in any case: the ones that the user names, and OpenShift's own.
    pub stated_apis: Vec<String>,
}

impl Destination {
    /// Adds what some objects show: the Nodes' version, and the APIs that they define.
    pub fn learn_from(&mut self, objects: &[Object]) {
        self.version = self.version.take().or_else(|| Cluster::among(objects)?.reported_version);
        let apis = apis_of(objects);
        if !apis.is_empty() {
            self.apis.get_or_insert_default().extend(apis);
        }
    }
}

fn apis_of(objects: &[Object]) -> Vec<String> {
    let mut apis = Vec::new();
    for object in objects {
        let spec = object.node.at("spec");
        let group = spec.at("group").text();
        if object.id.kind == "APIService" && !group.is_empty() {
            apis.push(format!("{group}/{}", spec.at("version").text()));
        }
        let versions = spec.at("versions").items().iter();
        for version in versions.filter(|it| object.id.is_crd() && it.at("served").is_true()) {
            let api = format!("{group}/{}", version.at("name").text());
            apis.extend([format!("{api}/{}", spec.at("names.kind").text()), api]);
        }
    }
    apis.retain(|api| api.chars().all(|it| it.is_ascii_alphanumeric() || "./-".contains(it)));
    apis
}

impl Loader<'_> {
    /// Renders the chart of a source. The layers go over its defaults, and the flags over them.
    pub(super) fn helm_objects(
        &self,
        source: &Source,
        chart: &Path,
        layers: &[Text],
        warnings: &mut Vec<Problem>,
    ) -> Result<Vec<Object>, Problem> {
        let own_name = self.upstream_of(source).and_then(|upstream| upstream.release.as_deref());
        let (tree, request) = (self.setting.tree, self.request);
        let release = HelmRelease {
            tree,
            chart,
            name: request.release.as_deref().or(own_name),
            namespace: self.namespace_of(source),
            destination: self.destination(),
            values: layers.iter().chain(&request.files).collect(),
            set_arguments: &request.set_arguments,
        };
        let remote_schema = release.remote_schema();
        let run = || release.run(remote_schema.is_some());
        let output = self.setting.programs.once(release.inputs(), run)?;
        warnings.extend(remote_schema.map(|reference| {
            reference.problem("the values were not checked against the schema, as Helm would fetch this part of it")
        }));
        let (origin, redactor) = (tree.origin(chart), LazyCell::new(|| release.redactor()));
        for line in output.stderr.lines().filter(|line| line.to_lowercase().contains("warning")) {
            let warning = redactor.redact(without_dumped_value(line));
            warnings.push(origin.problem(format!("Helm says: {warning}")));
        }
        let text =
            Text::decode(Origin::elsewhere(format!("helm template {origin}")), &output.stdout)?;
        let mut objects = read_objects(&text, warnings)?;
        templates::trace_to_chart(&text, &mut objects, tree, chart);
        Ok(objects)
    }

    /// The cluster as Helm is told of it. What the user states goes over what objects show.
    fn destination(&self) -> Destination {
        let mut destination = self.setting.destination.clone();
        let stated = self.project.full_version(self.request).map(|it| it.text.clone());
        destination.version = stated.or(destination.version);
        let of_the_platform = self.request.cluster.iter().flat_map(|it| it.platform_apis());
        let named = self.project.config.api_versions.iter().chain(&self.request.api_versions);
        destination.stated_apis = named.cloned().chain(of_the_platform).collect();
        destination
    }
}

struct HelmRelease<'a> {
    tree: FileTree<'a>,
    chart: &'a Path,
    name: Option<&'a str>,
    namespace: &'a str,
    destination: Destination,
    /// Weakest first.
    values: Vec<&'a Text>,
    set_arguments: &'a [SetArgument],
}

impl HelmRelease<'_> {
    /// All that Helm's output depends on.
    fn inputs(&self) -> impl std::hash::Hash {
        let values = Vec::from_iter(self.values.iter().map(|file| &file.content));
        let flags = Vec::from_iter(self.set_arguments.iter().map(|it| (it.flag, &it.text)));
        (self.chart, self.name, self.namespace, &self.destination, values, flags)
    }

    /// Where the schema of the chart, or of a chart that is unpacked in it, refers to an address.
    fn remote_schema(&self) -> Option<Origin> {
        let files = input::files_below(self.chart).ok()?;
        for file in files.iter().filter(|file| file.ends_with("values.schema.json")) {
            let text = self.tree.read(file.strip_prefix(".").unwrap_or(file)).ok()?;
            let mut found = None;
            yaml::read_one(&text.content, &text.origin).unwrap_or_default().walk(&mut |_, node| {
                let reference = node.get("$ref").filter(|it| it.text().starts_with("http"));
                found = found.take().or(reference.map(|it| it.origin.clone()));
            });
            if found.is_some() {
                return found;
            }
        }
        None
    }

    fn run(&self, has_remote_schema: bool) -> Result<ProgramOutput, Problem> {
        let mut copies =
            Copies { folder: TemporaryFolder::new().map_err(cannot_copy)?, files: Vec::new() };
        let mut command = Program::Helm.command();
        // A run is short, so collecting its garbage less often makes it faster, and leaves a core free.
        command.env("GOGC", std::env::var_os("GOGC").unwrap_or("400".into()));
        command.env("HELM_NO_PLUGINS", "1").args(["template", "--include-crds"]);
        command.args(has_remote_schema.then_some("--skip-schema-validation"));
        // Always given, or else the current context of the kubeconfig would decide it.
        command.arg(format!("--namespace={}", self.namespace));
        let Destination { is_upgrade, version, apis: known, stated_apis, .. } = &self.destination;
        command.args(version.iter().map(|version| format!("--kube-version={version}")));
        let version = version.as_ref().and_then(|it| it.parse().ok());
        command.args(is_upgrade.then_some("--is-upgrade"));
        // By itself `helm template` knows API versions but no kinds, where an install knows both.
        // A chart that asks for `policy/v1/PodDisruptionBudget` would fall back to a removed API.
        let files = ChartFiles::read(self.chart);
        let mut apis = served_apis(version);
        apis.extend(known.iter().flatten().chain(stated_apis).cloned());
        // `helm install` creates what is in `crds/` before it renders.
        let asks =
            |(_, content): (_, &Vec<u8>)| String::from_utf8_lossy(content).contains("APIVersions");
        if (!is_upgrade || known.is_none())
            && files.all().any(|(path, _)| path.iter().any(|it| it == "crds"))
            && files.all().any(asks)
        {
            let values = files.values(&self.values, self.set_arguments).map(|it| it.without_nulls);
            apis.extend(apis_of(&files.crds(&values.unwrap_or_default())));
        }
        // A cluster can have thousands, and one argument may have only 128 KiB.
        command.args(apis.chunks(500).map(|some| format!("--api-versions={}", some.join(","))));
        let answers = Answers { is_upgrade: *is_upgrade, version };
        let answered = answers.copy_of(self.chart, &files).map_err(cannot_copy)?;
        for file in &self.values {
            command.arg(copies.argument("--values=", &file.content, &file.origin)?);
        }
        for argument in self.set_arguments {
            match argument.flag {
                SetFlag::File => command.args(copies.set_file_arguments(argument)?),
                flag => command.arg(format!("{}={}", flag.name(), argument.text)),
            };
        }
        command
            .args(["--", self.name.unwrap_or(PLACEHOLDER_RELEASE)])
            .arg(path_argument(answered.as_ref().map_or(self.chart, |copy| copy.path())));

        let chart = self.tree.origin(self.chart);
        Program::Helm.run(&mut command).map_err(|failure| match failure {
            ProgramFailure::Missing => chart
                .problem("it is a Helm chart, and `helm` is not on PATH")
                .help("install Helm 3 or Helm 4, or name a file with the chart's output"),
            ProgramFailure::Said(message) => {
                if message.contains("failed to parse")
                    && let Some(problem) = self.syntax_error()
                {
                    return problem;
                }
                let message = message.replace(" Use --debug flag to render out invalid YAML", "");
                let message = self.tree.reword(&copies.reword(message));
                let help = self.help_for(&message);
                let message = self.redactor().redact(&message);
                chart.problem(format!("Helm failed: {message}")).help(help)
            }
            ProgramFailure::Flooded(problem) => problem.at(&chart),
        })
    }

    /// Our reader names the cause, such as a tab, where Helm's only names the token.
    fn syntax_error(&self) -> Option<Problem> {
        self.values.iter().find_map(|file| {
            let repeats = yaml::Repeats::Warn(&mut Vec::new());
            yaml::read_with(&file.content, &file.origin, repeats).err()
        })
    }

    /// Any value that Helm gets may be a password, and so may a default that the chart calls one.
    fn redactor(&self) -> Redactor {
        let mut redactor = Redactor::default();
        for file in &self.values {
            redactor.show(&file.origin.to_string());
            redactor.hide_yaml(&file.content);
        }
        for assignment in self.set_arguments.iter().flat_map(|it| &it.assignments) {
            redactor.show(&assignment.path.to_string());
            redactor.hide_values(&assignment.node);
        }
        for file in input::files_below(self.chart).unwrap_or_default() {
            redactor.show(&self.tree.origin(&file).to_string());
            let below = file.strip_prefix(self.chart).unwrap_or(&file);
            let is_public = is_template(below)
                || [HELM_FILE, "values.schema.json"].iter().any(|name| file.ends_with(name));
            let content = || self.tree.read(&file).map(|text| text.content).unwrap_or_default();
            if is_public {
                redactor.show(&content());
            } else if file.ends_with("values.yaml") {
                redactor.hide_credentials(&content());
            }
        }
        redactor
    }

    fn help_for(&self, message: &str) -> String {
        let chart = self.chart.display();
        match self.tree {
            FileTree::Git(_) => {
                "check that revision out yourself until Helm renders it, and name it as the old side"
                    .to_owned()
            }
            FileTree::Working if message.contains("missing in charts/") => {
                format!("topochart fetches nothing, so run `helm dependency build {chart}` first")
            }
            FileTree::Working if message.contains("/v1") && !message.contains("schema") => {
                "if the chart asks for an API that your cluster has, name it with --api-versions; else give it the values that it needs".to_owned()
            }
            FileTree::Working if message.contains("kubeVersion") => {
                "name a version that the chart takes with --kube-version".to_owned()
            }
            FileTree::Working => format!(
                "fix the chart, or give it the values that it needs with -f or --set; `helm template --debug {chart}` shows more"
            ),
        }
    }
}

/// Helm gets copies of the files that we have read, in a folder that only this user can open. It
/// would fetch a name that looks like an address, and split one at its commas.
struct Copies {
    folder: TemporaryFolder,
    /// Each copy, with what it is a copy of.
    files: Vec<(PathBuf, Origin)>,
}

impl Copies {
    fn argument(
        &mut self,
        flag: &str,
        content: &str,
        origin: &Origin,
    ) -> Result<OsString, Problem> {
        let path = self.folder.path().join(format!("{}.yaml", self.files.len()));
        self.folder.write(&path, content.as_bytes()).map_err(cannot_copy)?;
        let mut argument = OsString::from(flag);
        argument.push(&path);
        self.files.push((path, origin.clone()));
        Ok(argument)
    }

    fn set_file_arguments(&mut self, argument: &SetArgument) -> Result<Vec<OsString>, Problem> {
        let mut arguments = Vec::new();
        for assignment in &argument.assignments {
            assignment.node.walk(&mut |below, node| {
                if let Some(content) = node.as_str() {
                    let flag = format!("--set-file={}=", assignment.path.append(below));
                    arguments.push(self.argument(&flag, content, &node.origin));
                }
            });
        }
        arguments.into_iter().collect()
    }

    /// Puts the names of the user's files back into one of Helm's messages.
    fn reword(&self, mut message: String) -> String {
        for (path, origin) in &self.files {
            message = message.replace(&*path.to_string_lossy(), &origin.to_string());
        }
        message
    }
}
