//! `cargo-jvm`, which rustc also starts as the linker. In that role this build of it writes its
//! seconds, processor seconds and peak kilobytes to the file
//! that `LINK_PROBE_RECORD` names.

use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs};

fn main() -> ExitCode {
    let start = Instant::now();
    let exit_code = ironjar_cli::main();
    if env::args_os().nth(1).is_some_and(|first| first == "-flavor") {
        let record =
            env::var_os("LINK_PROBE_RECORD").expect("`cargo xtask link-scale` names the record");
        let figures = format!(
            "{} {} {}",
            start.elapsed().as_secs_f64(),
            processor_seconds(),
            peak_kilobytes()
        );
        fs::write(record, figures).expect("the record is writable");
    }
    exit_code
}

/// Of all threads. Unlike the time on the clock, it does not grow with the machine's load.
fn processor_seconds() -> f64 {
    const TICKS_PER_SECOND: f64 = 100.0;
    let stat = fs::read_to_string("/proc/self/stat").expect("measuring time needs Linux");
    let (_, after_name) = stat.rsplit_once(") ").expect("Linux reports the command's name");
    let user_and_system = after_name.split(' ').skip(11).take(2);
    user_and_system.flat_map(str::parse::<f64>).sum::<f64>() / TICKS_PER_SECOND
}

/// `getrusage` will not do: its peak starts from that of rustc, which spawned us.
fn peak_kilobytes() -> u64 {
    let status = fs::read_to_string("/proc/self/status").expect("measuring memory needs Linux");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    peak.and_then(|peak| peak.trim().parse().ok()).expect("Linux reports VmHWM")
}
