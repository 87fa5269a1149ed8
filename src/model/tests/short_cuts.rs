//! The model leaves workloads out of a search, and lets one run stand for all where it has a proof.
//! Neither may change what a search of every run, with every workload, would find.

use super::objects;
use super::random::RandomCase;
use crate::kube::topology::Cluster;
use crate::kube::{Resource, Resources};
use crate::model::experiments::Experiments;
use crate::model::inventory::{Inventory, RunningPods};
use crate::model::member::Member;
use crate::model::scenario::{OpenNodes, Outsiders, Scenario};
use crate::model::search::{Allowance, SearchMode};
use crate::model::{
    ClusterState, Detail, Effort, Model, Question, Release, Start, Verdict, Verdicts,
};

/// `TOPOCHART_CASES=5000` asks for more, which is worth the minutes after a change to a proof.
const CASES: u64 = 200;
/// A few cases need more than this, and are passed over so that the test stays quick.
const WORK: u64 = 150_000;

#[test]
fn the_short_cuts_agree_with_the_full_search() {
    let cases = std::env::var("TOPOCHART_CASES").map_or(CASES, |count| count.parse().unwrap());
    let (mut compared, mut stricter, mut faults) = (0, 0, Vec::new());
    for seed in 0..cases {
        let case = RandomCase::new(seed);
        let (quick, full) = judge_both_ways(&case);
        for question in Question::ALL.into_iter().chain(Question::UPGRADES) {
            let [quick, full] = [&quick[question], &full[question]];
            if [quick, full]
                .iter()
                .any(|it| it.verdict() == Verdict::NotApplicable || !it.unchecked.is_empty())
            {
                continue;
            }
            // It is `fold.rs`, and not a search, that fails the serving of a rollout that may not end.
            if quick.can_fail() && quick.stuck.is_none() && question == Question::KeepsServing {
                continue;
            }
            compared += 1;
            stricter += u64::from(quick.can_fail() && !full.can_fail());
            if full.can_fail() && !quick.can_fail() {
                faults.push(format!(
                    "seed {seed}: {question:?} is {:?}, not {:?}\n{case}",
                    quick.verdict(),
                    full.verdict()
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    // The short cuts give a neighbour all its pods, where a full search may see a quota refuse some.
    assert!(stricter * 200 <= compared, "{stricter} of {compared} verdicts are stricter");
    assert!(compared > 2 * cases, "only {compared} verdicts were compared");
}

/// The first workload's verdicts, as the model gives them and from the full search.
fn judge_both_ways(case: &RandomCase) -> (Verdicts, Verdicts) {
    let cluster = Cluster::among(&objects(&case.nodes)).unwrap();
    let cluster_state = ClusterState::new(Some(&cluster), RunningPods::default());
    let (new, old) = (objects(&case.manifests), objects(case.installed.as_deref().unwrap_or("")));
    let (new, old) = (Inventory::new(&new, "default"), Inventory::new(&old, "default"));
    let [updated, installed] =
        [&new, &old].map(|it| Release::new(it, &cluster_state, Start::Fresh));
    let model = match case.installed {
        Some(_) => Model::of_upgrade(&installed, &updated),
        None => Model::of_release(&updated),
    };
    let quick = model.judge(&[0], Effort { shared_work: WORK, ..Effort::default() }).remove(0);

    let mut members = model.members.clone();
    if let Member::Stays(version) = members[0] {
        members[0] = Member::Rolled { old: version, new: version };
    }
    // A crowd that could fill every node defeats each proof. The search does not place its pods.
    let mut demand = Resources::default();
    demand.set(Resource::Cpu, u64::MAX / 2);
    demand.set(Resource::Pods, u64::MAX / 2);
    let crowd = Outsiders { demand, ..Outsiders::default() };
    let scenario = Scenario::new(model.kind, &members, &crowd, OpenNodes::Allowed, None);
    let work = &mut Allowance(WORK);
    let experiments = Experiments::new(&scenario, Detail::End, SearchMode::EveryRun, work);
    (quick, experiments.verdicts(work))
}
