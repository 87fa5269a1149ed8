//! CustomResourceDefinitions and API services.

use super::RuleTable;
use super::admission::client_config;
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{self, FieldCheck, is_set};
use crate::kube::validity::formats::*;
use crate::yaml::Node;

pub const RULES: RuleTable = &[
    ("CustomResourceDefinition", &[With(definition)]),
    ("CustomResourceDefinition.spec", &[Required]),
    ("CustomResourceDefinitionSpec.group", &[Required, TextFormat(GROUP)]),
    ("CustomResourceDefinitionSpec.names", &[Required]),
    ("CustomResourceDefinitionSpec.scope", &[Required, OneOf(&["Namespaced", "Cluster"])]),
    ("CustomResourceDefinitionSpec.versions", &[Required, UniqueBy("name")]),
    ("CustomResourceDefinitionNames.categories", &[TextFormat(DNS_LABEL_WITH_LETTER)]),
    ("CustomResourceDefinitionNames.kind", &[Required, TextFormat(KIND)]),
    ("CustomResourceDefinitionNames.listKind", &[TextFormat(KIND)]),
    ("CustomResourceDefinitionNames.plural", &[Required, TextFormat(DNS_LABEL_WITH_LETTER)]),
    ("CustomResourceDefinitionNames.shortNames", &[TextFormat(DNS_LABEL_WITH_LETTER)]),
    ("CustomResourceDefinitionNames.singular", &[TextFormat(DNS_LABEL_WITH_LETTER)]),
    ("CustomResourceDefinitionVersion.name", &[Required, TextFormat(DNS_LABEL_WITH_LETTER)]),
    ("CustomResourceDefinitionVersion.schema", &[Required]),
    ("CustomResourceValidation.openAPIV3Schema", &[Required, With(root_schema)]),
    ("CustomResourceColumnDefinition.jsonPath", &[Required, TextFormat(JSON_PATH)]),
    ("CustomResourceColumnDefinition.name", &[Required]),
    (
        "CustomResourceColumnDefinition.type",
        &[Required, OneOf(&["string", "integer", "number", "boolean", "date"])],
    ),
    ("CustomResourceSubresourceScale.specReplicasPath", &[Required, TextFormat(JSON_PATH)]),
    ("CustomResourceSubresourceScale.statusReplicasPath", &[Required, TextFormat(JSON_PATH)]),
    ("CustomResourceConversion", &[With(conversion)]),
    ("CustomResourceConversion.strategy", &[Required, OneOf(&["None", "Webhook"])]),
    ("ApiextensionsWebhookClientConfig", &[With(client_config)]),
    ("ValidationRule.rule", &[Required]),
    ("APIService", &[With(api_service)]),
    ("APIService.spec", &[Required]),
    ("APIServiceSpec.groupPriorityMinimum", &[Required, Between(1, 20_000)]),
    ("APIServiceSpec.version", &[Required, TextFormat(DNS_LABEL_WITH_LETTER)]),
    ("APIServiceSpec.versionPriority", &[Required, Between(1, 1_000)]),
];

const GROUP: check::TextFormat = check::TextFormat {
    holds: |text| is_dns_name(text) && text.contains('.'),
    description: "a lower-case domain with a dot in it",
};

const JSON_PATH: check::TextFormat = check::TextFormat {
    holds: |text| text.starts_with('.'),
    description: "a path that starts with `.`",
};

const KIND: check::TextFormat = check::TextFormat {
    holds: |text| (DNS_LABEL_WITH_LETTER.holds)(&text.to_lowercase()),
    description: "a letter and then letters, digits and `-`, 63 at most",
};

fn definition<'a>(check: &mut FieldCheck<'a>, definition: &'a Node) {
    let spec = definition.at("spec");
    name_joins(check, definition, "spec.names.plural", "spec.group");

    let versions = spec.at("versions");
    let stored = versions.items().iter().filter(|version| version.at("storage").is_true()).count();
    let complaint = "must have exactly one version with `storage: true`";
    check.refuse_if(is_set(versions) && stored != 1, versions, complaint);

    let preserves = spec.at("preserveUnknownFields");
    let complaint = "must not be true: set `x-kubernetes-preserve-unknown-fields` in the schema";
    check.refuse_if(preserves.is_true(), preserves, complaint);

    let group = spec.at("group");
    let is_reserved =
        [".k8s.io", ".kubernetes.io"].iter().any(|end| format!(".{}", group.text()).ends_with(end));
    let approval = definition.at("metadata.annotations").get("api-approved.kubernetes.io");
    let complaint =
        "belongs to Kubernetes, so it needs the annotation `api-approved.kubernetes.io`";
    check.refuse_if(is_reserved && approval.is_none(), group, complaint);
}

fn api_service<'a>(check: &mut FieldCheck<'a>, service: &'a Node) {
    name_joins(check, service, "spec.version", "spec.group");
}

fn name_joins<'a>(check: &mut FieldCheck<'a>, object: &'a Node, first: &str, second: &str) {
    let name = object.at("metadata.name");
    let wanted = format!("{}.{}", object.at(first).text(), object.at(second).text());
    let complaint = format!("must be `{first}`, a dot and `{second}`");
    check.refuse_if(name.text() != wanted, name, &complaint);
}

fn conversion<'a>(check: &mut FieldCheck<'a>, conversion: &'a Node) {
    if conversion.at("strategy").text() == "Webhook" {
        check.require(conversion, "webhook.clientConfig");
        check.require(conversion, "webhook.conversionReviewVersions");
    } else {
        check.refuse_if(true, conversion.at("webhook.clientConfig"), "needs `strategy: Webhook`");
    }
}

fn root_schema<'a>(check: &mut FieldCheck<'a>, schema: &'a Node) {
    if is_set(schema.at("type")) {
        check.one_of(schema.at("type"), &["object"]);
    }
    structural(check, schema);
}

/// The server takes only a structural schema, in which every field has a type. What stands under
/// `anyOf` and its like only narrows values down, and needs none.
fn structural<'a>(check: &mut FieldCheck<'a>, schema: &'a Node) {
    if schema.as_map().is_none() {
        return;
    }
    let kind = schema.at("type");
    if is_set(kind) {
        check.one_of(kind, &["object", "array", "string", "integer", "number", "boolean"]);
    } else if !schema.at("x-kubernetes-int-or-string").is_true()
        && !schema.at("x-kubernetes-preserve-unknown-fields").is_true()
    {
        check.require(schema, "type");
    }
    if kind.text() == "array" {
        check.require(schema, "items");
        check.one_of(schema.at("x-kubernetes-list-type"), &["atomic", "set", "map"]);
        if schema.at("x-kubernetes-list-type").text() == "map" {
            check.require(schema, "x-kubernetes-list-map-keys");
        }
    }
    let (properties, others) = (schema.at("properties"), schema.at("additionalProperties"));
    let has_both = !properties.is_empty() && !others.is_true();
    check.refuse_if(has_both, others, "must not be set along with `properties`");
    check.refuse_if(true, schema.at("$ref"), "is not supported in a CRD");
    let unique = schema.at("uniqueItems");
    let complaint = "must not be true: use `x-kubernetes-list-type: set`";
    check.refuse_if(unique.is_true(), unique, complaint);
    for child in properties.children().chain([schema.at("items"), others]) {
        structural(check, child);
    }
}
