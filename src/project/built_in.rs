//! The OLMv1 chart and the starter, which are part of the binary.

use include_dir::{Dir, include_dir};

use super::CONFIG_FILE;
use crate::render::{Embedded, slashed};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
static VALUES: Dir = include_dir!("$CARGO_MANIFEST_DIR/values");
static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/starter");

pub fn built_in_files() -> Embedded {
    let config = (CONFIG_FILE.to_owned(), &include_bytes!("../../topochart.yaml")[..]);
    let folders =
        embedded("templates/", &TEMPLATES).into_iter().chain(embedded("values/", &VALUES));
    std::iter::once(config).chain(folders).collect()
}

pub fn starter_files() -> Embedded {
    embedded("", &STARTER)
}

fn embedded(prefix: &str, folder: &Dir<'static>) -> Embedded {
    let files =
        folder.files().map(|file| (format!("{prefix}{}", slashed(file.path())), file.contents()));
    files.chain(folder.dirs().flat_map(|below| embedded(prefix, below))).collect()
}
