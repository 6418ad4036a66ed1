//! Which variables an instruction may change. Pointers that meet in an instruction are one group.

use ironjar_bitcode::ir::{Callee, Function, Operation, Scalar, Type, Value, ValueKind};
use rustc_hash::FxHashMap;

pub struct Aliases {
    /// For each local, one of its group. The leader names itself.
    parents: Vec<u32>,
    /// By the leaders.
    variables: FxHashMap<u32, Vec<usize>>,
}

impl Aliases {
    pub fn of(function: &Function) -> Self {
        let parents = (0..function.local_count).collect();
        let mut aliases = Self { parents, variables: FxHashMap::default() };
        for instruction in function.blocks.iter().flat_map(|block| &block.instructions) {
            let result = instruction.local.filter(|_| may_point(&instruction.ty));
            let mut locals = pointers(&instruction.operation).into_iter().chain(result);
            let Some(first) = locals.next().map(|it| aliases.leader(it)) else { continue };
            for other in locals {
                let other = aliases.leader(other);
                aliases.parents[other as usize] = first;
            }
        }
        for (index, variable) in function.variables.iter().enumerate() {
            for local in variable.assignments.iter().filter_map(|it| pointer(&it.value)) {
                let leader = aliases.leader(local);
                aliases.variables.entry(leader).or_default().push(index);
            }
        }
        aliases
    }

    pub fn changed_by(&mut self, operation: &Operation) -> impl Iterator<Item = usize> {
        let written = match operation {
            Operation::Store { address, .. } | Operation::AtomicUpdate { address, .. } => {
                pointer(address)
            }
            Operation::Call(call) => match &call.callee {
                Callee::Intrinsic(name) if !name.starts_with("mem") => None,
                _ => pointers(operation).pop(),
            },
            _ => None,
        };
        let leader = written.map(|local| self.leader(local));
        leader.and_then(|it| self.variables.get(&it)).into_iter().flatten().copied()
    }

    fn leader(&mut self, mut local: u32) -> u32 {
        while self.parents[local as usize] != local {
            let grandparent = self.parents[self.parents[local as usize] as usize];
            self.parents[local as usize] = grandparent;
            local = grandparent;
        }
        local
    }
}

fn may_point(ty: &Type) -> bool {
    matches!(ty, Type::Scalar(Scalar::Pointer) | Type::Aggregate(_))
}

fn pointer(value: &Value) -> Option<u32> {
    if let ValueKind::Local(local) = value.kind {
        may_point(&value.ty).then_some(local)
    } else {
        None
    }
}

fn pointers(operation: &Operation) -> Vec<u32> {
    let operands: Vec<&Value> = match operation {
        Operation::Offset { base: one, .. }
        | Operation::Load { address: one, .. }
        | Operation::ExtractMember { aggregate: one, .. } => vec![one],
        Operation::Store { address: one, value: other, .. }
        | Operation::Select { if_true: one, if_false: other, .. }
        | Operation::InsertMember { aggregate: one, member: other, .. } => vec![one, other],
        Operation::Phi(incoming) => incoming.iter().map(|it| &it.1).collect(),
        Operation::Call(call) => call.arguments.iter().map(|it| &it.0).collect(),
        _ => Vec::new(),
    };
    operands.into_iter().filter_map(pointer).collect()
}
