//! The model's results in words. Findings and reports both use them.

use crate::kube::topology::HOSTNAME;
use crate::kube::{ManualUpdate, Resource};
use crate::model::{
    Assumption, Condition, CreationRefusal, Gap, MAX_TIED, Measure, Method, NodeRefusal, Obstacle,
    RuleKind,
};
use crate::support::problem::{count, few};

pub fn assumption(assumption: &Assumption) -> String {
    match assumption {
        Assumption::VolumesStay { claim, label } => {
            let place = if label == HOSTNAME { "on the node" } else { "in the zone" };
            format!(
                "each volume of the claim {claim} is taken to stay {place} where its pod first lands"
            )
        }
        Assumption::OthersSpreadOut => {
            "the other workloads are too many to try everywhere, and are taken to fill no node \
                 to more than twice its share"
                .into()
        }
    }
}

pub fn unchecked(gap: &Gap) -> String {
    match gap {
            Gap::NoCluster => {
                "no cluster was given; --topology or --nodes would check it".into()
            }
            Gap::SearchBound => {
                "the search hit its bound before it had tried every placement".into()
            }
            Gap::TooManyTied => {
                format!("more than {MAX_TIED} workloads can get in each other's way")
            }
            Gap::NotModelled(what) => {
                format!("{what} was not checked, and can decide the verdicts")
            }
            Gap::AffinityTargetMissing => "the pod affinity was not checked: the pods that it needs are not in the input".into(),
            Gap::UnplacedPods(id) => {
                format!("the pods of {id} were not checked, and may keep these off a node")
            }
            Gap::NamespaceMissing(name) => {
                format!("the namespaceSelector was not checked: the Namespace {name} is not in the input"
                )
            }
            Gap::NodeLabel(key) => {
                format!("the rule on {key} was not checked: only real nodes can tell, and --nodes would check it"
                )
            }
            Gap::ClaimMissing(name, _) => {
                format!("the claim {name} was not checked: it is not in the input, and may be ReadWriteOnce"
                )
            }
            Gap::BudgetPicksSinglePods(budget) => {
                format!("the drain was not checked: {budget} picks single pods, by a label that their controller adds"
                )
            }
            Gap::BudgetCountsOthers { budget, pods } => {
                format!("the drain was not checked: {budget} also counts the pods of {pods}")
            }
            Gap::ManualUpdate(reason) => {
                let reason = match reason {
                    ManualUpdate::Paused => "it is paused",
                    ManualUpdate::OnDelete => "its update strategy is OnDelete",
                    ManualUpdate::Partition => "its update has a partition",
                    ManualUpdate::OwnController => {
                        "its own controller decides how pods are replaced"
                    }
                };
format!("the rollout was not checked: {reason}")
            }
            Gap::RolloutUnderWay => "the upgrade was not checked: an earlier rollout has not finished on the cluster".into(),
            Gap::NotRenderedAsUpgrade => "the upgrade was judged from an install's objects, as `helm template --is-upgrade` fails; give the chart the passwords that it would look up".into(),
            Gap::DrainAbove(replicas) => {
                format!("the drain was not checked above {replicas} replicas, where some stay Pending"
                )
            }
            Gap::Unlisted(kind) => format!("what turns on each {kind} of the cluster was not checked, as you may not list them all"
            ),
            Gap::RehearsalBound => {
                "a rehearsal hit its bound before it had drained every node".into()
            }
            Gap::PreemptedInADrain => "how many pods a drain leaves was not checked: an evicted pod of higher priority \
                 may preempt them".into(),
            Gap::Invalid(id) => format!("nothing is confirmed while {id} is invalid"),
        }
}

pub fn condition(condition: Condition) -> String {
    match condition {
        Condition::UnluckyPlacement => "with unlucky placement or timing".into(),
        Condition::InEveryRunTried => "in every run that was tried".into(),
        Condition::AutoscalerFloor(floor) => {
            format!("while the autoscaler is at its floor of {floor}")
        }
        Condition::AutoscalerAbove(replicas) => {
            format!("while the autoscaler asks for {replicas} replicas")
        }
        Condition::VolumeOnOneNode => "if the volume can attach to only one node".into(),
        Condition::EachNodeAZone => {
            "if each node is in a zone of its own, or the volumes are local".into()
        }
        Condition::MeantForThisCluster => "if it is meant to run on this cluster".into(),
        Condition::SlowStart => "if its pods are slow to start".into(),
        Condition::InNameOrder => "with the nodes taken in name order".into(),
        Condition::NoNodeJoins => "if no new node joins first".into(),
        Condition::WhileJobRuns => "while a Job has a pod".into(),
    }
}

pub fn refusing_nodes(refusal: &NodeRefusal) -> String {
    match &refusal.nodes[..] {
        [] => format!("every node: {}", obstacle(&refusal.obstacle)),
        nodes => format!("{}: {}", few(nodes, ", "), obstacle(&refusal.obstacle)),
    }
}

pub fn obstacle(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::NodeSelector => "left out by the node selector or node affinity".into(),
        Obstacle::Taint(key) => format!("the taint {key} is not tolerated"),
        Obstacle::Cordoned => "cordoned".into(),
        Obstacle::Down => "down".into(),
        Obstacle::VolumeUnreachable(claim) => {
            format!("cannot reach the volume that the claim {claim} is bound to")
        }
        Obstacle::NoSpareVolume(claim) => format!("no free local volume for the claim {claim}"),
        Obstacle::NoRoom { resource: Resource::Pods, .. } => "no room for more pods".into(),
        Obstacle::NoRoom { resource, requested, free } => {
            let (requested, free) = (resource.format(*requested), resource.format(*free));
            format!(
                "not enough {resource}: the pod requests {requested}, and at most {free} is free"
            )
        }
        Obstacle::MissingLabel { label, .. } => {
            format!("no {label} label, which a required rule needs")
        }
        Obstacle::Rule { rule, about } => match rule {
            RuleKind::AntiAffinity => {
                format!("taken, under required anti-affinity on {about}")
            }
            RuleKind::ExistingAntiAffinity => {
                format!(
                    "a pod that is there keeps it out, by its own required anti-affinity on {about}"
                )
            }
            RuleKind::Affinity => {
                format!("lacks the pod that required affinity on {about} asks for")
            }
            RuleKind::Spread => {
                format!("one more pod would exceed the maxSkew of the spread over {about}")
            }
            RuleKind::HostPort => format!("host port {about} is taken"),
            RuleKind::Claim => {
                format!("the claim {about} is in use elsewhere, and cannot be shared")
            }
        },
    }
}

pub fn denial(refusal: &CreationRefusal) -> String {
    match refusal {
        CreationRefusal::Hindered(hindrance) => hindrance.reason.clone(),
        CreationRefusal::QuotaNeedsValue { quota, key } => {
            format!("{quota} refuses the pod: it limits {key}, so every container must set that")
        }
        CreationRefusal::QuotaExceeded { quota, key, resource, hard, used, requested, .. } => {
            let [hard, used, requested] =
                [hard, used, requested].map(|amount| resource.format(*amount));
            format!(
                "{quota} refuses the pod: {key} is limited to {hard}, {used} is used, and it needs {requested}"
            )
        }
        CreationRefusal::OwnWebhook(configuration) => {
            format!("no pod is left to answer {configuration}, which must admit the new one")
        }
    }
}

pub fn measure(measure: &Measure) -> String {
    match measure {
        Measure::Use(Method::InPlace) => "upgrade the nodes in place".into(),
        Measure::Use(Method::Replace) => {
            "replace the nodes, each after its successor has joined".into()
        }
        Measure::AddNode { like, zone: Some(zone) } => {
            format!("add a node like {like} in {zone}")
        }
        Measure::AddNode { like, zone: None } => format!("add a node like {like}"),
        Measure::LetGo { budget, pods } => {
            format!("let {budget} allow {}", count(pods, "eviction"))
        }
        Measure::MakeTheOnlyBudget(budget) => {
            format!("make {budget} the only budget of its pods")
        }
        Measure::MendUnreadyPods => "mend the pods that are not ready".into(),
    }
}
