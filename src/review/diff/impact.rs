//! What applying a change to one object would do to a cluster.

use serde::Serialize;

use super::rbac::Rbac;
use crate::kube::pairing::Pairing;
use crate::kube::validity::IMMUTABLE_FIELD;
use crate::kube::{ObjectSet, sites};

/// From the gravest to the mildest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    ImmutableField,
    DeletesData,
    WidensRbac,
    RestartsPods,
}

impl Effect {
    pub const ALL: [Self; 4] =
        [Self::ImmutableField, Self::DeletesData, Self::WidensRbac, Self::RestartsPods];

    pub fn name(self) -> &'static str {
        match self {
            Self::ImmutableField => IMMUTABLE_FIELD,
            Self::DeletesData => "deletes-data",
            Self::WidensRbac => "widens-rbac",
            Self::RestartsPods => "restarts-pods",
        }
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::ImmutableField => "Refused as an update",
            Self::DeletesData => "Deletes data",
            Self::WidensRbac => "Widens RBAC",
            Self::RestartsPods => "Restarts pods",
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
    for reason in restarts(pairing) {
        note(Effect::RestartsPods, reason);
    }
    if let Some(new) = pairing.new {
        for grant in rbac.new_grants(pairing.old, new, set) {
            note(Effect::WidensRbac, grant);
        }
    }
    impacts
}

/// The reason for each workload in the object whose pods are replaced.
fn restarts(pairing: &Pairing) -> Vec<String> {
    let Some((old, new)) = pairing.update() else { return Vec::new() };
    let mut reasons = Vec::new();
    let old_sites = sites(old);
    for site in sites(new) {
        let old_site = old_sites.iter().find(|it| it.id.name == site.id.name);
        let before = old_site.and_then(|it| old.node.find(&it.spec));
        let (Some(before), Some(after)) = (before, new.node.find(&site.spec)) else { continue };
        // Such pods keep running until someone deletes them.
        if after.at("updateStrategy.type").text() != "OnDelete" {
            reasons.extend(pairing.restart(&site.id, before.at("template"), after.at("template")));
        }
    }
    reasons
}
