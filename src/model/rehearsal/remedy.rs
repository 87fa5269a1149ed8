//! The least that gets a stuck upgrade through. Each round adds what the blocks call for, and the
//! whole is rehearsed again.

use std::collections::{BTreeMap, BTreeSet};

use super::run::Ending;
use super::stage::Stage;
use super::{Hold, Method, Rehearsal};
use crate::kube::Id;
use crate::kube::topology::ZONE;

/// Budgets go by their indexes in the inventory.
#[derive(Clone, Default, PartialEq)]
pub struct Remedy {
    /// For each node that joins beforehand, the one that it is like.
    pub spare_nodes: Vec<usize>,
    /// How many pods each of these budgets lets go.
    pub loosened: BTreeMap<usize, u32>,
    /// The budgets that are to be the only one of their pods.
    pub untangled: BTreeSet<usize>,
    pub mends_pods: bool,
}

/// One part of a remedy, for a report.
#[derive(Clone)]
pub enum Measure {
    Use(Method),
    AddNode { like: String, zone: Option<String> },
    LetGo { budget: Id, pods: u32 },
    MakeTheOnlyBudget(Id),
    MendUnreadyPods,
}

struct Attempt {
    remedy: Remedy,
    trouble: usize,
    next: Vec<Remedy>,
}

impl<'a> Rehearsal<'a> {
    /// Empty if none was found within so many rehearsals.
    pub(super) fn least_remedy(
        &self,
        stage: &Stage,
        endings: &[Ending],
        mut rehearsals: usize,
    ) -> Vec<Measure> {
        let play = |method, remedy: &Remedy| {
            let stage = Stage::new(self, method, remedy);
            let endings = self.play(&stage, remedy, "Looking for a way through");
            Attempt {
                trouble: trouble(&endings),
                next: options(&stage, remedy, &endings),
                remedy: remedy.clone(),
            }
        };
        let untouched = Remedy::default();
        let mut attempt = Attempt {
            trouble: trouble(endings),
            next: options(stage, &untouched, endings),
            remedy: untouched.clone(),
        };
        while attempt.trouble > 0 && rehearsals > 0 && !attempt.next.is_empty() {
            // The first option that helps is taken, or else the last, which may help in the next round.
            let before = attempt.trouble;
            for option in std::mem::take(&mut attempt.next).iter().take(rehearsals) {
                (attempt, rehearsals) = (play(stage.method, option), rehearsals - 1);
                if attempt.trouble < before {
                    break;
                }
            }
        }
        if attempt.trouble == 0 {
            return self.measures(&attempt.remedy);
        }
        let other = if stage.method == Method::InPlace { Method::Replace } else { Method::InPlace };
        Vec::from_iter((play(other, &untouched).trouble == 0).then_some(Measure::Use(other)))
    }

    fn measures(&self, remedy: &Remedy) -> Vec<Measure> {
        let id = |budget: usize| self.release.inventory.budgets[budget].object.id.clone();
        let nodes = remedy.spare_nodes.iter().map(|&it| &self.release.surroundings.nodes()[it]);
        let mut measures = Vec::from_iter(nodes.map(|it| Measure::AddNode {
            like: it.name.clone(),
            zone: it.labels.get(ZONE).cloned(),
        }));
        measures.extend(
            remedy
                .loosened
                .iter()
                .map(|(&budget, &pods)| Measure::LetGo { budget: id(budget), pods }),
        );
        measures.extend(remedy.untangled.iter().map(|&it| Measure::MakeTheOnlyBudget(id(it))));
        measures.extend(remedy.mends_pods.then_some(Measure::MendUnreadyPods));
        measures
    }
}

/// An upgrade that ends by leaving pods without a node for good is no way through.
fn trouble(endings: &[Ending]) -> usize {
    endings
        .iter()
        .map(|it| {
            if it.blocks.is_empty() {
                it.stranded.len() + usize::from(it.gave_up)
            } else {
                it.blocks.len()
            }
        })
        .sum()
}

/// The remedies that go one step further, the one that gives up least first.
fn options(stage: &Stage, remedy: &Remedy, endings: &[Ending]) -> Vec<Remedy> {
    let (mut needed, mut without_a_node) = (remedy.clone(), Vec::new());
    for block in endings.iter().flat_map(|it| &it.blocks) {
        let Some(&budget) = stage.pods[block.pod].budgets.first() else { continue };
        match block.hold {
            Hold::BudgetAllowsNone => drop(needed.loosened.entry(budget).or_insert(1)),
            Hold::SeveralBudgets => drop(needed.untangled.insert(budget)),
            Hold::UnreadyPods if !remedy.mends_pods => needed.mends_pods = true,
            Hold::UnreadyPods | Hold::NoNode(_) => without_a_node.push((block.node, budget)),
        }
    }
    // Nothing else can stand in for these, and they may be all that is wrong.
    if needed != *remedy {
        return vec![needed];
    }
    let Some(&(node, _)) = without_a_node.first() else { return Vec::new() };
    let (mut with_a_node, mut looser) = (remedy.clone(), remedy.clone());
    with_a_node.spare_nodes.push(node);
    for budget in BTreeSet::from_iter(without_a_node.into_iter().map(|(_, budget)| budget)) {
        let guard = &stage.budgets[budget];
        let as_written =
            guard.budget.status(guard.expected, guard.expected, guard.can_count).allowed;
        *looser.loosened.entry(budget).or_insert(as_written) += 1;
    }
    // Where a node joins first anyway, a looser budget would only let pods leave their volumes behind.
    if stage.method == Method::Replace { vec![with_a_node] } else { vec![with_a_node, looser] }
}
