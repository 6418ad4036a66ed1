//! Turns a type that the user wrote into one that glue can name and convert.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Type, parse_quote};

use crate::attributes::Options;
use crate::substitution::{self, Position};
use crate::type_check;
use crate::types::{self, first_argument, is_named, is_static_str, last_name, rewrite};

/// A type in two forms, which differ only by transparent wrappers.
#[derive(Clone)]
pub struct Crossed {
    /// What the user's code takes or gives.
    pub own: Type,
    /// What implements `Crossing`, behind the type check.
    pub carried: Type,
    /// The same, for the type check itself and for bounds.
    pub unchecked: Type,
    /// With only the wrappers that its spelling calls for.
    spelled: Type,
    is_wrapped: bool,
}

impl Crossed {
    pub fn new(own: Type, options: &Options) -> Self {
        Self::at(Position::Signature, own, options)
    }

    /// As it is, or as another `Crossed` has left its parts.
    pub fn unmapped(own: Type) -> Self {
        let (unchecked, spelled) = (own.clone(), own.clone());
        Self { carried: type_check::behind(&own), own, unchecked, spelled, is_wrapped: false }
    }

    pub fn at(position: Position, own: Type, options: &Options) -> Self {
        let mut spelled = own.clone();
        let mut is_wrapped = false;
        rewrite(&mut spelled, |ty| {
            let text = ty.to_token_stream().to_string();
            let is_it =
                |(foreign, _): &&(Type, Type)| foreign.to_token_stream().to_string() == text;
            let wrapper = match options.map.iter().find(is_it) {
                Some((_, mapping)) => parse_quote!(::jvm::__private::Mapped<#mapping, #ty>),
                None if is_static_str(ty) => parse_quote!(::jvm::__private::Interned),
                None => return None,
            };
            is_wrapped = true;
            Some(wrapper)
        });
        if options.is_declared {
            is_wrapped |= keep_bits(&mut spelled);
        }
        let mut unchecked = spelled.clone();
        // The constants that decide cannot name a parameter.
        if options.inferred.is_none() && !types::names_any(own.to_token_stream(), &options.generics)
        {
            substitution::apply(&mut unchecked, position);
        }
        Self { own, carried: type_check::behind(&unchecked), unchecked, spelled, is_wrapped }
    }

    /// An expression of type `&Type`.
    pub fn description(&self) -> TokenStream {
        let carried = &self.carried;
        quote!(<#carried as ::jvm::__private::Crossing>::TYPE)
    }

    /// The type of a field's holder, and the `Gate` that wraps one.
    pub fn field_holder(&self) -> (TokenStream, TokenStream) {
        let is_substituted = substitution::condition(&self.unchecked).unwrap_or(quote!(false));
        let spelled = type_check::behind(&self.spelled);
        (quote!(::jvm::__private::FieldHolder<#is_substituted, #spelled>), gate(&is_substituted))
    }

    /// `None` if the two forms are known to be one type.
    fn gate(&self) -> Option<TokenStream> {
        let differ = match substitution::condition(&self.spelled) {
            _ if self.is_wrapped => Some(quote!(true)),
            Some(_) => None,
            None => substitution::condition(&self.unchecked),
        };
        differ.map(|it| gate(&it))
    }

    pub fn own_to_carried(&self, value: TokenStream) -> TokenStream {
        self.remap(value, &self.own, &self.carried)
    }

    pub fn carried_to_own(&self, value: TokenStream) -> TokenStream {
        self.remap(value, &self.carried, &self.own)
    }

    /// As `carried_to_own`, for an argument, whose borrows must not outlive its holder.
    pub fn argument_to_own(&self, value: TokenStream) -> TokenStream {
        let (Some(gate), own) = (self.gate(), &self.own) else { return value };
        let forms = match substitution::blanked(&self.unchecked).filter(|_| !self.is_wrapped) {
            Some(Type::Infer(_)) => return self.carried_to_own(value),
            Some(blanked) => [blanked.clone(), blanked],
            None => [self.unchecked.clone(), own.clone()],
        };
        let [from, to] = forms.map(|ty| types::with_lifetime(&ty, &parse_quote!('__held)));
        quote!({
            let __remap: for<'__held> fn(#from, &'__held ()) -> #to =
                |__value, _| unsafe { ::jvm::__private::remap(__value) };
            let __value: #own = #gate::apply(__remap, #value);
            __value
        })
    }

    /// As `own_to_carried`, for a reference to the value.
    pub fn own_to_carried_ref(&self, reference: TokenStream) -> TokenStream {
        let Self { own, carried, .. } = self;
        self.remap(reference, &parse_quote!(&#own), &parse_quote!(&#carried))
    }

    fn remap(&self, value: TokenStream, from: &Type, to: &Type) -> TokenStream {
        let Some(gate) = self.gate() else { return value };
        quote!({
            let __value: #from = #value;
            let __value: #to = unsafe { #gate::remap(__value) };
            __value
        })
    }
}

fn gate(has_wrappers: &TokenStream) -> TokenStream {
    quote!(::jvm::__private::Gate::<#has_wrappers>)
}

/// Wraps each unsigned integer that is not an array's element. Gives whether there was one.
fn keep_bits(ty: &mut Type) -> bool {
    let is_unsigned = |ty: &Type| ["u8", "u16", "u32", "usize"].iter().any(|it| is_named(ty, it));
    let mut found = false;
    rewrite(ty, |inner| {
        if is_unsigned(inner) {
            found = true;
            return Some(parse_quote!(::jvm::__private::Bits<#inner>));
        }
        let is_closed = match inner {
            Type::Slice(slice) => is_unsigned(&slice.elem),
            Type::Array(array) => is_unsigned(&array.elem),
            Type::Path(path) => match &*last_name(&path.path) {
                "Vec" => first_argument(&mut path.path.clone()).is_none_or(|it| is_unsigned(it)),
                _ => !types::is_container(&path.path),
            },
            _ => false,
        };
        is_closed.then(|| inner.clone())
    });
    found
}
