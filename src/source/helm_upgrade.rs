//! The further renders that the upgrade of a Helm chart needs.

use std::sync::Arc;

use super::non_deterministic::RandomFields;
use super::{Loader, Source};
use crate::kube::ObjectSet;
use crate::review::{Side, UpgradeRender};

/// Renders the new side as `helm upgrade` does, and gives both sides the same value for each field
/// that is non-deterministic. An installed release keeps such a value, as it looks it up.
pub(super) fn prepare(
    (loader, source): (&Loader, &Source),
    new: &mut Side,
    old_origin: Option<(&Loader, &Source)>,
    old: &mut Side,
) {
    if !loader.is_from_helm(source) {
        return;
    }
    // Nothing is non-deterministic if the old side, the new side and its upgrade all come out the same.
    let differs = |other: &ObjectSet| other.objects() != new.set.objects();
    let render_again_if = |is_needed: bool| is_needed.then(|| loader.render_again(source).ok())?;
    let (upgrade, again) = rayon::join(
        || render_as_upgrade(loader, source, &new.set, &old.set),
        || render_again_if(differs(&old.set)),
    );
    let upgrade_differs = matches!(&upgrade, UpgradeRender::Differs(set) if differs(set));
    let again = again.or_else(|| render_again_if(upgrade_differs));
    let random = again.map(|again| RandomFields::between(&new.set, &again.set)).unwrap_or_default();
    new.upgrade_render = settled(upgrade, &random, &new.set);

    let old_origin = old_origin.filter(|(loader, source)| loader.is_from_helm(source));
    let mut random_on_both = random.clone();
    if let Some((loader, source)) = old_origin
        && !random.is_empty()
        && let Ok(again) = loader.render_again(source)
    {
        // A field that was fixed and is now non-deterministic has really changed.
        random_on_both.keep_those_of(&RandomFields::between(&old.set, &again.set));
    }
    if !random_on_both.is_empty() {
        old.set = Arc::new(random_on_both.copied(&new.set, &old.set));
    }
    if let Some((loader, source)) = old_origin
        && !matches!(new.upgrade_render, UpgradeRender::Same)
    {
        let upgrade = render_as_upgrade(loader, source, &old.set, &old.set);
        old.upgrade_render = settled(upgrade, &random_on_both, &old.set);
    }
}

fn render_as_upgrade(
    loader: &Loader,
    source: &Source,
    as_install: &ObjectSet,
    installed: &ObjectSet,
) -> UpgradeRender {
    if !as_install.is_helm_release() {
        return UpgradeRender::Same;
    }
    let upgrader = loader.changed(|setting| {
        setting.destination.is_upgrade = true;
        // What the old release did not install is not there.
        if !installed.is_a_cluster() {
            setting.destination.apis.get_or_insert_default();
            setting.destination.learn_from(installed.objects());
        }
    });
    match upgrader.load_one(source) {
        Ok(loaded) => UpgradeRender::Differs(loaded.value.set),
        Err(_) => UpgradeRender::Failed,
    }
}

/// The same render, with the random values that `as_install` has.
fn settled(render: UpgradeRender, random: &RandomFields, as_install: &ObjectSet) -> UpgradeRender {
    let UpgradeRender::Differs(upgrade) = render else { return render };
    let upgrade = random.copied(as_install, &upgrade);
    if upgrade.objects() == as_install.objects() {
        UpgradeRender::Same
    } else {
        UpgradeRender::Differs(Arc::new(upgrade))
    }
}
