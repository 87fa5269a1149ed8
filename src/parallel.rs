//! Spreading independent jobs over the machine's cores, with results in a fixed order.

use std::cell::Cell;
use std::panic::resume_unwind;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use self::cores::{current_core, leave_core};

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
    let home = current_core();
    let mut results = thread::scope(|scope| {
        let spawn = |_| {
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
                leave_core(home);
                share()
            })
        };
        let helpers: Vec<_> = (1..items.len().min(*CORES)).flat_map(spawn).collect();
        thread::yield_now();
        let mut results = share();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Runs a job on a stack as deep as a helper's, or here if no thread can be had.
pub fn with_deep_stack<R: Send>(job: impl Fn() -> R + Sync) -> R {
    let sharing = SHARING.get();
    let inherit = || {
        SHARING.set(sharing);
        job()
    };
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, inherit) {
            Ok(helper) => helper.join().unwrap_or_else(|panic| resume_unwind(panic)),
            Err(_) => job(),
        }
    })
}

pub fn try_map<T: Sync, R: Send, E: Send>(
    items: &[T],
    job: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    map(items, job).into_iter().collect()
}

/// Linux often queues a new thread behind its parent for longer than a whole render takes. So the
/// parent yields once, and the thread moves itself off that core.
#[cfg(target_os = "linux")]
mod cores {
    pub use rustix::thread::sched_getcpu as current_core;
    use rustix::thread::{sched_getaffinity, sched_setaffinity};

    /// Only speed depends on this, so a refusal is of no account.
    pub fn leave_core(core: usize) {
        if let Ok(allowed) = sched_getaffinity(None) {
            let mut others = allowed;
            others.unset(core);
            sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &allowed)).ok();
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod cores {
    pub fn current_core() -> usize {
        0
    }

    pub fn leave_core(_: usize) {}
}
