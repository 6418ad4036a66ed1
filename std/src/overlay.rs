//! The sources that Ironjar adds to rust-src, at their paths under `library/`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::{copy, create_folder, write};

pub struct File {
    pub path: &'static str,
    pub text: &'static str,
}

macro_rules! embed {
    ($($path:literal,)*) => {
        &[$(File { path: $path, text: include_str!(concat!("../overlay/", $path)) }),*]
    };
}

pub const FILES: &[File] = embed![
    "backtrace/src/backtrace/libunwind.rs",
    "backtrace/src/symbolize/noop.rs",
    "panic_unwind/src/jvm.rs",
    "std/src/sys/alloc/jvm/allocator.rs",
    "std/src/sys/alloc/jvm/checked.rs",
    "std/src/sys/alloc/jvm/heap.rs",
    "std/src/sys/alloc/jvm/leak_check.rs",
    "std/src/sys/alloc/jvm/mod.rs",
    "std/src/sys/alloc/jvm/page.rs",
    "std/src/sys/alloc/jvm/shared.rs",
    "std/src/sys/args/jvm.rs",
    "std/src/sys/env/jvm.rs",
    "std/src/sys/fd/jvm.rs",
    "std/src/sys/fs/jvm/attributes.rs",
    "std/src/sys/fs/jvm/file.rs",
    "std/src/sys/fs/jvm/folder.rs",
    "std/src/sys/fs/jvm/mod.rs",
    "std/src/sys/io/error/jvm/mod.rs",
    "std/src/sys/io/error/jvm/texts.rs",
    "std/src/sys/io/is_terminal/jvm.rs",
    "std/src/sys/pal/jvm/c/absent.rs",
    "std/src/sys/pal/jvm/c/children.rs",
    "std/src/sys/pal/jvm/c/descriptors.rs",
    "std/src/sys/pal/jvm/c/errors.rs",
    "std/src/sys/pal/jvm/c/files.rs",
    "std/src/sys/pal/jvm/c/folders.rs",
    "std/src/sys/pal/jvm/c/frames.rs",
    "std/src/sys/pal/jvm/c/keys.rs",
    "std/src/sys/pal/jvm/c/locks.rs",
    "std/src/sys/pal/jvm/c/lookup.rs",
    "std/src/sys/pal/jvm/c/mappings.rs",
    "std/src/sys/pal/jvm/c/memory.rs",
    "std/src/sys/pal/jvm/c/mod.rs",
    "std/src/sys/pal/jvm/c/polling.rs",
    "std/src/sys/pal/jvm/c/process.rs",
    "std/src/sys/pal/jvm/c/signals.rs",
    "std/src/sys/pal/jvm/c/socket_options.rs",
    "std/src/sys/pal/jvm/c/sockets.rs",
    "std/src/sys/pal/jvm/c/threads.rs",
    "std/src/sys/pal/jvm/c/time.rs",
    "std/src/sys/pal/jvm/c/users.rs",
    "std/src/sys/pal/jvm/calls.rs",
    "std/src/sys/pal/jvm/descriptor.rs",
    "std/src/sys/pal/jvm/futex.rs",
    "std/src/sys/pal/jvm/handle.rs",
    "std/src/sys/pal/jvm/mod.rs",
    "std/src/sys/pal/jvm/os.rs",
    "std/src/sys/pal/jvm/owner.rs",
    "std/src/sys/pal/jvm/panics.rs",
    "std/src/sys/pal/jvm/reply.rs",
    "std/src/sys/pal/jvm/suppression.rs",
    "std/src/sys/path/jvm.rs",
    "std/src/sys/pipe/jvm.rs",
    "std/src/sys/process/jvm/child.rs",
    "std/src/sys/process/jvm/command.rs",
    "std/src/sys/process/jvm/mod.rs",
    "std/src/sys/process/jvm/status.rs",
    "std/src/sys/random/jvm.rs",
    "std/src/sys/stdio/jvm.rs",
    "std/src/sys/sync/mutex/jvm.rs",
    "std/src/sys/sync/once/jvm.rs",
    "std/src/sys/sync/rwlock/jvm.rs",
    "std/src/sys/thread/jvm.rs",
    "std/src/sys/time/jvm.rs",
];

/// Copies rust-src's `library` folder, which is never changed in place.
pub fn copy_sources(from: &Path, to: &Path) -> Result<()> {
    ensure!(
        from.join("std/Cargo.toml").is_file(),
        "{} is not the `library` folder of rust-src; `rustup component add rust-src` installs it",
        from.display()
    );
    for entry in WalkDir::new(from).follow_links(true) {
        let entry = entry.with_context(|| format!("cannot read {}", from.display()))?;
        let twin = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            create_folder(&twin)?;
        } else {
            copy(entry.path(), &twin)?;
        }
    }
    Ok(())
}

pub fn lay_on(library: &Path) -> Result<()> {
    for file in FILES {
        let path = library.join(file.path);
        create_folder(path.parent().unwrap_or(library))?;
        write(&path, file.text)?;
    }
    Ok(())
}
