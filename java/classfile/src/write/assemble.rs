//! Lays out [`Code`] as a `Code` attribute (JVMS 4.7.3).

use super::code::{Insn, Switch};
use super::flow::{Flow, Reach, StackType};
use super::frames::stack_map_table;
use super::local_names::local_variable_table;
use super::pool::{Bytes, Pool};
use crate::{Code, Invoke, JvmType, Label, Literal, Local};

/// A jump's offset field, to be filled in once labels have positions.
struct Fixup {
    field: usize,
    origin: usize,
    target: Label,
    is_wide: bool,
}

struct Assembler<'a> {
    code: &'a Code,
    pool: &'a mut Pool,
    bytes: Vec<u8>,
    fixups: Vec<Fixup>,
}

/// Gives nothing if the code is too long, or a jump in it too far.
pub(crate) fn code_attribute(code: &Code, pool: &mut Pool) -> Option<Vec<u8>> {
    let flow = Flow::of(code);
    let mut assembler = Assembler { code, pool, bytes: Vec::new(), fixups: Vec::new() };
    let mut offsets = Vec::with_capacity(code.insns.len());
    let mut lines: Vec<(u16, u16)> = Vec::new();
    let mut line = None;
    for (insn, reach) in code.insns.iter().zip(&flow.reach) {
        let offset = assembler.bytes.len();
        offsets.push(offset as u32);
        match (insn, reach) {
            (Insn::Line(number), _) => line = Some(*number),
            (Insn::Label(_), _) | (_, Reach::Never) => {}
            (_, Reach::WithTop(top_slots)) => {
                let changed =
                    line.take().filter(|&new| lines.last().is_none_or(|old| old.1 != new));
                lines.extend(changed.map(|number| (offset as u16, number)));
                assembler.instruction(insn, *top_slots);
            }
        }
    }
    let Assembler { mut bytes, fixups, .. } = assembler;
    let offset_of = |label| offsets[flow.position(label)];
    for Fixup { field, origin, target, is_wide } in fixups {
        let distance = offset_of(target) as i32 - origin as i32;
        if is_wide {
            bytes[field..field + 4].copy_from_slice(&distance.to_be_bytes());
        } else {
            bytes[field..field + 2].copy_from_slice(&i16::try_from(distance).ok()?.to_be_bytes());
        }
    }

    let length = bytes.len() as u32;
    let mut out = Vec::with_capacity(bytes.len() * 2);
    out.put(u16::try_from(flow.max_stack).ok()?);
    out.put(u16::try_from(code.slots()).ok()?);
    out.extend(u32::from(u16::try_from(bytes.len()).ok()?).to_be_bytes());
    out.extend(bytes);
    let handlers = code.handlers.iter().filter(|h| offset_of(h.start) < offset_of(h.end));
    out.put_len(handlers.clone().count());
    for handler in handlers {
        for label in [handler.start, handler.end, handler.target] {
            out.put(offset_of(label) as u16);
        }
        out.put(pool.class(&handler.class));
    }

    let attributes = [
        ("StackMapTable", stack_map_table(code, &flow, &offsets, pool)),
        ("LineNumberTable", line_number_table(&lines)),
        ("LocalVariableTable", local_variable_table(code, &flow, &offsets, length, pool)),
    ];
    out.put_len(attributes.iter().filter(|(_, info)| info.is_some()).count());
    for (name, info) in attributes {
        let Some(info) = info else { continue };
        out.put(pool.utf8(name));
        out.extend((info.len() as u32).to_be_bytes());
        out.extend(info);
    }
    Some(out)
}

fn line_number_table(lines: &[(u16, u16)]) -> Option<Vec<u8>> {
    let mut out = Vec::new();
    out.put_len(lines.len());
    for &(offset, line) in lines {
        out.put(offset);
        out.put(line);
    }
    (!lines.is_empty()).then_some(out)
}

/// The JVM's typed opcodes come in the order int, long, float, double, reference.
fn opcode_rank(ty: &JvmType) -> u8 {
    match StackType::of(ty) {
        StackType::Int => 0,
        StackType::Long => 1,
        StackType::Float => 2,
        StackType::Double => 3,
        _ => 4,
    }
}

impl Assembler<'_> {
    fn instruction(&mut self, insn: &Insn, top_slots: u8) {
        match insn {
            Insn::Label(_) | Insn::Line(_) => {}
            Insn::Op(op) => self.bytes.push(*op as u8),
            Insn::Null => self.bytes.push(1),
            Insn::Int(value @ -1..=5) => self.bytes.push((3 + value) as u8),
            Insn::Int(value @ -128..=127) => self.bytes.extend([16, *value as u8]),
            Insn::Int(value @ -32768..=32767) => self.with_operand(17, *value as u16),
            Insn::Int(value) => self.literal(&Literal::Int(*value)),
            Insn::Long(value @ (0 | 1)) => self.bytes.push(9 + *value as u8),
            Insn::Long(value) => self.literal(&Literal::Long(*value)),
            Insn::Float(value) if value.to_bits() == 0 => self.bytes.push(11),
            Insn::Float(value) => self.literal(&Literal::Float(*value)),
            Insn::Double(value) if value.to_bits() == 0 => self.bytes.push(14),
            Insn::Double(value) => self.literal(&Literal::Double(*value)),
            Insn::String(text) => self.literal(&Literal::String(text.clone())),
            Insn::Class(name) => self.with_class(19, name),
            Insn::Load(local) => self.local(21, 26, *local),
            Insn::Store(local) => self.local(54, 59, *local),
            Insn::Dup => self.bytes.push(if top_slots == 2 { 92 } else { 89 }),
            Insn::Pop => self.bytes.push(if top_slots == 2 { 88 } else { 87 }),
            Insn::Goto(target) => self.jump(167, *target),
            Insn::Jump(condition, target) => self.jump(*condition as u8, *target),
            Insn::Switch(switch) => self.switch(switch),
            Insn::Return => self.bytes.push(172 + self.code.result.as_ref().map_or(5, opcode_rank)),
            Insn::Throw => self.bytes.push(191),
            Insn::Field(access, field) => {
                let index = self.pool.field(field);
                self.with_operand(*access as u8, index);
            }
            Insn::Invoke(kind, method) => {
                let index = self.pool.method(method);
                self.with_operand(*kind as u8, index);
                if *kind == Invoke::Interface {
                    self.bytes.extend([method.ty.param_slots() as u8 + 1, 0]);
                }
            }
            Insn::Dynamic(call) => {
                let index = self.pool.dynamic(call);
                self.with_operand(186, index);
                self.bytes.put(0);
            }
            Insn::New(class) => self.with_class(187, class),
            Insn::NewObjectArray(class) => self.with_class(189, class),
            Insn::Cast(class) => self.with_class(192, class),
            Insn::InstanceOf(class) => self.with_class(193, class),
        }
    }

    fn with_operand(&mut self, opcode: u8, operand: u16) {
        self.bytes.push(opcode);
        self.bytes.put(operand);
    }

    fn with_class(&mut self, opcode: u8, class: &str) {
        let index = self.pool.class(class);
        self.with_operand(opcode, index);
    }

    fn literal(&mut self, literal: &Literal) {
        let index = self.pool.literal(literal);
        match (literal, u8::try_from(index)) {
            (Literal::Long(_) | Literal::Double(_), _) => self.with_operand(20, index),
            (_, Ok(short)) => self.bytes.extend([18, short]),
            (_, Err(_)) => self.with_operand(19, index),
        }
    }

    fn local(&mut self, general: u8, compact: u8, local: Local) {
        let (slot, ty) = &self.code.locals[local.0 as usize];
        let rank = opcode_rank(ty);
        match *slot {
            0..=3 => self.bytes.push(compact + 4 * rank + *slot as u8),
            4..=255 => self.bytes.extend([general + rank, *slot as u8]),
            _ => {
                self.bytes.push(196);
                self.with_operand(general + rank, *slot as u16);
            }
        }
    }

    fn jump(&mut self, opcode: u8, target: Label) {
        let origin = self.bytes.len();
        self.fixups.push(Fixup { field: origin + 1, origin, target, is_wide: false });
        self.with_operand(opcode, 0);
    }

    fn switch(&mut self, switch: &Switch) {
        let origin = self.bytes.len();
        let table_len = switch.table_len();
        self.bytes.push(if table_len.is_some() { 170 } else { 171 });
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.wide_target(origin, switch.default);
        if let Some(len) = table_len {
            let low = switch.cases[0].0;
            let high = low + (len - 1) as i32;
            self.bytes.extend([low, high].into_iter().flat_map(i32::to_be_bytes));
            let mut cases = switch.cases.iter().peekable();
            for key in low..=high {
                let target = cases.next_if(|case| case.0 == key).map_or(switch.default, |c| c.1);
                self.wide_target(origin, target);
            }
        } else {
            self.bytes.extend((switch.cases.len() as u32).to_be_bytes());
            for &(key, target) in &switch.cases {
                self.bytes.extend(key.to_be_bytes());
                self.wide_target(origin, target);
            }
        }
    }

    fn wide_target(&mut self, origin: usize, target: Label) {
        self.fixups.push(Fixup { field: self.bytes.len(), origin, target, is_wide: true });
        self.bytes.extend([0; 4]);
    }
}
