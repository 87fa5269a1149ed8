//! What a rule finds: what will go wrong, where that is written, and what to change.

use serde::Serialize;

use super::context::{Context, Subject, Upgrade};
use super::preflight::{Blocker, Preflight};
use super::stuck::StuckMessage;
use super::{Case, Fix, RULES, Safety};
use crate::kube::Id;
use crate::model::{Question, StuckState, Trace};
use crate::support::origin::Origin;
use crate::support::problem::{Problem, join};
use crate::yaml::Fault;

pub struct Rule {
    pub name: &'static str,
    /// The worst that it reports. A failure under a condition is only a warning.
    pub severity: Severity,
    pub summary: &'static str,
    pub(super) checks: &'static [Check],
}

pub(super) enum Check {
    /// It looks at the objects before the model runs.
    Preflight(fn(&Preflight) -> Vec<Blocker>),
    /// It looks at a release on one cluster.
    Release(fn(&Context) -> Vec<Finding>),
    /// It looks at the step from an installed release, and so runs only if there is one.
    Upgrade(fn(&Context, &Upgrade) -> Vec<Finding>),
    /// It looks at each workload of a release on one cluster.
    Workload(fn(&Context, Subject) -> Option<Finding>),
    /// It explains each workload that is stuck on this question, or gives `None` to pass it over.
    Stuck(Question, fn(&Context, Subject, &StuckState) -> Option<StuckMessage>),
    /// It runs once for each case, with no cluster, as for a generated file.
    Case(fn(&Case) -> Vec<Finding>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// Each text is one line. Names in it come from the input, so a report escapes it as a whole.
#[derive(Clone, Debug)]
pub struct Finding {
    pub rule: &'static str,
    pub severity: Severity,
    pub object: Id,
    pub message: String,
    /// What tells this fault from another of the same rule and object. It is the message, unless that
    /// has counts or names which a harmless change would alter.
    pub cause: String,
    /// Further lines of the message.
    pub details: Vec<String>,
    pub help: String,
    pub origin: Origin,
    /// The template that a `# Source:` line names for the origin, or else for the object.
    pub template: Option<String>,
    /// The reason, if it is waived.
    pub waiver: Option<String>,
    /// Whether the base of a change had it too.
    pub is_existing: bool,
    /// Whether other objects have the very same finding, so that one can stand for all.
    pub is_about_the_release: bool,
    /// The edits that the help describes, if the model has confirmed some.
    pub fix: Option<Fix>,
    pub trace: Option<Trace>,
    /// In a sweep, the `--set` that brings it about.
    pub switch: Option<String>,
}

impl std::fmt::Display for Severity {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(if *self == Self::Error { "error" } else { "warning" })
    }
}

impl Rule {
    pub fn named(name: &str) -> Result<&'static Self, Problem> {
        let known = RULES.iter().find(|rule| rule.name == name).copied();
        known.ok_or_else(|| Problem::unknown("rule", name, RULES.iter().map(|rule| rule.name)))
    }

    /// Whether it needs an installed set to compare with.
    pub fn is_about_upgrades(&self) -> bool {
        self.checks
            .iter()
            .all(|it| matches!(it, Check::Upgrade(_) | Check::Stuck(Question::Upgrade, _)))
    }

    /// The finding for something that the API server would refuse in an object.
    pub fn of_fault(&self, object: &Id, fault: &Fault) -> Finding {
        let Problem { origin, message, help } = fault.problem();
        self.finding(object, &origin, message, help.unwrap_or_default())
    }

    pub fn finding(&self, object: &Id, origin: &Origin, message: String, help: String) -> Finding {
        Finding {
            rule: self.name,
            severity: self.severity,
            object: object.clone(),
            cause: message.clone(),
            message,
            details: Vec::new(),
            help,
            origin: origin.clone(),
            template: origin.template().map(String::from),
            waiver: None,
            is_existing: false,
            is_about_the_release: false,
            fix: None,
            trace: None,
            switch: None,
        }
    }
}

impl Finding {
    /// For a message with names or counts in it, which are no part of what is wrong.
    pub fn because(self, cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error && self.waiver.is_none()
    }

    /// Whether it makes the command exit 1.
    pub fn fails(&self, is_strict: bool) -> bool {
        self.waiver.is_none() && (is_strict || (self.is_error() && !self.is_existing))
    }

    /// The same finding, saying that it holds on these topologies.
    pub fn on(self, topologies: &[impl std::fmt::Display]) -> Self {
        Self { message: format!("on {}, {}", join(topologies, ", "), self.message), ..self }
    }

    pub fn has_safe_fix(&self) -> bool {
        self.fix.as_ref().is_some_and(|fix| fix.safety == Safety::Safe)
    }

    /// As in `error[drain-blocked]`.
    pub fn label(&self) -> String {
        match self.waiver {
            Some(_) => format!("waived[{}]", self.rule),
            None if self.is_existing => format!("existing {}[{}]", self.severity, self.rule),
            None => format!("{}[{}]", self.severity, self.rule),
        }
    }

    /// The message and its details.
    pub fn lines(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.message).chain(&self.details)
    }
}
