//! What the keyed imports of the schema's `glue` module mean in this API.

use ironjar_links::{Candidates, Target};
use ironjar_schema::glue::{Operation, PREFIX};
use rustc_hash::FxHashMap;

use crate::records::plain_path;

#[derive(Default)]
pub struct Glue {
    /// By link name, less the prefix.
    candidates: FxHashMap<String, Candidates>,
    /// Likewise, the keys for which a question's answer is yes.
    answers: FxHashMap<String, Vec<u64>>,
}

impl Glue {
    /// Nothing for a link name of another family.
    pub fn candidates(&self, link_name: &str) -> Option<&Candidates> {
        static NONE: Candidates = Candidates::new();
        Some(self.candidates.get(&plain_path(link_name.strip_prefix(PREFIX)?)).unwrap_or(&NONE))
    }

    /// Nothing for a link name that is no question.
    pub fn answers(&self, link_name: &str) -> Option<&[u64]> {
        self.answers.get(link_name.strip_prefix(PREFIX)?).map(Vec::as_slice)
    }

    pub(crate) fn answer(&mut self, question: Operation, keys: impl IntoIterator<Item = u64>) {
        self.answers.insert(question.to_string(), keys.into_iter().collect());
    }

    pub(crate) fn add(&mut self, operation: Operation, key: u64, target: Target) {
        self.candidates.entry(operation.to_string()).or_default().insert(key, target);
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
        self.candidates.entry(link_name).or_default().insert(key, target);
    }
}
