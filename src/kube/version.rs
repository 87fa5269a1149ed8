//! A release of Kubernetes.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

/// Only the minor version decides which APIs and fields there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct KubeVersion {
    pub minor: u32,
}

impl KubeVersion {
    /// The oldest release whose APIs we know.
    pub const OLDEST: Self = Self::v1(24);
    /// From this release on, `matchLabelKeys` in a pod affinity term is on by default.
    pub const AFFINITY_LABEL_KEYS: Self = Self::v1(31);

    pub const fn v1(minor: u32) -> Self {
        Self { minor }
    }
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

/// A version as a user gave it, such as `v1.30.9-gke.100`, which is how a chart gets to see it.
#[derive(Clone, Debug, Deserialize)]
// Only text is taken, since YAML reads an unquoted `1.30` as the number 1.3.
#[serde(try_from = "String")]
pub struct FullVersion {
    pub text: String,
    pub release: KubeVersion,
}

impl TryFrom<String> for FullVersion {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let release: KubeVersion = text.parse()?;
        if release < KubeVersion::OLDEST {
            Err("must be 1.24 or later")
        } else {
            Ok(Self { text, release })
        }
    }
}

impl fmt::Display for KubeVersion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "1.{}", self.minor)
    }
}
