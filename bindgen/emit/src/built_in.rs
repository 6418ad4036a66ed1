//! The classes that signatures give as Rust's own types.

use ironjar_java_model::JvmType;
use proc_macro2::TokenStream;
use quote::quote;

use crate::identifiers::ident;

const BOXES: [(&str, JvmType); 8] = [
    ("java/lang/Boolean", JvmType::Boolean),
    ("java/lang/Byte", JvmType::Byte),
    ("java/lang/Character", JvmType::Char),
    ("java/lang/Short", JvmType::Short),
    ("java/lang/Integer", JvmType::Int),
    ("java/lang/Long", JvmType::Long),
    ("java/lang/Float", JvmType::Float),
    ("java/lang/Double", JvmType::Double),
];

pub const OPTIONAL: &str = "java/util/Optional";
pub const STRING: &str = "java/lang/String";
pub const UNIT: &str = "kotlin/Unit";

/// Whether signatures give the class as a type that is not generated.
pub fn is_built_in(class: &str) -> bool {
    class == JvmType::OBJECT
        || class == STRING
        || unboxed(class).is_some()
        || kotlin_box(class).is_some()
}

pub fn kotlin_box(class: &str) -> Option<TokenStream> {
    // A `u16` stands for `Character`.
    let number = unsigned(class).filter(|&ty| ty != "u16").map(ident);
    number.map(|ty| quote!(#ty)).or_else(|| (class == UNIT).then(|| quote!(())))
}

pub fn unboxed(class: &str) -> Option<JvmType> {
    BOXES.into_iter().find(|(name, _)| *name == class).map(|(_, primitive)| primitive)
}

/// Rust's type for one of Kotlin's unsigned integers.
pub fn unsigned(class: &str) -> Option<&'static str> {
    match class {
        "kotlin/UByte" => Some("u8"),
        "kotlin/UShort" => Some("u16"),
        "kotlin/UInt" => Some("u32"),
        "kotlin/ULong" => Some("u64"),
        _ => None,
    }
}
