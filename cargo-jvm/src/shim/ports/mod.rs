//! Makes crates that ask for the operating system work on the JVM.
//!
//! rustc gets a temporary copy of the crate, in which some files have Ironjar's code from `ports/`.

mod table;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, bail};
use tempfile::TempDir;

use self::table::{Change, Otherwise, Port};
pub use self::table::{MACROS, PORTS};
use super::invocation::Invocation;
use super::portable;
use crate::{files, handoff, report};

pub struct Copy {
    pub folder: TempDir,
    pub original: PathBuf,
}

/// Whether this is a procedural macro whose output needs a port.
pub fn is_for_macro(invocation: &Invocation) -> bool {
    invocation.values("--crate-type").any(|kind| kind == "proc-macro")
        && package_of(invocation).is_some_and(|package| MACROS.contains(&&*package))
}

/// Nothing for another crate of the package, such as a build script's probe.
fn package_of(invocation: &Invocation) -> Option<String> {
    env::var("CARGO_PKG_NAME").ok().filter(|it| it.replace('-', "_") == invocation.crate_name())
}

/// Changes the arguments for a crate that needs it. The copy must outlast rustc.
pub fn apply(invocation: &Invocation, arguments: &mut Vec<OsString>) -> Result<Option<Copy>> {
    let Some(package) = package_of(invocation) else { return Ok(None) };
    configure(invocation, arguments);
    let is_root = |it: &&mut OsString| Path::new(it).ends_with("src/lib.rs");
    let Some(root) = arguments.iter_mut().find(is_root) else { return Ok(None) };
    let original = handoff::path("CARGO_MANIFEST_DIR")?;
    let mut changed = Vec::new();
    for port in PORTS.iter().filter(|port| port.is_needed(&package, invocation)) {
        changed.extend(port.changed_files(&original)?);
    }
    if changed.is_empty() {
        return Ok(None);
    }

    let copy = Copy { folder: files::copy_package(&original)?, original };
    for (file, text) in changed {
        files::replace(&copy.folder.path().join(file), text.as_bytes())?;
    }
    *root = copy.folder.path().join("src/lib.rs").into();
    arguments.extend(portable::remaps_for_copy(copy.folder.path(), &copy.original, invocation)?);
    Ok(Some(copy))
}

impl Port {
    fn is_needed(&self, package: &str, invocation: &Invocation) -> bool {
        let is_on = |name| invocation.values("--cfg").any(|it| it == format!("feature=\"{name}\""));
        self.package == package
            && env::var("CARGO_PKG_REPOSITORY").unwrap_or_default().contains(self.author)
            && self.feature.is_none_or(is_on)
    }

    /// The sign also finds a copy that is vendored, patched or from git. Without it, only a
    /// published package is taken for the real one, as one of the user's may have the same name.
    fn changed_files(&self, folder: &Path) -> Result<Vec<(&'static str, String)>> {
        let is_published = folder.join("Cargo.toml.orig").is_file();
        if self.sign.is_empty() && !is_published {
            return Ok(Vec::new());
        }
        let (package, version) = (self.package, env::var("CARGO_PKG_VERSION")?);
        let mut changed = Vec::new();
        for &file in self.files {
            let text = fs::read_to_string(folder.join(file)).unwrap_or_default();
            let text = text.replace("\r\n", "\n");
            let ported = match self.change {
                _ if !text.contains(self.sign) => continue,
                Change::Replace(texts) => texts.concat(),
                Change::Redirect(target, code) => text.replace(self.sign, target) + "\n" + code,
                Change::Like(system) => {
                    let test = format!("target_os = \"{system}\"");
                    text.replace(&test, &format!("any({test}, target_os = \"jvm\")"))
                }
                Change::Refuse(reason) => bail!(
                    "{package} {version} has no code for the JVM, where {reason}\n\
                     help: ask Java through jvm-bindgen, and move {package} to \
                     [target.'cfg(not(target_os = \"jvm\"))'.dependencies]; \
                     `cargo tree -i {package}` shows what needs it"
                ),
            };
            changed.extend((ported != text).then_some((file, ported)));
        }
        let misfit = |result| {
            format!(
                "Ironjar's port does not fit {package} {version}, so on the JVM {result}\n\
                 help: use the newest {package} that your Ironjar knows, or a newer Ironjar"
            )
        };
        match self.otherwise {
            _ if !changed.is_empty() || !is_published => {}
            Otherwise::Works => {}
            Otherwise::Silently(result) => bail!(misfit(result)),
            Otherwise::Openly(result) => report::warning(&misfit(result)),
        }
        Ok(changed)
    }
}

fn configure(invocation: &Invocation, arguments: &mut Vec<OsString>) {
    let has_backend = invocation.values("--cfg").any(|it| it.starts_with("getrandom_backend"));
    match invocation.crate_name() {
        // std supplies the functions that these call.
        "getrandom" if env::var("CARGO_PKG_VERSION").is_ok_and(|it| it.starts_with("0.2.")) => {
            arguments.push(r#"--cfg=feature="custom""#.into())
        }
        "getrandom" if !has_backend => arguments.push(r#"--cfg=getrandom_backend="custom""#.into()),
        _ => {}
    }
}
