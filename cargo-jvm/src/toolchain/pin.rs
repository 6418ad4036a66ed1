//! The Rust that a project asks for in its `rust-toolchain.toml`.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use toml_edit::DocumentMut;

use crate::files;

/// In rustup's order. The first may also hold a bare channel.
const FILES: [&str; 2] = ["rust-toolchain", "rust-toolchain.toml"];

pub struct Pin {
    pub file: PathBuf,
    pub channel: String,
}

impl Pin {
    /// Nothing if any stable Rust will do, or if the user has told rustup to ignore the file.
    pub fn find() -> Result<Option<Self>> {
        let source = env::var("RUSTUP_TOOLCHAIN_SOURCE").unwrap_or_default();
        let folder = env::current_dir()?;
        let mut files = folder.ancestors().flat_map(|folder| FILES.map(|name| folder.join(name)));
        let is_overridden = ["cli", "path-override"].contains(&&*source);
        let Some(file) = files.find(|it| it.is_file()).filter(|_| !is_overridden) else {
            return Ok(None);
        };
        let text = files::read_text(&file)?;
        let text = text.trim_start_matches('\u{feff}').trim();
        let channel = match text.contains(['[', '=']) {
            false => Some(text.to_owned()),
            true => {
                let parsed = text.parse::<DocumentMut>();
                let parsed = parsed.with_context(|| format!("cannot read {}", file.display()))?;
                let channel = parsed.get("toolchain").and_then(|it| it.get("channel"));
                channel.map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned))
            }
        };
        let names_one = |it: &String| !matches!(it.split('-').next(), Some("" | "stable"));
        Ok(channel.filter(names_one).map(|channel| Self { file, channel }))
    }

    /// Such as `1.95` or `1.95.0`, without the host that may follow.
    pub fn version(&self) -> Option<&str> {
        let (version, rest) = self.channel.split_once('-').unwrap_or((&self.channel, ""));
        let is_number = version.split('.').all(|part| part.parse::<u32>().is_ok());
        (is_number && !rest.starts_with("beta")).then_some(version)
    }
}
