//! The entries under `expect`: how many pods of a workload its author needs to stay ready.

use std::fmt;

use serde::{Deserialize, Deserializer, de};

use super::object_pattern;
use crate::kube::{Amount, Id, ObjectSet};
use crate::model::{Disturbance, Property, Ready, Verdicts};
use crate::support::origin::Origin;
use crate::yaml::Node;

#[derive(Clone, Debug, Deserialize)]
pub struct Expectation {
    #[serde(deserialize_with = "object_pattern")]
    pub object: String,
    pub ready: Needed,
    pub through: Vec<Disturbance>,
    /// Empty is every bundle.
    #[serde(default)]
    pub bundles: Vec<String>,
    #[serde(skip)]
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Needed {
    Majority,
    Amount(Amount),
}

impl Expectation {
    pub fn names(&self, workload: &Id, set: &ObjectSet) -> bool {
        workload.is_named(&self.object) || set.as_applied(workload).is_named(&self.object)
    }
}

impl Needed {
    pub const ONE: Self = Self::Amount(Amount::Count(1));

    pub fn of(self, replicas: u32) -> u32 {
        match self {
            Self::Majority => replicas / 2 + 1,
            Self::Amount(amount) => amount.rounded_up(replicas),
        }
    }

    /// A count that some run falls to, and that is too low.
    pub fn shortfall(self, verdicts: &Verdicts, through: Disturbance) -> Option<Ready> {
        let counts = &verdicts.about(through, Property::Serves).ready;
        counts.iter().copied().find(|it| it.fewest < self.of(it.of))
    }
}

impl<'de> Deserialize<'de> for Needed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let node = Node::from_json(serde_json::Value::deserialize(deserializer)?, &Origin::NOWHERE);
        match Amount::of(&node) {
            None if node.text() == "majority" => Ok(Self::Majority),
            Some(amount) if !amount.is_zero() && !amount.is_over_all() => Ok(Self::Amount(amount)),
            _ => Err(de::Error::custom(
                "must be majority, a percentage such as 50%, or a number above 0 with no quotes",
            )),
        }
    }
}

impl fmt::Display for Needed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Majority => f.write_str("a majority"),
            Self::Amount(amount) => amount.fmt(f),
        }
    }
}
