//! Calls from Rust into the JVM: what a link name means, and how each argument is passed.

use std::collections::BTreeMap;
use std::sync::Arc;

use ironjar_classfile::{FieldAccess, FieldRef, Invoke, JvmType, MethodRef, MethodType};

use crate::runtime;

/// Gives link names their meaning.
pub trait ImportResolver: Sync {
    /// `link_name` has no `jvm:` or `try:`. Whether the call has a result tells a getter from a
    /// setter. The error ends the sentence "the function uses the import `NAME`, …".
    fn resolve(&self, link_name: &str, has_result: bool) -> Result<Target, String>;

    /// What a keyed import may mean, or nothing for any other link name. Such an import passes
    /// only 64-bit words, and the first is the key.
    fn candidates(&self, _link_name: &str) -> Option<&Candidates> {
        None
    }
}

/// Targets by key.
pub type Candidates = BTreeMap<u64, Target>;

/// A keyed import whose key is known only at run time.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Choice {
    pub link_name: String,
    /// How many follow the key.
    pub words: usize,
    pub can_unwind: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Target {
    /// A `Special` call is made as if from the receiver's class.
    Call(Invoke, Arc<MethodRef>),
    /// Makes an object with this constructor.
    New(Arc<MethodRef>),
    Field(FieldAccess, Arc<FieldRef>),
    /// A field access or a static call, made as if from the class of an added first argument. An
    /// instance field's receiver is that argument.
    Protected(Box<Target>),
    /// Gives its argument, or throws if that is neither null nor of this type.
    Cast(JvmType),
    InstanceOf(JvmType),
    /// Gives the `Class`.
    ClassOf(JvmType),
    /// Linked at its first call, by name and shape. `owner` and `descriptor` may be empty.
    Dynamic {
        kind: &'static str,
        owner: String,
        member: String,
        descriptor: String,
    },
}

/// What LLVM's type says of a Rust argument or result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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
        if matches!(import.target, Target::Dynamic { kind: "virtual" | "field", .. })
            && import.shapes.first() != Some(&Shape::Pointer)
        {
            return Err("whose first argument must be a pointer to a JVM object".into());
        }
        for passing in import.passings() {
            if let Passing::Slice(ty) = passing
                && !takes_text(&ty)
                && slice_reader(&ty).is_none()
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

pub fn takes_text(ty: &JvmType) -> bool {
    matches!(ty, JvmType::Class(name) if matches!(&**name, "java/lang/String" | "java/lang/CharSequence" | JvmType::OBJECT))
}

/// The method of the runtime's `Slices` that makes this array type.
pub fn slice_reader(ty: &JvmType) -> Option<&'static str> {
    let JvmType::Array(element) = ty else { return None };
    Some(match **element {
        JvmType::Boolean => "booleans",
        JvmType::Byte => "bytes",
        JvmType::Char => "chars",
        JvmType::Short => "shorts",
        JvmType::Int => "ints",
        JvmType::Long => "longs",
        JvmType::Float => "floats",
        JvmType::Double => "doubles",
        JvmType::Class(_) | JvmType::Array(_) => return None,
    })
}
