//! Decides whether Rust's memory stays safe if another Java thread changes the array meanwhile.
//!
//! Rust takes a slice to be still, so `unsafe` code may check an element in one place and trust it
//! in another. Without such a check, a race only gives Rust other input.

use ironjar_ir::{Callee, Exit, Function, Inst, Opcode, reachable};
use ironjar_links::{Target, runtime};

use super::View;
use super::addresses::Addresses;

pub(super) fn are_harmless(
    function: &Function,
    view: View,
    addresses: &Addresses,
    views: &[Addresses],
) -> bool {
    let is_load =
        |inst: &&Inst| matches!(inst.opcode, Opcode::Load(_)) && addresses.is_access(inst);
    let loads = Vec::from_iter(function.insts().filter(is_load));
    loads.len() <= 1
        || is_text(function, view)
        || !is_decided_by(function, &loads)
        || touches_only_arrays(function, views)
}

/// The bytes of a string are in an array of their own.
fn is_text(function: &Function, view: View) -> bool {
    matches!(
        function.definitions()[view.array.index()].and_then(Inst::callee),
        Some(Callee::Import(it)) if matches!(&it.target, Target::Call(_, method) if *method == runtime::Values::utf8())
    )
}

/// Whether a branch depends on what the loads give.
fn is_decided_by(function: &Function, loads: &[&Inst]) -> bool {
    let mut users = vec![Vec::new(); function.value_types.len()];
    let computed = function.insts().flat_map(|inst| {
        inst.results.iter().flat_map(|&result| inst.args.iter().map(move |&arg| (result, arg)))
    });
    for (user, used) in computed.chain(function.moves()) {
        used.value().into_iter().for_each(|value| users[value.index()].push(user.index()));
    }
    let loaded = loads.iter().map(|load| load.results[0].index());
    let depends = reachable(users.len(), loaded, |value| users[value].iter().copied());
    let branches = function.blocks.iter().map(|it| &it.terminator);
    let mut tested = branches
        .filter(|it| matches!(it.exit, Exit::Branch(_) | Exit::Switch(_)))
        .flat_map(|it| &it.args);
    tested.any(|it| it.value().is_some_and(|value| depends[value.index()]))
}

/// The JVM checks each access to an array. Panics may do as they like.
fn touches_only_arrays(function: &Function, views: &[Addresses]) -> bool {
    let mut insts = function.blocks.iter().filter(|it| !it.is_cold).flat_map(|it| &it.insts);
    insts.all(|inst| match &inst.opcode {
        _ if views.iter().any(|it| it.is_access(inst) || it.is_upkeep(inst)) => true,
        Opcode::Load(_) | Opcode::Store(_) => inst.args[0].value().is_none(),
        Opcode::Call(Callee::Import(_)) => true,
        Opcode::Call(_) => false,
        Opcode::Helper(method, _) => method.owner != runtime::Memory::CLASS.name(),
        _ => true,
    })
}
