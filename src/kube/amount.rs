//! A number of pods, given outright or as a percentage.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::yaml::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Amount {
    Count(u32),
    Percent(u32),
}

const FORM: &str = "must be a whole number, 0 or more, or a percentage such as 25%";

impl Amount {
    pub fn of(node: &Node) -> Option<Self> {
        match node.as_int() {
            Some(count) => Self::count(count),
            None => Self::percent(node.text()),
        }
    }

    fn count(count: i64) -> Option<Self> {
        i32::try_from(count).ok()?.try_into().ok().map(Self::Count)
    }

    fn percent(text: &str) -> Option<Self> {
        text.strip_suffix('%')
            .filter(|digits| !digits.starts_with('+'))?
            .parse()
            .ok()
            .map(Self::Percent)
    }

    pub fn is_zero(self) -> bool {
        matches!(self, Self::Count(0) | Self::Percent(0))
    }

    pub fn is_over_all(self) -> bool {
        matches!(self, Self::Percent(101..))
    }

    pub fn rounded_up(self, total: u32) -> u32 {
        self.scaled(total, 99)
    }

    pub fn rounded_down(self, total: u32) -> u32 {
        self.scaled(total, 0)
    }

    fn scaled(self, total: u32, bias: u64) -> u32 {
        match self {
            Self::Count(count) => count,
            Self::Percent(percent) => ((u64::from(percent) * u64::from(total) + bias) / 100)
                .try_into()
                .unwrap_or(u32::MAX),
        }
    }
}

impl FromStr for Amount {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::count).or_else(|| Self::percent(text)).ok_or(FORM)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count(count) => write!(f, "{count}"),
            Self::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Count(count) => serializer.serialize_u32(*count),
            Self::Percent(_) => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = serde_json::Value::deserialize(deserializer)?;
        Self::of(&Node::from_json(json, &Default::default())).ok_or_else(|| de::Error::custom(FORM))
    }
}
