//! Roles and their bindings.

use super::RuleTable;
use super::metadata::SELECTOR;
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{FieldCheck, is_set};
use crate::kube::validity::formats::*;
use crate::yaml::Node;

const RBAC_GROUP: &str = "rbac.authorization.k8s.io";

pub const RULES: RuleTable = &[
    ("PolicyRule", &[With(policy_rule)]),
    ("PolicyRule.verbs", &[Required]),
    ("AggregationRule.clusterRoleSelectors", &[Required, SELECTOR]),
    ("RoleBinding.roleRef", &[Required]),
    ("ClusterRoleBinding", &[With(cluster_binding)]),
    ("ClusterRoleBinding.roleRef", &[Required]),
    ("RoleRef.apiGroup", &[OneOf(&[RBAC_GROUP])]),
    ("RoleRef.kind", &[Required, OneOf(&["Role", "ClusterRole"])]),
    ("RoleRef.name", &[Required, TextFormat(PATH_SEGMENT)]),
    ("Subject", &[With(subject)]),
    ("Subject.kind", &[Required, OneOf(&["ServiceAccount", "User", "Group"])]),
    ("Subject.name", &[Required]),
];

fn policy_rule<'a>(check: &mut FieldCheck<'a>, rule: &'a Node) {
    let urls = rule.at("nonResourceURLs");
    if !is_set(urls) {
        check.require(rule, "apiGroups");
        check.require(rule, "resources");
    } else if check.object.id.kind == "Role" {
        check.refuse(urls, "is only for a ClusterRole");
    } else if ["apiGroups", "resources", "resourceNames"].iter().any(|key| is_set(rule.at(key))) {
        check.refuse(urls, "must be in a rule of its own, with no groups or resources");
    }
}

fn cluster_binding<'a>(check: &mut FieldCheck<'a>, binding: &'a Node) {
    check.one_of(binding.at("roleRef.kind"), &["ClusterRole"]);
    for subject in binding.at("subjects").items() {
        if subject.at("kind").text() == "ServiceAccount" {
            check.require(subject, "namespace");
        }
    }
}

fn subject<'a>(check: &mut FieldCheck<'a>, subject: &'a Node) {
    let group = subject.at("apiGroup");
    if subject.at("kind").text() == "ServiceAccount" {
        check.format(subject.at("name"), DNS_NAME);
        check.refuse_if(is_set(group), group, "must be empty for a ServiceAccount");
    } else if is_set(group) {
        check.one_of(group, &[RBAC_GROUP]);
    }
}
