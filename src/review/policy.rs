//! What a project has decided about findings: the ones that it accepts, the rules that it skips,
//! and what it expects.

use serde::{Deserialize, Deserializer, de};

use super::{Expectation, Finding, RULES, Reviewed, Rule, STALE_FILE};
use crate::support::wildcard::matches;

#[derive(Clone, Debug, Default)]
pub struct Policy {
    /// The bundles that it is for. A source that is no bundle has none.
    pub bundles: Vec<String>,
    pub waivers: Vec<Waiver>,
    /// The names of rules to leave out.
    pub skip: Vec<String>,
    /// Only those that apply to these bundles.
    pub expectations: Vec<Expectation>,
}

/// In all but `reason`, `*` is any text.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Waiver {
    pub rule: String,
    #[serde(deserialize_with = "object_pattern")]
    pub object: String,
    pub reason: String,
    /// Empty is every bundle.
    #[serde(default)]
    pub bundles: Vec<String>,
    /// The `KEY=VALUE` of the switch in a sweep that it is limited to.
    pub values: Option<String>,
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
        static NONE: Policy = Policy {
            bundles: Vec::new(),
            waivers: Vec::new(),
            skip: Vec::new(),
            expectations: Vec::new(),
        };
        &NONE
    }

    pub fn skips(&self, rule: &str) -> bool {
        self.skip.iter().any(|skipped| skipped == rule)
    }

    pub fn decides_like(&self, other: &Self) -> bool {
        let needs = |it: &Expectation| (it.object.clone(), it.ready, it.through.clone());
        (&self.bundles, &self.waivers, &self.skip) == (&other.bundles, &other.waivers, &other.skip)
            && self.expectations.iter().map(needs).eq(other.expectations.iter().map(needs))
    }

    /// The reason why a finding is accepted, if it is. Where several bundles are made from one
    /// source, a waiver for only some of them says nothing about those who install that source.
    pub fn waiver_for(&self, finding: &Finding) -> Option<String> {
        let reason_in = |bundle: Option<&String>| {
            let mut waivers = self.waivers.iter();
            let waiver = waivers.find(|it| applies_in(&it.bundles, bundle) && it.names(finding))?;
            Some(waiver.reason.clone())
        };
        let is_waived_in_all = self.bundles.iter().all(|it| reason_in(Some(it)).is_some());
        let can_be_waived = is_waived_in_all && finding.rule != STALE_FILE.name;
        if can_be_waived { reason_in(self.bundles.first()) } else { None }
    }

    /// The findings that are not skipped, each with its waiver.
    pub fn applied_to(&self, findings: impl IntoIterator<Item = Finding>) -> Vec<Finding> {
        let kept = findings.into_iter().filter(|finding| !self.skips(finding.rule));
        kept.map(|it| Finding { waiver: self.waiver_for(&it), ..it }).collect()
    }
}

impl Waiver {
    fn names(&self, finding: &Finding) -> bool {
        let switch = finding.switch.as_ref().and_then(|flag| flag.split_once(' '));
        let is_its_switch = |values: &String| switch.is_some_and(|(_, it)| matches(values, it));
        matches(&self.rule, finding.rule)
            && finding.object.is_named(&self.object)
            && self.values.as_ref().is_none_or(is_its_switch)
    }

    /// Whether it could have matched a finding of these cases, and matched none.
    pub fn is_unused(&self, reviewed: &[Reviewed]) -> bool {
        let mut was_tried = false;
        for Reviewed { case, analyses, .. } in reviewed {
            let policy = &case.new.policy;
            let lacks_a_sweep = self.values.is_some() && case.switched.is_empty();
            if analyses.is_empty()
                || lacks_a_sweep
                || !applies_in(&self.bundles, policy.bundles.first())
            {
                continue;
            }
            if analyses.iter().flat_map(|it| &it.findings).any(|finding| self.names(finding)) {
                return false;
            }
            let is_run = |rule: &Rule| {
                !policy.skips(rule.name) && (!rule.is_about_upgrades() || case.old_side().is_some())
            };
            was_tried |= RULES.iter().any(|rule| matches(&self.rule, rule.name) && is_run(rule));
        }
        was_tried
    }
}

/// Whether an entry's `bundles` take in this bundle. With none, the entry is for every source.
pub fn applies_in(patterns: &[String], bundle: Option<&String>) -> bool {
    patterns.is_empty() || patterns.iter().any(|it| bundle.is_some_and(|name| matches(it, name)))
}
