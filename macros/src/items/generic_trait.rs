//! A trait's type parameters and associated types. Glue is generic over both, and each use of the
//! trait in an export gets an interface.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{
    FnArg, GenericArgument, GenericParam, Generics, Ident, ItemTrait, PathArguments, ReturnType,
    TraitItem, Type, TypeParam, WherePredicate, parse_quote,
};

use crate::problems::Problems;
use crate::types;

#[derive(Default)]
pub struct Parameters {
    /// With every bound in place, and those under which the types can cross.
    pub generics: Generics,
    /// The parameter that stands for each associated type.
    pub associated: Vec<(Ident, Type)>,
    /// An expression of type `&Type` for each.
    pub descriptions: Vec<TokenStream>,
}

impl Parameters {
    pub fn of(definition: &ItemTrait, problems: &mut Problems) -> Self {
        let (mut this, mut params) = (Self::default(), Vec::<TypeParam>::new());
        for param in &definition.generics.params {
            match param {
                GenericParam::Type(TypeParam { ident, bounds, .. }) => {
                    params.push(parse_quote!(#ident: #bounds))
                }
                other => problems.add(other, "an exported trait can have only types as parameters"),
            }
        }
        for item in &definition.items {
            let TraitItem::Type(associated) = item else { continue };
            if !associated.generics.params.is_empty() {
                problems.add(
                    &associated.generics,
                    "an exported trait's associated type can have no parameters",
                );
            }
            let (name, bounds) = (format_ident!("__{}", associated.ident), &associated.bounds);
            params.push(parse_quote!(#name: #bounds));
            this.associated.push((associated.ident.clone(), parse_quote!(#name)));
        }
        for clause in definition.generics.where_clause.iter().flat_map(|it| &it.predicates) {
            let WherePredicate::Type(clause) = clause else { continue };
            let bounded = params
                .iter_mut()
                .find(|it| types::is_named(&clause.bounded_ty, &it.ident.to_string()));
            bounded
                .into_iter()
                .for_each(|param| param.bounds.extend(clause.bounds.iter().cloned()));
        }

        let (values, errors) = this.used_types(definition);
        for mut param in params {
            let name = param.ident.clone();
            let is_in = |all: &[Type]| all.iter().any(|ty| types::mentions(ty, &name));
            if is_in(&errors) {
                param
                    .bounds
                    .extend([parse_quote!(::jvm::__private::Thrown), parse_quote!('static)]
                        as [syn::TypeParamBound; 2]);
            }
            this.descriptions.push(if is_in(&values) || !is_in(&errors) {
                param.bounds.push(parse_quote!(::jvm::__private::Owned));
                quote!(<#name as ::jvm::__private::Crossing>::TYPE)
            } else {
                quote!(<#name as ::jvm::__private::Thrown>::ERROR)
            });
            this.generics.params.push(GenericParam::Type(param));
        }
        this
    }

    /// The signature in the names of these parameters.
    pub fn resolve(&self, source: &syn::Signature) -> syn::Signature {
        let mut source = source.clone();
        types::replace_associated(&mut source, &self.associated);
        source
    }

    /// The types in the methods, and apart from them those that are the error of a `Result`.
    fn used_types(&self, definition: &ItemTrait) -> (Vec<Type>, Vec<Type>) {
        let (mut values, mut errors) = (Vec::new(), Vec::new());
        for item in &definition.items {
            let TraitItem::Fn(method) = item else { continue };
            let source = self.resolve(&method.sig);
            values.extend(source.inputs.into_iter().filter_map(|input| match input {
                FnArg::Typed(typed) => Some(*typed.ty),
                FnArg::Receiver(_) => None,
            }));
            values.extend(if let ReturnType::Type(_, ty) = source.output {
                Some(*ty)
            } else {
                None
            });
        }
        for ty in &mut values {
            types::rewrite(ty, |inner| {
                let Type::Path(path) = inner else { return None };
                let last = path
                    .path
                    .segments
                    .last()
                    .filter(|it| it.ident.to_string().ends_with("Result"))?;
                let PathArguments::AngleBracketed(list) = &last.arguments else { return None };
                let [value, GenericArgument::Type(error)] = Vec::from_iter(&list.args)[..] else {
                    return None;
                };
                errors.push(error.clone());
                syn::parse2(value.to_token_stream()).ok()
            });
        }
        (values, errors)
    }
}
