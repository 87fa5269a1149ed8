//! A node port belongs to one Service in the whole cluster, and the API server refuses a second.

use std::collections::HashMap;

use super::Finding;
use super::rules::INVALID_OBJECT;
use crate::kube::pairing::Pairing;
use crate::kube::{Object, ObjectSet};
use crate::yaml::Node;

pub fn clashes(set: &ObjectSet, pairings: &[Pairing]) -> Vec<Finding> {
    let mut holders = HashMap::new();
    // What has left the release is deleted only after the rest has been applied.
    for old in pairings.iter().filter(|it| it.new.is_none()).filter_map(|it| it.old) {
        holders.extend(node_ports(old).map(|(number, _)| (number, old)));
    }
    let mut findings = Vec::new();
    for service in set.objects().iter().filter(|it| !it.is_from_cluster) {
        for (number, written) in node_ports(service) {
            let holder = *holders.entry(number).or_insert(service);
            if set.as_applied(&holder.id) != set.as_applied(&service.id) {
                let message =
                    format!("the node port {number} belongs to {} when this is applied", holder.id);
                let help = "choose another port, or free this one in an earlier release".into();
                findings.push(INVALID_OBJECT.finding(&service.id, &written.origin, message, help));
            }
        }
    }
    findings
}

fn node_ports(object: &Object) -> impl Iterator<Item = (i64, &Node)> {
    let is_lasting = object.id.is("", "Service") && object.stays_installed();
    let ports = if is_lasting { object.node.at("spec.ports").items() } else { &[] };
    let written = ports.iter().map(|port| port.at("nodePort"));
    written.filter_map(|it| Some((it.as_int().filter(|number| *number > 0)?, it)))
}
