//! The project's chores. See docs/internals/testing.md.

mod bench;
mod boundary;
mod census;
mod codec;
mod corpus;
mod costs;
mod crate_suites;
mod edit_loop;
mod example;
mod fuzz;
mod jdks;
mod jmh;
mod libtest;
mod link_scale;
mod lint;
mod matrix;
mod nulls;
mod oracle;
mod peers;
mod soak;
mod systems;
mod test;
mod upstream;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Sets up the JDKs and the toolchain, then runs the everyday tests
    Test {
        /// Passed on to `cargo test`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Runs the tests of commands, programs, exports and examples that `test` leaves out
    Long {
        /// Runs only the tests whose names contain this
        filter: Option<OsString>,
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
    /// Binds real libraries and java.base, and checks that the bindings compile
    Corpus {
        /// Takes only the libraries whose names contain this
        filter: Option<String>,
    },
    /// Calls the corpus's methods that are inferred non-null, and looks for a null
    Nulls {
        /// Takes only the libraries whose names contain this
        filter: Option<String>,
    },
    /// Runs every test that calls a real library, of which `test` runs a sample
    Libraries {
        /// Runs only the tests whose names contain this
        filter: Option<OsString>,
    },
    /// Runs every migration test, with those that need Gradle, Spark, Scala or a fresh install
    Migration {
        /// Runs only the tests whose names contain this
        filter: Option<OsString>,
    },
    /// Compares random programs with their native builds
    Fuzz(fuzz::Options),
    /// Runs Rust's own tests of core and alloc, in debug and release
    Upstream {
        /// Runs only the suites whose names contain this, such as `alloctests::debug`
        filter: Option<String>,
    },
    /// Runs the test suites of popular crates, natively and on the JVM
    Crates {
        /// Takes only the crates whose names contain this
        filter: Option<String>,
    },
    /// Builds and links 300 much-used crates, and lists the failures by cause
    Census {
        /// Takes only the crates whose names contain this
        filter: Option<String>,
    },
    /// Runs the differential tests on JDK 8, 17 and 25, with each supported Rust
    Matrix {
        /// Runs only the tests whose names contain this
        filter: Option<OsString>,
    },
    /// Runs JARs and the tools for Windows under Wine, and checks the tools for macOS
    Systems {
        /// Runs only the parts whose names contain this
        filter: Option<String>,
    },
    /// Compares the bitcode reader with LLVM's, on the sysroot and on all that the suites build
    Oracle(oracle::Options),
    /// Times each job in Java and as a Rust library
    Jobs(bench::Options),
    /// Times each kernel natively and on the JVM
    Bench(bench::Options),
    /// Times SQLite and zstd natively, on the JVM, and as their peers for Java
    BenchC(bench::Options),
    /// Measures start-up, the size of hello world, and rebuilds under Cargo and Maven
    Costs,
    /// Times calls through Ironjar, jni-rs and UniFFI, with JMH
    Peers {
        /// Passed on to JMH: a pattern of names, and options
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Times calls and conversions between Java and Rust, with JMH
    Boundary {
        /// Passed on to JMH: a pattern of names, and options
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Times commons-codec against its classes in Rust, with JMH
    Codec {
        /// Passed on to JMH
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Injects faults into a library under load, and has 100,000 virtual threads wait inside it
    Soak(soak::Options),
    /// Measures the time and memory of the link step as programs grow
    LinkScale,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Test { arguments } => test::run(&arguments),
        Task::Long { filter } => test::long(filter),
        Task::Lint => lint::run(),
        Task::Example { name, arguments } => example::run(&name, &arguments),
        Task::Corpus { filter } => corpus::run(&filter.unwrap_or_default()),
        Task::Nulls { filter } => nulls::run(&filter.unwrap_or_default()),
        Task::Libraries { filter } => test::whole_suite("libraries", filter),
        Task::Migration { filter } => test::whole_suite("migration", filter),
        Task::Fuzz(options) => fuzz::run(&options),
        Task::Upstream { filter } => upstream::run(&filter.unwrap_or_default()),
        Task::Crates { filter } => crate_suites::run(&filter.unwrap_or_default()),
        Task::Census { filter } => census::run(&filter.unwrap_or_default()),
        Task::Matrix { filter } => matrix::run(filter),
        Task::Systems { filter } => systems::run(&filter.unwrap_or_default()),
        Task::Oracle(options) => oracle::run(&options),
        Task::Jobs(options) => bench::jobs::run(&options),
        Task::Bench(options) => bench::kernels::run(&bench::kernels::RUST, &options),
        Task::BenchC(options) => bench::kernels::run(&bench::kernels::C, &options),
        Task::Costs => costs::run(),
        Task::Peers { arguments } => peers::run(&arguments),
        Task::Boundary { arguments } => boundary::run(&arguments),
        Task::Codec { arguments } => codec::run(&arguments),
        Task::Soak(options) => soak::run(&options),
        Task::LinkScale => link_scale::run(),
    };
    if let Err(error) = result {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
