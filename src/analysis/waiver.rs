//! Findings that someone has decided to accept.

use serde::Deserialize;

use super::Finding;

#[derive(Clone, Debug, Deserialize)]
pub struct Waiver {
    pub rule: String,
    /// `Kind/name` or `Kind/namespace/name`.
    pub object: String,
    pub reason: String,
    /// Empty is every bundle.
    #[serde(default)]
    pub bundles: Vec<String>,
}

impl Waiver {
    pub fn covers(&self, finding: &Finding, bundle: Option<&str>) -> bool {
        let in_bundle = self.bundles.is_empty()
            || self.bundles.iter().any(|name| Some(name.as_str()) == bundle);
        in_bundle && self.rule == finding.rule && finding.object.is_named(&self.object)
    }
}

/// What a project has decided about findings.
#[derive(Clone, Debug, Default)]
pub struct Policy {
    pub waivers: Vec<Waiver>,
}
