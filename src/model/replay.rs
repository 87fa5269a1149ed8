//! Giving names back to the nodes of a run. A state only counts nodes that are alike, so this
//! follows the run, and picks a node each time that one starts to differ from the rest of its class.

use super::play::{Host, State};
use super::scenario::Scenario;
use super::search::SearchRun;

pub struct Replay<'s> {
    scenario: &'s Scenario<'s>,
    /// The nodes that have differed from their class, in the order that they began to.
    pub named: Vec<NamedNode>,
    /// For each class, how many of its nodes are among those.
    named_in_class: Vec<usize>,
}

pub struct NamedNode {
    /// An index into the cluster's nodes.
    pub node: usize,
    pub host: Host,
    /// What it was like before, each with the number of steps after which that changed.
    earlier: Vec<(usize, Host)>,
}

impl NamedNode {
    pub fn after_steps(&self, steps: usize) -> &Host {
        self.earlier.iter().find(|(until, _)| steps < *until).map_or(&self.host, |(_, host)| host)
    }
}

impl<'s> Replay<'s> {
    pub fn of(run: &SearchRun, scenario: &'s Scenario<'s>) -> Self {
        let named_in_class = vec![0; scenario.classes.len()];
        let mut replay = Self { scenario, named: Vec::new(), named_in_class };
        (0..=run.steps.len()).for_each(|steps| replay.advance_to(run.before(steps), steps));
        replay
    }

    /// A node of a class as it was at first.
    pub fn untouched_host(&self, class: usize) -> &'s Host {
        &self.scenario.classes[class].at_first
    }

    pub fn untouched_nodes(&self, class: usize) -> &'s [usize] {
        &self.scenario.classes[class].nodes[self.named_in_class[class]..]
    }

    fn advance_to(&mut self, state: &State, steps: usize) {
        let mut unmatched = Vec::from_iter(state.groups.iter().map(|group| group.count as usize));
        let mut changed = Vec::new();
        for (position, named) in self.named.iter().enumerate() {
            match state.groups.iter().position(|group| *group.host == named.host) {
                Some(group) if unmatched[group] > 0 => unmatched[group] -= 1,
                _ => changed.push(position),
            }
        }
        for (group, mut count) in unmatched.into_iter().enumerate() {
            let host = state.host(group);
            if count > 0 && host == self.untouched_host(host.class) {
                count = count.saturating_sub(self.untouched_nodes(host.class).len());
            }
            for _ in 0..count {
                self.assign(host, &mut changed, steps);
            }
        }
    }

    /// Gives a host to the changed node that it is most like, or else to a node not yet named.
    fn assign(&mut self, host: &Host, changed: &mut Vec<usize>, steps: usize) {
        let difference = |position: &usize| {
            let before = &self.named[changed[*position]].host;
            let pods = before.pods.iter().zip(&host.pods);
            let moved: u32 = pods.map(|(old, new)| old.present().abs_diff(new.present())).sum();
            (before.status != host.status, moved)
        };
        let in_class =
            (0..changed.len()).filter(|&it| self.named[changed[it]].host.class == host.class);
        if let Some(nearest) = in_class.min_by_key(difference) {
            let named = &mut self.named[changed.remove(nearest)];
            named.earlier.push((steps, std::mem::replace(&mut named.host, host.clone())));
        } else if let Some(&node) = self.untouched_nodes(host.class).first() {
            self.named_in_class[host.class] += 1;
            let earlier = vec![(steps, self.untouched_host(host.class).clone())];
            self.named.push(NamedNode { node, host: host.clone(), earlier });
        }
    }

    /// The nodes that are now as `host` is.
    pub fn nodes_like(&self, host: &Host) -> Vec<usize> {
        let mut nodes =
            Vec::from_iter(self.named.iter().filter(|it| it.host == *host).map(|it| it.node));
        if host == self.untouched_host(host.class) {
            nodes.extend(self.untouched_nodes(host.class));
        }
        nodes
    }
}
