//! An exported `impl jvm::Mapping`, which then serves every export.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{ImplItem, ItemImpl};

use crate::problems::Problems;
use crate::record::hidden;
use crate::{substitution, types};

/// `None` for any other block.
pub fn export(block: &ItemImpl, problems: &mut Problems) -> Option<TokenStream> {
    block.trait_.as_ref().filter(|(path, _)| types::last_name(path) == "Mapping")?;
    let foreign = block.items.iter().find_map(|item| match item {
        ImplItem::Type(it) if it.ident == "Rust" => Some(&it.ty),
        _ => None,
    })?;
    if !block.generics.params.is_empty() {
        problems
            .add(&block.generics, "a generic mapping cannot be exported; write one for each type");
    } else if !substitution::is_name(foreign) {
        problems.add(foreign, "this type has its Java type in every export; name the mapping with `map(..)` on the items that need it");
    }
    let mapping = &block.self_ty;
    Some(hidden(quote! {
        unsafe impl ::jvm::__private::MappedBy<#mapping> for #foreign {
            type Carried = ::jvm::__private::Mapped<#mapping, Self>;
        }
    }))
}
