//! Calls: to Rust functions, through pointers, to compiler_builtins, and into Java.

use std::sync::Arc;

use ironjar_bitcode::ir::{self as llvm, Call, Extension, Scalar, Type, ValueKind};
use ironjar_ir::{Callee, Effect, Import, OnThrow, Operand, Operands, Passing, Shape, Ty};
use ironjar_links::{Catching, LinkName, Target};
use ironjar_symbols::Definition;

use super::boundary::{Abi, BoundaryOps, corresponds};
use super::c_calls::passed_types;
use super::parts::PartOps;
use super::{Lowering, Result, Unsupported};

impl Lowering<'_> {
    pub(super) fn call(&mut self, call: &Call, ty: &Type) -> Result<Operands> {
        let target = match &call.callee {
            llvm::Callee::Intrinsic(name) => return self.intrinsic(name, call, ty),
            llvm::Callee::EmptyAssembly if *ty == Type::Void => return self.black_box(call),
            // C hides a value from its optimiser so.
            llvm::Callee::EmptyAssembly => match &call.arguments[..] {
                [(value, _)] if value.ty == *ty => return self.value(value),
                _ => return Err(Unsupported("inline assembly".into())),
            },
            llvm::Callee::Value(target) => target,
        };
        let types = call.arguments.iter().map(|argument| &argument.0.ty);
        let (mut args, abi);
        if let Some(form) = &call.c_form {
            args = self.c_arguments(call, form)?;
            abi = Abi::of(passed_types(&Vec::from_iter(types.cloned()), Some(form)).iter(), ty);
        } else {
            (args, abi) = (Vec::new(), Abi::of(types, ty));
            for (argument, _) in &call.arguments {
                args.extend(self.value(argument)?);
            }
        }
        let symbols = self.scope.symbols;
        let named = match target.kind {
            ValueKind::Address(index) => Some(self.scope.module_symbols[index as usize]),
            _ => None,
        };
        let results = match named.map(|id| (id, &symbols[id].name, symbols[id].definition)) {
            Some((id, name, Definition::Missing)) if name.starts_with(LinkName::PREFIX) => {
                if call.c_form.is_some() {
                    return Err(Unsupported(format!(
                        "the import `{name}`, which cannot have `...`"
                    )));
                }
                let types = call.arguments.iter().map(|(argument, _)| &argument.ty).chain([ty]);
                self.scope.imports.note_call(id, types.cloned().collect());
                if let (Some(keys), &[key]) = (self.scope.imports.answers(name), &args[..]) {
                    return Ok(self.answer(key, keys));
                }
                return match self.scope.imports.candidates(name) {
                    Some(candidates) => self.call_keyed(name, candidates, call, &args, ty),
                    None => self.call_java(name, call, &args, ty),
                };
            }
            Some((id, name, definition @ (Definition::Function { .. } | Definition::Missing))) => {
                // The user's own definition of a C function comes before the JVM's.
                let is_replaceable = definition != Definition::Function { is_weak: false };
                match if is_replaceable {
                    self.native(name, &args, &abi.signature().results)?
                } else {
                    None
                } {
                    Some(results) => results,
                    None => self.call_rust(Callee::Function(id), None, &abi, args)?,
                }
            }
            _ => {
                let pointer = self.single(target)?;
                self.call_rust(
                    Callee::Dispatch(Arc::new(abi.signature()), 0),
                    Some(pointer),
                    &abi,
                    args,
                )?
            }
        };
        Ok(self.b.take_value(ty, &mut results.into_iter()))
    }

    /// Stores each slot's address below the stack pointer, so that no pass sees through the slot.
    fn black_box(&mut self, call: &Call) -> Result<Operands> {
        for (argument, _) in &call.arguments {
            if let [address @ Operand::Slot(..)] = self.value(argument)?[..] {
                self.b.spill(Operand::Frame(-8), address);
            }
        }
        Ok(Operands::new())
    }

    /// Calls a C function that LLVM's own back ends would call for an operation.
    pub(super) fn call_routine(
        &mut self,
        name: &str,
        args: &[Operand],
        results: &[Ty],
    ) -> Result<Operands> {
        if let Some(results) = self.native(name, args, results)? {
            return Ok(results);
        }
        let symbol = self.scope.symbols.find(name);
        let symbol = symbol
            .ok_or_else(|| Unsupported(format!("an operation that needs the routine `{name}`")))?;
        Ok(self.b.call(Callee::Function(symbol), args, results))
    }

    fn call_java(
        &mut self,
        link_name: &str,
        call: &Call,
        args: &[Operand],
        ty: &Type,
    ) -> Result<Operands> {
        let refuse = |reason: String| Unsupported(format!("the import `{link_name}`, {reason}"));
        let shape = |ty: &Type, extension: Extension| {
            shape_of(ty, extension).ok_or_else(|| {
                refuse("whose types may only be primitives, pointers, `&str` and slices".into())
            })
        };
        let shapes =
            call.arguments.iter().map(|(argument, extension)| shape(&argument.ty, *extension));
        let shapes = shapes.collect::<Result<Vec<Shape>>>()?;
        let result = (*ty != Type::Void).then(|| shape(ty, call.result_extension)).transpose()?;
        if result == Some(Shape::Slice) {
            return Err(refuse("which cannot return a `&str` or a slice".into()));
        }
        let LinkName { catching, form } =
            LinkName::parse(link_name, result.is_some()).map_err(refuse)?;
        let on_throw = match catching {
            Catching::No => OnThrow::of_call(call.can_unwind),
            Catching::Try => OnThrow::Catch,
            Catching::System => OnThrow::CatchWithRoom,
        };
        let target = self.scope.imports.resolve(form);
        let import = Import::new(target, shapes, result, on_throw).map_err(refuse)?;

        let (passings, java_result) = (import.passings(), import.java_result());
        let params_agree =
            call.arguments.iter().zip(&passings).all(|((argument, _), passing)| match passing {
                Passing::Plain(java) => corresponds(&argument.ty, Some(java)),
                Passing::Slice(_) => true,
            });
        if !params_agree || *ty != Type::Void && !corresponds(ty, java_result.as_ref()) {
            return Err(refuse("whose Rust types do not match its descriptor".into()));
        }

        let mut parts = args.iter().copied();
        let mut java_args = Vec::new();
        for passing in &passings {
            match passing {
                Passing::Plain(java) => {
                    java_args.extend(parts.next().map(|part| self.b.java_value(part, java)))
                }
                Passing::Slice(_) => java_args.extend(parts.by_ref().take(2)),
            }
        }
        let results = match &import.target {
            Target::Call(_, method) if import.needs_no_stub() => {
                self.b.helper(method.clone(), Effect::Writes, &java_args)
            }
            _ => {
                let result_types: Vec<Ty> = java_result.iter().map(Ty::of).collect();
                self.guarded(|b| {
                    b.call(Callee::Import(Arc::new(import)), &java_args, &result_types)
                })?
            }
        };
        let results = results.into_iter().zip(java_result).filter(|_| result.is_some());
        Ok(results.map(|(result, java)| self.b.rust_value(result, &java)).collect())
    }
}

fn shape_of(ty: &Type, extension: Extension) -> Option<Shape> {
    let is_signed = extension == Extension::Sign;
    Some(match ty {
        Type::Scalar(Scalar::Int(1)) => Shape::Bool,
        Type::Scalar(Scalar::Int(8)) if is_signed => Shape::I8,
        Type::Scalar(Scalar::Int(8)) => Shape::U8,
        Type::Scalar(Scalar::Int(16)) if is_signed => Shape::I16,
        Type::Scalar(Scalar::Int(16)) => Shape::U16,
        Type::Scalar(Scalar::Int(32)) => Shape::Int,
        Type::Scalar(Scalar::Int(64)) => Shape::Long,
        Type::Scalar(Scalar::Float) => Shape::Float,
        Type::Scalar(Scalar::Double) => Shape::Double,
        Type::Scalar(Scalar::Pointer) => Shape::Pointer,
        Type::Aggregate(_) if super::parts::part_types(ty)[..] == [Ty::Long; 2] => Shape::Slice,
        _ => return None,
    })
}
