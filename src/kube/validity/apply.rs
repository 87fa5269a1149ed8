//! What server-side apply refuses, and so Helm 4, although a plain create or update passes.

use std::collections::HashSet;

use super::api_types::ApiType;
use super::check::{FieldCheck, is_set, text_or};
use crate::kube::Object;
use crate::yaml::{Fault, FaultKind, Node, Path};

/// The name of the rule that reports these faults.
pub const SERVER_SIDE_APPLY: &str = "server-side-apply";

/// The lists that server-side apply merges by a key, and in which validation lets that key repeat.
const KEYED_LISTS: &[(&str, &str)] = &[
    ("Container.env", "name"),
    ("Container.ports", "containerPort"),
    ("PodSpec.hostAliases", "ip"),
    ("PodSpec.imagePullSecrets", "name"),
    ("ServiceAccount.secrets", "name"),
];

/// The entries of a list that repeat the key of an earlier one, such as an env name.
pub fn server_side_apply_faults(object: &Object) -> Vec<Fault> {
    // OLM makes a ClusterServiceVersion's Deployments itself, with plain creates and updates.
    if object.is_from_cluster || object.id.is_cluster_service_version() {
        return Vec::new();
    }
    let mut check = FieldCheck::new(object, None);
    ApiType::walk_object(object, &mut |api_type, node| {
        for (entry, key) in KEYED_LISTS {
            if let Some((type_name, field)) = entry.split_once('.')
                && type_name == api_type.name
            {
                refuse_repeats(&mut check, node.at(field), key);
            }
        }
    });
    check.into_faults()
}

fn refuse_repeats<'a>(check: &mut FieldCheck<'a>, list: &'a Node, key: &str) {
    let mut seen = HashSet::new();
    for item in list.items() {
        // The key of a port is its number together with its protocol.
        if !seen.insert((item.at(key), text_or(item.at("protocol"), "TCP"))) {
            let complaint = format!(
                "repeats the `{key}` of an earlier entry, which server-side apply and Helm 4 refuse"
            );
            check.report(item, FaultKind::Invalid, &complaint, Some("keep one of the two"));
        }
    }
}

/// The changes that server-side apply refuses because a default of the old object stays behind.
///
/// A Deployment with no `strategy` is stored with `rollingUpdate: {maxSurge: 25%, ...}`. Nobody
/// applied those fields, so applying `type: Recreate` does not remove them, and the result is
/// invalid.
pub fn server_side_update_faults(old: &Object, new: &Object) -> Vec<Fault> {
    let field =
        if new.id.is("apps", "Deployment") { "spec.strategy" } else { "spec.updateStrategy" };
    let (before, after) = (old.node.at(field), new.node.at(field));
    // What a cluster prints has the default in it, and does not say whether anyone applied it.
    let was_applied = is_set(before.at("rollingUpdate")) && !old.is_from_cluster;
    let kind = after.at("type").text();
    let leaves_default = match kind {
        _ if was_applied => false,
        "Recreate" => new.id.is("apps", "Deployment") && before.at("type").text() != "Recreate",
        // Without `rollingUpdate: null`, every kind of apply is refused, which `updates` reports.
        "OnDelete" => {
            new.id.is("apps", "StatefulSet")
                && !is_set(before.at("type"))
                && after.get("rollingUpdate").is_some()
        }
        _ => false,
    };
    if !leaves_default {
        return Vec::new();
    }
    let complaint = format!(
        "changes to {kind}, which server-side apply and Helm 4 refuse while the default `rollingUpdate` is stored"
    );
    let help =
        "first ship a release that writes `rollingUpdate` out, or apply this one client-side";
    let fault = Fault::invalid(Path::dotted(field).key("type"), after.at("type"), complaint);
    vec![Fault { help: Some(help.into()), ..fault }]
}

#[cfg(test)]
mod tests {
    use crate::kube::validity::api_types::assert_known;

    #[test]
    fn the_table_names_real_fields() {
        super::KEYED_LISTS.iter().for_each(|(entry, _)| assert_known(entry));
    }
}
