//! Summarises a lock file. Java sees these functions as static methods of `lock_report.LockReport`.

mod parse;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::parse::Package;

/// How many packages a `Cargo.lock` or `package-lock.json` holds; 0 for any other file.
#[jvm::export]
pub fn count_packages(lock_file: &[u8]) -> i32 {
    parse::packages(lock_file).len().try_into().unwrap_or(i32::MAX)
}

/// A line for each package that is locked at several versions.
#[jvm::export]
pub fn duplicates(lock_file: &[u8]) -> String {
    let mut versions = BTreeMap::<String, BTreeSet<String>>::new();
    for Package { name, version, .. } in parse::packages(lock_file) {
        versions.entry(name).or_default().insert(version);
    }
    let duplicated = versions.into_iter().filter(|(_, versions)| versions.len() > 1);
    duplicated
        .map(|(name, versions)| format!("  {name}: {}\n", Vec::from_iter(versions).join(", ")))
        .collect()
}

/// A line for each of the `limit` packages that the most others depend on.
#[jvm::export]
pub fn most_needed(lock_file: &[u8], limit: u32) -> String {
    let mut dependents = BTreeMap::<String, usize>::new();
    for name in parse::packages(lock_file).into_iter().flat_map(|package| package.dependencies) {
        *dependents.entry(name).or_default() += 1;
    }
    let mut ranking = Vec::from_iter(dependents);
    ranking.sort_by_key(|&(_, count)| Reverse(count));
    ranking
        .iter()
        .take(limit as usize)
        .map(|(name, count)| format!("{count:>5}  {name}\n"))
        .collect()
}
