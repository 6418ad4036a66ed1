//! The project's chores. See docs/testing.md.

mod bench;
mod boundary;
mod corpus;
mod example;
mod jdks;
mod link_scale;
mod lint;
mod soak;
mod test;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Sets up the JDKs and the toolchain, then runs every test
    Test {
        /// Passed on to `cargo test`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Checks all code with rustfmt and clippy
    Lint,
    /// Packages an example's Rust library, and runs its Java caller
    Example {
        /// A folder in examples/
        #[arg(default_value = "lock-report")]
        name: String,
        /// Passed on to the Java program
        arguments: Vec<OsString>,
    },
    /// Binds twenty libraries and java.base, and checks that the bindings compile
    Corpus {
        /// Takes only the libraries whose names contain this
        filter: Option<String>,
    },
    /// Runs every test that calls a real library, of which `test` runs a sample
    Libraries {
        /// Runs only the tests whose names contain this
        filter: Option<OsString>,
    },
    /// Times each kernel natively and on the JVM
    Bench {
        /// Runs only the kernels whose names contain this
        filter: Option<String>,
        /// A flag for the JVM
        #[arg(long = "java-arg", value_name = "FLAG", allow_hyphen_values = true)]
        java_arguments: Vec<OsString>,
    },
    /// Times calls and conversions between Java and Rust, with JMH
    Boundary {
        /// Passed on to JMH: a pattern of names, and options
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Checks that memory stays flat over ten million calls, and calls from 100,000 virtual threads
    Soak,
    /// Measures the time and memory of the link step as programs grow
    LinkScale,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Test { arguments } => test::run(&arguments),
        Task::Lint => lint::run(),
        Task::Example { name, arguments } => example::run(&name, &arguments),
        Task::Corpus { filter } => corpus::run(&filter.unwrap_or_default()),
        Task::Libraries { filter } => {
            let arguments = ["--test", "libraries", "--", "--include-ignored"].map(OsString::from);
            test::run(&Vec::from_iter(arguments.into_iter().chain(filter)))
        }
        Task::Bench { filter, java_arguments } => {
            bench::run(&filter.unwrap_or_default(), &java_arguments)
        }
        Task::Boundary { arguments } => boundary::run(&arguments),
        Task::Soak => soak::run(),
        Task::LinkScale => link_scale::run(),
    };
    if let Err(error) = result {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
