//! Lets rustc decide which names in a type have a mapping, or are errors with no Java type. The
//! `jvm` crate's module of this name has the other half.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::visit_mut::{self, VisitMut};
use syn::{GenericArgument, Ident, PathArguments, Type, parse_quote};

use crate::types::{self, first_argument, last_name};

/// No mapping is looked for under these names.
const BUILT_IN: &str =
    "bool char f32 f64 i8 i16 i32 i64 i128 isize str String u8 u16 u32 u64 u128 usize";

const OF_FIELD: &str = "__FIELD_CROSSES_AS_";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Signature,
    Field,
}

/// Whether `apply` asks about this type as a whole.
pub fn is_name(ty: &Type) -> bool {
    let Type::Path(path) = ty else { return false };
    let tokens = ty.to_token_stream();
    !types::is_container(&path.path)
        && !BUILT_IN.split(' ').any(|name| types::is_named(ty, name))
        && !types::names_any(tokens.clone(), &["__private", "impl"])
        && !tokens.to_string().contains(['&', '\''])
}

/// As `Box<dyn Error>` is.
fn is_boxed_error(ty: &Type) -> bool {
    let Type::Path(mut path) = ty.clone() else { return false };
    matches!(&*last_name(&path.path), "Box" | "Arc")
        && matches!(first_argument(&mut path.path).map(|it| types::bare(it)),
            Some(Type::TraitObject(object)) if types::principals(&object.bounds).is_empty())
}

pub fn apply(ty: &mut Type, position: Position) {
    Applying(position).visit_type_mut(ty);
}

struct Applying(Position);

impl VisitMut for Applying {
    fn visit_type_mut(&mut self, ty: &mut Type) {
        if is_name(ty) || self.0 == Position::Field && is_boxed_error(ty) {
            let mut hasher = DefaultHasher::new();
            ty.to_token_stream().to_string().hash(&mut hasher);
            let prefix = if self.0 == Position::Field { OF_FIELD } else { "__CROSSES_AS_" };
            let how = format_ident!("{prefix}{:X}", hasher.finish());
            *ty = parse_quote!(::jvm::__private::Carried<#how, #ty, _>);
            return;
        }
        let Type::Path(path) = ty else { return visit_mut::visit_type_mut(self, ty) };
        match &*last_name(&path.path) {
            // A wrapper is not `ToOwned`.
            "Cow" => {}
            name if name.ends_with("Result") => {
                first_argument(&mut path.path)
                    .into_iter()
                    .for_each(|value| self.visit_type_mut(value));
            }
            _ if types::is_container(&path.path) => visit_mut::visit_type_mut(self, ty),
            _ => {}
        }
    }

    fn visit_trait_bound_mut(&mut self, bound: &mut syn::TraitBound) {
        if !types::is_own_trait(bound) {
            visit_mut::visit_trait_bound_mut(self, bound);
        }
    }

    fn visit_expr_mut(&mut self, _: &mut syn::Expr) {}
}

/// The constant and the name, if `apply` wrote this type.
fn parts(ty: &Type) -> Option<(&Ident, &Type)> {
    let Type::Path(path) = ty else { return None };
    let last = path.path.segments.last().filter(|last| last.ident == "Carried")?;
    let PathArguments::AngleBracketed(list) = &last.arguments else { return None };
    match Vec::from_iter(&list.args)[..] {
        [GenericArgument::Type(Type::Path(how)), GenericArgument::Type(name), _] => {
            Some((how.path.get_ident()?, name))
        }
        _ => None,
    }
}

fn names(ty: &Type) -> Vec<(Ident, Type)> {
    let mut found = Vec::new();
    types::walk(ty, |inner| {
        parts(inner).map(|(how, name)| found.push((how.clone(), name.clone()))).is_none()
    });
    found
}

/// A constant argument that says whether the type has any wrapper, if it may have one.
pub fn condition(ty: &Type) -> Option<TokenStream> {
    let constants = Vec::from_iter(names(ty).into_iter().map(|(how, _)| how));
    (!constants.is_empty()).then(|| quote!({ #(#constants)|* != ::jvm::__private::AS_IT_IS }))
}

/// The type with `_` for its one name. That may hide a lifetime, which a signature could not.
pub fn blanked(ty: &Type) -> Option<Type> {
    let mut blanked = ty.clone();
    types::rewrite(&mut blanked, |inner| parts(inner).map(|_| parse_quote!(_)));
    (names(ty).len() == 1).then_some(blanked)
}

/// The constants that these types need in scope.
pub fn constants<'a>(types: impl IntoIterator<Item = &'a Type>) -> TokenStream {
    let all: BTreeMap<Ident, Type> = types.into_iter().flat_map(names).collect();
    let constants = all.into_iter().map(|(how, name)| {
        let mut value = quote!(::jvm::__private::MappingOf::<#name, _>::HOW);
        if how.to_string().starts_with(OF_FIELD) {
            let traits = quote!(::jvm::__private::Traits::<#name>);
            value = quote!(::jvm::__private::how_field_crosses(
                #value, #traits::CROSSES, #traits::SOURCE.is_some(), #traits::SOURCE_OF_TARGET.is_some(),
            ));
        }
        quote!(const #how: u8 = #value;)
    });
    constants.collect()
}
