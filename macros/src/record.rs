//! Builds the expression of an `ironjar_schema::Record`.

use ironjar_schema::items::{AddressIndex, Item, TypeIndex};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::{Generics, Type, parse_quote};

use crate::problems::ends;
use crate::{type_check, types};

#[derive(Default)]
pub struct Record {
    types: Vec<TokenStream>,
    addresses: Vec<TokenStream>,
    pub parts: Vec<TokenStream>,
    instances: Vec<TokenStream>,
    /// The trait that the record is of. Its instance cannot contain itself.
    own_trait: Option<Ident>,
}

/// As the `jvm` crate's.
#[derive(Debug, Clone, Copy)]
pub enum Role {
    Argument,
    TiedArgument,
    CallbackArgument,
    Result,
    LastingResult,
    Subtype,
}

impl Record {
    pub fn of_trait(name: &Ident) -> Self {
        Self { own_trait: Some(name.clone()), ..Self::default() }
    }

    /// Brings along the records of each generic trait that the type uses.
    pub fn uses(&mut self, ty: &Type) {
        types::walk(ty, |inner| {
            let Type::TraitObject(object) = inner else { return true };
            for bound in types::principals(&object.bounds) {
                let is_instance = bound.path.segments.last().is_some_and(|last| {
                    !last.arguments.is_none() && Some(&last.ident) != self.own_trait.as_ref()
                });
                if is_instance && types::is_own_trait(bound) {
                    let object = type_check::behind(&parse_quote!(dyn #bound));
                    self.instances.push(quote!(<#object as ::jvm::__private::Dynamic>::INSTANCE));
                }
            }
            true
        });
    }

    /// `ty` is an expression of type `&Type`.
    pub fn ty(&mut self, ty: TokenStream) -> TypeIndex {
        self.types.push(ty);
        self.types.len() - 1
    }

    /// A type that breaks a rule of its role is a compile error at `source`.
    pub fn checked_type(
        &mut self,
        ty: TokenStream,
        role: Role,
        source: &impl ToTokens,
    ) -> TypeIndex {
        let role = Ident::new(&format!("{role:?}"), proc_macro2::Span::call_site());
        self.ty(call_at(source, "checked", quote!(#ty, ::jvm::__private::Role::#role)))
    }

    /// `address` is an expression of type `Address`.
    pub fn address(&mut self, address: TokenStream) -> AddressIndex {
        self.addresses.push(address);
        self.addresses.len() - 1
    }

    pub fn shim(&mut self, function: TokenStream) -> AddressIndex {
        self.address(quote!(::jvm::__private::Address(#function as *const ())))
    }

    /// A shim that has these type parameters, as the record does.
    pub fn generic_shim(&mut self, name: &Ident, generics: &Generics) -> AddressIndex {
        let (_, arguments, _) = generics.split_for_impl();
        let arguments = arguments.as_turbofish();
        self.shim(quote!(#name #arguments))
    }

    pub fn finish(self, item: &Item) -> TokenStream {
        let json = serde_json::to_string(item).expect("an item has only strings and numbers");
        let Self { types, addresses, parts, instances, .. } = self;
        quote!(
            ::jvm::__record!(#json, [#(#types),*], [#(#addresses),*], [#(#parts),*], [#(#instances),*])
        )
    }
}

/// A call of one of the `jvm` crate's functions, whose errors rustc reports at `source`.
pub fn call_at(source: &impl ToTokens, function: &str, arguments: TokenStream) -> TokenStream {
    let (first, last) = ends(source);
    let function = Ident::new(function, first);
    let mut call = quote_spanned!(first=> ::jvm::__private::#function);
    call.extend(quote_spanned!(last=> (#arguments)));
    call
}

/// Items that no other code can name, with the fallbacks of the `jvm` crate's probes in scope.
pub fn hidden(items: TokenStream) -> TokenStream {
    quote! {
        #[allow(deprecated, unreachable_code, unused_imports, unused_mut, unused_parens, unused_variables)]
        #[allow(private_interfaces, clippy::all, clippy::pedantic)]
        const _: () = {
            use ::jvm::__private::{
                DisplayedError as _, Lacking as _, NoField as _, UncaughtError as _, Unmapped as _, ValueTraits as _,
            };
            #items
        };
    }
}

/// Leaves `record` for the linker. It may refer to `items`.
pub fn publish(items: TokenStream, record: TokenStream) -> TokenStream {
    hidden(quote! {
        #items
        ::jvm::__publish!(#record);
    })
}
