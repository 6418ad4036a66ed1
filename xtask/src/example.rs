//! `cargo xtask example`.

use std::ffi::OsString;

use anyhow::{Context, Result};
use ironjar_test_support::example::Example;
use ironjar_test_support::jdk::Jdk;

use crate::workspace::{self, execute};

pub fn run(name: &str, arguments: &[OsString]) -> Result<()> {
    let scratch = workspace::target_dir()?.join("tmp/examples");
    let examples = Example::all(&scratch)?;
    let example = examples.iter().find(|example| example.name == name).with_context(|| {
        let names: Vec<&str> = examples.iter().map(|example| example.name.as_str()).collect();
        format!("there is no example `{name}`; the examples are: {}", names.join(", "))
    })?;
    let jdk = Jdk::from_environment()?;
    execute(&mut example.package(&workspace::library_builder()?))?;
    example.compile_caller(&jdk)?;
    execute(example.caller(&jdk)?.args(arguments))
}
