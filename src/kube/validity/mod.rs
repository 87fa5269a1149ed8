//! What the API server does with an object: whether it accepts it, what it stores, and whether it
//! lets one version replace another. `docs/validity.md` says what is checked and what is not.
//!
//! Everything here walks an object along Kubernetes' own types (`api_types`). A rule is written
//! once, for a type such as `Probe`, and so holds wherever that type appears.

mod api_types;
mod api_versions;
mod apply;
mod check;
mod custom;
mod field_types;
mod formats;
mod gates;
mod placeholder;
mod rules;
mod served;
mod stored;
mod subscription;
mod updates;

pub use self::api_types::ApiType;
pub use self::apply::{SERVER_SIDE_APPLY, server_side_apply_faults, server_side_update_faults};
pub use self::custom::{custom_resource_faults, has_cel_rule_on};
pub use self::gates::{SIDECARS, too_new_fields};
pub use self::placeholder::PLACEHOLDER_RELEASE;
pub use self::served::{is_removed, served_apis};
pub use self::stored::{changes_pod_template, drop_assigned_fields, drop_server_fields, stored};
pub use self::subscription::subscription_config_faults;
pub use self::updates::{IMMUTABLE_FIELD, update_faults};

use self::check::FieldCheck;
use super::{BuiltInKind, Id, KubeVersion, NEWEST_KNOWN, Object, created_by, redact_path};
use crate::yaml::{Fault, FaultKind, Path};

/// What objects are held to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Checks {
    /// Fields newer than our API types, each named by the last keys of its path.
    pub allowed_fields: Vec<String>,
    /// The release that the objects are meant for, if that is known.
    pub kube_version: Option<KubeVersion>,
    /// No `--release` was given, so `release-name` in what a chart rendered stands for any name.
    pub release_is_unnamed: bool,
}

impl Checks {
    pub fn allow(&self, fault: &Fault) -> bool {
        let keys = fault.path.iter().filter_map(|step| step.as_key());
        let path: String = keys.flat_map(|key| [".", key]).collect();
        fault.kind == FaultKind::UnknownField
            && self.allowed_fields.iter().any(|field| path.ends_with(&format!(".{field}")))
    }
}

pub fn is_built_in(id: &Id) -> bool {
    BuiltInKind::find(&id.group, &id.kind).is_some()
}

/// What the API server would refuse in an object, or in the pods that it makes.
pub fn faults(object: &Object, checks: &Checks) -> Vec<Fault> {
    // A server has accepted it, and that server may be newer than our tables.
    if object.is_from_cluster {
        return Vec::new();
    }
    if let Some(fault) = served::fault(object, checks.kube_version) {
        return vec![fault];
    }
    let mut check = FieldCheck::new(object, checks.kube_version);
    ApiType::walk_object(object, &mut |api_type, node| {
        field_types::check(&mut check, api_type, node);
        gates::refuse_new_values(&mut check, api_type, node);
    });
    rules::check_object(&mut check);

    let mut faults = check.into_faults();
    for created in created_by(object) {
        // A Deployment's spec has been checked where it stands, with the volumes that OLM adds.
        let is_new = |it: &Fault| !it.path.starts_with(&Path::dotted("spec"));
        for fault in self::faults(&created, checks).into_iter().filter(is_new) {
            let complaint =
                format!("of {}, which OLM makes from this, {}", created.id, fault.complaint);
            faults.push(Fault { complaint, ..fault });
        }
    }
    faults.retain(|fault| !checks.allow(fault));
    for fault in &mut faults {
        if redact_path(&object.node, &mut fault.path) {
            fault.complaint = format!("has a hidden key on this line, which {}", fault.complaint);
            fault.help = Some("check the key's spelling, and its indentation".into());
        } else if fault.kind == FaultKind::UnknownField && fault.help.is_none() {
            let field = fault.path.last().and_then(|step| step.as_key()).unwrap_or_default();
            fault.help = Some(format!(
                "move or remove it; if it is newer than Kubernetes {NEWEST_KNOWN}, pass `--allow-field {field}`"
            ));
        }
    }
    if checks.release_is_unnamed && object.template.is_some() && !faults.is_empty() {
        placeholder::keep_faults_of_any_release(&mut faults, object, checks);
    }
    faults
}
