//! Holds the one shortcut to the search that it stands for.

use fastrand::Rng;

use super::*;
use crate::manifest::Amount;
use crate::simulate::TermKind;
use crate::simulate::world::{Class, Domain, Fit, Guard, PodKind, Rule, Spread};

/// Indexes into `Class::domains`.
const HOSTNAME: usize = 0;
const ZONE: usize = 1;
/// A second workload.
const OTHER: usize = 2;

fn random_world(rng: &mut Rng) -> World<'static> {
    let replicas = rng.u32(1..4);
    let mut kinds = Vec::from([replicas, replicas, rng.u32(0..3)].map(|replicas| PodKind {
        replicas,
        stateful: false,
        tolerates_cordon: false,
        tolerates_outage: false,
        rules: Vec::new(),
    }));
    for _ in 0..rng.usize(1..3) {
        let kind = if rng.bool() { TermKind::Spread } else { TermKind::AntiAffinity };
        let key = if rng.bool() { HOSTNAME } else { ZONE };
        let spread = Spread {
            max_skew: rng.u32(1..3),
            min_domains: rng.u32(0..3),
            honours_selector: rng.bool(),
            honours_taints: rng.bool(),
        };
        let reach = rng.usize(0..3);
        for owner in [OLD, NEW] {
            let targets = [&[owner][..], &[OLD, NEW], &[OLD, NEW, OTHER]][reach].to_vec();
            kinds[owner].rules.push(Rule { kind, about: String::new(), key, targets, spread });
        }
        // Anti-affinity holds both ways.
        if kind == TermKind::AntiAffinity && reach == 2 {
            let targets = vec![OLD, NEW];
            kinds[OTHER].rules.push(Rule { kind, about: String::new(), key, targets, spread });
        }
    }
    let classes = (0..rng.usize(1..4)).map(|_| {
        let size = rng.u32(1..4);
        let fit = Fit { selected: rng.u8(..8) > 0, taint: (rng.u8(..8) == 0).then_some("taint") };
        Class {
            names: vec!["node"; size as usize],
            size,
            domains: vec![Domain::Own, Domain::Shared(rng.usize(0..3))],
            fits: vec![fit; kinds.len()],
        }
    });
    let classes = classes.collect();
    let (surge, unavailable) = [(1, 0), (0, 1), (1, 1), (2, 0)][rng.usize(..4)];
    World {
        kinds,
        classes,
        budgets: vec![Guard {
            covers: vec![OLD, NEW],
            elsewhere: 0,
            must_keep: rng.u32(1..=replicas),
        }],
        update: Update::Rolling {
            surge: Amount::Count(surge),
            unavailable: Amount::Count(unavailable),
        },
    }
}

#[test]
fn one_run_gives_the_verdicts_of_all_runs_where_there_is_room() {
    let verdicts = |lab: Lab| {
        let mut assessment = lab.install_and_roll();
        assessment[Question::Drain] = lab.drain();
        Question::ALL.map(|question| assessment[question].verdict)
    };
    let mut compared = 0;
    for seed in 0..600 {
        let world = random_world(&mut Rng::with_seed(seed));
        let nodes: u32 = world.classes.iter().map(|class| class.size).sum();
        if nodes > 5 || !world.has_room(0) {
            continue;
        }
        let exhaustive =
            verdicts(Lab { has_room: false, has_spare_node: false, ..Lab::new(&world) });
        if !exhaustive.contains(&Verdict::Bounded) {
            assert_eq!(verdicts(Lab::new(&world)), exhaustive, "seed {seed}");
            compared += 1;
        }
    }
    assert!(compared > 80, "only {compared} worlds had room");
}
