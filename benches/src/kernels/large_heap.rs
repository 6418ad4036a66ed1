//! Keeps a few hundred megabytes of strings, vectors and tree nodes, and replaces some of them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::{Iteration, checksum};

const ENTRIES: u32 = 1_000_000;

fn entry(key: u32) -> (String, Vec<u32>) {
    (format!("customer-{key}"), (0..key % 60).collect())
}

pub fn prepare() -> Iteration {
    let table = RefCell::new(BTreeMap::from_iter((0..ENTRIES).map(|key| (key, entry(key)))));
    Box::new(move || {
        let mut table = table.borrow_mut();
        let replaced = (0..ENTRIES).step_by(11).filter_map(|key| table.insert(key, entry(key)));
        checksum(replaced.map(|(name, numbers)| (name.len() + numbers.len()) as u64))
    })
}
