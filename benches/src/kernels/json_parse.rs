//! Parses JSON text into serde_json's `Value`.

use serde_json::Value;

use super::{Iteration, checksum};
use crate::inputs;

fn summarise(value: &Value) -> u64 {
    match value {
        Value::Null => 0,
        Value::Bool(truth) => u64::from(*truth),
        Value::Number(number) => number.as_f64().map_or(0, f64::to_bits),
        Value::String(text) => text.len() as u64,
        Value::Array(items) => checksum(items.iter().map(summarise)),
        Value::Object(fields) => checksum(fields.values().map(summarise)),
    }
}

pub fn prepare() -> Iteration {
    let text = inputs::records(10_000).to_string();
    Box::new(move || {
        summarise(&serde_json::from_str(&text).expect("the input is serde_json's own output"))
    })
}
