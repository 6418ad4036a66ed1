//! `cargo xtask soak`.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{files_with_extension, repository};

use crate::jdks;
use crate::workspace::{self, execute};

/// A heap of fixed size, so that the JVM's own resizing hides no leak and feigns none.
const FIXED_HEAP: [&str; 3] = ["-Xms128m", "-Xmx128m", "-XX:+AlwaysPreTouch"];
const LEAST_FAULTS_IN_TEN_MINUTES: u64 = 100_000;

#[derive(clap::Args)]
pub struct Options {
    /// How long faults strike on each JDK
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let exports = repository().join("tests/exports");
    let (old, new) = (jdks::find_or_install(17)?, jdks::find_or_install(25)?);
    let shared = |name: &str| exports.join(format!("java/{name}.java"));
    let mut callers = files_with_extension(&exports.join("guest/java"), "java")?;
    callers.extend(["Check", "Footprint", "Virtual"].map(shared));
    let guest = class_path("guest", &callers, &old)?;
    let sample = class_path("sample", &["Temporaries", "Check", "Footprint"].map(shared), &old)?;

    let launch = |jdk: &Jdk, flags: &[&str], class_path: &OsString, command: &str| {
        println!("\n{command} on {jdk}, flags {flags:?}");
        execute(jdk.java().args(flags).arg("-cp").arg(class_path).args(command.split(' ')))
    };
    let Options { seconds, seed } = options;
    let faults =
        format!("FaultSoak {seconds} {} {seed}", LEAST_FAULTS_IN_TEN_MINUTES * seconds / 600);
    // Each runs, whether or not an earlier one failed.
    let outcomes = [
        launch(&old, &FIXED_HEAP, &guest, &faults),
        launch(&new, &FIXED_HEAP, &guest, &faults),
        launch(&old, &FIXED_HEAP, &sample, "Temporaries"),
        launch(&new, &FIXED_HEAP, &sample, "Temporaries"),
        launch(&new, &["-Xmx2g"], &guest, "Crowd"),
    ];
    outcomes.into_iter().collect()
}

/// Packages a library of `tests/exports`, and compiles its callers.
fn class_path(library: &str, callers: &[PathBuf], jdk: &Jdk) -> Result<OsString> {
    let scratch = workspace::target_dir()?.join("soak");
    let (jar, classes) = (scratch.join(format!("{library}.jar")), scratch.join(library));
    workspace::package_library(&repository().join("tests/exports").join(library), &jar)?;
    jdk.compile(callers, Some(&jar), &classes)?;
    Ok(env::join_paths([jar, classes])?)
}
