fn main() {
    // Cargo does not notice changes to the folders that `include_dir!` embeds.
    for folder in ["templates", "values", "starter"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
