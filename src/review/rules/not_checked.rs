//! All that was left open, so that `--strict` never passes what was not checked.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::budget_selects_nothing::{likely_owner, selects_no_known_pod};
use super::expectation_unmet::expected;
use crate::kube::Id;
use crate::model::inventory::Limit;
use crate::model::{Disturbance, Property, Question, UncheckedReason};
use crate::review::context::{Context, Subject};
use crate::review::{
    Case, Check, Clusters, Finding, OldSide, Reviewed, Rule, Severity, Side, words,
};
use crate::support::origin::Origin;
use crate::support::problem::{Problem, few, join};

pub const RULE: Rule = Rule {
    name: "not-checked",
    severity: Severity::Warning,
    summary: "Something that bears on the verdicts was not checked",
    checks: &[
        Check::Release(check),
        Check::Case(old_side_that_failed),
        Check::Case(dropped_targets),
    ],
};

/// The groups and kinds of the objects that have a controller install workloads from elsewhere.
const INSTALLERS: [(&str, &str); 17] = [
    ("addons.cluster.x-k8s.io", "HelmChartProxy"),
    ("argoproj.io", "Application"),
    ("argoproj.io", "ApplicationSet"),
    ("fleet.cattle.io", "Bundle"),
    ("fleet.cattle.io", "GitRepo"),
    ("fluxcd.controlplane.io", "ResourceSet"),
    ("helm.cattle.io", "HelmChart"),
    ("helm.crossplane.io", "Release"),
    ("helm.k0sproject.io", "Chart"),
    ("helm.toolkit.fluxcd.io", "HelmRelease"),
    ("kappctrl.k14s.io", "App"),
    ("kustomize.toolkit.fluxcd.io", "Kustomization"),
    ("olm.operatorframework.io", "ClusterExtension"),
    ("operators.coreos.com", "Subscription"),
    ("packaging.carvel.dev", "PackageInstall"),
    ("template.openshift.io", "Template"),
    ("work.open-cluster-management.io", "ManifestWork"),
];

fn check(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::new();
    for Subject { workload, verdicts, .. } in context.subjects() {
        for reason in verdicts.unchecked() {
            // With no cluster the default topologies are tried, and each kind is reported once, below.
            if !matches!(reason, UncheckedReason::NoCluster | UncheckedReason::Unlisted(_)) {
                findings.push(of_reason(&workload.id, &workload.spec.origin, reason));
            }
        }
    }
    findings.extend(unlisted_kinds(context));
    findings.extend(unseen_workloads(context));
    findings.extend(pdbs_over_an_operators_pods(context));
    findings.extend(open_expectations(context));
    findings
}

fn old_side_that_failed(case: &Case) -> Vec<Finding> {
    let OldSide::Failed(problem) = &case.old else { return Vec::new() };
    let cause = Problem { help: None, ..problem.clone() };
    let message = format!("the upgrade was not checked, as the old side cannot be built: {cause}");
    let help = problem.help.clone().unwrap_or("name a saved render of it with --from".into());
    let objects = case.new.set.objects();
    let origin = objects.first().map_or(&problem.origin, |object| &object.node.origin);
    vec![RULE.finding(&Id::outside_the_api("Source", "old-side"), origin, message, help)]
}

/// A change must not get past the gate by narrowing it unseen.
fn dropped_targets(case: &Case) -> Vec<Finding> {
    let old_clusters = case.old_side().map(|old| &old.clusters);
    let (Some(Clusters::Each(old)), Some(first)) = (old_clusters, case.new.set.objects().first())
    else {
        return Vec::new();
    };
    let new = if let Clusters::Each(new) = &case.new.clusters { &new[..] } else { &[] };
    let dropped = Vec::from_iter(old.iter().filter(|it| !new.contains(it)));
    // A set's name goes on to say at which revision it is, and with which variant.
    let source = |side: &Side| side.set.name.split(' ').next().map(String::from);
    if dropped.is_empty() || case.old_side().is_some_and(|old| source(old) != source(&case.new)) {
        return Vec::new();
    }
    let message = format!("it is no longer judged on {}, as the base was", join(dropped, ", "));
    let help = "if it is still installed there, keep that under `targets`".into();
    let bundle = Id::outside_the_api("Bundle", &case.name);
    vec![RULE.finding(&bundle, &first.node.origin, message, help)]
}

/// The entries under `expect` that name no workload of any case, each with the index of the first
/// case that it applies to. A rename must not let a workload slip away from what is expected of it.
pub fn unmatched_expectations(reviewed: &[Reviewed]) -> Vec<(usize, Finding)> {
    let mut unmatched = IndexMap::new();
    let mut matched = HashSet::new();
    for (index, Reviewed { case, analyses, .. }) in reviewed.iter().enumerate() {
        let Side { set, policy, .. } = &case.new;
        for analysis in analyses.iter().filter(|analysis| analysis.has_verdicts) {
            for expectation in &policy.expectations {
                let entry = (&expectation.origin, &expectation.object);
                unmatched.entry(entry).or_insert((index, policy));
                if analysis.workloads.iter().any(|it| expectation.names(&it.id, set)) {
                    matched.insert(entry);
                }
            }
        }
    }
    unmatched.retain(|entry, _| !matched.contains(entry));
    let mut findings = Vec::new();
    for ((origin, object), (index, policy)) in unmatched {
        let message =
            format!("no workload is named {object}, so what is expected of it was not checked");
        let help = "correct its `object`, or remove it".into();
        let finding =
            RULE.finding(&Id::outside_the_api("Expectation", object), origin, message, help);
        findings.extend(policy.applied_to([finding]).into_iter().map(|it| (index, it)));
    }
    findings
}

pub fn of_reason(object: &Id, origin: &Origin, reason: &UncheckedReason) -> Finding {
    RULE.finding(object, origin, words::unchecked(reason), words::how_to_check(reason).into())
}

pub fn for_want_of_a_cluster(workload: &Id, origin: &Origin) -> Finding {
    let message = "no cluster was given, and it fails on some topologies".into();
    let help = words::how_to_check(&UncheckedReason::NoCluster).into();
    RULE.finding(workload, origin, message, help)
}

/// These count even with no workload in sight, since the workloads may be what is hidden.
fn unlisted_kinds(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::new();
    for set in std::iter::once(context.request.set).chain(context.request.installed) {
        for &kind in set.unlisted() {
            let (all, reason) = (Id::outside_the_api(kind, "*"), UncheckedReason::Unlisted(kind));
            findings.push(of_reason(&all, &Origin::elsewhere(&set.name), &reason));
        }
    }
    findings
}

fn unseen_workloads(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::new();
    for object in context.request.set.objects() {
        // On a cluster, the controller has made the workloads, and they are judged as they run.
        let installs = INSTALLERS.iter().any(|(group, kind)| object.id.is(group, kind));
        if installs && !object.is_from_cluster {
            let message =
                format!("the workloads that this {} installs were not seen", object.id.kind);
            let help = "lint the chart or the manifests that it names".into();
            findings.push(RULE.finding(&object.id, &object.node.origin, message, help));
        }
    }
    findings
}

/// A `maxUnavailable` above zero lets a drain through however many pods there are.
fn pdbs_over_an_operators_pods(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::new();
    for pdb in &context.inventory().pdbs {
        let lets_one_go = matches!(pdb.limit, Limit::MaxUnavailable(most) if !most.is_zero());
        if !lets_one_go
            && selects_no_known_pod(context, pdb)
            && let Some(resource) = likely_owner(context, pdb)
        {
            let message = format!(
                "the drain was not checked: its pods are those that an operator makes for {}",
                resource.id
            );
            let help =
                "use `maxUnavailable: 1`, which lets a drain through however many there are".into();
            findings.push(RULE.finding(&pdb.object.id, &pdb.limit_node().origin, message, help));
        }
    }
    findings
}

/// Makes one finding of those with one cause. Waivers are applied before, so that one for the
/// first object cannot cover the others.
pub fn merge_causes(findings: &mut Vec<Finding>) {
    let mut causes: IndexMap<String, Vec<Finding>> = IndexMap::new();
    let is_merged =
        |it: &mut Finding| (it.rule == RULE.name || it.is_about_the_release) && it.waiver.is_none();
    for finding in findings.extract_if(.., is_merged) {
        causes.entry(finding.message.clone()).or_default().push(finding);
    }
    for mut alike in causes.into_values() {
        let mut first = alike.remove(0);
        if !alike.is_empty() {
            let others = Vec::from_iter(alike.iter().map(|finding| &finding.object));
            first.details.push(format!("the same holds for {}", few(&others, ", ")));
        }
        findings.push(first);
    }
    findings.sort_by_key(|finding| finding.severity);
}

/// The expectations that the cluster, or the lack of one, gives no way to judge.
fn open_expectations(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (Subject { workload, verdicts, .. }, expectation) in expected(context) {
        let is_open = |it: &&Disturbance| {
            matches!(it, Disturbance::NodeLoss | Disturbance::ZoneLoss)
                && !verdicts[Question::Schedules].can_fail()
                && verdicts.about(**it, Property::Serves).ready.is_empty()
        };
        for disturbance in expectation.through.iter().filter(is_open) {
            let message = format!(
                "what is expected through a {} was not checked, for want of a cluster that can have one",
                disturbance.name()
            );
            let help = "name a cluster with --topology, and give it --zones".into();
            findings.push(RULE.finding(&workload.id, &expectation.origin, message, help));
        }
    }
    findings
}
