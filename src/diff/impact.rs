//! What applying a change to one object would do to a cluster.

use serde::Serialize;

use super::matching::{Instance, Match};
use super::rbac::Rbac;
use crate::analysis::{Finding, data_lost};
use crate::manifest::{Object, sites};
use crate::set::ObjectSet;
use crate::validity::{IMMUTABLE_FIELD, restarts_pods};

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

/// `findings` are those about this object, and `set` is the new side.
pub fn of(matched: &Match, findings: &[Finding], rbac: &Rbac, set: &ObjectSet) -> Vec<Impact> {
    let mut impacts = Vec::new();
    let mut note = |effect, detail: String| impacts.push(Impact { effect, detail });
    for finding in findings.iter().filter(|it| it.rule == IMMUTABLE_FIELD && it.waiver.is_none()) {
        note(Effect::ImmutableField, finding.message.clone());
    }
    // A release neither updates nor removes what an earlier one created anew.
    if let (Instance::Installed, Some(old)) = (matched.instance, matched.old) {
        if let Some(loss) = data_lost(old, matched.new) {
            note(Effect::DeletesData, loss.into());
        }
        if let Some(new) = matched.new {
            restarts(old, new).into_iter().for_each(|why| note(Effect::RestartsPods, why));
        }
    }
    if let Some(new) = matched.new {
        for grant in rbac.new_grants(matched.old, new, set) {
            note(Effect::WidensRbac, grant);
        }
    }
    impacts
}

/// The reason for each workload in the object whose pods are replaced.
fn restarts(old: &Object, new: &Object) -> Vec<String> {
    let mut reasons = Vec::new();
    let old_sites = sites(old);
    for site in sites(new) {
        let old_site = old_sites.iter().find(|it| it.id.name == site.id.name);
        let before = old_site.and_then(|it| old.node.find(&it.spec));
        let (Some(before), Some(after)) = (before, new.node.find(&site.spec)) else { continue };
        // Such pods keep running until someone deletes them.
        if after.at("updateStrategy.type").text() == "OnDelete" {
            continue;
        }
        let changes = restarts_pods(&site.id, before.at("template"), after.at("template"));
        let name = &site.id.name;
        if !new.id.is_cluster_service_version() {
            reasons.extend(changes.then(|| "the pod template changes".to_owned()));
        } else if changes {
            reasons.push(format!("the pod template of the Deployment {name} changes"));
        } else if old.id.name != new.id.name {
            reasons.push(format!(
                "OLM writes the new version into the pod template of the Deployment {name}"
            ));
        }
    }
    reasons
}
