//! The source that a bundle is patched from. Those who install it with Helm or Kustomize get none of
//! the patch, which can hide a fault from every bundle. So it is one more case.

use indexmap::IndexMap;

use super::{Kind, Loader, Source};
use crate::kube::topology::NamedCluster;
use crate::support::problem::join;

impl Loader<'_> {
    /// These sources, and then each distinct source and values that a bundle among them is patched from.
    pub fn with_unpatched(&self, sources: &[Source]) -> Vec<Source> {
        let mut groups: IndexMap<_, Vec<String>> = IndexMap::new();
        for (name, bundle) in &self.project.config.bundles {
            let has_topology = bundle.topology.is_some();
            let is_patched = has_topology
                || (!self.request.clusters().is_empty()
                    && !self.project.is_installed_as_it_is(bundle));
            if let Some(upstream) = self.project.upstream(bundle)
                && is_patched
            {
                let inputs =
                    (upstream, has_topology, &bundle.overlays, &bundle.values, &bundle.crds);
                groups.entry(inputs).or_default().push(name.clone());
            }
        }
        let has_several = groups.len() > 1;
        let mut all = sources.to_vec();
        for ((upstream, ..), bundles) in groups {
            // `BUNDLE@TOPOLOGY` asks about that one patch.
            if !bundles.iter().any(|name| sources.contains(&Source::bundle(name))) {
                continue;
            }
            let mut name = format!("the {} as it ships", upstream.tool.noun());
            if has_several {
                name += &format!(" for {}", join(&bundles, " and "));
            }
            let source = Source { kind: Kind::Unpatched { name, bundles }, topology: None };
            // Those who install it on a topology that has overlays pass them too.
            let mut with_overlays = self.topologies_that_patch(&source).unwrap_or_default();
            with_overlays.retain(|topology| self.project.overlays_for(&topology.0).is_some());
            if with_overlays.is_empty() {
                all.push(source);
            } else {
                all.extend(with_overlays.iter().map(|topology| source.at(topology)));
            }
        }
        all
    }

    /// For the source of bundles that have a `topology`, all the topologies that the project has.
    pub(super) fn topologies_that_patch(&self, source: &Source) -> Option<Vec<NamedCluster>> {
        let config = &self.project.config;
        let is_unpatched = matches!(source.kind, Kind::Unpatched { .. });
        if !is_unpatched || self.bundle_of(source)?.topology.is_none() {
            return None;
        }
        let is_used = |cluster: &&NamedCluster| {
            config.bundles.values().any(|bundle| bundle.topology.as_ref() == Some(cluster))
        };
        Some(config.clusters.iter().filter(is_used).cloned().collect())
    }
}
