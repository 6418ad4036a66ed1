//! Reads npm's lock files with serde_json, and Cargo's with regex.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

pub struct Package {
    pub name: String,
    pub version: String,
    pub dependencies: BTreeSet<String>,
}

static CARGO_PACKAGE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x)
        \[\[package\]\] \s+
        name \s=\s "(?<name>[^"]+)" \s+
        version \s=\s "(?<version>[^"]+)"
        (?: \s+ \w+ \s=\s "[^"]*" )*
        (?: \s+ dependencies \s=\s \[ (?<dependencies>[^\]]*) \] )?"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// A version and a source may follow the name.
static CARGO_DEPENDENCY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""([\w-]+)[^"]*""#).expect("the pattern is valid"));

pub fn packages(lock_file: &[u8]) -> Vec<Package> {
    match serde_json::from_slice(lock_file) {
        Ok(json) => npm_packages(&json),
        Err(_) => cargo_packages(&String::from_utf8_lossy(lock_file)),
    }
}

fn cargo_packages(text: &str) -> Vec<Package> {
    let package = |table: regex::Captures<'_>| {
        let list = table.name("dependencies").map_or("", |list| list.as_str());
        let dependencies =
            CARGO_DEPENDENCY.captures_iter(list).map(|entry| entry[1].to_owned()).collect();
        Package {
            name: table["name"].to_owned(),
            version: table["version"].to_owned(),
            dependencies,
        }
    };
    CARGO_PACKAGE.captures_iter(text).map(package).collect()
}

fn npm_packages(json: &Value) -> Vec<Package> {
    let package = |(path, entry): (&String, &Value)| {
        let name = entry["name"].as_str().or_else(|| path.rsplit("node_modules/").next())?;
        let dependencies = entry["dependencies"]
            .as_object()
            .into_iter()
            .flat_map(|names| names.keys().cloned())
            .collect();
        Some(Package {
            name: name.to_owned(),
            version: entry["version"].as_str()?.to_owned(),
            dependencies,
        })
    };
    json["packages"].as_object().into_iter().flatten().filter_map(package).collect()
}
