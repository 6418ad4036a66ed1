//! The way out of compile errors that come from the JVM being neither Unix nor Windows.

/// Words of rustc's message, and what to say after it.
const HINTS: [(&[&str], &str); 3] = [
    (
        &[
            "`tokio::net",
            "`tokio::process",
            "`tokio::signal",
            "`net` in `tokio`",
            "`process` in `tokio`",
            "`signal` in `tokio`",
            "`mio`",
            "`mio::",
            "`socket2`",
            "`socket2::",
        ],
        "mio, socket2 and tokio's `net`, `process` and `signal` need a system that the JVM does not \
         offer. Use `std::net` or `std::process`, in tokio's `spawn_blocking`, or a Java library \
         through jvm-bindgen",
    ),
    (
        &["in crate `libc`", "`libc::"],
        "the JVM has no C library. Turn off the crate's feature that uses `libc`, or put the code \
         behind `cfg(not(target_os = \"jvm\"))`",
    ),
    (
        &["`unix` in `os`", "`fd` in `os`", "`std::os::unix", "`std::os::fd"],
        "`cfg(unix)` is false on the JVM, so std has only its portable API. Put other code behind \
         `cfg(unix)`",
    ),
];

pub const FOR_A_DEPENDENCY: &str = "if this crate builds natively, it has no code for the JVM, which is \
    neither `unix` nor `windows`. Turn off the feature that needs it, or depend on it only under \
    `cfg(not(target_os = \"jvm\"))`";

/// For one line of rustc's stderr.
pub fn for_diagnostic(line: &[u8]) -> Option<&'static str> {
    let diagnostic: serde_json::Value = serde_json::from_slice(line).ok()?;
    let message = diagnostic["message"].as_str().filter(|_| diagnostic["level"] == "error")?;
    let (_, hint) = HINTS.iter().find(|(signs, _)| signs.iter().any(|it| message.contains(it)))?;
    Some(hint)
}
