//! The flags that pass through to Cargo, of which a few also concern us.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::class_path;

#[derive(Debug, Default, clap::Args)]
pub struct CargoFlags {
    /// Report null, out-of-bounds, use-after-free and double-free accesses in unsafe code
    #[arg(long)]
    pub checked: bool,
    /// JARs and class folders to link against and run with, separated as for `java`, or @FILE with one a line; may be repeated
    #[arg(long, value_name = "PATHS")]
    pub classpath: Vec<String>,
    /// Cargo's own flags, such as --release, --features or -p
    #[arg(id = "cargo_flags", value_name = "CARGO FLAGS")]
    arguments: Vec<OsString>,
}

impl CargoFlags {
    pub fn arguments(&self) -> &[OsString] {
        &self.arguments
    }

    /// The same build, but of this program alone, and with nothing to say.
    pub fn for_program(&self, name: &str) -> Self {
        let mut arguments =
            Vec::from_iter(self.without(&["--message-format"]).into_iter().cloned());
        let dropped = ["--lib", "--all-targets", "-q", "--quiet", "-v", "-vv", "--verbose"];
        arguments.retain(|argument| !dropped.iter().any(|flag| argument == flag));
        arguments.extend(["--quiet", "--bin", name].map(OsString::from));
        Self { arguments, checked: self.checked, classpath: self.classpath.clone() }
    }

    /// The entries of `--classpath`. They are absolute, as the linker runs in another folder.
    pub fn class_path(&self) -> Result<Vec<PathBuf>> {
        let (folder, mut entries) = (env::current_dir()?, Vec::new());
        for paths in &self.classpath {
            match paths.strip_prefix('@') {
                Some(file) => entries.extend(class_path::listed_in(Path::new(file))?),
                None => entries.extend(env::split_paths(paths)),
            }
        }
        Ok(entries.into_iter().map(|entry| folder.join(entry)).collect())
    }

    pub fn has(&self, flag: &str) -> bool {
        self.for_cargo().any(|argument| argument == flag)
    }

    pub fn package(&self) -> Option<&str> {
        self.value("--package").or(self.value("-p"))
    }

    pub fn value(&self, option: &'static str) -> Option<&str> {
        self.values(option).last()
    }

    pub fn values(&self, option: &'static str) -> impl Iterator<Item = &str> {
        self.for_cargo().enumerate().filter_map(move |(index, argument)| {
            match argument.to_str()?.strip_prefix(option)? {
                "" => self.arguments.get(index + 1)?.to_str(),
                rest => rest.strip_prefix('=').or((!option.starts_with("--")).then_some(rest)),
            }
        })
    }

    /// What follows `--` is the program's.
    fn for_cargo(&self) -> impl Iterator<Item = &OsString> {
        self.arguments.iter().take_while(|&argument| argument != "--")
    }

    /// The arguments with every use of these long options, and their values, left out.
    pub fn without(&self, options: &[&str]) -> Vec<&OsString> {
        let mut kept = Vec::new();
        let mut arguments = self.arguments.iter();
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy();
            if options.contains(&&*text) {
                arguments.next();
            } else if !text.split_once('=').is_some_and(|(name, _)| options.contains(&name)) {
                kept.push(argument);
            }
        }
        kept
    }
}
