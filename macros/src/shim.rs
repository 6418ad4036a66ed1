//! The function that Java calls in place of the user's.

use ironjar_schema::items::{self, AddressIndex, Label, Owner};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Generics, Ident, Type};

use crate::record::{Record, Role};
use crate::signature::{Param, Signature};

pub struct Shim<'a> {
    pub name: Ident,
    pub signature: &'a Signature,
    /// The path of the user's function.
    pub callee: TokenStream,
    /// Those of a generic `impl` block.
    pub generics: &'a Generics,
    pub receiver: Receiver<'a>,
}

pub enum Receiver<'a> {
    /// It crosses as any argument does, if there is one.
    Plain,
    /// The function is a constructor, which gives the state for Java's `this`.
    Unmade,
    /// It is the Rust implementation of this `dyn` type.
    Dynamic { object: &'a Type, is_mutable: bool },
}

/// How one argument is held, and how it is then taken from `*__holder`.
struct Argument {
    hold: TokenStream,
    take: TokenStream,
}

impl Shim<'_> {
    pub fn definition(&self) -> TokenStream {
        let Self { name, signature, callee, generics, .. } = self;
        let arguments = self.arguments();
        let numbered = |prefix: &str| -> Vec<Ident> {
            (0..arguments.len()).map(|index| format_ident!("__{prefix}{index}")).collect()
        };
        let (words, holders, values) = (numbered("word"), numbered("holder"), numbered("value"));
        let holds = arguments.iter().map(|argument| &argument.hold);
        let takes = arguments.iter().map(|argument| &argument.take);

        let is_lasting = signature.is_lasting;
        let types: Vec<_> = self.crossing_params().map(|param| param.ty.description()).collect();
        let (acquire, departure) = if is_lasting {
            let result = signature.result_description();
            let is_send = quote_spanned! {signature.result_source.span()=>
                ::jvm::__private::frame_is_send(&[#(#types),*], #result)
            };
            let acquire = quote! {
                let __is_send = const { #is_send };
                let __frame = unsafe { ::jvm::__private::Frame::new((#(#holders,)*), __arrival, __is_send) };
                let (#(#holders,)*) = unsafe { __frame.holders() };
            };
            (acquire, quote!(__frame.departure()))
        } else {
            let acquire = quote! {
                __arrival.acquire();
                #(let #holders = &mut #holders;)*
            };
            (acquire, quote!(::jvm::__private::Departure::default()))
        };

        let result = signature.result.own_to_carried(signature.adapted_result.clone());
        let (carried, error) = (&signature.result.carried, signature.error_probe());
        let throwable =
            quote_spanned!(signature.result_source.span()=> #error::into_throwable(__error));
        let give_result = |give: TokenStream, departure: TokenStream| {
            quote! {
                match <#carried as ::jvm::__private::Outcome>::split(#result) {
                    ::core::result::Result::Ok(__value) => ::jvm::__private::#give(__value, #departure),
                    ::core::result::Result::Err(__error) => ::jvm::__private::throw(#throwable),
                }
            }
        };
        let word = if signature.is_async {
            let finish = give_result(quote!(give_boxed), quote!(__departure));
            poll_once(signature, &departure, &finish)
        } else {
            let give = match self.receiver {
                Receiver::Unmade => quote!(Crossing::give_state),
                _ => quote!(Crossing::give),
            };
            give_result(give, quote!(&mut #departure))
        };
        let (list_copies, watch_copies) = self.copies(&holders).unzip();
        let (generics, _, bounds) = generics.split_for_impl();
        quote! {
            extern "C-unwind" fn #name #generics(#(#words: ::jvm::__private::Word),*) -> ::jvm::__private::Word #bounds {
                let mut __arrival = ::jvm::__private::Arrival::new(
                    const { ::jvm::__private::may_alias(&[#(#types),*]) },
                    #is_lasting,
                );
                #(let mut #holders = { let __word = #words; #holds };)*
                #acquire
                #list_copies
                #(let #values = { let __holder = #holders; #takes };)*
                #watch_copies
                let __result = #callee(#(#values),*);
                let __word = #word;
                __word
            }
        }
    }

    /// What lists the copies behind `&` arguments before they are taken, and what has the runtime
    /// watch them afterwards.
    fn copies(&self, holders: &[Ident]) -> Option<(TokenStream, TokenStream)> {
        let params: Vec<&Param> = self.crossing_params().collect();
        let pairs = params.iter().zip(&holders[holders.len() - params.len()..]);
        let (is_copy, holders): (Vec<TokenStream>, Vec<&Ident>) = pairs
            .filter(|(param, _)| param.ty.carried.to_token_stream().to_string().contains('&'))
            .map(|(param, holder)| (param.ty.description(), holder))
            .map(|(ty, holder)| (quote!(const { ::jvm::__private::is_copy(#ty) }), holder))
            .unzip();
        let list = quote! {
            let __copies = [#(::jvm::__private::Copied::of(&raw mut *#holders, #is_copy)),*];
        };
        let watch = quote! {
            let __watch = ::jvm::__private::Watch::new(&__copies);
            let __has_copies = #(#is_copy)|*;
            let __watching = unsafe { __watch.start(__has_copies) };
        };
        (!self.signature.is_lasting && !holders.is_empty()).then_some((list, watch))
    }

    pub fn address(&self, record: &mut Record) -> AddressIndex {
        let (name, (_, arguments, _)) = (&self.name, self.generics.split_for_impl());
        let arguments = arguments.as_turbofish();
        record.shim(quote!(#name #arguments))
    }

    /// Gives the expression of the function's record.
    pub fn describe(&self, mut record: Record, label: Label, owner: Owner) -> TokenStream {
        let signature = self.signature;
        // Only the linker knows whether Java can call a trait's method.
        let may_leak = label.is_inferred || matches!(owner, Owner::Trait { .. });
        let role = if may_leak { Role::Argument } else { Role::FreedArgument };
        let mut add =
            |param: &Param| record.checked_type(param.ty.description(), role, &param.source);
        // Only checked: Java knows the receiver's class.
        if let (Some(receiver), Receiver::Plain) = (&signature.receiver, &self.receiver) {
            add(receiver);
        }
        let params = signature
            .params
            .iter()
            .map(|param| items::Param { rust_name: param.name.clone(), ty: add(param) });
        let function = items::Function {
            label,
            owner,
            has_receiver: signature.receiver.is_some(),
            params: params.collect(),
            result: record.checked_type(
                signature.result_description(),
                Role::Result,
                &signature.result_source,
            ),
            is_polled: signature.is_async,
            shim: self.address(&mut record),
        };
        record.finish(&items::Item::Function(function))
    }

    fn crossing_params(&self) -> impl Iterator<Item = &Param> {
        let receiver = self
            .signature
            .receiver
            .iter()
            .filter(|_| !matches!(self.receiver, Receiver::Dynamic { .. }));
        receiver.chain(&self.signature.params)
    }

    fn arguments(&self) -> Vec<Argument> {
        let this = match self.receiver {
            Receiver::Plain | Receiver::Unmade => None,
            Receiver::Dynamic { object, is_mutable } => {
                let (access, mutability) = if is_mutable {
                    (quote!(Exclusive), quote!(mut))
                } else {
                    (quote!(Shared), quote!())
                };
                Some(Argument {
                    hold: quote!(::jvm::__private::This::<#object>::hold(__word, &mut __arrival, ::jvm::__private::Access::#access)),
                    take: quote!(unsafe { &#mutability *__holder.target() }),
                })
            }
        };
        let others = self.crossing_params().map(|param| {
            let carried = &param.ty.carried;
            let value = param.ty.argument_to_own(quote!(unsafe { ::jvm::__private::take::<#carried, #carried>(__holder) }));
            Argument {
                hold: quote!(<#carried as ::jvm::__private::Crossing>::hold(__word, &mut __arrival)),
                take: match &param.closure {
                    Some(closure) => quote!({ let __lambda = #value; #closure }),
                    None => value,
                },
            }
        });
        this.into_iter().chain(others).collect()
    }
}

/// Polls the future in `__result`. rustc reports one that is not `Send` at the function's result.
fn poll_once(signature: &Signature, departure: &TokenStream, finish: &TokenStream) -> TokenStream {
    let future = quote!(::core::future::IntoFuture::into_future(__result));
    let arguments = quote!(#future, #departure, |__result, __departure| #finish);
    let at = signature.result_source.span();
    if !signature.is_lasting {
        return quote_spanned!(at=> ::jvm::__private::poll_once(#arguments));
    }
    let call = quote_spanned!(at=> ::jvm::__private::poll_once_borrowing(#arguments));
    quote!(unsafe { #call })
}
