//! What a table says of one workload through one disturbance: whether it ends, and how many pods stay.

use std::fmt;

use crate::model::{Disturbance, Property, Ready, Verdict, Verdicts};

/// Explains the counts among these cells, if there are any.
pub fn legend<'a>(cells: impl Iterator<Item = &'a String>) -> Option<String> {
    let counts =
        Vec::from_iter(cells.filter(|it| it.starts_with(char::is_numeric) && it.contains(" of ")));
    if counts.iter().any(|it| it.contains('(')) {
        Some(
            "Counts are the fewest pods ready at any moment. `1 (0)` is usually 1, and 0 at worst."
                .into(),
        )
    } else {
        (!counts.is_empty()).then(|| "Counts are the fewest pods ready at any moment.".into())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell {
    Stuck,
    MayStick,
    Unchecked,
    Ready(Ready),
    /// The scheduler's scores leave more pods than the worst case does.
    Usually {
        usual: u32,
        worst: Ready,
    },
    /// It ends, and there are no pods to count before and after.
    Ends,
    NotApplicable,
}

impl Cell {
    pub fn of(verdicts: &Verdicts, disturbance: Disturbance) -> Self {
        let verdict = |property| verdicts.about(disturbance, property).verdict();
        match (
            verdict(Property::Ends),
            verdict(Property::Serves),
            verdicts.fewest_ready(disturbance),
        ) {
            (Verdict::No, ..) => Self::Stuck,
            (Verdict::Depends, ..) => Self::MayStick,
            (Verdict::Unchecked, ..) | (_, Verdict::Unchecked, _) => Self::Unchecked,
            (.., Some(worst)) => match verdicts.usually_ready(disturbance) {
                Some(usual) if usual > worst.fewest => Self::Usually { usual, worst },
                _ => Self::Ready(worst),
            },
            (Verdict::Yes, ..) => Self::Ends,
            (Verdict::NotApplicable, ..) => Self::NotApplicable,
        }
    }

    pub fn keeps_a_pod(self) -> bool {
        matches!(self, Self::Ready(Ready { fewest: 1.., .. }) | Self::Usually { .. })
    }

    pub fn can_stick(self) -> bool {
        matches!(self, Self::Stuck | Self::MayStick)
    }
}

/// The columns that apply to any of these workloads. The first is always the install.
pub fn columns<'a>(workloads: impl Iterator<Item = &'a Verdicts> + Clone) -> Vec<Disturbance> {
    let applies = |it: &Disturbance| {
        workloads.clone().any(|verdicts| Cell::of(verdicts, *it) != Cell::NotApplicable)
    };
    [Disturbance::Install]
        .into_iter()
        .chain(Disturbance::COUNTED.into_iter().filter(applies))
        .collect()
}

pub fn heading(disturbance: &Disturbance) -> String {
    disturbance.name().to_uppercase()
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stuck => f.write_str("stuck"),
            Self::MayStick => f.write_str("depends"),
            Self::Unchecked => f.write_str("?"),
            Self::Ready(Ready { fewest, of }) => write!(f, "{fewest} of {of}"),
            Self::Usually { usual, worst } => {
                write!(f, "{usual} ({}) of {}", worst.fewest, worst.of)
            }
            Self::Ends => f.write_str("yes"),
            Self::NotApplicable => f.write_str("-"),
        }
    }
}
