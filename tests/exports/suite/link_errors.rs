//! What only a build for the JVM shows, as it takes the whole API or the target.

use anyhow::{Result, ensure};
use ironjar_test_support::process;
use libtest_mimic::Trial;

use crate::{trial, workspace};

/// Each library, with the words that its error must have.
const CASES: [(&str, &str, &[&str]); 11] = [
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
    (
        "leaking_field",
        "#[jvm::export] pub struct Tag { pub name: &'static str }
        #[jvm::export] pub fn count(tags: Vec<Option<Tag>>) -> usize { tags.len() }",
        &["leaking_field::Tag::name", "`String`"],
    ),
    (
        "leaking_method",
        "#[jvm::export] pub trait Source { fn step(&self) -> fn(i32) -> i32; }
        #[jvm::export] pub fn run(source: &dyn Source) -> i32 { source.step()(1) }",
        &["leaking_method::step", "`impl Fn`"],
    ),
    (
        "leaking_closure",
        "#[jvm::export] pub fn length() -> impl Fn(&'static str) -> usize { |text| text.len() }",
        &["leaking_closure::length", "`String`"],
    ),
    (
        "confined_future",
        "#[jvm::export] pub fn length(text: &std::rc::Rc<str>) -> impl Future<Output = usize> {
            let text: &str = text;
            async move { text.len() }
        }",
        &["not `Send`"],
    ),
    (
        "aliased_declaration",
        "type Id = u32;
        #[jvm::export(java = \"public static Integer id()\")] pub fn id() -> Option<Id> { None }",
        &["aliased_declaration::id", "no alias"],
    ),
    (
        "early_record",
        "#[jvm::export(record)] pub struct Point { pub x: i32 }",
        &["early_record::Point", "release = 17"],
    ),
    (
        "wrong_annotation",
        "#[jvm::export(java = \"@Deprecated(since = 1)\")] pub fn old() {}",
        &["wrong_annotation::old", "`since`", "java.lang.String"],
    ),
    (
        "hidden_instance",
        "#[jvm::export] pub trait Store<T> { fn get(&self) -> T; } type Ints = dyn Store<i32>;
        #[jvm::export] pub fn read(store: &Ints) -> i32 { store.get() }",
        &["Store<i32>", "on an alias"],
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
