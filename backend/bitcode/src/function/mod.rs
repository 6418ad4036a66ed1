//! Reads a function's blocks and values.

mod call;
mod control;
mod debug_info;
mod operands;
mod operation;

use self::debug_info::{DebugRecord, Place, Source};
use self::operands::Operands;
use crate::attributes::{Attribute, WHOLE};
use crate::constants::{Constants, Scope};
use crate::ir::{
    Block, BlockIndex, Function, Instruction, Operation, SymbolIndex, Terminator, Type,
};
use crate::metadata::Metadata;
use crate::module::{Module, Tables};
use crate::operators::require_type;
use crate::records::{block, instruction};
use crate::stream::{self, Entry, Record};
use crate::{Error, Result, numbered, require};

struct Reader<'a> {
    module: &'a Module,
    tables: &'a Tables,
    constants: Constants,
    metadata: Metadata,
    /// With the blocks that are complete.
    function: Function,
    block_count: u64,
    /// Those of the block at hand.
    instructions: Vec<Instruction>,
    local_types: Vec<Type>,
    /// Locals that are used before they are read, with the types that their uses expect.
    promised: Vec<(u32, Type)>,
    /// One for each instruction and terminator, as attachments number them.
    places: Vec<Place>,
    last_source: Option<Source>,
    debug_records: Vec<DebugRecord>,
}

impl Module {
    /// `names_variables` tells from the source file whether [`Function::variables`] are wanted.
    pub fn function(
        &self,
        index: SymbolIndex,
        names_variables: &dyn Fn(&str) -> bool,
    ) -> Result<Function> {
        let body = numbered(&self.globals, index.into())?.body.clone();
        let function = self.declaration(index)?;
        let mut reader = Reader {
            module: self,
            tables: self.tables()?,
            constants: Constants::default(),
            metadata: Metadata::default(),
            block_count: 0,
            instructions: Vec::new(),
            local_types: function.params.clone(),
            promised: Vec::new(),
            places: Vec::new(),
            last_source: None,
            debug_records: Vec::new(),
            function,
        };
        let attachments = reader.read(body.ok_or(Error::Damaged("a function has no body"))?)?;
        reader.check()?;
        reader.add_debug_info(attachments, names_variables)?;
        Ok(Function { local_count: reader.local_types.len() as u32, ..reader.function })
    }

    /// A function with no blocks.
    pub(crate) fn declaration(&self, index: SymbolIndex) -> Result<Function> {
        let (global, tables) = (numbered(&self.globals, index.into())?, self.tables()?);
        let signature = tables.types.signature(global.ty)?;
        let params = signature.params.iter().map(|&ty| tables.types.value(ty));
        let attributes = tables.attributes.get(global.attributes)?;
        let has = |attribute| attributes.has(WHOLE, attribute);
        Ok(Function {
            params: params.collect::<Result<_>>()?,
            result: tables.types.value(signature.result)?,
            blocks: Vec::new(),
            local_count: signature.params.len() as u32,
            can_unwind: !has(Attribute::NoUnwind),
            stays_apart: has(Attribute::NoInline) || has(Attribute::Cold),
            source_file: None,
            line: 0,
            variables: Vec::new(),
            c_form: attributes.c_form(signature, &tables.types)?,
        })
    }
}

impl Reader<'_> {
    /// Gives the block of attachments.
    fn read(&mut self, mut body: stream::Block) -> Result<Option<stream::Block>> {
        let (stream, mut record, mut attachments) = (&self.module.stream, Record::default(), None);
        loop {
            match stream.next(&mut body, &mut record)? {
                Entry::Record => self.add(&record)?,
                Entry::Block(it) if it.id == block::CONSTANTS => {
                    require(self.places.is_empty(), "constants follow instructions")?;
                    self.constants = Constants::read(stream, Some(it), self.next_value())?;
                }
                Entry::Block(it) if it.id == block::METADATA => {
                    self.metadata = Metadata::read(stream, Some(it))?
                }
                Entry::Block(it) if it.id == block::ATTACHMENTS => attachments = Some(it),
                Entry::Block(_) => {}
                Entry::End => return Ok(attachments),
            }
        }
    }

    fn add(&mut self, record: &Record) -> Result<()> {
        match record.code {
            instruction::BLOCK_COUNT => self.block_count = record.field(0)?,
            instruction::PLACE | instruction::SAME_PLACE => self.note_place(record)?,
            instruction::DEBUG_VALUE
            | instruction::DEBUG_SIMPLE_VALUE
            | instruction::DEBUG_DECLARE => self.note_debug_record(record)?,
            instruction::DEBUG_ASSIGN
            | instruction::DEBUG_LABEL
            | instruction::DEBUG_DECLARE_VALUE => {}
            // Rust has bundles only on `llvm.assume`.
            instruction::OPERAND_BUNDLE => {}
            code => {
                let block = self.function.blocks.len() as BlockIndex;
                self.places.push(Place::new(block, self.instructions.len() as u32));
                self.add_instruction(code, &mut Operands(&record.fields))?;
            }
        }
        Ok(())
    }

    fn add_instruction(&mut self, code: u64, operands: &mut Operands) -> Result<()> {
        if let Some(terminator) = self.terminator(code, operands)? {
            self.end_block(terminator);
            return Ok(());
        }
        let (operation, ty) = self.operation(code, operands)?;
        self.push(operation, ty);
        Ok(())
    }

    fn push(&mut self, operation: Operation, ty: Type) {
        let local = (!matches!(ty, Type::Void)).then_some(self.local_types.len() as u32);
        self.local_types.extend(local.map(|_| ty.clone()));
        self.instructions.push(Instruction { local, ty, operation, line: 0 });
    }

    fn end_block(&mut self, terminator: Terminator) {
        let instructions = self.instructions.drain(..).collect();
        self.function.blocks.push(Block { instructions, terminator, terminator_line: 0 });
    }

    fn check(&self) -> Result<()> {
        let count = self.function.blocks.len() as u64;
        let is_whole = count > 0 && count == self.block_count && self.instructions.is_empty();
        require(is_whole, "a function lacks blocks")?;
        let is_kept = |(local, ty): &(u32, Type)| self.local_types.get(*local as usize) == Some(ty);
        require_type(self.promised.iter().all(is_kept))
    }

    fn scope(&self) -> Scope<'_> {
        Scope { module: self.module, tables: self.tables, own: &self.constants }
    }
}
