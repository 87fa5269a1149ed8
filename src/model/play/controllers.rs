//! How a Deployment and a StatefulSet move from their old pods to their new ones.

use super::{Action, Stage, State};
use crate::kube::{PodManagement, RollingLimits, Update};
use crate::model::member::WorkloadChange;
use crate::model::scenario::Scenario;

/// What a controller sees of one revision.
#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    wanted: u32,
    ready: u32,
    /// Pods that will never be ready.
    failing: u32,
    /// Pods that exist, in any phase.
    existing: u32,
}

#[derive(Debug, PartialEq)]
enum Decision {
    ScaleOld(u32),
    ScaleNew(u32),
    Wait,
}

impl Scenario<'_> {
    pub(super) fn workload_controllers(&self, state: &State) -> Vec<Action> {
        if state.stage != Stage::Changing {
            return Vec::new();
        }
        for workload in &self.workloads {
            let WorkloadChange::Rolled { old, new } = *workload else { continue };
            if self.revisions[new].spec().is_daemon_set() {
                continue;
            }
            match self.decide(state, old, new) {
                Decision::ScaleOld(to) => return vec![Action::Scale { revision: old, to }],
                Decision::ScaleNew(to) => return vec![Action::Scale { revision: new, to }],
                Decision::Wait => {}
            }
        }
        Vec::new()
    }

    fn decide(&self, state: &State, old_revision: usize, new_revision: usize) -> Decision {
        let [old, new] = [old_revision, new_revision].map(|revision| {
            let (set, placed) = (state.sets[revision], state.placed(revision));
            let has_unready_pods = !self.revisions[revision].unready_pods.is_empty();
            Counts {
                wanted: set.wanted,
                ready: placed.serving(),
                failing: if has_unready_pods { placed.starting + set.pending } else { 0 },
                existing: placed.present() + set.pending,
            }
        });
        let (update, replicas) =
            (self.revisions[new_revision].spec().update, self.replicas(new_revision));
        if self.revisions[new_revision].version.is_recreated {
            return recreate(old, new, replicas);
        }
        if let Update::ByOrdinal { management, unavailable } = update {
            let max_unavailable = unavailable.rounded_down(replicas).max(1);
            return stateful_set(old, new, replicas, management, max_unavailable);
        }
        let Some(limits) = update.limits(replicas) else { return recreate(old, new, replicas) };
        if state.sets[new_revision].exists {
            return rolling_update(old, new, replicas, limits);
        }
        // A changed replica count is a scaling event (`isScalingEvent`), which comes before the
        // rollout. So the old ReplicaSet is scaled first, and its further pods are placed first.
        if old.wanted > 0 && old.wanted != replicas {
            return Decision::ScaleOld(replicas);
        }
        let is_placing =
            state.sets[old_revision].pending > 0 && self.has_node_for(state, old_revision);
        if is_placing || self.can_create(state, old_revision) {
            Decision::Wait
        } else {
            Decision::ScaleNew(0)
        }
    }
}

/// Follows `rolloutRolling`.
fn rolling_update(old: Counts, new: Counts, replicas: u32, limits: RollingLimits) -> Decision {
    // `reconcileNewReplicaSet` adds what the surge allows.
    let surge_left = (replicas + limits.surge).saturating_sub(old.wanted + new.wanted);
    let more = surge_left.min(replicas - new.wanted);
    if more > 0 {
        return Decision::ScaleNew(new.wanted + more);
    }
    // In `reconcileOldReplicaSets`, new pods that are not ready use up the allowance.
    let least_ready = replicas - limits.unavailable;
    let allowance = (old.wanted + new.ready).saturating_sub(least_ready);
    if allowance == 0 || old.wanted == 0 {
        return Decision::Wait;
    }
    let unhealthy = old.wanted.saturating_sub(old.ready).min(allowance);
    let surplus = (old.ready + new.ready).saturating_sub(least_ready);
    Decision::ScaleOld(old.wanted.saturating_sub(unhealthy + surplus))
}

/// Follows `rolloutRecreate`, which waits until every old pod is gone.
fn recreate(old: Counts, new: Counts, replicas: u32) -> Decision {
    if old.wanted > 0 {
        Decision::ScaleOld(0)
    } else if old.existing == 0 && new.wanted != replicas {
        Decision::ScaleNew(replicas)
    } else {
        Decision::Wait
    }
}

/// Follows `updateStatefulSet`. It first adds the missing pods, at the new revision, then removes
/// those beyond the count, and only then replaces old ones.
fn stateful_set(
    old: Counts,
    new: Counts,
    replicas: u32,
    management: PodManagement,
    max_unavailable: u32,
) -> Decision {
    let (wanted, ready) = (old.wanted + new.wanted, old.ready + new.ready);
    let at_once = match management {
        PodManagement::OrderedReady if ready < wanted || old.existing + new.existing > wanted => {
            return Decision::Wait;
        }
        PodManagement::OrderedReady => 1,
        PodManagement::Parallel => u32::MAX,
    };
    // Going down the ordinals, it waits only for the pods that it has updated.
    let awaited = replicas.saturating_sub(ready + old.failing);
    let may_go = max_unavailable.saturating_sub(awaited).min(old.wanted);
    if wanted < replicas {
        Decision::ScaleNew(new.wanted + at_once.min(replicas - wanted))
    } else if wanted > replicas {
        Decision::ScaleOld(old.wanted.saturating_sub(at_once.min(wanted - replicas)))
    } else if may_go > 0 {
        Decision::ScaleOld(old.wanted - may_go)
    } else {
        Decision::Wait
    }
}

#[cfg(test)]
mod tests {
    use super::Decision::{ScaleNew, ScaleOld, Wait};
    use super::PodManagement::{OrderedReady, Parallel};
    use super::*;

    fn pods(wanted: u32, ready: u32) -> Counts {
        Counts { wanted, ready, failing: 0, existing: wanted }
    }

    #[test]
    fn a_rolling_update_of_three_replicas() {
        let surging = RollingLimits { surge: 1, unavailable: 0 };
        let replacing = RollingLimits { surge: 0, unavailable: 1 };
        let cases = [
            ("a surge comes first", surging, pods(3, 3), pods(0, 0), ScaleNew(1)),
            ("no old pod goes before it is ready", surging, pods(3, 3), pods(1, 0), Wait),
            ("then one old pod goes", surging, pods(3, 3), pods(1, 1), ScaleOld(2)),
            (
                "with no surge, an old pod goes first",
                replacing,
                pods(3, 3),
                pods(0, 0),
                ScaleOld(2),
            ),
            (
                "an unready old pod goes in its place",
                replacing,
                pods(3, 2),
                pods(0, 0),
                ScaleOld(2),
            ),
            ("an unready new pod uses the allowance", replacing, pods(2, 1), pods(1, 0), Wait),
            ("it ends", surging, pods(0, 0), pods(3, 3), Wait),
        ];
        for (name, limits, old, new, expected) in cases {
            assert_eq!(rolling_update(old, new, 3, limits), expected, "{name}");
        }
    }

    #[test]
    fn recreate_waits_for_the_last_old_pod() {
        let terminating = Counts { existing: 1, ..Counts::default() };
        assert_eq!(recreate(pods(2, 2), pods(0, 0), 2), ScaleOld(0));
        assert_eq!(recreate(terminating, pods(0, 0), 2), Wait);
        assert_eq!(recreate(pods(0, 0), pods(0, 0), 2), ScaleNew(2));
    }

    #[test]
    fn a_stateful_set_of_three_replicas() {
        let cases = [
            (
                "it grows one new pod at a time",
                OrderedReady,
                1,
                pods(1, 1),
                pods(0, 0),
                ScaleNew(1),
            ),
            ("or all at once", Parallel, 1, pods(1, 1), pods(0, 0), ScaleNew(2)),
            ("it shrinks one at a time", OrderedReady, 1, pods(5, 5), pods(0, 0), ScaleOld(4)),
            ("or all at once", Parallel, 1, pods(5, 5), pods(0, 0), ScaleOld(3)),
            ("it replaces one pod", OrderedReady, 1, pods(3, 3), pods(0, 0), ScaleOld(2)),
            ("and waits for it", OrderedReady, 1, pods(2, 2), pods(1, 0), Wait),
            ("also in parallel", Parallel, 1, pods(2, 2), pods(1, 0), Wait),
            ("maxUnavailable takes more", OrderedReady, 2, pods(3, 3), pods(0, 0), ScaleOld(1)),
            ("less those that are unready", Parallel, 2, pods(2, 2), pods(1, 0), ScaleOld(1)),
        ];
        for (name, management, unavailable, old, new, expected) in cases {
            assert_eq!(stateful_set(old, new, 3, management, unavailable), expected, "{name}");
        }
    }
}
