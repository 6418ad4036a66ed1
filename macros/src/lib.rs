//! The attributes of the `jvm` crate. Each item is parsed and checked, and then expands to itself,
//! the shims that Java calls, and a record for the linker.

mod attributes;
mod items;
mod problems;
mod record;
mod shim;
mod signature;
mod type_check;
mod types;

use proc_macro::TokenStream;
use quote::ToTokens;
use syn::{DeriveInput, Item, parse_macro_input};

use crate::attributes::Options;
use crate::problems::Problems;

/// Gives a function, constant, struct, enum, trait, `impl` block, alias or inline module a Java API.
///
/// | option | does |
/// |---|---|
/// | `name = ".."` | sets the Java name; on a module, that of the class of its functions |
/// | `package = ".."` | sets the Java package |
/// | `class = ".."` | puts a function or a constant on that class |
/// | `object` | keeps a struct's state in Rust, though its fields are all `pub` |
/// | `java_enum` | makes a fieldless enum a Java `enum` |
/// | `map(Type = Mapping)` | lets another crate's type cross; see `jvm::Mapping` |
/// | `java = ".."` | gives the exact Java declaration, or only annotations |
/// | `constructor` | makes a function that gives `Self` a constructor |
/// | `this` | passes a method the Java object as its first parameter |
/// | `service = ".."` | lists a class as a provider for `ServiceLoader` |
///
/// Inside an exported item, `#[jvm::export(name = "..")]` renames a member.
#[proc_macro_attribute]
pub fn export(options: TokenStream, item: TokenStream) -> TokenStream {
    let mut item = parse_macro_input!(item as Item);
    let mut problems = Problems::default();
    let options = problems.ok(Options::parse(options.into())).unwrap_or_default();
    let glue = items::export(&mut item, &options, &mut problems);
    let mut tokens = item.into_token_stream();
    tokens.extend(problems.or(glue));
    tokens.into()
}

/// Leaves a member out of an exported `impl` block, trait, struct or module.
#[proc_macro_attribute]
pub fn skip(_: TokenStream, item: TokenStream) -> TokenStream {
    item
}

/// On a variant that holds one enum, makes that enum's interface extend this one's.
#[proc_macro_attribute]
pub fn subtype(_: TokenStream, mut item: TokenStream) -> TokenStream {
    let message = "`#[jvm::subtype]` goes on a variant of an enum that has `#[jvm::export]`";
    let error = syn::Error::new(proc_macro2::Span::call_site(), message);
    item.extend(TokenStream::from(error.into_compile_error()));
    item
}

/// `export` hands structs and enums on to this, since only a derive sees them with `cfg` applied.
#[doc(hidden)]
#[proc_macro_derive(Definition, attributes(jvm_export))]
pub fn definition(item: TokenStream) -> TokenStream {
    let item = parse_macro_input!(item as DeriveInput);
    let mut problems = Problems::default();
    let glue = items::define(item, &mut problems);
    problems.or(glue).into()
}
