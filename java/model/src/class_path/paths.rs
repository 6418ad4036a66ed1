//! Paths that the user's settings name.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// The path in an environment variable; an empty one counts as unset.
pub(crate) fn path_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// Ironjar's own folder, shared by all of a user's projects.
pub fn ironjar_home() -> Result<PathBuf> {
    let path =
        path_variable("IRONJAR_HOME")
            .or_else(|| Some(dirs::cache_dir()?.join("ironjar")))
            .context("this user has no cache folder; set IRONJAR_HOME to a folder for Ironjar")?;
    Ok(std::path::absolute(path)?)
}

/// Checks that each entry exists, which Java does not, and expands `folder/*` to its JARs by name.
pub fn expand_class_path(entries: impl IntoIterator<Item = PathBuf>) -> Result<Vec<PathBuf>> {
    let mut expanded = Vec::new();
    for mut entry in entries {
        let is_wildcard = entry.ends_with("*") && entry.pop();
        if entry.as_os_str().is_empty() {
            entry.push(".");
        }
        ensure!(entry.exists(), "the class path entry {} does not exist", entry.display());
        if is_wildcard {
            let files = fs::read_dir(&entry)?.map(|file| Ok(file?.path()));
            let mut jars = files.collect::<Result<Vec<PathBuf>>>()?;
            jars.retain(|jar| jar.extension().is_some_and(|end| end.eq_ignore_ascii_case("jar")));
            jars.sort();
            expanded.append(&mut jars);
        } else {
            expanded.push(entry);
        }
    }
    Ok(expanded)
}
