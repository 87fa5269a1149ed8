//! The entries under `omit` and `scale`, which name objects of a Helm chart or a kustomization.

use indexmap::IndexSet;

use super::git::Tree;
use super::{Loader, Remarks};
use crate::chart::{Config, Omission, Request};
use crate::diff::Pair;
use crate::manifest::{Object, sites};
use crate::problem::{Problem, Problems};
use crate::set::ObjectSet;

impl Loader<'_> {
    pub(super) fn omit(&self, objects: &mut Vec<Object>) {
        self.chart.config.omit.iter().for_each(|omission| apply(omission, objects));
    }

    /// What to show of a change to the source as it ships. Whatever a chart makes up would differ
    /// in every diff, but a Secret that is omitted only for its value must not hide a change.
    pub(super) fn without_noise(&self, old: &ObjectSet, new: &ObjectSet) -> Pair {
        let made_up =
            Vec::from_iter(new.as_upgrade().helm().into_iter().flat_map(|it| &it.made_up));
        let is_steady_secret = |omission: &&Omission| {
            let pattern = &omission.object;
            pattern.starts_with("Secret/")
                && !pattern.contains('*')
                && !made_up.iter().any(|id| id.is_named(pattern))
        };
        let [old, new] = [old, new].map(|set| {
            let mut objects = set.objects().to_vec();
            let noise = self.chart.config.omit.iter().filter(|it| !is_steady_secret(it));
            noise.for_each(|omission| apply(omission, &mut objects));
            set.with_objects(objects)
        });
        Pair { name: new.name.clone(), old, new }
    }

    /// An entry that matches nothing is a slip that would leave a key in a file, or a Deployment
    /// at one replica. The other bundles are rendered only if these objects leave an entry idle.
    pub(super) fn refuse_idle_entries(&self, tree: Tree, objects: &[Object]) -> anyhow::Result<()> {
        let config = &self.chart.config;
        if matches!(tree, Tree::Git(_)) || idle_entries(config, objects).is_empty() {
            return Ok(());
        }
        let mut seen = objects.to_vec();
        // A flag that turns an object off for one call does not make its entry wrong.
        let no_flags = Request::default();
        for loader in [self, &Loader::new(self.chart, &no_flags)] {
            for bundle in config.bundles.values() {
                let Some(upstream) = self.chart.upstream(bundle) else { continue };
                let cluster = loader.request.cluster_for(bundle);
                let remarks = &mut Remarks::default();
                // A bundle that does not render says so when it is asked for.
                let more =
                    loader.upstream_objects(tree, upstream, bundle, cluster.as_deref(), remarks);
                seen.extend(more.unwrap_or_default());
                if idle_entries(config, &seen).is_empty() {
                    return Ok(());
                }
            }
        }
        Problems::check(idle_entries(config, &seen))
    }
}

fn apply(omission: &Omission, objects: &mut Vec<Object>) {
    if omission.fields.is_empty() {
        objects.retain(|object| !object.id.is_named(&omission.object));
    }
    for object in objects.iter_mut().filter(|it| it.id.is_named(&omission.object)) {
        omission.fields.iter().for_each(|field| object.node.remove_at(field));
    }
}

pub(super) fn deployment_names(objects: &[Object]) -> IndexSet<String> {
    let workloads = objects.iter().flat_map(sites);
    workloads.filter(|site| site.id.kind == "Deployment").map(|site| site.id.name).collect()
}

fn idle_entries(config: &Config, objects: &[Object]) -> Vec<Problem> {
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
    let deployments = deployment_names(objects);
    for name in config.written.at("scale").items() {
        if !deployments.contains(name.text()) {
            let known = deployments.iter().map(String::as_str);
            problems.push(Problem {
                message: format!(
                    "`scale` names `{}`, which is a Deployment in no bundle",
                    name.text()
                ),
                ..Problem::unknown("Deployment", name.text(), known).at(&name.origin)
            });
        }
    }
    problems
}
