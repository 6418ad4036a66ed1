//! A module's symbols, and the places of all else in it.

use std::sync::OnceLock;

use bytes::Bytes;

use crate::attributes::AttributeLists;
use crate::constants::Constants;
use crate::ir::{Linkage, Symbol, SymbolIndex, SymbolKind};
use crate::metadata::Metadata;
use crate::records::{block, module};
use crate::stream::{Block, Entry, Record, Stream, text};
use crate::types::{TypeId, Types};
use crate::{Error, Result, is_bitcode, numbered, require};

/// One bitcode file. Many threads may read it at once.
pub struct Module {
    pub(crate) stream: Stream,
    symbols: Vec<Symbol>,
    /// One for each symbol. Their numbers are also the first numbers of values.
    pub(crate) globals: Vec<Global>,
    has_assembly: bool,
    int_alignment: u64,
    /// Those that are not bodies.
    blocks: Vec<Block>,
    tables: OnceLock<Result<Tables>>,
}

#[derive(Default)]
pub(crate) struct Global {
    pub ty: TypeId,
    pub attributes: u64,
    pub body: Option<Block>,
    pub initializer: Option<u64>,
    /// One more than its logarithm, or 0 for that of the type.
    pub alignment: u64,
    pub is_mergeable: bool,
}

/// What only a module that is used needs.
pub(crate) struct Tables {
    pub types: Types,
    pub attributes: AttributeLists,
    pub constants: Constants,
    pub metadata: Metadata,
}

impl Module {
    /// Reads the symbol table.
    pub fn open(bytes: Bytes) -> Result<Self> {
        require(is_bitcode(&bytes), "the magic number is wrong")?;
        let stream = Stream::new(bytes);
        let (mut file, mut record, mut content) = (stream.outermost(), Record::default(), None);
        let mut strings = loop {
            match stream.next(&mut file, &mut record)? {
                Entry::Block(found) if found.id == block::STRINGS => break found,
                Entry::Block(found) if found.id == block::MODULE => content = Some(found),
                Entry::Block(_) => {}
                _ => return Err(Error::Damaged("the names of the symbols are missing")),
            }
        };
        require(stream.next_record(&mut strings, &mut record)?, "the names are missing")?;
        let names = stream.bytes.slice(record.blob);
        let mut module = Self {
            stream,
            symbols: Vec::new(),
            globals: Vec::new(),
            has_assembly: false,
            int_alignment: 16,
            blocks: Vec::new(),
            tables: OnceLock::new(),
        };
        module.read(content.ok_or(Error::Damaged("there is no module"))?, &names)?;
        module.check_aliases()?;
        Ok(module)
    }

    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// Whether the module holds a `global_asm!`.
    pub fn has_assembly(&self) -> bool {
        self.has_assembly
    }

    pub(crate) fn tables(&self) -> Result<&Tables> {
        let find = |id| self.blocks.iter().find(|it| it.id == id).cloned();
        let read = || {
            let (lists, groups) = (find(block::ATTRIBUTE_LISTS), find(block::ATTRIBUTE_GROUPS));
            let first_constant = self.globals.len() as u64;
            Ok(Tables {
                types: Types::read(&self.stream, find(block::TYPES), self.int_alignment)?,
                attributes: AttributeLists::read(&self.stream, lists, groups)?,
                constants: Constants::read(&self.stream, find(block::CONSTANTS), first_constant)?,
                metadata: Metadata::read(&self.stream, find(block::METADATA))?,
            })
        };
        self.tables.get_or_init(read).as_ref().map_err(Error::clone)
    }

    fn read(&mut self, mut content: Block, names: &[u8]) -> Result<()> {
        let (mut record, mut sections) = (Record::default(), Vec::new());
        let (mut defined, mut bodies) = (Vec::new(), Vec::new());
        loop {
            match self.stream.next(&mut content, &mut record)? {
                Entry::End => break,
                Entry::Block(it) if it.id == block::INFO => self.stream.read_block_info(it)?,
                Entry::Block(it) if it.id == block::FUNCTION => bodies.push(it),
                Entry::Block(it) => self.blocks.push(it),
                Entry::Record => match record.code {
                    module::VERSION => require(record.field(0)? == 2, "the version is not 2")?,
                    module::DATA_LAYOUT => {
                        self.int_alignment = int_alignment(&text(&record.fields))?
                    }
                    module::ASSEMBLY => self.has_assembly = true,
                    module::SECTION_NAME => sections.push(text(&record.fields)),
                    module::VARIABLE | module::FUNCTION | module::ALIAS => {
                        if record.code == module::FUNCTION && record.field(4)? == 0 {
                            defined.push(self.globals.len());
                        }
                        self.add_global(&record, names, &sections)?;
                    }
                    module::TRIPLE | module::SOURCE_NAME | module::COMDAT => {}
                    module::SYMBOLS_OFFSET | module::HASH => {}
                    other => return Err(module::refusal(other)),
                },
            }
        }
        require(defined.len() == bodies.len(), "functions and bodies do not match")?;
        for (index, body) in defined.into_iter().zip(bodies) {
            self.globals[index].body = Some(body);
        }
        Ok(())
    }

    fn add_global(&mut self, record: &Record, names: &[u8], sections: &[String]) -> Result<()> {
        let (start, length) = (record.field(0)? as usize, record.field(1)? as usize);
        let name = names.get(start..start.saturating_add(length));
        let name = name.ok_or(Error::Damaged("a name lies outside the table"))?;
        let mut global = Global { ty: record.field(2)?, ..Global::default() };
        let (kind, is_defined, section) = match record.code {
            module::FUNCTION => {
                global.attributes = record.field(6)?;
                (SymbolKind::Function, record.field(4)? == 0, record.field(8)?)
            }
            module::VARIABLE => {
                const GLOBALLY_UNNAMED: u64 = 1;
                global.initializer = record.field(4)?.checked_sub(1);
                global.alignment = record.field(6)?;
                global.is_mergeable =
                    record.field(3)? & 1 != 0 && record.field_or_zero(10) == GLOBALLY_UNNAMED;
                let kind = match record.field_or_zero(9) {
                    0 => SymbolKind::Variable,
                    _ => SymbolKind::ThreadLocal,
                };
                (kind, global.initializer.is_some(), record.field(7)?)
            }
            _ => (SymbolKind::Alias(record.field(4)? as SymbolIndex), true, 0),
        };
        let section = section.checked_sub(1).map(|it| numbered(sections, it)).transpose()?;
        // A leading 1 only tells LLVM not to add a platform prefix.
        let name = name.strip_prefix(&[1]).unwrap_or(name);
        let name = str::from_utf8(name).map_err(|_| Error::Damaged("a name is not UTF-8"))?;
        self.symbols.push(Symbol {
            name: name.to_owned(),
            kind,
            linkage: linkage(record.field(5)?, is_defined)?,
            section: section.cloned(),
        });
        self.globals.push(global);
        Ok(())
    }

    /// Points each alias straight at what has the content.
    fn check_aliases(&mut self) -> Result<()> {
        const LONGEST_CHAIN: usize = 64;
        for index in 0..self.symbols.len() {
            let SymbolKind::Alias(first) = self.symbols[index].kind else { continue };
            let next = |&it: &SymbolIndex| match self.symbols.get(it as usize)?.kind {
                SymbolKind::Alias(target) => Some(target),
                _ => None,
            };
            let last = std::iter::successors(Some(first), next).take(LONGEST_CHAIN).last();
            let has_content = |&it: &SymbolIndex| {
                let global = self.globals.get(it as usize);
                global.is_some_and(|it| it.body.is_some() || it.initializer.is_some())
            };
            let target = last.filter(has_content).ok_or_else(|| {
                let name = &self.symbols[index].name;
                Error::Unsupported(format!("the alias `{name}`, which is not of a whole symbol"))
            })?;
            self.symbols[index].kind = SymbolKind::Alias(target);
        }
        Ok(())
    }
}

/// `types` knows only such layouts.
fn int_alignment(layout: &str) -> Result<u64> {
    let has = |part| layout.split('-').any(|it| it == part);
    if has("e") && has("i64:64") && !layout.contains("-p:") {
        return Ok(if has("i128:128") { 16 } else { 8 });
    }
    Err(Error::Unsupported(format!("the data layout `{layout}`, which is another target's")))
}

fn linkage(number: u64, is_defined: bool) -> Result<Linkage> {
    Ok(match number {
        7 => Linkage::Optional,
        _ if !is_defined => Linkage::Undefined,
        0 => Linkage::Strong,
        // `available_externally`
        12 => Linkage::Undefined,
        // `appending`, `internal` and `private`
        2 | 3 | 9 => Linkage::Local,
        // `common`, and the kinds of `weak` and `linkonce`
        8 | 16..=19 => Linkage::Weak,
        _ => return Err(Error::Unsupported(format!("the unknown LLVM linkage {number}"))),
    })
}
