//! Naming the keys of a Helm chart's values that make a fix. Nothing in a chart's output says where
//! a field came from, so keys are guessed, and one is named only if the finding is gone once Helm
//! has rendered the chart with it.

mod guess;

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};

use self::guess::{Guess, Keys, guesses};
use super::{Loader, Source};
use crate::kube::ObjectSet;
use crate::project::SetArgument;
use crate::render::values::SetFlag;
use crate::review::{Analysis, Edit, Finding, NOT_CHECKED, Operation, Review, Reviewed};
use crate::support::parallel;
use crate::support::problem::join;
use crate::yaml::Path;

/// Each is a run of Helm, which takes up to a second for a large chart.
const RENDERS_IN_A_CALL: usize = 16;
const GUESSES_AT_A_CHANGE: usize = 3;

/// Adds the keys to the help of each finding that is neither waived nor existing.
pub fn name_keys(loader: &Loader, sources: &[Source], review: &Review, reviewed: &mut [Reviewed]) {
    let mut search = KeySearch { loader, review, rendered: Vec::new() };
    for (source, Reviewed { case, analyses, .. }) in sources.iter().zip(reviewed) {
        for (cluster, analysis) in analyses.iter_mut().enumerate() {
            search.add_to(&mut analysis.findings, source, &case.new.set, cluster);
        }
    }
}

struct KeySearch<'a> {
    loader: &'a Loader<'a>,
    review: &'a Review<'a>,
    /// How the source fares on its clusters under each guess. There are no analyses if the chart
    /// refuses the guess.
    rendered: Vec<(&'a Source, Guess, Vec<Analysis>)>,
}

impl<'a> KeySearch<'a> {
    /// `cluster` says which of the source's clusters the findings are on.
    fn add_to(
        &mut self,
        findings: &mut [Finding],
        source: &'a Source,
        set: &ObjectSet,
        cluster: usize,
    ) {
        let is_open = |it: &Finding| it.fix.is_some() && it.waiver.is_none() && !it.is_existing;
        if !findings.iter().any(is_open) {
            return;
        }
        let documents = self.loader.helm_values(source);
        // Only a Helm chart has any, and the findings on a cluster can be thousands.
        if documents.is_empty() {
            return;
        }
        let mut keys = Keys::new();
        for document in &documents {
            document.walk(&mut |path, node| {
                if !path.is_empty() && path.iter().all(|step| step.as_key().is_some()) {
                    keys.insert(path.clone(), node);
                }
            });
        }
        let before = findings.to_vec();
        let mut open = Vec::from_iter(
            findings
                .iter_mut()
                .filter(|it| is_open(it))
                .map(|it| (all_guesses(&keys, it, set), it)),
        );
        // Each round renders the next guess of every finding that has no keys yet, side by side.
        for round in 0..open.iter().map(|(all, _)| all.len()).max().unwrap_or(0) {
            self.render(source, open.iter().filter_map(|(all, _)| all.get(round)).collect());
            open.retain_mut(|(all, finding)| {
                let Some(guess) = all.get(round) else { return false };
                let after = self.rendered(source, guess).and_then(|analyses| analyses.get(cluster));
                let is_fixed = after.is_some_and(|it| fixes(finding, &before, &it.findings));
                if is_fixed {
                    finding.help += &format!("; with this chart, {}", spelt(guess));
                }
                !is_fixed
            });
        }
    }

    fn rendered(&self, source: &Source, guess: &Guess) -> Option<&Vec<Analysis>> {
        self.rendered
            .iter()
            .find(|it| it.0 == source && it.1 == *guess)
            .map(|(.., analyses)| analyses)
    }

    fn render(&mut self, source: &'a Source, guesses: IndexSet<&Guess>) {
        let new = guesses.into_iter().filter(|guess| self.rendered(source, guess).is_none());
        let new = Vec::from_iter(new.take(RENDERS_IN_A_CALL - self.rendered.len()));
        let results = parallel::map(&new, |guess| {
            let side = self.loader.with_values(source, guess.iter().map(argument).collect());
            side.map(|side| self.review.analyses_of(&side)).unwrap_or_default()
        });
        for (guess, analyses) in new.into_iter().zip(results) {
            self.rendered.push((source, guess.clone(), analyses));
        }
    }
}

fn fixes(finding: &Finding, before: &[Finding], after: &[Finding]) -> bool {
    let is_alike =
        |one: &Finding, other: &Finding| (one.rule, &one.object) == (other.rule, &other.object);
    let is_grave = |it: &Finding| it.is_error() || it.rule == NOT_CHECKED.name;
    let is_new = |it: &Finding| !before.iter().any(|old| is_alike(old, it));
    !after.iter().any(|it| is_alike(it, finding) || (is_grave(it) && is_new(it)))
}

fn all_guesses(keys: &Keys, finding: &Finding, set: &ObjectSet) -> Vec<Guess> {
    let edits = finding.fix.as_ref().map_or(&[][..], |fix| &fix.edits);
    let mut all = Vec::new();
    for edits in [edits.to_vec()].into_iter().chain(with_a_floor(edits, finding, set)) {
        // The replicas, the strategy, the pod and a PDB each have keys of their own.
        let mut parts: IndexMap<_, Vec<&Edit>> = IndexMap::new();
        for edit in &edits {
            let field = match &edit.operation {
                Operation::Set(path, _) | Operation::Unset(path)
                    if edit.object == finding.object =>
                {
                    path.get(1)
                }
                _ => None,
            };
            parts.entry((&edit.object, field)).or_default().push(edit);
        }
        let for_parts = Vec::from_iter(parts.values().map(|edits| {
            let old = set.objects().iter().find(|object| edits[0].is_for(object));
            guesses(keys, &finding.object.name, old, edits)
        }));
        let ranks = for_parts.iter().map(Vec::len).min().unwrap_or(0).min(GUESSES_AT_A_CHANGE);
        all.extend(
            (0..ranks).map(|rank| for_parts.iter().flat_map(|it| it[rank].clone()).collect()),
        );
    }
    all
}

/// Many charts can write only `minAvailable`. One below the replicas lets one pod go, too.
fn with_a_floor(edits: &[Edit], finding: &Finding, set: &ObjectSet) -> Option<Vec<Edit>> {
    let floor = Path::dotted("spec.minAvailable");
    let [unset, _] = edits else { return None };
    let pdb = set.objects().iter().find(|object| unset.is_for(object))?;
    let workload = set.objects().iter().find(|object| object.id == finding.object)?;
    let replicas = workload.node.at("spec.replicas").as_int().filter(|it| *it > 1)?;
    (unset.operation == Operation::Unset(floor.clone()))
        .then(|| vec![Edit::set(pdb, floor, json!(replicas - 1))])
}

/// Helm applies `--set` after `--set-json`, so only it can override the user's own `--set`.
fn argument((key, value): &(Path, Value)) -> SetArgument {
    let (flag, text) = match value {
        Value::Array(_) | Value::Object(_) => (SetFlag::Json, format!("{key}={value}")),
        Value::String(word) => (SetFlag::Typed, format!("{key}={word}")),
        _ => (SetFlag::Typed, format!("{key}={value}")),
    };
    SetArgument { flag, text, assignments: Vec::new() }
}

/// A whole affinity would not fit into a line, and the help has already described it.
fn spelt(guess: &Guess) -> String {
    let arguments = Vec::from_iter(guess.iter().map(argument));
    if arguments.iter().all(|it| it.flag == SetFlag::Typed) {
        format!("`--set {}`", for_a_shell(join(arguments.iter().map(|it| &it.text), ",")))
    } else {
        format!("change {} in the values", join(guess.iter().map(|(key, _)| key), " and "))
    }
}

/// People paste this, and a key can hold anything, such as the backslash before a dot.
fn for_a_shell(word: String) -> String {
    let is_plain = word.chars().all(|it| it.is_ascii_alphanumeric() || "._-/=,%".contains(it));
    if is_plain { word } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
