//! How parameters and results cross a call: between Rust functions, and between Rust and Java.

use ironjar_bitcode::ir::{self as llvm, Scalar, Type};
use ironjar_classfile::{JvmType, MethodType, Op};
use ironjar_ir::{BlockId, Builder, Callee, Operand, Operands, Signature, Test, Ty};

use super::c_calls::passed_types;
use super::parts::{PartOps, part_types};
use super::words::{WordOps, is_word};
use super::{Lowering, Result, Unsupported};

/// With the stack pointer and a function pointer, this many `long`s fit the JVM's 255 slots.
const MOST_PARAMS: usize = 120;
/// The results after the first must fit below the stack pointer.
const MOST_RESULTS: usize = 16;

/// Parameters or results past the limits go through a buffer in the caller's frame, 8 bytes each.
/// Its address is then the last parameter.
pub(super) struct Abi {
    params: Vec<Ty>,
    results: Vec<Ty>,
}

/// Where a function's `return` puts its value.
#[derive(Clone, Copy)]
pub(super) enum Results<'a> {
    Direct,
    Buffer(Operand),
    Java(Option<&'a JvmType>),
}

impl Abi {
    pub fn of<'a>(params: impl Iterator<Item = &'a Type>, result: &Type) -> Self {
        Self { params: params.flat_map(part_types).collect(), results: part_types(result).to_vec() }
    }

    fn direct_params(&self) -> usize {
        self.params.len().min(MOST_PARAMS)
    }

    fn has_buffered_results(&self) -> bool {
        self.results.len() > MOST_RESULTS
    }

    fn buffer_slots(&self) -> usize {
        let results = if self.has_buffered_results() { self.results.len() } else { 0 };
        results.max(self.params.len() - self.direct_params())
    }

    pub fn signature(&self) -> Signature {
        let mut params = self.params[..self.direct_params()].to_vec();
        params.extend((self.buffer_slots() > 0).then_some(Ty::Long));
        Signature {
            params,
            results: if self.has_buffered_results() { Vec::new() } else { self.results.clone() },
        }
    }
}

/// Whether a Rust value of this type can stand for the Java one. A handle stands for an object.
pub(super) fn corresponds(rust: &Type, java: Option<&JvmType>) -> bool {
    let (Type::Scalar(scalar), Some(java)) = (rust, java) else {
        return *rust == Type::Void && java.is_none();
    };
    match java {
        JvmType::Boolean => matches!(scalar, Scalar::Int(1 | 8)),
        JvmType::Byte => *scalar == Scalar::Int(8),
        JvmType::Char | JvmType::Short => *scalar == Scalar::Int(16),
        JvmType::Int => *scalar == Scalar::Int(32),
        JvmType::Float => *scalar == Scalar::Float,
        JvmType::Double => *scalar == Scalar::Double,
        JvmType::Long | JvmType::Class(_) | JvmType::Array(_) => {
            matches!(scalar, Scalar::Int(64) | Scalar::Pointer)
        }
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn receive_params(&mut self, exported_as: Option<&'a MethodType>) -> Result<()> {
        let source = self.source;
        let params = passed_types(&source.params, source.c_form.as_deref());
        let mut parts = self.b.params_of(BlockId::ENTRY);
        if let Some(java) = exported_as {
            if source.params.len() != java.params.len()
                || !source.params.iter().chain([&source.result]).all(is_word)
            {
                return Err(Unsupported(format!(
                    "a signature that does not match its Java type `{java}`"
                )));
            }
            parts = parts
                .into_iter()
                .zip(&java.params)
                .map(|(part, ty)| self.b.word_of(part, ty))
                .collect();
            self.results = Results::Java(java.result.as_ref());
        } else {
            let abi = Abi::of(params.iter(), &source.result);
            if abi.buffer_slots() > 0 {
                let buffer = parts.pop().expect("the buffer is the last parameter");
                parts.extend(self.b.read_buffer(buffer, &abi.params[abi.direct_params()..]));
                if abi.has_buffered_results() {
                    self.results = Results::Buffer(buffer);
                }
            }
        }
        let mut parts = parts.into_iter();
        let mut values = Vec::from_iter(params.iter().map(|ty| self.b.take_value(ty, &mut parts)));
        if let Some(form) = &source.c_form {
            self.receive_c_params(&mut values, form);
        }
        self.locals.iter_mut().zip(values).for_each(|(local, value)| *local = value);
        Ok(())
    }

    pub(super) fn give_results(&mut self, value: Option<&llvm::Value>) -> Result<()> {
        let mut parts = value.map(|value| self.value(value)).transpose()?.unwrap_or_default();
        match self.results {
            Results::Direct => {}
            Results::Java(None) => parts.clear(),
            Results::Buffer(buffer) => self.b.write_buffer(buffer, &std::mem::take(&mut parts)),
            Results::Java(Some(ty)) => parts[0] = self.b.value_of_word(parts[0], ty),
        }
        self.b.ret(&parts);
        Ok(())
    }

    /// Calls a Rust function, by name or else through `pointer`.
    pub(super) fn call_rust(
        &mut self,
        callee: Callee,
        pointer: Option<Operand>,
        abi: &Abi,
        mut args: Vec<Operand>,
    ) -> Result<Operands> {
        let buffer =
            (abi.buffer_slots() > 0).then(|| self.alloca(8 * abi.buffer_slots() as u64, 8));
        if let Some(buffer) = buffer {
            self.b.write_buffer(buffer, &args.split_off(abi.direct_params()));
        }
        args.extend(buffer.into_iter().chain(pointer));
        let results = self.guarded(|b| b.call(callee, &args, &abi.signature().results))?;
        Ok(match buffer {
            Some(buffer) if abi.has_buffered_results() => self.b.read_buffer(buffer, &abi.results),
            _ => results,
        })
    }
}

#[easy_ext::ext(BoundaryOps)]
pub(super) impl Builder<'_> {
    fn rust_value(&mut self, java: Operand, ty: &JvmType) -> Operand {
        match ty {
            JvmType::Boolean => self.low_bits(java, 1),
            JvmType::Byte => self.low_bits(java, 8),
            JvmType::Char | JvmType::Short => self.low_bits(java, 16),
            JvmType::Class(_) | JvmType::Array(_) => self.handle_of(java),
            _ => java,
        }
    }

    fn java_value(&mut self, rust: Operand, ty: &JvmType) -> Operand {
        match ty {
            JvmType::Boolean => self.compare(Test::NE, rust, Operand::Int(0)),
            JvmType::Byte => self.convert(Op::I2B, rust),
            JvmType::Short => self.convert(Op::I2S, rust),
            JvmType::Class(_) | JvmType::Array(_) => self.object_of(rust),
            _ => rust,
        }
    }
}
