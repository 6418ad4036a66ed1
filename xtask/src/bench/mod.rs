//! `cargo xtask bench` and `cargo xtask jobs`.

mod drivers;
pub mod jobs;
pub mod kernels;
mod plot;
mod table;
mod timing;
mod worker;

use std::ffi::OsString;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// Runs only those whose names contain one of these
    filters: Vec<String>,
    /// JDK releases; for kernels, each alone or after `library-`, `chicory-`, `jni-` or `java-`
    #[arg(long, value_delimiter = ',')]
    on: Vec<String>,
    /// Another build of `cargo-jvm`, whose JARs take turns with this one's
    #[arg(long, value_name = "EXECUTABLE")]
    against: Option<PathBuf>,
    /// A flag for the JVM
    #[arg(long = "java-arg", value_name = "FLAG", allow_hyphen_values = true)]
    java_arguments: Vec<OsString>,
    /// Draws the ratios into this SVG file
    #[arg(long)]
    plot: Option<PathBuf>,
}

impl Options {
    fn on<'a>(&'a self, by_default: &[&'a str]) -> Vec<&'a str> {
        if self.on.is_empty() {
            by_default.into()
        } else {
            self.on.iter().map(|it| &**it).collect()
        }
    }
}
