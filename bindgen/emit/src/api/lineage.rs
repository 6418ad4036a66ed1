//! A class's supertypes, in the order in which its methods are looked for.

use std::sync::Arc;

use ironjar_java_model::resolve::{Resolved, Scope};
use ironjar_java_model::{Class, ClassType, JvmType, Name};
use rustc_hash::FxHashSet;

use super::Library;
use crate::jdk_core;

/// Supertypes further up count as missing. rustc follows no more than 128 `Deref`s.
const DEEPEST_HIERARCHY: usize = 100;

/// A type argument can double with each subclass. A larger one becomes `Object`.
const LARGEST_TYPE_ARGUMENT: usize = 64;

#[derive(Debug)]
pub struct Lineage {
    pub class: Arc<Class>,
    /// The names of its type parameters, and then of its outer classes'.
    pub variables: Vec<Name>,
    /// Each before its own supertypes, public or not. The list ends with the lineage of the main
    /// parent: the superclass, or else the interface with the most supertypes.
    pub ancestors: Vec<Ancestor>,
    /// Supertypes that are not on the class path.
    pub missing: Vec<Name>,
    /// Whether the `jvm` crate has it.
    pub is_shipped: bool,
    depth: usize,
}

#[derive(Debug, Clone)]
pub struct Ancestor {
    pub class: Arc<Class>,
    /// In terms of the descendant's type variables.
    pub args: Vec<Resolved>,
    pub is_accessible: bool,
}

impl Lineage {
    pub fn public_ancestors(&self) -> impl Iterator<Item = &Ancestor> {
        self.ancestors.iter().filter(|ancestor| ancestor.is_accessible)
    }

    /// The class and its supertypes as the JVM searches them: classes, and then interfaces. The
    /// class itself has no arguments.
    pub fn by_precedence(&self) -> impl Iterator<Item = (&Arc<Class>, &[Resolved])> {
        let of_kind = |is_interface| {
            let all = self.ancestors.iter().map(|ancestor| (&ancestor.class, &*ancestor.args));
            all.filter(move |(class, _)| class.is_interface() == is_interface)
        };
        [(&self.class, &[][..])].into_iter().chain(of_kind(false)).chain(of_kind(true))
    }
}

impl Library<'_> {
    pub fn lineage(&mut self, class: &Arc<Class>) -> Arc<Lineage> {
        self.lineage_below(class, 0).expect("only a supertype can close a cycle")
    }

    fn lineage_below(&mut self, class: &Arc<Class>, depth: usize) -> Option<Arc<Lineage>> {
        if let Some(known) = self.lineages.get(&class.name) {
            return known.clone();
        }
        if depth > DEEPEST_HIERARCHY {
            return None;
        }
        self.lineages.insert(class.name.clone(), None);
        let lineage = Arc::new(self.trace(class, depth));
        self.lineages.insert(class.name.clone(), Some(lineage.clone()));
        Some(lineage)
    }

    fn trace(&mut self, class: &Arc<Class>, depth_below: usize) -> Lineage {
        let (mut lines, mut missing, mut depth) = (Vec::new(), Vec::new(), 0);
        for supertype in class.supertypes() {
            let found = self.class_path.find(&supertype.name);
            let parent = found.and_then(|parent| self.lineage_below(&parent, depth_below + 1));
            match parent.filter(|parent| parent.depth < DEEPEST_HIERARCHY) {
                Some(parent) => {
                    depth = depth.max(parent.depth + 1);
                    missing.extend(parent.missing.iter().cloned());
                    lines.push(self.line(class, supertype, &parent));
                }
                None if &*supertype.name == JvmType::OBJECT => {}
                None => missing.push(supertype.name.clone()),
            }
        }
        missing.sort();
        missing.dedup();

        lines.sort_by_key(|line| match &line[0].class {
            parent if parent.is_interface() => line.len(),
            parent => parent.superclass.as_ref().map_or(0, |_| usize::MAX),
        });
        // The last mention of each is kept, so that it follows all its subtypes.
        let mut seen = FxHashSet::default();
        let mut ancestors: Vec<Ancestor> = lines.into_iter().flatten().rev().collect();
        ancestors.retain(|ancestor| seen.insert(ancestor.class.name.clone()));
        ancestors.reverse();

        let is_shipped = self.is_shipped(class, &ancestors);
        if is_shipped {
            ancestors
                .retain(|later| !later.is_accessible || jdk_core::has_class(&later.class.name));
        }
        let variables = Scope::of(self.class_path, class).class_variables();
        Lineage { class: class.clone(), variables, ancestors, missing, is_shipped, depth }
    }

    /// A direct supertype of `class`, and then its ancestors.
    fn line(&self, class: &Class, supertype: &ClassType, parent: &Lineage) -> Vec<Ancestor> {
        let args = Scope::of(self.class_path, class).args(supertype);
        let bounded =
            |ty: Resolved| if ty.size() > LARGEST_TYPE_ARGUMENT { Resolved::object() } else { ty };
        let further = parent.ancestors.iter().map(|ancestor| Ancestor {
            args: ancestor.args.iter().map(|arg| bounded(arg.inherited(&args))).collect(),
            ..ancestor.clone()
        });
        let is_accessible = self.is_accessible(&parent.class);
        let first = Ancestor { class: parent.class.clone(), args: args.clone(), is_accessible };
        [first].into_iter().chain(further).collect()
    }
}
