//! Applying the safe fixes to a set of objects.

use std::collections::HashSet;

use super::{Safety, edit};
use crate::kube::ObjectSet;
use crate::review::{Finding, Request, analyse};

/// One fix can uncover another finding, so the result is analysed again, up to this many times.
const MAX_ROUNDS: usize = 4;

pub struct Fixed {
    /// The same objects in the same order, as no safe fix adds or removes one.
    pub set: ObjectSet,
    /// The findings whose fixes were applied.
    pub mended: Vec<Finding>,
}

/// `None` if there is no safe fix to apply.
pub fn apply_safe_fixes(request: &Request) -> Option<Fixed> {
    let mut fixed: Option<Fixed> = None;
    for _ in 0..MAX_ROUNDS {
        let set = fixed.as_ref().map_or(request.set, |fixed| &fixed.set);
        let (mut touched, mut edits, mut mended) = (HashSet::new(), Vec::new(), Vec::new());
        for finding in analyse(&Request { set, ..*request })
            .findings
            .into_iter()
            .filter(|it| it.waiver.is_none())
        {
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
                mended.push(finding);
            }
        }
        if mended.is_empty() {
            break;
        }
        let set = set.with_objects(
            set.objects().iter().filter_map(|it| edit::applied(&edits, it)).collect(),
        );
        let earlier = fixed.map(|fixed| fixed.mended).unwrap_or_default();
        fixed = Some(Fixed { set, mended: [earlier, mended].concat() });
    }
    fixed
}
