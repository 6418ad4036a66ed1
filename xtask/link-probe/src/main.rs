//! `cargo-jvm`, which rustc also starts as the linker. In that role this build of it writes its
//! seconds and peak kilobytes to the file that `LINK_PROBE_RECORD` names.

use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs};

fn main() -> ExitCode {
    let start = Instant::now();
    let exit_code = ironjar_cli::main();
    if env::args_os().nth(1).is_some_and(|first| first == "-flavor") {
        let record =
            env::var_os("LINK_PROBE_RECORD").expect("`cargo xtask link-scale` names the record");
        let figures = format!("{} {}", start.elapsed().as_secs_f64(), peak_kilobytes());
        fs::write(record, figures).expect("the record is writable");
    }
    exit_code
}

/// `getrusage` will not do: its peak starts from that of rustc, which spawned us.
fn peak_kilobytes() -> u64 {
    let status = fs::read_to_string("/proc/self/status").expect("measuring memory needs Linux");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    peak.and_then(|peak| peak.trim().parse().ok()).expect("Linux reports VmHWM")
}
