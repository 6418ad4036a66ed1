//! What only the whole API shows is refused when it is linked.

use anyhow::{Result, ensure};
use ironjar_test_support::process;
use libtest_mimic::Trial;

use crate::{trial, workspace};

/// Each library, with the words that its error must have.
const CASES: [(&str, &str, &[&str]); 3] = [
    (
        "colliding_functions",
        "#[jvm::export] pub fn a_b() {} #[jvm::export] #[allow(non_snake_case)] pub fn aB() {}",
        &["colliding_functions::a_b", "colliding_functions::aB", "name = "],
    ),
    (
        "colliding_classes",
        "#[jvm::export] pub struct One; #[jvm::export(name = \"One\")] pub struct Two;",
        &["colliding_classes::One", "colliding_classes::Two"],
    ),
    (
        "lent_object",
        "#[jvm::export] pub struct Key(u8); #[jvm::export] pub struct Ring { pub key: Key }
         #[jvm::export] pub fn first(rings: &[Ring]) -> &Ring { &rings[0] }",
        &["lent_object::first"],
    ),
];

pub fn trials() -> impl Iterator<Item = Trial> {
    CASES.into_iter().map(|(name, source, words)| {
        trial(&format!("link_errors::{name}"), move || check(name, source, words))
    })
}

fn check(name: &str, source: &str, words: &[&str]) -> Result<()> {
    let (mut command, jar) = workspace::packaging(&workspace::generated(name, source)?, "dev");
    let outcome = process::run(&mut command, &[], process::BUILD_LIMIT)?;
    ensure!(outcome.code != 0 && !jar.exists(), "the library was built");
    let has_all = words.iter().all(|word| outcome.stderr.contains(word));
    ensure!(has_all, "the error lacks one of {words:?}:\n{}", outcome.stderr_excerpt());
    Ok(())
}
