//! Folders that are built once, however many commands want them at the same time.
//!
//! An entry is built as `KEY.partial` under the lock `KEY.lock` and then renamed, so a folder
//! named `KEY` is always whole.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{files, report};

pub struct Cache(PathBuf);

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self(folder)
    }

    pub fn folder(self) -> PathBuf {
        self.0
    }

    pub fn get(&self, key: &str) -> Option<PathBuf> {
        Some(self.0.join(key)).filter(|entry| entry.is_dir())
    }

    /// `build` is given the path of a folder to create.
    pub fn get_or_build(
        &self,
        key: &str,
        build: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        if let Some(entry) = self.get(key) {
            return Ok(entry);
        }
        let _lock = self.lock(key)?;
        self.get(key).map_or_else(|| self.build(key, build), Ok)
    }

    /// Builds an entry again; the old one stays if that fails.
    pub fn rebuild(&self, key: &str, build: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let _lock = self.lock(key)?;
        self.build(key, build)
    }

    pub fn keys(&self) -> Result<Vec<String>> {
        let mut keys = Vec::new();
        for entry in fs::read_dir(&self.0).into_iter().flatten() {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if !name.ends_with(".lock") {
                keys.push(name.trim_end_matches(".partial").trim_end_matches(".old").to_owned());
            }
        }
        keys.sort();
        keys.dedup();
        Ok(keys)
    }

    pub fn remove(&self, key: &str) -> Result<()> {
        let _lock = self.lock(key)?;
        files::remove_folder(&self.beside(key, "partial"))?;
        self.discard(key)
    }

    fn build(&self, key: &str, build: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let (partial, entry) = (self.beside(key, "partial"), self.0.join(key));
        files::remove_folder(&partial)?;
        if let Err(error) = build(&partial) {
            files::remove_folder(&partial)?;
            return Err(error);
        }
        self.discard(key)?;
        fs::rename(&partial, &entry)
            .with_context(|| format!("cannot create {}", entry.display()))?;
        Ok(entry)
    }

    /// Moves the entry away first, so that an interrupted removal leaves no half of it.
    fn discard(&self, key: &str) -> Result<()> {
        let old = self.beside(key, "old");
        files::remove_folder(&old)?;
        if let Some(entry) = self.get(key) {
            fs::rename(entry, &old)?;
            files::remove_folder(&old)?;
        }
        Ok(())
    }

    pub fn lock(&self, key: &str) -> Result<File> {
        lock(&self.beside(key, "lock"))
    }

    fn beside(&self, key: &str, suffix: &str) -> PathBuf {
        self.0.join(format!("{key}.{suffix}"))
    }
}

/// Waits for an exclusive lock, which lasts until the file is dropped or the process ends.
pub fn lock(path: &Path) -> Result<File> {
    let acquire = || -> Result<File> {
        fs::create_dir_all(path.parent().context("it is not a file")?)?;
        let file = File::options().create(true).append(true).read(true).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                report::status("Blocking", format!("waiting for the lock on {}", path.display()));
                file.lock()?;
            }
            result => result?,
        }
        Ok(file)
    };
    acquire().with_context(|| format!("cannot lock {}", path.display()))
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::thread;
    use std::time::Duration;

    use super::*;

    fn write(folder: &Path, text: &str) -> Result<()> {
        fs::create_dir(folder)?;
        Ok(fs::write(folder.join("file"), text)?)
    }

    fn read(entry: PathBuf) -> String {
        fs::read_to_string(entry.join("file")).unwrap()
    }

    #[test]
    fn many_users_of_a_cold_cache_build_once_and_see_a_whole_entry() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().join("cold"));
        let (builds, start) = (AtomicUsize::new(0), Barrier::new(8));
        let build = |partial: &Path| {
            builds.fetch_add(1, Ordering::SeqCst);
            write(partial, "half")?;
            thread::sleep(Duration::from_millis(100));
            Ok(fs::write(partial.join("file"), "whole")?)
        };
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    start.wait();
                    assert_eq!(read(cache.get_or_build("1.95.0", build).unwrap()), "whole");
                });
            }
        });
        assert_eq!(builds.into_inner(), 1);
    }

    #[test]
    fn an_interrupted_build_is_started_afresh() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().to_owned());
        write(&folder.path().join("key.partial"), "half").unwrap();
        assert_eq!(cache.get("key"), None);
        assert_eq!(read(cache.get_or_build("key", |path| write(path, "whole")).unwrap()), "whole");
    }

    #[test]
    fn only_a_rebuild_that_succeeds_replaces_the_entry() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().to_owned());
        cache.get_or_build("key", |path| write(path, "old")).unwrap();
        let failure = |path: &Path| write(path, "half").and(Err(anyhow::anyhow!("failed")));
        assert!(cache.rebuild("key", failure).is_err());
        assert_eq!(read(cache.get("key").unwrap()), "old");
        assert_eq!(read(cache.rebuild("key", |path| write(path, "new")).unwrap()), "new");
    }
}
