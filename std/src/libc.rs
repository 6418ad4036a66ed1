//! What the C library is made of: parts of musl, and the files in `libc/` that fit them to the JVM.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

macro_rules! embed {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../libc/", $name)))),*] };
}

pub const FILES: &[(&str, &str)] = embed![
    "atomic_arch.h",
    "pthread_arch.h",
    "syscall_arch.h",
    "jumps.c",
    "process.c",
    "shell.c",
    "streams.c",
    "system_calls.c"
];

/// Folders, each with its only files, or with all but those that have a `!`. The rest of the library
/// is in the overlay's `sys/pal/jvm/c`.
pub const PARTS_OF_MUSL: &[(&str, &str)] = &[
    ("ctype", ""),
    ("errno", "strerror"),
    ("exit", "assert atexit"),
    ("internal", "floatscan intscan libc shgetc syscall_ret"),
    ("locale", "__lctrans c_locale langinfo localeconv strcoll strxfrm wcscoll"),
    ("math", ""),
    ("misc", "basename dirname ffs ffsl ffsll"),
    ("multibyte", ""),
    (
        "network",
        "htonl htons in6addr_any in6addr_loopback inet_addr inet_aton inet_ntoa inet_ntop inet_pton ntohl ntohs",
    ),
    ("prng", ""),
    ("regex", "!glob"),
    ("search", ""),
    (
        "stdio",
        "!__lockfile !flockfile !ftrylockfile !funlockfile !fgetc !getc !getchar !fputc !putc \
         !putchar !popen !pclose",
    ),
    ("stdlib", ""),
    ("string", ""),
    ("temp", "__randname mkdtemp mkostemp mkostemps mkstemp"),
    (
        "time",
        "__month_to_secs __secs_to_tm __tm_to_secs __year_to_secs asctime asctime_r clock ctime \
         ctime_r difftime gmtime localtime strftime strptime timespec_get",
    ),
];

/// `musl` is its folder `src`.
pub fn sources_in(musl: &Path) -> Result<Vec<PathBuf>> {
    let mut sources = Vec::new();
    for (folder, names) in PARTS_OF_MUSL {
        let (folder, names) = (musl.join(folder), Vec::from_iter(names.split_whitespace()));
        if names.first().is_some_and(|it| !it.starts_with('!')) {
            sources.extend(names.iter().map(|name| folder.join(format!("{name}.c"))));
            continue;
        }
        let entries = fs::read_dir(&folder);
        for entry in entries.with_context(|| format!("cannot read {}", folder.display()))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_taken =
                name.strip_suffix(".c").is_some_and(|it| !names.contains(&&*format!("!{it}")));
            sources.extend(is_taken.then(|| entry.path()));
        }
    }
    sources.sort();
    Ok(sources)
}

/// Makes a header in which each system call's number is the address of a function. So a JAR holds
/// only those that it reaches, and one that we lack is an error at link time.
pub fn system_calls_by_name(header: &str) -> String {
    let names = header.split_whitespace().filter_map(|word| word.strip_prefix("SYS_"));
    let lines = names.map(|name| {
        format!(
            "long __ironjar_sys_{name}(long, long, long, long, long, long);\n\
             #define SYS_{name} ((long)__ironjar_sys_{name})\n"
        )
    });
    lines.collect()
}
