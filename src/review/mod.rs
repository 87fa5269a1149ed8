//! Reviewing cases: the rules and their findings, fixes, the diff, and patching for a topology. Every
//! command that judges anything calls `Review::run`, so they all agree.

mod analysis;
mod case;
mod context;
pub mod diff;
mod edit;
mod existing;
mod expectation;
mod finding;
mod fix;
mod flips;
mod harm;
mod inputs;
mod no_cluster;
mod notes;
mod omission;
pub mod patch;
mod policy;
mod preflight;
mod rules;
mod settings;
mod steps;
mod stuck;
mod switches;
pub mod words;

pub use self::analysis::{Analysis, AnalysisRequest, Depth, WorkloadReport, analyse};
pub use self::case::{
    Case, Clusters, GoldenFile, IgnoredValue, OldSide, Side, StaleFile, Staleness, UnusedValue,
    UpgradeRender,
};
pub use self::edit::{Edit, ObjectChange, Operation};
pub use self::expectation::Expectation;
pub use self::finding::{Finding, Rule, Severity};
pub use self::fix::{Fix, RollingStrategy, Safety, apply_safe_fixes};
pub use self::flips::Flip;
pub use self::omission::{Omission, omit};
pub use self::policy::{Policy, Waiver, applies_in, object_pattern};
pub use self::rules::not_checked::{RULE as NOT_CHECKED, unmatched_expectations};
pub use self::rules::{RULES, STALE_FILE, findings_of_case, secret_values};
pub use self::settings::SettingsSummary;
pub use self::switches::{SwitchOutcome, Switched, revealed_changes};

use self::finding::Check;
use self::no_cluster::{analyse_on_any_of, analyse_without_a_cluster};
use crate::kube::ObjectSet;
use crate::model::{Effort, Method};
use crate::support::parallel;

/// How much a command wants to know. Nothing here changes a finding's severity.
#[derive(Clone, Copy, Default)]
pub struct Review<'a> {
    pub depth: Depth,
    /// Whether the old side is judged too, for the verdicts that flip and the findings that it had.
    pub compares_sides: bool,
    pub effort: Effort,
    pub node_upgrade: Method,
    pub only: Option<&'a str>,
}

pub struct Reviewed<'c> {
    pub case: &'c Case,
    /// One for each cluster, and then one for any findings that concern no cluster.
    pub analyses: Vec<Analysis>,
    pub flips: Vec<Flip>,
}

/// What most reports are written from.
pub fn into_analyses(reviewed: Vec<Reviewed>) -> Vec<Analysis> {
    reviewed.into_iter().flat_map(|it| it.analyses).collect()
}

impl<'a> Review<'a> {
    pub fn to_depth(depth: Depth) -> Self {
        Self { depth, ..Self::default() }
    }

    pub fn run<'c>(&self, cases: &'c [Case]) -> Vec<Reviewed<'c>> {
        let analyses: usize = cases.iter().map(|case| case.new.clusters.analyses()).sum();
        let mut reviewed =
            parallel::map(&Vec::from_iter(cases), |case| self.review(case, analyses));
        if self.depth == Depth::ErrorsAndWarnings && self.only.is_none() {
            for (index, finding) in unmatched_expectations(&reviewed) {
                reviewed[index].analyses[0].findings.push(finding);
            }
        }
        reviewed
    }

    /// The call has `analyses` in all, which share its bound on work.
    fn review<'c>(&self, case: &'c Case, analyses: usize) -> Reviewed<'c> {
        let installed = case.old_side().map(|old| &*old.set);
        let request = self.request(&case.new, installed).with_work_split_among(analyses);
        let new_side = on_clusters(&request, &case.new.clusters);
        let mut reviewed = Reviewed { case, analyses: new_side, flips: Vec::new() };
        if self.compares_sides
            && let Some(old) = case.old_side()
        {
            self.compare(&mut reviewed, old, analyses);
        }
        switches::add_findings(case, &mut reviewed.analyses);
        let findings = findings_of_case(case, self.depth);
        if !findings.is_empty() {
            let name =
                if case.stale.is_some() { "the generated files" } else { &case.new.set.name };
            reviewed.analyses.push(Analysis { name: name.into(), findings, ..Analysis::default() });
        }
        if reviewed.analyses.is_empty() && case.old_side().is_some() {
            let notes = vec![format!("{} is gone, so no upgrade of it was judged", case.name)];
            reviewed.analyses.push(Analysis { notes, ..Analysis::default() });
        }
        reviewed
    }

    /// The old side is judged as an upgrade from itself, since a fault that every upgrade of it has
    /// is not this change's doing either.
    fn compare(&self, reviewed: &mut Reviewed, old: &Side, analyses: usize) {
        let (new, after) = (&reviewed.case.new, &mut reviewed.analyses);
        if existing::is_judged_alike(old, new) {
            let findings = after.iter_mut().flat_map(|analysis| &mut analysis.findings);
            findings.for_each(|finding| finding.is_existing = true);
            return;
        }
        let has_findings = after.iter().any(|analysis| !analysis.findings.is_empty());
        let depth = if has_findings { self.depth } else { Depth::Verdicts };
        let installed = (has_findings && !old.set.is_a_cluster()).then_some(&*old.set);
        let request = Self { depth, effort: Effort::default(), ..*self }.request(old, installed);
        let request =
            AnalysisRequest { seeks_fixes: false, ..request.with_work_split_among(analyses) };
        let before = on_clusters(&request, &old.clusters);

        let former_ids = existing::FormerIds::new(&old.set, &new.set);
        existing::mark(after, &before, &former_ids);
        reviewed.flips = flips::between(&before, after, &former_ids);
    }

    /// A side by itself, on each of its clusters.
    pub fn analyses_of(&self, side: &Side) -> Vec<Analysis> {
        let request = self.request(side, None);
        on_clusters(&request.with_work_split_among(side.clusters.analyses()), &side.clusters)
    }

    /// The request for one side. The caller adds the cluster.
    pub fn request(&self, side: &'a Side, installed: Option<&'a ObjectSet>) -> AnalysisRequest<'a> {
        let set = if installed.is_some() { side.as_upgrade() } else { &side.set };
        AnalysisRequest {
            installed,
            effort: self.effort,
            is_rendered_as_install: matches!(side.upgrade_render, UpgradeRender::Failed),
            policy: &side.policy,
            depth: self.depth,
            node_upgrade: self.node_upgrade,
            only: self.only,
            ..AnalysisRequest::new(set)
        }
    }
}

fn on_clusters(request: &AnalysisRequest, clusters: &Clusters) -> Vec<Analysis> {
    match clusters {
        Clusters::Each(clusters) => parallel::map(clusters, |cluster| {
            analyse(&AnalysisRequest { cluster: Some(&cluster.0), targets: clusters, ..*request })
        }),
        Clusters::AnyOf(topologies) => vec![analyse_on_any_of(request, topologies)],
        Clusters::Unnamed { default_topologies } => {
            vec![analyse_without_a_cluster(request, default_topologies)]
        }
    }
}
