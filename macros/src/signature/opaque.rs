//! `impl Trait`, which needs a type that can be named.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::spanned::Spanned;
use syn::{
    CapturedParam, Ident, PathArguments, ReturnType, TraitBound, Type, TypeParamBound, parse_quote,
    parse_quote_spanned,
};

use super::asynchronous::Asynchronous;
use crate::problems::Problems;
use crate::types::{self, first_argument, is_closure, is_static, last_name, principals};

const ITERATORS: [&str; 4] =
    ["Iterator", "DoubleEndedIterator", "ExactSizeIterator", "FusedIterator"];

fn argument_of(bound: &TraitBound) -> Option<Type> {
    first_argument(&mut bound.path.clone()).cloned()
}

/// The type that Java's argument gets, where the function takes anything with these bounds.
pub fn stand_in(bounds: &[&TypeParamBound], at: &impl ToTokens, problems: &mut Problems) -> Type {
    let threads = quote!(::core::marker::Send + ::core::marker::Sync);
    if let Some(asynchronous) = Asynchronous::bounded_by(bounds.iter().copied()) {
        return asynchronous.stand_in();
    }
    if let [bound] = principals(bounds.iter().copied())[..] {
        let bound = &without_async(bound);
        match (&*last_name(&bound.path), argument_of(bound)) {
            ("AsRef", Some(target)) => return parse_quote!(&#target),
            ("Into", Some(target)) => return target,
            ("ToString", None) => return parse_quote!(::std::string::String),
            ("IntoIterator", Some(item)) => return parse_quote!(::std::vec::Vec<#item>),
            (name, _) if name == "Iterator" || is_closure(bound) => {
                return parse_quote_spanned!(at.span()=> ::std::boxed::Box<dyn #bound + #threads>);
            }
            _ if !types::is_std_trait(&bound.path) => {
                return parse_quote_spanned!(at.span()=> ::jvm::__private::Proxy<dyn #bound>);
            }
            _ => {}
        }
    }
    problems.add(
        at,
        "Java cannot choose a Rust type; export a wrapper with a concrete one, \
         or bound this by a closure type or by one exported trait",
    );
    parse_quote!(())
}

/// `AsyncFn(A) -> R` as the `Fn` that gives a future of `R`, which implements it.
fn without_async(bound: &TraitBound) -> TraitBound {
    let mut plain = bound.clone();
    if let Some(mut last) = bound.path.segments.last().cloned()
        && matches!(&*last.ident.to_string(), "AsyncFn" | "AsyncFnMut" | "AsyncFnOnce")
        && let PathArguments::Parenthesized(call) = &mut last.arguments
    {
        let output = match &call.output {
            ReturnType::Type(_, ty) => Type::clone(ty),
            ReturnType::Default => parse_quote!(()),
        };
        let future = Asynchronous::future_of(output).stand_in();
        call.output = parse_quote!(-> #future);
        last.ident = Ident::new("Fn", last.ident.span());
        plain.path = last.into();
    }
    plain
}

/// A result that is a future, a stream, an iterator, a closure or a trait's implementation, and may borrow.
pub struct Lazy {
    pub ty: Type,
    pub value: TokenStream,
    pub is_lasting: bool,
}

impl Lazy {
    /// `None` if the type crosses as it is. `borrows` says whether any argument does.
    pub fn find(
        ty: &Type,
        value: &TokenStream,
        borrows: bool,
        problems: &mut Problems,
    ) -> Option<Self> {
        if let Some(found) = Asynchronous::find(ty) {
            let is_lasting = borrows && found.may_borrow;
            let (ty, value) = found.deferred(value, is_lasting);
            return Some(Self { ty, value, is_lasting });
        }
        match types::bare(ty) {
            Type::ImplTrait(opaque) if is_only_displayed(&opaque.bounds) => Some(Self {
                ty: parse_quote!(::std::string::String),
                value: quote!(::std::string::ToString::to_string(&#value)),
                is_lasting: false,
            }),
            Type::ImplTrait(opaque) => {
                let is_lasting = borrows && opaque.bounds.iter().all(allows_borrowing);
                let Some((object, value)) = object_for(&principals(&opaque.bounds), value) else {
                    problems.add(ty, "this has no Java type; return a concrete type, an iterator, a closure or an exported trait");
                    return Some(Self { ty: parse_quote!(()), value: quote!(()), is_lasting });
                };
                Some(Self::boxed(&object, &value, quote!(::std::boxed::Box::new), is_lasting))
            }
            Type::Path(path) => {
                let mut path = path.clone();
                let name = last_name(&path.path);
                let content = first_argument(&mut path.path)?;
                if let ("Box", Type::TraitObject(object)) = (&*name, types::bare(content)) {
                    let is_bounded = |bound: &TypeParamBound| matches!(bound, TypeParamBound::Lifetime(it) if !is_static(it));
                    let (bound, value) = object_for(&principals(&object.bounds), value)?;
                    return object
                        .bounds
                        .iter()
                        .any(is_bounded)
                        .then(|| Self::boxed(&bound, &value, quote!(), borrows));
                }
                if name != "Option" && !name.ends_with("Result") {
                    return None;
                }
                let Self { ty, value: inner, is_lasting } =
                    Self::find(content, &quote!(__inner), borrows, problems)?;
                *content = ty;
                Some(Self {
                    ty: Type::Path(path),
                    value: quote!(#value.map(|__inner| #inner)),
                    is_lasting,
                })
            }
            _ => None,
        }
    }

    /// Without a frame to keep the arguments, rustc must prove that nothing is borrowed.
    fn boxed(
        bound: &TokenStream,
        value: &TokenStream,
        to_box: TokenStream,
        is_lasting: bool,
    ) -> Self {
        let lifetime = if is_lasting { quote!('_) } else { quote!('static) };
        let ty: Type = parse_quote!(::jvm::__private::Implementation<dyn #bound + #lifetime>);
        let value = quote!({
            let __object = #value;
            let __threads = ::jvm::__private::Traits::of(&__object).send()
                | ::jvm::__private::Traits::of(&__object).sync();
            unsafe { <#ty>::new(#to_box(__object), __threads) }
        });
        Self { ty, value, is_lasting }
    }
}

fn is_only_displayed<'a>(bounds: impl IntoIterator<Item = &'a TypeParamBound> + Copy) -> bool {
    let is_display = |bound: &TypeParamBound| matches!(bound, TypeParamBound::Trait(it) if last_name(&it.path) == "Display");
    principals(bounds).is_empty() && bounds.into_iter().any(is_display)
}

pub fn allows_borrowing(bound: &TypeParamBound) -> bool {
    match bound {
        TypeParamBound::Lifetime(lifetime) => !is_static(lifetime),
        TypeParamBound::PreciseCapture(captures) => {
            captures.params.iter().any(|param| matches!(param, CapturedParam::Lifetime(_)))
        }
        _ => true,
    }
}

/// The trait of the `dyn` type that can hold the value, and the value as its implementation.
fn object_for(bounds: &[&TraitBound], value: &TokenStream) -> Option<(TokenStream, TokenStream)> {
    let item_of = |names: &[&str]| {
        let mut named = bounds.iter().filter(|bound| names.contains(&&*last_name(&bound.path)));
        named.find_map(|bound| argument_of(bound))
    };
    let iterator = |item: Type| quote!(::core::iter::Iterator<Item = #item>);
    if let Some(item) = item_of(&ITERATORS) {
        return Some((iterator(item), value.clone()));
    }
    if let Some(item) = item_of(&["IntoIterator"]) {
        return Some((iterator(item), quote!(::core::iter::IntoIterator::into_iter(#value))));
    }
    let [bound] = bounds else { return None };
    (!types::is_std_trait(&bound.path)).then(|| (bound.to_token_stream(), value.clone()))
}
