//! Getting a JDK of a given release.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ironjar_test_support::conda;
use ironjar_test_support::entries;
use ironjar_test_support::jdk::{Jdk, TEST_JDKS_VARIABLE};

use crate::workspace;

const SYSTEM_FOLDERS: [&str; 5] = [
    "/usr/lib/jvm",
    "/usr/java",
    "/opt/java",
    "/Library/Java/JavaVirtualMachines",
    r"C:\Program Files\Java",
];
const USER_FOLDERS: [&str; 3] =
    [".jdks", ".sdkman/candidates/java", "Library/Java/JavaVirtualMachines"];
/// Where an installation keeps its home: plain, from conda, and on macOS.
const HOMES_WITHIN: [&str; 3] = ["", "lib/jvm", "Contents/Home"];

pub fn find_or_install(release: u32) -> Result<Jdk> {
    let own_folder = workspace::target_dir()?.join("jdks");
    if let Some(jdk) = find(release, &own_folder) {
        return Ok(jdk);
    }
    conda::install(&format!("openjdk={release}"), &own_folder.join(release.to_string())).with_context(|| {
        format!("no JDK {release}: install one, or list the homes of your JDKs in {TEST_JDKS_VARIABLE}")
    })?;
    find(release, &own_folder)
        .with_context(|| format!("micromamba left no JDK {release} in {}", own_folder.display()))
}

fn find(release: u32, own_folder: &Path) -> Option<Jdk> {
    let user_folders =
        env::home_dir().into_iter().flat_map(|home| USER_FOLDERS.map(|folder| home.join(folder)));
    let folders = SYSTEM_FOLDERS
        .map(PathBuf::from)
        .into_iter()
        .chain(user_folders)
        .chain([own_folder.to_owned()]);
    let installations = folders.flat_map(|folder| entries(&folder).unwrap_or_default());
    let homes =
        installations.flat_map(|installation| HOMES_WITHIN.map(|home| installation.join(home)));
    let installed = homes.filter_map(|home| Jdk::at(&home).ok());
    Jdk::from_environment().into_iter().chain(installed).find(|jdk| jdk.release == release)
}
