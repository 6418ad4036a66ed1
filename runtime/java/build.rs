//! Compiles the Java sources and writes the table that `classes()` returns.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use ironjar_javac::{Part, out_dir};
use ironjar_links::runtime;

/// The source of each tuple class. A run of lines that start with `$EACH` repeats for each element.
const TUPLE_TEMPLATE: &str = include_str!("src/templates/Tuple.java.in");
const TUPLE_TYPES: [&str; 12] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"];

fn main() -> Result<()> {
    let part = Part {
        generated_sources: write_tuples(&out_dir()?)?,
        class_path: None,
        entry_points: runtime::java_classes().collect(),
    };
    println!("cargo::metadata=classes={}", part.build()?.display());
    Ok(())
}

fn write_tuples(out: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for length in 1..=TUPLE_TYPES.len() {
        let path = out.join(format!("Tuple{length}.java"));
        fs::write(&path, tuple_source(&TUPLE_TYPES[..length]))?;
        paths.push(path);
    }
    Ok(paths)
}

fn tuple_source(types: &[&str]) -> String {
    let for_each_element = |text: &str, separator: &str| {
        let copies = types.iter().enumerate().map(|(index, name)| {
            text.replace("$TYPE", name)
                .replace("$INDEX", &index.to_string())
                .replace("$POSITION", &(index + 1).to_string())
        });
        copies.collect::<Vec<_>>().join(separator)
    };
    let repeats = |line: &str| line.starts_with("$EACH");
    let lines: Vec<&str> = TUPLE_TEMPLATE.split_inclusive('\n').collect();
    let runs = lines.chunk_by(|a, b| repeats(a) == repeats(b)).map(|run| run.concat());
    runs.map(|run| if repeats(&run) { for_each_element(&run, "") } else { run })
        .collect::<String>()
        .replace("$EACH", "")
        .replace("$LENGTH", &types.len().to_string())
        .replace("$TYPES", &types.join(", "))
        .replace("$WILDCARDS", &for_each_element("?", ", "))
        .replace("$PARAMETERS", &for_each_element("$TYPE _$INDEX", ", "))
        .replace("$FIELDS", &for_each_element("_$INDEX", ", "))
}
