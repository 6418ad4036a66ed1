//! With no argument, lists the kernels. With a kernel's name, runs it once for each line of input,
//! and answers each with a line of JSON.

use std::process::ExitCode;
use std::time::Instant;

/// Does 10 to 50 ms of native work, and gives a checksum of the result.
pub type Iteration = Box<dyn Fn() -> u64>;

/// Its name, and what prepares its input.
pub type Kernel = (&'static str, fn() -> Iteration);

pub fn serve(kernels: &[Kernel]) -> ExitCode {
    let Some(wanted) = std::env::args().nth(1) else {
        kernels.iter().for_each(|(name, _)| println!("{name}"));
        return ExitCode::SUCCESS;
    };
    let Some((_, prepare)) = kernels.iter().find(|(name, _)| *name == wanted) else {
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
