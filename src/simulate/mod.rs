//! A model of the scheduler, the workload controllers and the Eviction API.
//!
//! `world` reduces a workload and a cluster to numbers. `state` is where the pods are, `scheduler`
//! and `controllers` give the states that can follow, and `experiments` has `search` visit them all.

mod assumptions;
mod controllers;
mod experiments;
mod links;
mod scheduler;
mod search;
mod stall;
mod state;
mod verdict;
mod world;

pub use links::{Selection, TermKind};
pub use verdict::{Assessment, Condition, Obstacle, Outcome, Question, Stall, Verdict};

use self::experiments::Lab;
use self::world::{Member, World};
use crate::manifest::{Budget, Inventory, Update, Workload};
use crate::topology::Cluster;

/// The most workloads that are simulated together.
const MAX_LINKED: usize = 16;

pub struct Simulator<'a> {
    pub inventory: &'a Inventory<'a>,
    pub cluster: Option<&'a Cluster>,
    links: links::Links<'a>,
}

impl<'a> Simulator<'a> {
    pub fn new(inventory: &'a Inventory<'a>, cluster: Option<&'a Cluster>) -> Self {
        Self { inventory, cluster, links: links::Links::new(inventory) }
    }

    pub fn budgets_of(&self, subject: usize) -> Vec<&'a Budget<'a>> {
        self.links.budgets[subject].iter().map(|&at| &self.inventory.budgets[at]).collect()
    }

    /// The workloads whose pods a rule of `owner` selects.
    pub fn selected(&self, owner: &Workload, selection: &Selection) -> Vec<usize> {
        self.links.selected(owner, selection).collect()
    }

    pub fn assess(&self, subject: usize) -> Assessment {
        self.what_if(subject, &self.inventory.workloads[subject], &self.budgets_of(subject))
    }

    /// The verdicts on a workload, were it and its budgets as given.
    pub fn what_if(
        &self,
        subject: usize,
        workload: &Workload<'a>,
        budgets: &[&Budget<'a>],
    ) -> Assessment {
        let at_scale = |replicas| self.at_scale(subject, workload, budgets, replicas);
        let mut assessment = at_scale(workload.fewest_replicas());
        if let Some(range) = workload.autoscaler.filter(|it| it.floor < it.ceiling) {
            let mut at_ceiling = at_scale(range.ceiling);
            if let Some(stall) = &at_ceiling[Question::Schedules].stall {
                // The fullest that the cluster can get is where a rollout has least room.
                let fullest = stall.old_ready.max(range.floor);
                at_ceiling.fill_in(at_scale(fullest));

                if !budgets.is_empty() {
                    at_ceiling.withhold(Question::Drain);
                    assessment.notes.push(format!("the drain was not checked above {fullest} replicas, where some stay Pending"));
                }
            }
            assessment.span(range.floor, at_ceiling, range.ceiling);
        }
        self.qualify(&mut assessment, workload, budgets);
        assessment
    }

    fn at_scale(
        &self,
        subject: usize,
        workload: &Workload<'a>,
        budgets: &[&Budget<'a>],
        own_replicas: u32,
    ) -> Assessment {
        let replicas = |at: usize| {
            if at == subject {
                own_replicas
            } else {
                self.inventory.workloads[at].fewest_replicas()
            }
        };
        let mut unchecked = Vec::new();
        let mut world_of = |seeds: &[usize]| {
            let group = self.links.group(seeds, self.cluster.is_some(), MAX_LINKED)?;
            let member = |&index: &usize| {
                let workload =
                    if index == subject { workload } else { &self.inventory.workloads[index] };
                let placement = self.checkable(workload, &mut unchecked);
                Member {
                    index,
                    workload,
                    placement,
                    replicas: replicas(index),
                    sole_claim: self.sole_claim(workload),
                }
            };
            Some(World::new(
                &group.iter().map(member).collect::<Vec<_>>(),
                budgets,
                &replicas,
                self.cluster,
            ))
        };
        let mut assessment = match world_of(&[subject]) {
            None => Assessment::bounded(),
            Some(world) => {
                let lab = Lab::new(&world);
                let mut assessment = lab.install_and_roll();
                // Where nodes are scarce, the other pods under a shared budget can get stuck too.
                let sharing: Vec<usize> = std::iter::once(subject)
                    .chain(budgets.iter().flat_map(|it| &it.workloads).copied())
                    .collect();
                assessment[Question::Drain] = match assessment[Question::Schedules].verdict {
                    Verdict::No => Outcome::default(),
                    _ if lab.has_spare_node || sharing.iter().all(|at| *at == subject) => {
                        lab.drain()
                    }
                    _ => world_of(&sharing)
                        .map_or(Verdict::Bounded.into(), |joint| Lab::new(&joint).drain()),
                };
                assessment
            }
        };
        if let Update::Manual(why) = workload.update {
            assessment.notes.push(format!("the rollout was not checked: {why}"));
            Question::ALL[2..]
                .iter()
                .for_each(|&question| assessment[question] = Verdict::Unconfirmed.into());
        }
        self.withhold_passes(&mut assessment, unchecked);
        assessment
    }
}
