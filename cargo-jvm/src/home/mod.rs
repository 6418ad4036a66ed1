//! Ironjar's own folder, shared by all of a user's projects.

mod cache;

use std::path::{Path, PathBuf};

use anyhow::Result;
pub use cache::Cache;

pub struct Home(PathBuf);

impl Home {
    pub fn find() -> Result<Self> {
        ironjar_java_model::ironjar_home().map(Self)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Not in `crates`, where an Ironjar of format version 1 deletes all files but its own.
    pub fn crates(&self) -> Cache {
        Cache::new(self.0.join("packages"))
    }

    pub fn sysroots(&self) -> Cache {
        Cache::new(self.0.join("sysroots"))
    }

    pub fn rust_sources(&self) -> Cache {
        Cache::new(self.0.join("rust-src"))
    }

    pub fn c_tools(&self) -> Cache {
        Cache::new(self.0.join("c"))
    }

    pub fn toolchains(&self) -> Cache {
        Cache::new(self.0.join("toolchains"))
    }
}
