//! What makes a finished render bad input.

use indexmap::IndexMap;

use crate::manifest::{self, Object};
use crate::problem::{Problem, Problems};
use crate::values::Values;
use crate::yaml::{Fault, FaultKind};

pub fn refuse_repeats(objects: &[Object]) -> Result<(), Problem> {
    manifest::refuse_repeats(objects)
}

/// A fault in something that a value put there is bad input, and is reported under that value's key.
pub fn refuse_bad_values(
    objects: &[Object],
    faults: &[Vec<Fault>],
    values: &Values,
) -> anyhow::Result<()> {
    let mut problems = IndexMap::new();
    for (object, fault) in objects
        .iter()
        .zip(faults)
        .flat_map(|(object, faults)| faults.iter().map(move |it| (object, it)))
    {
        if let Some(key) = object.node.find(&fault.path).and_then(|node| values.path_of(node)) {
            let message = format!(
                "`{key}` becomes `{}` in {}, which {}",
                fault.path, object.id, fault.complaint
            );
            let help = help_for(fault);
            problems.entry(key).or_insert(Problem { origin: fault.origin.clone(), message, help });
        }
    }
    Problems::check(problems.into_values().collect())
}

fn help_for(fault: &Fault) -> Option<String> {
    const QUOTE_IT: &str =
        "make it text: with quotes in the values, or with `| tojson | quote` in the template";
    match fault.path.last().and_then(|step| step.as_key()) {
        Some(field @ ("strategy" | "replicas")) if fault.kind == FaultKind::UnknownField => {
            Some(format!("it is a field of the Deployment and not of its pods: use --{field}"))
        }
        _ if fault.kind == FaultKind::NotAString => Some(QUOTE_IT.into()),
        _ => fault.help.clone(),
    }
}
