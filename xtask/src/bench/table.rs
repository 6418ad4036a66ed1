//! Times each piece of work with each contender, and prints the ratios and their means.

use std::process::Command;

use anyhow::{Result, ensure};
use ironjar_test_support::process;

use super::timing::{self, Timing};
use super::worker::Worker;
use super::{Options, plot};

/// Gives the command for the work with this number and name.
pub type Launch<'a> = Box<dyn Fn(usize, &str) -> Command + 'a>;

pub struct Contender<'a> {
    pub name: String,
    pub baseline: Launch<'a>,
    pub command: Launch<'a>,
}

pub struct Table<'a> {
    /// What each time is divided by.
    pub baseline: &'static str,
    pub does_baseline_warm_up: bool,
    /// Prints the name of each piece of work.
    pub listing: Command,
    pub contenders: Vec<Contender<'a>>,
}

impl Table<'_> {
    pub fn measure(mut self, options: &Options) -> Result<()> {
        let listing = process::succeed(&mut self.listing, process::RUN_LIMIT)?.stdout;
        let listing = String::from_utf8(listing)?;
        let is_selected = |(_, name): &(usize, &str)| {
            options.filters.is_empty() || options.filters.iter().any(|it| name.contains(it))
        };
        let works = Vec::from_iter(listing.lines().enumerate().filter(is_selected));
        ensure!(!works.is_empty(), "nothing has such a name; there are:\n{listing}");

        let baseline = self.baseline;
        println!(
            "{:<19}{:<17}{baseline:>7} ms  Rust ms   ratio first ms {baseline:>6} MB Rust MB",
            "", "on"
        );
        let mut timings = Vec::from_iter(self.contenders.iter().map(|_| Vec::new()));
        for &(number, work) in &works {
            for (contender, timings) in self.contenders.iter().zip(&mut timings) {
                print!("{work:<18} {:<17}", contender.name);
                match self.compare(contender, number, work) {
                    Ok(timing) => timings.push(timing),
                    Err(error) => println!("failed: {error:#}"),
                }
            }
        }
        ensure!(
            timings.iter().all(|it| it.len() == works.len()),
            "one failed, so there is no mean"
        );

        let mut ratios = Vec::new();
        for (Contender { name, .. }, timings) in self.contenders.iter().zip(&timings) {
            let own = Vec::from_iter(timings.iter().map(|it| it.ratio));
            let first = geometric_mean(&Vec::from_iter(timings.iter().map(|it| it.first * 1e3)));
            let (mean, worst) = (geometric_mean(&own), own.iter().copied().fold(0.0, f64::max));
            println!(
                "{name}: geometric mean {mean:.2}x, worst {worst:.2}x; first run {first:.0} ms"
            );
            ratios.push(own);
        }
        let rows = Vec::from_iter(works.iter().map(|work| work.1));
        let columns = Vec::from_iter(self.contenders.into_iter().map(|it| it.name));
        options.plot.iter().try_for_each(|it| plot::draw(it, baseline, &rows, &columns, &ratios))
    }

    /// Prints the rest of a row.
    fn compare(&self, contender: &Contender, number: usize, work: &str) -> Result<Timing> {
        let mut baseline = Worker::start(&mut (contender.baseline)(number, work))?;
        let mut rust = Worker::start(&mut (contender.command)(number, work))?;
        let timing = timing::measure(&mut baseline, &mut rust, self.does_baseline_warm_up);
        let (baseline_peak, peak) = (baseline.finish()?, rust.finish()?);
        let timing @ Timing { baseline, own, ratio, first, is_settled } = timing?;
        let [baseline, own, first] = [baseline, own, first].map(|seconds| seconds * 1e3);
        let note = if is_settled { "" } else { "  not settled" };
        println!(
            "{baseline:>10.1} {own:>8.1} {ratio:>6.2}x {first:>8.0} {baseline_peak:>9} {peak:>7}{note}"
        );
        Ok(timing)
    }
}

fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|it| it.ln()).sum::<f64>() / values.len() as f64).exp()
}
