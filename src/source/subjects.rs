//! What `lint` and `preview` analyse: each set, on each cluster, with what it is applied over.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::sync::Arc;

use super::upgrades::{Baseline, all_of, file_name, for_each_topology};
use super::{Kind, Loaded, Loader, Parts, Remarks, Source};
use crate::parallel;
use crate::problem::Problem;
use crate::set::ObjectSet;
use crate::topology::{Cluster, NamedCluster};

/// What one analysis is about.
pub struct Subject {
    pub source: Source,
    pub set: Arc<ObjectSet>,
    /// What it is applied over, if an old side was asked for and has it.
    pub installed: Option<Arc<ObjectSet>>,
    /// Where it is judged.
    pub cluster: Option<Arc<Cluster>>,
    /// Whether its objects are just as files on disk have them, so that a fix can go there.
    pub is_editable: bool,
}

impl Loader<'_> {
    /// The sources that the arguments name, or else the default ones.
    pub fn sources(&self, arguments: &[impl AsRef<OsStr>]) -> Result<Vec<Source>, Problem> {
        if arguments.is_empty() {
            return Ok(Source::defaults(self.chart));
        }
        let sources = arguments.iter().map(|argument| Source::parse(argument.as_ref(), self.chart));
        Ok(Source::combine(sources.collect::<Result<_, _>>()?))
    }

    /// What `lint` and `preview` analyse. With `topologies`, each source is judged on each of them: a
    /// bundle is rendered for it, and any other source stays as it is.
    pub fn subjects(
        &self,
        sources: &[Source],
        baseline: Option<&Baseline>,
        topologies: &[NamedCluster],
    ) -> anyhow::Result<Loaded<Vec<Subject>>> {
        let detail = super::files::Detail::ToJudge;
        Self { detail, ..Self::new(self.chart, self.request) }
            .load_subjects(sources, baseline, topologies)
    }

    fn load_subjects(
        &self,
        sources: &[Source],
        baseline: Option<&Baseline>,
        topologies: &[NamedCluster],
    ) -> anyhow::Result<Loaded<Vec<Subject>>> {
        self.check_together(&all_of(sources, baseline))?;
        let mut remarks = Remarks::default();
        let variants = for_each_topology(sources, topologies);
        let old_sides = baseline.map(|it| self.installed(&variants, it, topologies)).transpose()?;
        let old_sides = old_sides.map(|old| remarks.take(old));
        let new_sides =
            parallel::try_map(&Vec::from_iter(variants.iter().enumerate()), |&(index, source)| {
                let old = old_sides.iter().flat_map(|sides| &sides[index]).map(Arc::as_ref);
                self.load_to_judge(source, &Vec::from_iter(old))
            })?;

        let mut subjects = Vec::new();
        for (index, (source, sets)) in variants.iter().zip(new_sides).enumerate() {
            let sets = remarks.take(sets);
            let is_one_of_several = sets.len() > 1;
            let is_editable = matches!(source.kind, Kind::Files(_))
                && source.topology.is_none()
                && source.paths().iter().all(|path| is_file_or_folder(path))
                && !source.paths().iter().any(|path| super::files::has_kustomizations(path));
            for set in sets {
                let mut old = old_sides.as_ref().map(|sides| sides[index].clone());
                // A file that is new among its alternatives is no upgrade of one that was there.
                if is_one_of_several && baseline.is_some_and(|it| it.revision().is_some()) {
                    old.iter_mut()
                        .for_each(|old| old.retain(|it| file_name(it) == file_name(&set)));
                }
                let installed = match &old {
                    Some(old) => counterpart(&set, is_one_of_several, old, &mut remarks)?,
                    None => None,
                };
                let clusters = match (&source.topology, topologies) {
                    (None, [_, ..]) => topologies.iter().map(|it| Some(it.cluster())).collect(),
                    _ => vec![set.cluster.clone()],
                };
                let set = Arc::new(set);
                for cluster in clusters {
                    let (set, installed) = (set.clone(), installed.clone());
                    subjects.push(Subject {
                        source: source.clone(),
                        set,
                        installed,
                        cluster,
                        is_editable,
                    });
                }
            }
        }
        Ok(remarks.with(subjects))
    }

    fn load_to_judge(
        &self,
        source: &Source,
        old: &[&ObjectSet],
    ) -> anyhow::Result<Loaded<Vec<ObjectSet>>> {
        let Loaded { value: parts, mut remarks } = self.load_over(source, old)?;
        // An empty pipe usually means that the command before it failed.
        let is_nothing = |set: &ObjectSet| set.objects().is_empty();
        if source.target().is_none() && parts.0.iter().all(is_nothing) {
            let message = "it holds no Kubernetes object, so there is nothing to check";
            Err(Problem::new(format!("{source}: {message}")))?;
        }
        let sets = parts.into_sets();
        for set in sets.iter().filter(|_| !matches!(source.kind, Kind::Cluster(_))) {
            let mut seen = HashMap::new();
            for object in set.objects().iter().filter(|object| !object.is_created_anew()) {
                let first = seen.insert(&object.id, object);
                remarks.warnings.extend(first.map(|first| object.repeats(first)));
            }
        }
        Ok(remarks.with(sets))
    }

    /// For each source, the sets among which its old side is.
    fn installed(
        &self,
        sources: &[Source],
        baseline: &Baseline,
        topologies: &[NamedCluster],
    ) -> anyhow::Result<Loaded<Vec<Vec<Arc<ObjectSet>>>>> {
        let mut remarks = Remarks::default();
        let shared = |parts: Parts| Vec::from_iter(parts.into_sets().into_iter().map(Arc::new));
        let sides = match baseline {
            // An old bundle is rendered for the same topology as the new one, so it is not shared.
            Baseline::Source(old, values) if old.target().is_none() || topologies.is_empty() => {
                let parts = remarks.take(self.load_old(old, values.as_deref())?);
                if parts.0.iter().all(|set| set.objects().is_empty()) {
                    Err(Problem::new(format!("{old} holds no Kubernetes object to upgrade from")))?;
                }
                vec![shared(parts); sources.len()]
            }
            _ => {
                let folder = self.folder(sources, baseline)?;
                let old_sides = self.old_sides(sources, baseline, folder.as_ref(), topologies)?;
                remarks.take(old_sides).into_iter().map(shared).collect()
            }
        };
        Ok(remarks.with(sides))
    }
}

/// A pipe has a name too, such as `/dev/fd/63`, and can be read only once.
fn is_file_or_folder(path: &std::path::Path) -> bool {
    !crate::input::is_stdin(path) && (path.is_file() || path.is_dir())
}

/// The one of the old sets that `new` is applied over.
fn counterpart(
    new: &ObjectSet,
    is_one_of_several: bool,
    old: &[Arc<ObjectSet>],
    remarks: &mut Remarks,
) -> Result<Option<Arc<ObjectSet>>, Problem> {
    if let [only] = old {
        return Ok(Some(only.clone()));
    }
    if let Some(namesake) = old.iter().find(|set| file_name(set) == file_name(new)) {
        return Ok(Some(namesake.clone()));
    }
    if !old.is_empty() && new.bundle.is_none() && !is_one_of_several {
        return Err(Problem::new("the files of the old side define one object twice")
            .help("they cannot be installed together, so name one of them"));
    }
    let message = format!("{} has no old side, so no upgrade was judged for it", new.name);
    remarks.notes.push(Problem::new(message));
    Ok(None)
}
