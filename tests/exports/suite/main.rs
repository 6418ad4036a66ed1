//! Java and Kotlin call the Rust libraries in tests/exports. See docs/internals/testing.md.

mod callers;
mod guest;
mod hosts;
mod inout;
mod kotlin;
mod libraries;
mod link_errors;
mod manual;
mod scale;
mod sealed;
mod workspace;

use std::process::ExitCode;

use anyhow::Result;
use libtest_mimic::{Arguments, Trial};

/// The tests whose names contain one of these are left to `cargo xtask long`.
const LONG: [&str; 10] = [
    "scale",
    "sources_compile",
    "EdgeTest",
    "SoakTest",
    "-2.0.",
    "hosts",
    "AbandonTest::debug",
    "LoadTest",
    "MemoryTest",
    "idioms::debug",
];

fn main() -> Result<ExitCode> {
    let mut trials = callers::trials()?;
    trials.extend(guest::trials()?);
    trials.extend(inout::trials());
    trials.extend(kotlin::trials());
    trials.extend(libraries::trials());
    trials.extend(link_errors::trials());
    trials.push(trial("sources_compile", callers::sources_compile));
    trials.push(trial("sealed", sealed::check));
    trials.push(trial("records", sealed::records));
    trials.push(trial("hosts", hosts::check));
    for (name, page) in manual::PAGES {
        trials.push(trial(&format!("manual::{name}"), move || page.code_runs()));
    }
    trials.push(trial("abort_is_refused", manual::abort_is_refused));
    trials.push(trial("scale", scale::check));
    let trials = Vec::from_iter(trials.into_iter().map(|trial| {
        let is_long = LONG.iter().any(|part| trial.name().contains(part));
        trial.with_ignored_flag(is_long)
    }));
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn trial(name: &str, check: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(format!("exports::{name}"), || check().map_err(|error| format!("{error:#}").into()))
}
