//! Reading users' files as text.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use walkdir::{DirEntry, WalkDir};

use super::origin::{Origin, Place};
use super::problem::Problem;

/// A dump of a cluster with 30,000 pods has 300 MB as YAML, and 600 MB as JSON.
const MAX_FILE_BYTES: u64 = 1 << 30;

/// A decoded file.
#[derive(Clone)]
pub struct Text {
    pub origin: Origin,
    pub content: String,
    bom: Option<&'static Encoding>,
}

impl Text {
    /// Reads a file, or standard input for `-`.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        Self::from_bytes(origin_of(path), read_bytes(path)?)
    }

    /// Like `decode`, but with no copy for the usual file, which is UTF-8 with no byte order mark.
    pub fn from_bytes(origin: Origin, bytes: Vec<u8>) -> Result<Self, Problem> {
        match String::from_utf8(bytes) {
            Ok(content) if !content.starts_with('\u{FEFF}') && !content.contains('\0') => {
                Ok(Self { origin, content, bom: None })
            }
            Ok(content) => Self::decode(origin, content.as_bytes()),
            Err(error) => Self::decode(origin, error.as_bytes()),
        }
    }

    pub fn decode(origin: Origin, bytes: &[u8]) -> Result<Self, Problem> {
        let (content, encoding, malformed) = UTF_8.decode(bytes);
        let line_of = |character| {
            let before = content.split(character).next().unwrap_or_default();
            origin.at_line(before.matches('\n').count() + 1)
        };
        if content.contains('\0') {
            let message = "the file has NUL bytes: it is binary, or UTF-16 with no byte order mark";
            return Err(line_of('\0').problem(message).help("save it as UTF-8"));
        }
        if malformed {
            let message = format!("the file is not valid {}", encoding.name());
            return Err(line_of('\u{FFFD}').problem(message).help("save it as UTF-8"));
        }
        let bom = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        Ok(Self { content: content.into_owned(), origin, bom })
    }

    /// Encodes `content` the way this file was saved.
    pub fn encode(&self, content: &str) -> Vec<u8> {
        let Some(encoding) = self.bom else { return content.into() };
        let marked = format!("\u{FEFF}{content}");
        if encoding == UTF_16LE {
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if encoding == UTF_16BE {
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            marked.into_bytes()
        }
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn origin_of(path: &Path) -> Origin {
    if is_stdin(path) { Origin::new(Place::Stdin) } else { Origin::file(path) }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    let read = if is_stdin(path) {
        read_within_limit(io::stdin(), 0)
    } else {
        File::open(path).and_then(|file| read_within_limit(&file, file.metadata()?.len()))
    };
    read.map_err(|error| unreadable(path, &error))?.ok_or_else(|| {
        origin_of(path).problem("the file is over the limit of 1 GiB").help("split it")
    })
}

/// `None` if there is too much. A pipe has no size, so that shows only once it has been read.
fn read_within_limit(reader: impl Read, size: u64) -> io::Result<Option<Vec<u8>>> {
    if size > MAX_FILE_BYTES {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize)?;
    let length = reader.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok((length as u64 <= MAX_FILE_BYTES).then_some(bytes))
}

pub fn unreadable(path: &Path, error: &io::Error) -> Problem {
    origin_of(path).problem(format!("cannot read it: {error}"))
}

/// The files below a folder, sorted. Hidden entries are passed over.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let mut visited = HashSet::new();
    let is_wanted = |entry: &DirEntry| {
        let is_hidden = entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        // Links can lead to one folder twice.
        !is_hidden
            && (!entry.file_type().is_dir() || visited.insert(entry.path().canonicalize().ok()))
    };
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => match error.io_error() {
                Some(cause) if cause.kind() != io::ErrorKind::NotFound => {
                    return Err(unreadable(error.path().unwrap_or(folder), cause));
                }
                // A link that leads nowhere, or round in a circle, holds no further file.
                _ => {}
            },
        }
    }
    Ok(files)
}

pub const KUSTOMIZATION_FILES: [&str; 3] =
    ["kustomization.yaml", "kustomization.yml", "Kustomization"];

pub fn is_kustomization(file: &Path) -> bool {
    KUSTOMIZATION_FILES.iter().any(|name| file.ends_with(name))
}

pub fn kustomization_in(folder: &Path) -> Option<PathBuf> {
    KUSTOMIZATION_FILES.iter().map(|name| folder.join(name)).find(|file| file.is_file())
}

pub fn is_manifest(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The file itself, or the YAML and JSON files below a folder.
pub fn manifest_files(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    Ok(files_below(path)?.into_iter().filter(|file| is_manifest(file)).collect())
}
