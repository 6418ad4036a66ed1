//! Builds the expression of an `ironjar_schema::Record`.

use ironjar_schema::items::{AddressIndex, Item, TypeIndex};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use crate::problems::ends;

#[derive(Default)]
pub struct Record {
    types: Vec<TokenStream>,
    addresses: Vec<TokenStream>,
    pub parts: Vec<TokenStream>,
}

/// As the `jvm` crate's.
#[derive(Clone, Copy)]
pub enum Role {
    Argument,
    /// An argument that must not leak.
    FreedArgument,
    Result,
    Subtype,
}

impl Record {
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
        let (first, last) = ends(source);
        let call = |function: &str, arguments: TokenStream| {
            let function = Ident::new(function, first);
            let mut call = quote_spanned!(first=> ::jvm::__private::#function);
            call.extend(quote_spanned!(last=> (#arguments)));
            call
        };
        let ty = if let Role::FreedArgument = role { call("freed", ty) } else { ty };
        let role = match role {
            Role::Argument | Role::FreedArgument => quote!(Argument),
            Role::Result => quote!(Result),
            Role::Subtype => quote!(Subtype),
        };
        self.ty(call("checked", quote!(#ty, ::jvm::__private::Role::#role)))
    }

    /// `address` is an expression of type `Address`.
    pub fn address(&mut self, address: TokenStream) -> AddressIndex {
        self.addresses.push(address);
        self.addresses.len() - 1
    }

    pub fn shim(&mut self, function: TokenStream) -> AddressIndex {
        self.address(quote!(::jvm::__private::Address(#function as *const ())))
    }

    pub fn finish(self, item: &Item) -> TokenStream {
        let json = serde_json::to_string(item).expect("an item has only strings and numbers");
        let Self { types, addresses, parts } = self;
        quote!(::jvm::__record!(#json, [#(#types),*], [#(#addresses),*], [#(#parts),*]))
    }
}

/// Items that no other code can name, with the fallbacks of the `jvm` crate's probes in scope.
pub fn hidden(items: TokenStream) -> TokenStream {
    quote! {
        #[allow(deprecated, unreachable_code, unused_imports, unused_mut, unused_variables)]
        #[allow(private_interfaces, clippy::all, clippy::pedantic)]
        const _: () = {
            use ::jvm::__private::{
                DisplayedError as _, Lacking as _, UncaughtError as _, ValueTraits as _,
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
