//! Whether a change lets anyone do something that they could not do before.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;

use crate::manifest::Object;
use crate::problem::join;
use crate::yaml::Node;

const NAMED: usize = 4;

/// Says what `new` grants and `old` did not.
pub fn new_grants(old: Option<&Object>, new: &Object) -> Vec<String> {
    let before = |path: &str| old.map_or(&[][..], |old| old.node.at(path).items());
    let mut grants = Vec::new();
    match new.id.kind.as_str() {
        "Role" | "ClusterRole" if new.id.group == "rbac.authorization.k8s.io" => {
            grants.extend(wider_rules(
                &Vec::from_iter(before("rules")),
                new.node.at("rules").items(),
            ));
            let selectors = "aggregationRule.clusterRoleSelectors";
            if new
                .node
                .at(selectors)
                .items()
                .iter()
                .any(|selector| !before(selectors).contains(selector))
            {
                grants.push("now aggregates the rules of more roles".into());
            }
            let was_labelled = |key: &str| {
                old.is_some_and(|old| {
                    old.node.at("metadata.labels").get(key).is_some_and(|it| it.text() == "true")
                })
            };
            let labels = new
                .node
                .at("metadata.labels")
                .entries()
                .filter(|(key, value)| value.text() == "true" && !was_labelled(key));
            grants.extend(labels.filter_map(|(key, _)| {
                Some(format!(
                    "now adds its rules to the role {}",
                    key.split_once("/aggregate-to-")?.1
                ))
            }));
        }
        "RoleBinding" | "ClusterRoleBinding" if new.id.group == "rbac.authorization.k8s.io" => {
            let role = |object: &Object| {
                format!(
                    "{} {}",
                    object.node.at("roleRef.kind").text(),
                    object.node.at("roleRef.name").text()
                )
            };
            let name = |subject: &Node| {
                let parts = ["kind", "namespace", "name"].map(|key| subject.at(key).text());
                join(parts.iter().filter(|part| !part.is_empty()), "/")
            };
            let had: IndexSet<_> = before("subjects")
                .iter()
                .map(name)
                .filter(|_| old.map(role) == Some(role(new)))
                .collect();
            let gained: IndexSet<_> = new
                .node
                .at("subjects")
                .items()
                .iter()
                .map(name)
                .filter(|it| !had.contains(it))
                .collect();
            grants.extend(
                (!gained.is_empty())
                    .then(|| format!("now gives the {} to {}", role(new), few(&gained))),
            );
        }
        _ if new.id.is_cluster_service_version() => {
            let (local, global) =
                ("spec.install.spec.permissions", "spec.install.spec.clusterPermissions");
            for (list, covering, scope) in
                [(local, &[local, global][..], ""), (global, &[global], " in the whole cluster")]
            {
                for entry in new.node.at(list).items() {
                    let account = entry.at("serviceAccountName");
                    let earlier = covering
                        .iter()
                        .flat_map(|list| before(list))
                        .filter(|it| it.at("serviceAccountName") == account);
                    let had: Vec<&Node> = earlier.flat_map(|it| it.at("rules").items()).collect();
                    grants.extend(
                        wider_rules(&had, entry.at("rules").items())
                            .map(|grant| format!("{grant}{scope}, for {}", account.text())),
                    );
                }
            }
        }
        _ => {}
    }
    IndexSet::<_>::from_iter(grants).into_iter().collect()
}

fn wider_rules(old: &[&Node], new: &[Node]) -> Option<String> {
    let mut gained = IndexSet::new();
    // The old rules by what they name, so that a large role is not searched for every verb.
    let mut naming: HashMap<&str, Vec<&Node>> = HashMap::new();
    for rule in old {
        for target in ["resources", "nonResourceURLs"]
            .iter()
            .flat_map(|field| rule.at(field).items())
            .map(Node::text)
        {
            naming.entry(if target.contains('*') { "*" } else { target }).or_default().push(rule);
        }
    }
    let unchanged: HashSet<&Node> = old.iter().copied().collect();
    for rule in new.iter().filter(|rule| !unchanged.contains(rule)) {
        let list = |field| rule.at(field).items().iter().map(Node::text);
        let resources = list("apiGroups")
            .flat_map(|group| list("resources").map(move |resource| (Some(group), resource)));
        for (group, target) in resources.chain(list("nonResourceURLs").map(|url| (None, url))) {
            let names: Vec<_> = list("resourceNames").map(Some).collect();
            let names = if names.is_empty() { vec![None] } else { names };
            let is_new = |verb: &&str| {
                names.iter().any(|name| {
                    ![target, "*"]
                        .iter()
                        .filter_map(|it| naming.get(it))
                        .flatten()
                        .any(|rule| allows(rule, verb, group, target, *name))
                })
            };
            let verbs = join(list("verbs").filter(is_new), "/");
            let suffix = group
                .filter(|group| !group.is_empty())
                .map(|group| format!(".{group}"))
                .unwrap_or_default();
            gained.extend((!verbs.is_empty()).then(|| format!("{verbs} on {target}{suffix}")));
        }
    }
    (!gained.is_empty()).then(|| format!("now allows {}", few(&gained)))
}

/// With no group, `target` is a URL.
fn allows(rule: &Node, verb: &str, group: Option<&str>, target: &str, name: Option<&str>) -> bool {
    let any = |field, test: &dyn Fn(&str) -> bool| {
        rule.at(field).items().iter().any(|it| it.text() == "*" || test(it.text()))
    };
    let names = rule.at("resourceNames").items();
    any("verbs", &|it| it == verb)
        && match group {
            None => any("nonResourceURLs", &|it| {
                it == target
                    || it.strip_suffix('*').is_some_and(|prefix| target.starts_with(prefix))
            }),
            Some(group) => {
                any("apiGroups", &|it| it == group)
                    && any("resources", &|it| {
                        it == target || (it.starts_with("*/") && target.ends_with(&it[1..]))
                    })
                    && (names.is_empty() || names.iter().any(|it| Some(it.text()) == name))
            }
        }
}

fn few(items: &IndexSet<String>) -> String {
    let more = if items.len() > NAMED {
        format!(", and {} more", items.len() - NAMED)
    } else {
        String::new()
    };
    join(items.iter().take(NAMED), ", ") + &more
}
