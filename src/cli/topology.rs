use super::cluster_flags::{ClusterFlags, no_cluster};
use super::{ExitStatus, output};
use crate::project::Project;
use crate::support::problem::Problems;
use crate::yaml::to_pretty_json;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart topology --control-plane 3 --workers 1
  topochart topology --control-plane 2 --arbiters 1 -o json
  kubectl get nodes -o yaml | topochart topology --nodes -")]
pub struct TopologyArgs {
    /// The format
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = TopologyFormat::Text)]
    output: TopologyFormat,
    #[command(flatten)]
    cluster: ClusterFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum TopologyFormat {
    Text,
    Json,
}

pub fn run(args: &TopologyArgs) -> Result<ExitStatus, Problems> {
    let config = Project::find(None)?.config;
    let cluster = args.cluster.cluster(&config)?.ok_or_else(|| no_cluster("`topology`"))?;
    output::data(match args.output {
        TopologyFormat::Json => to_pretty_json(&cluster),
        TopologyFormat::Text => format!(
            "controlPlaneTopology:   {}\ninfrastructureTopology: {}\nmastersSchedulable:     {}\n\n{}\n",
            cluster.control_plane_topology,
            cluster.infrastructure_topology,
            cluster.masters_schedulable,
            cluster.reasons.join("\n"),
        ),
    })?;
    Ok(ExitStatus::Clean)
}
