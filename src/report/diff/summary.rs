//! The lines at the head of a report, which several formats share.

use std::collections::HashSet;

use crate::kube::validity::IMMUTABLE_FIELD;
use crate::model::{Property, Verdict};
use crate::report::digest;
use crate::review::diff::{Diff, Effect, ObjectDiff, ObjectStatus};
use crate::review::{Flip, Severity};
use crate::support::problem::{count, join};

impl Diff {
    pub(super) fn count(&self, status: ObjectStatus) -> usize {
        self.objects.keys().filter(|key| key.status == status).count()
    }

    /// One line on what changed, and one on what it means, if anything.
    pub(super) fn summary(&self) -> Vec<String> {
        if self.is_empty() {
            return vec!["No differences.".into()];
        }
        let mut changes = Vec::new();
        for status in [ObjectStatus::Changed, ObjectStatus::Added, ObjectStatus::Removed] {
            if let objects @ 1.. = self.count(status) {
                changes.push(format!(
                    "{} {}",
                    count(objects, "object"),
                    status.verb().to_lowercase()
                ));
            }
        }
        if self.bundles.len() > 1 && !self.are_switches {
            let touched: HashSet<_> = self.objects.values().flat_map(ObjectDiff::bundles).collect();
            changes.push(match self.bundles.len() {
                all if all == touched.len() => "in all bundles".into(),
                all => format!("in {} of {all} bundles", touched.len()),
            });
        }

        let mut meaning = Vec::new();
        let mut mention = |heading: &str, number: usize| {
            meaning.extend((number > 0).then(|| format!("{heading}: {number}.")));
        };
        for effect in Effect::ALL {
            let has_it = |entry: &&ObjectDiff| entry.impacts.keys().any(|it| it.effect == effect);
            mention(effect.heading(), self.objects.values().filter(has_it).count());
        }
        mention("Verdicts that change", self.flips.len());
        let shared = digest::findings(&self.analyses);
        let findings = || shared.iter().map(|it| it.finding);
        // Updates that are refused have been counted above.
        let open = || findings().filter(|it| it.waiver.is_none() && it.rule != IMMUTABLE_FIELD);
        mention("Errors", open().filter(|it| it.severity == Severity::Error).count());
        mention("Warnings", open().filter(|it| it.severity == Severity::Warning).count());
        mention("Waived", findings().filter(|it| it.waiver.is_some()).count());

        let mut lines = vec![changes.join(", ") + "."];
        lines.extend((!meaning.is_empty()).then(|| meaning.join(" ")));
        lines
    }

    /// Names the bundles, as in ` (in a, b)`, unless only one was compared.
    pub(super) fn within(&self, bundles: &[String]) -> String {
        if self.are_switches {
            format!(" (with {})", join(bundles, ", or "))
        } else if self.bundles.len() == 1 {
            String::new()
        } else if self.bundles.iter().all(|name| bundles.contains(name)) {
            " (in all bundles)".into()
        } else {
            format!(" (in {})", join(bundles, ", "))
        }
    }
}

impl ObjectStatus {
    pub(super) fn verb(self) -> &'static str {
        match self {
            Self::Changed => "Changed",
            Self::Added => "Added",
            Self::Removed => "Removed",
        }
    }
}

/// As in `drain: ends → stuck`.
pub(super) fn flip_in_words(flip: &Flip) -> String {
    let disturbance = flip.question.disturbance();
    let is_about_ending = disturbance.question(Property::Ends) == Some(flip.question);
    let word = |verdict| match (verdict, is_about_ending) {
        (Verdict::Yes, true) => "ends",
        (Verdict::Yes, false) => "keeps a pod ready",
        (Verdict::No, true) => "stuck",
        (Verdict::No, false) => "outage",
        (Verdict::Depends, true) => "can stick",
        (Verdict::Depends, false) => "risk of an outage",
        _ => "no failure found",
    };
    let mut text = format!("{}: {} → {}", disturbance.name(), word(flip.old), word(flip.new));
    if !flip.topologies.is_empty() {
        text += &format!(" on {}", join(&flip.topologies, ", "));
    }
    let is_improvement = flip.old == Verdict::No || (flip.old.can_fail() && !flip.new.can_fail());
    if is_improvement {
        text += match flip.upgrade {
            Verdict::Yes => ", and the upgrade to it ends",
            Verdict::No => ", but the upgrade to it is stuck",
            Verdict::Depends => ", but the upgrade to it can stick",
            Verdict::Unchecked => ", and the upgrade to it was not confirmed",
            Verdict::NotApplicable => "",
        };
    }
    text
}
