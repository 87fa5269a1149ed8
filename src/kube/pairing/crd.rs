//! The changes to a CustomResourceDefinition that the API server accepts, and that break stored
//! objects or clients all the same, or that OLM v1 refuses.

use indexmap::IndexSet;
use serde_json::json;

use super::{Pairing, cel};
use crate::support::origin::Origin;
use crate::yaml::Node;

pub struct CrdBreak {
    /// As in "v1 `spec.size` is removed".
    pub words: String,
    pub origin: Origin,
    pub harm: Harm,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Harm {
    Breaks,
    /// It accepts all that it did, but is not on the short list of changes that OLM v1 takes.
    OnlyOlmRefuses,
}

impl Pairing<'_> {
    pub fn crd_breaks(&self) -> Vec<CrdBreak> {
        let Some((old, new)) = self.update().filter(|(_, new)| new.id.is_crd()) else {
            return Vec::new();
        };
        let [before, after] = [old, new].map(|it| it.node.at("spec.versions").items());
        let is_served = |version: &&Node| version.at("served").is_true();
        let mut comparison = SchemaComparison::default();
        for version in before.iter().filter(is_served) {
            match namesake(after, version) {
                Some(next) if is_served(&next) => comparison.versions(version, next),
                // The server itself refuses to drop the version that it stores.
                None if version.at("storage").is_true() => {}
                _ => {
                    let words = format!("{} is no longer served", version.at("name").text());
                    comparison.breaks.push(CrdBreak {
                        words,
                        origin: new.node.nearest("spec.versions").origin.clone(),
                        harm: Harm::Breaks,
                    });
                }
            }
        }
        // With no webhook to convert them, stored objects appear in a new version just as they are.
        if new.node.at("spec.conversion.strategy").text() != "Webhook"
            && let Some(stored) = before.iter().find(|it| it.at("storage").is_true())
        {
            let added = after.iter().filter(is_served).filter(|it| namesake(before, it).is_none());
            added.for_each(|version| comparison.versions(stored, version));
        }
        comparison.breaks
    }
}

fn namesake<'a>(versions: &'a [Node], version: &Node) -> Option<&'a Node> {
    versions.iter().find(|it| it.at("name") == version.at("name"))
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
        self.note_as(Harm::Breaks, path, at, change);
    }

    fn note_as(&mut self, harm: Harm, path: &str, at: &Node, change: &str) {
        let words = match path {
            "" => format!("{} {change}", self.version),
            _ => format!("{} `{}` {change}", self.version, path.trim_start_matches('.')),
        };
        self.breaks.push(CrdBreak { words, origin: at.origin.clone(), harm });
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
        for key in IndexSet::<_>::from_iter(old.entries().chain(new.entries()).map(|(key, _)| key))
        {
            let [was, is] = [old, new].map(|it| it.at(key));
            if was != is
                && let Some(harm) = harm_of(key, old, new)
            {
                self.note_as(harm, path, new, &in_words(key, was, is));
            }
        }
        for name in
            new.at("required").items().iter().filter(|it| !old.at("required").items().contains(it))
        {
            let has_default =
                new.at("properties").get(name.text()).is_some_and(|it| it.get("default").is_some());
            let harm = if has_default { Harm::OnlyOlmRefuses } else { Harm::Breaks };
            self.note_as(harm, &format!("{path}.{}", name.text()), name, "becomes required");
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

/// What a change to one keyword of `schema` does. `None` if even OLM takes it, or if the keyword holds
/// other schemas, which are compared by themselves.
fn harm_of(key: &str, old: &Node, schema: &Node) -> Option<Harm> {
    let (was, is) = (old.at(key), schema.at(key));
    let [before, after] = [was, is].map(|it| json!(it).as_f64());
    let breaks = match key {
        "description" | "properties" | "items" | "additionalProperties" | "required" => {
            return None;
        }
        "minimum" if after.is_none_or(|after| before >= Some(after)) => return None,
        "minLength" | "minItems" | "minProperties" if after <= before.or(Some(0.0)) => return None,
        "maximum" | "maxLength" | "maxItems" | "maxProperties"
            if after.is_none_or(|after| before.is_some_and(|it| it <= after)) =>
        {
            return None;
        }
        "enum" if was.is_null() && old.at("allOf").items().iter().any(|it| it.at("enum") == is) => {
            false
        }
        "enum" if !was.is_empty() && was.items().iter().all(|it| is.items().contains(it)) => {
            return None;
        }
        "title" | "example" | "externalDocs" | "x-kubernetes-map-type" => false,
        "default" => !was.is_null(),
        "format" => {
            !is.is_null()
                && ![("int32", "int64"), ("float", "double")].contains(&(was.text(), is.text()))
        }
        "nullable" | "x-kubernetes-preserve-unknown-fields" | "x-kubernetes-int-or-string" => {
            was.is_true()
        }
        "x-kubernetes-list-type" | "x-kubernetes-list-map-keys" => {
            ["set", "map"].contains(&schema.at("x-kubernetes-list-type").text())
        }
        // This is how an int-or-string is spelt out.
        "anyOf" if schema.at("x-kubernetes-int-or-string").is_true() => false,
        "x-kubernetes-validations" => {
            let is_implied = |new: &&str| rules(was).iter().any(|old| cel::implies(old, new));
            !rules(is).iter().all(is_implied)
        }
        // To drop any other constraint accepts more.
        _ => !is.is_null() && json!(is) != json!(false),
    };
    Some(if breaks { Harm::Breaks } else { Harm::OnlyOlmRefuses })
}

fn rules(validations: &Node) -> Vec<&str> {
    validations.items().iter().map(|it| it.at("rule").text()).collect()
}

/// Of a list of choices or of rules, it names only those that come or go.
fn in_words(key: &str, was: &Node, is: &Node) -> String {
    let is_cel = key == "x-kubernetes-validations";
    let own = |one: &Node, other: &Node| match key {
        _ if is_cel => {
            json!(Vec::from_iter(rules(one).into_iter().filter(|it| !rules(other).contains(it))))
        }
        "enum" => {
            json!(Vec::from_iter(one.items().iter().filter(|it| !other.items().contains(it))))
        }
        _ => json!(one),
    };
    let name = if is_cel { "CEL rules" } else { key };
    let is_nothing = |it: &serde_json::Value| it.is_null() || *it == json!([]);
    match [own(was, is), own(is, was)] {
        [was, is] if is_nothing(&was) && is_nothing(&is) => format!("changes its {name}"),
        [was, is] if is_nothing(&was) => format!("gains {name}: {is}"),
        [was, is] if is_nothing(&is) || key == "enum" => format!("loses {name}: {was}"),
        [was, is] => format!("changes {name} from {was} to {is}"),
    }
}
