//! Recognising futures and streams by how they are written.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{GenericArgument, PathArguments, Type, TypeParamBound, parse_quote};

use crate::types::{self, first_argument, is_static, last_name, principals};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flavour {
    Future,
    Stream,
}

/// `impl Future`, `Pin<Box<dyn Future>>`, `BoxFuture`, or the same for a stream.
pub struct Asynchronous {
    pub flavour: Flavour,
    /// The output or the item.
    pub yielded: Type,
    pub is_boxed: bool,
    pub may_borrow: bool,
}

impl Asynchronous {
    pub fn find(ty: &Type) -> Option<Self> {
        let mut path = match types::bare(ty) {
            Type::ImplTrait(opaque) => {
                let may_borrow = opaque.bounds.iter().all(super::opaque::allows_borrowing);
                return Some(Self { may_borrow, ..Self::bounded_by(&opaque.bounds)? });
            }
            Type::Path(path) => path.path.clone(),
            _ => return None,
        };
        let flavour = match &*last_name(&path) {
            "BoxFuture" | "LocalBoxFuture" => Flavour::Future,
            "BoxStream" | "LocalBoxStream" => Flavour::Stream,
            "Pin" => return Self::in_box(first_argument(&mut path)?),
            _ => return None,
        };
        let PathArguments::AngleBracketed(list) = &path.segments.last()?.arguments else {
            return None;
        };
        let lasts =
            |it: &GenericArgument| matches!(it, GenericArgument::Lifetime(it) if is_static(it));
        let may_borrow = !list.args.iter().any(lasts);
        Some(Self {
            flavour,
            yielded: first_argument(&mut path)?.clone(),
            is_boxed: true,
            may_borrow,
        })
    }

    fn in_box(ty: &Type) -> Option<Self> {
        let Type::Path(mut boxed) = types::bare(ty).clone() else { return None };
        let Type::TraitObject(object) = types::bare(first_argument(&mut boxed.path)?) else {
            return None;
        };
        let borrows =
            |it: &TypeParamBound| matches!(it, TypeParamBound::Lifetime(it) if !is_static(it));
        let may_borrow = object.bounds.iter().any(borrows);
        Some(Self { is_boxed: true, may_borrow, ..Self::bounded_by(&object.bounds)? })
    }

    pub fn bounded_by<'a>(bounds: impl IntoIterator<Item = &'a TypeParamBound>) -> Option<Self> {
        principals(bounds).into_iter().find_map(|bound| {
            let flavour = match &*last_name(&bound.path) {
                "Future" | "FusedFuture" | "IntoFuture" => Flavour::Future,
                "Stream" | "FusedStream" => Flavour::Stream,
                _ => return None,
            };
            let yielded = first_argument(&mut bound.path.clone())?.clone();
            Some(Self { flavour, yielded, is_boxed: false, may_borrow: false })
        })
    }

    pub fn future_of(yielded: Type) -> Self {
        Self { flavour: Flavour::Future, yielded, is_boxed: false, may_borrow: true }
    }

    /// The type that one from Java has.
    pub fn stand_in(&self) -> Type {
        let yielded = &self.yielded;
        let bound = match self.flavour {
            Flavour::Future => quote!(::core::future::Future<Output = #yielded>),
            Flavour::Stream => quote!(::jvm::Stream<Item = #yielded>),
        };
        let threads = quote!(::core::marker::Send + ::core::marker::Sync);
        parse_quote!(::core::pin::Pin<::std::boxed::Box<dyn #bound + #threads>>)
    }

    /// The type in which one goes to Java, and `value` as that.
    pub fn deferred(&self, value: &TokenStream, is_lasting: bool) -> (Type, TokenStream) {
        let lifetime = if is_lasting { quote!('_) } else { quote!('static) };
        let (name, value) = match self.flavour {
            Flavour::Future => {
                (quote!(Deferred), quote!(::core::future::IntoFuture::into_future(#value)))
            }
            Flavour::Stream => (quote!(DeferredStream), value.clone()),
        };
        let yielded = &self.yielded;
        let ty = parse_quote!(::jvm::__private::#name<#lifetime, #yielded>);
        let value = quote!({
            let __lazy = #value;
            unsafe { <#ty>::new(__lazy) }
        });
        (ty, value)
    }
}
