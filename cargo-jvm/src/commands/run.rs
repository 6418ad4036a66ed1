//! `cargo jvm run` and `test`: Cargo's own, with this executable as the target's runner.

use std::env;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use ironjar_linker::{Entries, add_manifest, write_jar};
use ironjar_std::TARGET;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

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
    /// The JAR, then its arguments.
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

pub fn run(subcommand: &str, options: &Options, home: &Home) -> Result<ExitCode> {
    // A missing JDK is reported now, not after the build.
    Jdk::find()?;
    let project = Project::load(&options.cargo, home)?;
    let mut cargo = cargo::for_jvm(subcommand, &project, &options.cargo, home)?;
    cargo.arg(format!("--config=target.{TARGET}.runner={}", runner(&options.java)?));
    process::exec(cargo.args(options.cargo.arguments()))
}

fn runner(options: &JavaOptions) -> Result<toml_edit::Array> {
    let this = env::current_exe()?;
    let this = this.to_str().context("the path of cargo-jvm is not UTF-8")?;
    let mut runner = toml_edit::Array::from_iter([this, "jvm", "launch"]);
    runner.extend(options.stack.iter().map(|size| format!("--stack={size}")));
    runner.extend(options.java_arg.iter().map(|option| format!("--java-arg={option}")));
    runner.push("--");
    Ok(runner)
}

pub fn launch(Launch { java: options, program }: &Launch) -> Result<ExitCode> {
    let (jar, arguments) = (PathBuf::from(&program[0]), &program[1..]);
    let class_path = ClassPath::of_current_package()?.files()?;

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
        java.arg("-cp").arg(short_class_path(&jar, &class_path)?);
        java.arg(manifest.get("Main-Class").context("the JAR has no Main-Class")?);
    }
    java.args(arguments);
    cargo::restore_environment(&mut java);
    leave_ascii_locale(&mut java)?;
    process::exec(&mut java)
}

/// A long one goes into the manifest of an empty JAR, which every JDK follows.
fn short_class_path(jar: &Path, others: &[PathBuf]) -> Result<OsString> {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'.');
    let entries = [jar].into_iter().chain(others.iter().map(PathBuf::as_path));
    let joined = env::join_paths(entries.clone())?;
    if joined.len() <= process::LONGEST_ARGUMENTS {
        return Ok(joined);
    }
    let urls = entries.map(|entry| {
        let entry = std::path::absolute(entry)?;
        let mut path = entry.to_string_lossy().replace(MAIN_SEPARATOR, "/");
        path.extend(entry.is_dir().then_some('/'));
        let path = utf8_percent_encode(&path, ESCAPED).to_string();
        // A UNC path keeps its own two slashes after the empty host.
        Ok(format!("file://{}{path}", if path.starts_with('/') { "" } else { "/" }))
    });
    let mut manifest = Entries::new();
    add_manifest(&mut manifest, &[("Class-Path", &urls.collect::<Result<Vec<_>>>()?.join(" "))]);
    let list = jar.with_extension("class-path.jar");
    write_jar(&list, manifest)?;
    Ok(list.into())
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
