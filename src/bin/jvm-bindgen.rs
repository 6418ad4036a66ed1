//! The `jvm-bindgen` command.

use std::env;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use ironjar_bindgen::{Builder, Error, Result};

/// With the system's allocator, a third of the time goes to allocating tokens.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Writes safe Rust bindings to a JVM library
#[derive(Parser)]
#[command(name = "jvm-bindgen", version, arg_required_else_help = true)]
struct Options {
    /// JARs, AARs and class folders to bind; @FILE stands for the arguments in it, one a line
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Bind a module of the JDK, such as java.sql; may be repeated
    #[arg(long, value_name = "MODULE", value_delimiter = ',')]
    jdk: Vec<String>,
    /// Bind an artifact, which Maven fetches with its dependencies; may be repeated
    #[arg(long, value_name = "G:A:V")]
    maven: Vec<String>,
    /// What the inputs refer to: JARs and class folders, separated as for `java`; may be repeated
    #[arg(long, value_name = "PATHS", alias = "class-path")]
    classpath: Vec<OsString>,
    /// Bind only these classes; `*` stays in a package and `**` goes below; may be repeated
    #[arg(long, value_name = "GLOB")]
    include: Vec<String>,
    /// Leave these classes out; may be repeated
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Let Rust override every inherited method of these classes; may be repeated
    #[arg(long, value_name = "GLOB")]
    subclass: Vec<String>,
    /// Take Javadoc and parameter names from a sources JAR or folder; may be repeated
    #[arg(long, value_name = "PATH")]
    sources: Vec<PathBuf>,
    /// Take them from the sources JAR of each --maven artifact
    #[arg(long, requires = "maven")]
    maven_sources: bool,
    /// Print what is left out and why, in place of the bindings; -o still writes those
    #[arg(long)]
    list: bool,
    /// Write the classes as Rust exports with `todo!()` bodies, to take the library's place
    #[arg(long, conflicts_with = "list")]
    skeleton: bool,
    /// Have rustc compile only what the package uses, if the bindings are over 2 MB; needs -o
    #[arg(long, requires = "output", conflicts_with = "skeleton")]
    on_demand: bool,
    /// The file to write; for --skeleton, a file that ends in .rs, or a crate's folder [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let arguments = argfile::expand_args(argfile::parse_fromfile, argfile::PREFIX)?;
    let options = Options::parse_from(arguments);
    if options.skeleton { write_skeleton(&options) } else { write_bindings(&options) }
}

fn write_skeleton(options: &Options) -> Result<()> {
    let skeleton = builder(options).skeleton()?;
    match &options.output {
        Some(path) => {
            skeleton.write(path)?;
            if path.is_dir() {
                ironjar_cli::copy_into_workspace(Some(path))?;
            }
        }
        None => print(&skeleton.source())?,
    }
    for warning in skeleton.warnings() {
        eprintln!("warning: {warning}");
    }
    eprintln!("{}", skeleton.summary());
    Ok(())
}

fn write_bindings(options: &Options) -> Result<()> {
    let output = builder(options).generate()?;
    if let Some(path) = &options.output {
        if options.on_demand { output.write_on_demand(path) } else { output.write(path) }?;
    }
    let left_out = output.left_out();
    if options.list {
        print(&left_out.iter().flat_map(|line| [line, "\n"]).collect::<String>())?;
    } else if options.output.is_none() {
        print(output.source())?;
    }
    for warning in output.warnings() {
        eprintln!("warning: {warning}");
    }
    if output.is_large() && !options.on_demand {
        eprintln!(
            "note: rustc will check all {} MB of these bindings in each build; \
             with `--on-demand -o FILE`, only what the package uses",
            output.source().len() / 1_000_000
        );
    }
    let hint = if options.list || left_out.is_empty() { "" } else { "; --list has more" };
    eprintln!("{}{hint}", output.summary());
    Ok(())
}

fn builder(options: &Options) -> Builder {
    let mut builder = Builder::new().maven_sources(options.maven_sources);
    builder = options.inputs.iter().fold(builder, Builder::input);
    builder = options.jdk.iter().fold(builder, Builder::jdk);
    builder = options.maven.iter().fold(builder, Builder::maven);
    builder = options.classpath.iter().flat_map(env::split_paths).fold(builder, Builder::classpath);
    builder = options.include.iter().fold(builder, Builder::include);
    builder = options.exclude.iter().fold(builder, Builder::exclude);
    builder = options.subclass.iter().fold(builder, Builder::subclass);
    options.sources.iter().fold(builder, Builder::sources)
}

fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        // The reader, such as `head`, has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(|error| Error::new(error).context("cannot write to stdout")),
    }
}
