//! The Java type of each Rust type.

use ironjar_classfile::JvmType;
use ironjar_java_model::ClassName;
use ironjar_schema::{Kind, Repr};

use crate::catalog::Catalog;
use crate::closures::Shape;
use crate::naming;
use crate::primitive::Primitive;
use crate::records::RustType;
use crate::types::{RustSide, Type, WithRustSide};

pub const RUST_EXCEPTION: &str = "org/rustlang/runtime/RustException";
pub const RUST_FUTURE: &str = "org/rustlang/runtime/RustFuture";
pub const STRING: &str = "java/lang/String";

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
            return Type::primitive(primitive.ty.clone()).noted(self.kind(ty));
        }
        let known = |name: &str| {
            let args = ty.args.iter().map(|arg| self.reference_type(arg));
            Type::class(name, args.collect()).noted(ty.kind)
        };
        let collection = |name| known(name).noted(if is_mutable { Kind::Mutable } else { ty.kind });
        match ty.kind {
            Kind::Unit => known("java/lang/Void").nullable(),
            Kind::String => known(STRING),
            Kind::Duration => known("java/time/Duration"),
            Kind::Path => known("java/nio/file/Path"),
            Kind::List => collection("java/util/List"),
            Kind::Set => collection("java/util/Set"),
            Kind::Map => collection("java/util/Map"),
            Kind::Iterator => known("java/util/Iterator"),
            Kind::Future => known("java/util/concurrent/CompletableFuture"),
            Kind::Stream => known("org/rustlang/runtime/RustStream"),
            Kind::Tuple => known(&format!("org/rustlang/runtime/Tuple{}", ty.args.len())),
            Kind::Displayed => known(RUST_EXCEPTION),
            Kind::JavaValue | Kind::JavaClass => known(&ty.name),
            Kind::Json => known(JvmType::OBJECT).nullable(),
            Kind::Option => self.reference_type(&ty.args[0]).nullable(),
            Kind::Array => self.java_type(&ty.args[0]).as_bits().array().noted(ty.kind),
            Kind::Closure => {
                let shape = Shape::of(ty, self);
                let args = shape.type_arguments(&ty.args).map(|arg| self.reference_type(arg));
                let class = shape.interface(self.root_package).class;
                let call = ty.args.iter().map(|arg| self.reference_type(arg)).collect();
                Type::class(class, args.collect()).noted(RustSide { call, ..ty.kind.into() })
            }
            _ => self.export(ty).ty(),
        }
    }

    /// A primitive is boxed.
    fn reference_type(&self, ty: &RustType) -> Type {
        match Primitive::of_repr(self.repr(ty)) {
            Some(primitive) => Type::class(primitive.boxed(), Vec::new()).noted(self.kind(ty)),
            None => self.java_type(ty),
        }
    }

    /// Where only Java gives the argument, any stage will do for a future.
    pub fn java_param(&self, ty: &RustType, is_for_rust: bool) -> Type {
        let param = self.java_type(ty);
        match param.note.rust {
            Kind::Future if is_for_rust => {
                with_class(param, "java/util/concurrent/CompletionStage")
            }
            _ => param,
        }
    }

    /// Where only Rust gives the result, an iterator or a future is Rust's own.
    pub fn java_result(&self, ty: &RustType, is_from_rust: bool) -> Option<Type> {
        let result = self.java_type(ty);
        (self.repr(ty) != Repr::Void).then(|| match result.note.rust {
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
            Kind::JavaClass if error.name != JvmType::THROWABLE => {
                Some(ClassName::parse(&error.name))
            }
            _ => None,
        }
    }
}

fn with_class(ty: Type, class: &str) -> Type {
    Type::class(class, ty.args().to_vec()).noted(ty.note)
}

pub fn error_of(ty: &RustType) -> Option<&RustType> {
    (ty.kind == Kind::Result).then(|| ty.args[1].seen())
}
