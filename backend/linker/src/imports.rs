//! Keeps note of the imports that a program uses.

use std::collections::BTreeMap;
use std::sync::Mutex;

use ironjar_api::{Api, Implementation};
use ironjar_bitcode::ir::Type;
use ironjar_classfile::Name;
use ironjar_links::{Candidates, Catching, Form, LinkName, Target, runtime};
use ironjar_lower::Imports;
use ironjar_symbols::SymbolId;
use rustc_hash::FxHashMap;

/// By link name.
pub type Targets = BTreeMap<String, Target>;

pub struct UsedImports<'a> {
    api: &'a Api,
    /// Without the runtime's.
    targets: Mutex<Targets>,
    /// The classes that `implement` names have asked for.
    implementations: Mutex<BTreeMap<Name, Implementation>>,
    /// The LLVM types with which each import is called, or `None` if they differ.
    types: Mutex<FxHashMap<SymbolId, Option<Vec<Type>>>>,
}

const POISONED: &str = "a panic ends the link";

impl<'a> UsedImports<'a> {
    pub fn new(api: &'a Api) -> Self {
        Self {
            api,
            targets: Mutex::default(),
            implementations: Mutex::default(),
            types: Mutex::default(),
        }
    }

    pub fn has_several_types(&self, import: SymbolId) -> bool {
        self.types.lock().expect(POISONED).get(&import).is_some_and(Option::is_none)
    }

    pub fn into_parts(self) -> (Targets, impl Iterator<Item = Implementation>) {
        let implementations = self.implementations.into_inner().expect(POISONED);
        (self.targets.into_inner().expect(POISONED), implementations.into_values())
    }
}

impl Imports for UsedImports<'_> {
    fn resolve(&self, form: Form) -> Target {
        match form {
            Form::Target(target) => {
                if !matches!(&target, Target::Call(_, it) if it.owner.starts_with(runtime::PACKAGE))
                {
                    let name = LinkName::new(Catching::No, target.clone()).to_string();
                    self.targets.lock().expect(POISONED).insert(name, target.clone());
                }
                target
            }
            Form::Implement(class) => {
                let implementation = Implementation::new(class);
                let constructor = implementation.constructor();
                let mut known = self.implementations.lock().expect(POISONED);
                known.insert(constructor.owner.clone(), implementation);
                Target::New(constructor)
            }
        }
    }

    fn note_call(&self, import: SymbolId, types: Vec<Type>) {
        let mut known = self.types.lock().expect(POISONED);
        let known = known.entry(import).or_insert_with(|| Some(types.clone()));
        known.take_if(|known| *known != types);
    }

    fn candidates(&self, link_name: &str) -> Option<&Candidates> {
        self.api.glue.candidates(link_name)
    }

    fn answers(&self, link_name: &str) -> Option<&[u64]> {
        self.api.glue.answers(link_name)
    }
}
