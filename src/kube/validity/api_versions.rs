//! What each release serves, and when each feature gate came on, read from `api_versions.txt`.

use std::ops::Range;
use std::sync::LazyLock;

use crate::kube::KubeVersion;

/// One kind under one API version.
pub struct ServedKind {
    pub api_version: &'static str,
    pub kind: &'static str,
    /// The minor releases that serve it by default.
    pub releases: Range<u32>,
}

pub static SERVED: LazyLock<Vec<ServedKind>> = LazyLock::new(|| {
    let row = |line: &'static str| {
        let mut words = line.strip_prefix("api ")?.split(' ');
        let (api_version, kind, from) = (words.next()?, words.next()?, words.next()?.parse().ok()?);
        let until = words.next().and_then(|it| it.parse().ok()).unwrap_or(u32::MAX);
        Some(ServedKind { api_version, kind, releases: from..until })
    };
    TABLE.lines().filter_map(row).collect()
});

const TABLE: &str = include_str!("api_versions.txt");

/// The first release in which a gate is on by default, unless that is older than any that we know.
pub fn gate_is_on_from(gate: &str) -> Option<KubeVersion> {
    let minor = TABLE
        .lines()
        .find_map(|it| it.strip_prefix("gate ")?.strip_prefix(gate)?.strip_prefix(' '));
    minor?.parse().ok().map(KubeVersion::v1)
}
