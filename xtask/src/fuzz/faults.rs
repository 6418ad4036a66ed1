//! Puts one fault at a time into a copy of the compiler, and has the fuzzer find it.

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{copy_folder, repository};

use super::batch::{Batch, Difference};
use crate::workspace::{self, execute};

/// A file of `backend`, its text, and a wrong one.
const FAULTS: [(&str, &str, &str); 13] = [
    ("lower/src/wide.rs", "self.or(both, passed_on)", "self.and(both, passed_on)"),
    ("lower/src/cast.rs", "{ !highest }", "{ -highest }"),
    ("ir/src/builder/fold.rs", "(Arith::Add, _) => a.max(b) + 1", "(Arith::Add, _) => a.max(b)"),
    ("passes/src/call_sites.rs", "b.compare(Test::EQ, pointer", "b.compare(Test::NE, pointer"),
    (
        "passes/src/promote_slots.rs",
        "own = b.low_bits(narrow, bits);",
        "own = b.low_bits(narrow, bits - 1);",
    ),
    ("passes/src/rebuild.rs", "arrival.filter(|_| has_all_edges)", "arrival"),
    ("passes/src/splice.rs", "Some(_) => true,", "Some(_) => false,"),
    ("passes/src/arrays/addresses.rs", " && self.is_whole(address)", ""),
    (
        "passes/src/unused_functions.rs",
        "functions[index].1.callees()",
        "functions[index].1.callees().skip(1)",
    ),
    (
        "passes/src/counted_loops/induction.rs",
        "gap = b.select(holds, gap, b.like(gap, 0));",
        "_ = holds;",
    ),
    ("passes/src/lay_out_frame.rs", "starts[slot as usize].wrapping_add(offset)", "offset"),
    (
        "passes/src/known_objects.rs",
        "NULL => Some(Operand::Null),",
        "NULL => objects.iter().flatten().next().copied(),",
    ),
    ("passes/src/handle_scopes.rs", "inst.is_helper(&new_local) || callee", "callee"),
];

pub fn find_each(filter: &str, scratch: &Path, batches: &[Range<u64>], jdk: &Jdk) -> Result<()> {
    let copy = scratch.join("faulty");
    copy_folder(repository(), &copy)?;
    let build_and_search = |batches| {
        let mut build = workspace::cargo();
        build.current_dir(&copy).env("CARGO_TARGET_DIR", copy.join("target"));
        execute(build.args(["build", "--bin", "cargo-jvm"]).env("CARGO_PROFILE_DEV_DEBUG", "0"))?;
        first_difference(scratch, batches, &copy.join("target/debug/cargo-jvm"), jdk)
    };
    // This build of the compiler has checks that a release build lacks.
    ensure!(build_and_search(&batches[..1])?.is_none(), "it differs with no fault planted");

    let mut missed = Vec::new();
    for (file, right, wrong) in FAULTS.into_iter().filter(|it| it.0.contains(filter)) {
        let path = copy.join("backend").join(file);
        let sound = fs::read_to_string(&path)?;
        ensure!(sound.contains(right), "{file} no longer has `{right}`");
        fs::write(&path, sound.replacen(right, wrong, 1))?;
        let found = build_and_search(batches);
        fs::write(&path, sound)?;
        match found? {
            Some(seeds) => println!("programs {seeds:?} show `{wrong}` in {file}"),
            None => missed.push(file),
        }
    }
    ensure!(missed.is_empty(), "no program shows the faults in {missed:?}");
    Ok(())
}

fn first_difference(
    scratch: &Path,
    batches: &[Range<u64>],
    cargo_jvm: &Path,
    jdk: &Jdk,
) -> Result<Option<Range<u64>>> {
    for seeds in batches {
        let batch = Batch::write(&scratch.join("faulty-batch"), seeds.clone())?;
        match batch.compare(&batch.expected()?, cargo_jvm, jdk) {
            Ok(()) => {}
            Err(error) if error.is::<Difference>() || is_failed_link(&error) => {
                return Ok(Some(seeds.clone()));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(None)
}

/// The linker's own checks find some faults before any JAR runs.
fn is_failed_link(error: &anyhow::Error) -> bool {
    let text = format!("{error:#}");
    text.contains("left wrong IR") || text.contains("panicked at backend/")
}
