//! Builds an instruction or a terminator again, on operands of which more may be known.

use ironjar_classfile::Op;
use ironjar_links::runtime::Handles;

use super::Builder;
use super::fold::reinterpretation;
use crate::{Arith, Edge, Exit, Opcode, Operand, Operands, Ty};

impl Builder<'_> {
    pub fn repeat(&mut self, opcode: &Opcode, args: &[Operand], results: &[Ty]) -> Operands {
        let result = match (opcode, args) {
            (Opcode::Arith(Arith::Add), &[address, Operand::Long(offset)]) => {
                self.offset(address, offset)
            }
            (Opcode::Arith(op), &[left, right]) => self.arith(*op, left, right),
            (Opcode::Jvm(op), &[value]) if *op != Op::I2C => self.convert(*op, value),
            (Opcode::Compare(test), &[left, right]) => self.compare(*test, left, right),
            (Opcode::Select(test), &[left, right, if_true, if_false]) => {
                let condition = self.compare(*test, left, right);
                self.select(condition, if_true, if_false)
            }
            (Opcode::Helper(method, _), &[handle]) if *method == Handles::get() => {
                self.object_of(handle)
            }
            (Opcode::Helper(method, _), &[Operand::Null, _]) if *method == Handles::newLocal() => {
                Operand::Long(0)
            }
            (Opcode::Helper(method, _), &[value]) if matches!(results, &[ty] if ty != Ty::Object && *method == reinterpretation(ty)) => {
                self.reinterpret(value, results[0])
            }
            _ => return self.push(opcode.clone(), args, results),
        };
        [result][..].into()
    }

    /// Gives the position of the only edge that can be taken, if it is known.
    pub fn repeat_exit(&mut self, exit: Exit, args: &[Operand], edges: &[Edge]) -> Option<usize> {
        let taken = match (&exit, args) {
            (Exit::Branch(_), _) if edges[0] == edges[1] => 0,
            (Exit::Branch(test), &[left, right]) => {
                let condition = self.compare(*test, left, right);
                let Some(known) = condition.constant() else {
                    self.branch(condition, edges[0].clone(), edges[1].clone());
                    return None;
                };
                usize::from(known == 0)
            }
            (Exit::Switch(keys), &[Operand::Int(key)]) => {
                keys.iter().find(|it| it.0 == key).map_or(0, |it| it.1 as usize)
            }
            _ => {
                self.terminate(exit, args, edges.into());
                return None;
            }
        };
        self.jump(edges[taken].clone());
        Some(taken)
    }
}
