//! Lets unwinding go on when a Java exception ends one of its `Drop`s, where rustc would abort.
//!
//! It goes on after the call that threw, so nothing may rely on that call: it is a whole drop, or
//! a call of Java or through a pointer, whose result is unused. Inlining leaves no other sign of
//! where a drop ends.
//!
//! It assumes that dead code is gone, and that a pad that aborts starts with `panic_in_cleanup`.

use ironjar_ir::{Block, Builder, Callee, Edge, Function, Opcode, Operand, Ty};
use ironjar_symbols::SymbolTable;

pub fn run(function: &mut Function, symbols: &SymbolTable) {
    let is_named = |callee: &Callee, part: &str| matches!(callee, Callee::Function(symbol) if symbols[*symbol].name.contains(part));
    let aborts = |pad: &Block| matches!(pad.insts.first().map(|it| &it.opcode), Some(Opcode::Call(it)) if is_named(it, "panic_in_cleanup"));
    let mut invokes: Vec<_> = function.block_ids().collect();
    invokes.retain(|&id| {
        let terminator = &function[id].terminator;
        terminator.exception().is_some() && aborts(&function[terminator.edges[1].target])
    });
    let suppress = symbols.find("__ironjar_suppressException");
    let Some(suppress) = suppress.filter(|_| !invokes.is_empty()) else { return };

    let uses = function.use_counts();
    for id in invokes {
        let Block { insts, terminator, .. } = &function[id];
        let Some((Opcode::Call(callee), results)) =
            insts.last().map(|it| (&it.opcode, &it.results))
        else {
            continue;
        };
        let is_opaque = match callee {
            Callee::Import(import) => !import.calls_runtime(),
            Callee::Dispatch(..) => true,
            Callee::Function(symbol) => is_callback(&symbols.rust_name(*symbol)),
            _ => false,
        };
        let is_ignored = !results.is_empty() && results.iter().all(|it| uses[it.index()] == 0);
        let exception = terminator.exception().expect("it is an invoke");
        let [normal, abort] = [0, 1].map(|index| terminator.edges[index].clone());
        if !(is_named(callee, "drop_in_place") || is_opaque && is_ignored) || !abort.args.is_empty()
        {
            continue;
        }
        let handler = function.new_block(&[Ty::Long]);
        function[handler].is_cold = true;
        function[id].terminator.edges[1] = Edge { target: handler, args: vec![exception.into()] };
        let line = function[id].terminator.line;
        let mut b = Builder::appending(function, handler);
        b.line = line;
        let caught: Vec<Operand> = b.params_of(handler);
        let goes_on = b.call(Callee::Function(suppress), &caught, &[Ty::Int]);
        b.branch(goes_on[0], normal, abort);
    }
}

/// Whether the function stands for a method of a Java object. LLVM calls it directly where it can
/// tell what is behind a `dyn`.
fn is_callback(path: &str) -> bool {
    let own = path.trim_start_matches('<').strip_prefix("jvm::export::");
    own.is_some_and(|it| it.starts_with("dynamic::proxy::Proxy<") || it.contains("::call_java"))
        || path.contains(" as jvm::export::dynamic::Dynamic>::proxy::{closure")
}
