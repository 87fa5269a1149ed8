//! What makes a finished render bad input.

use indexmap::IndexMap;

use super::values::Values;
use crate::kube::ObjectSet;
use crate::support::problem::Problem;
use crate::yaml::{Fault, FaultKind, Path};

/// A fault in something that a value put there is bad input, and is reported under that value's key.
pub fn faults_of_values(set: &ObjectSet, values: &Values) -> IndexMap<Path, Problem> {
    let mut problems = IndexMap::new();
    for (object, faults) in set.objects().iter().zip(set.faults()) {
        for fault in faults {
            let Fault { path, complaint, .. } = fault;
            let Some(node) = object.node.find(path) else { continue };
            let Some(key) = values.without_nulls.path_of(node) else { continue };
            let message = format!("`{key}` becomes `{path}` in {}, which {complaint}", object.id);
            let help = help_for(fault);
            problems.entry(key).or_insert(Problem { origin: fault.origin.clone(), message, help });
        }
    }
    problems
}

fn help_for(fault: &Fault) -> Option<String> {
    const QUOTE_IT: &str =
        "make it text: with quotes in the values, or with `| tojson | quote` in the template";
    match (fault.kind, fault.path.last().and_then(|step| step.as_key())) {
        (FaultKind::UnknownField, Some(field @ ("strategy" | "replicas"))) => {
            Some(format!("it is a field of the Deployment and not of its pods: use --{field}"))
        }
        (FaultKind::NotAString, _) => Some(QUOTE_IT.into()),
        _ => fault.help.clone(),
    }
}
