//! LLVM IR as owned data, with every layout question already answered.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use ironjar_ir::Relation;
use smallvec::SmallVec;

/// A symbol's position in its module's table.
pub type SymbolIndex = u32;
pub type BlockIndex = u32;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Symbol {
    pub name: String,
    pub kind: SymbolKind,
    pub linkage: Linkage,
    pub section: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SymbolKind {
    Function,
    Variable,
    ThreadLocal,
    /// Another name for a symbol of the same module.
    Alias(SymbolIndex),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Linkage {
    Local,
    Strong,
    Weak,
    Undefined,
    /// Undefined, and null if nothing defines it.
    Optional,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Variable {
    pub size: u64,
    pub alignment: u64,
    /// The start of the value; the rest is zero.
    pub bytes: Vec<u8>,
    pub relocations: Vec<Relocation>,
    /// Read-only, and its address means nothing, so equal ones may share memory.
    pub is_mergeable: bool,
}

/// A 64-bit word that holds the address of `symbol`, plus `addend`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Relocation {
    pub offset: u64,
    pub symbol: SymbolIndex,
    pub addend: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scalar {
    Int(u32),
    Pointer,
    Half,
    Float,
    Double,
    Quad,
}

impl Scalar {
    pub fn bits(self) -> u32 {
        match self {
            Self::Int(bits) => bits,
            Self::Half => 16,
            Self::Float => 32,
            Self::Pointer | Self::Double => 64,
            Self::Quad => 128,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type {
    Void,
    Scalar(Scalar),
    Vector(Scalar, u32),
    /// A struct or an array: each member with its byte offset.
    Aggregate(Arc<[(u64, Type)]>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Value {
    pub ty: Type,
    pub kind: ValueKind,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ValueKind {
    /// A parameter, or an instruction's result. Parameters are numbered first.
    Local(u32),
    /// All zero bits. Also stands for `undef` and `poison`.
    Zero,
    /// An integer's or a float's bits, low word first.
    Bits(SmallVec<[u64; 2]>),
    Address(SymbolIndex),
    /// The members of a constant aggregate, or the lanes of a constant vector.
    Members(Vec<Value>),
    Expression(Box<Operation>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Function {
    pub params: Vec<Type>,
    pub result: Type,
    /// The entry block comes first.
    pub blocks: Vec<Block>,
    pub local_count: u32,
    pub can_unwind: bool,
    /// Whether it is `noinline` or `cold`.
    pub stays_apart: bool,
    pub source_file: Option<Arc<str>>,
    pub line: u32,
    pub variables: Vec<SourceVariable>,
    pub c_form: Option<Box<CForm>>,
}

/// The ways of passing arguments that Rust's own functions never use.
#[derive(Debug, Clone, PartialEq)]
pub struct CForm {
    /// For a variadic function, the number of its named parameters.
    pub named: Option<usize>,
    pub by_value: Vec<ByValue>,
}

/// A pointer that stands for a copy of what it points to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ByValue {
    pub index: usize,
    pub size: u64,
    pub alignment: u64,
}

/// A variable as the source has it, for debuggers.
#[derive(Debug, Clone, PartialEq)]
pub struct SourceVariable {
    pub fields: Vec<Field>,
    /// Where it is declared.
    pub line: u32,
    /// Where it is in scope.
    pub lines: RangeInclusive<u32>,
    pub assignments: Vec<Assignment>,
}

/// A variable, or a part of one, that one JVM value can show.
#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub name: String,
    /// Whether the variable is a reference, and the offsets are in what it points to.
    pub is_indirect: bool,
    pub offset: u64,
    pub form: Form,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Form {
    Bool,
    Char,
    Int {
        bytes: u32,
        is_signed: bool,
    },
    Float,
    Double,
    /// The field's own offset is that of the text's address.
    Text {
        length_offset: u64,
    },
}

/// From just before an instruction on, some of a variable's bytes are a value, or are at it.
#[derive(Debug, Clone, PartialEq)]
pub struct Assignment {
    pub block: BlockIndex,
    pub position: u32,
    pub bytes: Range<u64>,
    pub value: Value,
    pub is_address: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Block {
    pub instructions: Vec<Instruction>,
    pub terminator: Terminator,
    pub terminator_line: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Instruction {
    /// Nothing if the type is void.
    pub local: Option<u32>,
    pub ty: Type,
    pub operation: Operation,
    /// The line in the function's own file, or 0. Inlined code has the line of its call.
    pub line: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Operation {
    Binary {
        op: BinaryOp,
        left: Value,
        right: Value,
    },
    FloatNegate(Value),
    IntCompare {
        predicate: IntPredicate,
        left: Value,
        right: Value,
        same_sign: bool,
    },
    FloatCompare {
        outcomes: FloatOutcomes,
        left: Value,
        right: Value,
    },
    Cast {
        op: CastOp,
        value: Value,
    },
    Select {
        condition: Value,
        if_true: Value,
        if_false: Value,
        is_unpredictable: bool,
    },
    Freeze(Value),
    /// `base + constant + Σ index × scale`, with each index sign-extended.
    Offset {
        base: Value,
        constant: i64,
        scaled: Vec<(Value, i64)>,
    },
    Alloca {
        size: u64,
        alignment: u64,
    },
    /// One of run-time size, or that a loop may repeat.
    DynamicAlloca {
        count: Value,
        element_size: u64,
        alignment: u64,
    },
    Load {
        address: Value,
        ordering: Ordering,
    },
    Store {
        address: Value,
        value: Value,
        ordering: Ordering,
    },
    AtomicUpdate {
        op: AtomicOp,
        address: Value,
        value: Value,
    },
    CompareExchange {
        address: Value,
        expected: Value,
        new: Value,
    },
    Fence(Ordering),
    ExtractMember {
        aggregate: Value,
        path: Vec<u32>,
    },
    InsertMember {
        aggregate: Value,
        member: Value,
        path: Vec<u32>,
    },
    ExtractLane {
        vector: Value,
        index: Value,
    },
    InsertLane {
        vector: Value,
        lane: Value,
        index: Value,
    },
    /// Each entry of `mask` picks a lane of `left` followed by `right`.
    Shuffle {
        left: Value,
        right: Value,
        mask: Vec<u32>,
    },
    Phi(Vec<(BlockIndex, Value)>),
    LandingPad,
    Call(Box<Call>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Call {
    pub callee: Callee,
    pub arguments: Vec<(Value, Extension)>,
    pub result_extension: Extension,
    pub can_unwind: bool,
    pub is_cold: bool,
    pub c_form: Option<Box<CForm>>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Callee {
    Value(Value),
    /// The name after `llvm.`, with its type suffixes.
    Intrinsic(String),
    /// An `asm` with no instructions, as in `black_box`.
    EmptyAssembly,
}

/// Whether the C ABI widens a small integer as signed or as unsigned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Extension {
    None,
    Sign,
    Zero,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Terminator {
    Return(Option<Value>),
    Jump(BlockIndex),
    Branch {
        condition: Value,
        if_true: BlockIndex,
        if_false: BlockIndex,
        expected: Option<bool>,
    },
    Switch {
        value: Value,
        cases: Vec<(Value, BlockIndex)>,
        default: BlockIndex,
    },
    /// The block's last instruction is the call.
    Invoke {
        normal: BlockIndex,
        unwind: BlockIndex,
    },
    Resume(Value),
    Unreachable,
}

impl Terminator {
    pub fn successors(&self) -> Vec<BlockIndex> {
        match self {
            Self::Return(_) | Self::Resume(_) | Self::Unreachable => Vec::new(),
            Self::Jump(target) => vec![*target],
            Self::Branch { if_true, if_false, .. } => vec![*if_true, *if_false],
            Self::Switch { cases, default, .. } => {
                cases.iter().map(|case| case.1).chain([*default]).collect()
            }
            Self::Invoke { normal, unwind } => vec![*normal, *unwind],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BinaryOp {
    Int(IntOp),
    Float(FloatOp),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum IntOp {
    Add,
    Sub,
    Mul,
    UnsignedDiv,
    SignedDiv,
    UnsignedRem,
    SignedRem,
    ShiftLeft,
    UnsignedShiftRight,
    SignedShiftRight,
    And,
    Or,
    Xor,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FloatOp {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct IntPredicate {
    pub relation: Relation,
    pub is_signed: bool,
}

/// The outcomes for which a float comparison is true.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FloatOutcomes {
    pub equal: bool,
    pub greater: bool,
    pub less: bool,
    pub unordered: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CastOp {
    /// Truncates or zero-extends. Also converts between pointers and integers.
    Resize,
    SignExtend,
    FloatToInt {
        is_signed: bool,
    },
    IntToFloat {
        is_signed: bool,
    },
    FloatResize,
    Reinterpret,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ordering {
    Plain,
    /// Not atomic, but it may not be dropped, merged or moved past another such access.
    Volatile,
    Relaxed,
    Acquire,
    Release,
    AcquireRelease,
    Sequential,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AtomicOp {
    Swap,
    Add,
    Sub,
    And,
    Nand,
    Or,
    Xor,
    Max,
    Min,
    UnsignedMax,
    UnsignedMin,
}
