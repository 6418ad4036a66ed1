//! `cargo xtask bench`.

use std::ffi::OsString;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{process, repository};
use serde::Deserialize;

use crate::workspace::{self, execute};

const BINARY: &str = "kernels";

/// What a kernel's process prints. Times are in seconds.
#[derive(Deserialize)]
struct Timing {
    checksum: u64,
    first: f64,
    best: f64,
    settled: bool,
}

pub fn run(filter: &str, java_arguments: &[OsString]) -> Result<()> {
    let jdk = Jdk::from_environment()?;
    let scratch = workspace::target_dir()?.join("bench");
    let build = |builder: Builder| -> Result<_> {
        execute(
            builder.command("build", &repository().join("benches")).args(["--release", "--locked"]),
        )?;
        Ok(builder.output("release", BINARY))
    };
    let executable = build(Builder::native(&scratch))?;
    let listing = String::from_utf8(
        process::succeed(&mut Command::new(&executable), process::RUN_LIMIT)?.stdout,
    )?;
    let kernels: Vec<&str> = listing.lines().filter(|kernel| kernel.contains(filter)).collect();
    ensure!(
        !kernels.is_empty(),
        "no kernel's name contains `{filter}`; the kernels are:\n{listing}"
    );
    let jar = build(Builder::jvm(&workspace::build("cargo-jvm")?, &scratch))?;

    println!("{jdk}, flags {java_arguments:?}\n");
    println!(
        "{:<18} {:>10} {:>10} {:>7} {:>13}",
        "kernel", "native ms", "JVM ms", "ratio", "JVM first ms"
    );
    let mut ratios = Vec::new();
    for &kernel in &kernels {
        let mut java = jdk.java();
        java.args(java_arguments).arg("-jar").arg(&jar);
        match compare(kernel, &mut Command::new(&executable), &mut java) {
            Ok(ratio) => ratios.push((kernel, ratio)),
            Err(error) => println!("{kernel:<18} failed: {error:#}"),
        }
    }
    ensure!(
        ratios.len() == kernels.len(),
        "{} kernels failed, so there is no mean",
        kernels.len() - ratios.len()
    );
    let mean =
        (ratios.iter().map(|(_, ratio)| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let (worst_kernel, worst) =
        ratios.iter().max_by(|a, b| a.1.total_cmp(&b.1)).expect("a kernel ran");
    println!("\ngeometric mean {mean:.2}x, worst {worst:.2}x ({worst_kernel})");
    Ok(())
}

/// Prints the kernel's row, and gives JVM time over native time.
fn compare(kernel: &str, native: &mut Command, java: &mut Command) -> Result<f64> {
    let (native, jvm) = (time(kernel, native)?, time(kernel, java)?);
    ensure!(
        jvm.checksum == native.checksum,
        "the checksum is {}, and natively {}",
        jvm.checksum,
        native.checksum
    );
    let ratio = jvm.best / native.best;
    let [native_ms, jvm_ms, first_ms] =
        [native.best, jvm.best, jvm.first].map(|seconds| seconds * 1e3);
    let note = if native.settled && jvm.settled { "" } else { "  not settled" };
    println!("{kernel:<18} {native_ms:>10.1} {jvm_ms:>10.1} {ratio:>6.2}x {first_ms:>13.0}{note}");
    Ok(ratio)
}

fn time(kernel: &str, command: &mut Command) -> Result<Timing> {
    let outcome = process::succeed(command.arg(kernel), process::RUN_LIMIT)?;
    let stdout = String::from_utf8_lossy(&outcome.stdout);
    // A flag such as -XX:+PrintCompilation has the JVM print too.
    let (timings, others): (Vec<&str>, Vec<&str>) =
        stdout.lines().partition(|line| line.starts_with("{\""));
    others.into_iter().chain(outcome.stderr.lines()).for_each(|line| eprintln!("{line}"));
    Ok(serde_json::from_str(timings.first().context("the kernel printed no timing")?)?)
}
