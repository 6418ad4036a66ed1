//! Tells the `jvm` crate which objects are in an `Arc`, so that no other pays for one.

use std::collections::BTreeSet;

use ironjar_schema::glue::Operation;
use ironjar_schema::items::{Item, Owner};
use ironjar_schema::{Kind, name_key};

use super::Builder;
use crate::records::Record;

impl Builder<'_> {
    pub(super) fn note_sharing(&mut self) {
        let catalog = self.catalog;
        let counted = catalog.all_types().filter(|(_, ty)| ty.is_counted_object());
        let paths = BTreeSet::from_iter(counted.map(|(_, ty)| &*ty.args[0].name));
        for path in &paths {
            self.class_mut(&catalog.exports[path].class).is_counted = true;
        }
        let has_any = !paths.is_empty() || catalog.records.iter().any(|it| takes_counted_self(it));
        self.glue.answer(
            Operation::Counted,
            paths.into_iter().map(name_key).chain(has_any.then_some(0)),
        );
    }
}

/// A trait's method lists such a receiver among its types, though it is no parameter.
fn takes_counted_self(record: &Record) -> bool {
    let Item::Function(function) = &record.item else { return false };
    let is_receiver = |index| function.params.iter().all(|param| param.ty != index);
    matches!(function.owner, Owner::Trait { .. })
        && record
            .types
            .iter()
            .enumerate()
            .any(|(index, ty)| ty.kind == Kind::Counted && is_receiver(index))
}
