/// The trees of values and manifests are many small allocations, for which the system's is slower.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    topochart::cli::main()
}
