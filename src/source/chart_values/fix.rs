//! Finding the values that clear a finding.
//!
//! The model has said which fields to change. The keys that the templates read near such a field are
//! probed, the nearest first. One that makes its change is kept, and the result is judged again, until
//! the finding is gone. So a chart that adds a PDB of its own with a second replica gets no other.

use std::slice::from_ref;

use indexmap::{IndexMap, IndexSet};
use serde_json::json;

use super::{ChartValues, Setting, as_flags};
use crate::kube::{Id, ObjectSet};
use crate::review::{
    Analysis, Edit, Finding, NOT_CHECKED, ObjectChange, Operation, Review, Reviewed, Side,
};
use crate::source::{Loader, Source};
use crate::support::parallel;
use crate::yaml::Path;

/// Each is a run of Helm, which takes up to a second for a large chart.
const PROBES_IN_A_CALL: usize = 96;
const PROBES_FOR_A_CHANGE: usize = 6;
const MAX_STEPS: usize = 4;

/// Adds the values to the help of each new finding, or says that the template must change.
pub fn name_values(
    loader: &Loader,
    sources: &[Source],
    review: &Review,
    reviewed: &mut [Reviewed],
) {
    let (mut probes_left, mut on_step) = (PROBES_IN_A_CALL, None);
    for (source, Reviewed { case, analyses, .. }) in sources.iter().zip(reviewed) {
        let fault = |it: &Finding| (it.switch.clone(), it.rule, it.object.clone());
        let mut open =
            IndexSet::<_>::from_iter(findings(analyses).filter(|it| is_open(it)).map(fault));
        open.sort_by_key(|(switch, ..)| switch.is_some());
        let Some(chart) = open.first().and_then(|_| loader.chart_values(source).ok()?) else {
            continue;
        };
        let on_step = on_step.get_or_insert_with(|| {
            (review.effort.start_progress)("Trying values", PROBES_IN_A_CALL)
        });
        for open @ (switch, rule, object) in &open {
            let is_under_it = |it: &&Finding| it.switch.is_none() || it.switch == *switch;
            let findings = findings(analyses).filter(is_under_it).cloned().collect();
            let mut start = Probe { settings: Vec::new(), side: case.new.clone(), findings };
            if switch.is_some() && probes_left > 0 {
                start.settings.extend(
                    chart.switches().into_iter().find(|it| Some(as_flags(from_ref(it))) == *switch),
                );
                let Ok(side) = loader.probe(source, &start.settings) else { continue };
                start.side.set = side.set;
            }
            let (chart, start) = (&chart, &start);
            let search =
                ValuesSearch { loader, review, source, chart, start, rule, object, on_step };
            let found = search.run(&mut probes_left);
            let all = analyses.iter_mut().flat_map(|it| &mut it.findings);
            for finding in all.filter(|it| is_open(it) && fault(it) == *open) {
                match &found {
                    Some(probe) => name_in_help(finding, probe),
                    None if probes_left > 0 => {
                        finding.help += "; no value of the chart was found to do that, so its template must change"
                    }
                    None => {}
                }
            }
        }
    }
}

/// Whether it is new, and has a fix whose values are not known yet.
fn is_open(finding: &Finding) -> bool {
    let lacks_values = finding.fix.as_ref().is_some_and(|fix| fix.values.is_none());
    lacks_values && finding.waiver.is_none() && !finding.is_existing
}

fn findings(analyses: &[Analysis]) -> impl Iterator<Item = &Finding> {
    analyses.iter().flat_map(|it| &it.findings)
}

fn name_in_help(finding: &mut Finding, probe: &Probe) {
    let Some(fix) = &mut finding.fix else { return };
    let flags = as_flags(&probe.settings);
    // Advice to add an object, taken along with these values, would add it twice.
    let is_the_same_change = fix.edits.iter().all(|it| it.created().is_none())
        && is_made(&fix.edits, &probe.side.set, &probe.side.set);
    finding.help = if is_the_same_change {
        format!("{}; with this chart, `{flags}`", finding.help)
    } else {
        format!("with this chart, `{flags}`")
    };
    fix.values = Some(flags);
}

/// The chart under some settings.
struct Probe {
    settings: Vec<Setting>,
    side: Side,
    /// On all its clusters.
    findings: Vec<Finding>,
}

impl Probe {
    fn new(settings: Vec<Setting>, side: Side, analyses: &[Analysis]) -> Self {
        Self { settings, side, findings: findings(analyses).cloned().collect() }
    }
}

/// The search for the values that clear one rule's finding about one object.
struct ValuesSearch<'a> {
    loader: &'a Loader<'a>,
    review: &'a Review<'a>,
    source: &'a Source,
    chart: &'a ChartValues,
    start: &'a Probe,
    rule: &'static str,
    object: &'a Id,
    on_step: &'a (dyn Fn() + Sync),
}

impl ValuesSearch<'_> {
    fn run(&self, probes_left: &mut usize) -> Option<Probe> {
        let mut reached: Option<Probe> = None;
        for _ in 0..MAX_STEPS {
            let (from, mut progress) = (reached.as_ref().unwrap_or(self.start), None);
            for change in self.changes_wanted(from) {
                let mut leads = self.chart.leads(&change, self.object, &from.side.set);
                leads.retain(|lead| lead.iter().any(|setting| !from.settings.contains(setting)));
                // To flip the switch back would not fix what it brings.
                leads.retain(|lead| {
                    lead.iter().all(|(key, _)| self.start.settings.iter().all(|(it, _)| it != key))
                });
                leads.truncate(PROBES_FOR_A_CHANGE.min(*probes_left));
                'leads: for batch in leads.chunks(rayon::current_num_threads()) {
                    *probes_left -= batch.len();
                    let probes = parallel::map(batch, |lead| self.probe(from, lead));
                    for probe in probes.into_iter().flatten() {
                        if self.in_the_way(&probe).next().is_none() {
                            return Some(probe);
                        }
                        if is_made(&change, &from.side.set, &probe.side.set) {
                            progress.get_or_insert(probe);
                            break 'leads;
                        }
                    }
                }
            }
            reached = Some(progress?);
        }
        None
    }

    /// `None` if the chart refuses the values, or if they take away the workload or its replicas.
    fn probe(&self, from: &Probe, lead: &[Setting]) -> Option<Probe> {
        let settings =
            Vec::from_iter(from.settings.iter().chain(lead).cloned().collect::<IndexMap<_, _>>());
        let side = self.loader.probe(self.source, &settings);
        (self.on_step)();
        let side = Side { clusters: self.start.side.clusters.clone(), ..side.ok()? };
        let analyses = self.review.analyses_of(&side);
        let runs = analyses.iter().flat_map(|it| &it.workloads).any(|it| it.id == *self.object)
            && self.may_run_with(self.replicas(&side));
        runs.then(|| Probe::new(settings, side, &analyses))
    }

    /// To give up replicas can cure an error, but is too high a price for a warning.
    fn may_run_with(&self, replicas: i64) -> bool {
        replicas >= self.replicas(&self.start.side)
            || self.in_the_way(self.start).any(Finding::is_error)
    }

    fn replicas(&self, side: &Side) -> i64 {
        let workload = side.set.objects().iter().find(|it| it.id == *self.object);
        workload.and_then(|it| it.node.at("spec.replicas").as_int()).unwrap_or(1)
    }

    /// The finding itself, and whatever grave one the settings have brought.
    fn in_the_way<'p>(&self, probe: &'p Probe) -> impl Iterator<Item = &'p Finding> {
        probe.findings.iter().filter(|it| {
            let is_same = |old: &Finding| (old.rule, &old.object) == (it.rule, &it.object);
            let is_new = !self.start.findings.iter().any(is_same);
            let is_grave =
                it.is_error() || it.rule == NOT_CHECKED.name || it.rule.ends_with("-outage");
            (it.rule, &it.object) == (self.rule, self.object) || (is_new && is_grave)
        })
    }

    /// The edits of the fixes, by what they change: the replicas, the strategy, the pod or a PDB.
    fn changes_wanted(&self, probe: &Probe) -> Vec<Vec<Edit>> {
        let field = |edit: &Edit| {
            if edit.object == *self.object { edit.path()?.get(1).cloned() } else { None }
        };
        let is_alike =
            |one: &Edit, other: &Edit| one.object == other.object && field(one) == field(other);
        let mut changes = Vec::new();
        for fix in self.in_the_way(probe).filter_map(|it| it.fix.as_ref()) {
            changes.extend(fix.edits.chunk_by(is_alike).map(<[Edit]>::to_vec));
        }
        // A chart may allow only some other change to a PDB that blocks, such as a lower `minAvailable`.
        let (least, most) =
            (|| Path::dotted("spec.minAvailable"), || Path::dotted("spec.maxUnavailable"));
        let replicas = self.replicas(&probe.side);
        for pdb in probe.side.set.objects().iter().filter(|it| it.id.kind == "PodDisruptionBudget")
        {
            let names_it = |it: &Finding| it.details.concat().contains(&format!("{} (", pdb.id));
            if self.in_the_way(probe).any(|it| it.is_error() && names_it(it)) {
                changes.push(vec![Edit::unset(pdb, least()), Edit::set(pdb, most(), json!(1))]);
                if replicas > 1 {
                    changes.push(vec![Edit::set(pdb, least(), json!(replicas - 1))]);
                }
                changes.push(vec![Edit::to(pdb, Operation::DeleteObject)]);
            }
        }
        let is_no_cure = |edit: &Edit| match &edit.operation {
            Operation::Set(path, count) if *path == Path::dotted("spec.replicas") => {
                count.as_int().is_some_and(|count| !self.may_run_with(count))
            }
            _ => false,
        };
        // Each cluster's finding brings the same changes again.
        let mut distinct = Vec::new();
        for change in changes {
            if !distinct.contains(&change) && !change.iter().any(is_no_cure) {
                distinct.push(change);
            }
        }
        distinct
    }
}

/// Whether the step from one render to another has made these edits.
fn is_made(edits: &[Edit], before: &ObjectSet, after: &ObjectSet) -> bool {
    let count =
        |set: &ObjectSet, kind: &str| set.objects().iter().filter(|it| it.id.kind == kind).count();
    match edits.iter().find_map(Edit::created) {
        Some(new) => count(after, &new.id.kind) > count(before, &new.id.kind),
        None => after.objects().iter().all(|object| ObjectChange::of(object, edits).is_none()),
    }
}
