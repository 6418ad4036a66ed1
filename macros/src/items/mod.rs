//! One file for each kind of item.

mod async_methods;
mod class;
mod generic_trait;
mod impl_block;
mod interface;
mod mapping;
mod member;
mod module;
mod object_fields;
mod shape;
mod trait_rules;
mod transparent;

use proc_macro2::TokenStream;
use quote::quote;
use syn::Item;

use self::async_methods::is_left_to_async_trait;
pub use self::class::define;
use self::member::Place;
use crate::attributes::Options;
use crate::problems::Problems;

const PARAM_OPTIONS: [&str; 2] = ["default", "java"];

/// An attribute sees only the call of a macro.
fn refuse_macro(call: &syn::Macro, options: &Options, problems: &mut Problems) {
    if options.skip.is_none() && options.inferred.is_none() {
        problems.add(
            &call.path,
            "`#[jvm::export]` cannot see what this macro makes; put `#[jvm::skip]` on this call, and \
             `#[jvm::export]` inside the macro on each item or `impl` block that Java needs",
        );
    }
}

/// Prepares the item, and gives the glue that goes beside it.
pub fn export(item: &mut Item, options: &Options, problems: &mut Problems) -> TokenStream {
    match item {
        Item::Fn(function) => {
            options.only(&["name", "package", "class", "java"], "a function", problems);
            let options =
                &options.with_params(&mut function.sig, &PARAM_OPTIONS, "a parameter", problems);
            Place::MODULE.function(&function.sig, &function.attrs, options, problems).published()
        }
        Item::Const(constant) => {
            options.only(&["name", "package", "class", "java"], "a constant", problems);
            Place::MODULE
                .constant(&constant.ident, &constant.ty, &constant.attrs, options)
                .published()
        }
        Item::Struct(_) | Item::Enum(_) => {
            class::hand_to_derive(item, options, problems);
            TokenStream::new()
        }
        Item::Type(alias) => class::alias(alias, options, problems),
        Item::Trait(definition) => {
            if is_left_to_async_trait(&mut definition.attrs, options) {
                return TokenStream::new();
            }
            let (needed, glue) = interface::export(definition, options, problems);
            // These stay even if there are errors, which would else bring on more.
            *item = Item::Verbatim(quote!(#definition #needed));
            glue
        }
        Item::Impl(block) => {
            if is_left_to_async_trait(&mut block.attrs, options) {
                return TokenStream::new();
            }
            mapping::export(block, problems)
                .unwrap_or_else(|| impl_block::export(block, options, problems))
        }
        Item::Mod(module) => {
            module::export(module, options, problems);
            TokenStream::new()
        }
        Item::Static(item) => {
            let message =
                "a `static` cannot be exported; use a `const`, or export a function that reads it";
            problems.add(item.static_token, message);
            TokenStream::new()
        }
        other => {
            problems.add(
                other,
                "`#[jvm::export]` goes on a function, constant, struct, enum, trait, `impl` block, \
                 alias or inline module; wrap this in one of them",
            );
            TokenStream::new()
        }
    }
}
