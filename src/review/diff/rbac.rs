//! Whether a change lets anyone do something that they could not do before.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;

use crate::kube::{Object, ObjectSet};
use crate::support::problem::join;
use crate::yaml::Node;

const NAMED: usize = 4;
const GROUP: &str = "rbac.authorization.k8s.io";
/// The roles that every cluster has for its users. Each allows all that those before it allow.
const BUILT_IN_ROLES: [&str; 4] = ["view", "edit", "admin", "cluster-admin"];

/// The roles and bindings of both sides. A renamed or a narrower one is known only by the others.
pub struct Rbac<'a> {
    old: Access<'a>,
    new: Access<'a>,
}

#[derive(Default)]
struct Access<'a> {
    roles: HashMap<Role<'a>, &'a Object>,
    grants: Vec<Grant<'a>>,
}

/// A ClusterRole has no namespace.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Role<'a> {
    namespace: Option<&'a str>,
    name: &'a str,
}

/// What a binding gives to one of its subjects.
struct Grant<'a> {
    subject: String,
    role: Role<'a>,
    /// A ClusterRoleBinding holds in every namespace.
    namespace: Option<&'a str>,
}

impl<'a> Access<'a> {
    fn of(set: &'a ObjectSet) -> Self {
        let mut access = Self::default();
        for object in set.objects().iter().filter(|object| object.id.group == GROUP) {
            if object.id.kind.ends_with("Role") {
                access.roles.insert(Role::of(object, set), object);
            }
            access.grants.extend(Grant::all_of(object, set));
        }
        access
    }

    fn rules_of(&self, role: Role<'a>) -> &'a [Node] {
        self.roles.get(&role).map_or(&[], |object| object.node.at("rules").items())
    }
}

impl<'a> Role<'a> {
    fn of(object: &'a Object, set: &'a ObjectSet) -> Self {
        Self { namespace: namespace_of(object, set), name: &object.id.name }
    }

    fn built_in_rank(self) -> Option<usize> {
        BUILT_IN_ROLES.iter().position(|name| self.namespace.is_none() && *name == self.name)
    }
}

impl<'a> Grant<'a> {
    fn all_of(binding: &'a Object, set: &'a ObjectSet) -> Vec<Self> {
        let (namespace, reference) = (namespace_of(binding, set), binding.node.at("roleRef"));
        let role = Role {
            namespace: if reference.at("kind").text() == "Role" { namespace } else { None },
            name: reference.at("name").text(),
        };
        let grant = |subject: &Node| {
            let parts = ["kind", "namespace", "name"].map(|key| subject.at(key).text());
            Self { subject: join(parts.iter().filter(|it| !it.is_empty()), "/"), role, namespace }
        };
        binding.node.at("subjects").items().iter().map(grant).collect()
    }
}

fn namespace_of<'a>(object: &'a Object, set: &'a ObjectSet) -> Option<&'a str> {
    (!object.id.is_cluster_scoped()).then(|| object.id.namespace_or(&set.namespace))
}

impl<'a> Rbac<'a> {
    pub fn between(old: &'a ObjectSet, new: &'a ObjectSet) -> Self {
        Self { old: Access::of(old), new: Access::of(new) }
    }

    /// Says what `new`, an object of `set`, grants that was not granted before.
    pub fn new_grants(&self, old: Option<&Object>, new: &Object, set: &ObjectSet) -> Vec<String> {
        if new.id.is_cluster_service_version() {
            wider_permissions(old, new)
        } else if new.id.group != GROUP {
            Vec::new()
        } else if new.id.kind.ends_with("Role") {
            self.wider_role(old, new, Role::of(new, set))
        } else {
            let mut grants = Grant::all_of(new, set);
            grants.retain(|grant| !self.was_granted(grant));
            let gained = IndexSet::from_iter(grants.into_iter().map(|grant| grant.subject));
            let [kind, name] = ["roleRef.kind", "roleRef.name"].map(|it| new.node.at(it).text());
            let message = format!("now gives the {kind} {name} to {}", few(&gained));
            Vec::from_iter((!gained.is_empty()).then_some(message))
        }
    }

    /// Whether the subject could do all that this lets it do. What a role of the same name gains
    /// is reported at the role.
    fn was_granted(&self, grant: &Grant) -> bool {
        let covers = |old: &&Grant| {
            old.subject == grant.subject
                && old.namespace.is_none_or(|it| Some(it) == grant.namespace)
        };
        let had = Vec::from_iter(self.old.grants.iter().filter(covers).map(|old| old.role));
        let includes = |old: &Role| match (old.built_in_rank(), grant.role.built_in_rank()) {
            (Some(old), Some(new)) => old >= new,
            (Some(_), None) => old.name == "cluster-admin",
            _ => *old == grant.role,
        };
        let rules = Vec::from_iter(had.iter().flat_map(|role| self.old.rules_of(*role)));
        let role = self.new.roles.get(&grant.role);
        let known = role.filter(|role| role.node.get("aggregationRule").is_none());
        had.iter().any(includes)
            || known
                .is_some_and(|role| wider_rules(&rules, role.node.at("rules").items()).is_none())
    }

    fn wider_role(&self, old: Option<&Object>, new: &Object, role: Role) -> Vec<String> {
        if old.is_some() {
            return role_changes(old, new);
        }
        // A new role may take the place of one that is gone.
        let mut gone = self.old.roles.iter().filter(|(it, _)| !self.new.roles.contains_key(it));
        let is_renamed = gone.any(|(earlier, object)| {
            earlier.namespace == role.namespace && role_changes(Some(object), new).is_empty()
        });
        let grants = Vec::from_iter(self.new.grants.iter().filter(|grant| grant.role == role));
        let is_only_bound = !grants.is_empty() && aggregated_into(new).is_empty();
        if is_renamed || (is_only_bound && grants.iter().all(|grant| self.was_granted(grant))) {
            return Vec::new();
        }
        role_changes(None, new)
    }
}

fn items<'a>(object: Option<&'a Object>, path: &str) -> &'a [Node] {
    object.map_or(&[], |object| object.node.at(path).items())
}

fn role_changes(old: Option<&Object>, new: &Object) -> Vec<String> {
    let rules = wider_rules(&Vec::from_iter(items(old, "rules")), items(Some(new), "rules"));
    let mut changes = Vec::from_iter(rules);
    let selectors = |role| items(role, "aggregationRule.clusterRoleSelectors");
    if selectors(Some(new)).iter().any(|selector| !selectors(old).contains(selector)) {
        changes.push("now aggregates the rules of more roles".into());
    }
    let before = old.map(aggregated_into).unwrap_or_default();
    for target in aggregated_into(new).difference(&before) {
        changes.push(format!("now adds its rules to the role {target}"));
    }
    changes
}

fn aggregated_into(role: &Object) -> IndexSet<&str> {
    let labels = role.node.at("metadata.labels").entries();
    let chosen = labels.filter(|(_, value)| value.text() == "true");
    chosen.filter_map(|(key, _)| Some(key.split_once("/aggregate-to-")?.1)).collect()
}

/// What a ClusterServiceVersion asks for each of its service accounts.
fn wider_permissions(old: Option<&Object>, new: &Object) -> Vec<String> {
    let (local, global) = ("spec.install.spec.permissions", "spec.install.spec.clusterPermissions");
    let mut grants = IndexSet::new();
    for (list, covering, scope) in
        [(local, &[local, global][..], ""), (global, &[global], " in the whole cluster")]
    {
        for entry in new.node.at(list).items() {
            let account = entry.at("serviceAccountName");
            let earlier = covering.iter().flat_map(|list| items(old, list));
            let own = earlier.filter(|it| it.at("serviceAccountName") == account);
            let had = Vec::from_iter(own.flat_map(|it| it.at("rules").items()));
            if let Some(grant) = wider_rules(&had, entry.at("rules").items()) {
                grants.insert(format!("{grant}{scope}, for {}", account.text()));
            }
        }
    }
    grants.into_iter().collect()
}

fn wider_rules(old: &[&Node], new: &[Node]) -> Option<String> {
    let mut gained = IndexSet::new();
    // The old rules by what they name, so that a large role is not searched for every verb.
    let mut naming: HashMap<&str, Vec<&Node>> = HashMap::new();
    for rule in old {
        let targets = rule.at("resources").items().iter().chain(rule.at("nonResourceURLs").items());
        for target in targets.map(Node::text) {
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
            let old_rules = || [target, "*"].into_iter().filter_map(|it| naming.get(it)).flatten();
            let is_new = |verb: &&str| {
                names
                    .iter()
                    .any(|name| !old_rules().any(|it| allows(it, verb, group, target, *name)))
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
    let named = join(items.iter().take(NAMED), ", ");
    match items.len().saturating_sub(NAMED) {
        0 => named,
        others => format!("{named}, and {others} more"),
    }
}
