//! Numbers the functions whose address is taken, and adds the dispatchers that call them.
//!
//! A pointer is a number, and the functions of one signature have consecutive ones. A call goes
//! down a tree of switches. Each node is small enough to inline, and the JIT prunes the cases
//! that never ran, so a hot target ends up inlined behind a few comparisons.
//!
//! A Java lambda that stands for a pointer is *bound*, and has no function's number. Where the
//! switches miss, the runtime gives the function that serves it, and the call starts over.
//!
//! It assumes that the program is whole, and that no later pass takes an address.

use std::sync::Arc;

use ironjar_ir::{
    Builder, Callee, Effect, Exit, Function, Opcode, Operand, Program, Signature, Ty,
};
use ironjar_links::Target;
use ironjar_links::runtime::{BoundFunctions, Faults};
use ironjar_symbols::{Static, SymbolId};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

/// Clear of the small numbers that code uses as markers in place of a pointer.
const FIRST_POINTER: i64 = 4096;
/// What a node's cases may take, of the 325 bytes that C2 inlines.
const CASE_BYTES: usize = 290;

pub fn run(Program { functions, statics, pointers, is_guest, .. }: &mut Program) {
    let uses: Vec<Uses> = functions.par_iter().map(|(_, function)| Uses::of(function)).collect();
    let in_code = uses.iter().flat_map(|it| it.addressed.iter().copied());
    let addressed: FxHashSet<SymbolId> =
        in_code.chain(statics.iter().flat_map(Static::symbols)).collect();
    let mut groups: std::collections::BTreeMap<Signature, Vec<SymbolId>> = Default::default();
    let mut called = FxHashSet::default();
    for ((name, function), uses) in functions.iter().zip(&uses) {
        if let Callee::Function(symbol) = name
            && addressed.contains(symbol)
        {
            groups.entry(function.signature()).or_default().push(*symbol);
        }
        for signature in uses.called.iter().filter(|&it| called.insert(it.clone())) {
            groups.entry(Signature::clone(signature)).or_default();
        }
    }

    let has_bound_pointers = uses.iter().any(|it| it.binds_pointers);
    let passes_room = *is_guest;
    for (signature, targets) in groups {
        let first = FIRST_POINTER + pointers.len() as i64;
        pointers.extend(targets.iter().copied().zip(first..));
        if let Some(signature) = called.get(&signature) {
            let mut tree = Tree { signature, functions, nodes: 0, has_bound_pointers, passes_room };
            tree.node(first, &targets);
        }
    }
}

/// What one function does with pointers.
struct Uses {
    addressed: Vec<SymbolId>,
    called: Vec<Arc<Signature>>,
    binds_pointers: bool,
}

impl Uses {
    fn of(function: &Function) -> Self {
        let called = function.callees().filter_map(|callee| match callee {
            Callee::Dispatch(signature, _) => Some(signature.clone()),
            _ => None,
        });
        let (addressed, called) = (function.addressed_symbols().collect(), called.collect());
        Self { addressed, called, binds_pointers: binds_pointers(function) }
    }
}

fn binds_pointers(function: &Function) -> bool {
    let class = BoundFunctions::CLASS.name();
    function.insts().any(|inst| {
        let method = match &inst.opcode {
            Opcode::Helper(method, _) => method,
            Opcode::Call(Callee::Import(import)) => match &import.target {
                Target::Call(_, method) => method,
                _ => return false,
            },
            _ => return false,
        };
        method.owner == class
    })
}

struct Tree<'a> {
    signature: &'a Arc<Signature>,
    functions: &'a mut Vec<(Callee, Function)>,
    nodes: u32,
    has_bound_pointers: bool,
    /// Whether each call may get one more argument.
    passes_room: bool,
}

impl Tree<'_> {
    /// Adds the method for `targets`, whose pointers start at `first`.
    fn node(&mut self, first: i64, targets: &[SymbolId]) -> Callee {
        let name = Callee::Dispatch(self.signature.clone(), self.nodes);
        self.nodes += 1;
        // A bound pointer's call takes the room of one case.
        let cases =
            CASE_BYTES / (10 + 2 * (self.signature.params.len() + usize::from(self.passes_room)));
        let fan_bits = cases.saturating_sub(self.has_bound_pointers.into()).max(2).ilog2();
        let shift = (0..)
            .map(|level| level * fan_bits)
            .find(|shift| targets.len() <= 1 << (shift + fan_bits));
        let shift = shift.expect("the search has no end");
        let children: Vec<Callee> = (targets.chunks(1 << shift).zip(0..))
            .map(|(chunk, number)| match chunk {
                [only] if shift == 0 => Callee::Function(*only),
                _ => self.node(first + (number << shift), chunk),
            })
            .collect();
        self.functions.push((name.clone(), self.body(first, shift, children)));
        name
    }

    fn body(&self, first: i64, shift: u32, children: Vec<Callee>) -> Function {
        let mut signature = Signature::clone(self.signature);
        signature.params.push(Ty::Long);
        let mut function = Function::new(&signature);
        let mut b = Builder::new(&mut function);
        let params = b.params_of(b.block);
        let pointer = params[params.len() - 1];
        let index = b.sub(pointer, Operand::Long(first));
        let index = b.resize(index, Ty::Int);
        let key = b.ushr(index, shift);
        let blocks: Vec<_> = (0..=children.len()).map(|_| b.new_block(&[])).collect();
        let keys = (0..children.len() as u32).map(|number| (number as i32, number + 1)).collect();
        b.terminate(Exit::Switch(keys), &[key], blocks.iter().map(|&block| block.into()).collect());

        b.block = blocks[0];
        if self.has_bound_pointers {
            let enter = BoundFunctions::enter();
            let mut args = params.clone();
            args[params.len() - 1] =
                b.helper(enter, Effect::Writes, &[pointer, Operand::STACK_POINTER])[0];
            let root = Callee::Dispatch(self.signature.clone(), 0);
            let results = b.call(root, &args, &signature.results);
            b.ret(&results);
        } else {
            let error = Faults::badFunctionPointer();
            let error = b.helper(error, Effect::Writes, &[pointer]);
            b.terminate(Exit::Throw, &error, Vec::new());
        }
        for (child, &block) in children.into_iter().zip(&blocks[1..]) {
            b.block = block;
            let results = b.call(
                child,
                &params[..params.len() - usize::from(shift == 0)],
                &signature.results,
            );
            b.ret(&results);
        }
        function
    }
}
