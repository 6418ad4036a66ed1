//! Writes JARs: the same bytes for the same entries, and never half a file.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use rayon::prelude::*;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

const MANIFEST: &str = "META-INF/MANIFEST.MF";
/// A manifest's lines have at most 72 bytes, and a continued one starts with a space.
const LINE_BYTES: usize = 71;

/// File contents by path.
pub type Entries = BTreeMap<String, Vec<u8>>;

pub fn add_manifest(entries: &mut Entries, headers: &[(&str, &str)]) {
    let mut text = String::new();
    for (name, value) in
        [("Manifest-Version", "1.0"), ("Created-By", "Ironjar")].iter().chain(headers)
    {
        let mut rest = &*format!("{name}: {value}");
        while rest.len() > LINE_BYTES {
            let (line, after) = rest.split_at(rest.floor_char_boundary(LINE_BYTES));
            text.extend([line, "\r\n "]);
            rest = after;
        }
        text.extend([rest, "\r\n"]);
    }
    entries.insert(MANIFEST.to_owned(), (text + "\r\n").into_bytes());
}

pub fn write(path: &Path, entries: Entries) -> Result<()> {
    write_with(path, entries, 7)
}

/// For a JAR that lasts until the next edit: it takes a third of the time, and a quarter more room.
pub fn write_quickly(path: &Path, entries: Entries) -> Result<()> {
    write_with(path, entries, 1)
}

fn write_with(path: &Path, entries: Entries, level: i64) -> Result<()> {
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    let mut entries: Vec<(String, Vec<u8>)> = entries.into_iter().collect();
    // `JarInputStream` finds the manifest only at the start.
    entries.sort_by_key(|(name, _)| name != MANIFEST);
    // The zip crate compresses on one thread, so each entry first gets an archive of its own.
    let compressed = entries.into_par_iter().map(|(name, bytes)| {
        let mut single = ZipWriter::new(Cursor::new(Vec::new()));
        single.start_file(name, options.compression_level(Some(level)))?;
        single.write_all(&bytes)?;
        Ok(ZipArchive::new(single.finish()?)?)
    });
    let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
    for single in compressed.collect::<Result<Vec<_>>>()? {
        jar.merge_archive(single)?;
    }
    let bytes = jar.finish()?.into_inner();
    replace_file(path, |file| Ok(file.write_all(&bytes)?))
}

/// Replaces `path` in one step with what `fill` writes, or not at all.
pub fn replace_file(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let replace = || -> Result<()> {
        let path = std::path::absolute(path)?;
        let folder = path.parent().context("it is not a file")?;
        fs::create_dir_all(folder)?;
        // `create_new` gives the usual permissions, where a temporary file's would be private.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        fill(file.as_file_mut())?;
        file.persist(&path).map_err(|failure| failure.error)?;
        Ok(())
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}
