//! The functions that templates can call.

use std::sync::Arc;

use minijinja::{Environment, Error, State, Value, context};

use super::Files;
use super::convert::to_node;
use super::errors::{raise, refuse};
use super::run::{AvailabilityMacro, TemplateRun};
use super::tree::to_value;
use crate::kube::KubeVersion;
use crate::kube::availability::Settings;
use crate::support::problem::Problem;
use crate::yaml::Node;

/// Opening a file takes as long as this many steps of a template.
const READ_STEPS: u64 = 200;

pub fn add_to(
    environment: &mut Environment,
    files: &Arc<Files>,
    kube_version: Option<KubeVersion>,
) {
    // It would print all the values.
    environment.remove_global("debug");
    environment.add_function("fail", |message: String, help: Option<String>| -> Result<Value, _> {
        Err::<_, Error>(raise(Problem { help, ..Problem::new(message) }))
    });
    environment.add_function("warn", warn);
    environment.add_function("joiner", |separator: Option<String>| {
        minijinja_contrib::globals::joiner(separator.map(Value::from))
    });
    let files = Arc::clone(files);
    environment.add_function("read_file", move |state: &State, name: &str| {
        state.consume_fuel(READ_STEPS)?;
        match files.read(name).map_err(raise)? {
            Some(file) => Ok(file.content),
            None => Err(refuse(format!("the chart has no file `{name}`"))),
        }
    });
    environment.add_function("_rollout_", rollout);
    environment.add_function("_affinity_", move |state: &State, settings, labels, own| {
        affinity(state, &settings, &labels, &own, kube_version)
    });
    environment.add_function("_budget_", pdb);
}

fn warn(state: &State, message: String) -> Result<Value, Error> {
    super::run::pay_for_bytes(state, message.len())?;
    let run = TemplateRun::of(state)?;
    run.with(|record| record.warnings.push(message));
    Ok(run.remember("", ""))
}

/// Reads a component's settings for one of the macros of `availability.j2`.
fn settings_for(
    state: &State,
    called: AvailabilityMacro,
    given: &Value,
) -> Result<Settings, Error> {
    TemplateRun::of(state)?.with(|record| record.availability_calls.push((called, given.clone())));
    Settings::read(&to_node(state, given)?).map_err(raise)
}

fn selector(state: &State, labels: &Value) -> Result<Node, Error> {
    to_node(state, &context! { matchLabels => labels.clone() })
}

fn rollout(state: &State, settings: &Value) -> Result<Value, Error> {
    let settings = settings_for(state, AvailabilityMacro::Rollout, settings)?;
    Ok(context! { replicas => settings.replicas(), strategy => to_value(&settings.strategy()) })
}

fn affinity(
    state: &State,
    settings: &Value,
    labels: &Value,
    own: &Value,
    kube_version: Option<KubeVersion>,
) -> Result<Value, Error> {
    let mut settings = settings_for(state, AvailabilityMacro::Affinity, settings)?;
    if let Some(warning) = settings.adapt_to(kube_version) {
        warn(state, warning)?;
    }
    let mut affinity = if own.is_undefined() { Node::default() } else { to_node(state, own)? };
    settings.add_anti_affinity(&mut affinity, &selector(state, labels)?);
    Ok(to_value(&affinity))
}

fn pdb(state: &State, settings: &Value, labels: &Value) -> Result<Option<Value>, Error> {
    let settings = settings_for(state, AvailabilityMacro::Pdb, settings)?;
    let selector = selector(state, labels)?;
    Ok(settings.wants_pdb().then(|| to_value(&settings.pdb(&selector))))
}
