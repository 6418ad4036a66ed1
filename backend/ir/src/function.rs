//! A function's body.

use std::sync::Arc;

use ironjar_symbols::SymbolId;

use crate::{Block, BlockId, Callee, Inst, Operand, Signature, Ty, Value};

/// A local variable whose address is taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub size: u64,
    /// At most 16.
    pub alignment: u64,
}

#[derive(Debug, Clone, Default)]
pub struct Function {
    /// The entry block's parameters are the function's, and nothing jumps to it.
    pub blocks: Vec<Block>,
    pub value_types: Vec<Ty>,
    /// See [`Self::used_bits`]. It may be shorter than `value_types`.
    pub bit_limits: Vec<u8>,
    pub results: Vec<Ty>,
    /// A part has no frame of its own: it addresses that of the function it came from.
    pub frame_size: u64,
    pub slots: Vec<Slot>,
    /// Whether its source asks that it is not inlined.
    pub stays_apart: bool,
    /// Whether a panic may start at its first instruction.
    pub can_unwind: bool,
    pub source_file: Option<Arc<str>>,
    pub line: u32,
}

impl Function {
    pub fn new(signature: &Signature) -> Self {
        let mut function = Self { results: signature.results.clone(), ..Self::default() };
        function.new_block(&signature.params);
        function
    }

    pub fn params(&self) -> &[Value] {
        &self.blocks[0].params
    }

    pub fn signature(&self) -> Signature {
        Signature { params: self.types_of(self.params()), results: self.results.clone() }
    }

    pub fn types_of(&self, values: &[Value]) -> Vec<Ty> {
        values.iter().map(|value| self.value_types[value.index()]).collect()
    }

    #[inline]
    pub fn ty(&self, operand: impl Into<Operand>) -> Ty {
        match operand.into() {
            Operand::Value(value) => self.value_types[value.index()],
            Operand::Int(_) => Ty::Int,
            Operand::Long(_) | Operand::Symbol(..) | Operand::Frame(_) | Operand::Slot(..) => {
                Ty::Long
            }
            Operand::Float(_) => Ty::Float,
            Operand::Double(_) => Ty::Double,
            Operand::Null => Ty::Object,
        }
    }

    /// The value is known to be below 2 to this power, read as unsigned.
    pub fn used_bits(&self, value: Value) -> u32 {
        self.bit_limits.get(value.index()).map_or(self.ty(value).bits(), |&bits| bits.into())
    }

    pub fn new_value(&mut self, ty: Ty) -> Value {
        self.value_types.push(ty);
        Value(self.value_types.len() as u32 - 1)
    }

    pub fn new_block(&mut self, params: &[Ty]) -> BlockId {
        let params = params.iter().map(|&ty| self.new_value(ty)).collect();
        self.push_block(Block { params, ..Block::default() })
    }

    pub fn push_block(&mut self, block: Block) -> BlockId {
        self.blocks.push(block);
        BlockId(self.blocks.len() as u32 - 1)
    }

    pub fn block_ids(&self) -> impl DoubleEndedIterator<Item = BlockId> + use<> {
        (0..self.blocks.len() as u32).map(BlockId)
    }

    /// Takes `size` bytes of the frame. The stack pointer is aligned to 16 and no more.
    pub fn reserve_frame(&mut self, size: u64, alignment: u64) -> Operand {
        let offset = self.frame_size.next_multiple_of(alignment);
        self.frame_size = offset.saturating_add(size);
        Operand::Frame(offset as i64)
    }

    pub fn new_slot(&mut self, size: u64, alignment: u64) -> Operand {
        self.slots.push(Slot { size, alignment });
        Operand::Slot(self.slots.len() as u32 - 1, 0)
    }

    /// The most bytes that the frame can have, once the slots are in it.
    pub fn largest_frame(&self) -> u64 {
        let sizes = self.slots.iter().map(|it| it.size.saturating_add(it.alignment - 1));
        sizes.fold(self.frame_size, u64::saturating_add)
    }

    pub fn insts(&self) -> impl Iterator<Item = &Inst> {
        self.blocks.iter().flat_map(|block| &block.insts)
    }

    pub fn callees(&self) -> impl Iterator<Item = &Callee> {
        self.insts().filter_map(Inst::callee)
    }

    pub fn operands(&self) -> impl Iterator<Item = Operand> {
        self.blocks.iter().flat_map(Block::operands)
    }

    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Operand> {
        self.blocks.iter_mut().flat_map(Block::operands_mut)
    }

    /// Rewrites each use of a value that has a replacement, which may have one in turn.
    pub fn replace_uses(&mut self, replacements: &[Option<Operand>]) {
        for operand in self.operands_mut() {
            while let Some(&Some(new)) = operand.value().and_then(|it| replacements.get(it.index()))
            {
                *operand = new;
            }
        }
    }

    /// The symbols that the function calls or takes the address of.
    pub fn symbols(&self) -> impl Iterator<Item = SymbolId> {
        let called = self
            .callees()
            .filter_map(|callee| if let Callee::Function(id) = callee { Some(*id) } else { None });
        called.chain(self.addressed_symbols())
    }

    pub fn addressed_symbols(&self) -> impl Iterator<Item = SymbolId> {
        self.operands().filter_map(|operand| {
            if let Operand::Symbol(id, _) = operand { Some(id) } else { None }
        })
    }

    pub fn use_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.value_types.len()];
        self.blocks.iter().flat_map(Block::uses).for_each(|value| counts[value.index()] += 1);
        counts
    }

    /// The instruction that gives each value, if one does.
    pub fn definitions(&self) -> Vec<Option<&Inst>> {
        let mut definitions = vec![None; self.value_types.len()];
        for inst in self.insts() {
            inst.results.iter().for_each(|result| definitions[result.index()] = Some(inst));
        }
        definitions
    }

    /// Each block parameter, with each argument that an edge gives it.
    pub fn moves(&self) -> impl Iterator<Item = (Value, Operand)> {
        let edges = self.blocks.iter().flat_map(|block| &block.terminator.edges);
        edges.flat_map(|edge| {
            self[edge.target].params.iter().copied().zip(edge.args.iter().copied())
        })
    }

    /// The block that defines each value.
    pub fn homes(&self) -> Vec<BlockId> {
        let mut homes = vec![BlockId::ENTRY; self.value_types.len()];
        for id in self.block_ids() {
            self[id].definitions().for_each(|value| homes[value.index()] = id);
        }
        homes
    }
}

impl std::ops::Index<BlockId> for Function {
    type Output = Block;

    #[inline]
    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id.index()]
    }
}

impl std::ops::IndexMut<BlockId> for Function {
    #[inline]
    fn index_mut(&mut self, id: BlockId) -> &mut Block {
        &mut self.blocks[id.index()]
    }
}

/// Values that no block defines any longer do not count.
impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        let header = |it: &Self| {
            (
                it.frame_size,
                it.slots.clone(),
                it.stays_apart,
                it.can_unwind,
                it.line,
                it.source_file.clone(),
            )
        };
        let facts = |it: &Self, value: Value| (it.ty(value), it.used_bits(value));
        let mut values = self.blocks.iter().flat_map(Block::definitions);
        (header(self), &self.results, &self.blocks)
            == (header(other), &other.results, &other.blocks)
            && values.all(|value| facts(self, value) == facts(other, value))
    }
}
