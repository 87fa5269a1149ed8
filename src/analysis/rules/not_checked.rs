//! All that was left open, so that `--strict` never passes what was not checked.

use indexmap::IndexMap;

use crate::analysis::context::Context;
use crate::analysis::{Depth, Finding, Rule, Severity};
use crate::manifest::Id;
use crate::origin::Origin;
use crate::problem::few;
use crate::simulate::{Gap, Question};

pub const RULE: Rule = Rule {
    name: "not-checked",
    severity: Severity::Warning,
    summary: "Something that bears on the verdicts was not checked",
    is_about_upgrades: false,
    check,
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
    // A diff is about a change, so it tells only of an upgrade that the model gave up on.
    let is_diff = context.request.depth == Depth::Upgrade;
    let mut findings = Vec::new();
    for subject in context.subjects() {
        for gap in subject.verdicts.gaps() {
            let is_told = match gap {
                _ if is_diff => {
                    let mut upgrades = Question::UPGRADES.iter().map(|it| &subject.verdicts[*it]);
                    gap.is_giving_up() && upgrades.any(|outcome| outcome.gaps.contains(gap))
                }
                // The named topologies stand in for a cluster, and a kind is told of once, below.
                Gap::NoCluster | Gap::Unlisted(_) => false,
                _ => true,
            };
            if is_told {
                findings.push(of_gap(&subject.workload.id, &subject.workload.spec.origin, gap));
            }
        }
    }
    if !is_diff {
        findings.extend(unlisted_kinds(context));
        findings.extend(unseen_workloads(context));
        findings.extend(super::expectation_unmet::left_open(context));
    }
    findings
}

pub fn of_gap(workload: &Id, origin: &Origin, gap: &Gap) -> Finding {
    let help = if gap.is_giving_up() {
        "check it with fewer workloads or replicas, or on a smaller cluster of the same shape"
    } else {
        "supply what is missing, or check this another way and waive it"
    };
    RULE.finding(workload, origin, gap.to_string(), help.into())
}

/// These count even with no workload in sight, since the workloads may be what is hidden.
fn unlisted_kinds(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::new();
    for set in std::iter::once(context.request.set).chain(context.request.installed) {
        for &kind in set.unlisted() {
            let (origin, message) = (Origin::elsewhere(&set.name), Gap::Unlisted(kind).to_string());
            let help = "ask for the right to list them".into();
            findings.push(RULE.finding(&Id::outside_the_api(kind, "*"), &origin, message, help));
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
            let help = "lint the chart or the manifests that it names, and then waive this".into();
            findings.push(RULE.finding(&object.id, &object.node.origin, message, help));
        }
    }
    findings
}

/// Makes one finding of those with one cause. Waivers are applied before, so that one for the
/// first object cannot cover the others.
pub fn merge_causes(findings: &mut Vec<Finding>) {
    let mut causes: IndexMap<String, Vec<Finding>> = IndexMap::new();
    for finding in findings.extract_if(.., |it| it.rule == RULE.name && it.waiver.is_none()) {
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
}
