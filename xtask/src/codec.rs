//! `cargo xtask codec`.

use std::ffi::OsString;

use anyhow::Result;
use ironjar_java_model::maven;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{codec, repository};

use crate::{jmh, workspace};

pub fn run(jmh_arguments: &[OsString]) -> Result<()> {
    let (jdk, scratch) =
        (Jdk::from_environment()?, workspace::target_dir()?.join("tmp/commands/codec"));
    let rewritten =
        codec::build(&workspace::build("cargo-jvm")?, &workspace::build("jvm-bindgen")?, &scratch)?;
    let time = |libraries: &[_]| {
        let classes = jmh::empty_folder(scratch.join("classes"))?;
        jmh::run(&jdk, &repository().join("benches/codec"), &classes, libraries, jmh_arguments)
    };
    let (java, rust) =
        (time(&maven::resolve(&[codec::ARTIFACT.parse()?], || {})?)?, time(&[rewritten])?);
    println!("\nRust's time over the original's");
    for ((name, java), (_, rust)) in java.iter().zip(rust) {
        println!("{name:<32} {:.2}x", rust / java);
    }
    Ok(())
}
