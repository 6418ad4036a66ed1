//! The classes that are released together: those of a JAR, a folder or a module of the JDK.

use std::collections::HashMap;

use ironjar_classfile::read::ClassFile;
use rayon::prelude::*;

use super::ClassPath;
use super::root::is_class_name;
use crate::Name;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Unit<'a> {
    root: usize,
    module: Option<&'a str>,
}

impl ClassPath {
    /// The class's file, and where it is from.
    pub(crate) fn class_file(&self, name: &str) -> Option<(Vec<u8>, Unit<'_>)> {
        let mut roots = self.roots.iter().enumerate().filter(|_| is_class_name(name));
        roots.find_map(|(index, (root, _))| {
            let module = root.modules().and_then(|modules| modules.module_of(name));
            Some((root.bytes(name).ok()??, Unit { root: index, module }))
        })
    }

    /// The direct subtypes that each class has in the unit.
    pub(crate) fn subtypes_in(&self, unit: Unit<'_>) -> HashMap<Name, Vec<Name>> {
        let root = &self.roots[unit.root].0;
        let names = match root.modules().zip(unit.module) {
            Some((modules, module)) => modules.all_classes_in(module),
            None => root.class_names().unwrap_or_default(),
        };
        let headers = names.par_iter().filter_map(|name| {
            let bytes = root.bytes(name).ok()??;
            let ClassFile { name, superclass, interfaces, .. } = ClassFile::parse(&bytes).ok()?;
            Some((name, superclass, interfaces))
        });
        let mut subtypes: HashMap<Name, Vec<Name>> = HashMap::new();
        for (name, superclass, interfaces) in headers.collect::<Vec<_>>() {
            for supertype in superclass.into_iter().chain(interfaces) {
                subtypes.entry(supertype).or_default().push(name.clone());
            }
        }
        subtypes
    }
}
