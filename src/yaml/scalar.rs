//! What an unquoted scalar means to Kubernetes and Helm, which is YAML 1.1 with Go's numbers.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::Value;

/// The meaning of an unquoted scalar, unless it is text. Floats are as written, and may be infinite.
pub fn resolve(text: &str) -> Option<Value> {
    Some(match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Value::Bool(true),
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => Value::Bool(false),
        "true" | "True" | "TRUE" => Value::Bool(true),
        "false" | "False" | "FALSE" => Value::Bool(false),
        _ if text.starts_with(|first| matches!(first, '0'..='9' | '+' | '-' | '.')) => {
            number(text)?
        }
        _ => return None,
    })
}

/// The meaning of a scalar under a standard tag such as `!!int`, if the two agree.
pub fn resolve_tagged(tag: &str, text: &str) -> Option<Value> {
    match (tag, resolve(text)) {
        ("binary", _) => {
            let bytes = BASE64_STANDARD.decode(text.replace(['\n', '\r'], "")).ok()?;
            String::from_utf8(bytes).ok().map(Value::Text)
        }
        ("null", value @ Some(Value::Null))
        | ("bool", value @ Some(Value::Bool(_)))
        | ("int" | "float", value @ Some(Value::Int(_)))
        | ("float", value @ Some(Value::Float(_))) => value,
        ("null" | "bool" | "int" | "float", _) => None,
        _ => Some(text.into()),
    }
}

fn number(text: &str) -> Option<Value> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    if matches!(unsigned, ".inf" | ".Inf" | ".INF") || matches!(text, ".nan" | ".NaN" | ".NAN") {
        return Some(Value::Float(f64::INFINITY));
    }
    // After a leading dot, Go wants a digit on both sides of each underscore.
    let splits_digits = |(at, _): (usize, &str)| {
        text[..at].ends_with(|c: char| c.is_ascii_digit())
            && text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    if text.starts_with('.') && !text.match_indices('_').all(splits_digits) {
        return None;
    }
    let digits = text.replace('_', "");
    integer(&digits)
        .or_else(|| digits.parse().ok().filter(|n: &f64| n.is_finite()).map(Value::Float))
}

fn integer(text: &str) -> Option<Value> {
    // Go reads a sign after a binary prefix, though after no other.
    if let Some(Ok(number)) = text.strip_prefix("0b").map(|bits| i64::from_str_radix(bits, 2)) {
        return Some(Value::Int(number));
    }
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', b'o' | b'O', ..] => (8, &unsigned[2..]),
        [b'0', b'b' | b'B', ..] => (2, &unsigned[2..]),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    if digits.starts_with('+') {
        return None;
    }
    let size = u64::from_str_radix(digits, radix).ok()?;
    let signed = if text.starts_with('-') { -i128::from(size) } else { i128::from(size) };
    let too_wide = (unsigned == text).then_some(Value::Float(size as f64));
    i64::try_from(signed).ok().map(Value::Int).or(too_wide)
}

/// The JSON key that a scalar key becomes. Null and collections cannot be keys.
pub fn key_text(value: Value) -> Option<String> {
    match value {
        Value::Text(text) => Some(text),
        Value::Bool(flag) => Some(flag.to_string()),
        Value::Int(number) => Some(number.to_string()),
        Value::Float(number) => {
            // Go's `%g` of a 32-bit float.
            let scientific = format!("{:e}", number as f32);
            let (mantissa, exponent) = scientific.split_once('e')?;
            Some(match exponent.parse::<i32>().ok()? {
                -4..6 => (number as f32).to_string(),
                exponent => format!("{mantissa}e{exponent:+03}"),
            })
        }
        Value::Null | Value::List(_) | Value::Map(_) => None,
    }
}
