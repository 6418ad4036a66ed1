//! `cargo jvm run` and `test`: Cargo's own, with this executable as the target's runner.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use ironjar_std::TARGET;

use crate::home::Home;
use crate::jar::Manifest;
use crate::project::{CargoFlags, ClassPath, Project};
use crate::toolchain::Jdk;
use crate::{cargo, process};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    java: JavaOptions,
    #[command(flatten)]
    cargo: CargoFlags,
}

#[derive(clap::Args)]
struct JavaOptions {
    /// The size of the main thread's stack, such as 512k, 16m or 1g
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    stack: Option<String>,
    /// An option for `java`; may be repeated
    #[arg(long, value_name = "OPTION", allow_hyphen_values = true)]
    java_arg: Vec<String>,
}

#[derive(clap::Args)]
pub struct Launch {
    #[command(flatten)]
    java: JavaOptions,
    #[arg(long)]
    classpath: Vec<String>,
    /// The JAR, then its arguments.
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

pub fn run(subcommand: &str, options: &Options, home: &Home) -> Result<ExitCode> {
    // A missing JDK is reported now, not after the build.
    Jdk::find()?;
    let project = Project::load(&options.cargo, home)?;
    let mut cargo = cargo::for_jvm(subcommand, &project, &options.cargo, home)?;
    cargo.arg(format!("--config=target.{TARGET}.runner={}", runner(options)?));
    process::exec(cargo.args(options.cargo.arguments()))
}

fn runner(Options { java: options, cargo }: &Options) -> Result<toml_edit::Array> {
    let this = env::current_exe()?;
    let this = this.to_str().context("the path of cargo-jvm is not UTF-8")?;
    let mut runner = toml_edit::Array::from_iter([this, "jvm", "launch"]);
    runner.extend(options.stack.iter().map(|size| format!("--stack={size}")));
    runner.extend(options.java_arg.iter().map(|option| format!("--java-arg={option}")));
    runner.extend(cargo.classpath.iter().map(|paths| format!("--classpath={paths}")));
    runner.push("--");
    Ok(runner)
}

pub fn launch(Launch { java: options, classpath, program }: &Launch) -> Result<ExitCode> {
    let (jar, arguments) = (PathBuf::from(&program[0]), &program[1..]);
    let given = classpath.iter().flat_map(env::split_paths);
    let class_path = ClassPath::of_current_package()?.after(given).files()?;

    let jdk = Jdk::find()?;
    let mut java = Command::new(&jdk.java);
    java.args(options.stack.iter().map(|size| format!("-Dironjar.stack={size}")));
    java.args(&options.java_arg);
    if class_path.is_empty() {
        java.arg("-jar").arg(jar);
    } else {
        // Without `-jar`, Java does not read the manifest.
        let manifest = Manifest::of_jar(&jar)?;
        if let Some(exports) = manifest.get("Add-Exports")
            && jdk.release()? >= 9
        {
            java.args(
                exports.split_whitespace().map(|it| format!("--add-exports={it}=ALL-UNNAMED")),
            );
        }
        java.arg("-cp").arg(env::join_paths([jar].iter().chain(&class_path))?);
        java.arg(manifest.get("Main-Class").context("the JAR has no Main-Class")?);
    }
    java.args(arguments);
    cargo::restore_environment(&mut java);
    leave_ascii_locale(&mut java)?;
    process::exec(&mut java)
}

/// In the C locale, a JVM on Linux cannot read a path or an argument that is not ASCII.
fn leave_ascii_locale(java: &mut Command) -> Result<()> {
    let all_ascii =
        java.get_args().all(|it| it.is_ascii()) && env::current_dir()?.as_os_str().is_ascii();
    if all_ascii || !cfg!(target_os = "linux") {
        return Ok(());
    }
    let set = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = set("LC_ALL").or_else(|| set("LC_CTYPE")).or_else(|| set("LANG"));
    if matches!(locale.as_deref(), None | Some("C" | "POSIX")) {
        java.env(if set("LC_ALL").is_some() { "LC_ALL" } else { "LC_CTYPE" }, "C.UTF-8");
    }
    Ok(())
}

fn parse_size(text: &str) -> Result<String, &'static str> {
    match text.strip_suffix(['k', 'm', 'g', 'K', 'M', 'G']).unwrap_or(text).parse::<u64>() {
        Ok(1..) => Ok(text.to_owned()),
        _ => Err("expected a number of bytes, or a number followed by k, m or g"),
    }
}
