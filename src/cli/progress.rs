//! A bar on standard error for long work. It shows only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::model::{Detail, Effort, OnStep, no_progress};

/// With fewer steps, the work is over before a bar could be read.
const FEWEST_STEPS: usize = 1_000;

/// The bar goes when the result is dropped.
fn bar(title: &'static str, steps: usize) -> OnStep {
    match ProgressStyle::with_template("{msg} {wide_bar} {percent}%") {
        Ok(style) if steps >= FEWEST_STEPS => {
            let bar = ProgressBar::new(steps as u64).with_style(style).with_message(title);
            let bar = bar.with_finish(ProgressFinish::AndClear);
            Box::new(move || bar.inc(1))
        }
        _ => no_progress(title, steps),
    }
}

/// The usual effort, with a bar. A trace needs every step of a failing run.
pub fn effort(is_traced: bool) -> Effort {
    let detail = if is_traced { Detail::EveryStep } else { Detail::End };
    Effort { detail, start_progress: bar, ..Effort::default() }
}
