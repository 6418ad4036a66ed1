//! Building the selected programs, together where that works and alone where it does not.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Result;
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::{process, repository};

use crate::program::{CHECKED, Program};

/// The selected programs of one package and profile. One Cargo run builds them in parallel.
#[derive(Default)]
struct Batch {
    binaries: BTreeSet<String>,
    succeeded: OnceLock<bool>,
}

pub struct Builds {
    builder: Builder,
    batches: BTreeMap<(&'static str, &'static str), Batch>,
}

impl Builds {
    pub fn new<'a>(
        builder: Builder,
        selected: impl Iterator<Item = (&'a Program, &'static str)>,
    ) -> Self {
        let mut batches = BTreeMap::<_, Batch>::new();
        for (program, profile) in selected {
            batches
                .entry((program.package, profile))
                .or_default()
                .binaries
                .insert(program.name.clone());
        }
        Self { builder, batches }
    }

    /// The up-to-date executable or JAR of a selected program.
    pub fn get(&self, program: &Program, profile: &'static str) -> Result<PathBuf> {
        let batch = &self.batches[&(program.package, profile)];
        if !batch
            .succeeded
            .get_or_init(|| self.build(program.package, profile, &batch.binaries).is_ok())
        {
            // Only a build of its own tells whether this program failed, as an old output may be in place.
            self.build(program.package, profile, [&program.name])?;
        }
        Ok(self.builder.output(profile, &program.name))
    }

    fn build<'a>(
        &self,
        package: &str,
        profile: &str,
        binaries: impl IntoIterator<Item = &'a String>,
    ) -> Result<()> {
        let mut command = self.builder.command("build", &repository().join("tests").join(package));
        command.args(["--locked", "--keep-going", "--profile", profile]);
        command.args((profile == CHECKED).then_some("--checked"));
        for binary in binaries {
            command.args(["--bin", binary]);
        }
        process::succeed(&mut command, process::BUILD_LIMIT).map(drop)
    }
}
