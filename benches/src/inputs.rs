//! Seeded inputs.

use fastrand::Rng;
use serde_json::{Value, json};

pub fn rng() -> Rng {
    Rng::with_seed(std::hint::black_box(0x1207_7a12))
}

pub fn numbers(count: usize) -> Vec<u64> {
    let mut rng = rng();
    (0..count).map(|_| rng.u64(..)).collect()
}

/// A word from a vocabulary in which, as in prose, a few words are frequent and most are rare.
pub fn word(rng: &mut Rng) -> String {
    let vocabulary = 1 << rng.u32(3..14);
    let mut spelling = Rng::with_seed(rng.u64(..vocabulary));
    // `lowercase` draws a `usize`, which Wasm would draw differently.
    (0..spelling.u32(2..10)).map(|_| char::from(spelling.u8(b'a'..=b'z'))).collect()
}

pub fn sentence(rng: &mut Rng, words: usize) -> String {
    (0..words).map(|_| word(rng)).collect::<Vec<_>>().join(" ")
}

/// A server's log, of about 100 bytes a line.
pub fn log(lines: usize) -> String {
    let rng = &mut rng();
    let line = |_| {
        let date = format!("2025-{:02}-{:02}", rng.u8(1..=12), rng.u8(1..=28));
        let level = ["INFO", "INFO", "INFO", "WARN", "ERROR"][usize::from(rng.u8(..5))];
        format!(
            "{date} {level} 10.0.{}.{} {}@{}.org {} took {} ms\n",
            rng.u8(..),
            rng.u8(..),
            word(rng),
            word(rng),
            sentence(rng, 7),
            rng.u16(..2000)
        )
    };
    (0..lines).map(line).collect()
}

pub fn records(count: usize) -> Value {
    let rng = &mut rng();
    let record = |id| {
        json!({
            "id": id,
            "name": sentence(rng, 2),
            "active": rng.bool(),
            "position": { "latitude": f64::from(rng.i32(..)) / 1e7, "longitude": f64::from(rng.i32(..)) / 1e7 },
            "tags": [word(rng), word(rng), word(rng)],
            "note": format!("\"{}\"\n", sentence(rng, 10)),
            "parent": null,
        })
    };
    (0..count).map(record).collect()
}
