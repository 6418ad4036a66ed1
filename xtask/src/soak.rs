//! `cargo xtask soak`.

use std::env;

use anyhow::Result;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{files_with_extension, repository};

use crate::jdks;
use crate::workspace::{self, execute};

/// A heap of fixed size, so that the JVM's own resizing hides no leak and feigns none.
const FIXED_HEAP: [&str; 3] = ["-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"];

pub fn run() -> Result<()> {
    let exports = repository().join("tests/exports");
    let scratch = workspace::target_dir()?.join("soak");
    let (jar, classes) = (scratch.join("sample.jar"), scratch.join("classes"));
    let (old, new) = (jdks::find_or_install(17)?, jdks::find_or_install(25)?);
    workspace::package_library(&exports.join("sample"), &jar)?;
    old.compile(&files_with_extension(&exports.join("java"), "java")?, Some(&jar), &classes)?;

    let class_path = env::join_paths([jar, classes])?;
    let launch = |jdk: &Jdk, flags: &[&str], class: &str| {
        println!("\n{class} on {jdk}, flags {flags:?}");
        execute(jdk.java().args(flags).arg("-cp").arg(&class_path).arg(class))
    };
    // Each runs, whether or not an earlier one failed.
    let outcomes = [
        launch(&old, &FIXED_HEAP, "Soak"),
        launch(&new, &FIXED_HEAP, "Soak"),
        launch(&old, &FIXED_HEAP, "Temporaries"),
        launch(&new, &FIXED_HEAP, "Temporaries"),
        launch(&new, &[], "VirtualThreads"),
    ];
    outcomes.into_iter().collect()
}
