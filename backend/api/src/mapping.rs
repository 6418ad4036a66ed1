//! The Java type of each Rust type.

use ironjar_classfile::JvmType;
use ironjar_schema::{Kind, Repr};

use crate::catalog::Catalog;
use crate::closures::Shape;
use crate::model::{ClassName, Form, Type};
use crate::naming;
use crate::records::RustType;

pub const RUST_EXCEPTION: &str = "org/rustlang/runtime/RustException";
pub const STRING: &str = "java/lang/String";
const THROWABLE: &str = "java/lang/Throwable";

/// A primitive type, its name in source, and its box in `java.lang`.
pub struct Primitive {
    pub repr: Repr,
    pub ty: JvmType,
    pub keyword: &'static str,
    boxed: &'static str,
}

static PRIMITIVES: [Primitive; 7] = [
    Primitive { repr: Repr::Boolean, ty: JvmType::Boolean, keyword: "boolean", boxed: "Boolean" },
    Primitive { repr: Repr::Byte, ty: JvmType::Byte, keyword: "byte", boxed: "Byte" },
    Primitive { repr: Repr::Short, ty: JvmType::Short, keyword: "short", boxed: "Short" },
    Primitive { repr: Repr::Int, ty: JvmType::Int, keyword: "int", boxed: "Integer" },
    Primitive { repr: Repr::Long, ty: JvmType::Long, keyword: "long", boxed: "Long" },
    Primitive { repr: Repr::Float, ty: JvmType::Float, keyword: "float", boxed: "Float" },
    Primitive { repr: Repr::Double, ty: JvmType::Double, keyword: "double", boxed: "Double" },
];

impl Primitive {
    pub fn of_repr(repr: Repr) -> Option<&'static Self> {
        PRIMITIVES.iter().find(|primitive| primitive.repr == repr)
    }

    pub fn of(ty: &JvmType) -> Option<&'static Self> {
        PRIMITIVES.iter().find(|primitive| primitive.ty == *ty)
    }

    pub fn boxed(&self) -> ClassName {
        ClassName::new("java.lang", self.boxed)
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
    !matches!(ty.kind, Path | Closure | Iterator | Object | Trait | JavaClass)
}

impl Catalog<'_> {
    /// The type of a parameter or a field.
    pub fn java_type(&self, ty: &RustType) -> Type {
        let ty = ty.seen();
        if let Some(primitive) = Primitive::of_repr(ty.repr()) {
            return Type::primitive(primitive.ty.clone(), ty.kind);
        }
        let known = |name: &str| {
            let args = ty.args.iter().map(|arg| self.reference_type(arg));
            Type::class(ClassName::parse(name), args.collect(), ty.kind)
        };
        match ty.kind {
            Kind::Unit => known("java/lang/Void").nullable(),
            Kind::BigInteger => known("java/math/BigInteger"),
            Kind::String => known(STRING),
            Kind::Duration => known("java/time/Duration"),
            Kind::Instant => known("java/time/Instant"),
            Kind::Path => known("java/nio/file/Path"),
            Kind::List => known("java/util/List"),
            Kind::Set => known("java/util/Set"),
            Kind::Map => known("java/util/Map"),
            Kind::Iterator => known("java/util/Iterator"),
            Kind::Tuple => known(&format!("org/rustlang/runtime/Tuple{}", ty.args.len())),
            Kind::Displayed => known(RUST_EXCEPTION),
            Kind::JavaClass => known(&ty.name),
            Kind::Option => self.reference_type(&ty.args[0]).nullable(),
            Kind::Array => {
                let form = Form::Array(Box::new(self.java_type(&ty.args[0])));
                Type { form, is_nullable: false, rust: ty.kind }
            }
            Kind::Closure => {
                let shape = Shape::of(ty);
                let args = shape.type_arguments(&ty.args).map(|arg| self.reference_type(arg));
                Type::class(shape.interface(self.root_package).class, args.collect(), ty.kind)
            }
            _ => self.export(ty).ty(),
        }
    }

    /// A primitive is boxed.
    fn reference_type(&self, ty: &RustType) -> Type {
        match Primitive::of_repr(ty.repr()) {
            Some(primitive) => Type::class(primitive.boxed(), Vec::new(), ty.seen().kind),
            None => self.java_type(ty),
        }
    }

    /// Where only Rust gives the result, an iterator is Rust's, which can be closed.
    pub fn java_result(&self, ty: &RustType, is_from_rust: bool) -> Option<Type> {
        let mut result = self.java_type(ty);
        if let Form::Class(class, _) = &mut result.form
            && result.rust == Kind::Iterator
            && is_from_rust
        {
            *class = ClassName::parse("org/rustlang/runtime/RustIterator");
        }
        (ty.repr() != Repr::Void).then_some(result)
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

pub fn error_of(ty: &RustType) -> Option<&RustType> {
    (ty.kind == Kind::Result).then(|| ty.args[1].seen())
}
