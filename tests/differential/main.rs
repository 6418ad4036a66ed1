//! Each program must behave on the JVM as its native build does. See docs/internals/testing.md.

mod builds;
mod compare;
mod program;

use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use libtest_mimic::{Arguments, Trial};

use crate::compare::Suite;
use crate::program::Case;

fn main() -> Result<ExitCode> {
    let arguments = Arguments::from_args();
    let cases = Case::discover()?;
    let is_selected = |case: &&Case| {
        let trial = Trial::test(case.name(), || Ok(())).with_ignored_flag(!case.is_everyday());
        !arguments.is_filtered_out(&trial) && !arguments.is_ignored(&trial)
    };
    let selected: Vec<&Case> = cases.iter().filter(is_selected).collect();
    let suite = Arc::new(Suite::new(&selected));

    let trials = cases.into_iter().map(|case| {
        let (suite, is_long) = (Arc::clone(&suite), !case.is_everyday());
        Trial::test(case.name(), move || {
            suite.check(&case).map_err(|error| format!("{error:#}").into())
        })
        .with_ignored_flag(is_long)
    });
    Ok(libtest_mimic::run(&arguments, trials.collect()).exit_code())
}
