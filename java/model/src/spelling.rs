//! Declarations as `javap` spells them, which is also how the `java` option of an export reads them.

use ironjar_classfile::{JvmType, access};

use crate::{Access, Class, ClassType, Field, Method, Type, TypeKind, TypeParam, Wildcard};

/// `String` and `Object` go without their package.
pub fn class_name(binary: &str) -> String {
    let short = binary.strip_prefix("java/lang/").filter(|it| ["String", "Object"].contains(it));
    short.unwrap_or(binary).replace('/', ".")
}

pub fn class(class: &Class) -> String {
    let (word, implied, verb) = match class.access {
        flags if flags.contains(Access::ANNOTATION) => ("@interface", Access::ABSTRACT, "extends"),
        flags if flags.contains(Access::INTERFACE) => ("interface", Access::ABSTRACT, "extends"),
        flags if flags.contains(Access::ENUM) => {
            ("enum", Access::ABSTRACT | Access::FINAL, "implements")
        }
        _ => ("class", Access::empty(), "implements"),
    };
    let superclass =
        class.superclass.iter().filter(|it| word == "class" && *it.name != *JvmType::OBJECT);
    format!(
        "{}{word} {}{}{}{}",
        modifiers(class.access - implied),
        class.name.replace('/', "."),
        type_params(&class.type_params),
        list(" extends ", superclass.map(class_type), ""),
        list(&format!(" {verb} "), class.interfaces.iter().map(class_type), "")
    )
}

pub fn field(field: &Field) -> String {
    format!("{}{} {}", modifiers(field.access), ty(&field.ty), field.name)
}

/// A parameter has its name if that is known.
pub fn method(method: &Method, owner: &str) -> String {
    let name = match &method.result {
        _ if method.is_constructor() => owner.replace('/', "."),
        result => format!("{} {}", result.as_ref().map_or("void".to_owned(), ty), method.name),
    };
    let params = method.params.iter().enumerate().map(|(index, param)| {
        let is_spread = method.access.contains(Access::VARARGS) && index + 1 == method.params.len();
        let spelled = match &param.ty.kind {
            TypeKind::Array(element) if is_spread => ty(element) + "...",
            _ => ty(&param.ty),
        };
        param.name.iter().fold(spelled, |spelled, name| format!("{spelled} {name}"))
    });
    format!(
        "{}{}{name}({}){}",
        modifiers(method.access - Access::VARARGS),
        list("", method.type_params.first().map(|_| type_params(&method.type_params)), " "),
        list("", params, ""),
        list(" throws ", method.throws.iter().map(ty), "")
    )
}

pub fn ty(spelled: &Type) -> String {
    ty_with(spelled, &mut class_name)
}

/// `name` spells a class, given its name with slashes.
pub fn ty_with<N>(spelled: &Type<N>, name: &mut impl FnMut(&str) -> String) -> String {
    match &spelled.kind {
        TypeKind::Primitive(primitive) => primitive.spelled(),
        TypeKind::Class(class) => {
            let args = list("<", class.args.iter().map(|arg| ty_with(arg, name)), ">");
            name(&class.name) + &args
        }
        TypeKind::Array(element) => ty_with(element, name) + "[]",
        TypeKind::Variable(variable) => variable.to_string(),
        TypeKind::Wildcard(Wildcard::Any, _) => "?".to_owned(),
        TypeKind::Wildcard(Wildcard::Extends, it) => format!("? extends {}", ty_with(it, name)),
        TypeKind::Wildcard(Wildcard::Super, it) => format!("? super {}", ty_with(it, name)),
    }
}

fn class_type(class: &ClassType) -> String {
    ty(&TypeKind::Class(class.clone()).into())
}

fn type_params(params: &[TypeParam]) -> String {
    let each = params.iter().map(|param| {
        match &*Vec::from_iter(param.bounds.iter().map(ty)).join(" & ") {
            "" | "Object" => param.name.to_string(),
            bounds => format!("{} extends {bounds}", param.name),
        }
    });
    list("<", each, ">")
}

fn modifiers(flags: Access) -> String {
    let present = access::MODIFIERS.into_iter().filter(|(flag, _)| flags.bits() & flag != 0);
    present.flat_map(|(_, word)| [word, " "]).collect()
}

/// Nothing, if there are no items.
fn list(before: &str, items: impl IntoIterator<Item = String>, after: &str) -> String {
    let items = Vec::from_iter(items);
    if items.is_empty() { String::new() } else { format!("{before}{}{after}", items.join(", ")) }
}
