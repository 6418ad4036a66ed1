//! Several programs in one package, built natively and as JARs, and compared.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fmt, fs};

use anyhow::{Context, Result};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::ensure_same_output;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::process::{self, BUILD_LIMIT};

use super::program;

pub const SIZE: u64 = 25;

/// Batches take turns through these. Their counts share no factor, so that all pairs occur.
const OPT_LEVELS: [&str; 5] = ["3", "1", "2", "s", "z"];
const METHOD_LIMITS: [&str; 3] = ["400", "8000", "1000"];

/// A batch runs in a second or two, and a wrong one often hangs.
const RUN_LIMIT: Duration = Duration::from_secs(40);

/// Marks the error of a JAR that was built, and then hung, failed or printed something else.
#[derive(Debug)]
pub struct Difference;

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the JAR does not run as native does")
    }
}

pub struct Batch {
    folder: PathBuf,
    number: usize,
}

impl Batch {
    /// A program is built in the same ways whichever others are in its batch.
    pub fn write(folder: &Path, seeds: Range<u64>) -> Result<Self> {
        let sources = folder.join("src");
        _ = fs::remove_dir_all(&sources);
        fs::create_dir_all(&sources)?;
        let manifest = "[package]\nname = 'fuzzed'\nedition = '2024'\n\n[workspace]\n";
        fs::write(folder.join("Cargo.toml"), manifest)?;
        fs::write(sources.join("prelude.rs"), include_str!("../../fuzz-prelude.rs"))?;
        fs::write(sources.join("arrays.rs"), include_str!("../../fuzz-arrays.rs"))?;
        let (mut modules, mut table) = (String::new(), String::new());
        for seed in seeds.clone() {
            fs::write(sources.join(format!("program_{seed}.rs")), program::generate(seed))?;
            modules += &format!("mod program_{seed};\n");
            table += &format!("({seed}, program_{seed}::run), ");
        }
        let main = format!(
            "#![allow(warnings, arithmetic_overflow, unconditional_panic)]\n\
             mod arrays;\nmod prelude;\n{modules}fn main() {{ prelude::run_all(&[{table}]) }}\n"
        );
        fs::write(sources.join("main.rs"), main)?;
        Ok(Self { folder: folder.to_owned(), number: (seeds.start / SIZE) as usize })
    }

    pub fn expected(&self) -> Result<Vec<u8>> {
        let executable = self.build(&Builder::native(&self.folder), "0", "8000")?;
        Ok(process::succeed(&mut Command::new(executable), RUN_LIMIT)?.stdout)
    }

    /// One JAR is unoptimised, and one has the batch's opt-level.
    pub fn compare(&self, expected: &[u8], cargo_jvm: &Path, jdk: &Jdk) -> Result<()> {
        let builder = Builder::jvm(cargo_jvm, &self.folder);
        for (turn, level) in
            [OPT_LEVELS[self.number % OPT_LEVELS.len()], "0"].into_iter().enumerate()
        {
            let limit = METHOD_LIMITS[(self.number + turn) % METHOD_LIMITS.len()];
            let check = || {
                let jar = self.build(&builder, level, limit)?;
                process::succeed(jdk.java().arg("-jar").arg(jar), RUN_LIMIT)
                    .and_then(|outcome| ensure_same_output(expected, &outcome.stdout))
                    .context(Difference)
            };
            check()
                .with_context(|| format!("at opt-level {level}, in methods of {limit} bytes"))?;
        }
        Ok(())
    }

    fn build(&self, builder: &Builder, level: &str, method_limit: &str) -> Result<PathBuf> {
        let mut build = builder.command("build", &self.folder);
        build.arg("--release").env("IRONJAR_METHOD_LIMIT", method_limit);
        build.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", level);
        // Where LLVM has inlined nothing, the optional passes have far more to do.
        if level == "0" && self.number % 4 < 2 {
            build.env("RUSTFLAGS", "-Clink-arg=-O1");
        }
        let checks_overflow = self.number.is_multiple_of(2);
        build.env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", checks_overflow.to_string());
        process::succeed(&mut build, BUILD_LIMIT)?;
        Ok(builder.output("release", "fuzzed"))
    }
}
