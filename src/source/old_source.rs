//! The old side as a source of its own, which `--from` names, or the first argument of `diff`.

use std::sync::OnceLock;

use super::cases::OldRelease;
use super::{Cases, Kind, Loaded, Loader, Remarks, Source};
use crate::project::RenderRequest;
use crate::support::input::Text;
use crate::support::problem::{Problem, Problems};

impl Loader<'_> {
    pub(super) fn cases_over(
        &self,
        sources: &[Source],
        old: &Source,
        values: Option<&[Text]>,
        takes_bundle_settings: bool,
    ) -> Result<Loaded<Cases>, Problems> {
        let mut request = self.request.clone();
        if let Some(files) = values {
            if !matches!(old.kind, Kind::Bundle(_) | Kind::Helm(_)) {
                let message = format!(
                    "--from-values applies to bundles and Helm charts, and {old} is neither"
                );
                return Err(Problem::new(message).into());
            }
            request = RenderRequest { files: files.to_vec(), set_arguments: Vec::new(), ..request };
        }
        let load = |loader, source| {
            OldRelease::load(loader, source, Remarks::default()).map_err(Problems::into_first)
        };

        // A pipe can be read only once, so the sources that share an old side share this load.
        let shared = OnceLock::new();
        let mut olds = Vec::new();
        for source in sources {
            let mut loader = Loader::with_setting(self.project, &request, self.setting.clone());
            let release = match (&old.kind, &old.topology, &source.topology) {
                (Kind::Helm(chart), None, _)
                    if takes_bundle_settings
                        && source.paths().is_empty()
                        && self.is_from_helm(source) =>
                {
                    loader.setting.upstream_path = Some(chart.clone());
                    load(loader, source.clone())
                }
                // The unpatched source is no upgrade of a release that was patched.
                _ if matches!(source.kind, Kind::Unpatched { .. }) => Ok(OldRelease::default()),
                (_, _, Some(cluster))
                    if self.request.several.contains(cluster)
                        && self.follows_the_cluster_flags(old) =>
                {
                    load(loader, old.at(cluster))
                }
                _ => {
                    let loaded =
                        shared.get_or_init(|| loader.load(old).map_err(Problems::into_first));
                    let origin = Some((loader, old.clone()));
                    loaded.clone().map(|it| OldRelease {
                        variants: it.value,
                        origin,
                        remarks: it.remarks,
                    })
                }
            };
            olds.push(release);
        }

        // A Helm chart is rendered for the cluster that it is installed on.
        let shared = shared.get().into_iter().flatten().flat_map(|loaded| &loaded.value);
        match shared.map(|variant| &variant.content.set).find(|set| set.is_a_cluster()) {
            Some(cluster) => {
                self.changed(|it| it.destination.learn_from(cluster.objects())).pair(sources, olds)
            }
            None => self.pair(sources, olds),
        }
    }
}
