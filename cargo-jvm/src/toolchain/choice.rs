//! Which Rust builds for the JVM: the user's own if we support it, and else one that we do.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use ironjar_std::{RELEASES, releases_in_words};
use walkdir::WalkDir;

use super::pin::Pin;
use super::{Toolchain, installers, tool_in};
use crate::home::Home;
use crate::{files, report};

pub enum Choice {
    Present(Toolchain),
    /// The version to fetch.
    Missing(String),
}

/// Fetches it if need be, and says once if it is not the user's own.
pub fn choose(home: &Home) -> Result<Toolchain> {
    let (wanted, current) = (Wanted::here()?, Toolchain::current());
    let instead_of = match current {
        Ok(current) if wanted.accepts(&current) => return Ok(current),
        Ok(current) => format!("in place of Rust {}", current.version),
        Err(_) => "as no rustc runs here".to_owned(),
    };
    let toolchain = match wanted.look_up(home) {
        Choice::Present(toolchain) => toolchain,
        Choice::Missing(version) => fetch(&version, home).map_err(|error| {
            anyhow!(
                "Ironjar needs stable Rust {} {instead_of}, and cannot fetch {version}: {error:#}\n\
                 help: install rustup, or put that Rust first on the PATH",
                wanted.pin.as_deref().map_or_else(releases_in_words, str::to_owned)
            )
        })?,
    };
    let notice = format!("Rust {} for the JVM, {instead_of}", toolchain.version);
    let told = home.path().join("told").join(notice.replace([' ', ','], "-"));
    if !told.exists() {
        report::status("Using", format!("{notice}; your default is unchanged"));
        files::replace(&told, &[])?;
    }
    Ok(toolchain)
}

impl Choice {
    /// As [`choose`], but it fetches nothing.
    pub fn preview(home: &Home) -> Result<Self> {
        let wanted = Wanted::here()?;
        let current = Toolchain::current().ok().filter(|it| wanted.accepts(it));
        Ok(current.map_or_else(|| wanted.look_up(home), Self::Present))
    }
}

struct Wanted {
    /// With or without a patch version.
    pin: Option<String>,
}

impl Wanted {
    fn here() -> Result<Self> {
        let Some(pin) = Pin::find()? else { return Ok(Self { pin: None }) };
        match pin.version().filter(|it| RELEASES.iter().any(|release| is_within(it, release))) {
            Some(version) => Ok(Self { pin: Some(version.to_owned()) }),
            None => bail!(
                "{} asks for Rust {}, but Ironjar needs stable Rust {}\n\
                 help: name one of those as its channel, or `stable`",
                pin.file.display(),
                pin.channel,
                releases_in_words()
            ),
        }
    }

    fn accepts_version(&self, version: &str) -> bool {
        match &self.pin {
            Some(pin) => is_within(version, pin),
            None => RELEASES.iter().any(|release| is_within(version, release)),
        }
    }

    fn accepts(&self, toolchain: &Toolchain) -> bool {
        toolchain.version.pre.is_empty() && self.accepts_version(&toolchain.version.to_string())
    }

    /// Among ours and rustup's, whose folders start with their versions. The newest wins.
    fn look_up(&self, home: &Home) -> Choice {
        let parents = [Some(home.toolchains().folder()), installers::rustup_toolchains()];
        let entries = parents.into_iter().flatten().flat_map(fs::read_dir).flatten().flatten();
        let mut folders = Vec::from_iter(entries.filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let version = name.split('-').next()?.to_owned();
            let is_whole = version.ends_with(|it: char| it.is_ascii_digit());
            let may_fit = self.accepts_version(&version)
                || self.pin.as_ref().is_some_and(|pin| is_within(pin, &version));
            (is_whole && may_fit).then_some((version, entry.path()))
        }));
        folders.sort();
        let mut present =
            folders.iter().rev().filter_map(|it| Toolchain::of(rustc_in(&it.1)?).ok());
        let newest = || RELEASES[RELEASES.len() - 1].to_owned();
        let missing = || Choice::Missing(self.pin.clone().unwrap_or_else(newest));
        present.find(|it| self.accepts(it)).map_or_else(missing, Choice::Present)
    }
}

/// Whether `version` is `release` or one of its patch versions.
fn is_within(version: &str, release: &str) -> bool {
    version.strip_prefix(release).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

fn fetch(version: &str, home: &Home) -> Result<Toolchain> {
    let folder = home.toolchains().get_or_build(version, |it| installers::rust(version, it))?;
    Toolchain::of(rustc_in(&folder).with_context(|| format!("{} has no rustc", folder.display()))?)
}

/// rustup and conda each put it a little below the folder that they are given.
fn rustc_in(folder: &Path) -> Option<PathBuf> {
    let folders = WalkDir::new(folder).max_depth(2).into_iter().flatten();
    folders.into_iter().find_map(|it| tool_in(it.path(), "rustc"))
}
