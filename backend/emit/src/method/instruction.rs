//! Operands and instructions.

use ironjar_classfile::{Condition, FieldAccess, Invoke, JvmType, Label, Local, Op};
use ironjar_ir::{Arith, Callee, Inst, Opcode, Operand, Relation, Test, Ty, Value, Width};
use ironjar_links::{Target, runtime};

use super::{Address, Emitter};
use crate::accessors::{elements, loader, storer};

impl Emitter<'_> {
    pub(super) fn operand(&mut self, operand: Operand) {
        match operand {
            Operand::Value(value) => match self.trees.inlined(value) {
                Some(inst) => {
                    self.arguments(inst);
                    self.operator(inst);
                }
                None => _ = self.code.load(self.local(value)),
            },
            Operand::Int(value) => _ = self.code.int(value),
            Operand::Long(value) => _ = self.code.long(value),
            Operand::Float(bits) => _ = self.code.float(f32::from_bits(bits)),
            Operand::Double(bits) => _ = self.code.double(f64::from_bits(bits)),
            Operand::Null => _ = self.code.null(),
            Operand::Frame(offset) => self.address_from(self.stack().1, offset),
            Operand::Slot(..) => unreachable!("lay_out_frame removes slots"),
            Operand::Symbol(symbol, offset) => match self.environment.address(symbol) {
                Address::Number(number) => _ = self.code.long(number.wrapping_add(offset)),
                Address::Static(start) => {
                    self.code.field(FieldAccess::GetStatic, &runtime::Statics::BASE());
                    self.code.long(start.wrapping_add(offset)).op(Op::LAdd);
                }
            },
        }
    }

    pub(super) fn local(&self, value: Value) -> Local {
        self.locals[value.index()].expect("a value off the stack has a local")
    }

    pub(super) fn stack(&self) -> (Local, Local) {
        self.stack.expect("a method that uses the stack takes its pointer")
    }

    fn address_from(&mut self, base: Local, offset: i64) {
        self.code.load(base);
        if offset != 0 {
            self.code.long(offset).op(Op::LAdd);
        }
    }

    pub(super) fn line(&mut self, line: u32) {
        if line != 0 {
            self.code.line(line);
        }
    }

    /// Pushes what the instruction's own opcode takes.
    pub(super) fn arguments(&mut self, inst: &Inst) {
        match &inst.opcode {
            Opcode::Load(width) => _ = self.code.field(FieldAccess::GetStatic, &loader(*width).0),
            Opcode::Store(width) => _ = self.code.field(FieldAccess::GetStatic, &storer(*width).0),
            Opcode::Call(Callee::Import(import)) if import.is_one_instruction() => {
                for (&arg, ty) in inst.args.iter().zip(&import.java_type().params) {
                    self.operand(arg);
                    self.code.cast(ty);
                }
                return;
            }
            Opcode::Call(callee) if self.environment.method(callee).takes_stack => {
                self.operand(Operand::STACK_POINTER)
            }
            Opcode::LoadElement(width) | Opcode::StoreElement(width) => {
                self.operand(inst.args[0]);
                self.code.cast(&JvmType::Array(elements(*width).0.into()));
                return inst.args[1..].iter().for_each(|&arg| self.operand(arg));
            }
            Opcode::Select(_) => return,
            _ if self.is_negation(inst) => return self.operand(inst.args[1]),
            _ => {}
        }
        inst.args.iter().for_each(|&arg| self.operand(arg));
    }

    fn is_negation(&self, inst: &Inst) -> bool {
        matches!(inst.opcode, Opcode::Arith(Arith::Sub)) && inst.args[0].constant() == Some(0)
    }

    /// Leaves the first result, if any, on the stack.
    pub(super) fn operator(&mut self, inst: &Inst) {
        if matches!(inst.opcode, Opcode::Call(_) | Opcode::Helper(..)) {
            self.line(inst.line);
        }
        let result = inst.results.first().map(|&result| self.function.ty(result));
        match &inst.opcode {
            _ if self.is_negation(inst) => {
                self.code.op(if result == Some(Ty::Int) { Op::INeg } else { Op::LNeg })
            }
            Opcode::Arith(arith) => {
                self.code.op(arith_op(*arith, result.expect("arithmetic has a result")))
            }
            Opcode::Jvm(op) => self.code.op(*op),
            Opcode::Load(width) => self.code.invoke(Invoke::Virtual, &loader(*width).1),
            Opcode::Store(width) => self.code.invoke(Invoke::Virtual, &storer(*width).1),
            Opcode::LoadElement(width) => self.code.op(elements(*width).1),
            Opcode::StoreElement(width) => self.code.op(elements(*width).2),
            Opcode::Helper(method, _) => self.code.invoke_static(method),
            Opcode::Call(Callee::Import(import)) if import.is_one_instruction() => {
                match &import.target {
                    Target::Field(access, field) => self.code.field(*access, field),
                    Target::InstanceOf(ty) => self.code.instance_of(ty),
                    _ => unreachable!("it is more than one instruction"),
                }
            }
            Opcode::Call(callee) => {
                self.code.invoke_static(&self.environment.method(callee).method)
            }
            Opcode::Select(test) => {
                let (otherwise, done) = (self.code.new_label(), self.code.new_label());
                self.jump_if(test.negated(), &inst.args, otherwise);
                self.operand(inst.args[2]);
                self.code.goto(done).bind(otherwise);
                self.operand(inst.args[3]);
                self.code.bind(done)
            }
            Opcode::Show(name) => {
                let local = self.code.named_local(name);
                self.code.store(local)
            }
            Opcode::Compare(_) => unreachable!("expand_tests removes comparisons"),
        };
    }

    /// Moves the results of the instruction just run into their locals.
    pub(super) fn keep_results(&mut self, inst: &Inst) {
        for (&result, position) in inst.results.iter().zip(0..) {
            let local = self.locals[result.index()];
            if position > 0 && local.is_some() {
                let (field, method) = loader(Width::of_slot(self.function.ty(result)));
                self.code.field(FieldAccess::GetStatic, field);
                self.address_from(self.stack().1, -8 * position);
                self.code.invoke(Invoke::Virtual, method);
            }
            match local {
                Some(local) => _ = self.code.store(local),
                None if position == 0 => _ = self.code.pop(),
                None => {}
            }
        }
    }

    pub(super) fn give_results(&mut self, results: &[Operand]) {
        for (&result, position) in results.iter().zip(0..).skip(1) {
            let (field, method) = storer(Width::of_slot(self.function.ty(result)));
            self.code.field(FieldAccess::GetStatic, field);
            self.address_from(self.stack().0, -8 * position);
            self.operand(result);
            self.code.invoke(Invoke::Virtual, method);
        }
        results.iter().take(1).for_each(|&first| self.operand(first));
    }

    /// Tests the first two of `args`.
    pub(super) fn jump_if(&mut self, test: Test, args: &[Operand], target: Label) {
        use Condition::*;
        debug_assert!(!test.is_unsigned, "expand_tests removes unsigned tests");
        let [against_zero, between_ints, against_null, between_objects] = match test.relation {
            Relation::Eq => [ZeroEq, IntEq, Null, Same],
            Relation::Ne => [ZeroNe, IntNe, NonNull, NotSame],
            Relation::Lt => [ZeroLt, IntLt, Null, Same],
            Relation::Le => [ZeroLe, IntLe, Null, Same],
            Relation::Gt => [ZeroGt, IntGt, Null, Same],
            Relation::Ge => [ZeroGe, IntGe, Null, Same],
        };
        self.operand(args[0]);
        if !matches!(args[1], Operand::Int(0) | Operand::Null) {
            self.operand(args[1]);
        }
        let condition = match (args[1], self.function.ty(args[1])) {
            (Operand::Int(0), _) => against_zero,
            (Operand::Null, _) => against_null,
            (_, Ty::Int) => between_ints,
            (_, Ty::Object) => between_objects,
            _ => {
                self.code.op(Op::LCmp);
                against_zero
            }
        };
        self.code.jump(condition, target);
    }
}

fn arith_op(arith: Arith, ty: Ty) -> Op {
    use Op::*;
    let by_type: &[Op] = match arith {
        Arith::Add => &[IAdd, LAdd, FAdd, DAdd],
        Arith::Sub => &[ISub, LSub, FSub, DSub],
        Arith::Mul => &[IMul, LMul, FMul, DMul],
        Arith::Div => &[IDiv, LDiv, FDiv, DDiv],
        Arith::Rem => &[IRem, LRem, FRem, DRem],
        Arith::Shl => &[IShl, LShl],
        Arith::Shr => &[IShr, LShr],
        Arith::Ushr => &[IUshr, LUshr],
        Arith::And => &[IAnd, LAnd],
        Arith::Or => &[IOr, LOr],
        Arith::Xor => &[IXor, LXor],
    };
    by_type[ty as usize]
}
