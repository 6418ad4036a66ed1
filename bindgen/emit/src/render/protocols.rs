//! The Java types that work as Rust's: in `for`, with `.await`, as streams and as options.

use proc_macro2::TokenStream;
use quote::quote;

use super::types::{Writer, angled};
use crate::built_in::OPTIONAL;
use crate::identifiers::ident;
use crate::plan::Declared;

const COMPLETION_STAGE: &str = "java/util/concurrent/CompletionStage";
const FLOW: &str = "kotlinx/coroutines/flow/Flow";
const MAP: &str = "java/util/Map";

/// Each with the function that starts on its elements. The first that a class is, counts.
const SEQUENCES: [(&str, &str); 5] = [
    ("java/lang/Iterable", "of_iterable"),
    ("java/util/Iterator", "of_iterator"),
    ("java/util/Enumeration", "of_enumeration"),
    ("java/util/stream/BaseStream", "of_stream"),
    (MAP, "of_map"),
];

/// Whether the class has methods that are not Java's, which subtypes must reach.
pub fn adds_methods(class: &Declared) -> bool {
    class.variants.is_some() || SEQUENCES.iter().any(|(name, _)| *name == &*class.java_name)
}

impl Writer<'_> {
    pub fn protocols(&self) -> TokenStream {
        let (iteration, awaiting, streaming) =
            (self.iteration(), self.awaiting(), self.streaming());
        let (optional, name) = (self.support("optional"), ident(&self.declared.name));
        let optional = (&*self.declared.java_name == OPTIONAL).then(|| quote!(#optional!(#name);));
        quote!(#iteration #awaiting #streaming #optional)
    }

    fn iteration(&self) -> Option<TokenStream> {
        let (class, start, args) = (SEQUENCES.into_iter())
            .find_map(|(class, start)| Some((class, ident(start), self.args_as(class)?)))?;
        let (iterator, items) = match class {
            MAP => (ident("Entries"), args.get(..2)?),
            _ => (ident("Elements"), args.get(..1)?),
        };
        let (name, variables) = (ident(&self.declared.name), &self.class_variables);
        let (iterable, header) = (self.support("iterable"), self.instance_header());
        let iter = (&*self.declared.java_name == class).then(|| {
            quote! {
                #header {
                    #[doc = " The content, as a Rust iterator."]
                    pub fn iter(&self) -> ::jvm::#iterator<#(#items),*> {
                        ::jvm::#iterator::#start(&self.object)
                    }
                }
            }
        });
        Some(quote!(#iterable!(#name [#(#variables),*], #start, #(#items),*); #iter))
    }

    fn awaiting(&self) -> Option<TokenStream> {
        let value = self.args_as(COMPLETION_STAGE)?.pop()?;
        let (name, variables) = (ident(&self.declared.name), &self.class_variables);
        let awaitable = self.support("awaitable");
        Some(quote!(#awaitable!(#name [#(#variables),*], #value);))
    }

    fn streaming(&self) -> Option<TokenStream> {
        let item = self.args_as(FLOW)?.pop()?;
        let is_free = |name: &&str| !self.declared.api.iter().any(|api| api.has_name(name));
        let names = ["stream", "into_stream"].into_iter().filter(is_free).map(ident);
        let (generics, own) = (angled(self.bounded_class_variables()), self.own_type());
        let functions = names.map(|name| {
            quote! {
                #[doc = " Collects the flow, an item at a time."]
                pub fn #name(&self) -> ::jvm::Items<#item> {
                    ::jvm::Items::of_flow(&self.object)
                }
            }
        });
        Some(quote!(impl #generics #own { #(#functions)* }))
    }
}
