//! What a signature's lifetimes say about objects that borrow, and about a result that is `self`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{GenericArgument, Generics, Ident, PathArguments, Type, WherePredicate, parse_quote};

use super::opaque::Lazy;
use crate::types::{self, first_argument, last_name};

/// For each parameter, whether another has one of its lifetimes, or may have through a bound.
pub fn ties(params: &[Type], generics: [&Generics; 2]) -> Vec<bool> {
    let declared =
        generics.iter().flat_map(|it| it.lifetimes()).map(|it| (&it.lifetime, &it.bounds));
    let clauses = generics.iter().flat_map(|it| &it.where_clause).flat_map(|it| &it.predicates);
    let clauses = clauses.filter_map(|clause| match clause {
        WherePredicate::Lifetime(it) => Some((&it.lifetime, &it.bounds)),
        _ => None,
    });
    let bounded = declared.chain(clauses).filter(|(_, bounds)| !bounds.is_empty());
    let bounded = bounded.flat_map(|(own, bounds)| bounds.iter().chain([own]));
    let bounded: Vec<&Ident> = bounded.map(|lifetime| &lifetime.ident).collect();
    let are_tied = |a: &Ident, b: &Ident| {
        a == b && a != "_" && a != "static" || bounded.contains(&a) && bounded.contains(&b)
    };
    let all: Vec<Vec<Ident>> = params.iter().map(types::lifetimes_in).collect();
    let is_tied = |position: usize| {
        let others = all.iter().enumerate().filter(|it| it.0 != position).flat_map(|it| it.1);
        others.into_iter().any(|other| all[position].iter().any(|own| are_tied(own, other)))
    };
    (0..params.len()).map(is_tied).collect()
}

pub fn has_lifetime_argument(ty: &Type) -> bool {
    let mut found = false;
    types::walk(ty, |inner| {
        if let Type::Path(path) = inner
            && let Some(PathArguments::AngleBracketed(list)) =
                path.path.segments.last().map(|it| &it.arguments)
        {
            found |= !types::is_container(&path.path)
                && list.args.iter().any(|it| matches!(it, GenericArgument::Lifetime(_)));
        }
        !matches!(inner, Type::TraitObject(_) | Type::ImplTrait(_) | Type::Reference(_))
    });
    found
}

/// The result in a form that gives Java `this`, if it is a `&mut` as the receiver is.
pub fn chained(result: &Type, value: &TokenStream, receiver: &Type) -> Option<Lazy> {
    match (types::bare(result), receiver) {
        (Type::Reference(given), Type::Reference(taken)) => {
            let target = &given.elem;
            let is_same =
                target.to_token_stream().to_string() == taken.elem.to_token_stream().to_string();
            (is_same && given.mutability.is_some() && taken.mutability.is_some()).then(|| Lazy {
                ty: parse_quote!(::jvm::__private::Same<#target>),
                value: quote!(::jvm::__private::Same::new(#value, __receiver, __word0)),
                is_lasting: false,
            })
        }
        (Type::Path(path), _) if last_name(&path.path).ends_with("Result") => {
            let mut path = path.clone();
            let content = first_argument(&mut path.path)?;
            let Lazy { ty, value: inner, is_lasting } =
                chained(content, &quote!(__inner), receiver)?;
            *content = ty;
            Some(Lazy {
                ty: Type::Path(path),
                value: quote!(#value.map(|__inner| #inner)),
                is_lasting,
            })
        }
        _ => None,
    }
}
