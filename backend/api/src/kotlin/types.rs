//! The Kotlin type of each Java type in the model.

use ironjar_classfile::JvmType;
use ironjar_java_model::{ClassName, TypeKind};
use ironjar_kotlin::{Strings, flags, messages};
use ironjar_schema::Kind;

use crate::bridge::{Adapter, Conversion, ValueClass};
use crate::types::Type;

pub const FLOW: &str = "kotlinx/coroutines/flow/Flow";
pub const CONTINUATION: &str = "kotlin/coroutines/Continuation";

/// The classes of `java.lang` that Kotlin knows by the same name in its own package.
const SAME_NAMES: [&str; 13] = [
    "Boolean",
    "Byte",
    "CharSequence",
    "Cloneable",
    "Comparable",
    "Double",
    "Enum",
    "Float",
    "Long",
    "Number",
    "Short",
    "String",
    "Throwable",
];

/// The interfaces of `java.util` that have a read-only and a mutable view.
const COLLECTIONS: [&str; 6] = ["Collection", "Iterator", "List", "ListIterator", "Map", "Set"];

#[derive(Debug, Clone, PartialEq)]
pub struct KotlinType {
    classifier: Classifier,
    args: Vec<KotlinType>,
    is_nullable: bool,
    is_suspend: bool,
    pub is_value_class: bool,
}

#[derive(Debug, Clone, PartialEq)]
enum Classifier {
    /// As `pkg/Outer.Inner`.
    Class(String),
    /// The `id` of a type parameter.
    Variable(i32),
}

/// Who supplies a value. A Java collection is mutable where Kotlin receives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Param,
    Result,
}

impl KotlinType {
    pub fn named(class: &str, args: Vec<Self>) -> Self {
        let classifier = Classifier::Class(class.to_owned());
        Self { classifier, args, is_nullable: false, is_suspend: false, is_value_class: false }
    }

    pub fn variable(id: usize) -> Self {
        Self { classifier: Classifier::Variable(id as i32), ..Self::unit() }
    }

    pub fn nullable(self) -> Self {
        Self { is_nullable: true, ..self }
    }

    pub fn unit() -> Self {
        Self::named("kotlin/Unit", Vec::new())
    }

    /// With no unsigned types, as in a collection.
    pub fn signed(ty: &Type, side: Side) -> Self {
        let plain = match &ty.kind {
            TypeKind::Primitive(ty) => {
                Self::named(&format!("kotlin/{}", primitive(ty)), Vec::new())
            }
            TypeKind::Array(element) => match &element.kind {
                TypeKind::Primitive(ty) => {
                    Self::named(&format!("kotlin/{}Array", primitive(ty)), Vec::new())
                }
                _ => Self::named("kotlin/Array", vec![Self::signed(element, side)]),
            },
            TypeKind::Class(class) => {
                let is_mutable = ty.note.rust == Kind::Mutable
                    || ty.note.rust == Kind::JavaClass && side == Side::Result;
                let args = class.args.iter().map(|arg| Self::signed(arg, side));
                Self::named(&class_name(&ClassName::parse(&class.name), is_mutable), args.collect())
            }
            TypeKind::Variable(_) => Self::variable(0),
            TypeKind::Wildcard(_, bound) => Self::signed(bound, side),
        };
        Self { is_nullable: ty.note.is_nullable, ..plain }
    }

    /// As a parameter, a result or a property, which is a value class if it has just the bits.
    pub fn of(ty: &Type, side: Side) -> Self {
        let number = ValueClass::of(ty).filter(|it| it.bits().ty == ty.erased());
        number.map_or_else(|| Self::signed(ty, side), |number| Self::value_class(number, false))
    }

    pub fn value_class(number: ValueClass, is_nullable: bool) -> Self {
        Self { is_value_class: true, is_nullable, ..Self::named(number.class(), Vec::new()) }
    }

    /// As what a suspend function or a flow gives, or a suspend lambda takes.
    pub fn boxed(ty: &Type) -> (Self, Conversion) {
        match ty.note.rust {
            Kind::Unit => Some((Self::unit(), Conversion::UNIT)),
            Kind::Stream => Self::flow(ty),
            _ => ValueClass::of(ty)
                .map(|it| (Self::value_class(it, ty.note.is_nullable), Conversion::of(it))),
        }
        .unwrap_or_else(|| (Self::signed(ty, Side::Result), Conversion::NONE))
    }

    pub fn flow(stream: &Type) -> Option<(Self, Conversion)> {
        let (item, conversion) = Self::boxed(&stream.args()[0]);
        let flow = Self { is_nullable: stream.note.is_nullable, ..Self::named(FLOW, vec![item]) };
        Some((flow, Conversion::flow(conversion)?))
    }

    /// A stream as a flow, or a closure that gives a future as a suspend lambda, with its JVM class.
    pub fn adapted(param: &Type) -> Option<(Self, String, Adapter)> {
        if param.note.rust == Kind::Stream {
            let (flow, conversion) = Self::flow(param)?;
            return Some((flow, FLOW.into(), Adapter::Convert(conversion, param.erased())));
        }
        let (future, params) =
            param.note.call.split_first().filter(|(result, _)| is_future(result))?;
        let all = [&future.args()[0]].into_iter().chain(params).map(Self::boxed);
        let (mut args, conversions): (Vec<Self>, _) = all.unzip();
        let continuation = Self::named(CONTINUATION, vec![args.remove(0)]);
        let any = Self::named("kotlin/Any", Vec::new()).nullable();
        args.extend([continuation, any]);
        let function = format!("Function{}", params.len() + 1);
        let lambda = Self {
            is_nullable: param.note.is_nullable,
            is_suspend: true,
            ..Self::named(&format!("kotlin/{function}"), args)
        };
        let adapter = Adapter::Lambda(param.erased(), conversions);
        Some((lambda, format!("kotlin/jvm/functions/{function}"), adapter))
    }

    pub fn message(&self, strings: &mut Strings) -> messages::Type {
        let args =
            self.args.iter().map(|arg| messages::TypeArgument { ty: Some(arg.message(strings)) });
        let args = args.collect();
        let (class_name, variable) = match &self.classifier {
            Classifier::Class(class) => (Some(strings.index(class)), None),
            Classifier::Variable(id) => (None, Some(*id)),
        };
        messages::Type {
            args,
            flags: self.is_suspend.then_some(flags::ty::SUSPEND),
            is_nullable: self.is_nullable.then_some(true),
            class_name,
            variable,
            ..Default::default()
        }
    }
}

pub fn is_future(ty: &Type) -> bool {
    ty.note.rust == Kind::Future && !ty.note.is_nullable
}

fn primitive(ty: &JvmType) -> String {
    format!("{ty:?}")
}

/// As the metadata spells a class of the JAR.
pub fn spelled(name: &ClassName) -> String {
    let folders = name.package.split_terminator('.').flat_map(|part| [part, "/"]);
    folders.collect::<String>() + &name.path.join(".")
}

fn class_name(name: &ClassName, is_mutable: bool) -> String {
    let mutable = if is_mutable { "Mutable" } else { "" };
    match (&*name.package, &*name.path.join(".")) {
        ("java.lang", "Object") => "kotlin/Any".into(),
        ("java.lang", "Integer") => "kotlin/Int".into(),
        ("java.lang", "Character") => "kotlin/Char".into(),
        ("java.lang.annotation", "Annotation") => "kotlin/Annotation".into(),
        ("java.lang", simple) if SAME_NAMES.contains(&simple) => format!("kotlin/{simple}"),
        ("java.lang", "Iterable") => format!("kotlin/collections/{mutable}Iterable"),
        ("java.util", "Map.Entry") => format!("kotlin/collections/{mutable}Map.{mutable}Entry"),
        ("java.util", simple) if COLLECTIONS.contains(&simple) => {
            format!("kotlin/collections/{mutable}{simple}")
        }
        _ => spelled(name),
    }
}
