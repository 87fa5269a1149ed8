//! Spreading independent jobs over the machine's cores, with results in a fixed order.

use std::cell::Cell;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, mpsc};
use std::thread;

/// Templates and nested data are walked recursively. Untouched stack costs nothing.
const STACK_BYTES: usize = 256 << 20;

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

thread_local! {
    /// Set while a thread does its share of a `map`, when the cores are already taken.
    static SHARING: Cell<bool> = const { Cell::new(false) };
}

pub fn map<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync) -> Vec<R> {
    if items.len() < 2 || SHARING.get() {
        return items.iter().map(job).collect();
    }
    let next = AtomicUsize::new(0);
    let share = || {
        SHARING.set(true);
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done: Vec<_> = indexes.map_while(|at| Some((at, job(items.get(at)?)))).collect();
        SHARING.set(false);
        done
    };
    let mut results = thread::scope(|scope| {
        let (started, has_started) = mpsc::channel();
        let spawn = |_| {
            let started = started.clone();
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                started.send(()).ok();
                share()
            })
        };
        let helpers: Vec<_> = (1..items.len().min(*CORES)).flat_map(spawn).collect();
        // Linux often queues a new thread behind its parent for milliseconds. Sleeping until one
        // has started gets this thread woken on an idle core.
        has_started.iter().take(helpers.len().min(1)).for_each(drop);
        let mut results = share();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

pub fn try_map<T: Sync, R: Send, E: Send>(
    items: &[T],
    job: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    map(items, job).into_iter().collect()
}
