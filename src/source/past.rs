//! A project as it was at a git revision, with the settings and the values that it had then.

use std::fs;
use std::path::{Path, PathBuf};

use super::git::{Checkout, Tree, cannot_copy};
use super::{Loaded, Loader, Parts, Remarks, Source, helm};
use crate::chart::{Bundle, CONFIG_FILE, Chart, HELM_FILE, Request, Tool, Upstream};
use crate::problem::Problem;
use crate::set::ObjectSet;

pub(super) struct Past<'a> {
    now: &'a Chart,
    checkout: Checkout,
    /// Its files are copied out of git as they are needed. `None` if there was no project yet.
    then: Option<Chart>,
    request: Request,
}

impl<'a> Past<'a> {
    pub fn open(loader: &Loader<'a>, revision: &str) -> anyhow::Result<Self> {
        let (now, mut request) = (loader.chart, loader.request.clone());
        let checkout = Checkout::new(revision, &now.files.path("."))?;
        for file in &mut request.files {
            *file = checkout.version_of(file)?;
        }
        let mut then = None;
        if let Some(config) = checkout.copy(&now.files.path(CONFIG_FILE))? {
            // Which of these are there decides what kind of project it is.
            for name in ["values", "templates", HELM_FILE] {
                checkout.copy(&now.files.path(name))?;
            }
            then = Some(Chart::find(config.parent()).map_err(|it| in_git_words(&checkout, &it))?);
        }
        Ok(Self { now, checkout, then, request })
    }

    pub fn bundle_named(&self, name: &str) -> Option<(&Chart, &Bundle)> {
        let chart = self.then.as_ref()?;
        Some((chart, chart.config.bundles.get(name)?))
    }

    /// A bundle as it was rendered then. It has no parts if the project did not have it.
    pub fn render(&self, source: &Source) -> anyhow::Result<Loaded<Parts>> {
        let name = source.target().and_then(|target| target.bundle).unwrap_or_default();
        let Some((chart, bundle)) = self.bundle_named(&name) else {
            return Ok(Remarks::default().with(Parts(Vec::new())));
        };
        self.provide_named_files(chart, bundle)?;
        match chart.upstream(bundle) {
            Some(upstream) => self.copy_of(upstream)?,
            // A Jinja template may read any file of its chart.
            None => self.checkout.copy(&self.now.files.path("."))?,
        };
        let loader = Loader::new(chart, &self.request);
        let loaded = loader.load_from(Tree::Git(&self.checkout), source, &[]);
        Ok(loaded.map_err(|error| in_git_words(&self.checkout, &error))?)
    }

    /// The source of these bundles as it shipped then, if it was there. For bundles that the
    /// project did not have yet, today's settings stand in.
    pub fn shipped(&self, names: &[String]) -> anyhow::Result<Option<ObjectSet>> {
        let mut known = names.iter().filter_map(|name| self.bundle_named(name));
        let (chart, bundle) = match known.find(|(chart, it)| chart.upstream(it).is_some()) {
            Some((chart, bundle)) => {
                self.provide_named_files(chart, bundle)?;
                (chart, bundle)
            }
            None => (self.now, self.now.bundle(&names[0])?),
        };
        let Some(upstream) = chart.upstream(bundle) else { return Ok(None) };
        let Some(path) = self.copy_of(upstream)? else { return Ok(None) };
        // At the top of a repository, the folder is there even before the chart is.
        if Tool::of(&path).is_none() {
            return Ok(None);
        }
        let upstream = Upstream { path, ..upstream.clone() };
        let (loader, tree) = (Loader::new(chart, &self.request), Tree::Git(&self.checkout));
        let set = loader.unfitted(tree, &upstream, bundle, &mut Remarks::default());
        Ok(Some(set.map_err(|problem| in_git_words(&self.checkout, &problem.into()))?))
    }

    fn copy_of(&self, upstream: &Upstream) -> Result<Option<PathBuf>, Problem> {
        let working = self.now.files.path(&upstream.path);
        let copy = self.checkout.copy(&working)?;
        if let (Some(copy), Tool::Helm) = (&copy, upstream.tool) {
            helm::provide_dependencies(&self.checkout, copy, &working)?;
        }
        Ok(copy)
    }

    /// A values file that git does not hold, such as one with passwords, is taken as it is now.
    fn provide_named_files(&self, chart: &Chart, bundle: &Bundle) -> Result<(), Problem> {
        for name in bundle.values.iter().chain(&bundle.crds).filter(|name| name.is_relative()) {
            let (working, copy) = (self.now.files.path(name), chart.files.path(name));
            if self.checkout.copy(&working)?.is_none() && working.is_file() {
                fs::create_dir_all(copy.parent().unwrap_or(Path::new("."))).map_err(cannot_copy)?;
                fs::copy(working, copy).map_err(cannot_copy)?;
            }
        }
        Ok(())
    }
}

/// The copies are gone by the time that anyone reads the message.
fn in_git_words(checkout: &Checkout, error: &anyhow::Error) -> Problem {
    let text = Tree::Git(checkout).reword(&error.to_string());
    Problem::new(text.lines().next().unwrap_or_default())
}

impl Loader<'_> {
    /// The bundles that were meant for another topology at this revision.
    pub fn bundles_moved_since(&self, revision: &str) -> Vec<&str> {
        let bundles = &self.chart.config.bundles;
        if self.chart.files.is_built_in() || bundles.is_empty() {
            return Vec::new();
        }
        // Settings that cannot be read name no topology.
        let Ok(past) = Past::open(self, revision) else { return Vec::new() };
        let has_moved = |(name, now): &(&String, &Bundle)| {
            past.bundle_named(name).is_some_and(|(_, then)| then.topology != now.topology)
        };
        bundles.iter().filter(has_moved).map(|(name, _)| name.as_str()).collect()
    }
}
