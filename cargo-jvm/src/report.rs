//! Messages on stderr, laid out as Cargo's are.

use std::fmt::Display;

pub fn status(verb: &str, text: impl Display) {
    eprintln!("{verb:>12} {text}");
}

pub fn warning(text: &str) {
    eprintln!("warning: {text}");
}

pub fn error(error: &anyhow::Error) {
    eprintln!("error: {error:#}");
}
