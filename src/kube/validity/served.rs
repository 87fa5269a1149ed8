//! Whether a release serves an object's `apiVersion` and `kind`.

use indexmap::IndexSet;

use super::api_versions::{SERVED, ServedKind};
use crate::kube::{BuiltInKind, KubeVersion, NEWEST_KNOWN, Object, group_of, is_built_in_group};
use crate::yaml::{Fault, Path};

fn listed(api_version: &str, kind: &str) -> Option<&'static ServedKind> {
    SERVED.iter().find(|it| it.kind == kind && it.api_version == api_version)
}

/// Whether an API version is one of Kubernetes' own that a release does not serve by default.
pub fn is_removed(api_version: &str, version: Option<KubeVersion>) -> bool {
    let is_built_in = api_version
        .split_once('/')
        .is_some_and(|(group, rest)| is_built_in_group(group) && !rest.contains('/'));
    is_built_in && !served_apis(version).iter().any(|it| it == api_version)
}

/// What a release serves, as `group/version` and as `group/version/Kind`.
pub fn served_apis(version: Option<KubeVersion>) -> Vec<String> {
    let minor = version.unwrap_or(NEWEST_KNOWN).minor;
    let stable = BuiltInKind::all().map(|kind| (kind.api_version, kind.name));
    // The list also has types that are only ever sent to a webhook or as an option.
    let others = SERVED.iter().map(|it| (it.api_version, it.kind));
    let others = others.filter(|(api, kind)| BuiltInKind::find(group_of(api), kind).is_some());
    let mut apis = IndexSet::new();
    for (api, kind) in stable.chain(others) {
        if listed(api, kind).is_none_or(|it| it.releases.contains(&minor)) {
            apis.extend([api.to_owned(), format!("{api}/{kind}")]);
        }
    }
    Vec::from_iter(apis)
}

/// With no version given, what the newest release serves is accepted.
pub fn fault(object: &Object, version: Option<KubeVersion>) -> Option<Fault> {
    let version = version.unwrap_or(NEWEST_KNOWN);
    let (id, written) = (&object.id, object.node.at("apiVersion").text());
    let refuse = |field: &str, complaint: String, help: String| {
        let fault = Fault::invalid(Path::dotted(field), object.node.at(field), complaint);
        Some(Fault { help: Some(help), ..fault })
    };
    // A cluster can switch on alpha and beta APIs that come and go between releases.
    let is_preview =
        written.contains("k8s.io/") && (written.contains("alpha") || written.contains("beta"));

    let Some(kind) = BuiltInKind::find(&id.group, &id.kind) else {
        if !is_built_in_group(&id.group) || is_preview || version > NEWEST_KNOWN {
            return None;
        }
        let help = "check its spelling; a custom resource needs its own group in `apiVersion`";
        return refuse("kind", format!("is not a kind that `{written}` has"), help.into());
    };
    if object.node.at("kind").text() != kind.name {
        let help = format!("did you mean `{}`, of `{}`?", kind.name, kind.api_version);
        return refuse("kind", format!("is not a kind that `{written}` has"), help);
    }

    let is_of_this_kind =
        |it: &&ServedKind| it.kind == kind.name && group_of(it.api_version) == kind.group();
    let history = Vec::from_iter(SERVED.iter().filter(is_of_this_kind));
    match listed(written, kind.name).map(|it| &it.releases) {
        Some(releases) if version.minor < releases.start => refuse(
            "apiVersion",
            format!("is not served before Kubernetes 1.{}", releases.start),
            format!("leave the object out for {version}, or use a version that {version} serves"),
        ),
        Some(releases) if version.minor >= releases.end => {
            let instead = match kind.name {
                "PodSecurityPolicy" => "use Pod Security admission in its place".to_owned(),
                _ => format!("use `{}`", kind.api_version),
            };
            let complaint = format!("is not served from Kubernetes 1.{} on", releases.end);
            let help = instead + "; for an older cluster, pass `--kube-version`";
            refuse("apiVersion", complaint, help)
        }
        Some(_) => None,
        None if written == kind.api_version => None,
        None if is_preview
            && matches!(history[..], [only] if only.releases.start > KubeVersion::OLDEST.minor) =>
        {
            None
        }
        None => refuse(
            "apiVersion",
            format!("must be `{}`; Kubernetes does not serve this one", kind.api_version),
            "change it, and check the fields against that version".into(),
        ),
    }
}
