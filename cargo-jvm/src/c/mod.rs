//! C dependencies. The `cc` crate gets this executable as its compiler, which runs Clang for bitcode.

mod clang;
mod library;
mod zig;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Result, bail};
use ironjar_std::TARGET;

pub use self::library::library;
use self::zig::Zig;
use crate::home::Home;
use crate::{files, process};

#[derive(Clone, Copy)]
pub enum Tool {
    Compiler,
    CppCompiler,
    Archiver,
}

/// With the variable that the `cc` crate reads, and the name by which we know the role.
const TOOLS: [(Tool, &str, &str); 3] = [
    (Tool::Compiler, "CC", "ironjar-clang"),
    (Tool::CppCompiler, "CXX", "ironjar-clang++"),
    (Tool::Archiver, "AR", "ironjar-ar"),
];

pub fn variable_names() -> impl Iterator<Item = String> {
    TOOLS.iter().map(|tool| format!("{}_{}", tool.1, TARGET.replace('-', "_")))
}

/// Nothing is fetched until a build script runs one of these. New values make `cc` compile again.
pub fn variables(home: &Home) -> Result<Vec<(String, PathBuf)>> {
    let this = env::current_exe()?;
    let copied = (!cfg!(unix)).then(|| files::identity(&this)).transpose()?;
    let key = files::digest((&this, copied, clang::IDENTITY, zig::VERSION));
    let paths = |folder: &Path| TOOLS.map(|tool| folder.join(process::executable_name(tool.2)));
    let folder = home.c_tools().get_or_build(&format!("names-{key}"), |folder| {
        fs::create_dir_all(folder)?;
        Ok(paths(folder).iter().try_for_each(|path| give_name(&this, path))?)
    })?;
    // A build script runs in another folder.
    let given = ["IRONJAR_HOME", zig::VARIABLE].into_iter().filter_map(|name| {
        Some((name.to_owned(), std::path::absolute(process::path_variable(name)?).ok()?))
    });
    // That source of randomness times a real processor, running code that is not optimised.
    let no_jitter =
        (format!("AWS_LC_SYS_NO_JITTER_ENTROPY_{}", TARGET.replace('-', "_")), "1".into());
    Ok(variable_names().zip(paths(&folder)).chain(given).chain([no_jitter]).collect())
}

#[cfg(unix)]
fn give_name(program: &Path, name: &Path) -> std::io::Result<()> {
    std::os::unix::fs::symlink(program, name)
}

#[cfg(not(unix))]
fn give_name(program: &Path, name: &Path) -> std::io::Result<()> {
    fs::hard_link(program, name).or_else(|_| fs::copy(program, name).map(drop))
}

impl Tool {
    pub fn named(program: &Path) -> Option<Self> {
        TOOLS.iter().find(|tool| program.file_stem() == Some(tool.2.as_ref())).map(|tool| tool.0)
    }

    pub fn run(self, arguments: Vec<OsString>) -> Result<ExitCode> {
        let mut command = match self {
            Self::Compiler => clang::for_crate(arguments)?,
            Self::CppCompiler => bail!(clang::refusal("C++")),
            Self::Archiver => {
                let mut archiver = Zig::find_or_fetch()?.command("ar");
                archiver.arg("--format=gnu").args(arguments);
                archiver
            }
        };
        process::exec(&mut command)
    }
}
