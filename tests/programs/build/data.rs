//! More data than a class file holds.

use crate::{lines, scrambled};

/// 20 MB that do not compress.
pub fn blob() -> Vec<u8> {
    (0..(20 << 20) / 8).flat_map(|index| scrambled(index).to_le_bytes()).collect()
}

/// 200,000 constants in a table, and 40,000 in code, which fill more than one constant pool.
pub fn many_constants() -> String {
    const FUNCTIONS: usize = 200;
    const PER_FUNCTION: usize = 200;
    let table = lines(200_000, |index| format!("{},", scrambled(index)));
    let functions = lines(FUNCTIONS, |function| {
        let steps = lines(PER_FUNCTION / 4, |step| {
            let [a, b, c, d] =
                [0, 1, 2, 3].map(|slot| scrambled(function * PER_FUNCTION + step * 4 + slot));
            format!("let x = absorb(x, {a}, {b}, {c}, {d});")
        });
        format!("|x| {{ {steps} !x }},")
    });
    format!(
        "static TABLE: [u64; 200_000] = [{table}];\nstatic FUNCTIONS: [fn(u64) -> u64; {FUNCTIONS}] = [{functions}];"
    )
}

/// More addresses in one static than a constant pool has entries.
pub fn many_relocations() -> String {
    const NAMES: usize = 70_000;
    let names = lines(NAMES, |index| format!("\"{:x}\",", scrambled(index) >> (index % 40)));
    format!("static NAMES: [&str; {NAMES}] = [{names}];")
}
