//! Messages on stderr, laid out as Cargo's are, and reports on stdout.

use std::fmt::Display;
use std::io::{self, Write};

pub fn status(verb: &str, text: impl Display) {
    eprintln!("{verb:>12} {text}");
}

pub fn warning(text: &str) {
    eprintln!("warning: {text}");
}

pub fn error(error: &anyhow::Error) {
    eprintln!("error: {error:#}");
}

/// Writes to stdout. Names may come from any JAR, so none can hold a terminal's escapes.
pub fn print(lines: impl IntoIterator<Item = String>) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    let written = lines
        .into_iter()
        .try_for_each(|it| writeln!(stdout, "{}", it.replace(char::is_control, " ")));
    // The reader, such as `head`, has seen enough.
    written.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}
