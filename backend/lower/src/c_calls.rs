//! C's own ways to pass arguments.
//!
//! A `byval` struct crosses as its words, which is how rustc passes the same struct. The variadic
//! arguments lie in the caller's frame, as `va_arg` expects them, and their address comes last.

use std::borrow::Cow;

use ironjar_bitcode::ir::{ByValue, CForm, Call, Extension, Scalar, Type, Value};
use ironjar_ir::{Operand, Operands};

use super::integer::IntOps;
use super::memory::MemoryOps;
use super::parts::Int;
use super::{Lowering, Result, Unsupported};

const WORD: Type = Type::Scalar(Scalar::Int(64));

fn by_value(form: &CForm, index: usize) -> Option<&ByValue> {
    form.by_value.iter().find(|it| it.index == index)
}

fn words(size: u64) -> Type {
    Type::Aggregate((0..size).step_by(8).map(|offset| (offset, WORD)).collect())
}

fn size_and_alignment(ty: &Type) -> (u64, u64) {
    let plain = |bits: u32| (u64::from(bits.div_ceil(8)), if bits > 64 { 16 } else { 8 });
    match ty {
        Type::Void => plain(0),
        Type::Scalar(scalar) => plain(scalar.bits()),
        Type::Vector(lane, count) => plain(lane.bits() * count),
        Type::Aggregate(members) => members.iter().fold(plain(0), |all, (offset, member)| {
            let (size, alignment) = size_and_alignment(member);
            (all.0.max(offset + size), all.1.max(alignment))
        }),
    }
}

/// The types that cross, for these parameters or arguments.
pub(super) fn passed_types<'a>(types: &'a [Type], form: Option<&CForm>) -> Cow<'a, [Type]> {
    let Some(form) = form else { return types.into() };
    let named = types.iter().enumerate().take(form.named.unwrap_or(usize::MAX));
    let named =
        named.map(|(index, ty)| by_value(form, index).map_or(ty.clone(), |it| words(it.size)));
    named.chain(form.named.map(|_| WORD)).collect()
}

impl Lowering<'_> {
    pub(super) fn c_arguments(&mut self, call: &Call, form: &CForm) -> Result<Vec<Operand>> {
        let (mut passed, mut variadic, mut end) = (Vec::new(), Vec::new(), 0_u64);
        for (index, (value, extension)) in call.arguments.iter().enumerate() {
            let is_named = form.named.is_none_or(|named| index < named);
            let copied = by_value(form, index);
            let (ty, parts) = match copied {
                Some(it) => (words(it.size), self.words_at(value, it.size)?),
                None if is_named => (value.ty.clone(), self.value(value)?),
                None => self.widened(value, *extension)?,
            };
            if is_named {
                passed.extend(parts);
                continue;
            }
            let (size, alignment) = size_and_alignment(&ty);
            let start =
                end.next_multiple_of(copied.map_or(alignment, |it| it.alignment.clamp(8, 16)));
            variadic.push((start, ty, parts));
            end = start + size;
        }
        if form.named.is_some() {
            // Functions such as `fcntl` read an argument whether or not it was given.
            let list = self.local(end.next_multiple_of(8) + 8, 16);
            for (start, ty, parts) in variadic {
                let address = self.b.offset(list, start as i64);
                self.b.store_value(address, &ty, &parts);
            }
            passed.push(list);
        }
        Ok(passed)
    }

    fn words_at(&mut self, pointer: &Value, size: u64) -> Result<Operands> {
        let start = self.single(pointer)?;
        let word = |offset: u64| {
            let address = self.b.offset(start, offset as i64);
            let word = self.b.load_int(address, 8 * (size - offset).min(8) as u32);
            self.b.int_resize(&word, 64, false).parts[0]
        };
        Ok((0..size).step_by(8).map(word).collect())
    }

    /// An integer fills its word, as in a register.
    fn widened(&mut self, value: &Value, extension: Extension) -> Result<(Type, Operands)> {
        let parts = self.value(value)?;
        let Type::Scalar(Scalar::Int(bits @ ..64)) = value.ty else {
            return Ok((value.ty.clone(), parts));
        };
        let word = self.b.int_resize(&Int::new(bits, &parts), 64, extension == Extension::Sign);
        Ok((WORD, word.parts[..].into()))
    }

    /// `values` are those of [`passed_types`], and become those of the parameters.
    pub(super) fn receive_c_params(&mut self, values: &mut Vec<Operands>, form: &CForm) {
        if form.named.is_some() {
            self.variadic_list = values.pop().map(|it| it[0]);
        }
        for it in &form.by_value {
            let copy = self.local(it.size.next_multiple_of(8), it.alignment.max(16));
            self.b.store_value(copy, &words(it.size), &values[it.index]);
            values[it.index] = [copy][..].into();
        }
    }

    /// A `va_list` is the address of the next argument.
    pub(super) fn start_list(&mut self, list: &Value, copied: Option<&Value>) -> Result<()> {
        let next = match copied {
            Some(other) => self.words_at(other, 8)?[0],
            None => self.variadic_list.ok_or(Unsupported("`va_start` with no `...`".into()))?,
        };
        let list = self.single(list)?;
        self.b.store_value(list, &WORD, &[next]);
        Ok(())
    }
}
