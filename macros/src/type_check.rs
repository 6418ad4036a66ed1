//! Makes a type that cannot cross one error, at the user's tokens.
//!
//! Glue names each type many times, and rustc would report every one. So a constant checks the
//! types, and the glue reaches them through it. If the constant does not compile, rustc says no
//! more about what depends on it.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Generics, Ident, Path, Type, parse_quote, parse_quote_spanned};

use crate::problems::ends;
use crate::{substitution, types};

#[derive(Default)]
pub struct TypeCheck(Vec<(TokenStream, Type)>);

impl TypeCheck {
    /// `source` is what the user wrote for the type.
    pub fn require_crossing(&mut self, ty: &Type, source: &impl ToTokens) {
        self.require(ty, dynamic_requirement(ty).unwrap_or("JavaType"), source);
    }

    pub fn require_result(&mut self, ty: &Type, source: &impl ToTokens) {
        self.require(ty, dynamic_requirement(ty).unwrap_or("JavaResult"), source);
    }

    pub fn require_class(&mut self, ty: &Type) {
        self.require(ty, "JavaClass", ty);
    }

    pub fn require_interface(&mut self, path: &Path) {
        self.require(&parse_quote!(dyn #path), "JavaInterface", path);
    }

    fn require(&mut self, ty: &Type, requirement: &str, source: &impl ToTokens) {
        let (first, last) = ends(source);
        let requirement = Ident::new(requirement, first);
        // The alias is there to have the span of the source.
        let mut check = quote_spanned!(first=> <::jvm::__private::IfPassed<true, #ty);
        check.extend(quote_spanned!(last=> > as ::jvm::__private::#requirement>::IS_MET));
        self.0.push((check, ty.clone()));
    }

    /// The items that must be in scope of every type from [`behind`]. They cannot name `generics`, so
    /// they leave out the types that do.
    pub fn constant(&self, generics: &Generics) -> TokenStream {
        let names = types::param_names(generics);
        let checks =
            self.0.iter().map(|it| &it.0).filter(|&it| !types::names_any(it.clone(), &names));
        let substitutions = substitution::constants(self.0.iter().map(|it| &it.1));
        quote!(#substitutions const __CROSSES: bool = { #(let () = #checks;)* true };)
    }
}

/// The same type, if the type check's constant compiles.
pub fn behind(ty: &Type) -> Type {
    parse_quote_spanned!(ty.span()=> ::jvm::__private::IfPassed<__CROSSES, #ty>)
}

/// A type with a `dyn` in it gets advice on that.
fn dynamic_requirement(ty: &Type) -> Option<&'static str> {
    let mut found = None;
    types::walk(ty, |inner| {
        found = found.or(match inner {
            Type::FnPtr(_) => Some("JavaClosure"),
            Type::Path(path) if types::last_name(&path.path) == "DeferredStream" => {
                Some("JavaFuture")
            }
            Type::Path(path)
                if path
                    .path
                    .segments
                    .iter()
                    .rev()
                    .map(|it| &it.ident)
                    .take(2)
                    .eq(["Lambda", "__private"]) =>
            {
                Some("JavaClosure")
            }
            Type::TraitObject(object) => types::principals(&object.bounds).first().map(|bound| {
                match &*types::last_name(&bound.path) {
                    _ if types::is_closure(bound) => "JavaClosure",
                    "Iterator" => "JavaIterator",
                    "Future" | "Stream" => "JavaFuture",
                    _ => "JavaImplementation",
                }
            }),
            _ => None,
        });
        true
    });
    found
}
