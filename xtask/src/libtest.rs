//! Reading what `cargo test` prints.

use std::collections::BTreeMap;
use std::process::Command;

use anyhow::{Result, ensure};
use ironjar_test_support::process::{self, BUILD_LIMIT};

/// Each test's name, and its verdicts: `ok`, `FAILED` or `ignored`. Two binaries may share a name.
pub struct Verdicts(pub BTreeMap<String, Vec<String>>);

impl Verdicts {
    /// Fails unless every binary is built and runs to its end.
    pub fn of(command: &mut Command) -> Result<Self> {
        let outcome = process::run(command, &[], BUILD_LIMIT)?;
        let stdout = String::from_utf8_lossy(&outcome.stdout);
        let count = |start: &str| stdout.lines().filter(|line| line.starts_with(start)).count();
        let mut verdicts = Self(BTreeMap::new());
        for line in stdout.lines() {
            if let Some((name, rest)) =
                line.strip_prefix("test ").and_then(|it| it.split_once(" ... "))
            {
                let verdict = rest.split(',').next().unwrap_or(rest);
                verdicts.0.entry(name.to_owned()).or_default().push(verdict.to_owned());
            }
        }
        let is_whole = count("running ") == count("test result: ") && !verdicts.0.is_empty();
        let is_explained = outcome.code == 0 || verdicts.count("FAILED") > 0;
        let last = stdout.lines().last().unwrap_or_default();
        ensure!(is_whole && is_explained, "it stopped at `{last}`\n{}", outcome.stderr_excerpt());
        for report in stdout.split("\n---- ").skip(1) {
            eprintln!("{:.600}", report);
        }
        Ok(verdicts)
    }

    pub fn with(&self, verdict: &str) -> impl Iterator<Item = &str> {
        let all = self.0.iter().flat_map(|(name, found)| found.iter().map(move |it| (name, it)));
        all.filter(move |(_, found)| *found == verdict).map(|(name, _)| name.as_str())
    }

    pub fn count(&self, verdict: &str) -> usize {
        self.with(verdict).count()
    }
}
