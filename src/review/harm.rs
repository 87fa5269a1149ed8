//! The test that a fix and a patch must both pass: that no verdict gets worse.

use crate::model::{Question, Verdict, Verdicts};

/// The questions that an edit has made worse, the gravest first. If `after` has the verdicts on
/// the upgrade to the edited objects, that must end too.
pub fn worsened(before: &Verdicts, after: &Verdicts) -> Vec<Question> {
    let is_worse = |&question: &Question| match before[question].verdict() {
        Verdict::No => false,
        Verdict::Depends => after[question].verdict() == Verdict::No,
        // What could not be asked before counts only if it is now stuck for good.
        Verdict::NotApplicable => {
            after[question].can_fail() && matches!(question, Question::Drain | Question::Rollout)
        }
        Verdict::Yes | Verdict::Unchecked => after[question].can_fail(),
    };
    let mut worse = Vec::from_iter(Question::ALL.into_iter().filter(is_worse));
    // What never ran is not upgraded from.
    let could_upgrade =
        before[Question::Schedules].passes() && !before[Question::Upgrade].can_fail();
    if could_upgrade && after[Question::Upgrade].can_fail() {
        worse.push(Question::Upgrade);
    }
    worse
}
