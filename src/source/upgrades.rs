//! Giving each new set its old side.

use std::path::Path;

use indexmap::IndexMap;

use super::past::Past;
use super::{Folder, Kind, Loaded, Loader, OldSide, Owner, Parts, Remarks, Shipped, Source};
use crate::chart::{CONFIG_FILE, Request};
use crate::diff::Pair;
use crate::input::{Text, origin_of};
use crate::parallel;
use crate::problem::Problem;
use crate::set::ObjectSet;
use crate::topology::NamedCluster;

/// Where the old side comes from.
pub enum Baseline<'a> {
    /// Another source, and the values files that it gets in place of the request's values.
    Source(Source, Option<Vec<Text>>),
    /// The same source at a git revision, or for a bundle its generated file there.
    Revision { revision: &'a str, out_dir: Option<&'a Path> },
    /// The same source at a git revision. A bundle is rendered from the project as it was, because
    /// its generated file is not for the cluster that is asked about.
    Rendered { revision: &'a str },
    /// The generated files on disk.
    Generated { out_dir: Option<&'a Path> },
}

impl<'a> Baseline<'a> {
    pub fn revision(&self) -> Option<&'a str> {
        match self {
            Self::Revision { revision, .. } | Self::Rendered { revision } => Some(revision),
            Self::Source(..) | Self::Generated { .. } => None,
        }
    }

    /// The old side of a source that was rendered for one of several topologies.
    pub(super) fn source_for(old: &Source, new: &Source, topologies: &[NamedCluster]) -> Source {
        match (old, &new.topology, topologies) {
            (Source { kind: Kind::Bundle(_), topology: None }, Some(topology), [_, ..]) => {
                old.at(topology)
            }
            _ => old.clone(),
        }
    }
}

impl Loader<'_> {
    /// What `diff` compares. With no source, that is the default ones and any bundle that is gone.
    /// With `topologies`, a bundle is rendered for each.
    pub fn upgrades(
        &self,
        source: Option<Source>,
        baseline: &Baseline,
        topologies: &[NamedCluster],
    ) -> anyhow::Result<Loaded<Vec<Pair>>> {
        let whole_project = source.is_none();
        let named = source.map_or_else(|| Source::defaults(self.chart), |source| vec![source]);
        let sources = &for_each_topology(&named, topologies);
        let all = all_of(sources, Some(baseline));
        all.iter().try_for_each(|source| source.refuse_cluster())?;
        self.check_together(&all)?;
        let mut remarks = Remarks::default();
        let folder = self.folder(sources, baseline)?;
        let old_sides =
            remarks.take(self.old_sides(sources, baseline, folder.as_ref(), topologies)?);
        let both = Vec::from_iter(sources.iter().zip(&old_sides));
        let new_sides = parallel::try_map(&both, |(source, old)| {
            self.load_over(source, &Vec::from_iter(&old.0))
        })?;
        let has_old_side = old_sides.iter().any(|parts| !parts.0.is_empty());
        let mut upgrades = Vec::new();
        for ((source, old), new) in sources.iter().zip(old_sides).zip(new_sides) {
            upgrades.extend(pair_up(source, old, remarks.take(new)));
        }
        if let Some(folder) = folder {
            let before = upgrades.len();
            for file in folder.leftovers().iter().filter(|_| whole_project) {
                if file.owner == Owner::ThisChart
                    && !self.chart.config.bundles.contains_key(&file.bundle)
                {
                    let old = self.generated_set(file, &mut remarks.warnings)?;
                    upgrades.push(Pair {
                        name: file.bundle.clone(),
                        new: old.with_objects(Vec::new()),
                        old,
                    });
                }
            }
            if !has_old_side && upgrades.len() == before {
                let message = "the old side has no generated file, so everything shows as added";
                remarks.warnings.push(origin_of(&folder.path).problem(message));
            }
        }
        if let Some(revision) = baseline.revision() {
            for Shipped { set, old_side, .. } in remarks.take(self.shipped(&named, Some(revision))?)
            {
                match old_side {
                    OldSide::Rendered(old) => upgrades.push(self.without_noise(&old, &set)),
                    OldSide::Failed(problem) => remarks.warnings.push(problem),
                    OldSide::None => {}
                }
            }
        }
        Ok(remarks.with(upgrades))
    }

    /// A source as the new side of an upgrade. A Helm chart is rendered for the cluster that the old
    /// side shows, and a second time as `helm upgrade` renders it.
    pub(super) fn load_over(
        &self,
        source: &Source,
        old: &[&ObjectSet],
    ) -> anyhow::Result<Loaded<Parts>> {
        if old.is_empty() || !matches!(source.kind, Kind::Helm(_)) {
            return self.load(source);
        }
        let mut installer = Self::new(self.chart, self.request);
        for set in old.iter().filter(|set| set.is_a_cluster()) {
            installer.destination.learn_from(set.objects());
        }
        let upgrader = installer.upgrading(old);
        let (plain, upgraded) = rayon::join(|| installer.load(source), || upgrader.load(source));
        let mut plain = plain?;
        if let Some(set) = plain.value.0.first_mut() {
            set.add_upgrade(upgraded.map(|it| it.value.together()).map_err(|it| it.to_string()));
        }
        Ok(plain)
    }

    pub(super) fn load_old(
        &self,
        source: &Source,
        values: Option<&[Text]>,
    ) -> anyhow::Result<Loaded<Parts>> {
        let Some(files) = values else { return self.load(source) };
        if !matches!(source.kind, Kind::Bundle(_) | Kind::Helm(_)) {
            Err(Problem::new(format!(
                "--from-values applies to bundles and Helm charts, and {source} is neither"
            )))?;
        }
        let request =
            Request { files: files.to_vec(), set_arguments: Vec::new(), ..self.request.clone() };
        Loader::new(self.chart, &request).load(source)
    }

    /// A loader whose Helm charts are rendered as upgrades of these sets.
    pub(super) fn upgrading(&self, old: &[&ObjectSet]) -> Self {
        let mut destination = self.destination.clone();
        destination.is_upgrade = true;
        for set in old.iter().filter(|set| !set.is_a_cluster()) {
            // What the old release did not install is not there.
            destination.apis.get_or_insert_default();
            destination.learn_from(set.objects());
        }
        Self { destination, ..Self::new(self.chart, self.request) }
    }

    /// The generated files, if they are the old side of any of the sources.
    pub(super) fn folder(
        &self,
        sources: &[Source],
        baseline: &Baseline,
    ) -> Result<Option<Folder<'_>>, Problem> {
        let is_needed = sources.iter().any(|source| source.target().is_some());
        Ok(match *baseline {
            Baseline::Generated { out_dir } if is_needed => Some(Folder::new(self.chart, out_dir)),
            Baseline::Revision { revision, out_dir } if is_needed => {
                Some(Folder::new(self.chart, out_dir).at(revision)?)
            }
            _ => None,
        })
    }

    pub(super) fn old_sides(
        &self,
        sources: &[Source],
        baseline: &Baseline,
        folder: Option<&Folder>,
        topologies: &[NamedCluster],
    ) -> anyhow::Result<Loaded<Vec<Parts>>> {
        let old_side = |source: &Source| match (baseline, &source.kind, folder) {
            (Baseline::Source(old, values), ..) => {
                self.load_old(&Baseline::source_for(old, source, topologies), values.as_deref())
            }
            (Baseline::Rendered { revision }, Kind::Bundle(Some(_)), _) => {
                // The built-in chart has no past.
                if self.chart.files.is_built_in() {
                    return self.load(source);
                }
                Past::open(self, revision)?.render(source)
            }
            (_, Kind::Bundle(Some(name)), Some(folder)) => {
                let mut remarks = Remarks::default();
                let file = folder.read(name)?;
                // Its file had another path then, which only the settings of that time know.
                if let (None, Some(revision)) = (&file, baseline.revision())
                    && let Ok(past) = Past::open(self, revision)
                    && past.bundle_named(name).is_some_and(|(_, then)| then.path.is_some())
                {
                    return past.render(source);
                }
                let set = file.map(|file| self.generated_set(&file, &mut remarks.warnings));
                let parts = Parts(Vec::from_iter(set.transpose()?));
                Ok(remarks.with(parts))
            }
            (_, Kind::Bundle(_), _) => Err(Problem::new("the chart has no bundles to compare")
                .help(format!("name two sources, or list some under `bundles` in {CONFIG_FILE}"))
                .into()),
            (Baseline::Revision { revision, .. } | Baseline::Rendered { revision }, ..) => {
                self.load_at(revision, source)
            }
            (Baseline::Generated { .. }, ..) => {
                Err(Problem::new(format!("`{source}` has no generated file to compare it with"))
                    .help("name two sources, or a git revision with --ref")
                    .into())
            }
        };
        let mut remarks = Remarks::default();
        let sides = parallel::try_map(sources, old_side)?;
        let sides = sides.into_iter().map(|side| remarks.take(side)).collect();
        Ok(remarks.with(sides))
    }
}

/// A bundle is rendered for each of the topologies, and any other source stays as it is.
pub(super) fn for_each_topology(sources: &[Source], topologies: &[NamedCluster]) -> Vec<Source> {
    let mut variants = Vec::new();
    for source in sources {
        match (&source.kind, &source.topology, topologies) {
            (Kind::Bundle(_), None, [_, ..]) => {
                variants.extend(topologies.iter().map(|topology| source.at(topology)));
            }
            _ => variants.push(source.clone()),
        }
    }
    variants
}

pub(super) fn all_of<'a>(sources: &'a [Source], baseline: Option<&'a Baseline>) -> Vec<&'a Source> {
    let mut all: Vec<&Source> = sources.iter().collect();
    if let Some(Baseline::Source(old, _)) = baseline {
        all.push(old);
    }
    all
}

/// What pairs a set with another among alternatives: its file's name, or the one that it would get.
pub(super) fn file_name(set: &ObjectSet) -> String {
    match &set.bundle {
        Some(bundle) => format!("{bundle}.yaml"),
        None => {
            // `FILE@TOPOLOGY` is still that file.
            let is_topology = |(_, suffix): &(&str, &str)| {
                set.cluster.as_ref().is_some_and(|it| it.name == *suffix)
            };
            let name = set.name.rsplit_once('@').filter(is_topology).map_or(&*set.name, |it| it.0);
            name.to_owned()
        }
    }
}

fn pair_up(source: &Source, old: Parts, new: Parts) -> Vec<Pair> {
    if !old.are_alternatives() && !new.are_alternatives() {
        let new = new.together();
        let old = if old.0.is_empty() { new.with_objects(Vec::new()) } else { old.together() };
        return vec![Pair { name: source.to_string(), old, new }];
    }
    let mut new_sets: IndexMap<String, ObjectSet> =
        new.0.into_iter().map(|set| (file_name(&set), set)).collect();
    let mut upgrades = Vec::new();
    for old in old.0 {
        let name = file_name(&old);
        let new = new_sets.shift_remove(&name).unwrap_or_else(|| old.with_objects(Vec::new()));
        upgrades.push(Pair { name, old, new });
    }
    upgrades.extend(new_sets.into_iter().map(|(name, new)| Pair {
        name,
        old: new.with_objects(Vec::new()),
        new,
    }));
    upgrades
}
