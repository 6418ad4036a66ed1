//! Gives each method a class and a name. A class holds one Rust module's functions from one file.

use std::collections::BTreeMap;
use std::sync::Arc;

use ironjar_classfile::MethodRef;
use ironjar_ir::Callee;
use ironjar_links::{Target, runtime};
use ironjar_symbols::SymbolTable;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::estimate::estimated_size;
use crate::layout::Body;
use crate::method::{Placement, method_type};
use crate::naming::names;

/// Code needs less than one constant for each byte, so this keeps a pool well under 65,535.
const CLASS_BYTES: usize = 48_000;
/// A method's own constants, counted as bytes.
const METHOD_OVERHEAD: usize = 8;
const STUB_BYTES: usize = 48;

// The classes for what is no Rust function.
pub const ENTRIES: &str = "Entries";
const HOOKS: &str = "Hooks";
const HANDOVERS: &str = "Handovers";
const POINTERS: &str = "Pointers";
const COPIES: &str = "Copies";
const STUBS: &str = "Stubs";

pub(super) struct ClassPlan {
    pub name: String,
    /// As rustc gave it.
    pub source_file: Option<Arc<str>>,
    /// Indices of bodies.
    pub members: Vec<usize>,
}

/// Adds a number to a name that was given out before.
#[derive(Default)]
pub(super) struct UniqueNames(FxHashMap<String, u32>);

impl UniqueNames {
    pub fn take(&mut self, name: &str) -> String {
        let mut candidate = name.to_owned();
        // A Rust name may itself end as a numbered one does.
        while self.0.contains_key(&candidate) {
            let count = self.0.get_mut(name).expect("it was tried first");
            *count += 1;
            candidate = format!("{name}${count}");
        }
        self.0.insert(candidate.clone(), 1);
        candidate
    }
}

pub(super) fn preferred_names(callee: &Callee, symbols: &SymbolTable) -> (String, String) {
    match callee {
        Callee::Function(symbol) | Callee::Export(symbol, _) => names(&symbols.rust_name(*symbol)),
        Callee::Hook(symbol) => (HOOKS.to_owned(), names(&symbols.rust_name(*symbol)).1),
        Callee::Deeper { target, .. } => {
            let (class, method) = preferred_names(target, symbols);
            (class, format!("{method}$deeper"))
        }
        Callee::Handover(_) => (HANDOVERS.to_owned(), "send".to_owned()),
        Callee::Resumption => (HANDOVERS.to_owned(), "receive".to_owned()),
        Callee::Part(root, _) => {
            let (class, method) = preferred_names(root, symbols);
            (class, format!("{method}$part"))
        }
        Callee::Dispatch(..) => (POINTERS.to_owned(), "call".to_owned()),
        Callee::Copy(len) => (COPIES.to_owned(), format!("copy{len}")),
        Callee::Choice(_) => (STUBS.to_owned(), "choose".to_owned()),
        Callee::Import(import) => {
            let member = match &import.target {
                Target::Call(_, method) => &*method.name,
                Target::Field(_, field) => &*field.name,
                Target::Cast(_) => "cast",
                Target::InstanceOf(_) => "instanceOf",
                Target::ClassOf(_) => "classOf",
                Target::Dynamic { member, .. } if !member.is_empty() => member,
                Target::Protected(_) => "protected",
                Target::New(_) | Target::Dynamic { .. } => "new",
            };
            (STUBS.to_owned(), names(member).1)
        }
    }
}

pub(super) fn place(
    bodies: &[(&Callee, Body)],
    takes_stack: &[bool],
    symbols: &SymbolTable,
    runtime_classes: &[&str],
) -> (Vec<ClassPlan>, FxHashMap<Callee, Placement>) {
    let describe = |(callee, body): &(&Callee, Body)| match body {
        Body::Function(f) => {
            (preferred_names(callee, symbols), f.source_file.clone(), estimated_size(f))
        }
        Body::Import(_) => (preferred_names(callee, symbols), None, STUB_BYTES),
    };
    let described: Vec<_> = bodies.par_iter().map(describe).collect();
    let mut groups: BTreeMap<(&str, &Option<Arc<str>>), Vec<usize>> = BTreeMap::new();
    for (index, ((class, _), file, _)) in described.iter().enumerate() {
        groups.entry((class, file)).or_default().push(index);
    }
    // Of a module's files, the one with the most functions gets the plain name.
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, members)| usize::MAX - members.len());

    let (mut classes, mut methods) = (Vec::<ClassPlan>::new(), FxHashMap::default());
    let mut class_names = UniqueNames::default();
    // Unpacked on macOS or Windows, the class of a crate `api` would be the same file as `Api`.
    let reserved =
        runtime_classes.iter().chain(&[ENTRIES, HOOKS, HANDOVERS, POINTERS, COPIES, STUBS]);
    reserved.for_each(|name| _ = class_names.take(&name.to_lowercase()));
    for ((class, file), members) in groups {
        let (mut size, mut method_names) = (CLASS_BYTES, UniqueNames::default());
        for index in members {
            let ((_, name), _, own_size) = &described[index];
            if size + own_size + METHOD_OVERHEAD > CLASS_BYTES {
                let name = runtime::class(&class_names.take(class));
                classes.push(ClassPlan { name, source_file: file.clone(), members: Vec::new() });
                size = 0;
            }
            size += own_size + METHOD_OVERHEAD;
            let plan = classes.last_mut().expect("just pushed");
            plan.members.push(index);
            let (callee, body) = bodies[index];
            let signature = match body {
                Body::Function(function) => function.signature(),
                Body::Import(import) => import.signature(),
            };
            let method = MethodRef::new(
                &plan.name,
                &method_names.take(name),
                method_type(&signature, takes_stack[index]),
            );
            methods.insert(callee.clone(), Placement { method, takes_stack: takes_stack[index] });
        }
    }
    (classes, methods)
}

#[cfg(test)]
mod tests {
    use super::UniqueNames;

    #[test]
    fn a_numbered_name_differs_from_one_that_rust_spells_so() {
        let mut names = UniqueNames::default();
        let given = ["f$2", "f", "f", "f$3", "f"].map(|name| names.take(name));
        assert_eq!(given, ["f$2", "f", "f$3", "f$3$2", "f$4"]);
    }
}
