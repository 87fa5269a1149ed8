//! The changes to a CustomResourceDefinition that the API server accepts, and that break stored
//! objects or clients all the same. They include all that OLM's upgrade safety check forbids.

use super::Pairing;
use crate::support::origin::Origin;
use crate::yaml::Node;

pub struct CrdBreak {
    /// As in "v1 `spec.size` is removed".
    pub words: String,
    pub origin: Origin,
}

const LOWER_BOUNDS: [&str; 4] = ["minimum", "minLength", "minItems", "minProperties"];
const UPPER_BOUNDS: [&str; 4] = ["maximum", "maxLength", "maxItems", "maxProperties"];
/// Dropping one of these accepts more, and any other change may accept less.
#[rustfmt::skip]
const CONSTRAINTS: [&str; 10] = [
    "pattern", "format", "multipleOf", "uniqueItems", "exclusiveMinimum", "exclusiveMaximum",
    "allOf", "anyOf", "oneOf", "not",
];
/// Dropping one of these refuses or prunes what was stored.
const PERMISSIONS: [&str; 3] =
    ["nullable", "x-kubernetes-preserve-unknown-fields", "x-kubernetes-int-or-string"];

impl Pairing<'_> {
    pub fn crd_breaks(&self) -> Vec<CrdBreak> {
        let Some((old, new)) = self.update().filter(|(_, new)| new.id.is_crd()) else {
            return Vec::new();
        };
        let [before, after] = [old, new].map(|it| it.node.at("spec.versions").items());
        let is_served = |version: &&Node| version.at("served").is_true();
        let namesake = |versions: &'_ [Node], version: &Node| {
            versions.iter().position(|it| it.at("name") == version.at("name"))
        };
        let mut comparison = SchemaComparison::default();
        for version in before.iter().filter(is_served) {
            match namesake(after, version).map(|index| &after[index]) {
                Some(next) if is_served(&next) => comparison.versions(version, next),
                // The server itself refuses to drop the version that it stores.
                None if version.at("storage").is_true() => {}
                _ => {
                    let words = format!("{} is no longer served", version.at("name").text());
                    comparison.breaks.push(CrdBreak {
                        words,
                        origin: new.node.nearest("spec.versions").origin.clone(),
                    });
                }
            }
        }
        // With no webhook to convert them, stored objects appear in a new version just as they are.
        if new.node.at("spec.conversion.strategy").text() != "Webhook"
            && let Some(stored) = before.iter().find(|it| it.at("storage").is_true())
        {
            for version in
                after.iter().filter(is_served).filter(|it| namesake(before, it).is_none())
            {
                comparison.versions(stored, version);
            }
        }
        comparison.breaks
    }
}

#[derive(Default)]
struct SchemaComparison {
    version: String,
    breaks: Vec<CrdBreak>,
}

impl SchemaComparison {
    fn versions(&mut self, old: &Node, new: &Node) {
        self.version = new.at("name").text().to_owned();
        for name in ["status", "scale"] {
            if !old.at("subresources").at(name).is_null()
                && new.at("subresources").at(name).is_null()
            {
                self.note("", new, &format!("loses the {name} subresource"));
            }
        }
        self.schemas("", old.at("schema.openAPIV3Schema"), new.nearest("schema.openAPIV3Schema"));
    }

    fn note(&mut self, path: &str, at: &Node, change: &str) {
        let subject = if path.is_empty() {
            String::new()
        } else {
            format!(" `{}`", path.trim_start_matches('.'))
        };
        self.breaks.push(CrdBreak {
            words: format!("{}{subject} {change}", self.version),
            origin: at.origin.clone(),
        });
    }

    fn schemas(&mut self, path: &str, old: &Node, new: &Node) {
        if old == new {
            return;
        }
        let [was, is] = [old, new].map(|it| it.at("type").text());
        if was != is && !is.is_empty() {
            let was = if was.is_empty() { "any" } else { was };
            return self.note(path, new, &format!("changes its type from {was} to {is}"));
        }
        for change in tightenings(old, new) {
            self.note(path, new, &change);
        }
        for name in
            new.at("required").items().iter().filter(|it| !old.at("required").items().contains(it))
        {
            self.note(&format!("{path}.{}", name.text()), name, "becomes required");
        }
        for (name, before) in old.at("properties").entries() {
            match new.at("properties").get(name) {
                Some(after) => self.schemas(&format!("{path}.{name}"), before, after),
                None => self.note(&format!("{path}.{name}"), new, "is removed"),
            }
        }
        for (key, step) in [("items", "[]"), ("additionalProperties", ".*")] {
            match (old.get(key), new.get(key)) {
                (Some(before), Some(after)) => {
                    self.schemas(&format!("{path}{step}"), before, after)
                }
                (Some(_), None) => self.note(&format!("{path}{step}"), new, "is removed"),
                _ => {}
            }
        }
    }
}

/// How one schema accepts less than another, or means something else, leaving its children aside.
fn tightenings(old: &Node, new: &Node) -> Vec<String> {
    let mut changes = Vec::new();
    let number = |node: &Node| serde_json::to_value(node).ok().and_then(|it| it.as_f64());
    for (keys, sign, verb) in [(LOWER_BOUNDS, 1.0, "raises"), (UPPER_BOUNDS, -1.0, "lowers")] {
        for key in keys {
            match (number(old.at(key)), number(new.at(key))) {
                (None, Some(bound)) if bound != 0.0 || key == "minimum" || sign < 0.0 => {
                    changes.push(format!("gains a {key} of {bound}"))
                }
                (Some(was), Some(bound)) if (bound - was) * sign > 0.0 => {
                    changes.push(format!("{verb} its {key} from {was} to {bound}"))
                }
                _ => {}
            }
        }
    }
    let [allowed, left] = [old, new].map(|it| it.at("enum").items());
    if allowed.is_empty() && !left.is_empty() {
        changes.push("gains an enum".into());
    }
    for value in allowed.iter().filter(|it| !left.is_empty() && !left.contains(it)) {
        changes.push(format!("no longer allows {}", serde_json::json!(value)));
    }
    match (old.get("default"), new.get("default")) {
        (None, Some(_)) => changes.push("gains a default".into()),
        (Some(_), None) => changes.push("loses its default".into()),
        (was, is) if was != is => changes.push("changes its default".into()),
        _ => {}
    }
    for key in
        CONSTRAINTS.into_iter().filter(|key| !new.at(key).is_null() && new.at(key) != old.at(key))
    {
        changes
            .push(format!("{} its {key}", if old.at(key).is_null() { "gains" } else { "changes" }));
    }
    for key in PERMISSIONS.into_iter().filter(|key| old.at(key).is_true() && !new.at(key).is_true())
    {
        changes.push(format!("loses {key}"));
    }
    // Only these kinds of list must have no two entries alike.
    let list = |schema: &Node| {
        ["x-kubernetes-list-type", "x-kubernetes-list-map-keys"].map(|key| schema.at(key).clone())
    };
    if ["set", "map"].contains(&new.at("x-kubernetes-list-type").text()) && list(old) != list(new) {
        changes.push("must now have unique entries".into());
    }
    let rules = |schema: &Node| {
        Vec::from_iter(
            schema
                .at("x-kubernetes-validations")
                .items()
                .iter()
                .map(|it| it.at("rule").text().to_owned()),
        )
    };
    if rules(new).iter().any(|rule| !rules(old).contains(rule)) {
        changes.push("has a new or changed CEL rule".into());
    }
    changes
}
