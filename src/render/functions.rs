//! The functions that templates can call.

use std::sync::Arc;

use minijinja::{Environment, Error, State, Value, context};

use super::bridge::{raise, to_node, to_value};
use super::slots::Slots;
use crate::availability::Settings;
use crate::chart::Files;
use crate::manifest::KubeVersion;
use crate::problem::Problem;

/// Opening a file takes as long as this many steps of a template.
const READ_FUEL: u64 = 200;

pub fn add_to(
    environment: &mut Environment,
    files: &Arc<Files>,
    kube_version: Option<KubeVersion>,
) {
    environment.remove_global("debug");
    environment.add_function(
        "fail",
        |state: &State, message: Value, help: Option<String>| -> Result<Value, Error> {
            Err(raise(Problem {
                help,
                ..Problem::new(Slots::of(state)?.reveal(&message).to_string())
            }))
        },
    );
    environment.add_function("warn", |state: &State, message: Value| -> Result<Value, Error> {
        let slots = Slots::of(state)?;
        slots.warn(slots.reveal(&message).to_string());
        Ok(Value::from_safe_string(String::new()))
    });
    let files = Arc::clone(files);
    environment.add_function("read_file", move |state: &State, name: &str| {
        state.consume_fuel(READ_FUEL)?;
        let file = files.read_confined(name).map_err(raise)?;
        file.map(|file| file.content)
            .ok_or_else(|| raise(Problem::new(format!("the chart has no file `{name}`"))))
    });
    environment.add_function(
        "resolve_availability",
        move |state: &State, settings: &Value, labels: Option<&Value>, affinity: Option<&Value>| {
            resolve_availability(state, settings, labels, affinity, kube_version)
        },
    );
}

/// What the macros of `availability.j2` print.
fn resolve_availability(
    state: &State,
    settings: &Value,
    labels: Option<&Value>,
    affinity: Option<&Value>,
    kube_version: Option<KubeVersion>,
) -> Result<Value, Error> {
    let mut settings = Settings::read(&to_node(state, settings)?).map_err(raise)?;
    if let Some(warning) = settings.adapt_to(kube_version) {
        Slots::of(state)?.warn(warning);
    }
    let selector = to_node(state, &context! { matchLabels => labels.cloned() })?;
    let mut affinity = affinity.map(|given| to_node(state, given)).transpose()?.unwrap_or_default();
    settings.add_anti_affinity(&mut affinity, &selector);
    Ok(context! {
        replicas => settings.replicas(),
        strategy => to_value(&settings.strategy()),
        budget => settings.wants_budget().then(|| to_value(&settings.budget(&selector))),
        affinity => to_value(&affinity),
    })
}
