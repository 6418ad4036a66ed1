//! Finding or fetching Zig, which is Clang with musl's headers and sources, the same on every host.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use crate::home::Home;
use crate::process;
use crate::toolchain::installers;

/// Later ones lack some of musl's sources.
pub const VERSION: &str = "0.14.1";
pub const VARIABLE: &str = "IRONJAR_ZIG";

pub struct Zig {
    program: PathBuf,
    /// The folder of the headers and sources.
    pub library: PathBuf,
}

impl Zig {
    pub fn find_or_fetch() -> Result<Self> {
        if let Some(given) = process::path_variable(VARIABLE) {
            let zig = Self::in_folder(&given).with_context(|| format!("cannot use {VARIABLE}"))?;
            let version = process::capture(&mut zig.command("version"))?.stdout;
            ensure!(version.trim_ascii() == VERSION.as_bytes(), "{VARIABLE} is not Zig {VERSION}");
            return Ok(zig);
        }
        Self::in_folder(&Home::find()?.c_tools().get_or_build(&format!("zig-{VERSION}"), fetch)?)
    }

    pub fn command(&self, tool: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.arg(tool);
        command
    }

    /// Each installer has a layout of its own.
    fn in_folder(folder: &Path) -> Result<Self> {
        let folder = std::path::absolute(folder)?;
        let holding = |name: &str| {
            let mut folders = WalkDir::new(&folder).max_depth(2).into_iter().flatten();
            let found = folders.find(|it| it.path().join(name).is_file()).map(|it| it.into_path());
            found.with_context(|| format!("{} has no {name}", folder.display()))
        };
        let name = process::executable_name("zig");
        Ok(Self { program: holding(&name)?.join(name), library: holding("libc/musl/COPYRIGHT")? })
    }
}

fn fetch(folder: &Path) -> Result<()> {
    let python = ["python3", "python"].into_iter().find_map(process::find_on_path);
    let with_pip = python.map(|python| {
        let mut install = Command::new(python);
        install.args(["-m", "pip", "install", "--no-deps", "--only-binary=:all:", "--no-compile"]);
        install.arg(format!("ziglang=={VERSION}")).arg("--target").arg(folder);
        install
    });
    let packages = [format!("zig={VERSION}")];
    let with_conda =
        installers::conda().map(|it| installers::with_dependencies(&it, &packages, folder));
    let installs = with_pip.into_iter().chain(with_conda);
    let describe = |_: &Command| format!("Zig {VERSION}, for its Clang");
    let Some(failures) = installers::try_in_turn(installs, folder, describe)? else {
        return Ok(());
    };
    let failures = String::from_iter(failures.iter().map(|it| format!("\n{it}")));
    bail!(
        "C code needs Zig {VERSION}, and neither pip nor conda can fetch it here{failures}\n\
         help: unpack that release of Zig, and set {VARIABLE} to its folder"
    )
}
