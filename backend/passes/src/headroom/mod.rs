//! Keeps the JVM's stack from overflowing under Rust, which could not unwind from that.
//!
//! A way in from Java first probes for all the stack that it can need outside recursion. Inside a
//! cycle of calls, each function takes a further parameter, the *room* that is left, and passes on
//! less. A *checkpoint* that finds none left asks the runtime for more, which may mean going on in
//! a thread with a large stack.
//!
//! It runs only for a guest, and assumes that `landing_pads` and `hooks` have run.

mod handover;
mod needs;

use std::sync::Arc;

use ironjar_ir::{
    Block, BlockId, Builder, Callee, Edge, Effect, Exit, Function, Import, OnThrow, Opcode,
    Operand, Program, Relation, Signature, Test, Ty,
};
use ironjar_links::runtime;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use self::handover::Handovers;
use self::needs::{FIRST_ROOM, Needs};
use crate::call_graph::CallGraph;
use crate::{dead_code, simplify_cfg};

/// The flags of the runtime's `Depth.enter`.
const CAN_UNWIND: i32 = 1;
const IS_RECURSION: i32 = 2;

pub fn run(program: &mut Program) {
    if !program.is_guest {
        return;
    }
    let (graph, functions) = (&CallGraph::of(program), &mut program.functions);
    let needs = Needs::of(functions, graph);
    let signatures: Vec<Signature> = functions.iter().map(|(_, it)| it.signature()).collect();
    let by_name = functions.iter().map(|(name, _)| name.clone()).zip(needs.from_outside.clone());
    program.stack_needs = by_name.collect();
    functions.par_iter_mut().enumerate().for_each(|(index, (name, function))| {
        pass_room(index, function, graph, &needs);
        if needs.is_checkpoint[index] {
            add_check(name, function);
        }
    });

    let mut seen = FxHashSet::default();
    let deeper = functions.iter().flat_map(|(_, function)| function.callees());
    let deeper = deeper.filter(|it| matches!(it, Callee::Deeper { .. }) && seen.insert(*it));
    let deeper: Vec<Callee> = deeper.cloned().collect();
    let (mut handovers, mut added, mut targets) = (Handovers::default(), Vec::new(), Vec::new());
    for name in deeper {
        let Callee::Deeper { target, .. } = &name else { unreachable!("just filtered") };
        let index = graph.index(target).expect("only functions are deeper");
        let body = deeper_function(&name, &signatures[index], &functions[index].1);
        handovers.add(name.clone(), signatures[index].clone());
        added.push((name, body));
        targets.push(index);
    }
    let mut seen = FxHashSet::default();
    let movable = callbacks_under(targets, functions, graph).chain(system_calls(functions));
    for import in movable.filter(|import| seen.insert(*import)) {
        handovers.add(Callee::Import(import.clone()), import.signature());
    }
    functions.extend(added.into_iter().chain(handovers.into_functions()));
}

fn pass_room(index: usize, function: &mut Function, graph: &CallGraph, needs: &Needs) {
    let mut left = Operand::Int(0);
    if needs.takes_room[index] {
        let room = function.new_value(Ty::Int);
        function[BlockId::ENTRY].params.push(room);
        let rest = std::mem::take(&mut function[BlockId::ENTRY].insts);
        let frame = Operand::Int(needs.frames[index] as i32);
        left = Builder::appending(function, BlockId::ENTRY).sub(room.into(), frame);
        function[BlockId::ENTRY].insts.extend(rest);
    }
    for inst in function.blocks.iter_mut().flat_map(|block| &mut block.insts) {
        let Opcode::Call(name) = &mut inst.opcode else { continue };
        let Some(callee) = graph.index(name) else { continue };
        if needs.asks_for_room(index, callee, graph) {
            *name = Callee::Deeper { target: Arc::new(name.clone()), is_recursion: false };
        } else if needs.passes_room(index, callee) {
            inst.args.push(left);
        } else if needs.takes_room[callee] {
            inst.args.push(Operand::Int(FIRST_ROOM as i32));
        }
    }
}

/// With no room left, the function starts again through [`Callee::Deeper`].
fn add_check(name: &Callee, function: &mut Function) {
    let entry = &mut function[BlockId::ENTRY];
    let (insts, terminator) = (std::mem::take(&mut entry.insts), entry.terminator.clone());
    let body = function.push_block(Block { insts, terminator, ..Block::default() });
    let restart = function.push_block(Block { is_cold: true, ..Block::default() });
    let (results, line) = (function.results.clone(), function.line);
    let mut b = Builder::appending(function, BlockId::ENTRY);
    b.line = line;
    let mut params = b.params_of(BlockId::ENTRY);
    let room = params.pop().expect("a checkpoint takes room");
    let has_room = Exit::Branch(Test::signed(Relation::Ge));
    b.terminate(has_room, &[room, Operand::Int(0)], vec![body.into(), restart.into()]);
    b.block = restart;
    let deeper = Callee::Deeper { target: Arc::new(name.clone()), is_recursion: true };
    let results = b.call(deeper, &params, &results);
    b.ret(&results);
    simplify_cfg::run(function);
}

/// Calls its target with new room, or else on the other thread. `signature` is without the room.
fn deeper_function(name: &Callee, signature: &Signature, target_body: &Function) -> Function {
    let Callee::Deeper { target, is_recursion } = name else { unreachable!("it is the name") };
    let mut function = Function::new(signature);
    function.source_file = target_body.source_file.clone();
    function.line = target_body.line;
    let mut b = Builder::new(&mut function);
    let mut params = b.params_of(BlockId::ENTRY);
    let flags =
        CAN_UNWIND * i32::from(target_body.can_unwind) + IS_RECURSION * i32::from(*is_recursion);
    let enter = runtime::Depth::enter();
    let room = b.helper(enter, Effect::Writes, &[Operand::Int(flags), Operand::STACK_POINTER])[0];
    let [here, elsewhere, returned] = [(); 3].map(|()| b.new_block(&[]));
    let unwound = b.new_block(&[Ty::Long]);
    let edges = vec![here.into(), elsewhere.into()];
    b.terminate(Exit::Branch(Test::NE), &[room, Operand::Int(0)], edges);

    b.block = elsewhere;
    let results = b.call(Callee::Handover(Arc::new(name.clone())), &params, &signature.results);
    b.ret(&results);

    b.block = here;
    params.extend((target_body.params().len() > params.len()).then_some(room));
    let results = b.call(Callee::clone(target), &params, &signature.results);
    let exception = b.function.new_value(Ty::Long);
    let on_panic = Edge { target: unwound, args: vec![exception.into()] };
    b.terminate(Exit::Invoke { exception }, &[], vec![returned.into(), on_panic]);
    let leave = runtime::Depth::leave();
    for block in [returned, unwound] {
        b.block = block;
        b.helper(leave.clone(), Effect::Writes, &[room, Operand::STACK_POINTER]);
    }
    b.raise(b.params_of(unwound)[0]);
    b.block = returned;
    b.ret(&results);
    simplify_cfg::run(&mut function);
    dead_code::run(&mut function);
    function
}

/// The imports that may run users' Java code, and that these functions reach.
fn callbacks_under<'a>(
    mut pending: Vec<usize>,
    functions: &'a [(Callee, Function)],
    graph: &CallGraph,
) -> impl Iterator<Item = &'a Arc<Import>> + use<'a> {
    let (mut is_seen, mut reached) = (vec![false; functions.len()], Vec::new());
    while let Some(index) = pending.pop() {
        if !std::mem::replace(&mut is_seen[index], true) {
            pending.extend(graph.callees(index));
            reached.push(&functions[index].1);
        }
    }
    reached.into_iter().flat_map(imports).filter(|import| import.may_reenter())
}

fn system_calls(functions: &[(Callee, Function)]) -> impl Iterator<Item = &Arc<Import>> {
    let all = functions.iter().flat_map(|(_, function)| imports(function));
    all.filter(|import| import.on_throw == OnThrow::CatchWithRoom)
}

fn imports(function: &Function) -> impl Iterator<Item = &Arc<Import>> {
    function.callees().filter_map(|callee| match callee {
        Callee::Import(import) => Some(import),
        _ => None,
    })
}
