//! `cargo xtask bench`.

mod contender;
mod kernel;
mod plot;
mod timing;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::{process, repository};

use self::contender::Contender;
use self::kernel::Kernel;
use self::timing::Timing;
use crate::workspace::{self, execute};

const BINARY: &str = "kernels";

#[derive(clap::Args)]
pub struct Options {
    /// Runs only the kernels whose names contain one of these
    filters: Vec<String>,
    /// JDK releases, each alone or after `library-` or `chicory-`
    #[arg(long, value_delimiter = ',', default_value = "17,25")]
    on: Vec<String>,
    /// Another build of `cargo-jvm`, whose JARs take turns with this one's
    #[arg(long, value_name = "EXECUTABLE")]
    against: Option<PathBuf>,
    /// A flag for the JVM
    #[arg(long = "java-arg", value_name = "FLAG", allow_hyphen_values = true)]
    java_arguments: Vec<OsString>,
    /// Draws the ratios into this SVG file
    #[arg(long)]
    plot: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let scratch = workspace::target_dir()?.join("bench");
    let executable = build(&Builder::native(&scratch))?;
    let listing = process::succeed(&mut Command::new(&executable), process::RUN_LIMIT)?.stdout;
    let listing = String::from_utf8(listing)?;
    let is_selected = |(_, kernel): &(usize, &str)| {
        options.filters.is_empty() || options.filters.iter().any(|it| kernel.contains(it))
    };
    let kernels = Vec::from_iter(listing.lines().enumerate().filter(is_selected));
    ensure!(!kernels.is_empty(), "no kernel has such a name; the kernels are:\n{listing}");
    let mut contenders = Vec::new();
    for name in &options.on {
        for other in [None].into_iter().chain(options.against.as_deref().map(Some)) {
            contenders.push(Contender::prepare(name, other, &scratch, &options.java_arguments)?);
        }
    }

    println!(
        "kernel             on                native ms   JVM ms   ratio first ms native MB  JVM MB"
    );
    let mut ratios = vec![Vec::new(); contenders.len()];
    for &(number, kernel) in &kernels {
        for (contender, ratios) in contenders.iter().zip(&mut ratios) {
            let mut java = contender.command(number, kernel);
            print!("{kernel:<18} {:<17}", contender.name);
            match compare(Command::new(&executable).arg(kernel), &mut java) {
                Ok(ratio) => ratios.push(ratio),
                Err(error) => println!("failed: {error:#}"),
            }
        }
    }
    ensure!(
        ratios.iter().all(|it| it.len() == kernels.len()),
        "a kernel failed, so there is no mean"
    );
    for (contender, ratios) in contenders.iter().zip(&ratios) {
        let mean = (ratios.iter().map(|it| it.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let worst = ratios.iter().copied().fold(0.0, f64::max);
        println!("{}: geometric mean {mean:.2}x, worst {worst:.2}x", contender.name);
    }
    let names = Vec::from_iter(kernels.iter().map(|kernel| kernel.1));
    let columns = Vec::from_iter(contenders.into_iter().map(|it| it.name));
    options.plot.iter().try_for_each(|file| plot::draw(file, &names, &columns, &ratios))
}

fn build(builder: &Builder) -> Result<PathBuf> {
    let mut cargo = builder.command("build", &repository().join("benches"));
    execute(cargo.args(["--release", "--locked"]))?;
    Ok(builder.output("release", BINARY))
}

/// Prints the rest of a row, and gives JVM time over native time.
fn compare(native: &mut Command, java: &mut Command) -> Result<f64> {
    let (mut native, mut jvm) = (Kernel::start(native)?, Kernel::start(java)?);
    let timing = timing::measure(&mut native, &mut jvm);
    let (native_peak, jvm_peak) = (native.finish()?, jvm.finish()?);
    let Timing { native, jvm, ratio, jvm_first, is_settled } = timing?;
    let [native, jvm, first] = [native, jvm, jvm_first].map(|seconds| seconds * 1e3);
    let note = if is_settled { "" } else { "  not settled" };
    println!(
        "{native:>10.1} {jvm:>8.1} {ratio:>6.2}x {first:>8.0} {native_peak:>9} {jvm_peak:>7}{note}"
    );
    Ok(ratio)
}
