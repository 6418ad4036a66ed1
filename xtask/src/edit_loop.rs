//! `mvn test` after a one-line edit: the plugins' example, beside its twin with Java for the Rust.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use ironjar_test_support::{copy_folder, repository};

use crate::costs::{in_turns, seconds};
use crate::{jmh, workspace};

/// The file that is edited, on each side.
const EDITED: [&str; 2] =
    ["rates/src/main/java/parcels/rates/Rates.java", "rates/src/main/rust/src/lib.rs"];

pub fn run(scratch: &Path) -> Result<()> {
    workspace::build("jvm-bindgen")?;
    let commands = workspace::build("cargo-jvm")?.with_file_name("");
    let others = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([commands].into_iter().chain(env::split_paths(&others)))?;
    let maven = |folder: &Path, goal: &str| {
        let mut maven = Command::new("mvn");
        maven.args(["-B", "-q", goal]).current_dir(folder).env("PATH", &path);
        seconds(maven.env_remove("CARGO_TARGET_DIR"))
    };
    maven(&repository().join("plugins/maven"), "install")?;

    let sides = [scratch.join("java"), scratch.join("rust")];
    for side in &sides {
        copy_folder(&repository().join("plugins/example"), &jmh::empty_folder(side.clone())?)?;
    }
    replace_rust(&sides[0])?;
    let checkout = repository().to_str().context("the checkout's path is not UTF-8")?;
    replace(&sides[1].join("rates/src/main/rust/Cargo.toml"), "../../../../../..", checkout)?;

    // The tests' parcels cost the same with any of these.
    let mut numbers = [999; 2];
    let test = |side: usize| {
        let old = numbers[side];
        numbers[side] += 1;
        let file = sides[side].join(EDITED[side]);
        replace(&file, &format!("grams + {old}"), &format!("grams + {}", old + 1))?;
        maven(&sides[side], "test")
    };
    println!("`mvn test` after an edit, Java and Rust: {}", in_turns(5, test)?);
    Ok(())
}

fn replace_rust(project: &Path) -> Result<()> {
    for (name, set) in [("Quote", "main"), ("Rates", "main"), ("RatesTest", "test")] {
        let copy = project.join(format!("rates/src/{set}/java/parcels/rates/{name}.java"));
        fs::copy(repository().join(format!("benches/java-only/{name}.java")), copy)?;
    }
    let pom = project.join("rates/pom.xml");
    let text = fs::read_to_string(&pom)?;
    let (before, _) = text.split_once("<build>").context("the module has no plugin")?;
    fs::write(pom, format!("{before}</project>"))?;
    let caller = project.join("app/src/main/kotlin/parcels/app/Labels.kt");
    replace(&caller, "rates.quote", "rates.Rates.quote")?;
    replace(&caller, "too heavy\"", "too heavy\"\n        else -> error(answer)")
}

fn replace(file: &Path, old: &str, new: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    let (before, after) =
        text.split_once(old).with_context(|| format!("{} lacks {old}", file.display()))?;
    Ok(fs::write(file, [before, new, after].concat())?)
}
