//! Ironjar's own folder, shared by all of a user's projects.

mod cache;
mod crates;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
pub use cache::Cache;

pub struct Home(PathBuf);

impl Home {
    /// Finds the folder, and brings the crates in it up to date with this executable.
    pub fn open() -> Result<Self> {
        let home = Self(ironjar_java_model::ironjar_home()?);
        crates::install(&home.0.join("crates")).with_context(|| {
            format!("cannot prepare {} (IRONJAR_HOME picks another folder)", home.0.display())
        })?;
        Ok(home)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The `jvm` crate's folder, as a manifest spells it.
    pub fn jvm_crate(&self) -> Result<String> {
        let path = self.0.join("crates").join("jvm");
        let text = path.to_str().map(str::to_owned);
        text.with_context(|| format!("a manifest cannot name {}: it is not UTF-8", path.display()))
    }

    pub fn sysroots(&self) -> Cache {
        Cache::new(self.0.join("sysroots"))
    }

    pub fn rust_sources(&self) -> Cache {
        Cache::new(self.0.join("rust-src"))
    }
}
