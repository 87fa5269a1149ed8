//! The `omit` section of a new project: what a Helm chart gives that no committed file may hold.

use indexmap::IndexSet;

use crate::kube::ObjectSet;
use crate::project::CONFIG_FILE;
use crate::review::secret_values;
use crate::source::omissions_for;
use crate::support::problem::{Problem, count};
use crate::yaml::to_json;

const HEADING: &str = "
# These are Secrets, or come out differently each time, so the bundles leave them out.
# Whoever installs a bundle has to supply them.
omit:
";

/// The text for `topochart.yaml`, from two renders of the chart. A note says if there is any.
pub fn section(first: &ObjectSet, second: &ObjectSet, notes: &mut Vec<Problem>) -> String {
    let random = omissions_for(first, second).into_iter();
    let mut entries: IndexSet<String> = random.filter_map(|(_, entry)| entry).collect();
    let is_named_anew = |name: &String| second.objects().iter().all(|it| it.id.name != *name);
    let secrets = first.objects().iter().filter(|it| {
        it.id.is("", "Secret") && secret_values(&it.node) > 0 && !is_named_anew(&it.id.name)
    });
    for secret in secrets {
        entries.insert(format!("{{object: {}}}", to_json(&format!("Secret/{}", secret.id.name))));
    }
    if entries.is_empty() {
        return String::new();
    }
    let things = count(entries.len(), "thing");
    let message = format!("the bundles will leave out {things} that no committed file may hold");
    notes.push(Problem::new(message).help(format!("see `omit` in {CONFIG_FILE}")));
    HEADING.to_owned() + &String::from_iter(entries.iter().map(|entry| format!("  - {entry}\n")))
}
