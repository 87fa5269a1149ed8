//! The order of the folders in `src/` is the architecture, and these tests hold the code to it.

use std::path::Path;

/// From the top down. A folder may use only those on the lines below its own.
const LAYERS: &[&[&str]] = &[
    &["cli", "facade"],
    &["report"],
    &["source"],
    &["project"],
    &["review"],
    &["render", "model"],
    &["kube"],
    &["yaml"],
    &["support"],
];

struct SourceFile {
    path: String,
    /// The entry of `src/` that it is in.
    folder: String,
    text: String,
}

fn source_files() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(&root) {
        let entry = entry.unwrap();
        let path = entry.path().strip_prefix(&root).unwrap().to_str().unwrap().to_owned();
        if path.ends_with(".rs") && path != "lib.rs" && path != "main.rs" {
            let folder = path.split(['/', '\\', '.']).next().unwrap().to_owned();
            let text = std::fs::read_to_string(entry.path()).unwrap();
            files.push(SourceFile { path, folder, text });
        }
    }
    files
}

fn depth(folder: &str) -> usize {
    let depth = LAYERS.iter().position(|layer| layer.contains(&folder));
    depth.unwrap_or_else(|| panic!("`{folder}` is in no layer"))
}

fn files_that_mention(text: &str, outside: &str) -> Vec<String> {
    let files = source_files().into_iter().filter(|file| file.folder != outside);
    files.filter(|file| file.text.contains(text)).map(|file| file.path).collect()
}

#[test]
fn no_import_runs_upwards_or_sideways() {
    for file in source_files() {
        let own_depth = depth(&file.folder);
        for import in file.text.split("crate::").skip(1) {
            let used = import.split(|it: char| !it.is_alphanumeric()).next().unwrap();
            assert!(used == file.folder || depth(used) > own_depth, "{} uses {used}", file.path);
        }
    }
}

#[test]
fn only_the_command_line_knows_clap() {
    assert_eq!(files_that_mention("clap::", "cli"), [""; 0]);
}

#[test]
fn only_source_starts_programs() {
    assert_eq!(files_that_mention("Command::new", "source"), [""; 0]);
}

#[test]
fn every_folder_says_what_it_is_for() {
    for file in source_files().iter().filter(|file| file.path.ends_with("mod.rs")) {
        assert!(file.text.starts_with("//! "), "{} opens with no comment", file.path);
    }
}
