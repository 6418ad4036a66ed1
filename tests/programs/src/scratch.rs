use std::path::PathBuf;
use std::{env, fs, process};

/// A new folder that is the current one until it is dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn enter() -> Self {
        let folder = env::temp_dir().join(format!("ironjar été {}", process::id()));
        fs::create_dir(&folder).unwrap();
        env::set_current_dir(&folder).unwrap();
        Self(folder.canonicalize().unwrap())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Windows removes no folder that a process is in.
        env::set_current_dir(env::temp_dir()).unwrap();
        fs::remove_dir_all(&self.0).unwrap();
    }
}
