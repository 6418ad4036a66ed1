//! Calls from Rust into the JVM: how each argument is passed, and what becomes of an exception.

use std::sync::Arc;

use ironjar_classfile::{FieldAccess, Invoke, JvmType, MethodRef, MethodType};
use ironjar_links::runtime::{self, Slices};
use ironjar_links::{Lookup, Target};

use crate::Signature;

/// A keyed import whose key is known only at run time.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Choice {
    pub link_name: String,
    /// How many follow the key.
    pub words: usize,
    pub can_unwind: bool,
}

/// What LLVM's type says of a Rust argument or result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::FromRepr)]
#[repr(u8)]
pub enum Shape {
    Bool = b'Z',
    I8 = b'B',
    U8 = b'b',
    I16 = b'S',
    U16 = b'C',
    Int = b'I',
    Long = b'J',
    Float = b'F',
    Double = b'D',
    Pointer = b'P',
    /// A `&str` or a slice: an address and a length.
    Slice = b'W',
}

impl Shape {
    fn jvm(self) -> JvmType {
        match self {
            Self::Bool => JvmType::Boolean,
            Self::I8 | Self::U8 => JvmType::Byte,
            Self::I16 => JvmType::Short,
            Self::U16 => JvmType::Char,
            Self::Int => JvmType::Int,
            Self::Long => JvmType::Long,
            Self::Float => JvmType::Float,
            Self::Double => JvmType::Double,
            Self::Pointer | Self::Slice => JvmType::object(),
        }
    }
}

#[derive(Debug, Clone)]
pub enum Passing {
    Plain(JvmType),
    /// Two `long`s become a string or a primitive array of this type.
    Slice(JvmType),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Import {
    pub target: Target,
    pub shapes: Vec<Shape>,
    pub result: Option<Shape>,
    pub on_throw: OnThrow,
}

/// What becomes of a Java exception.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum OnThrow {
    Abandon,
    /// It goes on as a panic.
    Unwind,
    /// The runtime's `Caught` keeps it, and the result is zero. An object that such an import
    /// gives is a global handle.
    Catch,
    /// As `Catch`, for std's calls to the system. They start only with room on the JVM's stack,
    /// since the JDK's own locks and initialisers do not survive an overflow.
    CatchWithRoom,
}

impl OnThrow {
    pub fn of_call(can_unwind: bool) -> Self {
        if can_unwind { Self::Unwind } else { Self::Abandon }
    }

    pub fn catches(self) -> bool {
        matches!(self, Self::Catch | Self::CatchWithRoom)
    }
}

impl Import {
    pub fn new(
        target: Target,
        shapes: Vec<Shape>,
        result: Option<Shape>,
        on_throw: OnThrow,
    ) -> Result<Self, String> {
        let import = Self { target, shapes, result, on_throw };
        let params = import.java_type().params;
        if params.len() != import.shapes.len() {
            return Err(format!(
                "which takes {} arguments in Java and {} in Rust",
                params.len(),
                import.shapes.len()
            ));
        }
        if matches!(import.target, Target::Dynamic { lookup: Lookup::Virtual | Lookup::Field, .. })
            && import.shapes.first() != Some(&Shape::Pointer)
        {
            return Err("whose first argument must be a pointer to a JVM object".into());
        }
        for passing in import.passings() {
            if let Passing::Slice(ty) = passing
                && !takes_text(&ty)
                && ArrayCopy::of(&ty).is_none()
            {
                return Err(format!("which cannot take a `&str` or a slice as `{ty}`"));
            }
        }
        Ok(import)
    }

    /// A keyed import's candidate, if it takes this many words.
    pub fn of_words(target: &Target, words: usize, can_unwind: bool) -> Option<Self> {
        let on_throw = OnThrow::of_call(can_unwind);
        Self::new(target.clone(), vec![Shape::Long; words], Some(Shape::Long), on_throw).ok()
    }

    /// The operation as if it were a static method.
    pub fn java_type(&self) -> MethodType {
        self.type_of(&self.target)
    }

    fn type_of(&self, target: &Target) -> MethodType {
        let class = |name: &Arc<str>| JvmType::Class(name.clone());
        match target {
            Target::Protected(inner) => {
                let mut ty = self.type_of(inner);
                match &**inner {
                    Target::Call(_, method) => ty.params.insert(0, class(&method.owner)),
                    Target::Field(FieldAccess::GetStatic | FieldAccess::PutStatic, field) => {
                        ty.params.insert(0, class(&field.owner));
                    }
                    _ => {}
                }
                ty
            }
            Target::Call(kind, method) => {
                let receiver = (*kind != Invoke::Static).then(|| class(&method.owner));
                MethodType::new(
                    receiver.into_iter().chain(method.ty.params.clone()),
                    method.ty.result.clone(),
                )
            }
            Target::New(constructor) => {
                MethodType::new(constructor.ty.params.clone(), Some(class(&constructor.owner)))
            }
            Target::Field(access, field) => {
                let receiver = matches!(access, FieldAccess::Get | FieldAccess::Put)
                    .then(|| class(&field.owner));
                match access {
                    FieldAccess::Get | FieldAccess::GetStatic => {
                        MethodType::new(receiver, Some(field.ty.clone()))
                    }
                    _ => MethodType::new(receiver.into_iter().chain([field.ty.clone()]), None),
                }
            }
            Target::Cast(ty) => MethodType::new([ty.clone()], Some(ty.clone())),
            Target::InstanceOf(_) => MethodType::new([JvmType::object()], Some(JvmType::Boolean)),
            Target::ClassOf(_) => MethodType::new([], Some(JvmType::class("java/lang/Class"))),
            Target::Dynamic { .. } => MethodType::new(
                self.shapes.iter().map(|shape| shape.jvm()),
                self.result.map(Shape::jvm),
            ),
        }
    }

    /// What the stub gives.
    pub fn java_result(&self) -> Option<JvmType> {
        match self.java_type().result {
            Some(ty) if ty.is_reference() && self.on_throw.catches() => {
                self.result.map(|_| JvmType::Long)
            }
            other => other,
        }
    }

    pub fn takes_stack(&self) -> bool {
        self.on_throw != OnThrow::Abandon || self.may_reenter()
    }

    pub fn passings(&self) -> Vec<Passing> {
        let pairs = self.shapes.iter().zip(self.java_type().params);
        pairs
            .map(
                |(shape, ty)| {
                    if *shape == Shape::Slice { Passing::Slice(ty) } else { Passing::Plain(ty) }
                },
            )
            .collect()
    }

    /// The stub's parameters, with each slice as its address and its length.
    pub fn flat_params(&self) -> Vec<JvmType> {
        let flat = self.passings().into_iter().flat_map(|passing| match passing {
            Passing::Plain(ty) => vec![ty],
            Passing::Slice(_) => vec![JvmType::Long; 2],
        });
        flat.collect()
    }

    pub fn signature(&self) -> Signature {
        Signature::of(&MethodType::new(self.flat_params(), self.java_result()))
    }

    /// Rust relies on what the runtime does, so its exceptions are never suppressed.
    pub fn calls_runtime(&self) -> bool {
        matches!(&self.target, Target::Call(_, method) if method.owner.starts_with(runtime::PACKAGE))
    }

    /// Whether Java code may run that could call back into Rust.
    pub fn may_reenter(&self) -> bool {
        match &self.target {
            // The runtime runs users' code, such as a list's methods, only where it may throw.
            Target::Call(..) => self.on_throw != OnThrow::Abandon || !self.calls_runtime(),
            Target::Field(FieldAccess::Get | FieldAccess::Put, _)
            | Target::Cast(_)
            | Target::InstanceOf(_)
            | Target::ClassOf(_) => false,
            _ => true,
        }
    }

    /// Whether it is one instruction on its operands, which then stands in place of a call.
    pub fn is_one_instruction(&self) -> bool {
        let is_simple = matches!(
            self.target,
            Target::Field(FieldAccess::Get | FieldAccess::Put, _) | Target::InstanceOf(_)
        );
        is_simple && self.on_throw == OnThrow::Abandon && !self.shapes.contains(&Shape::Slice)
    }

    /// A static call into the runtime, with nothing to convert, catch or check.
    pub fn needs_no_stub(&self) -> bool {
        let is_plain = |passing: &Passing| matches!(passing, Passing::Plain(ty) if !ty.is_reference() || ty.is_object());
        matches!(self.target, Target::Call(Invoke::Static, _))
            && !self.takes_stack()
            && self.passings().iter().all(is_plain)
    }

    /// The letters that the runtime's `Imports` matches against Java's types.
    pub fn shape_letters(&self) -> String {
        let letter = |shape: Shape| char::from(shape as u8);
        self.shapes
            .iter()
            .copied()
            .map(letter)
            .chain([':', self.result.map_or('V', letter)])
            .collect()
    }
}

fn takes_text(ty: &JvmType) -> bool {
    matches!(ty, JvmType::Class(name) if matches!(&**name, "java/lang/String" | "java/lang/CharSequence" | JvmType::OBJECT))
}

/// The runtime's methods that copy a slice to a new array, and back.
pub struct ArrayCopy {
    pub read: Arc<MethodRef>,
    pub write_back: Arc<MethodRef>,
}

impl ArrayCopy {
    pub fn of(ty: &JvmType) -> Option<Self> {
        let JvmType::Array(element) = ty else { return None };
        let (read, write_back) = match **element {
            JvmType::Boolean => (Slices::booleans(), Slices::writeBackBooleans()),
            JvmType::Byte => (Slices::bytes(), Slices::writeBackBytes()),
            JvmType::Char => (Slices::chars(), Slices::writeBackChars()),
            JvmType::Short => (Slices::shorts(), Slices::writeBackShorts()),
            JvmType::Int => (Slices::ints(), Slices::writeBackInts()),
            JvmType::Long => (Slices::longs(), Slices::writeBackLongs()),
            JvmType::Float => (Slices::floats(), Slices::writeBackFloats()),
            JvmType::Double => (Slices::doubles(), Slices::writeBackDoubles()),
            JvmType::Class(_) | JvmType::Array(_) => return None,
        };
        Some(Self { read, write_back })
    }
}
