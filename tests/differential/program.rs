//! Finding the programs and reading their `//@` header lines.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use ironjar_test_support::{files_with_extension, repository, stem};

/// The profile that is built with `--checked`.
pub const CHECKED: &str = "checked";
const PACKAGES: [&str; 2] = ["programs", "crates"];
const EVERY_PROGRAM_PROFILES: [&str; 3] = ["dev", "release", CHECKED];
const OPT_LEVEL_PROFILES: [&str; 3] = ["opt-1", "opt-2", "opt-s"];

#[derive(Debug, Clone, Default)]
pub struct Program {
    /// The folder under tests/ of the package that holds the program.
    pub package: &'static str,
    pub name: String,
    pub arguments: Vec<String>,
    pub stdin: String,
    pub environment: Vec<(String, String)>,
    /// With each of these set too, the JAR runs once more.
    pub variations: Vec<(String, String)>,
    /// What the native build must exit with, so that a program broken on both sides cannot pass.
    pub exit_code: i32,
    every_opt_level: bool,
}

impl Program {
    fn read(package: &'static str, source: &Path) -> Result<Self> {
        let mut program = Self { package, name: stem(source), ..Self::default() };
        for line in fs::read_to_string(source)?.lines().filter_map(|line| line.strip_prefix("//@"))
        {
            program
                .apply(line)
                .with_context(|| format!("{}: bad header `//@{line}`", source.display()))?;
        }
        Ok(program)
    }

    fn apply(&mut self, header: &str) -> Result<()> {
        let (key, value) = header.split_once(':').context("expected `key: value`")?;
        match (key.trim(), value.trim()) {
            ("args", words) => {
                self.arguments.extend(shlex::split(words).context("unbalanced quotes")?)
            }
            ("stdin", line) => self.stdin.extend([line, "\n"]),
            ("env", setting) => self.environment.push(variable(setting)?),
            ("again", setting) => self.variations.push(variable(setting)?),
            ("exit", code) => self.exit_code = code.parse()?,
            ("opt-levels", "all") => self.every_opt_level = true,
            _ => bail!("expected args, stdin, env, again, exit or `opt-levels: all`"),
        }
        Ok(())
    }
}

fn variable(setting: &str) -> Result<(String, String)> {
    let (name, value) = setting.split_once('=').context("expected NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

/// One test: a program, built with one Cargo profile.
#[derive(Debug)]
pub struct Case {
    pub program: Program,
    pub profile: &'static str,
}

impl Case {
    pub fn discover() -> Result<Vec<Self>> {
        let mut cases = Vec::new();
        for package in PACKAGES {
            for source in files_with_extension(
                &repository().join("tests").join(package).join("src/bin"),
                "rs",
            )? {
                let program = Program::read(package, &source)?;
                let extra = if program.every_opt_level { &OPT_LEVEL_PROFILES[..] } else { &[] };
                let profiles = EVERY_PROGRAM_PROFILES.iter().chain(extra);
                cases.extend(profiles.map(|profile| Self { program: program.clone(), profile }));
            }
        }
        Ok(cases)
    }

    pub fn name(&self) -> String {
        let profile = if self.profile == "dev" { "debug" } else { self.profile };
        format!("{}::{}::{profile}", self.program.package, self.program.name)
    }

    /// The other builds take minutes, and are left to `cargo xtask long`.
    pub fn is_everyday(&self) -> bool {
        self.profile == "release" || self.profile == "dev" && self.program.package == "programs"
    }

    /// The profile of the native build to compare with. An opt-level does not change what a program means.
    pub fn native_profile(&self) -> &'static str {
        if self.profile == "dev" { "dev" } else { "release" }
    }
}
