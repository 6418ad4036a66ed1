//! With no argument, lists the kernels. With a kernel's name, runs it once for each line of input,
//! and answers each with a line of JSON.

mod inputs;
mod kernels;
#[cfg(target_family = "wasm")]
mod wasm;

use std::process::ExitCode;
use std::time::Instant;

use crate::kernels::KERNELS;

fn main() -> ExitCode {
    let Some(wanted) = std::env::args().nth(1) else {
        KERNELS.iter().for_each(|(name, _)| println!("{name}"));
        return ExitCode::SUCCESS;
    };
    let Some((_, prepare)) = KERNELS.iter().find(|(name, _)| *name == wanted) else {
        eprintln!("error: no kernel is named {wanted}; run with no argument for the list");
        return ExitCode::FAILURE;
    };
    let iteration = prepare();
    for _ in std::io::stdin().lines().map_while(Result::ok) {
        let start = Instant::now();
        let checksum = std::hint::black_box(&iteration)();
        let seconds = start.elapsed().as_secs_f64();
        println!("{}", serde_json::json!({ "checksum": checksum, "seconds": seconds }));
    }
    ExitCode::SUCCESS
}
