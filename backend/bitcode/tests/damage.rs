//! Seeded damage to rustc's bitcode must give a result or an error.

use std::collections::BTreeSet;
use std::process::Command;
use std::{env, fs};

use ironjar_bitcode::ir::SymbolKind;
use ironjar_bitcode::{Error, Module};

fn compiled(opt_level: u32) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let (source, output) = (folder.path().join("sample.rs"), folder.path().join("sample.bc"));
    fs::write(&source, include_str!("sample.rs.in")).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--crate-type=lib", "--edition=2024", "--emit=llvm-bc", "-g", "-Ccodegen-units=1"]);
    rustc.arg(format!("-Copt-level={opt_level}")).arg(source).arg("-o").arg(&output);
    assert!(rustc.status().unwrap().success());
    fs::read(output).unwrap()
}

/// Gives the number of functions that were read, and each error.
fn read_all(bitcode: Vec<u8>) -> (usize, Vec<Error>) {
    let module = match Module::open(bitcode.into()) {
        Ok(module) => module,
        Err(error) => return (0, vec![error]),
    };
    let (mut count, mut errors) = (0, Vec::new());
    for (symbol, index) in module.symbols().iter().zip(0..) {
        if symbol.kind == SymbolKind::Function {
            _ = module.forwarder(index);
            module.function(index, &|_| true).map_or_else(|it| errors.push(it), |_| count += 1);
        } else {
            errors.extend(module.variable(index).err());
        }
    }
    (count, errors)
}

#[test]
fn damage_never_panics() {
    let mutants = env::var("IRONJAR_MUTANTS").map_or(1500, |it| it.parse().unwrap());
    let mut messages = BTreeSet::new();
    for opt_level in [0, 3] {
        let original = compiled(opt_level);
        assert!(read_all(original.clone()).0 >= 2);
        for seed in 0..mutants {
            let (mut random, mut bytes) = (fastrand::Rng::with_seed(seed), original.clone());
            for _ in 0..random.u32(1..20) {
                let (place, other) = (random.usize(4..bytes.len()), random.usize(4..bytes.len()));
                match random.u32(..400) {
                    0 => bytes.truncate(place + 1),
                    1..40 => bytes[place] = random.u8(..),
                    40..50 => bytes[place..].iter_mut().take(9).for_each(|it| *it = 0xff),
                    50..60 => bytes.swap(place, other),
                    _ => bytes[place] ^= 1 << random.u32(..8),
                }
            }
            let read = std::panic::catch_unwind(|| read_all(bytes));
            let (_, errors) = read.unwrap_or_else(|_| panic!("seed {seed} at level {opt_level}"));
            messages.extend(errors.iter().map(ToString::to_string));
        }
    }
    for expected in ["a block is cut short", "the wrong type", "the unknown instruction record"] {
        assert!(messages.iter().any(|it| it.contains(expected)), "no mutant has `{expected}`");
    }
}
