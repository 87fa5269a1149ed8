//! Which findings of the new side the old side had too.

use std::collections::HashMap;

use super::{Analysis, Clusters, Severity, Side};
use crate::kube::{Id, ObjectSet, pairing};

/// Gives an object one identity on both sides, though one may spell out its namespace, and a
/// ClusterServiceVersion has its version in its name.
pub struct FormerIds<'a> {
    old: &'a ObjectSet,
    new: &'a ObjectSet,
    old_by_new: HashMap<&'a Id, &'a Id>,
}

impl<'a> FormerIds<'a> {
    pub fn new(old: &'a ObjectSet, new: &'a ObjectSet) -> Self {
        let pairings = pairing::pair(old, new);
        let old_by_new =
            pairings.iter().filter_map(|it| Some((&it.new?.id, &it.old?.id))).collect();
        Self { old, new, old_by_new }
    }

    pub fn of_old(&self, id: &Id) -> Id {
        self.old.as_applied(id)
    }

    pub fn of_new(&self, id: &Id) -> Id {
        self.old_by_new.get(id).map_or_else(|| self.new.as_applied(id), |old| self.of_old(old))
    }
}

/// A finding is existing if the old side had one of the same rule, object and cause, that was at
/// least as grave and was not waived. Each old finding stands for one new one.
pub fn mark(after: &mut [Analysis], before: &[Analysis], ids: &FormerIds) {
    for analysis in after {
        let is_on_same_cluster = |old: &&Analysis| old.topology == analysis.topology;
        let mut comparable = Vec::from_iter(before.iter().filter(is_on_same_cluster));
        if comparable.is_empty() {
            comparable.extend(before);
        }
        let mut old_findings: HashMap<_, Vec<Severity>> = HashMap::new();
        for old in comparable.iter().flat_map(|it| &it.findings).filter(|it| it.waiver.is_none()) {
            let fault = (old.rule, ids.of_old(&old.object), old.cause.clone());
            old_findings.entry(fault).or_default().push(old.severity);
        }
        for finding in &mut analysis.findings {
            let fault = (finding.rule, ids.of_new(&finding.object), finding.cause.clone());
            if let Some(severities) = old_findings.get_mut(&fault)
                && let Some(position) = severities.iter().position(|old| *old <= finding.severity)
            {
                severities.remove(position);
                finding.is_existing = true;
            }
        }
    }
}

/// Whether both sides are sure to get the same findings and verdicts, which spares judging the old.
pub fn is_judged_alike(old: &Side, new: &Side) -> bool {
    let has_same_clusters = match (&old.clusters, &new.clusters) {
        (Clusters::Each(old), Clusters::Each(new))
        | (Clusters::AnyOf(old), Clusters::AnyOf(new)) => {
            old.iter().map(|it| &it.0.nodes).eq(new.iter().map(|it| &it.0.nodes))
        }
        (Clusters::Unnamed { .. }, Clusters::Unnamed { .. }) => true,
        _ => false,
    };
    has_same_clusters
        && old.policy.decides_like(&new.policy)
        && (&old.set.namespace, old.set.checks()) == (&new.set.namespace, new.set.checks())
        && old.set.is_helm_release() == new.set.is_helm_release()
        && std::mem::discriminant(&old.upgrade_render)
            == std::mem::discriminant(&new.upgrade_render)
        && old.set.objects() == new.set.objects()
        && old.as_upgrade().objects() == new.as_upgrade().objects()
}
