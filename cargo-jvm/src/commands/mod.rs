//! The command role: one module for each subcommand.

mod arguments;
mod build;
mod clean;
mod compare;
mod doctor;
mod inputs;
mod inspect;
mod new;
mod package;
mod run;
mod setup;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::home::Home;
use crate::project::CargoFlags;

/// Compiles Rust to JARs of plain JVM bytecode
#[derive(Parser)]
#[command(name = "cargo-jvm", bin_name = "cargo jvm", version, no_binary_name = true)]
enum Command {
    /// Create a project
    New(new::Options),
    /// Compile to JARs in target/jvm-unknown-jvm/<profile>/
    Build(build::Options),
    /// Build a program and run it; its arguments follow `--`
    Run(run::Options),
    /// Build the tests and run them; their arguments follow `--`
    Test(run::Options),
    /// Build one self-contained JAR
    Package(package::Options),
    /// List what would break in code that was compiled against the old JAR, given the new one
    Compare(compare::Options),
    /// Show a JAR's public API and its sizes by crate, or a function's bytecode
    Inspect(inspect::Options),
    /// Copy Ironjar's crates into the project, for plain Cargo and editors, and point to them
    Vendor {
        #[arg(long, value_name = "PATH")]
        manifest_path: Option<PathBuf>,
    },
    /// Give a digest of what a build depends on; the Gradle plugin calls this
    #[command(hide = true)]
    Inputs(CargoFlags),
    /// Prepare the toolchain, which the first build also does
    Setup,
    /// Report the toolchain and the JDK, and what is wrong with them
    Doctor,
    /// Prepare the toolchain, and remove what other versions of Ironjar left in the cache
    Update {
        /// Build the standard library again even if it is up to date
        #[arg(long)]
        force: bool,
    },
    /// Remove the project's JVM outputs
    Clean(CargoFlags),
    /// Start a linked program; Cargo calls this as the target's runner
    #[command(hide = true)]
    Launch(run::Launch),
}

pub fn run(arguments: &[OsString]) -> Result<ExitCode> {
    let command = Command::parse_from(arguments::own_options_first(Command::command(), arguments));
    let home = Home::find()?;
    match command {
        Command::New(options) => new::new(&options, &home)?,
        Command::Build(options) => build::build(&options, &home)?,
        Command::Run(options) => return run::run("run", &options, &home),
        Command::Test(options) => return run::run("test", &options, &home),
        Command::Package(options) => package::package(&options, &home)?,
        Command::Compare(options) => return compare::compare(&options),
        Command::Inspect(options) => inspect::inspect(&options)?,
        Command::Vendor { manifest_path } => new::vendor(manifest_path.as_deref())?,
        Command::Inputs(flags) => inputs::inputs(&flags, &home)?,
        Command::Setup => setup::setup(&home)?,
        Command::Doctor => return Ok(doctor::doctor(&home)),
        Command::Update { force } => setup::update(force, &home)?,
        Command::Clean(flags) => clean::clean(&flags, &home)?,
        Command::Launch(launch) => return run::launch(&launch),
    }
    Ok(ExitCode::SUCCESS)
}
