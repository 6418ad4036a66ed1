//! The enum that `match` takes for a Java enum or a sealed type.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::quote;

use super::parts::Part;
use super::types::{Flow, Writer, angled};
use crate::identifiers::ident;
use crate::plan::{Case, Variants};

impl Writer<'_> {
    pub fn variants(&self) -> Option<Part> {
        let variants = self.declared.variants.as_ref()?;
        let items = self.for_instances().variant_items(variants);
        Some(self.items(&[&variants.name, &variants.method], items))
    }

    fn variant_items(&self, Variants { name, method, cases }: &Variants) -> TokenStream {
        let (name, method, mut used) = (ident(name), ident(method), BTreeSet::new());
        let (result, option) = (self.support("Result"), self.support("Option"));
        let (mut declared, mut constants, mut casts) = (Vec::new(), Vec::new(), Vec::new());
        for (variant, case) in cases {
            let variant = ident(variant);
            match case {
                Case::Constant(constant) => {
                    let constant = &**constant;
                    declared.push(quote!(#variant));
                    constants.push(quote!(#constant => #result::Ok(#name::#variant),));
                }
                Case::Instance(ty) => {
                    ty.walk(&mut |part| used.extend(part.as_variable().map(|it| it.index)));
                    let ty = self.ty(ty, Flow::ToRust);
                    declared.push(quote!(#variant(#ty)));
                    casts.push(quote! {
                        if let #option::Some(value) = self.object.cast() {
                            return #result::Ok(#name::#variant(value));
                        }
                    });
                }
            }
        }
        let generics = angled(used.into_iter().map(|index| &self.class_variables[index]));
        let (unknown, constant_name) =
            (self.support("unknown_variant"), self.support("constant_name"));
        let unknown = quote!(#unknown(&self.object));
        let (derives, body) = match constants.is_empty() {
            true => (quote!(Clone, Debug), quote!(#(#casts)* #unknown)),
            false => (
                quote!(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash),
                quote!(match &*#constant_name(&self.object)? { #(#constants)* _ => #unknown }),
            ),
        };
        let (header, doc) =
            (self.instance_header(), format!(" What a `{}` can be.", self.declared.name));
        quote! {
            #[doc = #doc]
            #[derive(#derives)]
            pub enum #name #generics { #(#declared),* }

            #header {
                #[doc = " For `match`. It is an error if the library has gained a variant."]
                pub fn #method(&self) -> #result<#name #generics> { #body }
            }
        }
    }
}
