//! A function's bytecode, under its Rust lines.

use std::fs;

use anyhow::{Result, ensure};
use cargo_metadata::MetadataCommand;
use ironjar_classfile::read::{ClassFile, Listed};
use ironjar_linker::{Entries, crate_of_class};
use walkdir::WalkDir;

pub fn listing(entries: &Entries, package: &str, name: &str) -> Result<Vec<String>> {
    let wanted = format!("${}$", name.replace("::", "$"));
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
        let ClassFile { pool, methods, attributes, .. } = ClassFile::parse(bytes)?;
        let file = attributes.decode("SourceFile", |input| pool.name(input.read_u16()?))?;
        let file = file.unwrap_or_default();
        for method in &methods {
            let name = pool.name(method.name)?;
            if let Some(body) = method.body(&pool)?.filter(|_| is_wanted(&name)) {
                let source = source_of(owner, &file).unwrap_or_default();
                lines.push(format!("{class}.{name}"));
                lines.extend(beside_source(body.listing(&pool)?, &file, &source));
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

fn beside_source(code: Vec<Listed>, file: &str, source: &str) -> Vec<String> {
    let (source, mut lines) = (Vec::from_iter(source.lines()), Vec::new());
    for Listed { offset, text, line } in code {
        if let Some(line) = line {
            let rust = source.get(usize::from(line).wrapping_sub(1)).unwrap_or(&"").trim();
            lines.push(format!("  {file}:{line}  {rust}").trim_end().to_owned());
        }
        lines.extend(format!("{offset:>8}: {text}").lines().map(str::to_owned));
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
