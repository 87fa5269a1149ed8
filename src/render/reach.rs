//! Whether the availability flags reach a chart's objects.
//!
//! A flag only sets a key in a component's values, and a template is free to ignore that key. Where
//! the templates hand the component to the macro that reads the key, the flag gets through.
//! Otherwise the chart is rendered again with other values for the key, to see if anything changes.

use minijinja::Value;

use super::run::AvailabilityMacro;
use super::templates::{Templates, Variables, Yield};
use super::tree::{is_same_tree, to_value};
use super::values::Values;
use crate::kube::ComponentKeys;
use crate::kube::availability::{self as key, Override};
use crate::support::problem::{Problem, join};
use crate::yaml::{self, Path, Step};

/// One finished run of a chart's templates.
pub struct FlagReach<'a> {
    pub templates: &'a Templates,
    pub values: &'a Values,
    pub variables: &'a Variables,
    pub result: &'a Yield,
}

impl FlagReach<'_> {
    /// Whether every flag is sure to reach the component. This renders nothing.
    pub fn takes_every_flag(&self, component: &ComponentKeys) -> bool {
        [AvailabilityMacro::Rollout, AvailabilityMacro::Affinity, AvailabilityMacro::Pdb]
            .iter()
            .all(|wanted| self.was_called(*wanted, &component.values))
    }

    pub fn is_reached_by(&self, flag: &Override, components: &[ComponentKeys]) -> bool {
        let chosen = chosen_by(flag, components);
        if chosen.iter().any(|settings| self.was_called(macro_for(flag.key), settings)) {
            return true;
        }
        let mut others = choices_for(flag.key).into_iter().filter(|it| *it != flag.node.value);
        others.any(|other| self.changes_with(&chosen, flag.key, &other))
    }

    fn was_called(&self, wanted: AvailabilityMacro, settings: &Path) -> bool {
        let mut value = self.variables.values.clone();
        for step in settings.iter() {
            let key = match step {
                Step::Key(key) => Value::from(key),
                Step::Index(index) => Value::from(*index),
            };
            value = value.get_item(&key).unwrap_or_default();
        }
        let calls = &self.result.availability_calls;
        calls.iter().any(|(called, settings)| *called == wanted && is_same_tree(settings, &value))
    }

    fn changes_with(&self, components: &[&Path], key: &str, other: &yaml::Value) -> bool {
        let mut values = self.values.without_nulls.clone();
        for path in components {
            if let Some(settings) = values.find_mut(path) {
                settings.make(key).value = other.clone();
            }
        }
        let variables = Variables { values: to_value(&values), ..self.variables.clone() };
        // A template that refuses the other value has looked at it.
        let Ok(again) = self.templates.render_all(&variables) else { return true };
        let before = self.result.objects.iter().map(|object| &object.node);
        !before.eq(again.objects.iter().map(|object| &object.node))
    }
}

pub fn reaches_nothing(flag: &Override, components: &[ComponentKeys], target: &str) -> Problem {
    let keys = chosen_by(flag, components).into_iter().map(|it| format!("`{}`", it.join(flag.key)));
    let keys = join(keys, " or ");
    let message = format!("the flag changes nothing in {target}: no object depends on {keys}");
    let help = "see that the component is enabled and that its template uses the macros of `topochart/availability.j2`, or use --set with the chart's own key";
    flag.node.origin.problem(message).help(help)
}

/// Where the settings are of the components that a flag applies to.
fn chosen_by<'a>(flag: &Override, components: &'a [ComponentKeys]) -> Vec<&'a Path> {
    let is_chosen =
        |it: &&ComponentKeys| flag.component.as_ref().is_none_or(|name| *name == it.name);
    components.iter().filter(is_chosen).map(|component| &component.values).collect()
}

fn macro_for(key: &str) -> AvailabilityMacro {
    match key {
        key::ANTI_AFFINITY => AvailabilityMacro::Affinity,
        key::PDB | key::PDB_MIN | key::PDB_MAX => AvailabilityMacro::Pdb,
        _ => AvailabilityMacro::Rollout,
    }
}

fn choices_for(key: &str) -> Vec<yaml::Value> {
    match key {
        key::STRATEGY => vec!["RollingUpdate".into(), "Recreate".into()],
        key::ANTI_AFFINITY => vec!["none".into(), "preferred".into(), "required".into()],
        key::PDB => vec![true.into(), false.into()],
        _ => vec![1.into(), 2.into(), 3.into()],
    }
}
