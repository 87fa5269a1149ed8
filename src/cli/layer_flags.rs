//! The flags of every command that renders.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use super::availability_flags::AvailabilityFlags;
use super::choice_flags::ChoiceFlags;
use super::cluster_flags::ClusterFlags;
use super::output;
use super::target_flags::TargetFlags;
use crate::project::{Project, RenderRequest, SetArgument, parse_name};
use crate::render::read_crds;
use crate::render::values::SetFlag;
use crate::source::Source;
use crate::support::input::{self, Text};
use crate::support::origin::Origin;
use crate::support::problem::{Problem, Problems};

#[derive(clap::Args)]
#[command(next_help_heading = "Chart and values")]
pub struct LayerFlags {
    /// The chart's folder [default: the nearest topochart.yaml, else the Helm chart or kustomization here, else the built-in chart]
    #[arg(long, value_name = "DIR", hide_short_help = true)]
    chart: Option<PathBuf>,
    /// The release's namespace, and where objects that name none will be applied [default: default]
    #[arg(short, long, value_name = "NAME", value_parser = parse_name, hide_short_help = true)]
    namespace: Option<String>,
    /// The release's name
    #[arg(long, value_name = "NAME", value_parser = parse_name, hide_short_help = true)]
    release: Option<String>,
    /// Lay the chart's values/NAME.yaml over the bundle
    #[arg(long, value_name = "NAME", value_delimiter = ',', hide_short_help = true)]
    overlay: Vec<String>,
    /// A values file, or - for stdin
    #[arg(short = 'f', long = "values", value_name = "FILE", help_heading = None)]
    files: Vec<String>,
    /// Set values, as Helm does: a.b=1,list={x,y}
    #[arg(long, value_name = "KEY=VALUE", help_heading = None)]
    set: Vec<String>,
    /// Set values that stay strings
    #[arg(long, value_name = "KEY=VALUE", hide_short_help = true)]
    set_string: Vec<String>,
    /// Set values from JSON
    #[arg(long, value_name = "KEY=JSON", hide_short_help = true)]
    set_json: Vec<String>,
    /// Set values to the text of files
    #[arg(long, value_name = "KEY=FILE", hide_short_help = true)]
    set_file: Vec<String>,
    /// Set one string, with no escapes and no splitting at commas
    #[arg(long, value_name = "KEY=TEXT", hide_short_help = true)]
    set_literal: Vec<String>,
    /// Ship the CRDs in this file or folder, in place of rendered ones of the same name
    #[arg(long, value_name = "PATH", hide_short_help = true)]
    crds: Vec<PathBuf>,
    /// Accept a field that is newer than the API types, by its name or the end of its path
    #[arg(long, value_name = "FIELD", hide_short_help = true)]
    allow_field: Vec<String>,
    #[command(flatten)]
    target: TargetFlags,
    #[command(flatten)]
    availability: AvailabilityFlags,
    #[command(flatten)]
    choice: ChoiceFlags,
    #[command(flatten)]
    cluster: ClusterFlags,
}

impl LayerFlags {
    pub fn load(&self) -> Result<(Project, RenderRequest), Problems> {
        self.load_on(false)
    }

    /// For a command that also reads `RenderRequest::several`.
    pub fn load_for_several_topologies(&self) -> Result<(Project, RenderRequest), Problems> {
        self.load_on(true)
    }

    /// Says which source is taken when none was named, unless `--chart` has said so.
    pub fn print_default_source(&self, project: &Project) {
        if self.chart.is_none() {
            output::note(Problem::new(Source::describe_default(project)));
        }
    }

    fn load_on(&self, takes_several: bool) -> Result<(Project, RenderRequest), Problems> {
        let mut project = Project::find(self.chart.as_deref())?;
        project.config.name_clusters(self.cluster.zones)?;
        project.config.refuse_unknown_bundles()?;
        let several = self.cluster.several(&project.config)?;
        let has_several = takes_several && !several.is_empty();
        let cluster = if has_several { None } else { self.cluster.cluster(&project.config)? };
        let mut files = Vec::new();
        for list in &self.files {
            for path in split_files(list)? {
                files.push(Text::read(Path::new(&path))?);
            }
        }
        let flags = [
            (SetFlag::Json, &self.set_json),
            (SetFlag::Typed, &self.set),
            (SetFlag::String, &self.set_string),
            (SetFlag::File, &self.set_file),
            (SetFlag::Literal, &self.set_literal),
        ];
        let (mut set_arguments, set_files) = (Vec::new(), RefCell::new(Vec::new()));
        let read_file = |path: &str| {
            set_files.borrow_mut().push(PathBuf::from(path));
            read_exactly(path)
        };
        for (flag, arguments) in flags {
            for argument in arguments {
                let assignments = flag.parse(argument, &read_file)?;
                set_arguments.push(SetArgument { flag, text: argument.clone(), assignments });
            }
        }
        let mut warnings = Vec::new();
        let request = RenderRequest {
            overlays: self.overlay.clone(),
            cluster: cluster.map(std::sync::Arc::new),
            cluster_file: self.cluster.file(),
            several,
            zones: self.cluster.zones,
            files,
            set_arguments,
            set_files: set_files.into_inner(),
            choice: self.choice.choice(),
            namespace: self.namespace.clone(),
            release: self.release.clone(),
            overrides: self.availability.overrides()?,
            crds: read_crds(&self.crds, &mut warnings)?,
            allowed_fields: self.allow_field.clone(),
            ..self.target.request()
        };
        output::warnings(&warnings);
        Ok((project, request))
    }
}

/// As in Helm, commas separate files, except inside double quotes.
fn split_files(list: &str) -> Result<Vec<String>, Problem> {
    if list.is_empty() {
        return Ok(Vec::new());
    }
    let mut quoted = false;
    let is_separator = |character| {
        quoted ^= character == '"';
        character == ',' && !quoted
    };
    let names: Vec<String> =
        list.split(is_separator).map(|name| name.trim_matches('"').to_owned()).collect();
    // This is often a variable that was not set, and so a file that would silently be missed.
    if names.iter().any(String::is_empty) {
        return Err(Origin::flag(format!("-f {list}"))
            .problem("one of the file names is empty")
            .help("remove the stray comma"));
    }
    Ok(names)
}

/// `--set-file` keeps every byte, a byte order mark included.
fn read_exactly(path: &str) -> Result<String, Problem> {
    let path = Path::new(path);
    let problem = input::origin_of(path).problem("the file is not valid UTF-8");
    let not_text = |_| problem.help("save it as UTF-8, or encode it as base64");
    String::from_utf8(input::read_bytes(path)?).map_err(not_text)
}
