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

/// From two renders of the chart. It gives the text for `topochart.yaml`, and a note if there is any.
pub fn section(first: &ObjectSet, second: &ObjectSet) -> (String, Option<Problem>) {
    let mut entries = IndexSet::<String>::from_iter(
        omissions_for(first, second).into_iter().filter_map(|(_, entry)| entry),
    );
    let is_named_anew = |name: &String| second.objects().iter().all(|it| it.id.name != *name);
    let secrets = first.objects().iter().filter(|it| {
        it.id.is("", "Secret") && secret_values(&it.node) > 0 && !is_named_anew(&it.id.name)
    });
    entries.extend(
        secrets.map(|it| format!("{{object: {}}}", to_json(&format!("Secret/{}", it.id.name)))),
    );
    if entries.is_empty() {
        return (String::new(), None);
    }
    let note = Problem::new(format!(
        "the bundles will leave out {} that no committed file may hold",
        count(entries.len(), "thing")
    ));
    let text = String::from_iter(entries.iter().map(|entry| format!("  - {entry}\n")));
    (format!("{HEADING}{text}"), Some(note.help(format!("see `omit` in {CONFIG_FILE}"))))
}
