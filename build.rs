fn main() {
    // Cargo does not notice changes to the folders that `include_dir!` embeds.
    for folder in ["templates", "values", "starter"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // At a fixed address, as Helm is, the API types' tables need no relocating at
    // every start.
    if std::env::var("TARGET").is_ok_and(|target| target == "x86_64-unknown-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
