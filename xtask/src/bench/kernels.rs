//! `cargo xtask bench` and `bench-c`: programs on a JVM, against their native builds.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{conda, repository};

use super::table::{Contender, Launch, Table};
use super::{Options, drivers};
use crate::jdks;
use crate::workspace::{self, execute};

const CHICORY: &str = "com.dylibso.chicory:compiler:1.7.5";
const WASM: &str = "wasm32-unknown-unknown";

const PEERS: [&str; 4] = [
    "com.github.luben:zstd-jni:1.6.0-1",
    "com.h2database:h2:2.3.232",
    "io.airlift:aircompressor:2.0.2",
    "org.xerial:sqlite-jdbc:3.50.3.0",
];

pub struct Suite {
    folder: &'static str,
    binary: &'static str,
    contenders: &'static [&'static str],
}

pub const RUST: Suite =
    Suite { folder: "benches", binary: "kernels", contenders: &["library-25", "17", "25"] };

pub const C: Suite = Suite {
    folder: "benches/c",
    binary: "c-kernels",
    contenders: &["library-25", "17", "25", "jni-25", "java-25"],
};

pub fn run(suite: &Suite, options: &Options) -> Result<()> {
    let scratch = workspace::target_dir()?.join("bench");
    let executable = &build(suite, &Builder::native(&scratch))?;
    let mut contenders = Vec::new();
    for name in options.on(suite.contenders) {
        for other in [None].into_iter().chain(options.against.as_deref().map(Some)) {
            contenders.push(Contender {
                name: format!("{name}{}", if other.is_some() { " other" } else { "" }),
                baseline: Box::new(|_, kernel| {
                    let mut native = Command::new(executable);
                    native.arg(kernel);
                    native
                }),
                command: on_jvm(suite, name, other, &scratch, &options.java_arguments)?,
            });
        }
    }
    let listing = Command::new(executable);
    Table { baseline: "native", does_baseline_warm_up: false, listing, contenders }.measure(options)
}

fn build(suite: &Suite, builder: &Builder) -> Result<PathBuf> {
    let mut cargo = builder.command("build", &repository().join(suite.folder));
    execute(cargo.args(["--release", "--locked"]))?;
    Ok(builder.output("release", suite.binary))
}

/// `name` is a JDK's release, alone or after a kind and a dash. `other` is the `cargo-jvm`
/// to build with, if not this checkout's.
fn on_jvm<'a>(
    suite: &Suite,
    name: &'a str,
    other: Option<&Path>,
    scratch: &Path,
    flags: &'a [OsString],
) -> Result<Launch<'a>> {
    let (kind, release) = name.split_once('-').unwrap_or(("program", name));
    let jdk = jdks::find_or_install(release.parse().context("expected a JDK's release")?)?;
    let jar = || match other {
        Some(cargo_jvm) => build(suite, &Builder::jvm(cargo_jvm, &scratch.join("other"))),
        None => build(suite, &Builder::jvm(&workspace::build("cargo-jvm")?, scratch)),
    };
    let own: Vec<OsString> = match kind {
        "program" => vec!["-jar".into(), jar()?.into()],
        // Without `-jar` the manifest is not read, so the memory is a library's.
        "library" => vec![
            "-cp".into(),
            jar()?.into(),
            format!("{}.ironjar.Main", suite.binary.replace('-', "_")).into(),
        ],
        "chicory" => {
            let class_path = compile("benches/chicory/RunKernel.java", &[CHICORY], scratch, &jdk)?;
            vec!["-cp".into(), class_path, "RunKernel".into(), wasm(scratch)?.into()]
        }
        "jni" | "java" => {
            let class_path = compile("benches/c/RunPeer.java", &PEERS, scratch, &jdk)?;
            vec!["-cp".into(), class_path, "RunPeer".into(), kind.into()]
        }
        _ => bail!("expected `library`, `chicory`, `jni` or `java`, not `{kind}`"),
    };
    Ok(Box::new(move |number, kernel| {
        let mut java = jdk.java();
        java.args(flags).args(&own);
        java.arg(if kind == "chicory" { number.to_string() } else { kernel.to_owned() });
        java
    }))
}

/// Gives the class path.
fn compile(source: &str, libraries: &[&str], scratch: &Path, jdk: &Jdk) -> Result<OsString> {
    let classes = scratch.join(format!("classes-{}", jdk.release));
    fs::create_dir_all(&classes)?;
    drivers::compile(jdk, &[repository().join(source)], &classes, None, libraries)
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
    Ok(scratch.join(format!("wasm/native/{WASM}/release/{}.wasm", RUST.binary)))
}
