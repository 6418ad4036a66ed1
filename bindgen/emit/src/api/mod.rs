//! What each class offers to Rust, and under which names.
//!
//! Nothing here depends on which other classes a file declares, so a member's name is the same in
//! every file.

mod inheritance;
mod kotlin_classes;
mod kotlin_convention;
mod kotlin_functions;
mod kotlin_members;
mod lineage;
mod member;
mod members;
mod naming;
mod overloads;
mod overriding;
mod resolution;
mod sorts;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use ironjar_java_model::{Access, Class, ClassPath, Name, Nesting, NonNullResults};
use rustc_hash::FxHashMap;

pub use self::kotlin_classes::Shape;
pub use self::kotlin_convention::{Convention, Receiver};
pub use self::lineage::{Ancestor, Lineage};
pub use self::member::{Kind, Member, Protected, Value};
pub use self::members::{Api, java_spelling};
pub use self::naming::{name_methods, name_overridables};
pub use self::overloads::Overloads;
pub use self::overriding::Overridable;
pub use self::resolution::Choice;
pub use self::sorts::Sort;
use crate::jdk_core;
use crate::selection::{Filter, Target};

/// A class path, with what has been worked out about its classes.
pub struct Library<'a> {
    pub class_path: &'a ClassPath,
    filter: Filter<'a>,
    target: Target,
    /// `None` while it is being worked out, which tells a cycle.
    lineages: FxHashMap<Name, Option<Arc<Lineage>>>,
    apis: FxHashMap<Name, Arc<Api>>,
    overridables: FxHashMap<Name, Option<Arc<[Overridable]>>>,
    metadata: RefCell<BTreeMap<Name, kotlin_classes::Reading>>,
    non_null: NonNullResults<'a>,
}

impl<'a> Library<'a> {
    pub fn new(class_path: &'a ClassPath, filter: Filter<'a>, target: Target) -> Self {
        let (lineages, apis, overridables, metadata) = Default::default();
        let non_null = NonNullResults::new(class_path);
        Self { class_path, filter, target, lineages, apis, overridables, metadata, non_null }
    }

    /// Whether code outside its package can use the class.
    pub fn is_accessible(&self, class: &Class) -> bool {
        class.access.intersects(Access::PUBLIC | Access::PROTECTED)
            && !class.access.contains(Access::SYNTHETIC)
            && class.nesting != Nesting::Local
            && is_linkable(&class.name)
            && self.class_path.is_exported(&class.name)
            && !self.is_hidden_by_kotlin(class)
    }

    /// Whether the user asked for the class.
    pub fn is_selected(&self, class: &Class) -> bool {
        let inputs = self.class_path.inputs();
        inputs.binary_search_by(|input| input.name.cmp(&class.name)).is_ok()
            && (self.filter)(&class.name)
            && self.is_public(class)
    }

    fn is_public(&self, class: &Class) -> bool {
        let outer = match &class.nesting {
            Nesting::Member { outer, .. } => self.class_path.find(outer),
            _ => None,
        };
        class.access.contains(Access::PUBLIC)
            && self.is_accessible(class)
            && outer.is_none_or(|outer| self.is_public(&outer))
    }

    /// Whether the `jvm` crate's type serves for the class. One that the user selects is written
    /// anew, with the members of the user's JDK, and so are its subtypes.
    fn is_shipped(&self, class: &Class, ancestors: &[Ancestor]) -> bool {
        let is_written = |class: &Class| class.superclass.is_some() && self.is_selected(class);
        self.target == Target::Bindings
            && jdk_core::has_class(&class.name)
            && !is_written(class)
            && !ancestors.iter().any(|ancestor| is_written(&ancestor.class))
    }
}

/// Whether a link name can hold this name of a class or a member.
pub fn is_linkable(name: &str) -> bool {
    !name.is_empty() && !name.contains([':', ',', '(', ')', '\0', char::REPLACEMENT_CHARACTER])
}
