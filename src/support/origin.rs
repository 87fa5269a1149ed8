//! Where something was written.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Something that text or a value can come from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Place {
    /// A flag, such as `--set a.b`. Its value is left out when that may be secret.
    Flag(String),
    /// A file or a folder on disk.
    File(PathBuf),
    /// A document in a file on disk, under a `# Source:` line that names the template it came from.
    Saved {
        file: PathBuf,
        template: String,
    },
    /// A template that is not on disk here, by the name that a `# Source:` line gives it.
    Template(String),
    Stdin,
    /// A file of the chart that is embedded in the binary.
    BuiltIn(String),
    /// Text that is in no file here, such as a program's output or a file at a git revision.
    Elsewhere(String),
}

/// A place and, if it has lines, one of them. Every node of a tree has one, so it is cheap to copy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Origin {
    place: Option<Arc<Place>>,
    /// Counted from 1. Flags and whole files have 0.
    line: u32,
}

impl Origin {
    /// The origin of what we computed ourselves.
    pub const NOWHERE: Self = Self { place: None, line: 0 };

    pub fn new(place: Place) -> Self {
        Self { place: Some(Arc::new(place)), line: 0 }
    }

    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self::new(Place::File(path.into()))
    }

    pub fn flag(flag: impl Into<String>) -> Self {
        Self::new(Place::Flag(flag.into()))
    }

    pub fn elsewhere(name: impl Into<String>) -> Self {
        Self::new(Place::Elsewhere(name.into()))
    }

    pub fn at_line(&self, line: usize) -> Self {
        Self { place: self.place.clone(), line: u32::try_from(line).unwrap_or(u32::MAX) }
    }

    /// An equal origin with its own copy of the place. Threads that count references to one place
    /// for every node that they read slow each other down.
    pub fn unshared(&self) -> Self {
        Self { place: self.place().cloned().map(Arc::new), line: self.line }
    }

    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }

    /// The file on disk, if this is in one.
    pub fn path(&self) -> Option<&Path> {
        match self.place()? {
            Place::File(path) | Place::Saved { file: path, .. } => Some(path),
            _ => None,
        }
    }

    /// The template that a `# Source:` line names for it.
    pub fn template(&self) -> Option<&str> {
        match self.place()? {
            Place::Saved { template, .. } | Place::Template(template) => Some(template),
            _ => None,
        }
    }

    pub fn line(&self) -> Option<u32> {
        (self.line > 0).then_some(self.line)
    }

    pub fn is_flag(&self) -> bool {
        matches!(self.place(), Some(Place::Flag(_)))
    }

    /// Whether both are in one file or flag, on whatever lines.
    pub fn shares_place_with(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) | Self::Saved { file: path, .. } => path.display().fmt(f),
            Self::Stdin => f.write_str("<stdin>"),
            Self::BuiltIn(name) => write!(f, "built-in:{name}"),
            Self::Flag(name) | Self::Template(name) | Self::Elsewhere(name) => f.write_str(name),
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(place) = self.place() {
            place.fmt(f)?;
        }
        if let Some(line) = self.line() {
            write!(f, ":{line}")?;
        }
        match self.place() {
            Some(Place::Saved { template, .. }) => write!(f, " (from {template})"),
            _ => Ok(()),
        }
    }
}
