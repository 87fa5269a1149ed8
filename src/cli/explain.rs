use super::{ExitStatus, output};
use crate::report::manual;
use crate::review::{RULES, Rule};
use crate::support::problem::Problems;
use crate::support::terminal;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart explain
  topochart explain drain-blocked")]
pub struct ExplainArgs {
    /// The rule, as a finding names it
    ///
    /// Without one, all rules are listed.
    rule: Option<String>,
}

pub fn run(args: &ExplainArgs) -> Result<ExitStatus, Problems> {
    let text = match &args.rule {
        Some(name) => {
            let rule = Rule::named(name)?;
            format!("{}\n", manual::section(rule.name).unwrap_or(rule.summary))
        }
        None => {
            let row = |rule: &&Rule| {
                vec![rule.name.into(), rule.severity.to_string(), rule.summary.into()]
            };
            let heading = ["RULE", "SEVERITY", "FINDS"].map(String::from);
            terminal::table(heading.into(), RULES.iter().map(row))
        }
    };
    output::styled(&text).map(|()| ExitStatus::Clean)
}
