//! The Java type of each Rust type.

use ironjar_classfile::JvmType;
use ironjar_schema::{Kind, Repr};

use crate::catalog::Catalog;
use crate::closures::Shape;
use crate::model::{ClassName, Form, Type};
use crate::naming;
use crate::records::RustType;

pub const RUST_EXCEPTION: &str = "org/rustlang/runtime/RustException";
pub const RUST_FUTURE: &str = "org/rustlang/runtime/RustFuture";
pub const STRING: &str = "java/lang/String";
const THROWABLE: &str = "java/lang/Throwable";

/// A primitive type, and its box in `java.lang`.
pub struct Primitive {
    pub repr: Repr,
    pub ty: JvmType,
    boxed: &'static str,
}

static PRIMITIVES: [Primitive; 7] = [
    Primitive { repr: Repr::Boolean, ty: JvmType::Boolean, boxed: "Boolean" },
    Primitive { repr: Repr::Byte, ty: JvmType::Byte, boxed: "Byte" },
    Primitive { repr: Repr::Short, ty: JvmType::Short, boxed: "Short" },
    Primitive { repr: Repr::Int, ty: JvmType::Int, boxed: "Integer" },
    Primitive { repr: Repr::Long, ty: JvmType::Long, boxed: "Long" },
    Primitive { repr: Repr::Float, ty: JvmType::Float, boxed: "Float" },
    Primitive { repr: Repr::Double, ty: JvmType::Double, boxed: "Double" },
];

impl Primitive {
    pub fn of_repr(repr: Repr) -> Option<&'static Self> {
        PRIMITIVES.iter().find(|primitive| primitive.repr == repr)
    }

    pub fn of_kind(kind: Kind) -> Option<&'static Self> {
        Self::of_repr(kind.repr()?)
    }

    pub fn of(ty: &JvmType) -> Option<&'static Self> {
        PRIMITIVES.iter().find(|primitive| primitive.ty == *ty)
    }

    pub fn boxed(&self) -> ClassName {
        ClassName::new("java.lang", self.boxed)
    }
}

impl Type {
    /// An unsigned primitive in the one that has just its bits. Any other type is left as it is.
    pub(crate) fn as_bits(&self) -> Self {
        match Primitive::of_kind(self.rust.signed()).filter(|_| self.is_primitive()) {
            Some(bits) => Self::primitive(bits.ty.clone(), self.rust),
            None => self.clone(),
        }
    }

    /// This type and all that are written inside it.
    pub(crate) fn nested(&self) -> Vec<&Self> {
        let inside = self.args().iter().chain(&self.call).flat_map(Self::nested);
        [self].into_iter().chain(inside).collect()
    }

    pub(crate) fn is_unsigned(&self) -> bool {
        self.rust.signed() != self.rust
    }

    pub(crate) fn is_unsigned_array(&self) -> bool {
        matches!(&self.form, Form::Array(element) if element.is_unsigned())
    }
}

pub fn int() -> Type {
    Type::primitive(JvmType::Int, Kind::I32)
}

pub fn boolean() -> Type {
    Type::primitive(JvmType::Boolean, Kind::Bool)
}

/// Whether Java can serialize the type, if it can those that are inside it.
pub fn is_serializable(ty: &RustType) -> bool {
    use Kind::*;
    !matches!(ty.kind, Path | Closure | Iterator | Future | Stream | Object | Trait | JavaClass)
}

impl Catalog<'_> {
    /// The kind that decides what Java sees.
    pub fn kind(&self, ty: &RustType) -> Kind {
        let kind = ty.seen().kind;
        if self.is_inferred { kind.signed() } else { kind }
    }

    pub fn repr(&self, ty: &RustType) -> Repr {
        self.kind(ty).repr().expect("what Java sees has a representation")
    }

    /// The type of a parameter or a field.
    pub fn java_type(&self, ty: &RustType) -> Type {
        let (is_mutable, ty) = (ty.kind == Kind::Mutable, ty.seen());
        if let Some(primitive) = Primitive::of_repr(self.repr(ty)) {
            return Type::primitive(primitive.ty.clone(), self.kind(ty));
        }
        let known = |name: &str| {
            let args = ty.args.iter().map(|arg| self.reference_type(arg));
            Type::class(ClassName::parse(name), args.collect(), ty.kind)
        };
        let collection =
            |name| Type { rust: if is_mutable { Kind::Mutable } else { ty.kind }, ..known(name) };
        match ty.kind {
            Kind::Unit => known("java/lang/Void").nullable(),
            Kind::BigInteger => known("java/math/BigInteger"),
            Kind::String => known(STRING),
            Kind::Duration => known("java/time/Duration"),
            Kind::Instant => known("java/time/Instant"),
            Kind::Path => known("java/nio/file/Path"),
            Kind::List => collection("java/util/List"),
            Kind::Set => collection("java/util/Set"),
            Kind::Map => collection("java/util/Map"),
            Kind::Iterator => known("java/util/Iterator"),
            Kind::Future => known("java/util/concurrent/CompletableFuture"),
            Kind::Stream => known("org/rustlang/runtime/RustStream"),
            Kind::Tuple => known(&format!("org/rustlang/runtime/Tuple{}", ty.args.len())),
            Kind::Displayed => known(RUST_EXCEPTION),
            Kind::JavaClass => known(&ty.name),
            Kind::Option => self.reference_type(&ty.args[0]).nullable(),
            Kind::Array => {
                Type::new(Form::Array(Box::new(self.java_type(&ty.args[0]).as_bits())), ty.kind)
            }
            Kind::Closure => {
                let shape = Shape::of(ty, self);
                let args = shape.type_arguments(&ty.args).map(|arg| self.reference_type(arg));
                let class = shape.interface(self.root_package).class;
                let call = ty.args.iter().map(|arg| self.reference_type(arg)).collect();
                Type { call, ..Type::class(class, args.collect(), ty.kind) }
            }
            _ => self.export(ty).ty(),
        }
    }

    /// A primitive is boxed.
    fn reference_type(&self, ty: &RustType) -> Type {
        match Primitive::of_repr(self.repr(ty)) {
            Some(primitive) => Type::class(primitive.boxed(), Vec::new(), self.kind(ty)),
            None => self.java_type(ty),
        }
    }

    /// Where only Java gives the argument, any stage will do for a future.
    pub fn java_param(&self, ty: &RustType, is_for_rust: bool) -> Type {
        let param = self.java_type(ty);
        match param.rust {
            Kind::Future if is_for_rust => {
                with_class(param, "java/util/concurrent/CompletionStage")
            }
            _ => param,
        }
    }

    /// Where only Rust gives the result, an iterator or a future is Rust's own.
    pub fn java_result(&self, ty: &RustType, is_from_rust: bool) -> Option<Type> {
        let result = self.java_type(ty);
        (self.repr(ty) != Repr::Void).then(|| match result.rust {
            Kind::Iterator if is_from_rust => {
                with_class(result, "org/rustlang/runtime/RustIterator")
            }
            Kind::Future if is_from_rust => with_class(result, RUST_FUTURE),
            _ => result,
        })
    }

    /// What a function with this result declares that it throws.
    pub fn thrown(&self, result: &RustType) -> Option<ClassName> {
        let error = error_of(result)?;
        match error.kind {
            _ if error.is_exported() => Some(naming::exception_class(&self.export(error).class)),
            Kind::Displayed => Some(ClassName::parse(RUST_EXCEPTION)),
            // Declaring `Throwable` would make every caller catch it.
            Kind::JavaClass if error.name != THROWABLE => Some(ClassName::parse(&error.name)),
            _ => None,
        }
    }
}

fn with_class(ty: Type, class: &str) -> Type {
    Type { form: Form::Class(ClassName::parse(class), ty.args().to_vec()), ..ty }
}

pub fn error_of(ty: &RustType) -> Option<&RustType> {
    (ty.kind == Kind::Result).then(|| ty.args[1].seen())
}
