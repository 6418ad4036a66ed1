//! Loads, stores, and the handles by which objects get into memory.

use ironjar_classfile::Op;
use ironjar_links::runtime;

use super::Builder;
use crate::{Effect, Inst, Opcode, Operand, Operands, Ty, Value, Width};

impl Builder<'_> {
    /// A `Byte` comes back zero-extended.
    pub fn load(&mut self, width: Width, address: Operand) -> Operand {
        let loaded = self.push_one(Opcode::Load(width), &[address], width.ty());
        match width {
            Width::Byte => self.low_bits(loaded, 8),
            Width::Char => self.assume_bits(loaded, 16),
            _ => loaded,
        }
    }

    pub fn store(&mut self, width: Width, address: Operand, value: Operand) {
        // `Unsafe` takes a `byte` or a `char`, and the JIT trusts that it is in range.
        let value = match width {
            Width::Byte => self.convert(Op::I2B, value),
            Width::Char => self.low_bits(value, 16),
            _ => value,
        };
        self.push(Opcode::Store(width), &[address, value], &[]);
    }

    /// Stores any value in an 8-byte slot. An object goes through the handle table.
    pub fn spill(&mut self, slot: Operand, value: Operand) {
        let value = if self.ty(value) == Ty::Object { self.handle_of(value) } else { value };
        self.store(Width::of_slot(self.ty(value)), slot, value);
    }

    pub fn reload(&mut self, slot: Operand, ty: Ty) -> Operand {
        let loaded = self.load(Width::of_slot(ty), slot);
        if ty == Ty::Object { self.object_of(loaded) } else { loaded }
    }

    /// Like `reload`, but defines a value that already exists.
    pub fn reload_as(&mut self, slot: Operand, value: Value) {
        self.reload(slot, self.ty(value.into()));
        let load = self.function[self.block].insts.last_mut().expect("just pushed");
        load.results[0] = value;
    }

    /// Makes a local handle. It is dropped again if only `object_of` ever sees it.
    pub fn handle_of(&mut self, object: Operand) -> Operand {
        self.helper(runtime::Handles::newLocal(), Effect::Reads, &[object, Operand::STACK_POINTER])
            [0]
    }

    pub fn object_of(&mut self, handle: Operand) -> Operand {
        self.known_object(handle)
            .unwrap_or_else(|| self.helper(runtime::Handles::get(), Effect::Reads, &[handle])[0])
    }

    pub(super) fn known_object(&self, handle: Operand) -> Option<Operand> {
        match self.definition(handle) {
            Some(Inst { opcode: Opcode::Helper(method, _), args, .. })
                if *method == runtime::Handles::newLocal() =>
            {
                Some(args[0])
            }
            _ => (handle == Operand::Long(0)).then_some(Operand::Null),
        }
    }

    pub fn write_buffer(&mut self, buffer: Operand, parts: &[Operand]) {
        for (&part, index) in parts.iter().zip(0..) {
            let slot = self.offset(buffer, 8 * index);
            self.spill(slot, part);
        }
    }

    pub fn read_buffer(&mut self, buffer: Operand, types: &[Ty]) -> Operands {
        let parts = types.iter().zip(0..).map(|(&ty, index)| {
            let slot = self.offset(buffer, 8 * index);
            self.reload(slot, ty)
        });
        parts.collect()
    }

    pub fn copy_in_place(&mut self, to: Operand, from: Operand, len: u32, may_overlap: bool) {
        let mut accesses: Vec<(u32, Width)> = Width::covering(len).collect();
        if len > 8 && (len % 8).count_ones() > 1 {
            // One overlapping word is cheaper than the small pieces of a tail.
            accesses.truncate(len as usize / 8);
            accesses.push((len - 8, Width::Long));
        }
        for batch in accesses.chunks(if may_overlap { accesses.len().max(1) } else { 1 }) {
            let loaded = batch.iter().map(|&(offset, width)| {
                let (to, from) = (self.offset(to, offset.into()), self.offset(from, offset.into()));
                (width, to, self.load(width, from))
            });
            for (width, to, value) in loaded.collect::<Vec<_>>() {
                self.store(width, to, value);
            }
        }
    }
}
