//! `cargo xtask bench`.

mod kernel;
mod timing;

use std::ffi::OsString;
use std::process::Command;

use anyhow::{Result, ensure};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{process, repository};

use self::kernel::Kernel;
use crate::workspace::{self, execute};

const BINARY: &str = "kernels";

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
    let (mut native, mut jvm) =
        (Kernel::start(native.arg(kernel))?, Kernel::start(java.arg(kernel))?);
    let timing = timing::measure(&mut native, &mut jvm);
    native.finish()?;
    jvm.finish()?;
    let timing = timing?;
    let [native_ms, jvm_ms, first_ms] =
        [timing.native, timing.jvm, timing.jvm_first].map(|seconds| seconds * 1e3);
    let (ratio, note) = (timing.ratio, if timing.is_settled { "" } else { "  not settled" });
    println!("{kernel:<18} {native_ms:>10.1} {jvm_ms:>10.1} {ratio:>6.2}x {first_ms:>13.0}{note}");
    Ok(ratio)
}
