//! What the user typed, and which source that is.

use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};

use super::Loader;
use super::files::has_kustomizations;
use crate::kube::availability::Choice;
use crate::kube::topology::NamedCluster;
use crate::project::{CONFIG_FILE, HELM_FILE, Project, Tool};
use crate::support::input;
use crate::support::origin::Origin;
use crate::support::problem::{Problem, join};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    pub kind: Kind,
    /// What follows `@`: the source is taken as it would ship for this topology.
    pub topology: Option<NamedCluster>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// One of the project's bundles, or its base values for `None`.
    Bundle(Option<String>),
    /// The source of these bundles, with their values and without the patch for their topologies.
    Unpatched {
        name: String,
        bundles: Vec<String>,
    },
    /// Files, plain folders or `-`, which are applied together.
    Files(Vec<PathBuf>),
    /// A chart's folder or archive.
    Helm(PathBuf),
    Kustomize(PathBuf),
    /// A running cluster, by its context in the kubeconfig if that is not the current one.
    Cluster(Option<String>),
}

impl Kind {
    pub fn of_path(path: &Path) -> Self {
        // `Chart.yaml` and a kustomization file hold no objects, and stand for their folder.
        let folder = || match path.parent() {
            Some(parent) if !parent.as_os_str().is_empty() => parent.to_owned(),
            _ => PathBuf::from("."),
        };
        match Tool::of(path) {
            Some(Tool::Helm) => Self::Helm(path.to_owned()),
            Some(Tool::Kustomize) => Self::Kustomize(path.to_owned()),
            None if path.is_file() && path.ends_with(HELM_FILE) => Self::Helm(folder()),
            None if path.is_file() && input::is_kustomization(path) => Self::Kustomize(folder()),
            None | Some(Tool::Manifests) => Self::Files(vec![path.to_owned()]),
        }
    }
}

impl Source {
    pub fn bundle(name: &str) -> Self {
        Self { kind: Kind::Bundle(Some(name.to_owned())), topology: None }
    }

    pub fn path(path: &Path) -> Self {
        Self { kind: Kind::of_path(path), topology: None }
    }

    /// A bundle wins over a file of the same name, which `./NAME` still reaches.
    pub fn parse(argument: &OsStr, project: &Project) -> Result<Self, Problem> {
        let path = Path::new(argument);
        let Some(text) = argument.to_str() else { return Ok(Self::path(path)) };
        // The name of a context may have an `@` of its own, as kubeadm's has.
        if let Some(context) = text.strip_prefix("cluster:") {
            let context = Some(context.to_owned()).filter(|name| !name.is_empty());
            return Ok(Self { kind: Kind::Cluster(context), topology: None });
        }
        let is_there = |name: &str| name == "-" || Path::new(name).exists();
        let (name, suffix) = match text.rsplit_once('@') {
            Some((name, suffix)) => (name, Some(suffix)),
            None => (text, None),
        };
        let mut source = if project.config.bundles.contains_key(name) {
            Self::bundle(name)
        } else if is_there(text) {
            return Ok(Self::path(path));
        } else if name.is_empty() {
            Self::base(project)
        } else if is_there(name) {
            Self::path(Path::new(name))
        } else if text.contains(['/', '.']) {
            return Ok(Self::path(path));
        } else {
            let bundles = project.config.bundles.keys().map(String::as_str);
            return Err(Problem::unknown("file, folder or bundle", name, bundles));
        };
        if let Some(suffix) = suffix {
            let wrong = |rule| Origin::elsewhere(text).problem(format!("what follows `@` {rule}"));
            source.topology = Some(project.config.cluster_named(suffix).map_err(wrong)?);
        }
        Ok(source)
    }

    /// Like `parse`, for a command that takes nothing but bundles.
    pub fn parse_bundle(text: &str, project: &Project) -> Result<Self, Problem> {
        let name = text.split('@').next().unwrap_or(text);
        if !name.is_empty() {
            project.bundle(name)?;
        }
        Self::parse(text.as_ref(), project)
    }

    /// What a command takes that wants one source and was given none.
    pub fn base(project: &Project) -> Self {
        match &project.implied_source {
            Some(folder) => Self::path(folder),
            None => Self { kind: Kind::Bundle(None), topology: None },
        }
    }

    /// What a command takes that wants any number of sources and was given none.
    pub fn defaults(project: &Project) -> Vec<Self> {
        if project.implied_source.is_some() || project.config.bundles.is_empty() {
            return vec![Self::base(project)];
        }
        project.config.bundles.keys().map(|name| Self::bundle(name)).collect()
    }

    /// Says which source is taken when none is named.
    pub fn describe_default(project: &Project) -> String {
        let place = |folder: PathBuf| {
            if folder == Path::new(".") {
                "this folder".to_owned()
            } else {
                format!("`{}`", folder.display())
            }
        };
        let which = match Self::base(project).kind {
            Kind::Helm(folder) => format!("the Helm chart in {}", place(folder)),
            Kind::Kustomize(folder) => format!("the kustomization in {}", place(folder)),
            _ if project.files.is_built_in() => {
                format!("the built-in chart {}", project.config.name.as_deref().unwrap_or_default())
            }
            _ => format!("the project of {}", project.files.path(CONFIG_FILE).display()),
        };
        format!("the source is {which}")
    }

    /// Puts the plain files among these together, since they would be applied together.
    pub fn combine(sources: Vec<Self>) -> Vec<Self> {
        let mut combined: Vec<Self> = Vec::new();
        for source in sources {
            let earlier = combined.iter_mut().find(|other| {
                other.topology == source.topology && matches!(other.kind, Kind::Files(_))
            });
            match (earlier, &source.kind) {
                (Some(Self { kind: Kind::Files(paths), .. }), Kind::Files(more)) => {
                    paths.extend_from_slice(more);
                }
                _ => combined.push(source),
            }
        }
        combined
    }

    pub fn at(&self, topology: &NamedCluster) -> Self {
        Self { kind: self.kind.clone(), topology: Some(topology.clone()) }
    }

    /// The name of the bundle, if this is one.
    pub fn bundle_name(&self) -> Option<&String> {
        let Kind::Bundle(name) = &self.kind else { return None };
        name.as_ref()
    }

    /// What a bundle's file would be called, by which a folder of such files gives it its old side.
    pub(super) fn file_name(&self) -> String {
        self.bundle_name().map_or_else(String::new, |name| format!("{name}.yaml"))
    }

    /// Whether its objects are just as files on disk have them, so that a fix can go there.
    pub fn is_editable(&self) -> bool {
        // A pipe has a name too, such as `/dev/fd/63`, and can be read only once.
        let is_plain = |path: &PathBuf| {
            !input::is_stdin(path) && (path.is_file() || path.is_dir()) && !has_kustomizations(path)
        };
        matches!(self, Self { kind: Kind::Files(paths), topology: None } if paths.iter().all(is_plain))
    }

    pub fn paths(&self) -> &[PathBuf] {
        match &self.kind {
            Kind::Files(paths) => paths,
            Kind::Helm(path) | Kind::Kustomize(path) => std::slice::from_ref(path),
            Kind::Bundle(_) | Kind::Unpatched { .. } | Kind::Cluster(_) => &[],
        }
    }

    pub(super) fn reads_stdin(&self) -> bool {
        self.paths().iter().any(|path| input::is_stdin(path))
    }

    /// Plain files are taken as they are, so that they can be compared with what a flag changes.
    pub(super) fn takes_availability_flags(&self) -> bool {
        self.topology.is_some() || !matches!(self.kind, Kind::Files(_) | Kind::Cluster(_))
    }

    /// For a command that needs one set, and finds several.
    pub fn has_variants(&self) -> Problem {
        Problem::new(format!("the files of {self} define one object twice"))
            .help("they cannot be applied together, so name one of them")
    }

    pub fn refuse_cluster(&self) -> Result<(), Problem> {
        let Kind::Cluster(_) = self.kind else { return Ok(()) };
        Err(Problem::new(
            "a running cluster is a source for `lint` only, and an old side for `check`",
        )
        .help("save what you need with `kubectl get -o yaml`, and name that file"))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.kind {
            Kind::Bundle(name) => f.write_str(name.as_deref().unwrap_or("base values"))?,
            Kind::Unpatched { name, .. } => f.write_str(name)?,
            Kind::Cluster(context) => write!(f, "cluster:{}", context.as_deref().unwrap_or(""))?,
            _ => {
                f.write_str(&join(self.paths().iter().map(|path| input::origin_of(path)), ", "))?
            }
        }
        self.topology.as_ref().map_or(Ok(()), |topology| write!(f, "@{topology}"))
    }
}

impl Loader<'_> {
    /// Refuses sources that cannot be read together, and flags that none of them would heed.
    pub(super) fn check_together(&self, sources: &[&Source]) -> Result<(), Problem> {
        let paths = sources.iter().flat_map(|source| source.paths());
        if paths.filter(|path| input::is_stdin(path)).count() > 1 {
            return Err(
                Problem::new("only one side can come from stdin").help("save the other to a file")
            );
        }
        let any = |test: fn(&Kind) -> bool| sources.iter().any(|source| test(&source.kind));
        let request = self.request;
        let needs_bundle = !request.overlays.is_empty() || !request.crds.is_empty();
        if request.has_values() && !any(|kind| matches!(kind, Kind::Bundle(_) | Kind::Helm(_))) {
            let message = "the values flags apply to bundles and Helm charts, and no source is one";
            Err(Problem::new(message)
                .help("name files of manifests as plain arguments, with no -f"))
        } else if needs_bundle && !any(|kind| matches!(kind, Kind::Bundle(_))) {
            Err(Problem::new("--overlay and --crds apply to bundles, and no source is one")
                .help("give a Helm chart its values with -f"))
        } else if !request.overrides.is_empty()
            && !sources.iter().any(|source| source.takes_availability_flags())
        {
            let message = "the availability flags apply to bundles, Helm charts and kustomizations, and no source is one";
            Err(Problem::new(message)
                .help("write FILE@TOPOLOGY, or pipe the manifests through `topochart patch` first"))
        } else if request.choice != Choice::Unmade && !sources.iter().any(|it| self.may_patch(it)) {
            let message = "--component and --all choose what a topology is applied to, and it is applied to no source";
            Err(Problem::new(message)
                .help("write SOURCE@TOPOLOGY; for a Jinja chart, use --replicas COMPONENT=N"))
        } else {
            Ok(())
        }
    }

    fn may_patch(&self, source: &Source) -> bool {
        match source.kind {
            Kind::Bundle(_) => self.upstream_of(source).is_some(),
            _ => source.topology.is_some() || !self.request.overrides.is_empty(),
        }
    }

    /// The sources that the arguments name, or else the default ones.
    pub fn sources(&self, arguments: &[impl AsRef<OsStr>]) -> Result<Vec<Source>, Problem> {
        if arguments.is_empty() {
            return Ok(Source::defaults(self.project));
        }
        let sources =
            arguments.iter().map(|argument| Source::parse(argument.as_ref(), self.project));
        Ok(Source::combine(sources.collect::<Result<_, _>>()?))
    }

    /// The one source of a command other than `lint`.
    pub fn source(&self, argument: Option<&OsStr>) -> Result<Source, Problem> {
        let source = match argument {
            Some(argument) => Source::parse(argument, self.project)?,
            None => Source::base(self.project),
        };
        source.refuse_cluster()?;
        self.check_together(&[&source])?;
        Ok(source)
    }
}
