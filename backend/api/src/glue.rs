//! What the keyed imports of the schema's `glue` module mean in this API.

use ironjar_links::{Candidates, Target};
use ironjar_schema::glue::{Operation, PREFIX};
use rustc_hash::FxHashMap;

use crate::records::plain_path;

/// Candidates by link name, less the prefix.
#[derive(Default)]
pub struct Glue(FxHashMap<String, Candidates>);

impl Glue {
    /// Nothing for a link name of another family.
    pub fn candidates(&self, link_name: &str) -> Option<&Candidates> {
        static NONE: Candidates = Candidates::new();
        Some(self.0.get(&plain_path(link_name.strip_prefix(PREFIX)?)).unwrap_or(&NONE))
    }

    pub(crate) fn add(&mut self, operation: Operation, key: u64, target: Target) {
        self.0.entry(operation.to_string()).or_default().insert(key, target);
    }

    /// For an operation that depends on the definition.
    pub(crate) fn add_defined(
        &mut self,
        operation: Operation,
        definition: &str,
        key: u64,
        target: Target,
    ) {
        let link_name = format!("{operation}:{definition}");
        self.0.entry(link_name).or_default().insert(key, target);
    }
}
