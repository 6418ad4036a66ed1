//! The classes of the JDK that the `jvm` crate ships.
//!
//! `jdk_core.txt` lists them, each followed by its members in Java 8, indented. Bindings that are
//! written on a later JDK learn from it what they can inherit.

use std::sync::LazyLock;

use ironjar_classpath::ClassPath;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::plan::{Plan, Target};
use crate::{Selection, render};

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

/// The files that are generated from the JDK and committed.
pub struct JdkCore {
    /// The `jvm` crate's `jdk.rs`.
    pub source: String,
    /// This crate's `jdk_core.txt`.
    pub index: String,
}

/// The inputs of `java8` are the classes of that release.
pub fn emit_jdk_core(java8: &ClassPath) -> JdkCore {
    let selection = Selection { classes: &has_class, ..Selection::default() };
    let plan = Plan::new(java8, selection, Target::JdkCore);
    let mut index = String::new();
    for class in plan.classes.values().filter(|class| has_class(&class.java_name)) {
        index.extend([&class.java_name, "\n"]);
        let keys = class.api.iter().flat_map(|api| &api.keys);
        index.extend(keys.flat_map(|key| [" ", key, "\n"]));
    }
    JdkCore { source: render::file(&plan), index }
}
