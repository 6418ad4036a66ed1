//! Sections that code reads as arrays, from `__start_NAME` to `__stop_NAME`, as ELF linkers allow.

use std::collections::BTreeMap;

use ironjar_symbols::{Definition, Static, SymbolId, SymbolTable};

/// Its statics are laid out as one, in the order of the inputs.
pub struct Section {
    pub members: Vec<SymbolId>,
    pub start: SymbolId,
    pub stop: SymbolId,
}

impl Section {
    /// Finds those whose bounds some module names, and defines the bounds.
    pub fn all(placed: &[(String, SymbolId)], symbols: &mut SymbolTable) -> Vec<Self> {
        let mut members = BTreeMap::<&str, Vec<SymbolId>>::new();
        for (section, symbol) in placed {
            members.entry(section).or_default().push(*symbol);
        }
        let sections = members.into_iter().filter_map(|(name, members)| {
            let bounds = [format!("__start_{name}"), format!("__stop_{name}")];
            let mut named = bounds.iter().filter_map(|bound| symbols.find(bound)).peekable();
            named.peek()?;
            named
                .all(|id| matches!(symbols[id].definition, Definition::Missing | Definition::Null))
                .then_some(())?;
            let [start, stop] = bounds.map(|bound| symbols.declare(&bound));
            symbols.define(start, Definition::Variable);
            symbols.define(stop, Definition::Variable);
            Some(Self { members, start, stop })
        });
        sections.collect()
    }

    /// `members` are the contents of [`Self::members`].
    pub fn join(&self, members: Vec<Static>) -> Static {
        let mut whole = Static::empty(self.start);
        for member in members {
            let start = whole.size.next_multiple_of(member.alignment);
            if !member.bytes.is_empty() {
                whole.bytes.resize(start as usize, 0);
                whole.bytes.extend(member.bytes);
            }
            let pointers = member.pointers.into_iter();
            whole
                .pointers
                .extend(pointers.map(|(at, symbol, addend)| (start + at, symbol, addend)));
            whole.labels.push((member.symbol, start));
            whole.size = start + member.size;
            whole.alignment = whole.alignment.max(member.alignment);
        }
        whole.labels.push((self.stop, whole.size));
        whole
    }
}
