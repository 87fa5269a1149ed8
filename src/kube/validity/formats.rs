//! The forms of names, keys, paths and addresses, after `util/validation` in apimachinery.

use std::net::{IpAddr, Ipv4Addr};

use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};

use super::check::TextFormat;

pub const DNS_LABEL: TextFormat = TextFormat {
    holds: is_dns_label,
    description: "lower-case letters, digits and `-`, 63 at most",
};

pub const DNS_LABEL_WITH_LETTER: TextFormat = TextFormat {
    holds: |text| is_dns_label(text) && text.starts_with(|c: char| c.is_ascii_lowercase()),
    description: "a letter and then lower-case letters, digits and `-`, 63 at most",
};

pub const DNS_NAME: TextFormat = TextFormat {
    holds: is_dns_name,
    description: "lower-case letters, digits, `-` and `.`, 253 at most",
};

pub const HOST: TextFormat = TextFormat {
    holds: |text| is_dns_name(text.strip_prefix("*.").unwrap_or(text)),
    description: "a lower-case host name with no scheme, port or path, which may start with `*.`",
};

/// The least that any name must be, since it becomes part of a URL.
pub const PATH_SEGMENT: TextFormat = TextFormat {
    holds: |text| !matches!(text, "." | "..") && !text.contains(['/', '%']),
    description: "a name with no `/` or `%`",
};

pub const LABEL_KEY: TextFormat = TextFormat {
    holds: is_label_key,
    description: "a key: an optional `domain/`, then 63 letters, digits, `-`, `_` or `.` at most",
};

/// Unlike a label's, an annotation's domain may have capitals.
pub const ANNOTATION_KEY: TextFormat =
    TextFormat { holds: |text| is_label_key(&text.to_lowercase()), ..LABEL_KEY };

pub const LABEL_VALUE: TextFormat = TextFormat {
    holds: is_label_value,
    description: "a label value: 63 letters, digits, `-`, `_` or `.` at most",
};

pub const PORT_NAME: TextFormat = TextFormat {
    holds: |text| {
        let has_letter = text.contains(|c: char| c.is_ascii_lowercase());
        text.len() <= 15 && is_dns_part(text) && has_letter && !text.contains("--")
    },
    description: "a port name: 15 lower-case letters, digits and `-` at most, with a letter in it",
};

pub const DATA_KEY: TextFormat = TextFormat {
    holds: |text| {
        let is_folder = text == "." || text.starts_with("..");
        (1..=253).contains(&text.len()) && consists_of(text, b"-_.") && !is_folder
    },
    description: "a file name of letters, digits, `-`, `_` and `.`",
};

pub const HEADER_NAME: TextFormat =
    TextFormat { holds: |text| consists_of(text, b"-"), description: "letters, digits and `-`" };

pub const ABSOLUTE_PATH: TextFormat =
    TextFormat { holds: |text| text.starts_with('/'), description: "a path that starts with `/`" };

pub const PATH_WITHOUT_PARENT: TextFormat =
    TextFormat { holds: |text| !steps_up(text), description: "a path with no `..`" };

pub const RELATIVE_PATH: TextFormat = TextFormat {
    holds: |text| !text.starts_with('/') && !steps_up(text),
    description: "a relative path with no `..`",
};

pub const IP: TextFormat =
    TextFormat { holds: |text| parse_ip(text).is_some(), description: "an IP address" };

pub const CIDR: TextFormat = TextFormat {
    holds: |text| Cidr::parse(text).is_some(),
    description: "a range of addresses, such as 10.0.0.0/8 or 10.0.0.1/32",
};

/// Whether it has only ASCII letters, digits and these others.
pub fn consists_of(text: &str, others: &[u8]) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || others.contains(&byte))
}

fn is_dns_part(text: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    !text.is_empty() && text.bytes().all(allowed) && text.trim_matches('-') == text
}

fn is_dns_label(text: &str) -> bool {
    text.len() <= 63 && is_dns_part(text)
}

pub fn is_dns_name(text: &str) -> bool {
    text.len() <= 253 && text.split('.').all(is_dns_part)
}

pub fn is_label_key(text: &str) -> bool {
    let is_name = |name: &str| !name.is_empty() && is_label_value(name);
    match text.split_once('/') {
        Some((domain, name)) => is_dns_name(domain) && is_name(name),
        None => is_name(text),
    }
}

fn is_label_value(text: &str) -> bool {
    text.len() <= 63 && consists_of(text, b"-_.") && text.trim_matches(['-', '_', '.']) == text
}

fn steps_up(path: &str) -> bool {
    path.split('/').any(|step| step == "..")
}

/// Kubernetes takes leading zeros in an IPv4 address, which the standard library does not.
pub fn parse_ip(text: &str) -> Option<IpAddr> {
    if text.contains(':') {
        return text.parse().ok();
    }
    let octets: Vec<u8> = text.split('.').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    Some(Ipv4Addr::from(<[u8; 4]>::try_from(octets).ok()?).into())
}

pub struct Cidr {
    /// Aligned to the left, so that both families have their prefix in the top bits.
    bits: u128,
    prefix: u32,
    is_ipv4: bool,
}

impl Cidr {
    pub fn parse(text: &str) -> Option<Self> {
        let (address, prefix) = text.split_once('/')?;
        let prefix = prefix.parse().ok()?;
        match parse_ip(address)? {
            IpAddr::V4(ip) if prefix <= 32 => {
                Some(Self { bits: u128::from(ip.to_bits()) << 96, prefix, is_ipv4: true })
            }
            IpAddr::V6(ip) if prefix <= 128 => {
                Some(Self { bits: ip.to_bits(), prefix, is_ipv4: false })
            }
            _ => None,
        }
    }

    pub fn is_strictly_inside(&self, outer: &Self) -> bool {
        self.is_ipv4 == outer.is_ipv4
            && self.prefix > outer.prefix
            && (self.bits ^ outer.bits).leading_zeros() >= outer.prefix
    }
}

/// As Go decodes it: line breaks are skipped, and spare bits at the end need not be zero.
pub fn decode_base64(text: &str) -> Option<Vec<u8>> {
    const LIKE_GO: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true),
    );
    LIKE_GO.decode(text.replace(['\r', '\n'], "")).ok()
}
