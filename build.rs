//! Cargo does not notice changes to the folders that `include_dir!` embeds.

fn main() {
    for folder in ["templates", "values", "starter"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
