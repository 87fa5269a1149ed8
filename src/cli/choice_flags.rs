//! The flags that say which Deployments a topology may scale up.

use crate::kube::availability::Choice;

#[derive(clap::Args)]
#[command(next_help_heading = "Deployments that a topology is applied to")]
pub struct ChoiceFlags {
    /// Patch only this Deployment, and let a topology scale it up
    #[arg(
        long,
        visible_alias = "deployment",
        value_name = "NAME",
        value_delimiter = ',',
        conflicts_with = "all",
        hide_short_help = true
    )]
    component: Vec<String>,
    /// Let a topology scale up every Deployment
    #[arg(long, hide_short_help = true)]
    all: bool,
}

impl ChoiceFlags {
    pub fn choice(&self) -> Choice {
        if self.all {
            Choice::All
        } else if self.component.is_empty() {
            Choice::Unmade
        } else {
            Choice::Only(self.component.clone())
        }
    }
}
