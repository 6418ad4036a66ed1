//! Runs each pass on the programs in its folder here. `CASE.ir` must become `CASE.expected.ir`.
//!
//! `IRONJAR_BLESS=1` writes the expected files anew.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ironjar_ir::text::{Printer, parse_program};
use ironjar_ir::{Program, verify};
use ironjar_passes::{PASSES, Pass};
use ironjar_test_support::{ensure_same_output, files_with_extension, stem};
use libtest_mimic::{Arguments, Trial};

fn main() -> Result<ExitCode> {
    let mut passes = Vec::from_iter(PASSES);
    passes.sort_by_key(|pass| pass.name);
    passes.dedup_by_key(|pass| pass.name);
    let mut trials = Vec::new();
    for pass in passes {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(pass.name);
        let mut inputs = files_with_extension(&folder, "ir").unwrap_or_default();
        inputs.retain(|path| !stem(path).ends_with(".expected"));
        ensure!(!inputs.is_empty(), "the pass `{}` has no case in {}", pass.name, folder.display());
        for input in inputs {
            let name = format!("{}::{}", pass.name, stem(&input));
            trials.push(Trial::test(name, move || {
                check(pass, &input).map_err(|it| format!("{it:#}").into())
            }));
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn check(pass: &Pass, input: &Path) -> Result<()> {
    let mut program = parse_program(&fs::read_to_string(input)?)?;
    program
        .functions
        .iter()
        .try_for_each(|(_, it)| verify::function(it))
        .context("the input is wrong")?;
    pass.run(&mut program);
    let text = Printer { symbols: &program.symbols, explains: false }.program(&program);
    verify_all(&program).with_context(|| format!("the pass left wrong IR:\n{text}"))?;

    let expected = input.with_extension("expected.ir");
    if env::var_os("IRONJAR_BLESS").is_some() {
        fs::write(&expected, &text)?;
    }
    let expected =
        fs::read_to_string(expected).context("IRONJAR_BLESS=1 writes the expected file")?;
    ensure_same_output(expected.replace("\r\n", "\n").as_bytes(), text.as_bytes())
}

fn verify_all(program: &Program) -> Result<()> {
    let signatures = verify::Signatures::of(program);
    program.functions.iter().try_for_each(|(_, function)| {
        verify::function(function).and_then(|()| signatures.check_calls(function))
    })
}
