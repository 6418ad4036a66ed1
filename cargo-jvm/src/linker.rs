//! The linker role: turns rustc's GNU-style command line into a `LinkJob`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, panic, process};

use anyhow::{Context, Result};
use ironjar_linker::{IrDump, Libraries, LinkJob, OutputKind};

use crate::handoff::ERROR_MARKER;
use crate::project::{ClassPath, Settings};
use crate::{c, files, handoff};

/// Options that mean nothing to a JAR, and whose value is the next argument.
const IGNORED_WITH_VALUE: [&str; 11] = [
    "-flavor",
    "-T",
    "-e",
    "-m",
    "-u",
    "-z",
    "-rpath",
    "-soname",
    "--dynamic-list",
    "--sysroot",
    "--version-script",
];

/// Our C library has what these do, or the JVM does it.
const C_LIBRARIES: [&str; 8] = ["c", "m", "dl", "pthread", "rt", "util", "gcc_s", "unwind"];

pub fn run(arguments: &[OsString]) -> ExitCode {
    // Bitcode has no checksum, so damage can pass the reader and break a later stage's assumption.
    panic::set_hook(Box::new(|panic| {
        let (place, why) = (panic.location(), panic.payload_as_str().unwrap_or_default());
        eprintln!(
            "{ERROR_MARKER}the linker cannot go on: {why} ({})\n\
             help: if `cargo jvm clean` does not cure it, please report this fault in Ironjar",
            place.map(ToString::to_string).unwrap_or_default()
        );
        process::exit(1)
    }));
    match job(arguments).and_then(|job| ironjar_linker::link(&job)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{ERROR_MARKER}{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn job(arguments: &[OsString]) -> Result<LinkJob> {
    let mut line = CommandLine::parse(expand_response_files(arguments)?);
    line.find_archives();
    let output = line.output.context("rustc named no output file")?;
    // A build script that runs rustc by itself has a package, but no crate.
    let crate_name = env::var("CARGO_CRATE_NAME").unwrap_or_else(|_| {
        output.file_stem().unwrap_or_default().to_string_lossy().replace('-', "_")
    });
    let settings = Settings::of_current_package()?;
    let report_in =
        |folder| Some(Path::new(&env::var_os(folder)?).join(format!("{crate_name}.jar")));
    let dump = env::var(handoff::DUMPED_FUNCTION).ok().zip(report_in(handoff::DUMPS));
    Ok(LinkJob {
        metrics: report_in(handoff::METRICS),
        ir_dump: dump.map(|(function, file)| IrDump { function, file }),
        inputs: line.inputs,
        native_libraries: line.native_libraries,
        c_library: c::library,
        output,
        kind: if line.shared { OutputKind::Library } else { OutputKind::Program },
        workspace: env::current_dir()?,
        package: settings.crate_names(&crate_name).package,
        crate_name,
        release: settings.release,
        is_for_kotlin: settings.kotlin,
        is_checked: handoff::is_checked(),
        is_optimised: line.is_optimised,
        names_of_crate: |folder, name| {
            Ok(Settings::read(&folder.join("Cargo.toml"))?.crate_names(name))
        },
        class_path,
    })
}

fn class_path() -> Result<Libraries> {
    let mut class_path = ClassPath::of_current_package()?;
    let lacks_an_entry = class_path.drop_missing();
    Ok(Libraries { present: class_path.files()?, lacks_an_entry })
}

#[derive(Debug, Default, PartialEq)]
struct CommandLine {
    inputs: Vec<PathBuf>,
    native_libraries: Vec<String>,
    library_folders: Vec<PathBuf>,
    output: Option<PathBuf>,
    shared: bool,
    is_optimised: bool,
}

impl CommandLine {
    fn parse(arguments: Vec<OsString>) -> Self {
        let mut line = Self::default();
        let mut arguments = arguments.into_iter();
        while let Some(argument) = arguments.next() {
            match &*argument.to_string_lossy() {
                "-o" => line.output = arguments.next().map(PathBuf::from),
                "-shared" => line.shared = true,
                // rustc passes it at the opt-levels 2 and 3.
                "-O1" => line.is_optimised = true,
                "-L" => line.library_folders.extend(arguments.next().map(PathBuf::from)),
                "-l" => {
                    let name = arguments.next().map(|name| name.to_string_lossy().into_owned());
                    line.native_libraries.extend(name);
                }
                option if IGNORED_WITH_VALUE.contains(&option) => _ = arguments.next(),
                option if option.starts_with('-') => {
                    line.native_libraries.extend(option.strip_prefix("-l").map(str::to_owned));
                }
                // An ELF object with no code, by which rustc keeps symbols alive in native linkers.
                _ if Path::new(&argument).ends_with("symbols.o") => {}
                _ => line.inputs.push(PathBuf::from(&argument)),
            }
        }
        line
    }

    /// rustc puts a dependency's archive into its rlib, but only names the linked crate's own.
    fn find_archives(&mut self) {
        self.native_libraries.retain(|name| {
            let mut paths = self.library_folders.iter().map(|it| it.join(format!("lib{name}.a")));
            let archive = paths.find(|it| it.is_file());
            self.inputs.extend(archive.clone());
            archive.is_none() && !C_LIBRARIES.contains(&name.as_str())
        });
    }
}

/// rustc writes one argument a line, with a backslash before each space and backslash.
fn expand_response_files(arguments: &[OsString]) -> Result<Vec<OsString>> {
    let mut expanded = Vec::new();
    for argument in arguments {
        match argument.to_str().and_then(|text| text.strip_prefix('@')) {
            Some(file) => expanded.extend(files::read_text(Path::new(file))?.lines().map(unescape)),
            None => expanded.push(argument.clone()),
        }
    }
    Ok(expanded)
}

fn unescape(line: &str) -> OsString {
    let mut text = String::with_capacity(line.len());
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        text.extend(if character == '\\' { characters.next() } else { Some(character) });
    }
    text.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_inputs_in_order_and_skips_the_values_of_options() {
        let arguments = "-flavor gnu --version-script=/t/list /t/symbols.o b.o a.o --as-needed \
            -Bstatic libstd.rlib -lz -l ssl -z noexecstack -L /lib -o out.jar -shared -O1";
        let line = CommandLine::parse(arguments.split(' ').map(OsString::from).collect());
        let expected = CommandLine {
            inputs: ["b.o", "a.o", "libstd.rlib"].map(PathBuf::from).into(),
            native_libraries: vec!["z".into(), "ssl".into()],
            library_folders: vec!["/lib".into()],
            output: Some("out.jar".into()),
            shared: true,
            is_optimised: true,
        };
        assert_eq!(line, expected);
    }

    #[test]
    fn reads_response_files() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("linker arguments");
        std::fs::write(&file, "-o\n/mon\\ été/a\\\\b.jar\n").unwrap();
        let arguments = ["-shared".into(), format!("@{}", file.display()).into()];
        assert_eq!(
            expand_response_files(&arguments).unwrap(),
            ["-shared", "-o", "/mon été/a\\b.jar"]
        );
    }
}
