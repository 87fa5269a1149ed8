//! A project's Helm chart or kustomization as it ships. Those who install it with Helm or Kustomize
//! get none of the fitting, which can hide a fault from every bundle.

use indexmap::{IndexMap, IndexSet};

use super::git::Tree;
use super::past::Past;
use super::{Kind, Loaded, Loader, Remarks, Source};
use crate::chart::{Bundle, Tool, Upstream};
use crate::problem::{Problem, join};
use crate::set::ObjectSet;
use crate::topology::NamedCluster;

pub struct Shipped {
    pub set: ObjectSet,
    /// The bundles that are fitted from it.
    pub bundles: Vec<String>,
    /// The project's topologies.
    pub topologies: Vec<NamedCluster>,
    /// Whether one of them has overlays, which those who install the source there would pass too.
    pub has_overlays: bool,
    pub old_side: OldSide,
}

pub enum OldSide {
    /// None was asked for, or the source is new.
    None,
    Rendered(Box<ObjectSet>),
    /// The bundles have their generated files for an old side, so this does not end the call.
    Failed(Problem),
}

impl Loader<'_> {
    /// What the bundles among these sources are fitted from: a set for each distinct source and
    /// values, with its old side at `revision`.
    pub fn shipped(
        &self,
        sources: &[Source],
        revision: Option<&str>,
    ) -> Result<Loaded<Vec<Shipped>>, Problem> {
        let (mut remarks, mut all) = (Remarks::default(), Vec::new());
        let bundles = &self.chart.config.bundles;
        let mut topologies = self.chart.config.clusters.clone();
        topologies.retain(|it| bundles.values().any(|bundle| bundle.topology.as_ref() == Some(it)));

        let has_overlays = topologies
            .iter()
            .any(|it| self.chart.overlays_for(&it.0).is_some_and(|it| !it.is_empty()));

        let mut variants: IndexMap<_, (&Bundle, Vec<String>)> = IndexMap::new();
        for (name, bundle) in bundles.iter().filter(|(_, bundle)| bundle.topology.is_some()) {
            let Some(upstream) = self.chart.upstream(bundle) else { continue };
            let key = (upstream, &bundle.overlays, &bundle.values, &bundle.crds);
            variants.entry(key).or_insert((bundle, Vec::new())).1.push(name.clone());
        }
        let asked: IndexSet<&String> = sources.iter().filter_map(whole_bundle).collect();
        let has_several = variants.len() > 1;
        variants.retain(|_, (_, names)| names.iter().any(|name| asked.contains(name)));

        for ((upstream, ..), (bundle, names)) in variants {
            let mut set = self.unfitted(Tree::Working, upstream, bundle, &mut remarks)?;
            if has_several {
                set.name += &format!(" for {}", join(&names, " and "));
            }
            let old_side = match revision.map(|it| Past::open(self, it)?.shipped(&names)) {
                None | Some(Ok(None)) => OldSide::None,
                Some(Ok(Some(old))) => OldSide::Rendered(Box::new(old)),
                Some(Err(error)) => {
                    let cause = error.to_string();
                    let cause = cause.lines().next().unwrap_or_default();
                    let message =
                        format!("the old side of {} could not be rendered: {cause}", set.name);
                    OldSide::Failed(Problem::new(message).help(
                        "check that revision out yourself, and name it with `topochart lint --from`",
                    ))
                }
            };
            if let (OldSide::Rendered(old), Tool::Helm) = (&old_side, upstream.tool) {
                let upgraded = self.upgrading(&[old]).unfitted(
                    Tree::Working,
                    upstream,
                    bundle,
                    &mut Remarks::default(),
                );
                set.add_upgrade(upgraded.map_err(|problem| problem.to_string()));
            }
            all.push(Shipped {
                set,
                bundles: names,
                topologies: topologies.clone(),
                has_overlays,
                old_side,
            });
        }
        Ok(remarks.with(all))
    }

    /// A bundle with its own values, with nothing that a topology brings, and with nothing omitted.
    pub(super) fn unfitted(
        &self,
        tree: Tree,
        upstream: &Upstream,
        bundle: &Bundle,
        remarks: &mut Remarks,
    ) -> Result<ObjectSet, Problem> {
        let objects = self.upstream_objects(tree, upstream, bundle, None, remarks)?;
        let provenance = match upstream.tool {
            Tool::Helm => crate::set::Provenance::HelmRelease(Default::default()),
            Tool::Kustomize => crate::set::Provenance::Manifests,
        };
        let mut set = self
            .set(format!("the {} as it ships", upstream.tool.noun()), objects, provenance)
            .on(None);
        set.namespace = self.namespace_of(bundle).to_owned();
        Ok(set)
    }
}

/// `BUNDLE@TOPOLOGY` asks about that one fitting.
fn whole_bundle(source: &Source) -> Option<&String> {
    match source {
        Source { kind: Kind::Bundle(name), topology: None } => name.as_ref(),
        _ => None,
    }
}
