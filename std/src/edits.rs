//! The edits that hook the overlay into rust-src.
//!
//! The edited copy is only ever built for the JVM, so an edit need not keep other targets working.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{releases_in_words, write};

/// Replaces `anchor`, which must occur exactly once in `file`.
///
/// No edit adds a line, so stack traces give the line numbers of the user's rust-src.
pub struct Edit {
    pub file: &'static str,
    pub anchor: &'static str,
    pub replacement: &'static str,
}

const fn replace(file: &'static str, anchor: &'static str, replacement: &'static str) -> Edit {
    Edit { file, anchor, replacement }
}

macro_rules! before {
    ($file:expr, $anchor:literal, $text:expr) => {
        replace($file, $anchor, concat!($text, " ", $anchor))
    };
}

macro_rules! after {
    ($file:expr, $anchor:literal, $text:expr) => {
        replace($file, $anchor, concat!($anchor, " ", $text))
    };
}

/// Gives a `cfg_select!` a first arm for the JVM; by default the file's only one.
macro_rules! arm {
    ($file:literal, $body:literal) => {
        arm!($file, "cfg_select! {", $body)
    };
    ($file:literal, $anchor:literal, $body:literal) => {
        after!($file, $anchor, concat!("target_os = \"jvm\" => { ", $body, " }"))
    };
}

const BUILD: &[Edit] = &[
    before!("std/src/lib.rs", "#![feature(core_intrinsics)]", "#![feature(const_eval_select)]"),
    replace("std/Cargo.toml", r#"["dylib", "rlib"]"#, r#"["rlib"]"#),
    after!("std/build.rs", r#"|| target_os == "hermit""#, r#"|| target_os.contains("jvm")"#),
    // It leaves these functions to a Unix's own libm.
    replace("compiler-builtins/compiler-builtins/src/math/mod.rs", "\n    unix,", "\n"),
    // `CStr` needs it, and the backend supplies only the other memory routines.
    replace(
        "compiler-builtins/compiler-builtins/src/mem/mod.rs",
        "#[mem_builtin]\n    pub unsafe extern \"C\" fn strlen",
        "\n    pub unsafe extern \"C\" fn strlen",
    ),
];

const PLATFORM: &[Edit] = &[
    arm!("std/src/sys/alloc/mod.rs", "pub(crate) mod jvm;"),
    arm!("std/src/sys/args/mod.rs", "mod jvm; pub use jvm::*;"),
    arm!("std/src/sys/env/mod.rs", "mod jvm; pub use jvm::*;"),
    arm!(
        "std/src/sys/fs/mod.rs",
        "pub mod jvm; use jvm as imp; pub use jvm::{chown, chroot, fchown, lchown, mkfifo, with_native_path};"
    ),
    arm!("std/src/sys/fd/mod.rs", "mod jvm; pub use jvm::*;"),
    arm!("std/src/sys/pipe/mod.rs", "mod jvm; pub use jvm::{Pipe, pipe};"),
    arm!("std/src/sys/process/mod.rs", "pub mod jvm; use jvm as imp;"),
    before!(
        "std/src/sys/io/mod.rs",
        "pub use is_terminal::is_terminal;",
        "pub use error::code_in;"
    ),
    before!(
        "std/src/sys/io/error/mod.rs",
        r#"target_os = "hermit" => {"#,
        r#"target_os = "jvm" => { mod jvm; pub use jvm::*; }"#
    ),
    arm!(
        "std/src/sys/io/mod.rs",
        "mod is_terminal {\n    cfg_select! {",
        "mod jvm; pub use jvm::*;"
    ),
    after!(
        "std/src/io/stdio.rs",
        "impl UnwindSafe for StdoutLock<'_> {}",
        r#"#[stable(feature = "rust1", since = "1.0.0")] impl Drop for StdoutLock<'_> { fn drop(&mut self) { if !stdio::keeps_unfinished_line() && let Ok(mut line) = self.inner.try_borrow_mut() { _ = line.flush(); } } }"#
    ),
    arm!("std/src/sys/pal/mod.rs", "mod jvm; pub use self::jvm::*;"),
    arm!("std/src/sys/random/mod.rs", "mod jvm; pub use jvm::*;"),
    arm!("std/src/sys/stdio/mod.rs", "mod jvm; pub use jvm::*;"),
    arm!("std/src/sys/sync/condvar/mod.rs", "mod futex; pub use futex::Condvar;"),
    arm!("std/src/sys/sync/mutex/mod.rs", "mod jvm; pub use jvm::Mutex;"),
    arm!("std/src/sys/sync/once/mod.rs", "mod jvm; pub use jvm::{Once, OnceState};"),
    arm!("std/src/sys/sync/rwlock/mod.rs", "mod jvm; pub use jvm::RwLock;"),
    // It guards stdout and stderr, which no failure may take from later calls.
    replace(
        "std/src/sync/reentrant_lock.rs",
        "self.mutex.lock();",
        "self.mutex.lock_regardless();",
    ),
    replace("std/src/sync/reentrant_lock.rs", "self.mutex.try_lock()", "self.mutex.try_take()"),
    replace("std/src/sync/reentrant_lock.rs", "mutex.unlock();", "mutex.unlock_regardless();"),
    arm!("std/src/sys/sync/thread_parking/mod.rs", "mod futex; pub use futex::Parker;"),
    arm!("std/src/sys/thread/mod.rs", "mod jvm; pub use jvm::*;"),
    arm!(
        "std/src/sys/thread_local/mod.rs",
        "mod destructors {\n    cfg_select! {",
        "mod list; pub(crate) use list::{register, run};"
    ),
    after!(
        "std/src/thread/lifecycle.rs",
        "Arc::strong_count(&self.packet) == 1",
        "|| self.native.has_ended()"
    ),
    // The runtime calls `__ironjar_threadExit` for every thread, so there is nothing to enable.
    arm!(
        "std/src/sys/thread_local/mod.rs",
        "mod guard {\n    cfg_select! {",
        "pub(crate) fn enable() {}"
    ),
    arm!("std/src/sys/time/mod.rs", "pub mod jvm; use jvm as imp;"),
    arm!("std/src/sys/path/mod.rs", "mod jvm; mod unix; mod windows_prefix; pub use jvm::*;"),
    replace("std/src/env.rs", r#"env!("STD_ENV_ARCH")"#, r#""jvm""#),
    replace(
        "std/src/sys/env_consts.rs",
        r#"#[cfg(target_os = "linux")]"#,
        r#"#[cfg(target_os = "jvm")] pub mod os { pub use crate::sys::pal::os::consts::*; } #[cfg(any())]"#,
    ),
];

/// What is left out of Linux's extensions, or goes to the runtime without the C library.
const UNIX: &[Edit] = &[
    before!(
        "std/src/os/mod.rs",
        "pub mod raw;",
        r#"#[stable(feature = "rust1", since = "1.0.0")] pub mod jvm { #[stable(feature = "rust1", since = "1.0.0")] pub use super::unix::fs; }"#
    ),
    replace("std/src/os/linux/mod.rs", "pub mod process;", ""),
    replace("std/src/os/fd/owned.rs", "sys::fs::debug_assert_fd_is_open(", "mem::drop("),
    replace("std/src/os/fd/owned.rs", "libc::close(", "crate::sys::descriptor::close_quietly("),
    arm!(
        "std/src/sys/io/kernel_copy/mod.rs",
        "pub fn kernel_copy<R: ?Sized, W: ?Sized>(_: &mut R, _: &mut W) -> crate::io::Result<CopyState> { Ok(CopyState::Fallback(0)) }"
    ),
];

const EXITS: &[Edit] = &[
    arm!(
        "std/src/sys/exit.rs",
        "pub fn exit(code: i32) -> ! {\n    cfg_select! {",
        "crate::sys::pal::exit(code)"
    ),
    replace(
        "std/src/rt.rs",
        "crate::sys::exit::unique_thread_exit();",
        "crate::sys::thread::run_destructors();",
    ),
    before!("std/src/alloc.rs", "hook(layout);", "crate::sys::unwind_if_library(layout.size());"),
];

const PANICS: &[Edit] = &[
    arm!("panic_unwind/src/lib.rs", "mod jvm; use jvm as imp;"),
    after!(
        "panic_abort/src/lib.rs",
        "use core::panic::PanicPayload;",
        "#[rustc_std_internal_symbol] pub fn __rust_panics_unwind() -> bool { false }"
    ),
    // Landing pads must name one, but the JVM does the unwinding.
    arm!("std/src/sys/personality/mod.rs", r#"#[lang = "eh_personality"] fn personality() {}"#),
    after!(
        "std/src/panicking.rs",
        "fn default_hook(info: &PanicHookInfo<'_>) {",
        "if crate::sys::panics::is_left_to_java(info) { return; }"
    ),
    before!(
        "std/src/panicking.rs",
        "panic_count::finished_panic_hook();",
        "crate::sys::panics::note_place(location);"
    ),
    before!(
        "std/src/panic.rs",
        "unsafe { panicking::catch_unwind(f) }",
        "let _catching = crate::sys::suppression::Catching::begin();"
    ),
    before!(
        "std/src/rt.rs",
        "let payload = panic::AssertUnwindSafe(payload);",
        "crate::sys::panics::report_uncaught(&*payload);"
    ),
    before!(
        "std/src/thread/lifecycle.rs",
        "unsafe { *their_packet.result.get() = Some(try_result) };",
        "if let Err(payload) = &try_result { crate::sys::panics::report_uncaught(&**payload); }"
    ),
    // Backtraces come from the JVM, without the symbolizer that this feature would build.
    replace("std/src/panic.rs", r#"if !cfg!(feature = "backtrace")"#, "if false"),
    replace(
        "std/src/sys/backtrace.rs",
        r#"write!(w, "{}", DisplayBacktrace { format })"#,
        "crate::sys::panics::print_backtrace(w, format == PrintFmt::Full)",
    ),
];

/// Keeps what std makes on first use out of the leak check.
const OWN_STATE: &[Edit] = &[
    replace(
        "std/src/thread/thread.rs",
        "use crate::alloc::System;",
        "use crate::sys::leak_check::Uncounted as System;",
    ),
    replace(
        "std/src/sys/thread_local/destructors/list.rs",
        "use crate::alloc::System;",
        "use crate::sys::leak_check::Uncounted as System;",
    ),
    replace(
        "std/src/io/stdio.rs",
        "with_capacity(stdio::STDIN_BUF_SIZE,",
        "with_capacity(crate::sys::leak_check::exempt(stdio::STDIN_BUF_SIZE),",
    ),
    replace(
        "std/src/io/stdio.rs",
        "LineWriter::new(stdout_raw())",
        "LineWriter::with_capacity(crate::sys::leak_check::exempt(1024), stdout_raw())",
    ),
    before!(
        "std/src/io/stdio.rs",
        "*lock.borrow_mut() = LineWriter",
        "crate::sys::leak_check::end_exemption(1024);"
    ),
];

/// From 1.96 on, what was `sys::os` is found here.
const SPLIT_OS_MODULE: &[Edit] =
    &[arm!("std/src/sys/paths/mod.rs", "use crate::sys::pal::os as imp;")];

const EVERY_RELEASE: [&[Edit]; 6] = [BUILD, PLATFORM, UNIX, EXITS, PANICS, OWN_STATE];

pub fn all() -> impl Iterator<Item = &'static Edit> {
    EVERY_RELEASE.into_iter().flatten().chain(SPLIT_OS_MODULE)
}

pub fn apply(library: &Path) -> Result<()> {
    let for_release =
        if library.join("std/src/sys/paths").is_dir() { SPLIT_OS_MODULE } else { &[] };
    for edit in EVERY_RELEASE.into_iter().flatten().chain(for_release) {
        let path = library.join(edit.file);
        let edited = edit.applied_to(&path).with_context(|| {
            format!(
                "this Rust version is not supported: rust-src's library/{} is not as in Rust \
                 {}; use one of those toolchains, or a newer Ironjar",
                edit.file,
                releases_in_words()
            )
        })?;
        write(&path, edited)?;
    }
    Ok(())
}

impl Edit {
    fn applied_to(&self, path: &Path) -> Result<String> {
        let source = fs::read_to_string(path)?.replace("\r\n", "\n");
        let count = source.matches(self.anchor).count();
        ensure!(count == 1, "expected {:?} once, but found it {count} times", self.anchor);
        Ok(source.replace(self.anchor, self.replacement))
    }
}
