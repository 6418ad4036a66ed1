//! The Rust type that stands for a Java one. Each can carry every value of the Java type.

use ironjar_java_model::{JvmType, Nullability, Type};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::built_in::{is_built_in, unboxed};
use crate::identifiers::ident;
use crate::plan::Plan;
use crate::render::primitive;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Param,
    Result,
}

pub fn rust_type(plan: &Plan, erased: &JvmType, ty: &Type, side: Side) -> TokenStream {
    let present = match erased {
        JvmType::Class(_) if *erased == JvmType::string() && side == Side::Param => quote!(&str),
        JvmType::Class(_) if *erased == JvmType::string() => quote!(String),
        JvmType::Class(name) => class(plan, name),
        JvmType::Array(element) if element.is_reference() => quote!(jvm::Object),
        JvmType::Array(element) => {
            let name = if **element == JvmType::Byte { ident("u8") } else { primitive(element) };
            match (&**element, side) {
                // A slice of `u16` would be a `short[]`.
                (JvmType::Char, _) => quote!(jvm::ArrayRef<#name>),
                (_, Side::Param) => quote!(&[#name]),
                (_, Side::Result) => quote!(Vec<#name>),
            }
        }
        other => return primitive(other).into_token_stream(),
    };
    // Outside an `Option`, a box's number would be the primitive.
    let is_box = matches!(erased, JvmType::Class(name) if unboxed(name).is_some());
    if ty.note == Nullability::NonNull && !is_box { present } else { quote!(Option<#present>) }
}

fn class(plan: &Plan, name: &str) -> TokenStream {
    if let Some(number) = unboxed(name).filter(|it| *it != JvmType::Char) {
        return primitive(&number).into_token_stream();
    }
    let Some(declared) = plan.classes.get(name).filter(|_| !is_built_in(name)) else {
        return quote!(jvm::Object);
    };
    let path =
        plan.packages[declared.package()].path.iter().chain([&declared.name]).map(|it| ident(it));
    quote!(bindings #(::#path)*)
}
