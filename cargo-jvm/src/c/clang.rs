//! Clang's command line for our target.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;

use anyhow::{Result, bail};

use super::zig::Zig;
use crate::process::{self, path_variable};

/// Changes with the flags.
pub const IDENTITY: &str = include_str!("clang.rs");

/// These follow a crate's own, and so override them. With `-fmath-errno`, maths stays calls of the
/// C library.
const FLAGS: &str = "--target=powerpc64le-unknown-linux-musl -mcpu=ppc64 -mno-altivec -mno-vsx \
    -emit-llvm -fno-lto -fno-pic -fno-vectorize -fno-slp-vectorize -fno-stack-protector \
    -fmath-errno -ffp-contract=off -gline-tables-only -fdebug-compilation-dir=. -nostdinc -Qunused-arguments \
    -fregister-global-dtors-with-atexit -fno-use-cxa-atexit -D__JVM__";

/// By these, code would pick assembly for a real PowerPC.
const HIDDEN_MACROS: &str = "__powerpc__ __powerpc64__ __PPC__ __PPC64__ __ppc__ __ppc64__ \
    __POWERPC__ _ARCH_PPC _ARCH_PPC64 _ARCH_PPCGR _ARCH_PPCSQ _CALL_ELF __CALL_ELF__";

/// These refuse a processor that they do not know. Each is told of one that it has no assembly for.
const STAND_INS: [(&str, &str); 1] = [("aws-lc-sys", "-D__myriad2__")];

/// Below Zig's library. Linux's own headers are left out.
const HEADERS: [&str; 3] =
    ["include", "libc/include/powerpc64-linux-musl", "libc/include/generic-musl"];

/// With none of these, Clang would link.
const OTHER_JOBS: [&str; 8] =
    ["-c", "-E", "-M", "-fsyntax-only", "--version", "-v", "-dump", "-print"];

pub fn refusal(what: &str) -> String {
    let package = env::var("CARGO_PKG_NAME").unwrap_or_default();
    format!(
        "the package `{package}` has {what}, which cannot run on the JVM\n\
         help: use a crate or a feature that has only Rust and C"
    )
}

pub fn for_jvm(zig: &Zig, arguments: impl IntoIterator<Item = OsString>) -> Command {
    let mut clang = zig.command("clang");
    clang.args(arguments).args(FLAGS.split(' '));
    clang.args(HIDDEN_MACROS.split(' ').map(|name| format!("-U{name}")));
    HEADERS.iter().for_each(|it| _ = clang.arg("-isystem").arg(zig.library.join(it)));
    clang.arg(shown_as(&zig.library, "/zig"));
    clang
}

/// Keeps the builder's folders out of a JAR.
pub fn shown_as(folder: &Path, shown: &str) -> OsString {
    OsString::from_iter([
        "-ffile-prefix-map=".as_ref(),
        folder.as_os_str(),
        "=".as_ref(),
        shown.as_ref(),
    ])
}

/// `given` is what a build script passed.
pub fn for_crate(given: Vec<OsString>) -> Result<Command> {
    let is_given =
        |start: &str| given.iter().any(|it| it.as_encoded_bytes().starts_with(start.as_bytes()));
    if !OTHER_JOBS.into_iter().any(is_given) {
        bail!("C for the JVM is linked with the Rust that uses it, so this compiler needs `-c`");
    }
    // With no optimisation, every local is in memory, which HotSpot cannot undo.
    let mut arguments = vec!["-O1".into()];
    // Build scripts ask for POSIX's functions only on the systems that they know.
    arguments.push("-D_DEFAULT_SOURCE=1".into());
    let package = env::var("CARGO_PKG_NAME").unwrap_or_default();
    arguments.extend(STAND_INS.iter().filter(|it| it.0 == package).map(|it| it.1.into()));
    let mut given = given.into_iter();
    while let Some(argument) = given.next() {
        let text = argument.to_string_lossy();
        match Path::new(&argument).extension().and_then(|it| it.to_str()) {
            _ if text == "-o" => arguments.extend([argument].into_iter().chain(given.next())),
            // These are meant for some real machine.
            _ if text == "-target" => _ = given.next(),
            _ if text == "-O0" || text.starts_with("-m") || text == "--" => {}
            _ if text.starts_with('-') => arguments.push(argument),
            Some("s" | "S" | "asm") => bail!(refusal("assembly")),
            Some("cc" | "cpp" | "cxx" | "C") => bail!(refusal("C++")),
            // The linker takes a relative path for one of the workspace's.
            Some("c") => arguments.push(path::absolute(&argument)?.into()),
            _ => arguments.push(argument),
        }
    }
    let mut clang = for_jvm(&Zig::find_or_fetch()?, arguments);
    let shown = process::shown_package();
    for (variable, shown) in
        [("CARGO_MANIFEST_DIR", shown.trim_end_matches('/')), ("OUT_DIR", &format!("{shown}out"))]
    {
        clang.args(path_variable(variable).map(|it| shown_as(&it, shown)));
    }
    Ok(clang)
}
