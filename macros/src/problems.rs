//! Gathers errors, so that one build reports them all.

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;

/// The first and last tokens' spans. rustc gives an expression or a type all that lies between its own.
pub fn ends(source: &impl ToTokens) -> (Span, Span) {
    let mut spans = source.to_token_stream().into_iter().map(|token| token.span());
    let first = spans.next().unwrap_or_else(Span::call_site);
    (first, spans.last().unwrap_or(first))
}

#[derive(Default)]
pub struct Problems(Vec<syn::Error>);

impl Problems {
    pub fn add(&mut self, at: impl ToTokens, message: &str) {
        self.0.push(syn::Error::new_spanned(at, message));
    }

    pub fn ok<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.0.push(error)).ok()
    }

    /// The errors if there are any, and else `tokens`.
    pub fn or(self, tokens: TokenStream) -> TokenStream {
        if self.0.is_empty() {
            return tokens;
        }
        self.0.into_iter().map(syn::Error::into_compile_error).collect()
    }
}
