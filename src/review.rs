//! Judging all that one call has loaded. `lint`, `check` and `generate` share this, so they agree.

use crate::analysis::{
    Analysis, Depth, Finding, NOT_CHECKED, OnTopologies, Policy, Request, Severity, analyse,
};
use crate::manifest::Id;
use crate::origin::Origin;
use crate::parallel;
use crate::set::ObjectSet;
use crate::simulate::Method;
use crate::source::{Loader, OldSide, Recipe, Shipped, Subject};
use crate::topology::{Cluster, NamedCluster};
use crate::values_keys::KeySearch;

#[derive(Clone, Copy)]
pub struct Review<'a> {
    pub policy: &'a Policy,
    /// Where a set is judged for which no cluster is known.
    pub stand_ins: &'a [NamedCluster],
    pub depth: Depth,
    /// Whether a flag names the cluster.
    pub is_cluster_given: bool,
    pub is_traced: bool,
    pub node_upgrade: Method,
    pub only: Option<&'a str>,
    /// Whether, with no cluster, what fails on every named topology is an error. A gate cannot
    /// hope that the cluster is a larger one.
    pub is_gate: bool,
}

impl<'a> Review<'a> {
    pub fn new(policy: &'a Policy, stand_ins: &'a [NamedCluster]) -> Self {
        let depth = Depth::ErrorsAndWarnings;
        Self {
            policy,
            stand_ins,
            depth,
            is_cluster_given: false,
            is_traced: false,
            is_gate: false,
            node_upgrade: Method::InPlace,
            only: None,
        }
    }

    pub fn request_for(&self, subject: &'a Subject) -> Request<'a> {
        let installed = subject.installed.as_deref();
        // The nodes that the old release runs on say more than the topology that a bundle is meant for.
        let has_real_nodes = installed.is_some_and(|set| Cluster::among(set.objects()).is_some());
        let mut request = Request { installed, policy: self.policy, ..Request::new(&subject.set) };
        request.cluster = subject.cluster.as_deref();
        (request.node_upgrade, request.only) = (self.node_upgrade, self.only);
        if has_real_nodes && !self.is_cluster_given {
            request.cluster = None;
        }
        request
    }

    /// An analysis for each subject, and then one for each source as it ships.
    pub fn analyse(
        &self,
        loader: &Loader,
        subjects: &[Subject],
        shipped: &[Shipped],
    ) -> Vec<Analysis> {
        let mut analyses = parallel::map(subjects, |subject| {
            self.judge(self.request_for(subject).one_of(subjects.len()))
        });
        let idle = self.idle_expectations(subjects, &analyses);
        if let Some(first) = analyses.first_mut() {
            first.findings.extend(idle);
        }
        analyses.extend(parallel::map(shipped, |shipped| {
            self.judge_shipped(shipped, &shipped.set, &shipped.old_side)
        }));

        let mut keys = KeySearch::new(loader);
        let (of_subjects, of_shipped) = analyses.split_at_mut(subjects.len());
        for (subject, analysis) in subjects.iter().zip(of_subjects) {
            let (recipe, request) = (Recipe::Source(&subject.source), self.request_for(subject));
            keys.add_to(&mut analysis.findings, recipe, &subject.set, |set| {
                self.judge(Request { set, installed: None, ..request })
            });
        }
        for (shipped, analysis) in shipped.iter().zip(of_shipped) {
            let recipe = Recipe::Shipped(&shipped.bundles[0]);
            keys.add_to(&mut analysis.findings, recipe, &shipped.set, |set| {
                self.judge_shipped(shipped, set, &OldSide::None)
            });
        }
        analyses
    }

    /// A rename must not let a workload slip away from what is expected of it.
    fn idle_expectations(&self, subjects: &[Subject], analyses: &[Analysis]) -> Vec<Finding> {
        let mut findings = Vec::new();
        for expectation in self.policy.expectations.iter().filter(|_| self.only.is_none()) {
            let judged = Vec::from_iter(
                subjects.iter().zip(analyses).filter(|(it, _)| expectation.applies_to(&it.set)),
            );
            let has_it = |(subject, analysis): &(&Subject, &Analysis)| {
                analysis.workloads.iter().any(|it| expectation.names(&it.id, &subject.set))
            };
            if let Some((subject, _)) = judged.first().filter(|_| !judged.iter().any(has_it)) {
                let message = format!(
                    "no workload is named {}, so what is expected of it was not checked",
                    expectation.object
                );
                let (id, help) = (
                    Id::outside_the_api("Expectation", &expectation.object),
                    "correct its `object`, or remove it".into(),
                );
                findings.extend(self.policy.applied_to(
                    [NOT_CHECKED.finding(&id, &expectation.origin, message, help)],
                    &subject.set,
                ));
            }
        }
        findings
    }

    /// Marks the findings that each old side has too, where it is judged as the new side was.
    /// The bundles that have `moved` to another topology never ran there, and so had none.
    pub fn mark_existing(
        &self,
        analyses: &mut [Analysis],
        subjects: &[Subject],
        shipped: &[Shipped],
        moved: &[&str],
    ) {
        let (of_subjects, of_shipped) = analyses.split_at_mut(subjects.len());
        for (subject, analysis) in subjects.iter().zip(of_subjects) {
            let has_moved = subject.set.bundle.as_deref().is_some_and(|it| moved.contains(&it));
            if let Some(old) = &subject.installed
                && !analysis.findings.is_empty()
                && !has_moved
            {
                let request = Request { set: old, installed: None, ..self.request_for(subject) };
                mark(&mut analysis.findings, self.judge(request.one_of(subjects.len())).findings);
            }
        }
        for (shipped, analysis) in shipped.iter().zip(of_shipped) {
            if let OldSide::Rendered(old) = &shipped.old_side
                && !analysis.findings.is_empty()
            {
                let request = Request { policy: self.policy, ..Request::new(old) };
                let before = OnTopologies::analyse(&request, &shipped.topologies, self.depth);
                mark(&mut analysis.findings, before.findings_on_all());
            }
        }
    }

    fn judge(&self, request: Request) -> Analysis {
        let mut analysis = analyse(&if self.is_traced { request.traced() } else { request });
        if analysis.cluster.is_some() {
            return analysis;
        }
        let depth = if self.is_gate { Depth::Errors } else { Depth::Verdicts };
        let on_topologies = OnTopologies::analyse(&request, self.stand_ins, depth);
        for mut finding in on_topologies.findings_on_all() {
            let is_alike = |it: &Finding| (it.rule, &it.object) == (finding.rule, &finding.object);
            if !analysis.findings.iter().any(|it| is_alike(it) && it.severity == finding.severity) {
                analysis.findings.retain(|it| !is_alike(it));
                finding.details.push(
                    "it fails on each of the five topologies; if your cluster is like none of them, \
                     describe it with --workers or --nodes"
                        .into(),
                );
                analysis.findings.push(finding);
            }
        }
        let stuck = on_topologies.upgrades_stuck_on_some(&analysis.findings);
        analysis.findings.extend(stuck);
        analysis.add_topologies(&request, on_topologies);
        analysis
    }

    fn judge_shipped(&self, shipped: &Shipped, set: &ObjectSet, old_side: &OldSide) -> Analysis {
        let Shipped { bundles, topologies, has_overlays, .. } = shipped;
        let mut request = Request { policy: self.policy, ..Request::new(set) };
        let mut findings = Vec::new();
        match old_side {
            OldSide::Rendered(old) => request.installed = Some(old),
            OldSide::Failed(problem) if !self.policy.skips(NOT_CHECKED.name) => {
                findings.push(NOT_CHECKED.finding(
                    &Id::outside_the_api("Source", "old-side"),
                    &Origin::flag("--ref"),
                    problem.message.clone(),
                    problem.help.clone().unwrap_or_default(),
                ));
            }
            _ => {}
        }
        let traced = if self.is_traced { request.traced() } else { request };
        let on_topologies = OnTopologies::analyse(&traced, topologies, self.depth);
        findings.extend(on_topologies.findings_on_all());
        findings.extend(on_topologies.upgrades_stuck_on_some(&findings));
        findings.sort_by_key(|finding| finding.severity);
        for finding in &mut findings {
            // Where an overlay does not mend it, that topology's bundle has the error.
            if *has_overlays {
                finding.severity = Severity::Warning;
            }
            // A waiver for some of the bundles says nothing about those who install the source.
            let reasons = bundles.iter().map(|name| self.policy.waiver_for(finding, Some(name)));
            finding.waiver = reasons.collect::<Option<Vec<_>>>().and_then(|mut all| all.pop());
        }
        let installed = request.installed.map(|old| old.name.clone());
        Analysis { name: set.name.clone(), installed, findings, ..Analysis::default() }
    }
}

/// Each old finding stands for one new finding of its rule and object, which is no graver. So a
/// second fault in an object is new. The old side was judged with no upgrade, so it has no finding
/// about one.
fn mark(findings: &mut [Finding], mut before: Vec<Finding>) {
    for needs_same_words in [true, false] {
        for finding in findings.iter_mut().filter(|finding| !finding.is_existing) {
            let is_same = |old: &Finding| {
                (old.rule, &old.object) == (finding.rule, &finding.object)
                    && old.severity <= finding.severity
                    && (old.message == finding.message || !needs_same_words)
            };
            if let Some(position) = before.iter().position(is_same) {
                before.remove(position);
                finding.is_existing = true;
            }
        }
    }
}
