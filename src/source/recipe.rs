//! Rendering a set that came from a Helm chart once more, with further values.

use std::path::PathBuf;

use super::chart_files::ChartFiles;
use super::git::Tree;
use super::{Kind, Loader, Remarks, Source};
use crate::chart::{Bundle, SetArgument, Tool};
use crate::input::Text;
use crate::set::ObjectSet;
use crate::yaml::{self, Node};

/// How a set was made.
#[derive(Clone, Copy, PartialEq)]
pub enum Recipe<'a> {
    Source(&'a Source),
    /// The source of this bundle, as it ships.
    Shipped(&'a str),
}

impl Loader<'_> {
    /// The chart's defaults, and then the user's values. There are none unless Helm made the set.
    pub fn helm_values(&self, recipe: Recipe) -> Vec<Node> {
        let Some((chart, layers)) = self.helm_chart(recipe) else { return Vec::new() };
        let defaults = ChartFiles::defaults(&chart);
        let files = defaults.iter().chain(&layers).chain(&self.request.files);
        files.filter_map(|file| yaml::read_one(&file.content, &file.origin).ok()).collect()
    }

    /// `None` if the chart refuses these values.
    pub fn with_values(
        &self,
        recipe: Recipe,
        arguments: impl Iterator<Item = SetArgument>,
    ) -> Option<ObjectSet> {
        let mut request = self.request.clone();
        request.set_arguments.extend(arguments);
        let loader = Loader::new(self.chart, &request);
        match recipe {
            Recipe::Source(source) => Some(loader.load_set(source).ok()?.value),
            Recipe::Shipped(name) => {
                let bundle = self.chart.bundle(name).ok()?;
                let upstream = self.chart.upstream(bundle)?;
                loader.unfitted(Tree::Working, upstream, bundle, &mut Remarks::default()).ok()
            }
        }
    }

    /// The chart's path, and the project's files that go over its defaults.
    fn helm_chart(&self, recipe: Recipe) -> Option<(PathBuf, Vec<Text>)> {
        let base = Bundle::default();
        let bundle = match recipe {
            Recipe::Source(Source { kind: Kind::Helm(chart), .. }) => {
                return Some((chart.clone(), Vec::new()));
            }
            Recipe::Source(Source { kind: Kind::Bundle(None), .. }) => &base,
            Recipe::Source(Source { kind: Kind::Bundle(Some(name)), .. }) => {
                self.chart.bundle(name).ok()?
            }
            Recipe::Shipped(name) => self.chart.bundle(name).ok()?,
            Recipe::Source(_) => return None,
        };
        let upstream = self.chart.upstream(bundle).filter(|it| it.tool == Tool::Helm)?;
        let layers = self.chart.layers(bundle, None, self.request).ok()?;
        Some((self.chart.upstream_path(upstream).ok()?, layers))
    }
}
