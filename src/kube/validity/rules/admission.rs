//! Admission webhooks and policies. Their CEL expressions are not compiled.

use super::RuleTable;
use super::containers::PORT;
use super::metadata::SELECTOR;
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{self, FieldCheck, FieldRule, is_set};
use crate::kube::validity::formats::*;
use crate::yaml::Node;

const FAILURE_POLICY: FieldRule = OneOf(&["Fail", "Ignore"]);
const MATCH_POLICY: FieldRule = OneOf(&["Exact", "Equivalent"]);
const SIDE_EFFECTS: FieldRule = OneOf(&["None", "NoneOnDryRun"]);

pub const RULES: RuleTable = &[
    ("MutatingWebhookConfiguration.webhooks", &[UniqueBy("name")]),
    ("MutatingWebhook.admissionReviewVersions", &[Required]),
    ("MutatingWebhook.clientConfig", &[Required]),
    ("MutatingWebhook.failurePolicy", &[FAILURE_POLICY]),
    ("MutatingWebhook.matchPolicy", &[MATCH_POLICY]),
    ("MutatingWebhook.name", &[Required, TextFormat(WEBHOOK_NAME)]),
    ("MutatingWebhook.namespaceSelector", &[SELECTOR]),
    ("MutatingWebhook.objectSelector", &[SELECTOR]),
    ("MutatingWebhook.reinvocationPolicy", &[OneOf(&["Never", "IfNeeded"])]),
    ("MutatingWebhook.sideEffects", &[Required, SIDE_EFFECTS]),
    ("MutatingWebhook.timeoutSeconds", &[Between(1, 30)]),
    ("MutatingWebhook", &[With(review_versions)]),
    ("ValidatingWebhookConfiguration.webhooks", &[UniqueBy("name")]),
    ("ValidatingWebhook.admissionReviewVersions", &[Required]),
    ("ValidatingWebhook.clientConfig", &[Required]),
    ("ValidatingWebhook.failurePolicy", &[FAILURE_POLICY]),
    ("ValidatingWebhook.matchPolicy", &[MATCH_POLICY]),
    ("ValidatingWebhook.name", &[Required, TextFormat(WEBHOOK_NAME)]),
    ("ValidatingWebhook.namespaceSelector", &[SELECTOR]),
    ("ValidatingWebhook.objectSelector", &[SELECTOR]),
    ("ValidatingWebhook.sideEffects", &[Required, SIDE_EFFECTS]),
    ("ValidatingWebhook.timeoutSeconds", &[Between(1, 30)]),
    ("ValidatingWebhook", &[With(review_versions)]),
    ("WebhookClientConfig", &[With(client_config)]),
    ("RuleWithOperations", &[With(resource_rule)]),
    ("NamedRuleWithOperations", &[With(resource_rule)]),
    ("MatchCondition.expression", &[Required]),
    ("MatchCondition.name", &[Required, TextFormat(LABEL_KEY)]),
    ("MatchResources.matchPolicy", &[MATCH_POLICY]),
    ("MatchResources.namespaceSelector", &[SELECTOR]),
    ("MatchResources.objectSelector", &[SELECTOR]),
    ("ValidatingAdmissionPolicy.spec", &[Required]),
    ("ValidatingAdmissionPolicySpec.failurePolicy", &[FAILURE_POLICY]),
    ("ValidatingAdmissionPolicySpec.matchConstraints", &[Required, Has(&["resourceRules"])]),
    ("Validation.expression", &[Required]),
    ("ValidatingAdmissionPolicyBinding.spec", &[Required]),
    ("ValidatingAdmissionPolicyBindingSpec.policyName", &[Required, TextFormat(DNS_NAME)]),
    (
        "ValidatingAdmissionPolicyBindingSpec.validationActions",
        &[Required, OneOf(&["Deny", "Warn", "Audit"])],
    ),
];

const WEBHOOK_NAME: check::TextFormat = check::TextFormat {
    holds: |text| is_dns_name(text) && text.split('.').count() >= 3,
    description: "a lower-case domain with three parts or more, such as check.example.com",
};

const HTTPS_URL: check::TextFormat = check::TextFormat {
    holds: |text| {
        let (scheme, rest) = text.split_once("://").unwrap_or_default();
        scheme.eq_ignore_ascii_case("https") && !rest.is_empty() && !rest.starts_with('/')
    },
    description: "a URL that starts with `https://` and a host",
};

fn review_versions<'a>(check: &mut FieldCheck<'a>, webhook: &'a Node) {
    let versions = webhook.at("admissionReviewVersions");
    let has_known = versions.items().iter().any(|it| matches!(it.text(), "v1" | "v1beta1"));
    check.refuse_if(is_set(versions) && !has_known, versions, "must have v1 or v1beta1");
}

/// Where the server reaches an admission or conversion webhook.
pub fn client_config<'a>(check: &mut FieldCheck<'a>, config: &'a Node) {
    check.exactly_one(config, &["service", "url"]);
    check.format(config.at("url"), HTTPS_URL);
    let service = config.at("service");
    if is_set(service) {
        check.require(service, "name");
        check.require(service, "namespace");
        super::check_value(check, PORT, service.at("port"));
        if is_set(service.at("path")) {
            check.format(service.at("path"), ABSOLUTE_PATH);
        }
    }
}

fn resource_rule<'a>(check: &mut FieldCheck<'a>, rule: &'a Node) {
    check.require(rule, "resources");
    for field in ["apiGroups", "apiVersions", "operations"] {
        check.require(rule, field);
        let items = rule.at(field).items();
        let is_mixed = items.len() > 1 && items.iter().any(|item| item.text() == "*");
        check.refuse_if(is_mixed, rule.at(field), "must have nothing else beside `*`");
    }
    let resources = rule.at("resources").items();
    // The server looks only at the last of the entries that name no subresource.
    let last_plain = resources.iter().rfind(|it| !it.text().contains('/'));
    if let Some(last) = last_plain.filter(|it| it.text() != "*") {
        let is_covered = resources.iter().any(|it| it.text() == "*");
        check.refuse_if(is_covered, last, "must not be named along with `*`");
    }
    for operation in rule.at("operations").items() {
        check.one_of(operation, &["CREATE", "UPDATE", "DELETE", "CONNECT", "*"]);
    }
    for item in rule.at("apiVersions").items().iter().chain(rule.at("resources").items()) {
        check.refuse_if(!is_set(item), item, "must not be empty");
    }
    check.one_of(rule.at("scope"), &["Cluster", "Namespaced", "*"]);
}
