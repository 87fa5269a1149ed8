//! The flags for replicas, PDB, strategy and anti-affinity.

use crate::kube::Amount;
use crate::kube::availability::{self as key, Override};
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::{Node, Value};

#[derive(clap::Args)]
#[command(
    next_help_heading = "Availability (VALUE for every component, or COMPONENT=VALUE for one)"
)]
pub struct AvailabilityFlags {
    /// The number of pods, or COMPONENT=N
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = None)]
    replicas: Vec<String>,
    /// A PodDisruptionBudget: auto (from two replicas up), on or off
    #[arg(long, value_name = "MODE", hide_short_help = true)]
    pdb: Vec<String>,
    /// Pods that a drain must leave running, as a number or a percentage
    #[arg(long, value_name = "AMOUNT", allow_negative_numbers = true, hide_short_help = true)]
    pdb_min_available: Vec<String>,
    /// Pods that a drain may take, as a number or a percentage
    #[arg(long, value_name = "AMOUNT", allow_negative_numbers = true, hide_short_help = true)]
    pdb_max_unavailable: Vec<String>,
    /// RollingUpdate or Recreate
    #[arg(long, value_name = "TYPE", hide_short_help = true)]
    strategy: Vec<String>,
    /// Extra pods during a rollout
    #[arg(long, value_name = "AMOUNT", allow_negative_numbers = true, hide_short_help = true)]
    max_surge: Vec<String>,
    /// Pods that may be missing during a rollout
    #[arg(long, value_name = "AMOUNT", allow_negative_numbers = true, hide_short_help = true)]
    max_unavailable: Vec<String>,
    /// Keep a component's pods apart: none, preferred or required
    #[arg(long, value_name = "MODE", hide_short_help = true)]
    anti_affinity: Vec<String>,
}

type Parse = fn(&str) -> Result<Value, &'static str>;

impl AvailabilityFlags {
    /// Weakest first: a flag for one component wins over a flag for all, wherever it stands.
    pub fn overrides(&self) -> Result<Vec<Override>, Problem> {
        let flags: [(&str, &[String], &'static str, Parse); 8] = [
            ("replicas", &self.replicas, key::REPLICAS, replicas),
            ("pdb", &self.pdb, key::PDB, budget_mode),
            ("pdb-min-available", &self.pdb_min_available, key::PDB_MIN, amount),
            ("pdb-max-unavailable", &self.pdb_max_unavailable, key::PDB_MAX, amount),
            ("strategy", &self.strategy, key::STRATEGY, strategy),
            ("max-surge", &self.max_surge, key::MAX_SURGE, amount),
            ("max-unavailable", &self.max_unavailable, key::MAX_UNAVAILABLE, amount),
            ("anti-affinity", &self.anti_affinity, key::ANTI_AFFINITY, anti_affinity),
        ];
        let mut overrides: Vec<Override> = Vec::new();
        for (flag, arguments, key, parse) in flags {
            for argument in arguments {
                let origin = Origin::flag(format!("--{flag} {argument}"));
                let (component, text) = match argument.split_once('=') {
                    Some((name, text)) => (Some(name.to_owned()), text),
                    None => (None, argument.as_str()),
                };
                let value =
                    parse(text).map_err(|rule| origin.problem(format!("the value {rule}")))?;
                let node = Node::new(value, &origin);
                // Either limit of a PDB clears the other.
                if let key::PDB_MIN | key::PDB_MAX = key {
                    let other = if key == key::PDB_MIN { key::PDB_MAX } else { key::PDB_MIN };
                    let mut earlier = overrides.iter().filter(|it| it.component == component);
                    if earlier.any(|it| it.key == other && !it.node.is_null()) {
                        return Err(both_limits().at(&origin));
                    }
                    let node = Node::new(Value::Null, &origin);
                    overrides.push(Override { component: component.clone(), key: other, node });
                }
                overrides.push(Override { component, key, node });
            }
        }
        overrides.sort_by_key(|flag| flag.component.is_some());
        Ok(overrides)
    }
}

fn both_limits() -> Problem {
    Problem::new("a PDB cannot have both minAvailable and maxUnavailable")
        .help("pass --pdb-min-available or --pdb-max-unavailable, and not both")
}

fn replicas(text: &str) -> Result<Value, &'static str> {
    let count = amount(text).ok().filter(|value| matches!(value, Value::Int(_)));
    count.ok_or("must be a whole number, 0 or more")
}

fn amount(text: &str) -> Result<Value, &'static str> {
    Ok(match text.parse()? {
        Amount::Count(count) => i64::from(count).into(),
        percent => percent.to_string().into(),
    })
}

fn budget_mode(text: &str) -> Result<Value, &'static str> {
    match text.to_lowercase().as_str() {
        "auto" => Ok("auto".into()),
        "on" | "true" => Ok(true.into()),
        "off" | "false" => Ok(false.into()),
        _ => Err("must be auto, on or off"),
    }
}

fn strategy(text: &str) -> Result<Value, &'static str> {
    one_of(&text.replace('-', ""), &["RollingUpdate", "Recreate"])
        .ok_or("must be RollingUpdate or Recreate")
}

fn anti_affinity(text: &str) -> Result<Value, &'static str> {
    one_of(text, &["none", "preferred", "required"]).ok_or("must be none, preferred or required")
}

fn one_of(text: &str, choices: &[&str]) -> Option<Value> {
    choices.iter().find(|choice| choice.eq_ignore_ascii_case(text)).map(|choice| (*choice).into())
}
