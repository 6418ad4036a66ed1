//! The name by which a class gives its source file.
//!
//! Debuggers and coverage tools know a source by its package and that name, and all compiled Rust
//! is in one package. So a file of the user's shares its name with no other.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ironjar_classfile::Name;
use ironjar_ir::Program;

pub struct SourceName {
    pub name: Name,
    /// Whether the file is the user's, and not a dependency's.
    pub is_own: bool,
}

/// By the paths that rustc gave.
pub type SourceNames = BTreeMap<Arc<str>, SourceName>;

pub fn of(program: &Program, is_own: &dyn Fn(&str) -> bool) -> SourceNames {
    let paths = BTreeSet::from_iter(program.functions.iter().flat_map(|it| &it.1.source_file));
    let paths = Vec::from_iter(paths.into_iter().map(|path| (path, is_own(path))));
    let mut own_counts: BTreeMap<&str, usize> = BTreeMap::new();
    for (path, _) in paths.iter().filter(|it| it.1) {
        *own_counts.entry(file_name(path)).or_default() += 1;
    }
    let named = paths.iter().map(|&(path, is_own)| {
        let rivals = own_counts.get(file_name(path)).map_or(0, |it| it - usize::from(is_own));
        let name = if rivals == 0 { file_name(path).into() } else { plain(path).into() };
        (path.clone(), SourceName { name, is_own })
    });
    named.collect()
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Relative, with slashes and no dots.
fn plain(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
