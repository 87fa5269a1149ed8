//! The flags that say what the cluster's API server is.

use crate::kube::FullVersion;
use crate::project::RenderRequest;

#[derive(clap::Args)]
pub struct TargetFlags {
    /// The Kubernetes version to render for and judge against, such as 1.31
    #[arg(long, value_name = "X.Y", value_parser = |it: &str| FullVersion::try_from(it.to_owned()), hide_short_help = true)]
    kube_version: Option<FullVersion>,
    /// APIs that the cluster has, for a Helm chart's Capabilities
    #[arg(short = 'a', long, value_name = "API", value_delimiter = ',', hide_short_help = true)]
    api_versions: Vec<String>,
}

impl TargetFlags {
    pub fn request(&self) -> RenderRequest {
        let (kube_version, api_versions) = (self.kube_version.clone(), self.api_versions.clone());
        RenderRequest { kube_version, api_versions, ..RenderRequest::default() }
    }
}
