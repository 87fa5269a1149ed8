//! A Helm chart, through `helm template`.

use std::cell::LazyCell;
use std::ffi::OsString;
use std::path::Path;

use super::chart_answers::Answers;
use super::chart_files::ChartFiles;
pub use super::dependencies::provide_dependencies;
use super::git::{FileTree, cannot_copy};
use super::program::{
    Program, ProgramFailure, ProgramOutput, Programs, path_argument, without_dumped_value,
};
use super::redact::Redactor;
use super::templates;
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
        for version in spec
            .at("versions")
            .items()
            .iter()
            .filter(|it| object.id.is_crd() && it.at("served").is_true())
        {
            let api = format!("{group}/{}", version.at("name").text());
            apis.extend([format!("{api}/{}", spec.at("names.kind").text()), api]);
        }
    }
    apis.retain(|api| api.chars().all(|it| it.is_ascii_alphanumeric() || "./-".contains(it)));
    apis
}

pub struct HelmRelease<'a> {
    pub chart: &'a Path,
    pub name: Option<&'a str>,
    pub namespace: &'a str,
    pub destination: &'a Destination,
    /// Weakest first.
    pub values: Vec<&'a Text>,
    pub set_arguments: &'a [SetArgument],
}

impl HelmRelease<'_> {
    pub fn render(
        &self,
        programs: &Programs,
        tree: FileTree,
        warnings: &mut Vec<Problem>,
    ) -> Result<Vec<Object>, Problem> {
        let values: Vec<&str> = self.values.iter().map(|file| file.content.as_str()).collect();
        let flags = Vec::from_iter(self.set_arguments.iter().map(|it| (it.flag, &it.text)));
        let release = (self.name, self.namespace, self.destination);
        let inputs = (self.chart, release, values, flags);
        let remote_schema = self.remote_schema(tree);
        let output = programs.once(inputs, || self.run(tree, remote_schema.as_ref()))?;
        warnings.extend(remote_schema.map(|reference| {
            reference.problem("the values were not checked against the schema, as Helm would fetch this part of it")
        }));
        let chart = tree.origin(self.chart);
        let redactor = LazyCell::new(|| self.redactor(tree));
        for line in output.stderr.lines().filter(|line| line.to_lowercase().contains("warning")) {
            let warning = redactor.redact(without_dumped_value(line));
            warnings.push(chart.problem(format!("Helm says: {warning}")));
        }
        let text =
            Text::decode(Origin::elsewhere(format!("helm template {chart}")), &output.stdout)?;
        let mut objects = read_objects(&text, warnings)?;
        templates::trace_to_chart(&text, &mut objects, tree, self.chart);
        Ok(objects)
    }

    /// Where the schema of the chart, or of a chart that is unpacked in it, refers to an address.
    fn remote_schema(&self, tree: FileTree) -> Option<Origin> {
        let files = input::files_below(self.chart).ok()?;
        for file in files.iter().filter(|file| file.ends_with("values.schema.json")) {
            let text = tree.read(file.strip_prefix(".").unwrap_or(file)).ok()?;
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

    fn run(
        &self,
        tree: FileTree,
        remote_schema: Option<&Origin>,
    ) -> Result<ProgramOutput, Problem> {
        let mut copies = Copies::new()?;
        let mut command = Program::Helm.command();
        // A run is short, so collecting its garbage less often makes it faster, and leaves a core free.
        command.env("GOGC", std::env::var_os("GOGC").unwrap_or("400".into()));
        command.env("HELM_NO_PLUGINS", "1").args(["template", "--include-crds"]);
        command.args(remote_schema.map(|_| "--skip-schema-validation"));
        // Always given, or else the current context of the kubeconfig would decide it.
        command.arg(format!("--namespace={}", self.namespace));
        let Destination { is_upgrade, version, apis: known, stated_apis, .. } = self.destination;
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
        let answered = Answers { is_upgrade: *is_upgrade, version }
            .copy_of(self.chart, &files)
            .map_err(cannot_copy)?;
        for file in &self.values {
            command.arg(copies.argument("--values=", &file.content, &file.origin)?);
        }
        for argument in self.set_arguments {
            match argument.flag {
                SetFlag::Json => command.arg(format!("--set-json={}", argument.text)),
                SetFlag::Typed => command.arg(format!("--set={}", argument.text)),
                SetFlag::String => command.arg(format!("--set-string={}", argument.text)),
                SetFlag::Literal => command.arg(format!("--set-literal={}", argument.text)),
                SetFlag::File => command.args(copies.set_file_arguments(argument)?),
            };
        }
        command
            .args(["--", self.name.unwrap_or(PLACEHOLDER_RELEASE)])
            .arg(path_argument(answered.as_ref().map_or(self.chart, |copy| copy.path())));

        let chart = tree.origin(self.chart);
        Program::Helm.run(&mut command).map_err(|failure| match failure {
            ProgramFailure::Missing => chart
                .problem("it is a Helm chart, and `helm` is not on PATH")
                .help("install Helm 3 or Helm 4, or name a file with the chart's output"),
            ProgramFailure::Said(message) => {
                let message = message.replace(" Use --debug flag to render out invalid YAML", "");
                let message = tree.reword(&copies.reword(&message));
                let help = self.help_for(&message, tree);
                let message = self.redactor(tree).redact(&message);
                chart.problem(format!("Helm failed: {message}")).help(help)
            }
            ProgramFailure::Flooded(problem) => problem.at(&chart),
        })
    }

    /// Any value that Helm gets may be a password, and so may a default that the chart calls one.
    fn redactor(&self, tree: FileTree) -> Redactor {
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
            redactor.show(&tree.origin(&file).to_string());
            let below = file.strip_prefix(self.chart).unwrap_or(&file);
            let is_public = below.iter().any(|part| part == "templates")
                || [HELM_FILE, "values.schema.json"].iter().any(|name| file.ends_with(name));
            let content = || tree.read(&file).map(|text| text.content).unwrap_or_default();
            if is_public {
                redactor.show(&content());
            } else if file.ends_with("values.yaml") {
                redactor.hide_credentials(&content());
            }
        }
        redactor
    }

    fn help_for(&self, message: &str, tree: FileTree) -> String {
        let chart = self.chart.display();
        match tree {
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
                "mend the chart, or give it the values that it needs with -f or --set; `helm template --debug {chart}` shows more"
            ),
        }
    }
}

/// Helm gets copies of the files that we have read, in a folder that only this user can open. It
/// would fetch a name that looks like an address, and split one at its commas.
struct Copies {
    folder: TemporaryFolder,
    origins: Vec<Origin>,
}

impl Copies {
    fn new() -> Result<Self, Problem> {
        Ok(Self { folder: TemporaryFolder::new().map_err(cannot_copy)?, origins: Vec::new() })
    }

    fn path(&self, index: usize) -> std::path::PathBuf {
        self.folder.path().join(format!("{index}.yaml"))
    }

    fn argument(
        &mut self,
        flag: &str,
        content: &str,
        origin: &Origin,
    ) -> Result<OsString, Problem> {
        let path = self.path(self.origins.len());
        self.folder.write(&path, content.as_bytes()).map_err(cannot_copy)?;
        self.origins.push(origin.clone());
        let mut argument = OsString::from(flag);
        argument.push(path);
        Ok(argument)
    }

    fn set_file_arguments(&mut self, argument: &SetArgument) -> Result<Vec<OsString>, Problem> {
        let mut files = Vec::new();
        for assignment in &argument.assignments {
            assignment.node.walk(&mut |below, node| {
                if node.as_str().is_some() {
                    files.push((assignment.path.append(below), node));
                }
            });
        }
        let mut arguments = Vec::new();
        for (key, node) in files {
            arguments.push(self.argument(
                &format!("--set-file={key}="),
                node.text(),
                &node.origin,
            )?);
        }
        Ok(arguments)
    }

    /// Puts the names of the user's files back into one of Helm's messages.
    fn reword(&self, message: &str) -> String {
        let mut message = message.to_owned();
        for (index, origin) in self.origins.iter().enumerate() {
            message = message.replace(&*self.path(index).to_string_lossy(), &origin.to_string());
        }
        message
    }
}
