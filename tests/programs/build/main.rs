//! Generates the functions and data that are too large to commit.

mod data;
mod functions;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let sources = [
        ("straight_line.rs", functions::straight_line()),
        ("live_values.rs", functions::live_values()),
        ("huge_match.rs", functions::huge_match()),
        ("state_machine.rs", functions::state_machine()),
        ("many_drops.rs", functions::many_drops()),
        ("many_arguments.rs", functions::many_arguments()),
        ("many_constants.rs", data::many_constants()),
        ("many_relocations.rs", data::many_relocations()),
    ];
    for (name, source) in sources {
        fs::write(folder.join(name), source)?;
    }
    fs::write(folder.join("blob.bin"), data::blob())
}

/// A number that looks random, and is different for each index.
fn scrambled(index: usize) -> u64 {
    let mixed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ (mixed >> 31)).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(27)
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect::<Vec<_>>().join("\n")
}
