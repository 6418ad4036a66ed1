//! Runs a function on a Java array itself, in place of the copy that a slice argument would get.
//!
//! That is possible where the copy's address, once the functions that take it are inlined, only
//! leads to loads and stores of whole elements. The address becomes a constant, so that all
//! arithmetic on it still works, and each access finds its index from it.
//!
//! It assumes what the `jvm` crate's `View` does: it allocates the copy, fills it, stores it
//! back at the end if Rust could change it, and frees it. Java must not run meanwhile, since it
//! could see or change the array.

mod addresses;
mod indices;
mod races;

use ironjar_emit::estimate::estimated_size;
use ironjar_ir::{
    Callee, Cfg, Dominators, Exit, Function, Inst, Opcode, Operand, Operands, Program, Value, Width,
};
use ironjar_links::runtime::ArrayViews;
use rayon::prelude::*;

use self::addresses::{Addresses, Obstacle};
use self::indices::index_at;
use crate::call_graph::CallGraph;
use crate::fold::tidy;
use crate::rebuild::{Rebuild, rebuild};
use crate::splice::splice_all;

const ALLOCATE: &str = "__ironjar_allocateView";
const FREE: &str = "__ironjar_freeView";

/// It is not null, and adds nothing to the 32 bits of an index.
const START: i64 = 1 << 40;

const MOST_ROUNDS: usize = 6;
const LARGEST_FUNCTION: usize = 5000;

/// One argument's copy.
#[derive(Clone, Copy)]
struct View {
    address: Value,
    array: Value,
    width: Width,
}

struct Context<'a> {
    graph: &'a CallGraph,
    functions: &'a [(Callee, Function)],
    runs_java: Vec<bool>,
    allocate: Callee,
    free: Callee,
}

pub fn run(program: &mut Program) {
    let find = |name| program.symbols.find(name).map(Callee::Function);
    let (Some(allocate), Some(free)) = (find(ALLOCATE), find(FREE)) else { return };
    let (graph, functions) = (&CallGraph::of(program), &program.functions);
    let runs_java = graph.reaching(functions, can_return, is_call_of_java);
    let context = Context { graph, functions, runs_java, allocate, free };
    let changed: Vec<Option<Function>> =
        functions.par_iter().map(|it| context.convert(&it.1)).collect();
    for ((_, function), changed) in program.functions.iter_mut().zip(changed) {
        changed.into_iter().for_each(|it| *function = it);
    }
}

/// By block. Nearly any function can panic, and a panic's hook can do anything.
fn can_return(function: &Function) -> Vec<bool> {
    let returning = function.block_ids().filter(|&it| function[it].terminator.exit == Exit::Return);
    Cfg::of(function).reaching(returning)
}

fn is_call_of_java(inst: &Inst) -> bool {
    matches!(inst.callee(), Some(Callee::Import(it)) if it.may_reenter() && !it.calls_runtime())
}

impl Context<'_> {
    /// Nothing if every view must stay a copy.
    fn convert(&self, original: &Function) -> Option<Function> {
        self.views(original).first()?;
        let (mut function, mut converted) = (original.clone(), None);
        let mut rounds = 0;
        loop {
            let views = self.views(&function);
            let all =
                Vec::from_iter(views.iter().map(|&it| Addresses::of(&function, it, &self.free)));
            let (mut sites, mut ready) = (Vec::new(), None);
            for (&view, addresses) in views.iter().zip(&all) {
                match addresses.obstacle(&function) {
                    None if self.is_undisturbed(&function, view, addresses)
                        && races::are_harmless(&function, view, addresses, &all) =>
                    {
                        ready = Some((view, addresses));
                    }
                    Some(Obstacle::Calls(calls)) => sites.extend(calls),
                    _ => {}
                }
            }
            if let Some((view, addresses)) = ready {
                rebuild(&mut function, |state, inst| replace(state, inst, view, addresses));
                tidy(&mut function);
                converted = Some(function.clone());
                continue;
            }
            sites.sort_unstable();
            sites.dedup();
            let bodies = sites.into_iter().filter_map(|site @ (block, position)| {
                let callee @ Callee::Function(_) = function[block].insts[position].callee()? else {
                    return None;
                };
                Some((site, &self.functions[self.graph.index(callee)?].1))
            });
            let bodies = Vec::from_iter(bodies);
            let size: usize =
                bodies.iter().map(|it| it.1).chain([&function]).map(estimated_size).sum();
            rounds += 1;
            if bodies.is_empty() || size > LARGEST_FUNCTION || rounds > MOST_ROUNDS {
                return converted;
            }
            splice_all(&mut function, bodies.into_iter());
        }
    }

    fn views(&self, function: &Function) -> Vec<View> {
        let fill = ArrayViews::fill();
        let view = |inst: &Inst| {
            let &[array, Operand::Int(repr), address] = &inst.args[..] else { return None };
            let width = match u8::try_from(repr).ok()? {
                b'B' => Width::Byte,
                b'S' => Width::Char,
                b'I' => Width::Int,
                b'J' => Width::Long,
                b'F' => Width::Float,
                b'D' => Width::Double,
                _ => return None,
            };
            let address = address.value()?;
            let mut allocations = function.insts().filter(|it| it.callee() == Some(&self.allocate));
            allocations.find(|it| it.results[0] == address)?;
            Some(View { address, array: array.value()?, width })
        };
        function.insts().filter(|inst| inst.is_helper(&fill)).filter_map(view).collect()
    }

    /// Whether the array is at hand for each access, and no Java runs before the last.
    fn is_undisturbed(&self, function: &Function, view: View, addresses: &Addresses) -> bool {
        let (cfg, homes) = (Cfg::of(function), function.homes());
        let dominators = Dominators::of(&cfg);
        let is_access = |inst: &Inst| addresses.is_access(inst);
        let accessing =
            || function.block_ids().filter(|&id| function[id].insts.iter().any(is_access));
        // A block in a loop could meet the array of a later round.
        let home = homes[view.array.index()];
        let leads_home = cfg.reaching([home].into_iter());
        if !accessing().all(|id| dominators.dominates(home, id))
            || function[home].successors().any(|next| leads_home[next.index()])
        {
            return false;
        }
        let (leads_to_access, start) = (cfg.reaching(accessing()), homes[view.address.index()]);
        let is_earlier = cfg.reaching([start].into_iter());
        function.block_ids().filter(|&id| id == start || !is_earlier[id.index()]).all(|id| {
            let insts = &function[id].insts;
            let end = match function[id].successors().any(|next| leads_to_access[next.index()]) {
                true => insts.len(),
                false => insts.iter().rposition(is_access).unwrap_or(0),
            };
            !insts[..end].iter().any(|inst| {
                let callee = inst.callee().and_then(|it| self.graph.index(it));
                is_call_of_java(inst) || callee.is_some_and(|it| self.runs_java[it])
            })
        })
    }
}

fn replace(
    state: &mut Rebuild,
    inst: &Inst,
    View { address, array, width }: View,
    addresses: &Addresses,
) -> Option<Operands> {
    if inst.results.first() == Some(&address) {
        return Some([Operand::Long(START)][..].into());
    }
    if !addresses.is_access(inst) {
        return addresses.is_upkeep(inst).then(Operands::new);
    }
    let (array, args) =
        (state.operand(array.into()), inst.args.iter().map(|&it| state.operand(it)));
    let (args, b) = (Operands::from_iter(args), &mut state.b);
    let index = index_at(b, args[0], width.bytes().ilog2());
    let Opcode::Load(wanted) = inst.opcode else {
        let value = b.reinterpret(args[1], width.ty());
        return Some(b.push(Opcode::StoreElement(width), &[array, index, value], &[]));
    };
    let element = b.push_one(Opcode::LoadElement(width), &[array, index], width.ty());
    let element = if width == Width::Char { b.low_bits(element, 16) } else { element };
    Some([b.reinterpret(element, wanted.ty())][..].into())
}
