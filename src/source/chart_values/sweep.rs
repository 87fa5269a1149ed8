//! Judging a chart with each of its switches flipped, one at a time.

use std::slice::from_ref;

use indexmap::IndexSet;

use super::{ChartValues, Setting, as_flags, each_key};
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
        old: Option<&(Loader, Source)>,
        remarks: &mut Remarks,
    ) -> Result<Vec<Switched>, Problem> {
        let Some(chart) = self.chart_values(source)? else {
            remarks
                .notes
                .push(Problem::new(format!("{source} has no values, so it has no switch to flip")));
            return Ok(Vec::new());
        };
        let switches = chart.switches();
        if switches.len() > MAX_SWITCHES {
            let message = format!(
                "{source} has {} switches, and a sweep takes at most {MAX_SWITCHES}",
                switches.len()
            );
            return Err(Problem::new(message).help("sweep its subcharts one by one"));
        }
        let on_step = (review.effort.start_progress)("Flipping switches", switches.len());
        let switched = parallel::map(&switches, |switch| {
            let outcome = self.with_request(from_ref(switch), |loader| {
                loader.judge_switch(review, source, case, old, switch)
            });
            on_step();
            Some(Switched { flags: as_flags(from_ref(switch)), outcome: outcome? })
        });
        Ok(switched.into_iter().flatten().collect())
    }

    /// `None` if the switch changes nothing, or if the chart refuses it in its own words.
    fn judge_switch(
        &self,
        review: &Review,
        source: &Source,
        usual: &Case,
        old: Option<&(Loader, Source)>,
        switch: &Setting,
    ) -> Option<SwitchOutcome> {
        let new = self.load_one(source).map(|it| it.value);
        let Some((old_loader, old_source)) = old.filter(|_| usual.old_side().is_some()) else {
            return outcome(review, usual, new, None, switch);
        };
        old_loader.with_request(from_ref(switch), |old_loader| {
            let (mut new, mut old) = (new, old_loader.load_one(old_source).map(|it| it.value));
            if let (Ok(new), Ok(old)) = (&mut new, &mut old)
                && new.set.objects() != old.set.objects()
            {
                helm_upgrade::prepare((self, source), new, Some((old_loader, old_source)), old);
            }
            outcome(review, usual, new, Some(old), switch)
        })
    }
}

type Rendered = Result<Side, Problems>;

fn outcome(
    review: &Review,
    usual: &Case,
    new: Rendered,
    old: Option<Rendered>,
    switch: &Setting,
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
    let case =
        Case { hidden: usual.hidden.clone(), ..Case::new(as_flags(from_ref(switch)), new, old) };
    let effort =
        crate::model::Effort { start_progress: crate::model::no_progress, ..review.effort };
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
