//! The IR between LLVM and bytecode: SSA with block parameters, over the JVM's own types.
//!
//! An integer narrower than its JVM type is always zero-extended. Anything wider than 64 bits,
//! and every aggregate or vector, is several values.

mod builder;
mod cfg;
mod fold;
mod liveness;

use std::sync::Arc;

pub use builder::Builder;
pub use cfg::{Cfg, Dominators, Loops};
pub use ironjar_bitcode::ir::Relation;
use ironjar_classfile::{JvmType, MethodRef, MethodType, Op};
pub use liveness::live_ins;
use smallvec::SmallVec;

use crate::import::{Choice, Import};
use crate::symbols::SymbolId;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Ty {
    Int,
    Long,
    Float,
    Double,
    Object,
}

impl Ty {
    pub fn of(ty: &JvmType) -> Self {
        match ty {
            JvmType::Long => Self::Long,
            JvmType::Float => Self::Float,
            JvmType::Double => Self::Double,
            JvmType::Class(_) | JvmType::Array(_) => Self::Object,
            _ => Self::Int,
        }
    }

    pub fn jvm(self) -> JvmType {
        match self {
            Self::Int => JvmType::Int,
            Self::Long => JvmType::Long,
            Self::Float => JvmType::Float,
            Self::Double => JvmType::Double,
            Self::Object => JvmType::object(),
        }
    }

    pub fn slots(self) -> usize {
        if matches!(self, Self::Long | Self::Double) { 2 } else { 1 }
    }

    pub fn bits(self) -> u32 {
        32 * self.slots() as u32
    }

    /// The constant whose low bits are those of `bits`.
    pub fn constant(self, bits: i64) -> Operand {
        match self {
            Self::Int => Operand::Int(bits as i32),
            Self::Long => Operand::Long(bits),
            Self::Float => Operand::Float(bits as u32),
            Self::Double => Operand::Double(bits as u64),
            Self::Object => Operand::Null,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(pub u32);

impl Value {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl BlockId {
    pub const ENTRY: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operand {
    Value(Value),
    Int(i32),
    Long(i64),
    Float(u32),
    Double(u64),
    Null,
    /// A symbol's address plus an offset. A thread-local's address is relative to its block.
    Symbol(SymbolId, i64),
    /// The stack pointer plus an offset.
    Frame(i64),
}

impl Operand {
    pub const STACK_POINTER: Self = Self::Frame(0);

    pub fn value(self) -> Option<Value> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    /// An integer constant, sign-extended.
    pub fn constant(self) -> Option<i64> {
        match self {
            Self::Int(value) => Some(value.into()),
            Self::Long(value) => Some(value),
            _ => None,
        }
    }
}

impl From<Value> for Operand {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

pub type Operands = SmallVec<[Operand; 2]>;

/// Follows the JVM: a shift takes an `int` count, of which only the low bits matter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arith {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Shl,
    Shr,
    Ushr,
    And,
    Or,
    Xor,
}

/// A comparison of two integers or two references.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Test {
    pub relation: Relation,
    pub is_unsigned: bool,
}

impl Test {
    pub const EQ: Self = Self::signed(Relation::Eq);
    pub const NE: Self = Self::signed(Relation::Ne);

    pub const fn signed(relation: Relation) -> Self {
        Self { relation, is_unsigned: false }
    }

    pub const fn unsigned(relation: Relation) -> Self {
        Self { relation, is_unsigned: true }
    }

    pub fn negated(self) -> Self {
        Self { relation: self.relation.negated(), ..self }
    }
}

/// The unit of a memory access. A `Byte` load is sign-extended, a `Char` load zero-extended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    Byte,
    Char,
    Int,
    Long,
    Float,
    Double,
}

impl Width {
    /// How a value is held in an 8-byte slot. An object is held as its handle.
    pub fn of_slot(ty: Ty) -> Self {
        match ty {
            Ty::Int => Self::Int,
            Ty::Long | Ty::Object => Self::Long,
            Ty::Float => Self::Float,
            Ty::Double => Self::Double,
        }
    }

    pub fn ty(self) -> Ty {
        match self {
            Self::Byte | Self::Char | Self::Int => Ty::Int,
            Self::Long => Ty::Long,
            Self::Float => Ty::Float,
            Self::Double => Ty::Double,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Pure,
    Reads,
    Writes,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Signature {
    pub params: Vec<Ty>,
    pub results: Vec<Ty>,
}

/// Names a method that this compiler writes.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Callee {
    Function(SymbolId),
    /// A function as Java calls it: it takes and gives the type's values, not their words.
    Export(SymbolId, Arc<MethodType>),
    /// A numbered piece of a method that was too large.
    Part(Arc<Callee>, u32),
    /// A node of the tree that turns a function pointer, its last argument, into a call. Node 0
    /// is the root.
    Dispatch(Arc<Signature>, u32),
    /// Moves this many bytes.
    Copy(u32),
    Import(Arc<Import>),
    /// Calls the import that its first argument picks.
    Choice(Arc<Choice>),
    /// A function as the runtime calls it.
    Hook(SymbolId),
    /// Calls its target once the runtime has found room on the JVM's stack.
    Deeper {
        target: Arc<Callee>,
        is_recursion: bool,
    },
    /// Makes this call on the other of the two threads that a deep recursion has.
    Handover(Arc<Callee>),
    /// Receives every handover.
    Resumption,
}

#[derive(Debug, Clone)]
pub enum Opcode {
    Arith(Arith),
    /// A conversion, a float negation or a float comparison.
    Jvm(Op),
    /// Gives 0 or 1.
    Compare(Test),
    /// Tests the first two arguments, and gives the third or else the fourth.
    Select(Test),
    Load(Width),
    /// Takes the address, then the value.
    Store(Width),
    /// A static method of the JDK or the runtime.
    Helper(Arc<MethodRef>, Effect),
    Call(Callee),
}

#[derive(Debug, Clone)]
pub struct Inst {
    pub opcode: Opcode,
    pub args: Operands,
    pub results: SmallVec<[Value; 2]>,
    pub line: u32,
}

impl Inst {
    pub fn effect(&self) -> Effect {
        match self.opcode {
            Opcode::Arith(_) | Opcode::Jvm(_) | Opcode::Compare(_) | Opcode::Select(_) => {
                Effect::Pure
            }
            Opcode::Load(_) => Effect::Reads,
            Opcode::Store(_) | Opcode::Call(_) => Effect::Writes,
            Opcode::Helper(_, effect) => effect,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Edge {
    pub target: BlockId,
    pub args: Vec<Operand>,
}

impl From<BlockId> for Edge {
    fn from(target: BlockId) -> Self {
        Self { target, args: Vec::new() }
    }
}

#[derive(Debug, Clone, Default)]
pub enum Exit {
    Jump,
    /// Takes the first edge if the test of the two arguments holds.
    Branch(Test),
    /// Sorted keys, each with an edge's index. Edge 0 is the default.
    Switch(Vec<(i32, u32)>),
    /// The block ends with a call, which takes edge 0 when it returns and edge 1 when it panics.
    /// `exception` is used only as an argument of edge 1.
    Invoke {
        exception: Value,
    },
    Return,
    Throw,
    #[default]
    Unreachable,
}

#[derive(Debug, Clone, Default)]
pub struct Terminator {
    pub exit: Exit,
    pub args: Operands,
    pub edges: Vec<Edge>,
    pub line: u32,
}

impl Terminator {
    pub fn jump(edge: Edge) -> Self {
        Self { exit: Exit::Jump, edges: vec![edge], ..Self::default() }
    }

    pub fn operands(&self) -> impl Iterator<Item = Operand> {
        self.args.iter().chain(self.edges.iter().flat_map(|edge| &edge.args)).copied()
    }

    pub fn exception(&self) -> Option<Value> {
        if let Exit::Invoke { exception } = self.exit { Some(exception) } else { None }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Block {
    pub params: Vec<Value>,
    pub insts: Vec<Inst>,
    pub terminator: Terminator,
    pub is_cold: bool,
}

impl Block {
    pub fn successors(&self) -> impl DoubleEndedIterator<Item = BlockId> {
        self.terminator.edges.iter().map(|edge| edge.target)
    }

    pub fn operands(&self) -> impl Iterator<Item = Operand> {
        self.insts.iter().flat_map(|inst| &inst.args).copied().chain(self.terminator.operands())
    }

    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Operand> {
        let Terminator { args, edges, .. } = &mut self.terminator;
        let on_edges = edges.iter_mut().flat_map(|edge| &mut edge.args);
        self.insts.iter_mut().flat_map(|inst| &mut inst.args).chain(args).chain(on_edges)
    }

    pub fn rename_values(&mut self, new_name: impl Fn(Value) -> Value) {
        let results = self.insts.iter_mut().flat_map(|inst| &mut inst.results);
        self.params.iter_mut().chain(results).for_each(|value| *value = new_name(*value));
        if let Exit::Invoke { exception } = &mut self.terminator.exit {
            *exception = new_name(*exception);
        }
        for operand in self.operands_mut() {
            if let Operand::Value(value) = operand {
                *value = new_name(*value);
            }
        }
    }

    pub fn uses(&self) -> impl Iterator<Item = Value> {
        self.operands().filter_map(Operand::value)
    }

    pub fn definitions(&self) -> impl Iterator<Item = Value> {
        let results = self.insts.iter().flat_map(|inst| &inst.results);
        self.params.iter().chain(results).copied().chain(self.terminator.exception())
    }
}

#[derive(Debug, Clone, Default)]
pub struct Function {
    /// The entry block's parameters are the function's, and nothing jumps to it.
    pub blocks: Vec<Block>,
    pub value_types: Vec<Ty>,
    pub results: Vec<Ty>,
    /// A part has no frame of its own: it addresses that of the function it came from.
    pub frame_size: u64,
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

    pub fn ty(&self, operand: impl Into<Operand>) -> Ty {
        match operand.into() {
            Operand::Value(value) => self.value_types[value.index()],
            Operand::Int(_) => Ty::Int,
            Operand::Long(_) | Operand::Symbol(..) | Operand::Frame(_) => Ty::Long,
            Operand::Float(_) => Ty::Float,
            Operand::Double(_) => Ty::Double,
            Operand::Null => Ty::Object,
        }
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

    pub fn callees(&self) -> impl Iterator<Item = &Callee> {
        self.blocks.iter().flat_map(|block| &block.insts).filter_map(|inst| match &inst.opcode {
            Opcode::Call(callee) => Some(callee),
            _ => None,
        })
    }

    pub fn operands(&self) -> impl Iterator<Item = Operand> {
        self.blocks.iter().flat_map(Block::operands)
    }

    pub fn use_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.value_types.len()];
        self.blocks.iter().flat_map(Block::uses).for_each(|value| counts[value.index()] += 1);
        counts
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

    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id.index()]
    }
}

impl std::ops::IndexMut<BlockId> for Function {
    fn index_mut(&mut self, id: BlockId) -> &mut Block {
        &mut self.blocks[id.index()]
    }
}
