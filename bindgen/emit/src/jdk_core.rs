//! The classes of the JDK that the `jvm` crate ships.
//!
//! `jdk_core.txt` lists them, each followed by its members in Java 8, indented. Bindings that are
//! written on a later JDK learn from it what they can inherit.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

const INDEX: &str = include_str!("jdk_core.txt");

static MEMBERS: LazyLock<FxHashMap<&str, FxHashSet<&str>>> = LazyLock::new(|| {
    let mut members: FxHashMap<_, FxHashSet<_>> = FxHashMap::default();
    let mut class = "";
    for line in INDEX.lines() {
        let member = line.strip_prefix(' ');
        class = if member.is_some() { class } else { line };
        members.entry(class).or_default().extend(member);
    }
    members
});

pub fn classes() -> impl Iterator<Item = &'static str> {
    INDEX.lines().filter(|line| !line.starts_with(' '))
}

pub fn has_class(class: &str) -> bool {
    MEMBERS.contains_key(class)
}

pub fn has_member(class: &str, key: &str) -> bool {
    MEMBERS.get(class).is_some_and(|members| members.contains(key))
}
