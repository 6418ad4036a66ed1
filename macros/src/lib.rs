//! The attributes of the `jvm` crate.

use proc_macro::TokenStream;

/// Marks an item as part of the crate's JVM API.
#[proc_macro_attribute]
pub fn export(_options: TokenStream, item: TokenStream) -> TokenStream {
    item
}
