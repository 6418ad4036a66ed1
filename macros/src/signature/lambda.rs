//! A parameter that is `impl Fn`, for which the shim makes a closure that calls Java.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{FnArg, Ident, PathArguments, ReturnType, Type, TypeParamBound, parse_quote};

use super::Asynchronous;
use crate::attributes::Options;
use crate::crossed::Crossed;
use crate::type_check;
use crate::types::{self, first_argument};

pub struct Lambda {
    pub ty: Type,
    /// The closure, which captures `__lambda`.
    pub closure: TokenStream,
}

impl Lambda {
    /// `resolved` is what stands in for the `written` type: for a closure, a `Box<dyn Fn>`.
    pub fn find(
        source: &syn::Signature,
        written: &Type,
        resolved: &Type,
        options: &Options,
    ) -> Option<Self> {
        let is_free = match types::bare(written) {
            Type::ImplTrait(_) => true,
            Type::Path(path) => {
                path.path.get_ident().is_some_and(|name| is_used_once(source, name))
            }
            _ => false,
        };
        let Type::Path(mut boxed) = is_free.then(|| types::bare(resolved).clone())? else {
            return None;
        };
        let Type::TraitObject(object) = first_argument(&mut boxed.path)? else { return None };
        let TypeParamBound::Trait(bound) = object.bounds.first()? else { return None };
        let PathArguments::Parenthesized(call) = &bound.path.segments.last()?.arguments else {
            return None;
        };
        let binder = bound.lifetimes.iter().flat_map(|binder| &binder.lifetimes);
        let lifetimes: Vec<_> =
            binder.filter_map(|param| syn::parse2(param.to_token_stream()).ok()).collect();
        let crossed = |ty: &Type| {
            let mut ty = ty.clone();
            types::elide(&mut ty, &lifetimes);
            Crossed::new(ty, options)
        };

        let params: Vec<Crossed> = call.inputs.iter().map(|input| crossed(&input.ty)).collect();
        let result = crossed(&match &call.output {
            ReturnType::Type(_, ty) => Type::clone(ty),
            ReturnType::Default => parse_quote!(()),
        });
        let (carried, carried_result) =
            (params.iter().map(|param| &param.unchecked), &result.unchecked);
        let signature = parse_quote!(::jvm::__private::Signature<(#(#carried,)*), #carried_result>);
        let checked = type_check::behind(&signature);
        let names: Vec<Ident> =
            (0..params.len()).map(|index| format_ident!("__argument{index}")).collect();
        let arguments =
            params.iter().zip(&names).map(|(param, name)| param.own_to_carried(quote!(#name)));
        let body =
            result.carried_to_own(quote!(<#checked>::call_java(__lambda.word() #(, #arguments)*)));
        let (own, may_outlive_call) =
            (params.iter().map(|param| &param.own), may_keep_closures(source));
        Some(Self {
            ty: parse_quote!(::jvm::__private::Lambda<#signature, #may_outlive_call>),
            closure: quote!(move |#(#names: #own),*| #body),
        })
    }
}

/// Whether `name` is a type parameter that only one parameter mentions.
fn is_used_once(source: &syn::Signature, name: &Ident) -> bool {
    let mentions =
        |input: &&FnArg| matches!(input, FnArg::Typed(it) if types::mentions(&it.ty, name));
    source.generics.type_params().any(|param| param.ident == *name)
        && source.inputs.iter().filter(mentions).count() == 1
        && !matches!(&source.output, ReturnType::Type(_, ty) if types::mentions(ty, name))
}

/// A closure outlives the call only if it is `'static`, or inside a lazy result.
fn may_keep_closures(source: &syn::Signature) -> bool {
    let mut is_lazy = false;
    if let ReturnType::Type(_, ty) = &source.output {
        types::walk(ty, |inner| {
            is_lazy |= matches!(inner, Type::ImplTrait(_) | Type::TraitObject(_))
                || Asynchronous::find(inner).is_some();
            true
        });
    }
    is_lazy
        || source.asyncness.is_some()
        || source.to_token_stream().to_string().contains("'static")
}
