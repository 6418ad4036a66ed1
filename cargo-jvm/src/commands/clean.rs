//! `cargo jvm clean`.

use anyhow::{Result, bail};
use ironjar_std::TARGET;

use crate::home::Home;
use crate::project::{CargoFlags, PACKAGE_FOLDER, Project};
use crate::{files, report};

const ACCEPTED: [&str; 3] = ["--manifest-path", "--target-dir", "--config"];

/// `cargo clean` is no help: it would remove the native outputs too.
pub fn clean(flags: &CargoFlags, home: &Home) -> Result<()> {
    if let Some(other) = flags.without(&ACCEPTED).first() {
        bail!("`cargo jvm clean` takes only {}, not {}", ACCEPTED.join(", "), other.display());
    }
    let project = Project::load(flags, home)?;
    let (outputs, intermediates) = (project.target_directory(), project.build_directory());
    for folder in [outputs.join(TARGET), outputs.join(PACKAGE_FOLDER), intermediates.join(TARGET)] {
        if files::remove_folder(&folder)? {
            report::status("Removed", folder.display());
        }
    }
    Ok(())
}
