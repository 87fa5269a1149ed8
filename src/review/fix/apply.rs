//! Applying the safe fixes to a set of objects.

use std::collections::HashSet;

use super::Safety;
use crate::kube::ObjectSet;
use crate::review::{AnalysisRequest, Finding, ObjectChange, analyse, edit};

/// One fix can uncover another finding, so the result is analysed again, up to this many times.
const MAX_ROUNDS: usize = 4;

pub struct Fixed {
    pub changes: Vec<ObjectChange>,
    /// The findings whose fixes were applied.
    pub findings: Vec<Finding>,
}

/// `None` if there is no safe fix to apply.
pub fn apply_safe_fixes(request: &AnalysisRequest) -> Option<Fixed> {
    let (mut all_edits, mut findings) = (Vec::new(), Vec::new());
    let mut edited: Option<ObjectSet> = None;
    for _ in 0..MAX_ROUNDS {
        let set = edited.as_ref().unwrap_or(request.set);
        let (mut touched, mut edits) = (HashSet::new(), Vec::new());
        let analysis = analyse(&AnalysisRequest { set, ..*request });
        for finding in analysis.findings.into_iter().filter(|it| it.waiver.is_none()) {
            let Some(fix) = finding.fix.as_ref().filter(|fix| fix.safety == Safety::Safe) else {
                continue;
            };
            // Each fix was confirmed alone, so one workload gets one in a round.
            let objects = || fix.edits.iter().map(|edit| &edit.object).chain([&finding.object]);
            let is_in_the_set =
                |edit: &edit::Edit| set.objects().iter().any(|object| edit.is_for(object));
            if objects().all(|id| !touched.contains(id)) && fix.edits.iter().all(is_in_the_set) {
                touched.extend(objects().cloned());
                edits.extend(fix.edits.iter().cloned());
                findings.push(finding);
            }
        }
        if edits.is_empty() {
            break;
        }
        let objects = set.objects().iter().filter_map(|it| edit::applied(&edits, it));
        edited = Some(set.with_objects(objects.collect()));
        all_edits.extend(edits);
    }
    let changes = request.set.objects().iter().filter_map(|it| ObjectChange::of(it, &all_edits));
    (!findings.is_empty()).then(|| Fixed { changes: changes.collect(), findings })
}
