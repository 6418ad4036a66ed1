//! Spells classes by their simple names wherever those mean the right thing.

use std::collections::BTreeMap;

use ironjar_java_model::ClassName;
use rustc_hash::FxHashSet;

use super::Index;
use crate::model::Class;

pub struct Imports<'a> {
    index: &'a Index<'a>,
    package: &'a str,
    /// The variants in scope, which hide any other class of their names.
    nested: FxHashSet<&'a str>,
    /// The package that each simple name stands for in this file.
    claimed: BTreeMap<String, String>,
}

impl<'a> Imports<'a> {
    pub fn new(class: &'a Class, index: &'a Index<'a>) -> Self {
        let mut nested = FxHashSet::default();
        let mut pending = vec![class];
        while let Some(class) = pending.pop() {
            let variants = class.permitted.iter().filter(|name| name.outer().is_some());
            nested.extend(variants.map(ClassName::simple));
            nested.extend(
                class.declared_nested.iter().filter(|_| class.is_open).map(|it| it.0.simple()),
            );
            let above = class.interfaces.iter().filter_map(|ty| index.get(&ty.class_name()?));
            pending.extend(above.filter(|it| !it.permitted.is_empty()));
        }
        let claimed = [(class.name.simple().to_owned(), class.name.package.clone())].into();
        Self { index, package: &class.name.package, nested, claimed }
    }

    pub fn spell(&mut self, name: &ClassName) -> String {
        let outermost = &name.path[0];
        let is_free = !self.nested.contains(&**outermost)
            && *self.claimed.entry(outermost.clone()).or_insert(name.package.clone())
                == name.package;
        if is_free { name.path.join(".") } else { name.to_string() }
    }

    pub fn lines(&self) -> String {
        let is_implied = |simple: &str, package: &str| match package {
            "java.lang" => !self.index.contains_key(&ClassName::new(self.package, simple)),
            _ => package == self.package || package.is_empty(),
        };
        let mut lines: Vec<String> = (self.claimed.iter())
            .filter(|(simple, package)| !is_implied(simple, package))
            .map(|(simple, package)| format!("import {package}.{simple};\n"))
            .collect();
        lines.sort();
        if lines.is_empty() { String::new() } else { lines.concat() + "\n" }
    }
}
