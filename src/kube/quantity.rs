//! Amounts of a resource, such as `250m` or `64Mi`.

use crate::yaml::{Node, Value};

/// A quantity by its value, so that `1Gi` equals `1024Mi`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Quantity {
    /// Kubernetes rounds anything finer than a billionth up.
    nanos: i128,
}

const BINARY_SUFFIXES: [&str; 6] = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
/// Each with its power of ten.
const DECIMAL_SUFFIXES: [(&str, i32); 10] = [
    ("n", -9),
    ("u", -6),
    ("m", -3),
    ("", 0),
    ("k", 3),
    ("M", 6),
    ("G", 9),
    ("T", 12),
    ("P", 15),
    ("E", 18),
];

impl Quantity {
    /// YAML may give a quantity as text or as a number.
    pub fn of(node: &Node) -> Option<Self> {
        match &node.value {
            Value::Text(text) => Self::parse(text.trim()),
            Value::Int(number) => Self::parse(&number.to_string()),
            Value::Float(number) => Self::parse(&format!("{number:e}")),
            _ => None,
        }
    }

    /// Follows `ParseQuantity` in apimachinery. A value too large to hold is capped, as it is there.
    pub fn parse(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let end = unsigned.find(|c: char| !c.is_ascii_digit() && c != '.');
        let (number, suffix) = unsigned.split_at(end.unwrap_or(unsigned.len()));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        if text.is_empty() || fraction.contains('.') {
            return None;
        }
        // Digits past these are finer than a billionth of any unit in use.
        let fraction = &fraction[..fraction.len().min(18)];
        let mut size = whole.bytes().chain(fraction.bytes()).fold(0_u128, |sum, digit| {
            sum.saturating_mul(10).saturating_add(u128::from(digit - b'0'))
        });
        let mut power = 9 - fraction.len() as i32;
        if let Some(position) = BINARY_SUFFIXES.iter().position(|known| *known == suffix) {
            size = size.saturating_mul(1 << (10 * (position + 1)));
        } else if let Some((_, exponent)) = DECIMAL_SUFFIXES.iter().find(|it| it.0 == suffix) {
            power += exponent;
        } else {
            power = power.saturating_add(suffix.strip_prefix(['e', 'E'])?.parse().ok()?);
        }
        let factor = 10_u128.saturating_pow(power.unsigned_abs());
        size = if power >= 0 { size.saturating_mul(factor) } else { size.div_ceil(factor) };
        let size = i128::try_from(size).unwrap_or(i128::MAX);
        Some(Self { nanos: if text.starts_with('-') { -size } else { size } })
    }

    pub fn is_negative(self) -> bool {
        self.nanos < 0
    }

    /// In thousandths, rounded up. A negative quantity asks for nothing.
    pub fn millis(self) -> u64 {
        let nanos = self.nanos.max(0).unsigned_abs();
        u64::try_from(nanos.div_ceil(1_000_000)).unwrap_or(u64::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::Quantity;

    #[test]
    fn quantities_are_read_by_value() {
        let cases = [
            ("250m", Some(250)),
            ("0.5", Some(500)),
            (".5", Some(500)),
            ("1e3", Some(1_000_000)),
            ("1k", Some(1_000_000)),
            ("1.5Ki", Some(1_536_000)),
            ("100u", Some(1)),
            ("-1", Some(0)),
            ("1e999", Some(u64::MAX)),
            ("", None),
            ("1GB", None),
            ("1K", None),
            ("1.2.3", None),
        ];
        for (text, millis) in cases {
            assert_eq!(Quantity::parse(text).map(Quantity::millis), millis, "{text}");
        }
    }
}
