//! `cargo xtask peers`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::OsString;

use anyhow::Result;
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::{files_with_extension, repository};

use crate::workspace::{self, execute};
use crate::{jdks, jmh};

/// UniFFI's Java bindings need FFM.
const RELEASE: u32 = 25;

pub fn run(jmh_arguments: &[OsString]) -> Result<()> {
    let (jdk, peers) = (jdks::find_or_install(RELEASE)?, repository().join("benches/peers"));
    let scratch = workspace::target_dir()?.join("peers");
    let (jar, classes) = (scratch.join("ironjar.jar"), jmh::empty_folder(scratch.join("classes"))?);
    workspace::package_library(&peers.join("ironjar"), &jar)?;

    let (native, libraries) = (Builder::native(&scratch), scratch.join("native/release"));
    execute(native.command("build", &peers).args([
        "--release",
        "-p",
        "via_jni",
        "-p",
        "via_uniffi",
    ]))?;
    let generated = jmh::empty_folder(scratch.join("generated"))?;
    let mut generate = native.command("run", &peers);
    generate.args(["-p", "generate", "--", "generate", "--no-format", "--out-dir"]).arg(&generated);
    execute(generate.arg(libraries.join(format!("{DLL_PREFIX}via_uniffi{DLL_SUFFIX}"))))?;
    let sources = files_with_extension(&generated.join("uniffi/via_uniffi"), "java")?;
    execute(jdk.tool("javac").arg("-d").arg(&classes).args(sources))?;

    let mut library_path = OsString::from("-Djava.library.path=");
    library_path.push(libraries);
    let arguments = [jmh_arguments, &["-jvmArgsPrepend".into(), library_path]].concat();
    jmh::run(&jdk, &peers.join("java"), &classes, &[jar], &arguments).map(drop)
}
