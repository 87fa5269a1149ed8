//! What applying a change to one object would do to a cluster.

use serde::Serialize;

use super::rbac::Rbac;
use crate::kube::pairing::Pairing;
use crate::kube::validity::IMMUTABLE_FIELD;
use crate::kube::{ManualUpdate, ObjectSet, Update, sites};
use crate::yaml::Node;

/// From the gravest to the mildest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    ImmutableField,
    DeletesData,
    WidensRbac,
    RestartsPods,
    /// The pod template changes, and the pods do not follow by themselves.
    Waits,
}

impl Effect {
    pub const ALL: [Self; 5] = [
        Self::ImmutableField,
        Self::DeletesData,
        Self::WidensRbac,
        Self::RestartsPods,
        Self::Waits,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::ImmutableField => IMMUTABLE_FIELD,
            Self::DeletesData => "deletes-data",
            Self::WidensRbac => "widens-rbac",
            Self::RestartsPods => "restarts-pods",
            Self::Waits => "waits",
        }
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::ImmutableField => "Refused as an update",
            Self::DeletesData => "Deletes data",
            Self::WidensRbac => "Widens RBAC",
            Self::RestartsPods => "Restarts pods",
            Self::Waits => "Waits to reach its pods",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Impact {
    pub effect: Effect,
    pub detail: String,
}

/// `refusals` say why the update is refused, and `set` is the new side.
pub fn of(pairing: &Pairing, refusals: &[&String], rbac: &Rbac, set: &ObjectSet) -> Vec<Impact> {
    let mut impacts = Vec::new();
    let mut note = |effect, detail: String| impacts.push(Impact { effect, detail });
    for refusal in refusals {
        note(Effect::ImmutableField, refusal.to_string());
    }
    if let Some(loss) = pairing.data_lost() {
        note(Effect::DeletesData, loss.into());
    }
    for (effect, reason) in restarts(pairing) {
        note(effect, reason);
    }
    if let Some(new) = pairing.new {
        for grant in rbac.new_grants(pairing.old, new, set) {
            note(Effect::WidensRbac, grant);
        }
    }
    impacts
}

/// Why the pods of a workload do not follow a change of its template by themselves.
fn waits_until(spec: &Node) -> Option<&'static str> {
    let reason = match (Update::of_stateful_set(spec), Update::of_deployment(spec)) {
        (Update::Manual(ManualUpdate::OnDelete), _) => {
            "under OnDelete no pod gets it until that pod is deleted"
        }
        (Update::Manual(_), _) => {
            "the pods below the partition do not get it until that is lowered"
        }
        (_, Update::Manual(_)) => "no pod gets it until the paused rollout is resumed",
        _ => return None,
    };
    Some(reason)
}

/// What becomes of the pods of each workload in the object, if they are out of date.
fn restarts(pairing: &Pairing) -> Vec<(Effect, String)> {
    if let Some(hook) =
        pairing.recreated_hook().filter(|it| pairing.is_changed && it.id.group == "apps")
    {
        let reason = format!("Helm deletes this {} and creates it again", hook.id.kind);
        return vec![(Effect::RestartsPods, reason)];
    }
    let Some((old, new)) = pairing.update() else { return Vec::new() };
    let mut reasons = Vec::new();
    let old_sites = sites(old);
    for site in sites(new) {
        let old_site = old_sites.iter().find(|it| it.id.name == site.id.name);
        let before = old_site.and_then(|it| old.node.find(&it.spec));
        let (Some(before), Some(after)) = (before, new.node.find(&site.spec)) else { continue };
        let reason = pairing.restart(&site.id, before.at("template"), after.at("template"));
        reasons.extend(reason.map(|reason| match waits_until(after) {
            Some(until) => (Effect::Waits, format!("{reason}, but {until}")),
            None => (Effect::RestartsPods, reason),
        }));
    }
    reasons
}
