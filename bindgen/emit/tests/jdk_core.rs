//! The `jvm` crate's part of the JDK is what the emitter writes for Java 8.

use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ironjar_bindgen_emit::emit_jdk_core;
use ironjar_java_model::{ClassPath, Container, read_class};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::repository;

/// What `javac --release 8` compiles against. A folder's name lists the releases that it serves.
fn java8() -> Result<ClassPath> {
    let symbols = Container::open(&Jdk::from_environment()?.home.join("lib/ct.sym"))?;
    let mut classes = Vec::new();
    for name in symbols.names()? {
        let is_in_release = name.split('/').next().is_some_and(|releases| releases.contains('8'));
        if is_in_release && name.contains("/java/") && name.ends_with(".sig") {
            classes.push(read_class(&symbols.read(&name)?.context("a listed entry")?)?);
        }
    }
    Ok(ClassPath::from_classes(classes))
}

#[test]
fn the_committed_files_are_up_to_date() -> Result<()> {
    let core = emit_jdk_core(&java8()?);
    let files = [
        ("runtime/jvm/src/bind/jdk.rs", core.source),
        ("bindgen/emit/src/jdk_core.txt", core.index),
    ];
    for (name, text) in files {
        let path = repository().join(name);
        if env::var_os("IRONJAR_BLESS").is_some() {
            fs::write(&path, &text)?;
        }
        let committed = fs::read_to_string(&path)?;
        ensure!(committed.lines().eq(text.lines()), "{name} is stale; IRONJAR_BLESS=1 writes it");
    }
    Ok(())
}
