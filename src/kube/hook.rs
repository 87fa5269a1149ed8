//! Helm's hooks: the steps of a release at which an object is created, and whether it stays.

use super::Object;
use crate::yaml::Node;

/// The events of installs and upgrades, as `helm.sh/hook` names them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HookEvent {
    PreInstall,
    PostInstall,
    PreUpgrade,
    PostUpgrade,
}

impl HookEvent {
    pub const ALL: [Self; 4] =
        [Self::PreInstall, Self::PostInstall, Self::PreUpgrade, Self::PostUpgrade];

    pub fn name(self) -> &'static str {
        match self {
            Self::PreInstall => "pre-install",
            Self::PostInstall => "post-install",
            Self::PreUpgrade => "pre-upgrade",
            Self::PostUpgrade => "post-upgrade",
        }
    }

    pub fn is_of_an_upgrade(self) -> bool {
        matches!(self, Self::PreUpgrade | Self::PostUpgrade)
    }
}

impl Object {
    /// Whether Helm or Argo CD creates it at some step of a release, apart from the other objects.
    pub fn is_hook(&self) -> bool {
        let annotations = self.node.at("metadata.annotations");
        annotations.get("helm.sh/hook").is_some()
            || (annotations.get("argocd.argoproj.io/hook").is_some() && !self.is_applied_by_helm)
    }

    /// The pod of a hook that Helm waits for, which it does only for these kinds.
    pub fn awaited_pod(&self) -> Option<&Node> {
        if self.id.is("batch", "Job") || self.id.is("", "Pod") { self.pod_spec() } else { None }
    }

    pub fn is_hook_on(&self, event: HookEvent) -> bool {
        self.annotation("helm.sh/hook").split(',').any(|it| it.trim() == event.name())
    }

    /// With no policy, Helm deletes a hook just before it creates it again.
    pub fn has_delete_policy(&self, policy: &str) -> bool {
        match self.annotation("helm.sh/hook-delete-policy") {
            "" => policy == "before-hook-creation",
            written => written.split(',').any(|it| it.trim() == policy),
        }
    }

    /// Whether it stays when it leaves the release.
    pub fn is_kept_by_helm(&self) -> bool {
        self.annotation("helm.sh/resource-policy") == "keep"
    }

    pub fn is_kept_by_argo_or_flux(&self) -> bool {
        self.annotation("argocd.argoproj.io/sync-options").contains("Prune=false")
            || self.annotation("kustomize.toolkit.fluxcd.io/prune") == "disabled"
    }

    /// Helm runs the hooks of one event in this order, and waits for each Job before the next.
    pub fn hook_order(&self) -> (i64, &str, usize) {
        let weight = self.annotation("helm.sh/hook-weight").parse().unwrap_or(0);
        (weight, &self.id.name, super::install_rank(&self.id.kind).0)
    }

    /// Whether it is on the cluster between releases. A hook stays unless its policy deletes it,
    /// and a test hook is never there.
    pub fn stays_installed(&self) -> bool {
        let is_created = || HookEvent::ALL.into_iter().any(|event| self.is_hook_on(event));
        self.is_from_cluster
            || !self.is_hook()
            || (is_created() && !self.has_delete_policy("hook-succeeded"))
    }
}
