//! A bar on standard error for long work. It shows only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::model::{Detail, Effort, OnStep, no_progress};

/// Shorter work is over before a bar could be read.
const PATIENCE: Duration = Duration::from_millis(500);

/// The bar goes when the result is dropped.
fn bar(title: &'static str, steps: usize) -> OnStep {
    let Ok(style) = ProgressStyle::with_template("{msg} {wide_bar} {percent}%") else {
        return no_progress(title, steps);
    };
    let bar = ProgressBar::hidden()
        .with_style(style)
        .with_message(title)
        .with_finish(ProgressFinish::AndClear);
    bar.set_length(steps as u64);
    Box::new(move || {
        if bar.is_hidden() && bar.elapsed() > PATIENCE {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(1);
    })
}

/// The usual effort, with a bar. A trace needs every step of a failing run.
pub fn effort(is_traced: bool) -> Effort {
    let detail = if is_traced { Detail::EveryStep } else { Detail::End };
    Effort { detail, start_progress: bar, ..Effort::default() }
}
