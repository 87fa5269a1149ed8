use serde_json::json;

use super::layer_flags::LayerFlags;
use super::topology::Format;
use super::{Status, output, source};
use crate::manifest::{Amount, Budget, Inventory, Placement, Update, Workload};
use crate::problem::join;
use crate::render::{Rendered, Renderer, Target};
use crate::simulate::{Assessment, Question, Simulator};
use crate::terminal;
use crate::topology::Topology;
use crate::yaml::to_pretty_json;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart preview standard
  topochart preview standard --anti-affinity required
  topochart preview standard --control-plane 3 --workers 1")]
pub struct Args {
    /// The bundle [default: the base values]
    bundle: Option<String>,
    /// The format
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    output: Format,
    #[command(flatten)]
    layers: LayerFlags,
}

struct Row {
    topology: String,
    workload: String,
    replicas: u32,
    budget: String,
    strategy: String,
    anti_affinity: &'static str,
    assessment: Assessment,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (chart, request) = args.layers.load()?;
    let target = source::target(args.bundle.as_deref(), &chart)?;
    let targets = match target.topology.is_some() || request.cluster.is_some() {
        true => vec![target],
        false => Topology::ALL
            .map(|topology| Target { topology: Some(topology), ..target.clone() })
            .to_vec(),
    };
    let rendered = Renderer::new(&chart, &request).render_all(&targets)?;
    output::warnings(rendered.iter().flat_map(|it| &it.warnings));
    let rows: Vec<Vec<Row>> = rendered.iter().map(rows).collect();
    match args.output {
        Format::Text => output::styled(&table(&rows))?,
        Format::Json => {
            output::data(to_pretty_json(&Vec::from_iter(rows.iter().flatten().map(Row::to_json))))?
        }
    }
    Ok(Status::Clean)
}

fn rows(rendered: &Rendered) -> Vec<Row> {
    let inventory = Inventory::new(&rendered.objects, "default");
    let simulator = Simulator::new(&inventory, rendered.cluster.as_deref());
    let row = |(index, workload): (usize, &Workload)| {
        let budgets = join(simulator.budgets_of(index).into_iter().map(limit), ", ");
        let has = |list| !workload.pod().at("affinity.podAntiAffinity").at(list).is_empty();
        Row {
            topology: join(
                rendered.cluster.iter().map(|cluster| cluster.control_plane_topology),
                "",
            ),
            workload: workload.id.name.clone(),
            replicas: workload.replicas,
            budget: if budgets.is_empty() { "none".into() } else { budgets },
            strategy: match workload.update {
                Update::Rolling { surge, unavailable } => format!("+{surge} -{unavailable}"),
                other => other.to_string(),
            },
            anti_affinity: [(Placement::REQUIRED, "required"), (Placement::PREFERRED, "preferred")]
                .iter()
                .find(|(list, _)| has(list))
                .map_or("none", |it| it.1),
            assessment: simulator.assess(index),
        }
    };
    inventory.workloads.iter().enumerate().map(row).collect()
}

fn limit(budget: &Budget) -> String {
    match budget.max_unavailable {
        Some(most) => format!("max {most}"),
        None => format!("min {}", budget.min_available.unwrap_or(Amount::Percent(100))),
    }
}

/// A row for each topology, or for each workload in it if they are not all alike.
fn table(topologies: &[Vec<Row>]) -> String {
    let alike = topologies
        .iter()
        .all(|rows| rows.iter().all(|row| row.cells(false) == rows[0].cells(false)));
    let heading = ["TOPOLOGY", "WORKLOAD", "REPLICAS", "BUDGET", "STRATEGY", "ANTI-AFFINITY"]
        .into_iter()
        .filter(|it| !alike || *it != "WORKLOAD");
    let heading = heading.chain(Question::ALL.map(Question::heading)).map(String::from).collect();
    let shown =
        topologies.iter().flat_map(|rows| rows.iter().take(if alike { 1 } else { rows.len() }));
    let notes: indexmap::IndexSet<_> =
        topologies.iter().flatten().flat_map(|row| &row.assessment.notes).collect();
    terminal::table(heading, shown.map(|row| row.cells(!alike)))
        + &join(notes.iter().map(|note| terminal::printable(&format!("note: {note}\n"))), "")
}

impl Row {
    fn cells(&self, named: bool) -> Vec<String> {
        let settings = [
            self.replicas.to_string(),
            self.budget.clone(),
            self.strategy.clone(),
            self.anti_affinity.into(),
        ];
        let verdicts =
            Question::ALL.map(|question| self.assessment[question].verdict.word().to_owned());
        [self.topology.clone()]
            .into_iter()
            .chain(named.then(|| self.workload.clone()))
            .chain(settings)
            .chain(verdicts)
            .collect()
    }

    fn to_json(&self) -> serde_json::Value {
        let mut row = json!({
            "topology": self.topology, "workload": self.workload, "replicas": self.replicas, "budget": self.budget,
            "strategy": self.strategy, "anti_affinity": self.anti_affinity, "notes": self.assessment.notes,
        });
        Question::ALL
            .into_iter()
            .for_each(|question| row[question.key()] = json!(self.assessment[question].verdict));
        row
    }
}
