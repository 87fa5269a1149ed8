//! Ranges of versions, as Helm writes them in `semverCompare` and in a chart's dependencies.

use semver::{Version, VersionReq};

use super::problem::Problem;

/// Takes ranges as Helm's `semverCompare` does. What follows a version's numbers is ignored, so
/// `v1.30.2-gke.100` is 1.30.2 and a range needs no `-0`.
pub fn is_in_range(version: &str, range: &str) -> Result<bool, Problem> {
    let not_a_version = || Problem::new("the value is not a version such as 1.30 or v2.4.1");
    let mut numbers = [0; 3];
    for (place, digits) in numbers_of(version.trim()).split('.').enumerate() {
        *numbers.get_mut(place).ok_or_else(not_a_version)? =
            digits.parse().map_err(|_| not_a_version())?;
    }
    let version = Version::new(numbers[0], numbers[1], numbers[2]);
    let mut is_in_any = false;
    for alternative in range.split("||") {
        is_in_any |= meets_all(&version, alternative).ok_or_else(|| {
            Problem::new("the range of versions is not valid")
                .help("write it as in `>=1.28, <1.31`, `~1.30` or `1.29.x || 1.30.x`")
        })?;
    }
    Ok(is_in_any)
}

fn numbers_of(version: &str) -> &str {
    version.trim_start_matches('v').split(['-', '+']).next().unwrap_or_default()
}

/// The conditions are parted by commas or spaces, and a space may follow an operator.
fn meets_all(version: &Version, conditions: &str) -> Option<bool> {
    let (mut meets, mut operator) = (None, String::new());
    for word in conditions.split([',', ' ']).filter(|word| !word.is_empty()) {
        let bound = word.trim_start_matches(['<', '>', '=', '!', '~', '^']);
        operator += &word[..word.len() - bound.len()];
        if bound.is_empty() {
            continue;
        }
        let (comparison, wanted) = match operator.as_str() {
            "" => ("=", true),
            "!=" => ("=", false),
            other => (other, true),
        };
        let condition = VersionReq::parse(&format!("{comparison}{}", numbers_of(bound))).ok()?;
        meets = Some(meets.unwrap_or(true) && condition.matches(version) == wanted);
        operator.clear();
    }
    if operator.is_empty() { meets } else { None }
}

#[cfg(test)]
mod tests {
    use super::is_in_range;

    #[test]
    fn versions_compare_by_their_numbers() {
        let cases = [
            ("1.30", ">=1.30", true),
            ("1.9", ">=1.30", false),
            ("v1.30.2-gke.100", ">=1.21-0", true),
            ("v1.30.2+k3s1", ">= 1.28, < 1.30", false),
            ("1.29.7", ">=1.28 <1.30", true),
            ("1.30.4", "1.30", true),
            ("1.31.0", "1.30", false),
            ("1.30.4", "!=1.30", false),
            ("1.30.4", "1.29.x || 1.30.x", true),
            ("2.0.0", "^1.2", false),
            ("1.2.9", "~v1.2.3", true),
        ];
        for (version, range, expected) in cases {
            assert_eq!(is_in_range(version, range), Ok(expected), "{version} {range}");
        }
        for (version, range) in [("latest", ">=1"), ("1.2.3.4", ">=1"), ("1", ""), ("1", ">=")] {
            assert!(is_in_range(version, range).is_err(), "{version} {range}");
        }
    }
}
