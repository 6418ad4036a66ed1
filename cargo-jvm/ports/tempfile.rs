//! Temporary files on `std::fs`.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io;
use std::path::Path;

unsafe extern "Rust" {
    safe fn __ironjar_keepPrivate(options: &mut OpenOptions);
    safe fn __ironjar_isSameFile(first: &File, second: &File) -> io::Result<bool>;
}

pub fn create_named(
    path: &Path,
    options: &mut OpenOptions,
    permissions: Option<&Permissions>,
) -> io::Result<File> {
    __ironjar_keepPrivate(options);
    let file = options.read(true).write(true).create_new(true).open(path)?;
    permissions.map_or(Ok(()), |wanted| file.set_permissions(wanted.clone()))?;
    Ok(file)
}

pub fn create(folder: &Path) -> io::Result<File> {
    Ok(crate::NamedTempFile::new_in(folder)?.into_file())
}

pub fn reopen(file: &File, path: &Path) -> io::Result<File> {
    let reopened = OpenOptions::new().read(true).write(true).open(path)?;
    if !__ironjar_isSameFile(file, &reopened)? {
        return Err(io::Error::new(io::ErrorKind::NotFound, "the temporary file was replaced"));
    }
    Ok(reopened)
}

pub fn persist(from: &Path, to: &Path, overwrites: bool) -> io::Result<()> {
    if overwrites {
        return fs::rename(from, to);
    }
    fs::hard_link(from, to)?;
    _ = fs::remove_file(from);
    Ok(())
}

pub fn keep(_: &Path) -> io::Result<()> {
    Ok(())
}
