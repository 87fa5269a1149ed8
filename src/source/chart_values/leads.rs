//! Which values to probe for a change to an object: those that the templates read near its fields.

use indexmap::IndexSet;
use serde_json::{Value as Json, json};

use super::reads::{Read, Template};
use super::{ChartValues, Setting};
use crate::kube::{Id, ObjectSet};
use crate::review::{Edit, Operation};
use crate::yaml::{Path, Step};

/// How many lines from a field a template may read the key for it.
const NEAR: usize = 12;

impl ChartValues {
    /// The settings that may make one change to one object, the likeliest first.
    pub(super) fn leads(
        &self,
        change: &[Edit],
        workload: &Id,
        set: &ObjectSet,
    ) -> Vec<Vec<Setting>> {
        let Some(first) = change.first() else { return Vec::new() };
        let object = set.objects().iter().find(|it| first.is_for(it));
        let object_or_workload = object.or(set.objects().iter().find(|it| it.id == *workload));
        let home = object_or_workload.and_then(|it| it.template.as_deref());
        let (mut fields, limit) = (Vec::new(), Path::dotted("spec.maxUnavailable"));
        for edit in change {
            match &edit.operation {
                Operation::Set(path, value) => fields.push((path, json!(value))),
                Operation::Unset(path) if object.is_some_and(|it| it.node.find(path).is_some()) => {
                    fields.push((path, Json::Null))
                }
                Operation::CreateObject(pdb) => fields.push((&limit, json!(pdb.find(&limit)))),
                _ => {}
            }
        }
        // Each name on the way to a field, with its depth. A PDB as a whole goes by its kind.
        let mut names = IndexSet::new();
        if first.object != *workload {
            names.insert((format!("kind: {}", first.object.kind), 0));
        }
        for (depth, step) in fields.iter().flat_map(|(path, _)| path.iter().enumerate()) {
            let key = step.as_key().filter(|it| !["spec", "template", "containers"].contains(it));
            names.extend(key.map(|key| (format!("{key}:"), depth)));
        }
        let mut leads = Vec::new();
        for (name, depth) in names {
            let field = name.trim_end_matches(':').to_lowercase();
            for (rank, key, words) in self.keys_near(&name, home, object.is_none()) {
                // A switch of the field's own name is the chart's way to it, and so is one that
                // turns a whole object on or off.
                let is_namesake = key.to_string().to_lowercase().contains(&field);
                let is_for_the_object = depth == 0 && first.path().is_none();
                let now = self.value(&key);
                let other_words = words.into_iter().filter(|it| now.is_string() && *it != now);
                for choice in self.other_choices(&key).into_iter().chain(other_words) {
                    let turns_it = is_for_the_object && (choice == false) == object.is_some();
                    let penalty = if is_namesake || turns_it { 0 } else { NEAR };
                    leads.push((rank + penalty, vec![(key.clone(), choice)]));
                }
                let copy = self.as_a_copy(&key, &name, depth, &fields);
                leads.extend(copy.map(|settings| (rank + NEAR / 2, settings)));
            }
        }
        leads.sort_by_key(|(rank, _)| *rank);
        Vec::from_iter(IndexSet::<_>::from_iter(leads.into_iter().map(|(_, lead)| lead)))
    }

    /// The settings that make the fields, if a template copies `key` to where `name` stands at `depth`.
    fn as_a_copy(
        &self,
        key: &Path,
        name: &str,
        depth: usize,
        fields: &[(&Path, Json)],
    ) -> Option<Vec<Setting>> {
        let is_named = |path: &Path| {
            depth == 0 || path.get(depth).and_then(Step::as_key) == name.strip_suffix(':')
        };
        let (own, wanted) = fields.iter().find(|(path, _)| is_named(path))?;
        let now = self.value(key);
        let is_the_field = own.len() == depth + 1;
        let fits = match now {
            Json::Null | Json::String(_) => depth > 0,
            Json::Bool(_) => false,
            Json::Number(_) => is_the_field && !wanted.is_array(),
            Json::Array(_) => {
                own.get(depth + 1).map_or(wanted.is_array(), |it| it.as_key().is_none())
            }
            Json::Object(_) => {
                own.get(depth + 1).map_or(wanted.is_object(), |it| it.as_key().is_some())
            }
        };
        let parent = Path(key[..key.len().checked_sub(1)?].to_vec());
        let setting = |(path, value): &(&Path, Json)| {
            let key = if is_named(path) {
                key.append(path.get(depth + 1..)?)
            } else {
                parent.append(path.get(depth..)?)
            };
            Some((key, value.clone()))
        };
        let mut settings: Vec<Setting> = fields.iter().map(setting).collect::<Option<_>>()?;
        settings.retain(|(key, value)| {
            !value.is_null() || ![Json::Null, json!("")].contains(&self.value(key))
        });
        fits.then_some(settings)
    }

    /// The keys that are read near a line that has `name`, each with a rank, and with the words that
    /// it is compared with. `home` is the template that the object comes from or, for one that `is_new`,
    /// that of its workload.
    fn keys_near(
        &self,
        name: &str,
        home: Option<&str>,
        is_new: bool,
    ) -> Vec<(usize, Path, Vec<Json>)> {
        let is_home = |it: &Template| {
            home.is_some_and(|home| {
                home.ends_with(&it.name) && it.name.ends_with(home.trim_start_matches("templates/"))
            })
        };
        let at_home = self.templates.iter().filter(|it| is_home(it));
        let reads_at_home = Vec::from_iter(at_home.flat_map(Template::reads));
        // Each component of a chart keeps its keys under one of its own, which its template reads most.
        let strangeness = |key: &Path| {
            let component = Path(key[..key.len().saturating_sub(2)].to_vec());
            let is_of_it = |it: &&Read| matches!(it, Read::Key(key) if key.starts_with(&component));
            let reads = reads_at_home.iter().filter(is_of_it).count();
            if component.is_empty() { NEAR } else { 3 * NEAR / (1 + reads) }
        };
        let mut found = Vec::new();
        // The `maxUnavailable` of a workload's strategy is not that of a new PDB.
        let is_another_kind =
            |it: &Template| is_new && is_home(it) && !it.text.contains("kind: PodDisruptionBudget");
        for template in
            self.templates.iter().filter(|it| it.text.contains(name) && !is_another_kind(it))
        {
            let lines = Vec::from_iter(template.text.lines());
            let places = Vec::from_iter((0..lines.len()).filter(|&it| lines[it].contains(name)));
            for (number, line) in lines.iter().enumerate() {
                let nearest = places.iter().map(|it| it.abs_diff(number)).min();
                let Some(distance) = nearest.filter(|it| *it <= NEAR) else { continue };
                let reads = Vec::from_iter(template.reads_in(line));
                let compares = line.contains("eq ") || line.contains("==");
                let words = Vec::from_iter(reads.iter().filter_map(|read| match read {
                    Read::Word(word) if compares => Some(json!(word)),
                    _ => None,
                }));
                for read in &reads {
                    let keys = match read {
                        Read::Key(key) => vec![key],
                        _ => Vec::from_iter(self.declared.keys().filter(|it| read.may_end_at(it))),
                    };
                    let is_sure = is_home(template) && matches!(read, Read::Key(_));
                    for key in keys.into_iter().filter(|it| !it.is_empty()) {
                        let rank = distance + if is_sure { 0 } else { 2 + strangeness(key) };
                        found.push((rank, key.clone(), words.clone()));
                    }
                }
            }
        }
        found
    }
}
