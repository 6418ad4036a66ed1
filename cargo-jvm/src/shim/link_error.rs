//! Replacing rustc's report of a failed link, which is mostly the linker's command line.

use serde_json::{Value, json};

use crate::handoff::ERROR_MARKER;

/// If `line` is the JSON diagnostic for a failed link, one with the linker's message alone.
pub fn clarify(line: &[u8]) -> Option<Vec<u8>> {
    let mut diagnostic: Value = serde_json::from_slice(line).ok()?;
    let mut notes = diagnostic["children"].as_array()?.iter();
    let (_, message) = notes.find_map(|note| note["message"].as_str()?.split_once(ERROR_MARKER))?;
    let message = message.trim_end().to_owned();

    let coloured = diagnostic["rendered"].as_str()?.starts_with('\x1b');
    let label = if coloured { "\x1b[1;91merror\x1b[0m" } else { "error" };
    diagnostic["rendered"] = json!(format!("{label}: {message}\n\n"));
    diagnostic["message"] = json!(message);
    diagnostic["children"] = json!([]);
    serde_json::to_vec(&diagnostic).ok()
}
