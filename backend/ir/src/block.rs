//! Blocks, and the edges between them.

use crate::{BlockId, Inst, Operand, Operands, Test, Value};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Edge {
    pub target: BlockId,
    pub args: Vec<Operand>,
}

impl From<BlockId> for Edge {
    #[inline]
    fn from(target: BlockId) -> Self {
        Self { target, args: Vec::new() }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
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

#[derive(Debug, Clone, Default, PartialEq)]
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

    #[inline]
    pub fn exception(&self) -> Option<Value> {
        if let Exit::Invoke { exception } = self.exit { Some(exception) } else { None }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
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
