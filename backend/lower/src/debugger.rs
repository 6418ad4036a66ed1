//! Keeps a named JVM local for each variable of the user's, for a debugger to show.
//!
//! A scalar in a register is copied there as it is assigned. Anything else is read from memory by
//! the runtime, which does so only under a debugger, after each line that may have changed it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use ironjar_bitcode::ir::{self as llvm, Assignment, BlockIndex, Field, Form, Scalar, ValueKind};
use ironjar_classfile::{JvmType, LocalName};
use ironjar_ir::{Effect, Opcode, Operand, Ty};
use ironjar_links::runtime::Debugger;
use rustc_hash::FxHashMap;

use super::aliases::Aliases;
use super::memory::MemoryOps;
use super::{Lowering, Result};

/// Bounds the code after one line. The variables that were declared last are taken.
const MOST_REFRESHED: usize = 16;

pub struct Shown<'a> {
    /// With their variables, by the instruction that they precede.
    assignments: FxHashMap<(BlockIndex, u32), Vec<(usize, &'a Assignment)>>,
    aliases: Aliases,
    homes: Vec<Homes>,
    /// The variables that the line at hand may have changed.
    stale: BTreeSet<usize>,
}

/// Each address is that of the variable's first byte.
#[derive(Clone, Default)]
struct Homes {
    in_memory: Vec<(Range<u64>, Operand)>,
    /// For the bytes that are in registers.
    copy: Option<Operand>,
}

impl<'a> Shown<'a> {
    pub fn of(function: &'a llvm::Function) -> Option<Self> {
        if function.variables.is_empty() {
            return None;
        }
        let mut assignments: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (index, variable) in function.variables.iter().enumerate() {
            for it in &variable.assignments {
                assignments.entry((it.block, it.position)).or_default().push((index, it));
            }
        }
        let homes = vec![Homes::default(); function.variables.len()];
        Some(Self { assignments, aliases: Aliases::of(function), homes, stale: BTreeSet::new() })
    }
}

/// The bytes of its variable that a field depends on.
fn extent(field: &Field) -> Range<u64> {
    let size = match field.form {
        _ if field.is_indirect => return 0..8,
        Form::Text { length_offset } => {
            return field.offset.min(length_offset)..field.offset.max(length_offset) + 8;
        }
        other => size_of(other),
    };
    field.offset..field.offset + u64::from(size)
}

fn size_of(form: Form) -> u32 {
    match form {
        Form::Bool => 1,
        Form::Char | Form::Float => 4,
        Form::Int { bytes, .. } => bytes,
        Form::Double | Form::Text { .. } => 8,
    }
}

/// Whether it can change while its variable does not.
fn lies_behind_a_pointer(field: &Field) -> bool {
    field.is_indirect || matches!(field.form, Form::Text { .. })
}

impl Lowering<'_> {
    /// Comes before each instruction and terminator. `line` is that of the instruction.
    pub(super) fn show_variables(&mut self, position: usize, line: Option<u32>) -> Result<()> {
        let Some(mut shown) = self.shown.take() else { return Ok(()) };
        if line.is_none_or(|line| line != 0 && line != self.b.line) {
            for index in std::mem::take(&mut shown.stale).into_iter().rev().take(MOST_REFRESHED) {
                self.refresh(index, &shown.homes[index]);
            }
        }
        let due = shown.assignments.remove(&(self.current, position as u32));
        for (index, assignment) in due.unwrap_or_default() {
            self.assign(index, assignment, &mut shown.homes[index])?;
        }
        let next = self.source.blocks[self.current as usize].instructions.get(position);
        if let Some(next) = next {
            let line = if next.line == 0 { self.b.line } else { next.line };
            shown.stale.extend(shown.aliases.changed_by(&next.operation).filter(|&index| {
                let variable = &self.source.variables[index];
                (variable.line..=*variable.lines.end()).contains(&line)
            }));
        }
        self.shown = Some(shown);
        Ok(())
    }

    /// Gives the line at hand an instruction, for breakpoints and coverage. One such as `return 1`
    /// has none left after SROA. The paths of other files than the user's start with a slash.
    pub(super) fn keep_line(&mut self) {
        if self.source.source_file.as_ref().is_some_and(|path| !path.starts_with('/')) {
            self.b.helper(Debugger::line(), Effect::Writes, &[]);
        }
    }

    fn assign(&mut self, index: usize, assignment: &Assignment, homes: &mut Homes) -> Result<()> {
        let (variable, value) = (&self.source.variables[index], &assignment.value);
        let (parts, Range { start, end }) = (self.value(value)?, assignment.bytes.clone());
        let overlaps = |it: &&Field| extent(it).start < end && start < extent(it).end;
        let fields = variable.fields.iter().filter(overlaps);
        // It has none if it is defined in dead code.
        let Some(&first) = parts.first() else { return Ok(()) };
        if assignment.is_address {
            let base = self.b.offset(first, -(start as i64));
            let is_param = |local| local < self.source.params.len() as u32;
            let is_alloca = matches!(first, Operand::Slot(..));
            if is_alloca || matches!(value.kind, ValueKind::Local(it) if is_param(it) && start == 0)
            {
                homes.in_memory.push((start..end, base));
            }
            // A local is declared before it has a value.
            fields.filter(|_| !is_alloca).for_each(|field| self.show_at(index, field, base));
            return Ok(());
        }
        let llvm::Type::Scalar(scalar) = value.ty else { return Ok(()) };
        let size = u64::from(scalar.bits().div_ceil(8));
        let mut is_copied = false;
        for field in fields {
            if !lies_behind_a_pointer(field) && extent(field) == (start..start + size) {
                self.show_scalar(index, field, first, scalar);
                continue;
            }
            let extents = variable.fields.iter().map(|it| extent(it).end);
            // An assignment may begin within the last field, and reach past it.
            let room = extents.max().unwrap_or(0) + 16;
            let copy = *homes.copy.get_or_insert_with(|| self.b.function.new_slot(room, 8));
            if size <= 16 && !std::mem::replace(&mut is_copied, true) {
                let address = self.b.offset(copy, start as i64);
                self.b.store_value(address, &value.ty, &parts);
            }
            self.show_at(index, field, copy);
        }
        Ok(())
    }

    fn refresh(&mut self, index: usize, homes: &Homes) {
        for field in &self.source.variables[index].fields {
            let (needed, mut homes_of) = (extent(field), homes.in_memory.iter());
            let own = homes_of.find(|it| it.0.start <= needed.start && needed.end <= it.0.end);
            let copy = homes.copy.filter(|_| lies_behind_a_pointer(field));
            if let Some(base) = own.map(|it| it.1).or(copy) {
                self.show_at(index, field, base);
            }
        }
    }

    fn show_at(&mut self, index: usize, field: &Field, mut base: Operand) {
        if field.is_indirect {
            base = self.read(base, 0, 8);
        }
        let word = self.read(base, field.offset, size_of(field.form));
        let Form::Text { length_offset } = field.form else {
            return self.show_scalar(index, field, word, Scalar::Int(64));
        };
        let length = self.read(base, length_offset, 8);
        let text = self.b.helper(Debugger::text(), Effect::Reads, &[word, length])[0];
        self.show(index, field, JvmType::string(), text);
    }

    fn read(&mut self, base: Operand, offset: u64, bytes: u32) -> Operand {
        let arguments = [self.b.offset(base, offset as i64), Operand::Int(bytes as i32)];
        self.b.helper(Debugger::read(), Effect::Reads, &arguments)[0]
    }

    /// `value` holds the field's bits, zero-extended.
    fn show_scalar(&mut self, index: usize, field: &Field, value: Operand, scalar: Scalar) {
        let ty = match field.form {
            Form::Bool => JvmType::Boolean,
            Form::Float => JvmType::Float,
            Form::Double => JvmType::Double,
            Form::Int { bytes: 8, .. } | Form::Int { bytes: 4, is_signed: false } => JvmType::Long,
            _ => JvmType::Int,
        };
        let wanted = Ty::of(&ty);
        let mut value = match scalar {
            _ if self.b.ty(value) == wanted => value,
            Scalar::Float => self.bits_as(value, Ty::Int, wanted),
            Scalar::Double => self.bits_as(value, Ty::Long, wanted),
            _ => self.bits_as(value, self.b.ty(value), wanted),
        };
        match field.form {
            Form::Int { bytes: bytes @ 1..=2, is_signed: true } => {
                value = self.b.sign_extend(value, 8 * bytes)
            }
            Form::Char => {
                let text = self.b.helper(Debugger::character(), Effect::Reads, &[value])[0];
                return self.show(index, field, JvmType::string(), text);
            }
            _ => {}
        }
        self.show(index, field, ty, value);
    }

    /// `integer` is the type of the value's own bits.
    fn bits_as(&mut self, mut value: Operand, integer: Ty, wanted: Ty) -> Operand {
        if self.b.ty(value) != integer {
            value = self.b.reinterpret(value, integer);
        }
        let sized = self.b.resize(value, if wanted.bits() == 32 { Ty::Int } else { Ty::Long });
        if self.b.ty(sized) == wanted { sized } else { self.b.reinterpret(sized, wanted) }
    }

    fn show(&mut self, index: usize, field: &Field, ty: JvmType, value: Operand) {
        let lines = self.source.variables[index].lines.clone();
        let name = LocalName { name: field.name.as_str().into(), ty, lines };
        self.b.push(Opcode::Show(Arc::new(name)), &[value], &[]);
    }
}
