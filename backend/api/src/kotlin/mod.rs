//! Makes the API Kotlin's too: metadata on its classes, and what kotlinc expects beside them.
//!
//! Java's view does not change. All that is added is synthetic, and a value's or an enum's own
//! methods never mention a Kotlin class, so reflection on them needs no Kotlin library.

mod base;
mod bridges;
mod classes;
mod data;
mod defaults;
mod properties;
mod signature;
mod statics;
mod traits;
mod types;
mod view;

use std::collections::BTreeMap;

use ironjar_java_model::ClassName;
use ironjar_kotlin::messages::{Module, PackageParts};
use rustc_hash::{FxHashMap, FxHashSet};

use self::view::KotlinView;
use crate::model::{About, Class, ClassKind};
use crate::options::Options;

/// Java's classes, by name.
type Index<'a> = FxHashMap<&'a ClassName, &'a Class>;

struct Additions {
    classes: Vec<Class>,
    /// In lower case, as some file systems compare them.
    names: FxHashSet<String>,
    /// The simple names of each package's facades.
    facades: BTreeMap<String, Vec<String>>,
}

/// Gives the module file, with its path, if there are top-level declarations.
pub fn extend(classes: &mut Vec<Class>, options: &Options) -> Option<(String, Vec<u8>)> {
    let names = classes.iter().map(|class| class.name.binary().to_lowercase()).collect();
    let mut additions = Additions { classes: Vec::new(), names, facades: BTreeMap::new() };
    let index: Index = classes.iter().map(|class| (&class.name, class)).collect();
    let described: Vec<Class> = (classes.iter())
        .map(|it| {
            if options.is_for_kotlin && !it.has_declarations() {
                additions.describe(it, &index)
            } else {
                it.clone()
            }
        })
        .collect();
    additions.add_await(classes);
    *classes = described;
    classes.append(&mut additions.classes);

    let packages =
        additions.facades.into_iter().map(|(package, facades)| PackageParts { package, facades });
    let module = Module { packages: packages.collect() };
    let file = ironjar_kotlin::module_file(&module);
    // Two crates of one package may be shaded into one JAR.
    let hash = ironjar_schema::name_key(&String::from_utf8_lossy(&file));
    let path = format!("META-INF/{}-{hash:016x}.kotlin_module", options.package);
    (!module.packages.is_empty()).then_some((path, file))
}

impl Additions {
    /// An empty class, with `_` after its name if that is taken.
    fn new_class(&mut self, mut name: ClassName, owner: &Class) -> Class {
        while !self.names.insert(name.binary().to_lowercase()) {
            name.path.last_mut().expect("a class has a name").push('_');
        }
        Class::new(name, ClassKind::ForKotlin, About::generated("class for Kotlin", &owner.about))
    }

    fn new_facade(&mut self, owner: &Class) -> KotlinView {
        let simple = format!("{}Kt", owner.name.path.concat());
        KotlinView::new(self.new_class(ClassName::new(&owner.name.package, &simple), owner))
    }

    fn add_facade(&mut self, facade: KotlinView) {
        if !facade.is_empty() {
            let name = &facade.class.name;
            self.facades.entry(name.package.clone()).or_default().push(name.simple().into());
            self.classes.push(facade.into_facade());
        }
    }
}
