//! The words that rules are written in, and the faults that they find in one object.

use std::collections::{HashMap, HashSet};

use crate::kube::{KubeVersion, Object};
use crate::support::problem::{join, near_miss};
use crate::yaml::{Fault, FaultKind, Node, Path};

/// Past this many in one object, more would not help.
const MAX_FAULTS: usize = 100;

/// Where releases differ and the user names none, the rules are those of the release that our
/// cases are measured on.
const USUAL_VERSION: KubeVersion = KubeVersion::v1(34);

/// A check that needs more than one field. It is given the struct that holds them.
pub type CheckFn = for<'a> fn(&mut FieldCheck<'a>, &'a Node);

/// What a field must be. For a list or a map, the rules about a value apply to each value in it.
#[derive(Clone, Copy)]
pub enum FieldRule {
    /// Present, and not an empty string or list.
    Required,
    OneOf(&'static [&'static str]),
    /// An integer from the first to the second. A string is left to other rules.
    Between(i64, i64),
    TextFormat(TextFormat),
    /// The format of a map's keys.
    Keys(TextFormat),
    /// No two items of a list have the same value under this key.
    UniqueBy(&'static str),
    /// A struct in which exactly one of these fields is set.
    ExactlyOne(&'static [&'static str]),
    /// A struct in which all of these fields are set.
    Has(&'static [&'static str]),
    With(CheckFn),
}

/// A form that a string must have.
#[derive(Clone, Copy)]
pub struct TextFormat {
    pub holds: fn(&str) -> bool,
    /// Follows "must be".
    pub description: &'static str,
}

pub const NOT_NEGATIVE: FieldRule = FieldRule::Between(0, i64::MAX);
pub const POSITIVE: FieldRule = FieldRule::Between(1, i64::MAX);

pub struct FieldCheck<'a> {
    pub object: &'a Object,
    pub version: KubeVersion,
    /// Volumes that the pods get from elsewhere than their own `volumes`.
    pub supplied_volumes: Vec<&'a str>,
    /// The first fault of each node, by the node's address. Paths are worked out at the end, for
    /// the few objects that have faults.
    found: HashMap<*const Node, Vec<Fault>>,
}

impl<'a> FieldCheck<'a> {
    pub fn new(object: &'a Object, version: Option<KubeVersion>) -> Self {
        let version = version.unwrap_or(USUAL_VERSION);
        Self { object, version, supplied_volumes: Vec::new(), found: HashMap::new() }
    }

    /// In the order of the document.
    pub fn into_faults(mut self) -> Vec<Fault> {
        let mut faults = Vec::new();
        if !self.found.is_empty() {
            self.object.node.walk(&mut |path, node| {
                let here = self.found.remove(&std::ptr::from_ref(node)).unwrap_or_default();
                faults.extend(here.into_iter().map(|fault| Fault { path: path.clone(), ..fault }));
            });
        }
        faults.truncate(MAX_FAULTS);
        faults
    }

    /// Records a fault. One at an absent field is lost, since that has no place in the document.
    pub fn report(&mut self, node: &'a Node, kind: FaultKind, complaint: &str, help: Option<&str>) {
        let here = self.found.entry(node).or_default();
        // A struct can lack several fields, but a second complaint about one value only repeats.
        let is_repeat = here.iter().any(|it| it.complaint == complaint || !node.is_collection());
        if !is_repeat {
            let fault = Fault::invalid(Path::default(), node, complaint.to_owned());
            here.push(Fault { kind, help: help.map(str::to_owned), ..fault });
        }
    }

    pub fn refuse(&mut self, node: &'a Node, complaint: &str) {
        self.report(node, FaultKind::Invalid, complaint, None);
    }

    /// Refuses a field if it is set and the condition holds.
    pub fn refuse_if(&mut self, condition: bool, field: &'a Node, complaint: &str) {
        if condition && !field.is_null() && !is_variable(field.text()) {
            self.refuse(field, complaint);
        }
    }

    pub fn require(&mut self, parent: &'a Node, key: &'static str) {
        if !is_set(parent.at(key)) {
            let complaint = format!("must have `{key}`");
            self.report(parent, FaultKind::MissingField(Some(key)), &complaint, None);
        }
    }

    pub fn exactly_one(&mut self, parent: &'a Node, keys: &[&str]) {
        if keys.iter().filter(|key| is_set(parent.at(key))).count() != 1 {
            let keys = join(keys.iter().map(|key| format!("`{key}`")), ", ");
            self.refuse(parent, &format!("must have exactly one of {keys}"));
        }
    }

    pub fn one_of(&mut self, field: &'a Node, choices: &[&str]) {
        let Some(text) = field.as_str() else { return };
        if !choices.contains(&text) && !is_variable(text) {
            let complaint = format!("must be one of: {}", choices.join(", "));
            let near = near_miss(text, choices.iter().copied());
            let help = near.map(|near| format!("did you mean `{near}`?"));
            self.report(field, FaultKind::Invalid, &complaint, help.as_deref());
        }
    }

    pub fn between(&mut self, field: &'a Node, least: i64, most: i64) {
        if field.as_int().is_some_and(|number| number < least || number > most) {
            let complaint = match (least, most) {
                (0, i64::MAX) => "must not be negative".to_owned(),
                (_, i64::MAX) => format!("must be at least {least}"),
                _ => format!("must be from {least} to {most}"),
            };
            self.refuse(field, &complaint);
        }
    }

    pub fn format(&mut self, field: &'a Node, format: TextFormat) {
        if field.as_str().is_some_and(|text| !(format.holds)(text) && !is_variable(text)) {
            self.refuse(field, &format!("must be {}", format.description));
        }
    }

    pub fn keys(&mut self, map: &'a Node, format: TextFormat) {
        for (key, value) in map.entries() {
            if !(format.holds)(key) && !is_variable(key) {
                self.refuse(value, &format!("must be {}", format.description));
            }
        }
    }

    pub fn unique_by(&mut self, items: impl IntoIterator<Item = &'a Node>, key: &str) {
        let mut seen = HashSet::new();
        for value in items.into_iter().map(|item| item.at(key)).filter(|value| is_set(value)) {
            self.refuse_if(!seen.insert(value), value, "must be unique");
        }
    }
}

/// Null, an empty string and an empty list all leave a field unset. An empty map is a struct that
/// is present.
pub fn is_set(node: &Node) -> bool {
    node.as_map().is_some() || !(node.is_empty() || node.as_str() == Some(""))
}

/// A string field, or what the server fills in when it is unset.
pub fn text_or<'a>(field: &'a Node, default: &'a str) -> &'a str {
    if field.text().is_empty() { default } else { field.text() }
}

/// `${NAME}` is filled in by a later step, such as envsubst, before the server sees it.
pub fn is_variable(text: &str) -> bool {
    text.contains("${")
}
