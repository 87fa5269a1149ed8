//! From sources to cases: each release as it will ship, with the release that it replaces.

use std::collections::HashSet;
use std::path::PathBuf;

use super::base::{Base, BaseCommit, Revision};
use super::files::ReadDetail;
use super::loader::nothing_to_check;
use super::variants::Variant;
use super::{Kind, Loaded, Loader, Remarks, Source, counterparts, helm_upgrade};
use crate::kube::topology::Cluster;
use crate::project::CONFIG_FILE;
use crate::review::{Case, Clusters, GoldenFile, OldSide, Omission, Side};
use crate::support::input::Text;
use crate::support::parallel;
use crate::support::problem::{Problem, Problems};

/// Where the old side comes from.
pub enum Baseline<'a> {
    None,
    Source {
        source: Source,
        /// The values files that it gets in place of the flags' values.
        values: Option<Vec<Text>>,
        /// Whether an older Helm chart is rendered as the new side's bundle is, with its values.
        takes_bundle_settings: bool,
    },
    Revision(Revision<'a>),
}

#[derive(Default)]
pub struct Cases {
    pub cases: Vec<Case>,
    /// The source of each case.
    pub sources: Vec<Source>,
    pub base: Option<BaseCommit>,
}

/// The old side of one source. It has no variant if the source is new.
#[derive(Default)]
pub(super) struct OldRelease<'a> {
    pub variants: Vec<Variant<Side>>,
    /// How to render it again, unless it was read from a generated file.
    pub origin: Option<(Loader<'a>, Source)>,
    pub remarks: Remarks,
}

impl<'a> OldRelease<'a> {
    /// The remarks are those that were made on the way to it.
    pub fn load(
        loader: Loader<'a>,
        source: Source,
        mut remarks: Remarks,
    ) -> Result<Self, Problems> {
        let variants = remarks.take(loader.load(&source)?);
        Ok(Self { variants, origin: Some((loader, source)), remarks })
    }
}

pub(super) type OldResult<'a> = Result<OldRelease<'a>, Problem>;

impl Cases {
    /// For a command that was asked for an old side, and has nothing to show without one.
    pub fn refuse_failed_old_side(&self) -> Result<(), Problem> {
        let has_one = self.cases.iter().any(|case| case.old_side().is_some());
        match self.cases.iter().find(|case| matches!(case.old, OldSide::Failed(_))) {
            Some(Case { old: OldSide::Failed(problem), .. }) if !has_one => Err(problem.clone()),
            _ => Ok(()),
        }
    }

    fn add(&mut self, source: &Source, cases: Vec<Case>) {
        self.sources.extend(cases.iter().map(|_| source.clone()));
        self.cases.extend(cases);
    }
}

impl Loader<'_> {
    pub fn cases(
        &self,
        sources: &[Source],
        baseline: &Baseline,
    ) -> Result<Loaded<Cases>, Problems> {
        let mut all = Vec::from_iter(sources);
        if let Baseline::Source { source, .. } = baseline {
            all.push(source);
        }
        self.check_together(&all)?;
        let per_cluster = self.for_each_cluster(sources);
        let (ignored, loaded) = parallel::while_waiting_for(
            || self.ignored_values_files(&per_cluster),
            || self.cases_on(&per_cluster, baseline),
        );
        let mut loaded = loaded?;
        self.add_golden_files(&mut loaded.value, sources, &ignored);
        if !matches!(baseline, Baseline::None) {
            for case in loaded.value.cases.iter().filter(|it| matches!(it.old, OldSide::None)) {
                let message =
                    format!("{} has no old side, so no upgrade was judged for it", case.name);
                loaded.remarks.notes.push(Problem::new(message));
            }
        }
        Ok(loaded)
    }

    fn cases_on(&self, sources: &[Source], baseline: &Baseline) -> Result<Loaded<Cases>, Problems> {
        match baseline {
            Baseline::None => {
                self.pair(sources, sources.iter().map(|_| Ok(OldRelease::default())).collect())
            }
            Baseline::Source { source, values, takes_bundle_settings } => {
                self.cases_over(sources, source, values.as_deref(), *takes_bundle_settings)
            }
            Baseline::Revision(revision) => {
                // Files in git are manifests, and never a cluster's dump.
                let has_paths = sources.iter().any(|source| !source.paths().is_empty());
                let of_paths = has_paths.then(|| self.changed(|it| it.files_are_shipped = true));
                of_paths.as_ref().unwrap_or(self).cases_since(sources, revision)
            }
        }
    }

    fn cases_since(&self, sources: &[Source], since: &Revision) -> Result<Loaded<Cases>, Problems> {
        sources.iter().try_for_each(refuse_source_without_a_past)?;
        let (base, new) = parallel::while_waiting_for(
            || Base::open(self, since, sources),
            || parallel::try_map(sources, |source| self.load(source)),
        );
        let (base, _) = (base?, new?);
        let renames = base.renames();
        let mut remarks = base.remarks.clone();
        let mut cases = remarks.take(self.pair(sources, base.load_all(sources, &renames))?);
        let names = self.project.config.bundles.keys();
        for (name, former) in names.filter_map(|it| renames.get_key_value(it)) {
            let message = format!("the bundle {name} is taken to be what {former} was");
            remarks.notes.push(Problem::new(message));
        }
        for name in base.bundles_that_are_gone() {
            let source = Source::bundle(name);
            if since.scope.is_whole_project
                && !renames.values().any(|former| former == name)
                && let Ok(old) = base.load_bundle(&source, name)
            {
                let removed = old.variants.into_iter().map(|it| Case::removed(name, it.content));
                cases.add(&source, removed.collect());
            }
        }
        cases.base = Some(base.commit());
        Ok(remarks.with(cases))
    }

    /// Loads the new side of each source, and puts it with its old side.
    pub(super) fn pair(
        &self,
        sources: &[Source],
        olds: Vec<OldResult>,
    ) -> Result<Loaded<Cases>, Problems> {
        let both = Vec::from_iter(sources.iter().zip(&olds));
        let paired = parallel::try_map(&both, |(source, old)| self.cases_of(source, old))?;
        let (mut cases, mut remarks) = (Cases::default(), Remarks::default());
        for (source, loaded) in sources.iter().zip(paired) {
            cases.add(source, remarks.take(loaded));
        }
        Ok(remarks.with(cases))
    }

    fn cases_of(&self, source: &Source, old: &OldResult) -> Result<Loaded<Vec<Case>>, Problems> {
        let Loaded { value: new, mut remarks } = self.load(source)?;
        if let (Some(path), Kind::Helm(_) | Kind::Kustomize(_)) =
            (source.paths().first(), &source.kind)
            && self.setting.detail == ReadDetail::ToJudge
            && new.iter().all(|variant| variant.content.set.objects().is_empty())
        {
            return Err(nothing_to_check(path).into());
        }
        let old_variants = old.as_ref().map_or(&[][..], |old| &old.variants);
        let old_origin = old.as_ref().ok().and_then(|old| old.origin.as_ref());
        let old_origin = old_origin.map(|(loader, source)| (loader, source));
        if let Ok(old) = old {
            remarks.take(old.remarks.clone().with(()));
        }
        let has_several = new.len() > 1 || old_variants.len() > 1;
        let counterparts = counterparts::of_variants(old_variants, &new);

        let mut cases = Vec::new();
        for (variant, counterpart) in new.into_iter().zip(&counterparts) {
            let mut new = variant.content;
            new.unused_values = self.unused_values(source, &new);
            let old_side = match (old, counterpart) {
                (Err(problem), _) => OldSide::Failed(problem.clone()),
                (Ok(_), None) => OldSide::None,
                (Ok(_), Some(index)) => {
                    let mut side = old_variants[*index].content.clone();
                    self.share_clusters(&mut side, &mut new);
                    if let Some((loader, source)) = old_origin
                        && !new.unused_values.is_empty()
                    {
                        side.unused_values = loader.unused_values(source, &side);
                    }
                    helm_upgrade::prepare((self, source), &mut new, old_origin, &mut side);
                    OldSide::Built(side)
                }
            };
            let name = match (has_several, source.bundle_name()) {
                (true, None) => variant.name,
                (true, Some(_)) => new.set.name.clone(),
                (false, _) => source.to_string(),
            };
            // A diff hides a Secret's values anyway, and an omitted Secret must not hide a change.
            let mut hidden = self.omissions_of(source).to_vec();
            hidden.retain(|omission| !omission.object.starts_with("Secret/"));
            let mut case = Case { hidden, ..Case::new(name, new, old_side) };
            if let Some(review) = &self.setting.sweep {
                case.switched = self.sweep(review, source, &case, old_origin, &mut remarks)?;
            }
            cases.push(case);
        }
        for (index, variant) in old_variants.iter().enumerate() {
            if variant.is_whole_release && !counterparts.contains(&Some(index)) {
                cases.push(Case::removed(&variant.name, variant.content.clone()));
            }
        }
        Ok(remarks.with(cases))
    }

    /// A side that says nothing of its cluster is taken to be for the other side's. The Nodes that
    /// the old release runs on say more than a bundle's targets do, but less than a flag.
    fn share_clusters(&self, old: &mut Side, new: &mut Side) {
        if Cluster::is_among(old.set.objects()) && self.request.clusters().is_empty() {
            new.clusters = Clusters::named_or(Vec::new(), self.project.config.five_topologies());
            old.clusters = new.clusters.clone();
        }
        let is_a_file = |side: &Side| {
            side.policy.bundles.is_empty() && matches!(side.clusters, Clusters::Unnamed { .. })
        };
        if is_a_file(old) {
            old.clusters = new.clusters.clone();
        } else if is_a_file(new) && !Cluster::is_among(new.set.objects()) {
            new.clusters = old.clusters.clone();
        }
    }

    /// The first case of each bundle answers for that bundle's generated file.
    fn add_golden_files(&self, cases: &mut Cases, sources: &[Source], ignored: &HashSet<PathBuf>) {
        for source in sources.iter().filter(|source| self.has_golden_file(source)) {
            let Some(index) = cases.sources.iter().position(|it| it.kind == source.kind) else {
                continue;
            };
            let source = &cases.sources[index];
            let set = self.printed(source, &cases.cases[index].new);
            let ignored_values = self.ignored_values_in(source, &set, ignored);
            // A diff would show the very text that is to stay out of the repository.
            for case in &mut cases.cases {
                case.hidden.extend(ignored_values.iter().map(|it| Omission::of(&it.object)));
            }
            cases.cases[index].golden = Some(GoldenFile { set, ignored_values });
        }
    }

    pub fn has_golden_file(&self, source: &Source) -> bool {
        source.bundle_name().is_some()
            && self.bundle_of(source).is_some_and(|bundle| self.project.has_golden_file(bundle))
    }
}

fn refuse_source_without_a_past(source: &Source) -> Result<(), Problem> {
    if source.kind == Kind::Bundle(None) {
        return Err(Problem::new("the chart has no bundles to compare")
            .help(format!("name two sources, or list some under `bundles` in {CONFIG_FILE}")));
    }
    if source.reads_stdin() || matches!(source.kind, Kind::Cluster(_)) {
        return Err(Problem::new(format!("{source} is not in git, so --ref cannot apply"))
            .help("name the old side as a source of its own"));
    }
    Ok(())
}
