//! The program that `cargo xtask costs` edits and rebuilds.

use std::collections::BTreeMap;
use std::error::Error;
use std::io;

use regex::Regex;
use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    const LIMIT: usize = 0;
    let address = Regex::new(r"(?i)\w+@(?<host>\w+(?:\.\w+)+)")?;
    let messages: Vec<Value> = serde_json::from_reader(io::stdin())?;
    let mut hosts = BTreeMap::<&str, usize>::new();
    for text in messages.iter().filter_map(|message| message["text"].as_str()) {
        for host in address.captures_iter(text).filter_map(|found| found.name("host")) {
            *hosts.entry(host.as_str()).or_default() += 1;
        }
    }
    hosts.retain(|_, count| *count > LIMIT);
    println!("{}", serde_json::to_string_pretty(&json!({ "hosts": hosts }))?);
    Ok(())
}
