//! The code in docs/exports.md, and its word on `panic = "abort"`.

use std::{env, fs};

use anyhow::{Result, ensure};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::process;

use crate::workspace;

const PAGE: &str = include_str!("../../../docs/exports.md");

fn blocks(language: &str) -> impl Iterator<Item = &'static str> {
    let fenced = PAGE.split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language))
}

/// The Rust blocks are one library, and the Java blocks are its caller.
pub fn code_runs() -> Result<()> {
    let known = blocks("rust").count() + blocks("java").count();
    ensure!(known == blocks("").count(), "a block is neither Rust nor Java, so nothing runs it");
    let library = workspace::generated("shop", &blocks("rust").collect::<String>())?;
    let jar = workspace::package(&library, "dev")?;

    let folder = tempfile::tempdir()?;
    let statements: String = blocks("java").map(|block| format!("{{{block}}}\n")).collect();
    let caller = folder.path().join("Caller.java");
    let text = format!(
        "import java.util.*; import org.rustlang.runtime.*; import shop.*;
         public class Caller {{ public static void main(String[] arguments) {{ {statements} }} }}"
    );
    fs::write(&caller, text)?;
    Jdk::from_environment()?.compile(&[caller], Some(&jar), folder.path())?;
    for jdk in Jdk::under_test()? {
        let mut java = jdk.java();
        java.args(["-ea", "-cp"]).arg(env::join_paths([&jar, folder.path()])?).arg("Caller");
        process::succeed(&mut java, process::RUN_LIMIT)?;
    }
    Ok(())
}

pub fn abort_is_refused() -> Result<()> {
    let library = workspace::generated("aborting", "#[jvm::export] pub fn nothing() {}")?;
    let (mut command, jar) = workspace::packaging(&library, "dev");
    command.env("CARGO_PROFILE_DEV_PANIC", "abort");
    let outcome = process::run(&mut command, &[], process::BUILD_LIMIT)?;
    ensure!(outcome.code != 0 && !jar.exists(), "the library was built");
    ensure!(outcome.stderr.contains("remove `panic = \"abort\"`"), "{}", outcome.stderr_excerpt());
    Ok(())
}
