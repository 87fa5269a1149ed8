//! Spreading independent jobs over the machine's cores, with results in a fixed order.

use rayon::prelude::*;

/// More threads than this gain little, and each reserves address space that a `ulimit -v` counts.
const MAX_THREADS: usize = 8;

/// Sets up rayon's pool, with the calling thread as one of its workers.
pub fn start_pool() -> Result<(), rayon::ThreadPoolBuildError> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    rayon::ThreadPoolBuilder::new()
        .num_threads(cores.min(MAX_THREADS))
        .use_current_thread()
        .build_global()
}

pub fn map<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    items.par_iter().map(job).collect()
}

/// Gives the error of the first item that has one, however the jobs were timed.
pub fn try_map<T: Sync, R: Send, E: Send>(
    items: &[T],
    job: impl Fn(&T) -> Result<R, E> + Sync + Send,
) -> Result<Vec<R>, E> {
    map(items, job).into_iter().collect()
}
