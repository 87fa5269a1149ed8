//! Spreading independent jobs over the machine's cores, with results in a fixed order.

use rayon::prelude::*;

/// More threads than this gain little.
const MAX_THREADS: usize = 8;
/// The same as the main thread's, so that deep input fits whichever thread takes it.
const STACK_BYTES: usize = 8 << 20;
/// glibc reserves 128 MB to give a thread its own heap, and `ulimit -v` counts what is reserved.
/// With less than this for each thread, the reservations would leave too little for the work.
const ADDRESS_SPACE_PER_THREAD: u64 = 512 << 20;

/// Sets up rayon's pool, with the calling thread as one of its workers.
pub fn start_pool() -> Result<(), rayon::ThreadPoolBuildError> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let affordable = address_space_limit().unwrap_or(u64::MAX) / ADDRESS_SPACE_PER_THREAD;
    let threads = cores.min(usize::try_from(affordable).unwrap_or(usize::MAX));
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads.clamp(1, MAX_THREADS))
        .stack_size(STACK_BYTES)
        .use_current_thread()
        .build_global()
}

#[cfg(target_os = "linux")]
fn address_space_limit() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::As).current
}

#[cfg(not(target_os = "linux"))]
fn address_space_limit() -> Option<u64> {
    None
}

pub fn map<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    // Jobs differ widely in size, so each is handed out alone.
    items.par_iter().with_max_len(1).map(job).collect()
}

/// Gives the error of the first item that has one, however the jobs were timed.
pub fn try_map<T: Sync, R: Send, E: Send>(
    items: &[T],
    job: impl Fn(&T) -> Result<R, E> + Sync + Send,
) -> Result<Vec<R>, E> {
    map(items, job).into_iter().collect()
}

/// Like `map`, for a few jobs of known size. The largest start first, so that no core is left
/// alone with one at the end.
pub fn map_by_size<T: Sync, R: Send>(
    items: &[T],
    size: impl Fn(&T) -> usize,
    job: impl Fn(&T) -> R + Sync + Send,
) -> Vec<R> {
    let mut queue = Vec::from_iter(items.iter().enumerate());
    queue.sort_by_cached_key(|(_, item)| std::cmp::Reverse(size(item)));
    let mut results: Vec<_> =
        queue.into_iter().par_bridge().map(|(at, item)| (at, job(item))).collect();
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Runs `work` while `waiting` waits for other programs. That gets a thread of its own, so that it
/// keeps no core of the pool idle.
pub fn while_waiting_for<A: Send, B>(
    waiting: impl FnOnce() -> A + Send + Copy,
    work: impl FnOnce() -> B,
) -> (A, B) {
    std::thread::scope(|scope| {
        let thread =
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, waiting);
        let result = work();
        (thread.ok().and_then(|thread| thread.join().ok()).unwrap_or_else(waiting), result)
    })
}
