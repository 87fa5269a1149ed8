//! A release of Kubernetes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

/// Only the minor version decides which APIs and fields there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct KubeVersion {
    pub minor: u32,
}

impl FromStr for KubeVersion {
    type Err = &'static str;

    /// Takes `1.31`, and what nodes report, such as `v1.31.2+k3s1`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "must be a Kubernetes version, such as 1.31";
        let rest = text.trim_start_matches('v').strip_prefix("1.").ok_or(FORM)?;
        let digits = rest.split(['.', '+', '-']).next().unwrap_or_default();
        digits.parse().map(|minor| Self { minor }).map_err(|_| FORM)
    }
}

impl<'de> Deserialize<'de> for KubeVersion {
    /// Only text is taken, since YAML reads an unquoted `1.30` as the number 1.3.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl fmt::Display for KubeVersion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "1.{}", self.minor)
    }
}
