//! `cargo xtask bench`: programs on a JVM, against their native builds.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use ironjar_java_model::maven;
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{conda, repository};

use super::Options;
use super::table::{Contender, Launch, Table};
use crate::jdks;
use crate::workspace::{self, execute};

const CHICORY: &str = "com.dylibso.chicory:compiler:1.7.5";
const WASM: &str = "wasm32-unknown-unknown";

const BINARY: &str = "kernels";

pub fn run(options: &Options) -> Result<()> {
    let scratch = workspace::target_dir()?.join("bench");
    let executable = &build(&Builder::native(&scratch))?;
    let mut contenders = Vec::new();
    for name in options.on(&["library-25", "17", "25"]) {
        for other in [None].into_iter().chain(options.against.as_deref().map(Some)) {
            contenders.push(Contender {
                name: format!("{name}{}", if other.is_some() { " other" } else { "" }),
                baseline: Box::new(|_, kernel| {
                    let mut native = Command::new(executable);
                    native.arg(kernel);
                    native
                }),
                command: on_jvm(name, other, &scratch, &options.java_arguments)?,
            });
        }
    }
    let listing = Command::new(executable);
    Table { baseline: "native", does_baseline_warm_up: false, listing, contenders }.measure(options)
}

fn build(builder: &Builder) -> Result<PathBuf> {
    let mut cargo = builder.command("build", &repository().join("benches"));
    execute(cargo.args(["--release", "--locked"]))?;
    Ok(builder.output("release", BINARY))
}

/// `name` is a JDK's release, alone or after `library-` or `chicory-`. `other` is the `cargo-jvm`
/// to build with, if not this checkout's.
fn on_jvm<'a>(
    name: &'a str,
    other: Option<&Path>,
    scratch: &Path,
    flags: &'a [OsString],
) -> Result<Launch<'a>> {
    let (kind, release) = name.split_once('-').unwrap_or(("program", name));
    let jdk = jdks::find_or_install(release.parse().context("expected a JDK's release")?)?;
    let jar = || match other {
        Some(cargo_jvm) => build(&Builder::jvm(cargo_jvm, &scratch.join("other"))),
        None => build(&Builder::jvm(&workspace::build("cargo-jvm")?, scratch)),
    };
    let own: Vec<OsString> = match kind {
        "program" => vec!["-jar".into(), jar()?.into()],
        // Without `-jar` the manifest is not read, so the memory is a library's.
        "library" => vec!["-cp".into(), jar()?.into(), format!("{BINARY}.ironjar.Main").into()],
        "chicory" => {
            let class_path = chicory_class_path(scratch, &jdk)?;
            vec!["-cp".into(), class_path, "RunKernel".into(), wasm(scratch)?.into()]
        }
        _ => bail!("expected `library` or `chicory`, not `{kind}`"),
    };
    Ok(Box::new(move |number, kernel| {
        let mut java = jdk.java();
        java.args(flags).args(&own);
        java.arg(if kind == "chicory" { number.to_string() } else { kernel.to_owned() });
        java
    }))
}

fn chicory_class_path(scratch: &Path, jdk: &Jdk) -> Result<OsString> {
    let classes = scratch.join(format!("chicory-{}", jdk.release));
    fs::create_dir_all(&classes)?;
    let jars = maven::resolve(&[CHICORY.parse()?], || {})?;
    let class_path = env::join_paths(jars.iter().chain([&classes]))?;
    let mut javac = jdk.tool("javac");
    javac.args(["-Xlint:all", "-Werror", "-d"]).arg(&classes).arg("-cp").arg(&class_path);
    execute(javac.arg(repository().join("benches/chicory/RunKernel.java")))?;
    Ok(class_path)
}

fn wasm(scratch: &Path) -> Result<PathBuf> {
    let toolchain = workspace::target_dir()?.join("toolchains/wasm");
    if !toolchain.join("lib/rustlib").join(WASM).exists() {
        // conda-forge has no such package for 1.95.
        conda::install(&format!("rust=1.96 rust-std-{WASM}=1.96"), &toolchain)?;
    }
    let builder = Builder::native(&scratch.join("wasm")).with_toolchain(Some(toolchain));
    let mut cargo = builder.command("build", &repository().join("benches"));
    execute(cargo.args(["--release", "--locked", "--target", WASM]))?;
    Ok(scratch.join(format!("wasm/native/{WASM}/release/{BINARY}.wasm")))
}
