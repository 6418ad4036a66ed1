//! The attributes of the `jvm` crate. Each item is parsed and checked, and then expands to itself,
//! the shims that Java calls, and a record for the linker.

mod attributes;
mod conditions;
mod crossed;
mod default_value;
mod items;
mod problems;
mod record;
mod shim;
mod signature;
mod substitution;
mod type_check;
mod types;
mod used_bindings;

use proc_macro::TokenStream;
use quote::{ToTokens, quote};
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
/// | `transparent` | makes a newtype cross as what it wraps |
/// | `record` | makes a value struct a Java record |
/// | `open` | lets a class be extended, as mocks and proxies need |
/// | `getter`, `setter` | makes a method part of a property |
/// | `map(Type = Mapping)` | uses a `jvm::Mapping` for this item only |
/// | `java = ".."` | gives the exact Java declaration, or only annotations |
/// | `constructor` | makes a function that gives `Self` a constructor |
/// | `this` | passes a method the Java object as its first parameter |
/// | `service = ".."` | lists a class as a provider for `ServiceLoader` |
///
/// Inside an exported item, `#[jvm::export(name = "..")]` renames a member.
#[proc_macro_attribute]
pub fn export(options: TokenStream, item: TokenStream) -> TokenStream {
    let mut item = parse_macro_input!(item as Item);
    if let Some(questions) = conditions::apply(&mut item) {
        let options = proc_macro2::TokenStream::from(options);
        return quote!(#[::jvm::export(#options)] #questions #item).into();
    }
    types::ungroup(&mut item);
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
pub fn subtype(_: TokenStream, item: TokenStream) -> TokenStream {
    misplaced(item, "`#[jvm::subtype]` goes on a variant of an enum that has `#[jvm::export]`")
}

/// Gives a parameter or a field the value that it has where the caller leaves it out. With no
/// expression, that is the type's `Default`.
#[proc_macro_attribute]
pub fn default(_: TokenStream, item: TokenStream) -> TokenStream {
    misplaced(item, "`#[jvm::default]` goes on a parameter or a field of an exported item")
}

fn misplaced(mut item: TokenStream, message: &str) -> TokenStream {
    let error = syn::Error::new(proc_macro2::Span::call_site(), message);
    item.extend(TokenStream::from(error.into_compile_error()));
    item
}

/// `export` hands structs and enums on to this, since a derive sees them as other attributes leave them.
#[doc(hidden)]
#[proc_macro_derive(Definition, attributes(jvm_export))]
pub fn definition(item: TokenStream) -> TokenStream {
    let item = parse_macro_input!(item as DeriveInput);
    let mut problems = Problems::default();
    let glue = items::define(item, &mut problems);
    problems.or(glue).into()
}

/// Includes what the package's sources use of a file of bindings.
#[doc(hidden)]
#[proc_macro]
pub fn used_bindings(input: TokenStream) -> TokenStream {
    let path = parse_macro_input!(input as syn::LitStr);
    used_bindings::expand(&path).unwrap_or_else(|error| {
        let message = format!("cannot include the bindings in {}: {error}", path.value());
        syn::Error::new(path.span(), message).into_compile_error().into()
    })
}
