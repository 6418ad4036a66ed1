//! Builds the C library from musl's sources, once for each Ironjar.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use ironjar_std::libc::{self, FILES};
use rayon::prelude::*;

use super::clang;
use super::zig::{self, Zig};
use crate::home::Home;
use crate::{files, process};

const ARCHIVE: &str = "libc.a";
const FLAGS: &str = "-c -O2 -w -std=c99 -ffreestanding -fno-strict-aliasing -D_XOPEN_SOURCE=700";

pub fn library() -> Result<PathBuf> {
    let parts = (FILES, libc::PARTS_OF_MUSL, clang::IDENTITY, include_str!("library.rs"));
    let key = format!("libc-{}", files::digest((parts, zig::VERSION)));
    Ok(Home::find()?.c_tools().get_or_build(&key, build)?.join(ARCHIVE))
}

fn build(folder: &Path) -> Result<()> {
    let zig = &Zig::find_or_fetch()?;
    let (scratch, musl) = (tempfile::tempdir()?, zig.library.join("libc/musl"));
    let own = scratch.path();
    for (name, text) in FILES {
        files::replace(&own.join(name), text.as_bytes())?;
    }
    let numbers = zig.library.join("libc/include/powerpc64-linux-musl/bits/syscall.h");
    let names = libc::system_calls_by_name(&files::read_text(&numbers)?);
    files::replace(&own.join("bits/syscall.h"), names.as_bytes())?;

    let mut sources = libc::sources_in(&musl.join("src"))?;
    sources.extend(FILES.iter().filter(|it| it.0.ends_with(".c")).map(|it| own.join(it.0)));
    let compile = |(index, source): (usize, &PathBuf)| {
        let mut arguments = Vec::from_iter(FLAGS.split(' ').map(OsString::from));
        let inner = ["arch/powerpc64", "arch/generic", "src/include", "src/internal", "include"];
        for headers in [own.to_owned()].into_iter().chain(inner.map(|it| musl.join(it))) {
            arguments.extend(["-I".into(), headers.into()]);
        }
        // Otherwise they read whole words past a string's end, which a checked build reports.
        arguments.extend(source.starts_with(musl.join("src/string")).then(|| "-U__GNUC__".into()));
        let object = format!("{index}.o");
        let mut clang = clang::for_jvm(zig, arguments);
        clang.arg(clang::shown_as(own, "/ironjar/libc")).arg(source).args(["-o", &object]);
        process::capture(clang.current_dir(own)).map(|_| object + "\n")
    };
    let objects: String = sources.par_iter().enumerate().map(compile).collect::<Result<_>>()?;
    fs::write(own.join("objects"), objects)?;
    process::capture(
        zig.command("ar").args(["--format=gnu", "rcS", ARCHIVE, "@objects"]).current_dir(own),
    )?;
    files::copy(&own.join(ARCHIVE), &folder.join(ARCHIVE))
}
