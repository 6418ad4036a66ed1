//! An `ExitCode` from `main`, which a signed byte cannot hold.
//@ exit: 200

use std::process::ExitCode;

fn main() -> ExitCode {
    let _guard = programs::Noisy("guard");
    ExitCode::from(std::hint::black_box(200))
}
