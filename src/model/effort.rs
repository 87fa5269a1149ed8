//! How much work a caller asks of the model, and how it hears of the progress.

/// Is called after each step of some long work.
pub type OnStep = Box<dyn Fn() + Sync>;
/// Is called with a title and a number of steps when long work begins.
pub type StartProgress = fn(&'static str, usize) -> OnStep;

#[derive(Clone, Copy)]
pub struct Effort {
    /// The work that the workloads share which need more than their own.
    pub shared_work: u64,
    pub detail: Detail,
    pub start_progress: StartProgress,
}

/// How much to keep of a failing run.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    End,
    EveryStep,
}

impl Default for Effort {
    /// That much work takes under a second of one core.
    fn default() -> Self {
        Self { shared_work: 25_000_000, detail: Detail::End, start_progress: no_progress }
    }
}

pub fn no_progress(_title: &'static str, _steps: usize) -> OnStep {
    Box::new(|| {})
}
