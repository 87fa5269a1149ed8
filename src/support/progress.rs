//! A bar on standard error for long work. It shows only on a terminal, and only for the command line.

use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// With fewer steps, the work is over before a bar could be read.
const FEWEST_STEPS: usize = 1_000;

static IS_WANTED: AtomicBool = AtomicBool::new(false);

pub struct Progress(Option<ProgressBar>);

pub fn show() {
    IS_WANTED.store(true, Ordering::Relaxed);
}

impl Progress {
    pub fn none() -> Self {
        Self(None)
    }

    /// The bar goes when this is dropped.
    pub fn of(title: &'static str, steps: usize) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%").ok();
        Self(style.filter(|_| steps >= FEWEST_STEPS && IS_WANTED.load(Ordering::Relaxed)).map(
            |style| {
                ProgressBar::new(steps as u64)
                    .with_style(style)
                    .with_message(title)
                    .with_finish(ProgressFinish::AndClear)
            },
        ))
    }

    pub fn advance(&self) {
        self.0.iter().for_each(|bar| bar.inc(1));
    }
}
