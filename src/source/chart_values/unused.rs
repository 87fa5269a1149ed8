//! Keys that the user sets, and that the chart neither declares nor reads.

use indexmap::IndexMap;
use serde_json::Value as Json;

use super::reads::{Read, Template, may_be_read};
use super::{ChartValues, each_key};
use crate::review::{Side, UnusedValue};
use crate::source::non_deterministic::RandomFields;
use crate::source::{Loader, Source};
use crate::support::parallel;
use crate::support::problem::near_miss;
use crate::yaml::{Node, Path, Step, to_json};

/// So many keys are probed one by one, where they do not all turn out unused at once.
const MAX_PROBES: usize = 32;

impl Loader<'_> {
    pub(in crate::source) fn unused_values(
        &self,
        source: &Source,
        side: &Side,
    ) -> Vec<UnusedValue> {
        let bundle = self.bundle_of(source);
        let has_layers = bundle.is_some_and(|it| !it.values.is_empty() || !it.overlays.is_empty())
            || self.rendered_for(source).is_some()
            || !self.request.overlays.is_empty();
        if !has_layers && !self.request.has_values() {
            return Vec::new();
        }
        let Ok(Some(chart)) = self.chart_values(source) else { return Vec::new() };
        let mut suspects = chart.suspects();
        if suspects.is_empty() {
            return Vec::new();
        }
        // A key that the chart reads shows in its objects once it is taken away.
        let changes_nothing = |suspects: &[UnusedValue]| {
            let nulls = Vec::from_iter(suspects.iter().map(|it| (it.key.clone(), Json::Null)));
            let Ok(without) = self.probe(source, &nulls) else { return false };
            without.set.objects() == side.set.objects()
                || self.render_again(source).is_ok_and(|again| {
                    let random = RandomFields::between(&side.set, &again.set);
                    random.copied(&side.set, &without.set).objects() == side.set.objects()
                })
        };
        if changes_nothing(&suspects) {
            return suspects;
        }
        suspects.truncate(if suspects.len() == 1 { 0 } else { MAX_PROBES });
        let if_unused =
            |it: &UnusedValue| changes_nothing(std::slice::from_ref(it)).then(|| it.clone());
        parallel::map(&suspects, if_unused).into_iter().flatten().collect()
    }
}

impl ChartValues {
    /// The outermost keys that are not declared, and that no template seems to read. A render could not
    /// tell those from a key that waits for a switch.
    fn suspects(&self) -> Vec<UnusedValue> {
        let mut unknown: IndexMap<Path, &Node> = IndexMap::new();
        each_key(&self.values.without_nulls, |key, node| {
            let is_below_one = unknown.last().is_some_and(|(last, _)| key.starts_with(last));
            if !is_below_one && !self.declared.contains_key(key) {
                unknown.insert(key.clone(), node);
            }
        });
        unknown.retain(|key, node| !name_of(key).starts_with("x-") && !self.holds_an_anchor(node));
        if unknown.is_empty() {
            return Vec::new();
        }
        // A value can be a template too.
        let in_values = Template { text: to_json(&self.values.tree), ..Template::default() };
        let in_values = Vec::from_iter(in_values.reads());
        let mentions = Vec::from_iter(self.templates.iter().flat_map(Template::mentions));
        let mut suspects = Vec::new();
        for (key, node) in unknown {
            let parent = Path(key[..key.len() - 1].to_vec());
            let has_siblings =
                self.declared.keys().any(|it| it.len() == key.len() && it.starts_with(&parent));
            let is_in_a_free_map =
                !parent.is_empty() && !has_siblings && name_of(&parent) != "global";
            let is_read_by_a_value =
                in_values.iter().any(|it| matches!(it, Read::Key(path) if path.starts_with(&key)));
            if !is_in_a_free_map && !is_read_by_a_value && !may_be_read(&key, &mentions) {
                let nearest = self.nearest_key(&key, node);
                suspects.push(UnusedValue { key, origin: node.origin.clone(), nearest });
            }
        }
        suspects
    }

    /// People keep what they repeat under a key of their own.
    fn holds_an_anchor(&self, node: &Node) -> bool {
        let file = self.files.iter().find(|it| it.origin.shares_place_with(&node.origin));
        let index = node.origin.line().map(|line| line as usize - 1);
        let line = file.zip(index).and_then(|(file, index)| file.content.lines().nth(index));
        line.is_some_and(|it| it.contains(": &"))
            || node.children().any(|it| self.holds_an_anchor(it))
    }

    /// The declared key whose name is most like that of the key, or of the first key below it. It may
    /// lie above or below, but not in another branch, where it would change something else.
    fn nearest_key(&self, key: &Path, node: &Node) -> Option<Path> {
        let below = node.entries().next().map(|(name, _)| key.key(name));
        let likeness = |wanted: &Path, known: &Path| {
            let (one, other) = (&wanted[..wanted.len() - 1], &known[..known.len() - 1]);
            let is_in_line =
                one.iter().all(|it| other.contains(it)) || other.iter().all(|it| one.contains(it));
            let [name, known_name] =
                [wanted, known].map(|it| name_of(it).to_lowercase().replace("create", "enabled"));
            let is_a_slip = near_miss(&name, [&*known_name]).is_some();
            let likeness =
                strsim::jaro_winkler(&name, &known_name).max(if is_a_slip { 0.9 } else { 0.0 });
            (is_in_line && likeness > 0.84)
                .then(|| likeness - 0.2 * one.len().abs_diff(other.len()) as f64)
        };
        let pairs = [key]
            .into_iter()
            .chain(&below)
            .flat_map(|it| self.declared.keys().map(move |known| (it, known)));
        let rated = pairs.filter_map(|(wanted, known)| Some((likeness(wanted, known)?, known)));
        rated
            .reduce(|best, it| if it.0 > best.0 { it } else { best })
            .map(|(_, known)| known.clone())
    }
}

fn name_of(key: &Path) -> &str {
    key.last().and_then(Step::as_key).unwrap_or_default()
}
