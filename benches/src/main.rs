//! With no argument, lists the kernels. With a kernel's name, times it and prints one line of JSON.

mod inputs;
mod kernels;
mod timing;

use std::process::ExitCode;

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
    let timing = timing::measure(prepare());
    let (first, best) = (timing.first.as_secs_f64(), timing.best.as_secs_f64());
    println!(
        "{}",
        serde_json::json!({ "checksum": timing.checksum, "first": first, "best": best, "settled": timing.settled })
    );
    ExitCode::SUCCESS
}
