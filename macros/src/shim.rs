//! The function that Java calls in place of the user's.

use ironjar_schema::items::{self, AddressIndex, Label, Owner};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Generics, Ident, Type};

use crate::record::{Record, Role, call_at};
use crate::signature::{Param, Signature};
use crate::types;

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
    Dynamic { object: &'a Type, taking: Taking },
}

/// How a trait's method takes `self`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taking {
    Shared,
    Mutable,
    Counted,
}

/// How one argument is held, and how it is then taken from `*__holder`.
struct Argument {
    hold: TokenStream,
    take: TokenStream,
}

impl Shim<'_> {
    pub fn definition(&self) -> TokenStream {
        let Self { name, signature, generics, .. } = self;
        let words = (0..self.arguments().len()).map(|index| format_ident!("__word{index}"));
        let mut body = self.body(signature.is_lasting);
        if signature.may_give_borrower && !signature.is_lasting {
            let (result, lasting) = (signature.result_description(), self.body(true));
            body = quote! {
                if const { ::jvm::__private::has_borrowing_object(#result) } { #lasting } else { #body }
            };
        }
        let has_futures = signature.is_async
            || types::names_any(
                signature.result.own.to_token_stream(),
                &["Deferred", "DeferredStream"],
            );
        let context =
            has_futures.then(|| quote!(let __context = ::jvm::__private::enter_executor();));
        let (generics, _, bounds) = generics.split_for_impl();
        quote! {
            extern "C-unwind" fn #name #generics(#(#words: ::jvm::__private::Word),*) -> ::jvm::__private::Word #bounds {
                #context
                #body
            }
        }
    }

    /// The shims of the parameters' defaults.
    pub fn defaults(&self) -> TokenStream {
        let params = self.signature.params.iter().enumerate();
        let shims = params.filter_map(|(position, param)| {
            Some(param.default.as_ref()?.shim(
                &self.default_name(position),
                &param.ty,
                self.generics,
            ))
        });
        shims.collect()
    }

    fn default_name(&self, position: usize) -> Ident {
        format_ident!("{}_default{position}", self.name)
    }

    fn body(&self, is_lasting: bool) -> TokenStream {
        let Self { signature, callee, .. } = self;
        let arguments = self.arguments();
        let numbered = |prefix: &str| -> Vec<Ident> {
            (0..arguments.len()).map(|index| format_ident!("__{prefix}{index}")).collect()
        };
        let (words, holders, values) = (numbered("word"), numbered("holder"), numbered("value"));
        let holds = arguments.iter().map(|argument| &argument.hold);
        let takes = arguments.iter().map(|argument| &argument.take);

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
        let (carried, throwable) =
            (&signature.result.carried, signature.throwable(quote!(__error)));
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
            poll_once(signature, is_lasting, &departure, &finish)
        } else {
            let give = match self.receiver {
                Receiver::Unmade => quote!(Crossing::give_state),
                _ => quote!(Crossing::give),
            };
            give_result(give, quote!(&mut #departure))
        };
        let (list_copies, watch_copies) = self.copies(&holders).filter(|_| !is_lasting).unzip();
        let receiver = (signature.is_chained)
            .then(|| quote!(let __receiver = ::core::ptr::from_ref(&*__value0).cast::<()>();));
        quote! {
            let mut __arrival = ::jvm::__private::Arrival::new(
                const { ::jvm::__private::may_alias(&[#(#types),*]) },
                #is_lasting,
            );
            #(let mut #holders = { let __word = #words; #holds };)*
            #acquire
            #list_copies
            #(let #values = { let __holder = #holders; #takes };)*
            #watch_copies
            #receiver
            let __result = #callee(#(#values),*);
            let __word = #word;
            __word
        }
    }

    /// What lists the copies behind `&` arguments before they are taken, and what has the runtime
    /// watch them afterwards.
    fn copies(&self, holders: &[Ident]) -> Option<(TokenStream, TokenStream)> {
        let params: Vec<&Param> = self.crossing_params().collect();
        let pairs = params.iter().zip(&holders[holders.len() - params.len()..]);
        let (is_copy, holders): (Vec<TokenStream>, Vec<&Ident>) = pairs
            .filter(|(param, _)| param.ty.carried.to_token_stream().to_string().contains('&'))
            .map(|(param, holder)| {
                let (ty, carried) = (param.ty.description(), &param.ty.carried);
                let is_view = quote!(<#carried as ::jvm::__private::Crossing>::HAS_VIEW);
                (quote!((const { ::jvm::__private::is_copy(#ty) } && !#is_view)), holder)
            })
            .unzip();
        let list = quote! {
            let __copies = [#(::jvm::__private::Copied::of(&raw mut *#holders, #is_copy)),*];
        };
        let watch = quote! {
            let __watch = ::jvm::__private::Watch::new(&__copies);
            let __has_copies = #(#is_copy)|*;
            let __watching = unsafe { __watch.start(__has_copies) };
        };
        (!holders.is_empty()).then_some((list, watch))
    }

    pub fn address(&self, record: &mut Record) -> AddressIndex {
        record.generic_shim(&self.name, self.generics)
    }

    /// Gives the expression of the function's record.
    pub fn describe(&self, mut record: Record, label: Label, owner: Owner) -> TokenStream {
        let signature = self.signature;
        let is_of_trait = matches!(owner, Owner::Trait { .. });
        // Only the linker knows whether Java can call a trait's method.
        let may_leak = label.is_inferred || is_of_trait;
        let add = |record: &mut Record, Param { ty, source, is_tied, .. }: &Param| {
            let role = match is_of_trait {
                _ if *is_tied => Role::TiedArgument,
                true => Role::CallbackArgument,
                false => Role::Argument,
            };
            let description = ty.description();
            record.uses(&ty.unchecked);
            let ty = if may_leak { description } else { call_at(source, "freed", description) };
            record.checked_type(ty, role, source)
        };
        // Only checked: Java knows the receiver's class.
        if let Some(receiver) = &signature.receiver
            && matches!(
                self.receiver,
                Receiver::Plain | Receiver::Dynamic { taking: Taking::Counted, .. }
            )
        {
            add(&mut record, receiver);
        }
        let params = signature.params.iter().enumerate().map(|(position, param)| items::Param {
            rust_name: param.name.clone(),
            ty: add(&mut record, param),
            java: param.java.clone(),
            default: param.default.as_ref().map(|default| {
                record.checked_type(param.ty.description(), Role::Result, default);
                record.generic_shim(&self.default_name(position), self.generics)
            }),
        });
        let params = params.collect();
        record.uses(&signature.result.unchecked);
        let role = if signature.may_give_borrower { Role::LastingResult } else { Role::Result };
        let function = items::Function {
            label,
            owner,
            has_receiver: signature.receiver.is_some(),
            params,
            result: record.checked_type(
                signature.result_description(),
                role,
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
            Receiver::Dynamic { object, taking: Taking::Counted } => Some(Argument {
                hold: quote!(::jvm::__private::This::<#object>::hold_counted(__word, &mut __arrival)),
                take: quote!(unsafe { __holder.counted() }),
            }),
            Receiver::Dynamic { object, taking } => {
                let (access, mutability) = if taking == Taking::Mutable {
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
fn poll_once(
    signature: &Signature,
    is_lasting: bool,
    departure: &TokenStream,
    finish: &TokenStream,
) -> TokenStream {
    let future = quote!(::core::future::IntoFuture::into_future(__result));
    let arguments = quote!(#future, #departure, |__result, __departure| #finish);
    let at = signature.result_source.span();
    if !is_lasting {
        return quote_spanned!(at=> ::jvm::__private::poll_once(#arguments));
    }
    let call = quote_spanned!(at=> ::jvm::__private::poll_once_borrowing(#arguments));
    quote!(unsafe { #call })
}
