//! Damaged input gets a result or a named error, and never a panic.

use std::fs;

use fastrand::Rng;
use ironjar_bindgen::Builder;
use ironjar_java_model::{Container, read_class};

use crate::library::{class_files, jar, scratch};

/// What descriptors and signatures are made of, so that a changed text often still parses.
const SYNTAX: &[u8] = b"<>;:.[/()^*+-$LTIJV";

fn mutate(original: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..random.usize(1..=3) {
        let at = random.usize(..bytes.len());
        match random.u8(..16) {
            0 => bytes.truncate(at + 1),
            1 => bytes.insert(at, random.u8(..)),
            2..=4 => bytes[at] = random.u8(..),
            5..=6 => bytes[at] = [0, 0x7F, 0xFF][random.usize(..3)],
            7..=9 => bytes[at] = bytes[at].wrapping_add_signed(random.i8(-2..=2)),
            _ => bytes[at] = SYNTAX[random.usize(..SYNTAX.len())],
        }
    }
    bytes
}

#[test]
fn mutated_classes() {
    let (files, mut read, mut refused) = (class_files(), 0, 0);
    for seed in 0..100_000 {
        let random = &mut Rng::with_seed(seed);
        match read_class(&mutate(&files[random.usize(..files.len())].1, random)) {
            Ok(class) => {
                read += 1;
                for method in &class.methods {
                    assert_eq!(method.params.len(), method.descriptor.params.len(), "seed {seed}");
                }
            }
            Err(_) => refused += 1,
        }
    }
    assert!(read > 10_000 && refused > 10_000, "{read} were read, and {refused} refused");
}

/// Each library mixes sound classes with mutants that the reader takes.
#[test]
fn mutated_libraries_are_bound() {
    let (folder, files) = (scratch(), class_files());
    let path = folder.path().join("mutants.jar");
    for seed in 0..50 {
        let random = &mut Rng::with_seed(seed);
        let mut mutants = files.clone();
        for (_, bytes) in &mut mutants {
            let mut tries = (0..random.usize(..8)).map(|_| mutate(bytes, random));
            *bytes = tries.find(|mutant| read_class(mutant).is_ok()).unwrap_or(bytes.clone());
        }
        fs::write(&path, jar(&mutants)).unwrap();
        let output = Builder::new().input(&path).generate().unwrap();
        assert!(syn::parse_file(output.source()).is_ok(), "seed {seed}");
    }
}

#[test]
fn mutated_jars() {
    let (folder, original) = (scratch(), jar(&class_files()[..4].to_vec()));
    let path = folder.path().join("mutant.jar");
    let mut refused = 0;
    for seed in 0..3_000 {
        fs::write(&path, mutate(&original, &mut Rng::with_seed(seed))).unwrap();
        let read = Container::open(&path)
            .and_then(|jar| jar.names()?.iter().try_for_each(|name| jar.read(name).map(drop)));
        if let Err(error) = read {
            assert!(error.to_string().contains("mutant.jar"), "seed {seed}: {error:#}");
            refused += 1;
        }
    }
    assert!((1_000..3_000).contains(&refused), "{refused} were refused");
}
