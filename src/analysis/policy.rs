//! What a project has decided about findings: the ones that it accepts, the rules that it skips,
//! and what it expects.

use serde::{Deserialize, Deserializer, de};

use super::{Analysis, Expectation, Finding, RULES};
use crate::set::ObjectSet;
use crate::wildcard::matches;

#[derive(Clone, Debug, Default)]
pub struct Policy {
    pub waivers: Vec<Waiver>,
    /// The names of rules to leave out.
    pub skip: Vec<String>,
    pub expectations: Vec<Expectation>,
}

/// In `rule`, `object` and `bundles`, `*` is any text.
#[derive(Clone, Debug, Deserialize)]
pub struct Waiver {
    pub rule: String,
    #[serde(deserialize_with = "object_pattern")]
    pub object: String,
    pub reason: String,
    /// Empty is every bundle.
    #[serde(default)]
    pub bundles: Vec<String>,
}

/// Reads what `Id::is_named` takes.
pub fn object_pattern<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let pattern = String::deserialize(deserializer)?;
    if pattern == "*" || (2..=3).contains(&pattern.split('/').count()) {
        Ok(pattern)
    } else {
        Err(de::Error::custom("must be Kind/name or Kind/namespace/name"))
    }
}

impl Policy {
    pub fn none() -> &'static Self {
        static NONE: Policy =
            Policy { waivers: Vec::new(), skip: Vec::new(), expectations: Vec::new() };
        &NONE
    }

    pub fn skips(&self, rule: &str) -> bool {
        self.skip.iter().any(|skipped| skipped == rule)
    }

    /// The reason why a finding in this bundle is accepted, if it is.
    pub fn waiver_for(&self, finding: &Finding, bundle: Option<&str>) -> Option<String> {
        let mut waivers = self.waivers.iter();
        waivers
            .find(|it| applies_in(&it.bundles, bundle) && it.names(finding))
            .map(|it| it.reason.clone())
    }

    /// The findings about a set that are not skipped, each with its waiver.
    pub fn applied_to(
        &self,
        findings: impl IntoIterator<Item = Finding>,
        set: &ObjectSet,
    ) -> Vec<Finding> {
        let kept = findings.into_iter().filter(|finding| !self.skips(finding.rule));
        kept.map(|it| Finding { waiver: self.waiver_for(&it, set.bundle.as_deref()), ..it })
            .collect()
    }

    /// The waivers that could have matched a finding of these analyses, and matched none. Each
    /// analysis comes with the bundle that it is of.
    pub fn unused_waivers(&self, analyses: &[(&Analysis, Option<&str>)]) -> Vec<&Waiver> {
        let is_unused = |waiver: &&Waiver| {
            let mut was_tried = false;
            for (analysis, _) in
                analyses.iter().filter(|(_, bundle)| applies_in(&waiver.bundles, *bundle))
            {
                let mut rules = RULES
                    .iter()
                    .filter(|rule| matches(&waiver.rule, rule.name) && !self.skips(rule.name));
                was_tried |=
                    rules.any(|rule| !rule.is_about_upgrades || analysis.installed.is_some());
                if analysis.findings.iter().any(|finding| waiver.names(finding)) {
                    return false;
                }
            }
            was_tried
        };
        self.waivers.iter().filter(is_unused).collect()
    }
}

impl Waiver {
    fn names(&self, finding: &Finding) -> bool {
        matches(&self.rule, finding.rule) && finding.object.is_named(&self.object)
    }
}

pub(super) fn applies_in(patterns: &[String], bundle: Option<&str>) -> bool {
    patterns.is_empty() || patterns.iter().any(|it| bundle.is_some_and(|name| matches(it, name)))
}
