//! Searches a log with regex: literals, classes and captures.

use regex::Regex;

use super::{Iteration, checksum};
use crate::inputs;

pub fn prepare() -> Iteration {
    let log = inputs::log(20_000);
    let compile = |pattern| Regex::new(pattern).expect("the pattern is valid");
    let searches =
        [r"[\w.]+@\w+\.org", r"(?:\d{1,3}\.){3}\d{1,3}", r"(?i)warn|error|fatal"].map(compile);
    let failure = compile(r"(?m)^(\d{4})-(\d\d)-(\d\d) ERROR .* took (\d+) ms$");
    Box::new(move || {
        let matches = searches
            .iter()
            .flat_map(|search| search.find_iter(&log))
            .map(|found| found.end() as u64);
        checksum(matches)
            ^ checksum(failure.captures_iter(&log).map(|groups| groups[4].len() as u64))
    })
}
