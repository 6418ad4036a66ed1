//! A class as Kotlin shows it, by its metadata.

use std::sync::Arc;

use ironjar_java_model::{Class, Name};
use ironjar_kotlin::declarations::{self, Metadata, Visibility};
use ironjar_kotlin::{Unreadable, flags, jvm_types};

use super::Library;

/// What a class is to Kotlin, where that shapes its bindings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Class,
    /// Its members are both static and not, under the same names.
    Object,
    /// Its members are also in its package's module.
    Facade,
}

pub type Reading = Result<Arc<Metadata>, Unreadable>;

impl Library<'_> {
    /// `None` for a class of Java's, and for one that must be bound as such.
    pub(super) fn metadata(&self, class: &Class) -> Option<Arc<Metadata>> {
        let raw = class.kotlin.as_ref()?;
        let read = || ironjar_kotlin::read(raw.kind, &raw.version, &raw.data, &raw.strings);
        let mut known = self.metadata.borrow_mut();
        known.entry(class.name.clone()).or_insert_with(|| read().map(Arc::new)).clone().ok()
    }

    /// Each class so far whose metadata could not be read, with the cause.
    pub fn unreadable_metadata(&self) -> Vec<(Name, String)> {
        let known = self.metadata.borrow();
        let failure = |(name, reading): (&Name, &Reading)| {
            Some((name.clone(), reading.as_ref().err()?.to_string()))
        };
        known.iter().filter_map(failure).collect()
    }

    pub(super) fn is_kotlin(&self, class: &Class, test: fn(&declarations::Class) -> bool) -> bool {
        matches!(self.metadata(class).as_deref(), Some(Metadata::Class(class)) if test(class))
    }

    /// The direct subclasses, if the class is sealed.
    pub fn permitted_subclasses(&self, class: &Class) -> Option<Vec<Name>> {
        class.permitted.clone().or_else(|| match &*self.metadata(class)? {
            Metadata::Class(it) if it.is_sealed() => {
                Some(it.subclasses.iter().map(|it| jvm_types::binary_name(it).into()).collect())
            }
            _ => None,
        })
    }

    pub(super) fn is_hidden_by_kotlin(&self, class: &Class) -> bool {
        match self.metadata(class).as_deref() {
            Some(Metadata::Class(class)) => class.visibility() == Visibility::Hidden,
            Some(Metadata::Synthetic) => true,
            _ => false,
        }
    }

    pub(super) fn shape(&self, class: &Class) -> Shape {
        match self.metadata(class).as_deref() {
            Some(Metadata::Class(it)) if it.is_of_kind(flags::class::OBJECT) => Shape::Object,
            Some(Metadata::File(_) | Metadata::MultiFileFacade(_)) => Shape::Facade,
            _ => Shape::Class,
        }
    }
}
