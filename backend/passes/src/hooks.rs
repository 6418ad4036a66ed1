//! In a guest, puts a plain call in front of each hook, which `headroom` then treats as any other.
//!
//! It assumes that the hooks' functions are in the program.

use ironjar_ir::{BlockId, Builder, Callee, Function, Program};

pub fn run(Program { functions, hooks, is_guest, .. }: &mut Program) {
    for hook in hooks.iter().filter(|_| *is_guest) {
        let target = Callee::Function(hook.symbol);
        let body = functions.iter().find(|(name, _)| *name == target).expect("a hook is a root");
        let signature = body.1.signature();
        let mut function = Function::new(&signature);
        let mut b = Builder::new(&mut function);
        let results = b.call(target, &b.params_of(BlockId::ENTRY), &signature.results);
        b.ret(&results);
        functions.push((Callee::Hook(hook.symbol), function));
    }
}
