//! Working with paths that may not exist yet, or that lead through links.

use std::path::{Component, Path, PathBuf};

use crate::problem::join;

/// The absolute path with its links resolved, as far as it exists.
pub fn real_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned());
    for existing in path.ancestors() {
        if let (Ok(real), Ok(rest)) = (existing.canonicalize(), path.strip_prefix(existing)) {
            return without_dots(&real.join(rest));
        }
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
