//! Working with paths that may not exist yet, or that lead through links.

use std::path::{Component, Path, PathBuf};

use crate::support::problem::join;
use crate::support::write::MAX_LINKS;

/// The absolute path with its links resolved, also where it or a link's target does not exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    let mut path =
        std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned());
    for _ in 0..MAX_LINKS {
        let Some(existing) = path.ancestors().find(|it| it.symlink_metadata().is_ok()) else {
            break;
        };
        let rest = path.strip_prefix(existing).unwrap_or(Path::new(""));
        if let Ok(real) = existing.canonicalize() {
            return without_dots(&real.join(rest));
        }
        let Ok(target) = existing.read_link() else { break };
        path = existing.with_file_name(target).iter().chain(rest).collect();
    }
    path
}

/// An absolute path with its `.` and `..` worked out.
pub fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}

/// The way from a folder to a path, with `/` between its parts on every system.
pub fn relative_path(from: &Path, to: &Path) -> String {
    let (from, to) = (real_path(from), real_path(to));
    let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
    let up = from.iter().skip(shared).map(|_| "..".into());
    let down = to.iter().skip(shared).map(|part| part.to_string_lossy());
    let way = join(up.chain(down), "/");
    if way.is_empty() { ".".to_owned() } else { way }
}
