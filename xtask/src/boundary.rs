//! `cargo xtask boundary`.

use std::ffi::OsString;

use anyhow::Result;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::kotlin::{COROUTINES, Kotlin};
use ironjar_test_support::{files_with_extension, repository};

use crate::{jmh, workspace};

pub fn run(jmh_arguments: &[OsString]) -> Result<()> {
    let (jdk, package) = (Jdk::from_environment()?, repository().join("benches/boundary"));
    let scratch = workspace::target_dir()?.join("boundary");
    let (jar, classes) =
        (scratch.join("boundary.jar"), jmh::empty_folder(scratch.join("classes"))?);
    workspace::package_library(&package, &jar)?;
    let libraries = [vec![jar], Kotlin::NEWEST.libraries(&[COROUTINES])?].concat();
    let coroutines = files_with_extension(&package.join("kotlin"), "kt")?;
    Kotlin::NEWEST.compile(&coroutines, &libraries, &classes)?;
    jmh::run(&jdk, &package.join("java"), &classes, &libraries, jmh_arguments).map(drop)
}
