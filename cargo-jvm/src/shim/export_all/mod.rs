//! Links a library that has no `jvm::export` as if each `pub` item had one.
//!
//! Only rustc knows what can be exported. So it gets a copy of the crate with every item annotated,
//! and what its errors point at is taken back until the copy builds.

mod annotate;
mod items;
mod support;

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use self::items::{Crate, Kind, State};
use super::invocation::Invocation;
use super::{link_error, long_lines, portable};
use crate::{files, handoff, process};

/// These would make or cache more than the JAR.
const DROPPED: [&str; 3] = ["--crate-type", "--emit", "--cap-lints"];

/// `arguments` are those that rustc has just succeeded with.
pub fn link(invocation: &Invocation, arguments: &[OsString]) -> Result<()> {
    let (package, folder) = (handoff::path("CARGO_MANIFEST_DIR")?, env::current_dir()?);
    let is_root = |it: &&OsString| Path::new(it).extension().is_some_and(|end| end == "rs");
    let root = arguments.iter().find(is_root).context("rustc got no source file")?;
    let absolute = folder.join(root);
    let relative =
        absolute.strip_prefix(&package).context("the library's root is outside its package")?;
    let class = crate::project::Settings::of_current_package()?.class;
    let mut source = Crate::read(&package, relative, invocation.crate_name(), class)?;

    if source.items.iter().any(|item| item.state == State::Exported) {
        let copy = files::copy_package(&package)?;
        let mut own = Vec::from_iter(
            without_outputs(arguments.iter().filter(|it| *it != root)).into_iter().cloned(),
        );
        own.extend(["--crate-type=cdylib", "--emit=link", "--cap-lints=allow"].map(OsString::from));
        own.push(copy.path().join(relative).into());
        own.extend(portable::remaps_for_copy(copy.path(), &package, invocation)?);
        if !invocation.values("--extern").any(|it| it.starts_with("jvm=")) {
            own.extend(support::jvm_crate_arguments()?);
        }
        let mut rustc = Command::new(handoff::path(handoff::RUSTC)?);
        let _file = long_lines::add_arguments(&mut rustc, &own)?;
        rustc.env("RUSTC_BOOTSTRAP", "1").env(handoff::EXPORTS_ALL, "1");
        while !attempt(&mut rustc, &mut source, copy.path())? {}
    }
    for item in &source.items {
        if let State::LeftOut(reason) = &item.state {
            eprintln!("note: `{}` is not exported: {reason}", item.path);
        }
    }
    Ok(())
}

fn without_outputs<'a>(mut arguments: impl Iterator<Item = &'a OsString>) -> Vec<&'a OsString> {
    let mut kept: Vec<&OsString> = Vec::new();
    while let Some(argument) = arguments.next() {
        let text = argument.to_string_lossy();
        match text.split_once('=') {
            Some(("incremental", _)) => _ = kept.pop(),
            Some((option, _)) if DROPPED.contains(&option) => {}
            None if DROPPED.contains(&&*text) => _ = arguments.next(),
            _ => kept.push(argument),
        }
    }
    kept
}

/// Gives whether it linked. If not, it takes back at least one item.
fn attempt(rustc: &mut Command, source: &mut Crate, copy: &Path) -> Result<bool> {
    let places = annotate::write(source, copy)?;
    let output = rustc.output().with_context(|| process::cannot_run(rustc))?;
    if output.status.success() {
        return Ok(true);
    }
    let lines = output.stderr.split(|&byte| byte == b'\n');
    let errors = lines.filter_map(|line| {
        serde_json::from_slice(&link_error::clarify(line).unwrap_or(line.into())).ok()
    });
    let errors: Vec<Value> = errors.filter(|it: &Value| it["level"] == "error").collect();
    let mut blamed = Vec::from_iter(errors.iter().filter_map(|error| {
        let message = error["message"].as_str()?.lines().next()?;
        let is_named =
            |it: &items::Item| it.is_live() && message.contains(&format!("`{}`", it.path));
        let index =
            places.blame(error, copy).or_else(|| source.items.iter().rposition(is_named))?;
        Some((index, message))
    }));
    // What uses a type fails with it, and may do well once the type is an object.
    let is_type = |index: usize| matches!(source.items[index].kind, Kind::Struct | Kind::Type);
    if blamed.iter().any(|it| is_type(it.0)) {
        blamed.retain(|it| is_type(it.0));
    }
    blamed.sort_by_key(|it| it.0);
    blamed.dedup_by_key(|it| it.0);
    if blamed.is_empty() {
        let rendered: String = errors.iter().filter_map(|it| it["rendered"].as_str()).collect();
        bail!(
            "cannot export the crate's `pub` items\nhelp: choose them with `#[jvm::export]`\n{rendered}"
        );
    }
    for (index, message) in blamed {
        let item = &mut source.items[index];
        item.state = match (&item.kind, &item.state) {
            (Kind::Struct, State::Exported) => State::ExportedAsObject,
            _ => State::LeftOut(message.to_owned()),
        };
    }
    Ok(false)
}
