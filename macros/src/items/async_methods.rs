//! The `async fn`s of a trait, which `dyn` cannot hold.
//!
//! Each one becomes `-> impl Future + Send where Self: Sized`, which an `async fn` still implements.
//! A hidden supertrait has its boxed twin, and that is what shims call.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{
    Attribute, Generics, Ident, ItemTrait, ReturnType, TraitItem, TraitItemFn, Type,
    TypeParamBound, parse_quote,
};

use super::interface::name_params;
use super::trait_rules::taking;
use crate::attributes::Options;
use crate::shim::Taking;
use crate::signature::{Asynchronous, Flavour};
use crate::types;

/// The supertraits that a `Box` and an `Arc` have if their content does.
const PASSED_ON: [&str; 4] = ["Debug", "Display", "Send", "Sync"];

/// If the item has `#[async_trait]`, puts our attribute after that, which then expands first.
pub fn is_left_to_async_trait(attributes: &mut Vec<Attribute>, options: &Options) -> bool {
    let position = attributes.iter().position(|it| types::last_name(it.path()) == "async_trait");
    let export = parse_quote!(#[::jvm::export(#options)]);
    position.inspect(|position| attributes.insert(position + 1, export)).is_some()
}

/// The future that a method gives, however that is written.
pub fn future_of(source: &syn::Signature) -> Option<Asynchronous> {
    let written = match &source.output {
        ReturnType::Type(_, ty) => Type::clone(ty),
        ReturnType::Default => parse_quote!(()),
    };
    match source.asyncness {
        Some(_) => Some(Asynchronous::future_of(written)),
        None => Asynchronous::find(&written).filter(|it| it.flavour == Flavour::Future),
    }
}

pub fn is_unboxed(source: &syn::Signature) -> bool {
    future_of(source).is_some_and(|future| !future.is_boxed)
}

fn is_mutable(source: &syn::Signature) -> bool {
    taking(source) == Some(Taking::Mutable)
}

pub fn twin_name(method: &Ident) -> Ident {
    format_ident!("__jvm_boxed_{method}")
}

pub fn twins_trait(name: &Ident) -> Ident {
    format_ident!("__JvmBoxed{name}")
}

pub fn desugar(method: &mut TraitItemFn) {
    let Some(Asynchronous { yielded, .. }) = future_of(&method.sig) else { return };
    if method.sig.asyncness.take().is_some() {
        let future = quote!(::core::future::Future<Output = #yielded>);
        method.sig.output = parse_quote!(-> impl #future + ::core::marker::Send);
        method.default = method.default.take().map(|body| parse_quote!({ async move #body }));
        method.attrs.push(parse_quote!(#[allow(clippy::manual_async_fn)]));
    }
    let sized = parse_quote!(Self: ::core::marker::Sized);
    method.sig.generics.make_where_clause().predicates.push(sized);
}

/// The method's signature, with every borrow for as long as the boxed future.
fn twin_signature(source: &syn::Signature, of_trait: &Generics) -> (syn::Signature, Vec<Ident>) {
    let mut twin = source.clone();
    let names = name_params(&mut twin);
    let yielded = future_of(source).expect("only a future has a twin").yielded;
    let future = quote!(::core::future::Future<Output = #yielded> + ::core::marker::Send);
    twin.output = parse_quote!(-> ::core::pin::Pin<::std::boxed::Box<dyn #future + '_>>);
    (twin.ident, twin.generics) = (twin_name(&source.ident), parse_quote!(<'__future>));
    types::unify_lifetimes(&mut twin, &parse_quote!('__future));
    let captured = of_trait.type_params().map(|param| param.ident.clone());
    for name in
        captured.chain((taking(source) == Some(Taking::Counted)).then(|| format_ident!("Self")))
    {
        twin.generics.make_where_clause().predicates.push(parse_quote!(#name: '__future));
    }
    (twin, names)
}

/// Gives the hidden supertrait, and adds it. `methods` are those that were desugared.
pub fn add_twins(definition: &mut ItemTrait, methods: &[TraitItemFn]) -> TokenStream {
    let has = |name: &str| supertrait_names(definition).any(|it| it == name);
    // The futures are `Send`, and hold `self`.
    let mut added: Vec<TypeParamBound> = Vec::new();
    added.extend((!has("Send")).then(|| parse_quote!(::core::marker::Send)));
    let needs_sync = !has("Sync") && methods.iter().any(|method| !is_mutable(&method.sig));
    added.extend(needs_sync.then(|| parse_quote!(::core::marker::Sync)));

    let (name, twins) = (definition.ident.clone(), twins_trait(&definition.ident));
    let generics = definition.generics.clone();
    let (params, arguments, bounds) = generics.split_for_impl();
    let mut with_own = generics.clone();
    with_own.params.push(parse_quote!(__Own: #name #arguments));
    let (with_own, _, _) = with_own.split_for_impl();
    let (declared, implemented): (TokenStream, TokenStream) = (methods.iter())
        .map(|method| {
            let ((twin, params), own) = (twin_signature(&method.sig, &generics), &method.sig.ident);
            let this = twin.receiver().map(|receiver| receiver.self_token);
            let body = quote!(::std::boxed::Box::pin(<Self as #name #arguments>::#own(#this, #(#params),*)));
            (quote!(#twin;), quote!(#twin { #body }))
        })
        .collect();
    definition.supertraits.extend(added.into_iter().chain([parse_quote!(#twins #arguments)]));
    definition.colon_token.get_or_insert_default();
    let visibility = &definition.vis;
    quote! {
        #[doc(hidden)]
        #visibility trait #twins #params #bounds { #declared }

        #[allow(deprecated)]
        impl #with_own #twins #arguments for __Own #bounds { #implemented }
    }
}

fn supertrait_names(definition: &ItemTrait) -> impl Iterator<Item = String> {
    definition.supertraits.iter().filter_map(|bound| match bound {
        TypeParamBound::Trait(bound) => Some(types::last_name(&bound.path)),
        _ => None,
    })
}

/// Implements the trait for the pointers to its `dyn` type, so that they have its `async fn`s.
/// `methods` are the exported ones, and must be all that it has.
pub fn for_pointers(definition: &ItemTrait, methods: &[TraitItemFn]) -> Option<TokenStream> {
    let is_method = |item: &&TraitItem| matches!(item, TraitItem::Fn(_));
    let is_whole = definition.items.iter().filter(is_method).count() == methods.len();
    let has_counted = methods.iter().any(|method| taking(&method.sig) == Some(Taking::Counted));
    if !is_whole
        || has_counted
        || !supertrait_names(definition).all(|name| PASSED_ON.contains(&&*name))
    {
        return None;
    }
    let (name, twins) = (&definition.ident, twins_trait(&definition.ident));
    let forwarders = methods.iter().map(|method| {
        let mut source = method.sig.clone();
        let (params, own) = (name_params(&mut source), &method.sig.ident);
        let this = source.receiver().map(|receiver| receiver.self_token);
        let mutability = is_mutable(&source).then(|| quote!(mut));
        let arguments = quote!(&#mutability **#this, #(#params),*);
        let body = if is_unboxed(&source) {
            let twin = twin_name(own);
            quote!(async move { #twins::#twin(#arguments).await })
        } else {
            quote!(#name::#own(#arguments))
        };
        quote!(#source { #body })
    });
    let forwarders: TokenStream = forwarders.collect();
    let (params, arguments, bounds) = definition.generics.split_for_impl();
    let threads = [quote!(), quote!(+ ::core::marker::Send + ::core::marker::Sync)];
    let implementations = threads.iter().flat_map(|threads| {
        let object = quote!((dyn #name #arguments #threads + '_));
        let shared = [quote!(::std::sync::Arc<#object>), quote!(&#object)];
        let is_shareable = !methods.iter().any(|method| is_mutable(&method.sig));
        let pointers = shared.into_iter().filter(move |_| is_shareable);
        pointers
            .chain([quote!(::std::boxed::Box<#object>)])
            .map(|pointer| quote!(#[allow(unused_parens)] impl #params #name #arguments for #pointer #bounds { #forwarders }))
    });
    Some(implementations.collect())
}
