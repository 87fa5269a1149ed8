//! Ending tidily on Ctrl-C, SIGTERM, SIGHUP and SIGQUIT.
//!
//! A signal ends a process without running any destructor. So the programs that we start and the
//! temporary folders that we fill are listed here, and a thread does away with them first.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

pub struct Leftovers {
    folders: Vec<PathBuf>,
    processes: Vec<u32>,
}

static LEFTOVERS: Mutex<Leftovers> =
    Mutex::new(Leftovers { folders: Vec::new(), processes: Vec::new() });

/// The watch starts on first use, so a command that has nothing to tidy keeps the default actions.
static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::default();
    #[cfg(unix)]
    signals::watch(Arc::clone(&flag));
    flag
});

/// Keeps a signal waiting until the result is dropped. Once one has come, this never returns: Ctrl-C
/// reaches our children too, and their failure is nothing to report.
pub fn postpone() -> MutexGuard<'static, Leftovers> {
    while IS_INTERRUPTED.load(Ordering::SeqCst) {
        std::thread::park();
    }
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A folder that only this user can open, and that goes when it is dropped or a signal comes.
pub struct TemporaryFolder(PathBuf);

impl TemporaryFolder {
    pub fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let mut leftovers = postpone();
        let path = builder.tempdir()?.keep();
        leftovers.folders.push(path.clone());
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes a file at a path below this folder, unless a signal has already had it removed.
    pub fn write(&self, file: &Path, content: &[u8]) -> io::Result<()> {
        let _postponed = postpone();
        std::fs::create_dir_all(file.parent().unwrap_or(&self.0))?;
        std::fs::write(file, content)
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        let mut leftovers = postpone();
        let _ = std::fs::remove_dir_all(&self.0);
        leftovers.folders.retain(|folder| *folder != self.0);
    }
}

/// Starts a program that a signal to us will end. The caller must `wait` for it.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut leftovers = postpone();
    let child = command.spawn()?;
    leftovers.processes.push(child.id());
    Ok(child)
}

pub fn wait(mut child: Child) -> io::Result<ExitStatus> {
    let status = child.wait();
    postpone().processes.retain(|id| *id != child.id());
    status
}

/// Ends a program at once, with those that it has started.
pub fn kill(mut child: Child) {
    #[cfg(unix)]
    signals::kill_family(child.id());
    let _ = child.kill();
    let _ = wait(child);
}

#[cfg(unix)]
mod signals {
    use std::fs;
    use std::sync::atomic::AtomicBool;
    use std::sync::{Arc, PoisonError, mpsc};

    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    /// Returns once the signals are caught. If they cannot be, they keep their default actions.
    pub fn watch(is_interrupted: Arc<AtomicBool>) {
        let (ready, until_ready) = mpsc::channel::<()>();
        let _ = std::thread::Builder::new().spawn(move || {
            let mut wanted = vec![SIGINT, SIGTERM, SIGHUP, SIGQUIT];
            let ignored = ignored_mask().unwrap_or(0);
            wanted.retain(|signal| ignored & (1 << (signal - 1)) == 0);
            let Ok(mut signals) = Signals::new(&wanted) else { return };
            for signal in wanted {
                let _ = signal_hook::flag::register(signal, Arc::clone(&is_interrupted));
            }
            drop(ready);
            if let Some(signal) = signals.forever().next() {
                end_with(signal);
            }
        });
        let _ = until_ready.recv();
    }

    /// The signals that our caller had us ignore, as `nohup` does. Only Linux tells.
    fn ignored_mask() -> Option<u64> {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        u64::from_str_radix(mask.trim(), 16).ok()
    }

    fn end_with(signal: i32) -> ! {
        // The lock is never given back, so that nothing is started or written after this.
        let leftovers = super::LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner);
        for &id in &leftovers.processes {
            kill_family(id);
            if let Some(pid) = pid(id) {
                let _ = waitpid(Some(pid), WaitOptions::empty());
            }
        }
        for folder in &leftovers.folders {
            let _ = fs::remove_dir_all(folder);
        }
        // A shell stops its loop or script only if the signal itself ended the program.
        let _ = signal_hook::low_level::emulate_default_handler(signal);
        std::process::exit(128 + signal)
    }

    /// Helm catches SIGTERM and goes on rendering, and `helm` may be a script that runs the real one.
    /// A process group would cut a program off from the terminal, so Linux is asked for its children.
    pub fn kill_family(id: u32) {
        let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
        let children: String =
            threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
        if let Some(pid) = pid(id) {
            let _ = kill_process(pid, Signal::KILL);
        }
        children.split_whitespace().flat_map(str::parse).for_each(kill_family);
    }

    fn pid(id: u32) -> Option<Pid> {
        Pid::from_raw(id.try_into().ok()?)
    }
}
