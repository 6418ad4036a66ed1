//! Counts loads and stores, which cost the JIT far more than their bytes with the `ffm` memory.

use ironjar_ir::{Function, Inst, Opcode};

/// With more in one method, C1 runs out of registers. C2 then has no profile, and compiles it badly.
pub const MOST_IN_A_METHOD: usize = 200;

pub fn in_function(function: &Function) -> usize {
    function.insts().map(in_instruction).sum()
}

/// Results after the first travel through memory.
pub fn in_instruction(inst: &Inst) -> usize {
    match inst.opcode {
        Opcode::Load(_) | Opcode::Store(_) => 1,
        _ => inst.results.len().saturating_sub(1),
    }
}
