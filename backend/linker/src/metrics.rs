//! What a link cost, for `cargo jvm build --metrics`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use ironjar_classfile::Name;
use ironjar_links::runtime::PACKAGE;
use serde::Serialize;

use crate::jar;

#[derive(Serialize)]
pub struct Metrics {
    passes: Vec<Pass>,
    /// The bytes of each crate's classes, before compression.
    class_bytes: BTreeMap<String, usize>,
    static_bytes: usize,
    jar_bytes: u64,
    #[serde(skip)]
    pass_start: Instant,
}

#[derive(Serialize)]
struct Pass {
    name: String,
    seconds: f64,
    /// At its end.
    resident_bytes: Option<usize>,
}

impl Metrics {
    pub fn start() -> Self {
        let (passes, class_bytes) = Default::default();
        Self { passes, class_bytes, static_bytes: 0, jar_bytes: 0, pass_start: Instant::now() }
    }

    pub fn end_pass(&mut self, name: &str) {
        let seconds =
            std::mem::replace(&mut self.pass_start, Instant::now()).elapsed().as_secs_f64();
        let resident_bytes = memory_stats::memory_stats().map(|stats| stats.physical_mem);
        self.passes.push(Pass { name: name.to_owned(), seconds, resident_bytes });
    }

    pub fn count(&mut self, classes: &[(Name, Vec<u8>)], statics: &[u8]) {
        self.static_bytes = statics.len();
        for (name, bytes) in classes {
            let owner = crate_of_class(name.trim_start_matches(PACKAGE)).unwrap_or("(linker)");
            *self.class_bytes.entry(owner.to_owned()).or_default() += bytes.len();
        }
    }

    pub fn write(mut self, file: &Path, jar: &Path) -> Result<()> {
        self.jar_bytes = jar.metadata()?.len();
        jar::replace_file(file, |file| Ok(file.write_all(&serde_json::to_vec(&self)?)?))
    }
}

/// A class's simple name starts with its crate's, or with a capital if it is Ironjar's own.
pub fn crate_of_class(name: &str) -> Option<&str> {
    name.split('$').next().filter(|it| !it.starts_with(char::is_uppercase))
}
