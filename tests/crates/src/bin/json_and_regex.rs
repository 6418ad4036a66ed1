//! serde_json and regex. `cargo xtask link-scale` measures the link of this program.

use std::collections::BTreeMap;
use std::hint::black_box;

use programs::{Rng, report, show};
use regex::{Captures, Regex, RegexSet};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Event {
    Login { user: String, admin: Option<bool> },
    Reading { values: Vec<f64>, counts: BTreeMap<String, i64> },
    Shutdown,
}

fn random_value(rng: &mut Rng, depth: u32) -> Value {
    match rng.below(if depth == 0 { 4 } else { 6 }) {
        0 => json!([null, rng.below(2) == 0]),
        1 => json!(rng.word() as i64 >> rng.below(64)),
        2 => json!(f64::from_bits(rng.word())),
        3 => json!(rng.text(3)),
        4 => (0..rng.below(8)).map(|_| random_value(rng, depth - 1)).collect(),
        _ => (0..rng.below(8)).map(|_| (rng.text(2), random_value(rng, depth - 1))).collect(),
    }
}

fn json(rng: &mut Rng) {
    report("JSON round trips", &mut |digest| {
        for _ in 0..200 {
            let text = serde_json::to_string_pretty(&random_value(rng, 4)).unwrap();
            digest.add((serde_json::from_str::<Value>(&text).unwrap().to_string(), text));
        }
    });
    let too_deep = "[".repeat(200);
    for text in black_box([
        r#"{"kind": "login", "user": "\ud83e\udd80\n"}"#,
        r#"{"values": [1e-320, -0.0, 3], "kind": "reading", "counts": {"é": -9223372036854775808}}"#,
        r#"{"kind": "shutdown"}"#,
        r#"{"kind": "login", "user": 7}"#,
        r#"{"kind": "login", "user": "\ud83e"}"#,
        &format!(r#"{{"nested": {too_deep}"#),
    ]) {
        show!(
            serde_json::from_str::<Event>(text).map(|event| (serde_json::to_string(&event), event))
        );
    }
    show!(serde_json::from_str::<(u128, i8)>(black_box(
        "[340282366920938463463374607431768211455, -128]"
    )));
}

fn regex(rng: &mut Rng) {
    let text = rng.text(3000);
    let patterns = [
        r"\w+@\w+\.org",
        r"(?i)GRÖSSE|οδος|JAR",
        r"\b\p{Han}+\b",
        r"(?m)^ (\S+) .*?(\d+)",
        "iron|stack|🦀",
        r"(\w+\s){3}42",
    ];
    for pattern in black_box(patterns) {
        let regex = Regex::new(pattern).unwrap();
        report(pattern, &mut |digest| {
            for captures in regex.captures_iter(&text) {
                digest.add(
                    captures
                        .iter()
                        .map(|group| group.map(|group| group.range()))
                        .collect::<Vec<_>>(),
                );
            }
        });
    }
    let date = Regex::new(r"(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)").unwrap();
    let turned = |date: &Captures| format!("{}.{}.{}", &date["day"], &date["month"], &date["year"]);
    show!(date.replace_all(black_box("from 1999-12-31 to 2024-02-29"), turned));
    show!(
        RegexSet::new(&patterns[1..5])
            .unwrap()
            .matches("a jar of iron")
            .into_iter()
            .collect::<Vec<_>>()
    );
    show!(
        regex::bytes::Regex::new(r"(?-u)\xff[^\x00]\x80")
            .unwrap()
            .find_iter(&rng.bytes(100_000))
            .count()
    );
    show!(Regex::new(black_box("(unclosed[a-")).map_err(|error| error.to_string()));
}

fn main() {
    let mut rng = Rng::new(21);
    json(&mut rng);
    regex(&mut rng);
}
