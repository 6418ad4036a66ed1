//! A function's bytecode, as `javap` lists it, under its Rust lines.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use cargo_metadata::MetadataCommand;
use ironjar_classfile::CompiledClass;
use ironjar_linker::{Entries, crate_of_class};
use walkdir::WalkDir;

use crate::process;
use crate::toolchain::Jdk;

pub fn listing(jar: &Path, entries: &Entries, package: &str, name: &str) -> Result<Vec<String>> {
    let (javap, wanted) = (
        Jdk::find()?.java.with_file_name(process::executable_name("javap")),
        format!("${}$", name.replace("::", "$")),
    );
    let mut lines = Vec::new();
    for (path, bytes) in entries {
        let Some(class) = path.strip_prefix(package).and_then(|it| it.strip_suffix(".class"))
        else {
            continue;
        };
        let Some(owner) = crate_of_class(class) else { continue };
        // A class that continues another has a number. Closures, parts and shims follow the name.
        let module = class
            .trim_end_matches(|it: char| it.is_ascii_digit())
            .strip_suffix('$')
            .unwrap_or(class);
        let is_wanted = |method: &str| {
            format!("${module}${method}$").contains(&wanted)
                && !format!("${module}$").contains(&wanted)
        };
        if !CompiledClass::parse(bytes)?.texts().any(is_wanted) {
            continue;
        }
        let mut command = Command::new(&javap);
        command.args([
            "-J-Dfile.encoding=UTF-8",
            "-J-Dstdout.encoding=UTF-8",
            "-p",
            "-c",
            "-l",
            "-cp",
        ]);
        let listed =
            process::capture(command.arg(jar).arg(path.trim_end_matches(".class")))?.stdout;
        let listed = String::from_utf8_lossy(&listed).replace("\r\n", "\n");
        let file = listed
            .strip_prefix("Compiled from \"")
            .and_then(|it| it.split('"').next())
            .unwrap_or_default();
        for method in listed.split_once("{\n").unwrap_or_default().1.split("\n\n") {
            let name =
                method.split('(').next().and_then(|it| it.rsplit(' ').next()).unwrap_or_default();
            if is_wanted(name) {
                lines.push(format!("{class}.{name}"));
                lines.extend(beside_source(
                    method,
                    file,
                    &source_of(owner, file).unwrap_or_default(),
                ));
                lines.push(String::new());
            }
        }
    }
    ensure!(
        !lines.is_empty(),
        "the JAR has no function `{name}`\nhelp: it may be inlined; a debug build keeps each one"
    );
    Ok(lines)
}

fn beside_source(method: &str, file: &str, source: &str) -> Vec<String> {
    let numbered = || method.lines().filter_map(|line| Some((line, line.trim().split_once(": ")?)));
    let starts: BTreeMap<&str, usize> = numbered()
        .filter_map(|(_, (line, offset))| Some((offset, line.strip_prefix("line ")?.parse().ok()?)))
        .collect();
    let source = Vec::from_iter(source.lines());
    let code = method.lines().skip(2).take_while(|it| !it.trim().starts_with("LineNumberTable"));
    let mut lines = Vec::new();
    for instruction in code {
        // A switch's cases look like instructions, but have no opcode.
        let offset =
            instruction.trim().split_once(": ").filter(|it| it.1.starts_with(char::is_alphabetic));
        if let Some(&line) = offset.and_then(|it| starts.get(it.0)) {
            let text = source.get(line.wrapping_sub(1)).unwrap_or(&"").trim();
            lines.push(format!("  {file}:{line}  {text}").trim_end().to_owned());
        }
        lines.push(instruction.to_owned());
    }
    lines
}

/// A class knows only its file's name, so this is the text if the current workspace leaves no doubt.
fn source_of(crate_name: &str, file: &str) -> Option<String> {
    let metadata = MetadataCommand::new().no_deps().exec().ok()?;
    let mut targets = metadata.packages.iter().flat_map(|package| &package.targets);
    let root = &targets.find(|target| target.name.replace('-', "_") == crate_name)?.src_path;
    let mut found =
        WalkDir::new(root.parent()?).into_iter().flatten().filter(|it| it.file_name() == file);
    let only = found.next().filter(|_| found.next().is_none())?;
    fs::read_to_string(only.path()).ok()
}
