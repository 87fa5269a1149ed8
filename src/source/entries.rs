//! The entries under `omit` and `scale`, which name objects of a Helm chart or a kustomization.

use indexmap::IndexSet;

use super::git::FileTree;
use super::{Loader, Remarks, Source};
use crate::kube::{Object, sites};
use crate::project::{Config, RenderRequest};
use crate::support::problem::{Problem, Problems};

impl Loader<'_> {
    /// An entry that matches nothing is a slip that would leave a key in a file, or a Deployment
    /// at one replica. The other bundles are rendered only if these objects leave an entry idle.
    pub(super) fn refuse_idle_entries(&self, objects: Vec<&Object>) -> Result<(), Problems> {
        let config = &self.project.config;
        let is_an_old_side =
            matches!(self.setting.tree, FileTree::Git(_)) || self.setting.upstream_path.is_some();
        if is_an_old_side || idle_entries(config, &objects).is_empty() {
            return Ok(());
        }
        let mut seen = Vec::from_iter(objects.into_iter().cloned());
        // A flag that turns an object off for one call does not make its entry wrong.
        let no_flags = RenderRequest::default();
        for loader in [self, &Loader::with_setting(self.project, &no_flags, self.setting.clone())] {
            for name in config.bundles.keys() {
                // A bundle that does not render says so when it is asked for.
                let more = loader.upstream_objects(&Source::bundle(name), &mut Remarks::default());
                seen.extend(more.into_iter().flatten().flatten().flat_map(|it| it.content));
                if idle_entries(config, &Vec::from_iter(&seen)).is_empty() {
                    return Ok(());
                }
            }
        }
        Problems::check(idle_entries(config, &Vec::from_iter(&seen)))
    }
}

pub(super) fn deployment_names<'a>(
    objects: impl IntoIterator<Item = &'a Object>,
) -> IndexSet<String> {
    let workloads = objects.into_iter().flat_map(sites);
    workloads.filter(|site| site.id.kind == "Deployment").map(|site| site.id.name).collect()
}

fn idle_entries(config: &Config, objects: &[&Object]) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (omission, entry) in config.omit.iter().zip(config.written.at("omit").items()) {
        let pattern = &omission.object;
        let named = Vec::from_iter(objects.iter().filter(|object| object.id.is_named(pattern)));
        if named.is_empty() {
            let message = format!(
                "`omit` names {pattern}, which no bundle's Helm chart or kustomization gives"
            );
            problems.push(entry.origin.problem(message).help("correct the entry, or remove it"));
            continue;
        }
        for field in &omission.fields {
            if named.iter().all(|object| object.node.find(field).is_none()) {
                let message =
                    format!("`omit` names the field `{field}`, which {pattern} has in no bundle");
                let help = r"correct it, or remove it; a dot inside a key is written `\.`";
                problems.push(entry.origin.problem(message).help(help));
            }
        }
    }
    let deployments = deployment_names(objects.iter().copied());
    for entry in config.written.at("scale").items() {
        let name = entry.text();
        if !deployments.contains(name) {
            let unknown =
                Problem::unknown("Deployment", name, deployments.iter().map(String::as_str));
            let message = format!("`scale` names `{name}`, which is a Deployment in no bundle");
            problems.push(Problem { message, ..unknown.at(&entry.origin) });
        }
    }
    problems
}
