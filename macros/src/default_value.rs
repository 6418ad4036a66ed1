//! `#[jvm::default]`, and the shim that gives Java the value.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::meta::ParseNestedMeta;
use syn::spanned::Spanned;
use syn::{Expr, Generics, Ident, LitStr, Path, Type};

use crate::crossed::Crossed;

#[derive(Clone)]
pub struct DefaultValue {
    option: Path,
    /// Without one, it is the type's `Default`.
    expression: Option<TokenStream>,
}

impl DefaultValue {
    pub fn parse(option: &ParseNestedMeta<'_>) -> syn::Result<Self> {
        let content;
        syn::parenthesized!(content in option.input);
        let expression = (!content.is_empty()).then(|| content.parse::<Expr>()).transpose()?;
        Ok(Self {
            option: option.path.clone(),
            expression: expression.map(Expr::into_token_stream),
        })
    }

    /// The shim stands outside the `impl` block.
    pub fn outside(mut self, self_ty: Option<&Type>) -> Self {
        if let Some(ty) = self_ty {
            self.expression = self.expression.map(|tokens| replace_self(tokens, ty));
        }
        self
    }

    pub fn shim(&self, name: &Ident, ty: &Crossed, generics: &Generics) -> TokenStream {
        let value = match &self.expression {
            None => quote_spanned!(self.option.span()=> ::core::default::Default::default()),
            Some(text) if syn::parse2::<LitStr>(text.clone()).is_ok() => {
                quote_spanned!(text.span()=> ::core::convert::Into::into(#text))
            }
            Some(other) => other.clone(),
        };
        let (Crossed { own, carried, .. }, given) = (ty, ty.own_to_carried(quote!(__default)));
        let (generics, _, bounds) = generics.split_for_impl();
        quote! {
            extern "C-unwind" fn #name #generics() -> ::jvm::__private::Word #bounds {
                let __default: #own = #value;
                <#carried as ::jvm::__private::Crossing>::give(#given, &mut ::jvm::__private::Departure::default())
            }
        }
    }
}

impl ToTokens for DefaultValue {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let Self { option, expression } = self;
        tokens.extend(quote_spanned!(option.span()=> #option(#expression)));
    }
}

fn replace_self(tokens: TokenStream, ty: &Type) -> TokenStream {
    let replaced = tokens.into_iter().map(|token| match token {
        // With no arguments, since an expression could not spell them so.
        TokenTree::Ident(name)
            if name == "Self"
                && let Type::Path(path) = ty =>
        {
            let parts = path.path.segments.iter().map(|it| &it.ident);
            quote!(#(#parts)::*)
        }
        TokenTree::Group(group) => {
            let mut inner = Group::new(group.delimiter(), replace_self(group.stream(), ty));
            inner.set_span(group.span());
            inner.into_token_stream()
        }
        other => other.into(),
    });
    replaced.collect()
}
