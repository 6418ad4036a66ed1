//! The modules of a file, and the names of the types in them.

use std::collections::{BTreeMap, BTreeSet};

use ironjar_java_model::Nesting;

use super::{Declared, Plan};
use crate::api::Shape;
use crate::identifiers::type_name;
use crate::jdk_core;
use crate::selection::Target;

/// The module of the unnamed package, which the file's root re-exports.
const UNNAMED: &str = "__unnamed";

#[derive(Debug, Default)]
pub struct Package {
    /// From the file's root.
    pub path: Vec<String>,
    /// The modules, types and traits in it.
    pub names: BTreeSet<String>,
    /// Whether it re-exports the `jvm` crate's module of the same path.
    pub is_in_core: bool,
    /// How many of Kotlin's top-level declarations have each name.
    top_level: BTreeMap<String, usize>,
    /// The same for the names that overloads share, which yield to those.
    top_level_overloads: BTreeMap<String, usize>,
}

impl Package {
    /// Whether the module repeats this member of a facade: no other facade has the name.
    pub fn repeats(&self, name: &str) -> bool {
        self.top_level.get(name) == Some(&1)
    }

    pub fn repeats_overloads(&self, name: &str) -> bool {
        !self.top_level.contains_key(name) && self.top_level_overloads.get(name) == Some(&1)
    }

    pub(super) fn claim(&mut self, wishes: impl IntoIterator<Item = String>) -> String {
        let mut last = String::new();
        for wish in wishes {
            if self.names.insert(wish.clone()) {
                return wish;
            }
            last = wish;
        }
        self.claim([format!("{}_", last.trim_start_matches("r#"))])
    }
}

impl Plan {
    pub(super) fn assign_paths(&mut self) {
        self.packages
            .insert(String::new(), Package { path: vec![UNNAMED.into()], ..Package::default() });
        let uses_core = self.target == Target::Bindings;
        let core = jdk_core::classes().filter(|_| uses_core);
        for (package, class) in core.filter_map(|class| class.rsplit_once('/')) {
            let package = self.add_package(package);
            package.is_in_core = true;
            package.names.insert(class.replace('$', ""));
        }
        let mut classes = std::mem::take(&mut self.classes);
        for (number, class) in classes.values_mut().enumerate() {
            class.number = number;
            let package = self.add_package(class.package());
            let names =
                class.members().flat_map(|it| it.names.iter().chain(&it.kotlin.short_names));
            for name in names.filter(|_| class.shape() == Shape::Facade) {
                *package.top_level.entry(name.clone()).or_default() += 1;
            }
            for overloads in class.overloads().iter().filter(|_| class.shape() == Shape::Facade) {
                *package.top_level_overloads.entry(overloads.name.clone()).or_default() += 1;
            }
        }
        // Of `WidgetBuilder` and `Widget.Builder`, the first keeps its name.
        let mut ordered: Vec<&mut Declared> = classes.values_mut().collect();
        ordered.sort_by_key(|class| class.java_name.matches('$').count());
        for class in &mut ordered {
            let wishes = wishes(class);
            class.name = if jdk_core::has_class(&class.java_name) {
                self.add_package(class.package()).names.insert(wishes[0].clone());
                wishes[0].clone()
            } else {
                self.add_package(class.package()).claim(wishes)
            };
        }
        for class in &mut ordered {
            let wish = format!("{}Trait", class.name.trim_start_matches("r#"));
            let package = self.add_package(class.package());
            if let Some(overrides) = &mut class.overrides {
                overrides.name = package.claim([wish]);
            }
        }
        for class in ordered {
            let wish = format!("{}Variant", class.name.trim_start_matches("r#"));
            let package = self.add_package(class.package());
            if let Some(variants) = &mut class.variants {
                variants.name = package.claim([wish]);
            }
        }
        self.classes = classes;
    }

    pub(super) fn add_package(&mut self, name: &str) -> &mut Package {
        if !self.packages.contains_key(name) {
            let (parent_name, last) = name.rsplit_once('/').unwrap_or(("", name));
            let parent = self.add_package(parent_name);
            let mut path = if parent_name.is_empty() { Vec::new() } else { parent.path.clone() };
            path.push(parent.claim([type_name(last)]));
            self.packages.insert(name.into(), Package { path, ..Package::default() });
        }
        self.packages.get_mut(name).expect("it was just added")
    }
}

fn wishes(class: &Declared) -> [String; 2] {
    let simple = class.java_name.rsplit('/').next().unwrap_or_default();
    let is_top_level = class.class().is_some_and(|class| class.nesting == Nesting::TopLevel);
    let joined = if is_top_level { simple.into() } else { simple.replace('$', "") };
    [type_name(&joined), type_name(simple)]
}
