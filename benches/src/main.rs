//! The kernels in pure Rust.

mod inputs;
mod kernels;
mod serve;
#[cfg(target_family = "wasm")]
mod wasm;

fn main() -> std::process::ExitCode {
    serve::serve(kernels::KERNELS)
}
