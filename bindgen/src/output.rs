//! The bindings, and what there is to say about them.

use std::env;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use ironjar_bindgen_emit::Bindings;
use ironjar_java_model::Name;
use ironjar_schema::bindings::HEADER;

const MOST_NAMED: usize = 8;

/// In bytes.
const LARGE: usize = 2_000_000;

#[derive(Debug, Clone)]
pub struct Output {
    bindings: Bindings,
    warnings: Vec<String>,
}

impl Output {
    pub(crate) fn new(bindings: Bindings, mut warnings: Vec<String>) -> Self {
        for (classes, consequence) in [
            (
                &bindings.missing_supertypes,
                "supertypes are missing from the class path, and so are their members",
            ),
            (
                &bindings.missing_types,
                "classes are missing from the class path, and have no members",
            ),
        ] {
            if !classes.is_empty() {
                warnings.push(format!("{consequence}: {}", some_of(classes)));
            }
        }
        if let Some((_, cause)) = bindings.unreadable_metadata.first() {
            let classes: Vec<Name> =
                bindings.unreadable_metadata.iter().map(|(class, _)| class.clone()).collect();
            warnings.push(format!(
                "classes are bound as Java's, since their Kotlin metadata cannot be read ({cause}): {}",
                some_of(&classes)
            ));
        }
        Self { bindings, warnings: warnings.iter().map(|text| printable(text)).collect() }
    }

    /// Rust, for `mod` or `include!`.
    pub fn source(&self) -> &str {
        &self.bindings.source
    }

    /// One line each.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// One line that counts what was bound and what was left out.
    pub fn summary(&self) -> String {
        let Bindings { classes, public_members, bound_members, left_out, .. } = &self.bindings;
        format!(
            "bound {bound_members} of {public_members} public members in {classes} classes; {} left out",
            left_out.len()
        )
    }

    /// A line for each member and class that has no binding, with the reason.
    pub fn left_out(&self) -> Vec<String> {
        let Bindings { left_out, missing_supertypes, missing_types, .. } = &self.bindings;
        let members =
            left_out.iter().map(|it| format!("{}.{}: {}", dotted(&it.class), it.member, it.reason));
        let missing = missing_supertypes.iter().chain(missing_types);
        let classes =
            missing.map(|class| format!("{}: it is not on the class path", dotted(class)));
        members.chain(classes).map(|line| printable(&line)).collect()
    }

    /// Replaces the file in one step, or not at all. A file with the same text is left alone.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<()> {
        replace(path.as_ref(), self.source().as_bytes())
    }

    /// Whether rustc would need many seconds for all of them.
    pub fn is_large(&self) -> bool {
        self.source().len() > LARGE
    }

    /// As [`Self::write`], but large bindings go in `NAME.all.rs`. The file itself then includes
    /// only those whose names are in the package's sources.
    pub fn write_on_demand(&self, path: impl AsRef<Path>) -> Result<()> {
        let (path, text) = (path.as_ref(), &self.bindings.marked_source);
        if !self.is_large() || is_device(path) {
            return self.write(path);
        }
        let all = path.with_extension("all.rs");
        replace(&all, text.as_bytes())?;
        // An editor cannot tell where a file is that `include!` brought from a build's folder.
        let is_built = env::var_os("OUT_DIR").is_some_and(|folder| path.starts_with(folder));
        let name = if is_built { all.as_os_str() } else { all.file_name().unwrap_or_default() };
        let name = name.to_str().with_context(|| format!("{} is not Unicode", all.display()))?;
        // Cargo watches only this file, so it must change with the other.
        let version = BuildHasherDefault::<DefaultHasher>::default().hash_one(text);
        let stub = format!(
            "{HEADER} It includes what this package uses, of version {version:016x}.\n\
             #[rustfmt::skip]\n::jvm::__bind::used_bindings!({name:?});\n"
        );
        replace(path, stub.as_bytes())
    }
}

/// A device or a pipe, such as `/dev/stdout`, must not be replaced.
fn is_device(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    try_to_replace(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn try_to_replace(path: &Path, bytes: &[u8]) -> Result<()> {
    if is_device(path) {
        return Ok(fs::write(path, bytes)?);
    }
    if fs::read(path).is_ok_and(|present| present == bytes) {
        return Ok(());
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().context("it is not a file")?;
    fs::create_dir_all(folder)?;
    // `create_new` gives the usual permissions, where a temporary file's would be private.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    file.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

fn dotted(class: &str) -> String {
    class.replace('/', ".")
}

fn some_of(classes: &[Name]) -> String {
    let named: Vec<String> = classes.iter().take(MOST_NAMED).map(|class| dotted(class)).collect();
    match classes.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}

/// Names come from the JAR, and may hold line breaks or a terminal's escapes.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
