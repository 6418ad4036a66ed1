//! Generic signatures. The JVM does not check them, so one that is wrong counts as missing.

use std::borrow::Cow;

use anyhow::Result;
use ironjar_classfile::read::{Attributes, Pool, is_legal_class_name};
use ironjar_classfile::{JvmType, Name};
use java_signatures::{self as parsed, BaseType, JavaType, ReferenceType, TypeArgument};

use crate::{ClassType, Type, TypeKind, TypeParam, Wildcard};

const DEEPEST_NESTING: usize = 16;
const MOST_DIMENSIONS: usize = 8;

pub struct ClassSignature {
    pub type_params: Vec<TypeParam>,
    pub supertypes: Vec<ClassType>,
}

#[derive(Default)]
pub struct MethodSignature {
    pub type_params: Vec<TypeParam>,
    pub params: Vec<Type>,
    pub result: Option<Type>,
    pub throws: Vec<Type>,
}

pub fn text<'p>(attributes: &Attributes, pool: &'p Pool) -> Result<Option<Cow<'p, str>>> {
    attributes.decode("Signature", |input| pool.text(input.read_u16()?))
}

pub fn of_class(text: &str) -> Option<ClassSignature> {
    let signature = parsed::parse_class_signature(shallow(text)?).ok()?;
    let supertypes = [&signature.super_class].into_iter().chain(&signature.super_ifaces);
    Some(ClassSignature {
        type_params: type_params(&signature.type_params)?,
        supertypes: supertypes.map(class_type).collect::<Option<_>>()?,
    })
}

pub fn of_field(text: &str) -> Option<Type> {
    reference(&parsed::parse_field_signature(shallow(text)?).ok()?.0)
}

pub fn of_method(text: &str) -> Option<MethodSignature> {
    let signature = parsed::parse_method_signature(shallow(text)?).ok()?;
    let thrown = |ty: &parsed::ThrowsType| {
        Some(Type::from(match ty {
            parsed::ThrowsType::ClassType(class) => TypeKind::Class(class_type(class)?),
            parsed::ThrowsType::TypeVariable(name) => TypeKind::Variable(Name::from(*name)),
        }))
    };
    Some(MethodSignature {
        type_params: type_params(&signature.type_params)?,
        params: signature.parameters.iter().map(any_type).collect::<Option<_>>()?,
        result: match &signature.result {
            parsed::ResultType::VoidType => None,
            parsed::ResultType::ValueType(ty) => Some(any_type(ty)?),
        },
        throws: signature.throws.iter().map(thrown).collect::<Option<_>>()?,
    })
}

/// The generic type if it erases to `erased`, and else that.
pub fn checked(generic: Option<Type>, erased: &JvmType) -> Type {
    generic.filter(|generic| erases_to(generic, erased)).unwrap_or_else(|| erased.into())
}

fn erases_to(generic: &Type, erased: &JvmType) -> bool {
    match (&generic.kind, erased) {
        (TypeKind::Primitive(primitive), _) => primitive == erased,
        (TypeKind::Class(class), JvmType::Class(name)) => class.name == *name,
        (TypeKind::Array(generic), JvmType::Array(erased)) => erases_to(generic, erased),
        (TypeKind::Variable(_), JvmType::Class(_)) => true,
        _ => false,
    }
}

/// The parser recurses, and so does everything that takes a type.
fn shallow(text: &str) -> Option<&str> {
    let depth = text.bytes().try_fold(0usize, |depth, byte| match byte {
        b'<' => (depth < DEEPEST_NESTING).then_some(depth + 1),
        b'>' => depth.checked_sub(1),
        _ => Some(depth),
    });
    // The parser panics on an offset past 16 bits.
    depth.filter(|_| text.len() < usize::from(u16::MAX)).map(|_| text)
}

fn type_params(params: &[parsed::TypeParameter]) -> Option<Vec<TypeParam>> {
    let convert = |param: &parsed::TypeParameter| {
        let bounds = param.class_bound.iter().chain(&param.iface_bounds).map(reference);
        Some(TypeParam { name: param.name.into(), bounds: bounds.collect::<Option<_>>()? })
    };
    params.iter().map(convert).collect()
}

fn any_type(ty: &JavaType) -> Option<Type> {
    let primitive = match ty {
        JavaType::Reference(ty) => return reference(ty),
        JavaType::Base(BaseType::Boolean) => JvmType::Boolean,
        JavaType::Base(BaseType::Byte) => JvmType::Byte,
        JavaType::Base(BaseType::Char) => JvmType::Char,
        JavaType::Base(BaseType::Short) => JvmType::Short,
        JavaType::Base(BaseType::Int) => JvmType::Int,
        JavaType::Base(BaseType::Long) => JvmType::Long,
        JavaType::Base(BaseType::Float) => JvmType::Float,
        JavaType::Base(BaseType::Double) => JvmType::Double,
    };
    Some(TypeKind::Primitive(primitive).into())
}

fn reference(ty: &ReferenceType) -> Option<Type> {
    match ty {
        ReferenceType::Class(class) => Some(TypeKind::Class(class_type(class)?).into()),
        ReferenceType::Variable(name) => Some(TypeKind::Variable(Name::from(*name)).into()),
        ReferenceType::Array(array) => (array.dimension <= MOST_DIMENSIONS).then(|| {
            let wrap = |element, _| TypeKind::Array(Box::new(element)).into();
            Some((0..array.dimension).fold(any_type(&array.ty)?, wrap))
        })?,
    }
}

fn class_type(class: &parsed::ClassType) -> Option<ClassType> {
    let args = |part: &parsed::SimpleClassType| part.type_args.iter().map(type_arg).collect();
    let part =
        |name: &str, args: Option<_>, outer| {
            (is_legal_class_name(name) && class.nested.len() <= DEEPEST_NESTING)
                .then_some(ClassType { name: name.into(), args: args?, outer })
        };
    class.nested.iter().try_fold(part(class.base.name, args(&class.base), None)?, |outer, inner| {
        part(&format!("{}${}", outer.name, inner.name), args(inner), Some(Box::new(outer)))
    })
}

fn type_arg(arg: &TypeArgument) -> Option<Type> {
    match arg {
        TypeArgument::Unbounded => Some(Type::any()),
        TypeArgument::Default(ty) => reference(ty),
        TypeArgument::Extends(ty) => Some(reference(ty)?.as_bound_of(Wildcard::Extends)),
        TypeArgument::Super(ty) => Some(reference(ty)?.as_bound_of(Wildcard::Super)),
    }
}
