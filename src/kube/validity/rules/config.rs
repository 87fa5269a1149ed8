//! ConfigMaps and Secrets.

use super::RuleTable;
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{FieldCheck, is_set};
use crate::kube::validity::formats::{DATA_KEY, decode_base64};
use crate::yaml::Node;

const MAX_BYTES: usize = 1024 * 1024;

pub const RULES: RuleTable = &[
    ("ConfigMap", &[With(config_map)]),
    ("ConfigMap.binaryData", &[Keys(DATA_KEY)]),
    ("ConfigMap.data", &[Keys(DATA_KEY)]),
    ("Secret", &[With(secret)]),
    ("Secret.data", &[Keys(DATA_KEY)]),
    ("Secret.stringData", &[Keys(DATA_KEY)]),
];

fn config_map<'a>(check: &mut FieldCheck<'a>, map: &'a Node) {
    for (key, value) in map.at("binaryData").entries() {
        check.refuse_if(map.at("data").get(key).is_some(), value, "must not be in `data` too");
    }
    size(check, map, "data", "binaryData");
}

fn size<'a>(check: &mut FieldCheck<'a>, object: &'a Node, plain: &str, encoded: &str) {
    let (plain, encoded) = (object.at(plain), object.at(encoded));
    let mut bytes: usize = plain.children().map(|value| value.text().len()).sum();
    for (_, value) in encoded.entries().filter(|(key, _)| plain.get(key).is_none()) {
        bytes += decode_base64(value.text()).map_or(0, |decoded| decoded.len());
    }
    check.refuse_if(bytes > MAX_BYTES, object, "must hold 1 MiB of data at most");
}

fn secret<'a>(check: &mut FieldCheck<'a>, secret: &'a Node) {
    size(check, secret, "stringData", "data");
    let (plain, encoded) = (secret.at("stringData"), secret.at("data"));
    let has = |key: &str| plain.get(key).or(encoded.get(key)).is_some();
    let kind = secret.at("type");
    let (is_met, needed) = match kind.text() {
        "kubernetes.io/tls" => {
            (has("tls.crt") && has("tls.key"), "the keys `tls.crt` and `tls.key`")
        }
        "kubernetes.io/basic-auth" => {
            (has("username") || has("password"), "the key `username` or `password`")
        }
        "kubernetes.io/ssh-auth" => {
            let key = plain.get("ssh-privatekey").or(encoded.get("ssh-privatekey"));
            (key.is_some_and(is_set), "a value under the key `ssh-privatekey`")
        }
        "kubernetes.io/dockercfg" => {
            (holds_json(secret, ".dockercfg"), "JSON under the key `.dockercfg`")
        }
        "kubernetes.io/dockerconfigjson" => {
            (holds_json(secret, ".dockerconfigjson"), "JSON under the key `.dockerconfigjson`")
        }
        "kubernetes.io/service-account-token" => {
            let account =
                secret.at("metadata.annotations").get("kubernetes.io/service-account.name");
            (account.is_some_and(is_set), "the annotation `kubernetes.io/service-account.name`")
        }
        _ => return,
    };
    check.refuse_if(!is_met, kind, &format!("needs {needed}"));
}

fn holds_json(secret: &Node, key: &str) -> bool {
    let bytes = match (secret.at("stringData").get(key), secret.at("data").get(key)) {
        (Some(plain), _) if !plain.text().contains("${") => plain.text().into(),
        (None, Some(encoded)) => match decode_base64(encoded.text()) {
            Some(bytes) => bytes,
            // That is a fault of its own, or a variable.
            None => return true,
        },
        (plain, _) => return plain.is_some(),
    };
    let json = serde_json::from_slice::<serde_json::Value>(&bytes);
    json.is_ok_and(|json| json.is_object() || json.is_null())
}
