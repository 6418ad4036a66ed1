//! `cargo xtask fuzz`: random programs must give on the JVM what they give natively.

mod arithmetic;
mod batch;
mod expression;
mod faults;
mod program;
mod slices;
mod statement;
mod types;

use anyhow::{Context, Result, ensure};
use ironjar_test_support::jdk::Jdk;
use rayon::prelude::*;

use self::batch::Batch;
use crate::workspace;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 2000)]
    programs: u64,
    /// The seed of the first program
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// Checks the fuzzer itself, on compilers that have faults put into them: all, or those in the
    /// files whose paths contain FILTER
    #[arg(long, value_name = "FILTER", num_args = 0..=1, default_missing_value = "")]
    plant_faults: Option<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let (scratch, jdk) = (workspace::target_dir()?.join("fuzz"), Jdk::from_environment()?);
    let seeds = options.first..options.first + options.programs;
    let starts = seeds.clone().filter(|seed| *seed == seeds.start || seed % batch::SIZE == 0);
    let end_of = |start: u64| (start + 1).next_multiple_of(batch::SIZE).min(seeds.end);
    let batches = Vec::from_iter(starts.map(|start| start..end_of(start)));
    if let Some(filter) = &options.plant_faults {
        return faults::find_each(filter, &scratch, &batches, &jdk);
    }

    let cargo_jvm = workspace::build("cargo-jvm")?;
    let check = |seeds: &std::ops::Range<u64>| {
        let folder = scratch.join(seeds.start.to_string());
        let batch = Batch::write(&folder, seeds.clone())?;
        let expected = batch.expected().context("the generator is at fault")?;
        batch.compare(&expected, &cargo_jvm, &jdk)?;
        Ok(std::fs::remove_dir_all(folder)?)
    };
    let has_failed = |seeds: &&std::ops::Range<u64>| {
        let outcome: Result<()> = check(seeds);
        match &outcome {
            Ok(()) => println!("programs {seeds:?} agree"),
            Err(error) => println!("programs {seeds:?}: {error:#}"),
        }
        outcome.is_err()
    };
    let failed = batches.iter().par_bridge().filter(has_failed).count();
    ensure!(failed == 0, "{failed} batches failed; their packages are in {}", scratch.display());
    println!("{} programs show no difference on {jdk}", options.programs);
    Ok(())
}
