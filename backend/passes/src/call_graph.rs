//! Which function calls which, and the cycles among them.

use ironjar_ir::{Callee, Exit, Function, Inst, Program, reachable};
use ironjar_links::runtime;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::DfsPostOrder;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

/// Functions go by their index in the program's list.
pub(super) struct CallGraph {
    indices: FxHashMap<Callee, usize>,
    /// Those that check for room on the JVM's stack whenever they are called. Calls to them are
    /// no edges, which keeps all that can panic from being one cycle through `Display`.
    pub makes_own_room: Vec<bool>,
    /// For each function, with the calls that are no edges.
    pub all_callees: Vec<Vec<usize>>,
    graph: DiGraph<(), ()>,
    /// The strongly connected components, each after those that it calls.
    pub components: Vec<Vec<usize>>,
    component_of: Vec<usize>,
}

impl CallGraph {
    pub fn of(Program { functions, hooks, .. }: &Program) -> Self {
        // These start or end a panic, and so may run where the JVM's stack has little room.
        let methods = [runtime::Program::resumeThrowable(), runtime::Program::panicToThrowable()];
        let panic_hooks = hooks.iter().filter(|hook| methods.contains(&hook.method));
        let panic_hooks = Vec::from_iter(panic_hooks.map(|hook| Callee::Function(hook.symbol)));
        let indices: FxHashMap<Callee, usize> =
            functions.iter().map(|(name, _)| name.clone()).zip(0..).collect();
        let scanned = functions.par_iter().map(|(name, function)| {
            let callees = function.callees().filter_map(|callee| indices.get(callee).copied());
            let mut callees = Vec::from_iter(callees);
            callees.sort_unstable();
            callees.dedup();
            (panic_hooks.contains(name) || starts_panic(name, function), callees)
        });
        let (makes_own_room, all_callees): (Vec<bool>, Vec<Vec<usize>>) = scanned.unzip();
        let mut graph = DiGraph::new();
        functions.iter().for_each(|_| _ = graph.add_node(()));
        for (caller, callees) in all_callees.iter().enumerate() {
            for &callee in callees.iter().filter(|&&it| !makes_own_room[it]) {
                graph.add_edge(NodeIndex::new(caller), NodeIndex::new(callee), ());
            }
        }

        // Inside a component, a function comes after those that it calls, but for back edges.
        let mut position = vec![0; functions.len()];
        let (mut search, mut count) = (DfsPostOrder::empty(&graph), 0);
        for root in graph.node_indices() {
            search.move_to(root);
            while let Some(node) = search.next(&graph) {
                position[node.index()] = count;
                count += 1;
            }
        }
        let mut component_of = vec![0; functions.len()];
        let components = kosaraju_scc(&graph).into_iter().enumerate().map(|(number, nodes)| {
            let mut members: Vec<usize> = nodes.into_iter().map(NodeIndex::index).collect();
            members.sort_unstable_by_key(|&member| position[member]);
            members.iter().for_each(|&member| component_of[member] = number);
            members
        });
        let components = components.collect();
        Self { indices, makes_own_room, all_callees, graph, components, component_of }
    }

    /// Nothing for what has no IR yet, such as an import.
    pub fn index(&self, callee: &Callee) -> Option<usize> {
        self.indices.get(callee).copied()
    }

    pub fn callees(&self, caller: usize) -> impl Iterator<Item = usize> {
        self.graph.neighbors(NodeIndex::new(caller)).map(NodeIndex::index)
    }

    /// Groups of functions. Each calls only into earlier groups, but for the calls that close a cycle.
    pub fn levels(&self) -> Vec<Vec<usize>> {
        let (mut levels, mut level_of) = (Vec::new(), vec![None; self.component_of.len()]);
        for &function in self.components.iter().flatten() {
            let below = self.callees(function).filter_map(|callee| level_of[callee]).max();
            let level = below.map_or(0, |it: usize| it + 1);
            level_of[function] = Some(level);
            levels.resize(levels.len().max(level + 1), Vec::new());
            levels[level].push(function);
        }
        levels
    }

    /// For each function, whether it or one that it calls has an instruction that `is_wanted`, in
    /// one of the blocks that `counted` marks.
    pub fn reaching(
        &self,
        functions: &[(Callee, Function)],
        counted: impl Fn(&Function) -> Vec<bool>,
        is_wanted: impl Fn(&Inst) -> bool,
    ) -> Vec<bool> {
        let (mut callers, mut pending) = (vec![Vec::new(); functions.len()], Vec::new());
        for (index, (_, function)) in functions.iter().enumerate() {
            let blocks = function.blocks.iter().zip(counted(function)).filter(|it| it.1);
            for inst in blocks.flat_map(|it| &it.0.insts) {
                pending.extend(is_wanted(inst).then_some(index));
                if let Some(callee) = inst.callee().and_then(|it| self.index(it)) {
                    callers[callee].push(index);
                }
            }
        }
        reachable(functions.len(), pending, |index| callers[index].iter().copied())
    }

    pub fn is_recursive(&self, function: usize) -> bool {
        self.components[self.component_of[function]].len() > 1
            || self.callees(function).any(|callee| callee == function)
    }
}

/// The code that starts a panic never returns, and calls the payload or a hook through a pointer.
fn starts_panic(name: &Callee, function: &Function) -> bool {
    matches!(name, Callee::Function(_))
        && !function.blocks.iter().any(|block| matches!(block.terminator.exit, Exit::Return))
        && function.callees().any(|callee| matches!(callee, Callee::Dispatch(..)))
}
