//! A Helm chart's files, with its archives unpacked.

use std::io::Read;
use std::path::{Component, Path, PathBuf};

use indexmap::IndexMap;

use crate::kube::{Object, read_objects};
use crate::project::{HELM_FILE, SetArgument, layers_over};
use crate::render::values::{Layers, Values};
use crate::support::input::{self, Text};
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::{self, Node};

/// Helm itself refuses a chart that unpacks to more than this.
const MAX_BYTES: u64 = 100 << 20;
pub const MAX_DEPTH: usize = 32;
/// A chart at the top of a repository has much beside these that is no part of it.
const PARTS: [&str; 8] = [
    "templates",
    "charts",
    "crds",
    "files",
    HELM_FILE,
    "requirements.yaml",
    "values.yaml",
    "values.schema.json",
];

/// Each path is below the chart's folder.
#[derive(Default)]
pub struct ChartFiles {
    root: PathBuf,
    files: IndexMap<PathBuf, Vec<u8>>,
    bytes: u64,
}

/// The chart itself, or one use of a subchart.
#[derive(Default)]
pub struct Chart {
    pub folder: PathBuf,
    /// Where its values are in those of the release.
    pub values: yaml::Path,
    /// The keys that switch it on, of which the first that is set decides.
    pub conditions: Vec<yaml::Path>,
    /// The folder as Helm's output names it, which goes by aliases.
    prefix: PathBuf,
}

/// The files of an archive, which has one folder at its top. Whatever cannot be read is left out.
pub fn unpacked(archive: &[u8]) -> Vec<(PathBuf, Vec<u8>)> {
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(archive).take(MAX_BYTES));
    let mut files = Vec::new();
    for mut entry in archive.entries().into_iter().flatten().map_while(Result::ok) {
        let path = PathBuf::from_iter(entry.path().unwrap_or_default().components().skip(1));
        let is_inside = path.components().all(|it| matches!(it, Component::Normal(_)));
        let mut content = Vec::new();
        if is_inside
            && entry.header().entry_type().is_file()
            && entry.read_to_end(&mut content).is_ok()
        {
            files.push((path, content));
        }
    }
    files
}

pub fn is_packed_subchart(path: &Path) -> bool {
    path.parent().is_some_and(|it| it.ends_with("charts"))
        && path.extension().is_some_and(|it| it == "tgz")
}

pub fn is_template(path: &Path) -> bool {
    path.iter().any(|part| part == "templates")
}

impl ChartFiles {
    /// Whatever cannot be read is left out. Helm will say what is wrong with it.
    pub fn read(chart: &Path) -> Self {
        let mut all = Self { root: chart.to_owned(), ..Self::default() };
        if chart.is_file() {
            all.unpack(&std::fs::read(chart).unwrap_or_default(), Path::new(""));
        }
        // Below a file there is only that file.
        for part in PARTS {
            for file in input::files_below(&chart.join(part)).unwrap_or_default() {
                let content = std::fs::read(&file).unwrap_or_default();
                all.add(file.strip_prefix(chart).unwrap_or(&file).to_owned(), content);
            }
        }
        all
    }

    fn add(&mut self, path: PathBuf, content: Vec<u8>) {
        self.bytes += content.len() as u64;
        let is_within_limits = path.components().count() < MAX_DEPTH && self.bytes < MAX_BYTES;
        if is_packed_subchart(&path) && is_within_limits {
            self.unpack(&content, &path);
        } else {
            self.files.insert(path, content);
        }
    }

    fn unpack(&mut self, archive: &[u8], into: &Path) {
        for (path, content) in unpacked(archive) {
            self.add(into.join(path), content);
        }
    }

    pub fn all(&self) -> impl Iterator<Item = (&PathBuf, &Vec<u8>)> {
        self.files.iter()
    }

    pub fn text(&self, path: &Path) -> Option<Text> {
        let whole = self.root.join(path);
        let plain = PathBuf::from_iter(whole.components().filter(|it| *it != Component::CurDir));
        Text::decode(input::origin_of(&plain), self.files.get(path)?).ok()
    }

    fn document(&self, path: &Path) -> Node {
        let Some(text) = self.text(path) else { return Node::default() };
        yaml::read_one(&text.content, &Origin::NOWHERE).unwrap_or_default()
    }

    /// The chart and its subcharts, each after its parent.
    pub fn charts(&self) -> Vec<Chart> {
        let (mut charts, mut next) = (vec![Chart::default()], 0);
        while next < 1_000
            && let Some(parent) = charts.get(next)
        {
            charts.extend(self.subcharts_of(parent));
            next += 1;
        }
        charts
    }

    fn subcharts_of(&self, parent: &Chart) -> Vec<Chart> {
        let lists =
            [HELM_FILE, "requirements.yaml"].map(|name| self.document(&parent.folder.join(name)));
        let below = parent.folder.join("charts");
        let folders =
            self.files.keys().filter(|it| it.ends_with(HELM_FILE)).filter_map(|it| it.parent());
        let mut charts = Vec::new();
        for folder in folders.filter(|it| it.parent() == Some(&below)) {
            let own = self.document(&folder.join(HELM_FILE));
            let listed = lists.iter().flat_map(|it| it.at("dependencies").items());
            let mut uses = Vec::from_iter(listed.filter(|it| it.at("name") == own.at("name")));
            uses.extend(uses.is_empty().then_some(&own));
            for entry in uses {
                let name = entry.get("alias").unwrap_or(entry.at("name")).text();
                let conditions = entry.at("condition").text().split_terminator(',');
                let conditions = conditions.map(|it| parent.values.join(it.trim()));
                let tags = entry.at("tags").items().iter();
                let tags = tags.map(|it| yaml::Path::dotted("tags").key(it.text()));
                charts.push(Chart {
                    folder: folder.to_owned(),
                    values: parent.values.key(name),
                    conditions: conditions.chain(tags).collect(),
                    prefix: parent.prefix.join("charts").join(name),
                });
            }
        }
        charts
    }

    fn files_in(&self, chart: &Chart, folder: &str) -> impl Iterator<Item = (&PathBuf, &Vec<u8>)> {
        let folder = chart.folder.join(folder);
        self.files.iter().filter(move |(path, _)| path.starts_with(&folder))
    }

    /// Each by the name that Helm's output gives it. `tpl` can make a template of a plain file.
    pub fn templates_of(&self, chart: &Chart) -> Vec<(String, String)> {
        let template = |(path, content): (&PathBuf, &Vec<u8>)| {
            let name = chart.prefix.join(path.strip_prefix(&chart.folder).unwrap_or(path));
            (name.to_string_lossy().into_owned(), String::from_utf8_lossy(content).into_owned())
        };
        let files = self.files_in(chart, "templates").chain(self.files_in(chart, "files"));
        files.map(template).collect()
    }

    /// What `helm install` creates before it renders, for these values.
    pub fn crds(&self, values: &Node) -> Vec<Object> {
        let (mut crds, mut disabled) = (Vec::new(), Vec::<yaml::Path>::new());
        for chart in self.charts() {
            let is_on =
                chart.conditions.iter().find_map(|key| values.find(key)).is_none_or(Node::is_true);
            if !is_on || disabled.iter().any(|it| chart.values.starts_with(it)) {
                disabled.push(chart.values);
                continue;
            }
            for text in self.files_in(&chart, "crds").filter_map(|(path, _)| self.text(path)) {
                crds.extend(read_objects(&text, &mut Vec::new()).unwrap_or_default());
            }
        }
        crds
    }

    /// The values that Helm gives the chart. Its defaults go over those of its subcharts.
    pub fn values(&self, files: &[&Text], arguments: &[SetArgument]) -> Result<Values, Problem> {
        let mut defaults = Vec::new();
        for chart in self.charts().iter().rev() {
            if let Some(file) = self.text(&chart.folder.join("values.yaml")) {
                let documents = Layers::documents_of(&file)?;
                defaults.extend(documents.into_iter().map(|it| it.below(&chart.values)));
            }
        }
        Ok(layers_over(defaults, files.iter().copied(), arguments)?.finish())
    }
}
