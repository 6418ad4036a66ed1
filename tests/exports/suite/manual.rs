//! The libraries and callers in the README and the manual, and its word on `panic = "abort"`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::kotlin::{COROUTINES, Kotlin};
use ironjar_test_support::process;

use crate::workspace;

pub struct Page {
    text: &'static str,
    library: &'static str,
}

pub const PAGES: [(&str, Page); 4] = [
    ("readme", Page { text: include_str!("../../../README.md"), library: "words" }),
    ("exports", Page { text: include_str!("../../../docs/exports.md"), library: "shop" }),
    ("kotlin", Page { text: include_str!("../../../docs/kotlin.md"), library: "depot" }),
    ("runtime", Page { text: include_str!("../../../docs/runtime.md"), library: "server" }),
];

impl Page {
    fn blocks(&self, language: &str) -> impl Iterator<Item = &'static str> {
        let fenced = self.text.split("```").skip(1).step_by(2);
        fenced.filter_map(move |block| block.strip_prefix(language))
    }

    /// The Rust blocks are one library, and the others are its callers.
    pub fn code_runs(&self) -> Result<()> {
        // The README's two commands are CI's.
        let known: usize = ["rust", "java", "kotlin", "sh\ncargo xtask"]
            .map(|it| self.blocks(it).count())
            .iter()
            .sum();
        ensure!(known == self.blocks("").count(), "nothing runs a block in another language");
        let library = workspace::generated(self.library, &self.blocks("rust").collect::<String>())?;
        let jar = workspace::package(&library, "dev")?;
        self.call_from_java(&jar)?;
        self.blocks("kotlin").next().map_or(Ok(()), |_| self.call_from_kotlin(&jar))
    }

    fn call_from_java(&self, jar: &Path) -> Result<()> {
        let (folder, package) = (tempfile::tempdir()?, self.library);
        let statements: String = self.blocks("java").map(|it| format!("{{{it}}}\n")).collect();
        let caller = folder.path().join("Caller.java");
        let text = format!(
            "import java.util.*; import org.rustlang.runtime.*; import {package}.*;
             public class Caller {{ public static void main(String[] arguments) {{ {statements} }} }}"
        );
        fs::write(&caller, text)?;
        Jdk::from_environment()?.compile(&[caller], Some(jar), folder.path())?;
        run("Caller", &[jar.into(), folder.path().into()])
    }

    fn call_from_kotlin(&self, jar: &Path) -> Result<()> {
        let (folder, package) = (tempfile::tempdir()?, self.library);
        let statements: String =
            self.blocks("kotlin").map(|it| format!("run {{{it}}}\n")).collect();
        let caller = folder.path().join("Caller.kt");
        let text = format!(
            "import kotlinx.coroutines.*; import kotlinx.coroutines.flow.*
             import org.rustlang.runtime.*; import {package}.*
             fun main() = runBlocking<Unit> {{ {statements} }}"
        );
        fs::write(&caller, text)?;
        let mut class_path = Kotlin::NEWEST.libraries(&[COROUTINES])?;
        class_path.extend([jar.into(), folder.path().into()]);
        Kotlin::NEWEST.compile(&[caller], &class_path, folder.path())?;
        run("CallerKt", &class_path)
    }
}

fn run(class: &str, class_path: &[PathBuf]) -> Result<()> {
    for jdk in Jdk::under_test()? {
        let mut java = jdk.java();
        java.args(["-ea", "-cp"]).arg(env::join_paths(class_path)?).arg(class);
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
