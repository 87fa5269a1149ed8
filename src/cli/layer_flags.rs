//! The flags of every command that renders.

use std::path::{Path, PathBuf};

use super::availability_flags::AvailabilityFlags;
use super::cluster_flags::ClusterFlags;
use super::output;
use crate::chart::{Chart, Request};
use crate::input::{self, Text};
use crate::manifest::KubeVersion;
use crate::problem::Problem;
use crate::render::read_crds;
use crate::values::SetFlag;

#[derive(clap::Args)]
#[command(next_help_heading = "Chart and values")]
pub struct LayerFlags {
    /// The chart's folder [default: the nearest topochart.yaml, else the built-in chart]
    #[arg(long, value_name = "DIR")]
    chart: Option<PathBuf>,
    /// Lay the chart's values/NAME.yaml over the bundle
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    overlay: Vec<String>,
    /// A values file, several with commas between them, or - for stdin
    #[arg(short = 'f', long = "values", value_name = "FILE")]
    files: Vec<String>,
    /// Set values, as Helm does: a.b=1,list={x,y}
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Set values that stay strings
    #[arg(long, value_name = "KEY=VALUE")]
    set_string: Vec<String>,
    /// Set values from JSON
    #[arg(long, value_name = "KEY=JSON")]
    set_json: Vec<String>,
    /// Set values to the text of files
    #[arg(long, value_name = "KEY=FILE")]
    set_file: Vec<String>,
    /// Set one string, with no escapes and no splitting at commas
    #[arg(long, value_name = "KEY=TEXT")]
    set_literal: Vec<String>,
    /// Replace rendered CRDs with those of the same name in this file or folder
    #[arg(long, value_name = "PATH")]
    crds: Vec<PathBuf>,
    /// Accept a field that is newer than the API types, by its name or the end of its path
    #[arg(long, value_name = "FIELD")]
    allow_field: Vec<String>,
    /// The Kubernetes version to render for and judge against, such as 1.31
    #[arg(long, value_name = "X.Y", value_parser = KubeVersion::supported)]
    kube_version: Option<KubeVersion>,
    #[command(flatten)]
    availability: AvailabilityFlags,
    #[command(flatten)]
    cluster: ClusterFlags,
}

impl LayerFlags {
    pub fn load(&self) -> anyhow::Result<(Chart, Request)> {
        let chart = Chart::find(self.chart.as_deref())?;
        let paths = self.files.iter().flat_map(|list| split_files(list));
        let files = paths.map(|path| Text::read(Path::new(&path))).collect::<Result<_, _>>()?;
        let flags = [
            (SetFlag::Json, &self.set_json),
            (SetFlag::Typed, &self.set),
            (SetFlag::String, &self.set_string),
            (SetFlag::File, &self.set_file),
            (SetFlag::Literal, &self.set_literal),
        ];
        let mut assignments = Vec::new();
        for (flag, arguments) in flags {
            for argument in arguments {
                assignments.extend(flag.parse(argument, &read_exactly)?);
            }
        }
        let mut warnings = Vec::new();
        let request = Request {
            overlays: self.overlay.clone(),
            cluster: self.cluster.cluster()?.map(std::sync::Arc::new),
            files,
            assignments,
            overrides: self.availability.overrides()?,
            crds: read_crds(&self.crds, &mut warnings)?,
            allowed_fields: self.allow_field.clone(),
            kube_version: self.kube_version,
        };
        output::warnings(&warnings);
        Ok((chart, request))
    }
}

/// As in Helm, commas separate files, except inside double quotes.
fn split_files(list: &str) -> Vec<String> {
    let mut quoted = false;
    let is_separator = |character| {
        quoted ^= character == '"';
        character == ',' && !quoted
    };
    list.split(is_separator)
        .filter(|name| !name.is_empty())
        .map(|name| name.trim_matches('"').to_owned())
        .collect()
}

/// `--set-file` keeps every byte, a byte order mark included.
fn read_exactly(path: &str) -> Result<String, Problem> {
    let path = Path::new(path);
    let not_text = |_| {
        input::origin_of(path)
            .problem("the file is not valid UTF-8")
            .help("save it as UTF-8, or encode it as base64")
    };
    String::from_utf8(input::read_bytes(path)?).map_err(not_text)
}
