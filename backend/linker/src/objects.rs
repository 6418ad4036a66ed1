//! The bitcode modules of a link, with every symbol resolved to its one definition.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ironjar_bitcode::Module;
use ironjar_bitcode::ir::{Linkage, Symbol, SymbolIndex, SymbolKind};
use ironjar_links::LinkName;
use ironjar_symbols::{Definition, Static, SymbolId, SymbolTable};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::constructors::{GLOBAL_CTORS, GLOBAL_DTORS};
use crate::sections::Section;
use crate::{LinkJob, inputs};

/// It stands where a crate's name does.
pub const C_LIBRARY: &str = "the C library";

pub struct Unit {
    pub module: Module,
    pub crate_name: String,
    /// The program's symbol for each of the module's.
    pub symbols: Vec<SymbolId>,
}

pub struct Objects {
    units: Vec<Unit>,
    pub symbols: SymbolTable,
    /// The unit that defines each symbol, and the symbol's index there.
    homes: FxHashMap<SymbolId, (usize, SymbolIndex)>,
    /// The statics that `#[link_section]` placed, each with its section.
    pub placed: Vec<(String, SymbolId)>,
    /// By their starts.
    sections: FxHashMap<SymbolId, Section>,
    /// The start of the section that each of these is a part of.
    section_starts: FxHashMap<SymbolId, SymbolId>,
    /// The crate whose native objects define each of these names.
    pub native_symbols: FxHashMap<String, String>,
    pub has_c_library: bool,
}

impl Objects {
    /// With no `c_library`, it is added only if an input has C.
    pub fn load(job: &LinkJob, c_library: Option<PathBuf>) -> Result<Self> {
        let open = |path: &PathBuf| {
            let mut input = inputs::read(path, &job.crate_name)?;
            let modules = std::mem::take(&mut input.bitcode).into_par_iter().map(Module::open);
            let modules: Vec<Module> = modules
                .collect::<Result<_, _>>()
                .with_context(|| format!("cannot read {}", path.display()))?;
            Ok((input, modules))
        };
        let mut objects = Self {
            units: Vec::new(),
            symbols: SymbolTable::default(),
            homes: FxHashMap::default(),
            placed: Vec::new(),
            sections: FxHashMap::default(),
            section_starts: FxHashMap::default(),
            native_symbols: FxHashMap::default(),
            has_c_library: false,
        };
        let mut is_strong = FxHashMap::default();
        let mut has_c = false;
        for (input, modules) in job.inputs.par_iter().map(open).collect::<Result<Vec<_>>>()? {
            has_c |= input.has_c;
            for module in modules {
                objects.add(module, &input.crate_name, &mut is_strong)?;
            }
            let natives =
                input.native_symbols.into_iter().map(|name| (name, input.crate_name.clone()));
            objects.native_symbols.extend(natives);
        }
        if let Some(path) = if has_c { Some((job.c_library)()?) } else { c_library } {
            objects.has_c_library = true;
            // It only fills gaps.
            is_strong.values_mut().for_each(|it| *it = true);
            for module in open(&path)?.1 {
                objects.add(module, C_LIBRARY, &mut is_strong)?;
            }
        }
        objects.follow_aliases();
        objects.join_sections();
        Ok(objects)
    }

    /// A strong definition replaces a weak one; otherwise the first stays, as with archives.
    fn add(
        &mut self,
        module: Module,
        crate_name: &str,
        is_strong: &mut FxHashMap<SymbolId, bool>,
    ) -> Result<()> {
        if module.has_assembly() {
            bail!("crate `{crate_name}` uses `global_asm!`, which cannot run on the JVM");
        }
        let mut ids = Vec::with_capacity(module.symbols().len());
        for (symbol, index) in module.symbols().iter().zip(0..) {
            // Modules may declare one import with different types, so each has its own address.
            let is_import = symbol.linkage == Linkage::Undefined
                && symbol.kind == SymbolKind::Function
                && symbol.name.starts_with(LinkName::PREFIX);
            let id = match symbol.linkage {
                _ if is_import => self.symbols.add_local(&symbol.name, Definition::Missing),
                Linkage::Local => self.symbols.add_local(&symbol.name, Definition::Missing),
                _ => self.symbols.declare(&symbol.name),
            };
            ids.push(id);
            let strong = symbol.linkage != Linkage::Weak;
            match symbol.linkage {
                Linkage::Optional if !is_strong.contains_key(&id) => {
                    self.symbols.define(id, Definition::Null)
                }
                _ if is_import => _ = self.homes.insert(id, (self.units.len(), index)),
                Linkage::Optional | Linkage::Undefined => {}
                _ if is_strong.get(&id).is_some_and(|&known| known || !strong) => {}
                _ => {
                    let target = if let SymbolKind::Alias(it) = symbol.kind { it } else { index };
                    is_strong.insert(id, strong);
                    self.homes.insert(id, (self.units.len(), target));
                    let is_weak = !strong || crate_name == C_LIBRARY;
                    self.symbols
                        .define(id, definition(&module.symbols()[target as usize], is_weak));
                    let section = match &*symbol.name {
                        GLOBAL_CTORS | GLOBAL_DTORS => Some(symbol.name.clone()),
                        _ => symbol.section.clone().filter(|_| symbol.kind == SymbolKind::Variable),
                    };
                    self.placed.extend(section.map(|section| (section, id)));
                }
            }
        }
        self.units.push(Unit { module, crate_name: crate_name.to_owned(), symbols: ids });
        Ok(())
    }

    /// Makes references to an alias refer to its target, so that both have one address.
    fn follow_aliases(&mut self) {
        let targets: FxHashMap<SymbolId, SymbolId> = (self.homes.iter())
            .map(|(&id, &(unit, index))| {
                (id, self.units[unit].symbols[index as usize], (unit, index))
            })
            .filter(|(id, target, home)| id != target && self.homes.get(target) == Some(home))
            .map(|(id, target, _)| (id, target))
            .collect();
        for id in self.units.iter_mut().flat_map(|unit| &mut unit.symbols) {
            *id = targets.get(id).copied().unwrap_or(*id);
        }
    }

    fn join_sections(&mut self) {
        for section in Section::all(&self.placed, &mut self.symbols) {
            let parts = section.members.iter().chain([&section.stop]);
            self.section_starts.extend(parts.map(|&part| (part, section.start)));
            self.homes.insert(section.start, self.homes[&section.members[0]]);
            self.sections.insert(section.start, section);
        }
    }

    pub fn functions_of(&self, crate_name: &str) -> Vec<SymbolId> {
        let is_wanted = |id: &SymbolId| {
            matches!(self.symbols[*id].definition, Definition::Function { .. })
                && self.home(*id).0.crate_name == crate_name
        };
        let own = self.units.iter().filter(|unit| unit.crate_name == crate_name);
        own.flat_map(|unit| unit.symbols.iter().copied()).filter(is_wanted).collect()
    }

    /// The symbol to read in order to get this one.
    pub fn whole_of(&self, symbol: SymbolId) -> SymbolId {
        self.section_starts.get(&symbol).copied().unwrap_or(symbol)
    }

    /// Whether it is an import, which is a function of ours only if its address is taken.
    pub fn is_import(&self, symbol: SymbolId) -> bool {
        self.symbols[symbol].definition == Definition::Missing && self.homes.contains_key(&symbol)
    }

    /// Where a defined symbol's content is.
    pub fn home(&self, symbol: SymbolId) -> (&Unit, SymbolIndex) {
        let (unit, index) = self.homes[&symbol];
        (&self.units[unit], index)
    }

    /// Orders symbols as the inputs have them.
    pub fn place(&self, symbol: SymbolId) -> (usize, SymbolIndex) {
        self.homes[&symbol]
    }

    pub fn read_static(&self, symbol: SymbolId) -> Result<Static, ironjar_bitcode::Error> {
        if let Some(section) = self.sections.get(&symbol) {
            let members = section.members.iter().map(|&member| self.read_static(member));
            return Ok(section.join(members.collect::<Result<_, _>>()?));
        }
        let (unit, index) = self.home(symbol);
        let variable = unit.module.variable(index)?;
        let pointers = variable
            .relocations
            .iter()
            .map(|r| (r.offset, unit.symbols[r.symbol as usize], r.addend));
        Ok(Static {
            symbol,
            labels: Vec::new(),
            is_thread_local: self.symbols[symbol].definition == Definition::ThreadLocal,
            size: variable.size,
            alignment: variable.alignment,
            pointers: pointers
                .filter(|pointer| self.symbols[pointer.1].definition != Definition::Null)
                .collect(),
            bytes: variable.bytes,
            is_mergeable: variable.is_mergeable,
        })
    }

    /// Leaves the modules to the end of the process, as freeing them takes a tenth of a link.
    pub fn into_symbols(self) -> SymbolTable {
        std::mem::forget(self.units);
        self.symbols
    }
}

fn definition(symbol: &Symbol, is_weak: bool) -> Definition {
    match symbol.kind {
        SymbolKind::Function => Definition::Function { is_weak },
        SymbolKind::ThreadLocal => Definition::ThreadLocal,
        SymbolKind::Variable | SymbolKind::Alias(_) => Definition::Variable,
    }
}
