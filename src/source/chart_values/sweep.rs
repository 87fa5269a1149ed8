//! Judging a chart with each of its switches flipped, one at a time.

use std::slice::from_ref;

use indexmap::IndexSet;

use super::{ChartValues, Setting, as_flags, each_key};
use crate::model::{Effort, no_progress};
use crate::review::diff::{Diff, DiffOptions};
use crate::review::{Case, OldSide, Review, Side, SwitchOutcome, Switched, into_analyses};
use crate::source::{Loader, Remarks, Source, helm_upgrade};
use crate::support::parallel;
use crate::support::problem::{Problem, Problems};
use crate::yaml::Path;

/// Each takes a render, and with an old side two or more.
const MAX_SWITCHES: usize = 1_000;

impl ChartValues {
    pub(super) fn switches(&self) -> Vec<Setting> {
        let mut keys = IndexSet::<_>::from_iter(self.declared.keys().cloned());
        each_key(&self.values.without_nulls, |key, _| _ = keys.insert(key.clone()));
        let choices =
            |key: Path| self.other_choices(&key).into_iter().map(move |it| (key.clone(), it));
        keys.into_iter().flat_map(choices).collect()
    }
}

impl Loader<'_> {
    /// Each render is judged at once, since hundreds of them would not fit into memory.
    pub(in crate::source) fn sweep(
        &self,
        review: &Review,
        source: &Source,
        case: &Case,
        old: Option<(&Loader, &Source)>,
        remarks: &mut Remarks,
    ) -> Result<Vec<Switched>, Problem> {
        let Some(chart) = self.chart_values(source)? else {
            let message = format!("{source} has no values, so it has no switch to flip");
            remarks.notes.push(Problem::new(message));
            return Ok(Vec::new());
        };
        let switches = chart.switches();
        let count = switches.len();
        if count > MAX_SWITCHES {
            let message =
                format!("{source} has {count} switches, and a sweep takes at most {MAX_SWITCHES}");
            return Err(Problem::new(message).help("sweep its subcharts one by one"));
        }
        let on_step = (review.effort.start_progress)("Flipping switches", count);
        let old = if case.old_side().is_some() { old } else { None };
        let switched = parallel::map(&switches, |switch| {
            let (new, old) = self.sides_with(from_ref(switch), source, old);
            let flags = as_flags(from_ref(switch));
            let outcome = outcome(review, case, new, old, &flags);
            on_step();
            Some(Switched { flags, outcome: outcome? })
        });
        Ok(switched.into_iter().flatten().collect())
    }

    /// The new side and any old side, as they render with these values changed.
    fn sides_with(
        &self,
        settings: &[Setting],
        source: &Source,
        old: Option<(&Loader, &Source)>,
    ) -> (Rendered, Option<Rendered>) {
        let request = self.request_with(settings);
        let loader = self.for_probe(&request);
        let mut new = loader.load_one(source).map(|it| it.value);
        let Some((old_loader, old_source)) = old else { return (new, None) };
        let old_request = old_loader.request_with(settings);
        let old_loader = old_loader.for_probe(&old_request);
        let mut old = old_loader.load_one(old_source).map(|it| it.value);
        if let (Ok(new), Ok(old)) = (&mut new, &mut old)
            && new.set.objects() != old.set.objects()
        {
            helm_upgrade::prepare((&loader, source), new, Some((&old_loader, old_source)), old);
        }
        (new, Some(old))
    }
}

type Rendered = Result<Side, Problems>;

/// `None` if the switch changes nothing, or if the chart refuses it in its own words.
fn outcome(
    review: &Review,
    usual: &Case,
    new: Rendered,
    old: Option<Rendered>,
    flags: &str,
) -> Option<SwitchOutcome> {
    let new = match new {
        Ok(side) => Side { clusters: usual.new.clusters.clone(), ..side },
        Err(error) if is_a_refusal(&error) => return None,
        Err(error) => {
            let is_existing = old.is_some_and(|it| it.is_err());
            return Some(SwitchOutcome::Breaks { problem: error.into_first(), is_existing });
        }
    };
    let old = old.and_then(Result::ok).zip(usual.old_side());
    let is_as_usual = |one: &Side, usual: &Side| one.set.objects() == usual.set.objects();
    if is_as_usual(&new, &usual.new)
        && old.as_ref().is_none_or(|(old, usual)| is_as_usual(old, usual))
    {
        return None;
    }
    let old = old.map_or(OldSide::None, |(old, usual)| {
        OldSide::Built(Side { clusters: usual.clusters.clone(), ..old })
    });
    let case = Case { hidden: usual.hidden.clone(), ..Case::new(flags, new, old) };
    let effort = Effort { start_progress: no_progress, ..review.effort };
    let reviewed = Review { effort, ..*review }.run(from_ref(&case));
    let is_compared = review.compares_sides && case.old_side().is_some();
    let changes = is_compared.then(|| Diff::new(&reviewed, &DiffOptions::default()));
    Some(SwitchOutcome::Renders { analyses: into_analyses(reviewed), changes })
}

/// A chart refuses values with `fail`, `required` or its schema. It breaks on them with a missing
/// value, or with text that is not YAML.
fn is_a_refusal(error: &Problems) -> bool {
    let says = |words| error.list.iter().any(|it| it.message.contains(words));
    if says("Helm failed") {
        says("execution error at") || says("schema")
    } else {
        error.listing.is_none() && !says("undefined")
    }
}
