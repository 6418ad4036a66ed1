//! Turns an address in a view into an index of its array.

use ironjar_classfile::Op;
use ironjar_ir::{Arith, Builder, Inst, Opcode, Operand, Ty};

/// `address >> shift` as an `int`, for an address that is a multiple of `1 << shift`. It undoes the
/// scaling where it can, as HotSpot would not.
pub(super) fn index_at(b: &mut Builder, address: Operand, shift: u32) -> Operand {
    let parts = |b: &Builder, operand| match b.definition(operand)? {
        Inst { opcode: Opcode::Arith(op), args, .. } => Some((*op, args[0], args[1])),
        _ => None,
    };
    let factor = |b: &Builder, operand| match parts(b, operand)? {
        (Arith::Shl, scaled, Operand::Int(count @ 0..32)) => Some((scaled, 1_i64 << count)),
        (Arith::Mul, scaled, Operand::Long(factor)) => Some((scaled, factor)),
        _ => None,
    };
    let is_whole = |number: i64| number.trailing_zeros() >= shift;
    let (mut rest, mut index) = (address, Operand::Int(0));
    let is_term = |b: &Builder, it: Operand| {
        it.constant().or(factor(b, it).map(|it| it.1)).is_some_and(is_whole)
    };
    loop {
        let (term, others) = match parts(b, rest) {
            Some((Arith::Add, left, right)) if is_term(b, right) => (right, Some(left)),
            Some((Arith::Add, left, right)) if is_term(b, left) => (left, Some(right)),
            _ => (rest, None),
        };
        let own = match factor(b, term).filter(|it| is_whole(it.1)) {
            Some((scaled, factor)) => {
                let narrow = b.resize(scaled, Ty::Int);
                b.mul(narrow, Operand::Int((factor >> shift) as i32))
            }
            None => {
                let elements = b.ushr(term, shift);
                b.convert(Op::L2I, elements)
            }
        };
        index = b.add(index, own);
        let Some(others) = others else { return index };
        rest = others;
    }
}
