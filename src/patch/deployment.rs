//! What a topology and the overrides mean for one Deployment.

use crate::availability::{AntiAffinity, Settings, Strategy, StrategySettings};
use crate::manifest::{Amount, Inventory, Placement, Update, Workload, selects};
use crate::problem::Problem;
use crate::topology::{HOSTNAME, Topology};
use crate::yaml::{Node, typed};

pub struct Intent {
    /// In the inventory.
    pub index: usize,
    pub topology: Option<Topology>,
    /// With `replicas` set to the fewest that will run.
    pub settings: Settings,
    /// Whether `replicas` is to be written.
    pub scales: bool,
}

impl Intent {
    /// `chosen` is whether a topology may scale this one up.
    pub fn new(
        index: usize,
        inventory: &Inventory,
        mut settings: Settings,
        topology: Option<Topology>,
        chosen: bool,
        notes: &mut Vec<Problem>,
    ) -> Self {
        let workload = &inventory.workloads[index];
        let current = workload.fewest_replicas();
        let name = &workload.id.name;
        let mut leave = |why: String, help: String| {
            notes.push(
                workload
                    .spec
                    .nearest("replicas")
                    .origin
                    .problem(format!("{} is not scaled: {why}", workload.id))
                    .help(help),
            );
            None
        };
        let wanted =
            settings.deployment.replicas.or_else(|| match topology?.is_highly_available() {
                _ if workload.spec.at("replicas").as_str().is_some() => {
                    leave("its `replicas` is not a number".into(), "fill that in first".into())
                }
                true if current >= 2 => None,
                true => match harm_in_scaling(workload, inventory, &settings) {
                    Some(harm) => {
                        leave(harm, format!("if two can run at once, pass --replicas {name}=2"))
                    }
                    None if !chosen => leave(
                        "the input has several Deployments".into(),
                        format!("pass --component {name}, or --all"),
                    ),
                    None => Some(2),
                },
                false => match workload.autoscaler {
                    Some(range) => leave(
                        format!("{} decides its replicas", range.object.id),
                        "change the autoscaler".into(),
                    ),
                    None => Some(current.min(1)),
                },
            });
        let replicas = wanted.unwrap_or(current);
        let scales = wanted.is_some_and(|wanted| {
            wanted != workload.replicas || settings.deployment.replicas.is_some()
        });
        settings.deployment.replicas = Some(replicas);
        if topology.is_some_and(Topology::is_highly_available)
            && replicas >= 2
            && workload.pod().at("affinity.podAntiAffinity").is_empty()
        {
            settings.deployment.anti_affinity.get_or_insert(AntiAffinity::Preferred);
        }
        Self { index, topology, settings, scales }
    }

    pub fn edit(&self, workload: &Workload, spec: &mut Node) {
        if self.scales {
            spec.make("replicas").value = i64::from(self.settings.replicas()).into();
        }
        self.edit_strategy(workload, spec);
        self.edit_anti_affinity(workload, spec);
    }

    /// Changes what was asked for, and the other amount only if both would be 0.
    fn edit_strategy(&self, workload: &Workload, spec: &mut Node) {
        let asked = &self.settings.deployment.strategy;
        let is_recreate = spec.at("strategy.type").text() == "Recreate";
        let tight = self.settings.lacks_room_to_surge() && workload.update != Update::Recreate;
        if *asked == StrategySettings::default() && !tight {
            return;
        }
        let defaults = self.settings.strategy();
        if asked.kind == Some(Strategy::Recreate) || is_recreate || tight {
            *spec.make("strategy") = defaults;
            return;
        }
        if asked.kind.is_some() {
            spec.make("strategy.type").value = "RollingUpdate".into();
        }
        for (field, given, other) in [
            ("maxSurge", asked.max_surge, asked.max_unavailable),
            ("maxUnavailable", asked.max_unavailable, asked.max_surge),
        ] {
            let path = format!("strategy.rollingUpdate.{field}");
            let would_freeze = other.is_some_and(Amount::is_zero)
                && Amount::of(spec.at(&path)).is_none_or(Amount::is_zero);
            if given.is_some() || would_freeze {
                *spec.make(&path) = defaults.at("rollingUpdate").at(field).clone();
            }
        }
    }

    /// Replaces the terms that keep the Deployment's own pods apart, and leaves the others.
    fn edit_anti_affinity(&self, workload: &Workload, spec: &mut Node) {
        let Some(wanted) = self.settings.deployment.anti_affinity else { return };
        let key =
            self.settings.deployment.anti_affinity_topology_key.as_deref().unwrap_or(HOSTNAME);
        let is_own = |entry: &Node| {
            let term = entry.get("podAffinityTerm").unwrap_or(entry);
            (wanted == AntiAffinity::None || term.at("topologyKey").text() == key)
                && selects(typed(term.at("labelSelector")).value.as_ref(), &workload.labels)
        };
        let mut affinity = spec.at("template.spec.affinity").clone();
        let mut rules = affinity.remove("podAntiAffinity").unwrap_or_default();
        let before = rules.clone();
        let already_preferred = wanted == AntiAffinity::Preferred
            && rules.at(Placement::PREFERRED).items().iter().any(is_own);
        for list in [Placement::REQUIRED]
            .into_iter()
            .chain((!already_preferred).then_some(Placement::PREFERRED))
        {
            if rules.at(list).items().iter().any(is_own) {
                rules.make(list).make_list().retain(|entry| !is_own(entry));
                if rules.at(list).is_empty() {
                    rules.remove(list);
                }
            }
        }
        let untouched = rules == before;
        if !rules.is_empty() {
            *affinity.make("podAntiAffinity") = rules;
        }
        if !already_preferred {
            self.settings.add_anti_affinity(&mut affinity, spec.at("selector"));
        }
        if !affinity.is_empty() {
            *spec.make("template.spec.affinity") = affinity;
        } else if !untouched {
            spec.make("template.spec").remove("affinity");
        }
    }
}

fn harm_in_scaling<'a>(
    workload: &Workload<'a>,
    inventory: &Inventory<'a>,
    settings: &Settings,
) -> Option<String> {
    let asked = &settings.deployment.strategy;
    let stays_recreate = *asked == StrategySettings::default()
        && workload.spec.at("strategy.type").text() == "Recreate";
    if let Some(autoscaler) = workload.autoscaler {
        Some(format!("it is under the autoscaler {}", autoscaler.object.id))
    } else if workload.replicas == 0 {
        Some("it is at zero replicas".into())
    } else if stays_recreate || asked.kind == Some(Strategy::Recreate) {
        Some("it uses Recreate, so two of its pods may not be able to run at once".into())
    } else if let Some(claim) = inventory.exclusive_claims(workload).first() {
        Some(format!("it mounts the {} claim {}", claim.mode, claim.name))
    } else {
        let unknown = inventory.unknown_claims(workload);
        Some(format!(
            "it mounts the claim {}, which is not in the input and may be ReadWriteOnce",
            unknown.first()?
        ))
    }
}
