//! `impl` blocks: inherent ones, generic ones, and those of exported traits.

use ironjar_schema::items::Item;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{
    FnArg, GenericParam, Generics, ImplItem, ItemImpl, Lifetime, ReturnType, Type, Visibility,
    parse_quote,
};

use super::member::{Member, Place, class_type, interface_type};
use crate::attributes::Options;
use crate::problems::Problems;
use crate::record::{Record, hidden, publish};
use crate::type_check::TypeCheck;
use crate::types;

/// The class has these whether or not their `impl` is exported.
const IMPLIED_TRAITS: [&str; 10] =
    ["Clone", "Debug", "Display", "Drop", "Eq", "Error", "Hash", "Ord", "PartialEq", "PartialOrd"];

pub fn export(block: &mut ItemImpl, options: &Options, problems: &mut Problems) -> TokenStream {
    options.only(&[], "an `impl` block", problems);
    let implemented = block.trait_.as_ref().map(|(path, _)| path.clone());
    let members = exported_members(&mut block.items, implemented.is_some(), options, problems);
    let is_generic =
        block.generics.params.iter().any(|param| !matches!(param, GenericParam::Lifetime(_)));
    if let Some(path) = &implemented {
        if types::is_std_trait(path) {
            if !IMPLIED_TRAITS.contains(&&*types::last_name(path)) {
                problems.add(
                    path,
                    "this trait has no Java interface; export an inherent method that calls it",
                );
            }
            return TokenStream::new();
        }
        if is_generic {
            problems.add(&block.generics, "a generic `impl` of a trait cannot be exported; implement the trait for each alias");
        }
    }

    let lifetimes: Vec<Lifetime> =
        block.generics.lifetimes().map(|param| param.lifetime.clone()).collect();
    let generics = is_generic.then(|| crossing_generics(block, &members));
    let self_ty = &*block.self_ty;
    let place = Place {
        self_ty: Some(self_ty),
        implemented: implemented.as_ref(),
        generics: generics.as_ref(),
        lifetimes: &lifetimes,
    };
    let members = members.iter().map(|(member, options)| match member {
        ImplItem::Fn(function) => place.function(&function.sig, &function.attrs, options, problems),
        ImplItem::Const(constant) => {
            place.constant(&constant.ident, &constant.ty, &constant.attrs, options)
        }
        _ => unreachable!("only functions and constants are exported"),
    });

    if let Some(generics) = &generics {
        let members = members.map(Member::listed);
        let (written, _, written_bounds) = block.generics.split_for_impl();
        let (generics, _, bounds) = generics.split_for_impl();
        let marker = quote_spanned! {block.impl_token.span=>
            impl #written ::jvm::__private::ExportOnlyOneGenericImplBlockPerType for #self_ty #written_bounds {}
        };
        return hidden(quote! {
            #marker

            impl #generics ::jvm::__private::GenericMembers for #self_ty #bounds {
                const MEMBERS: &'static [::jvm::__private::Record] = &[#(#members),*];
            }
        });
    }
    let mut glue: TokenStream = members.map(Member::published).collect();
    if let Some(path) = &implemented {
        let (mut record, mut type_check) = (Record::default(), TypeCheck::default());
        type_check.require_class(self_ty);
        type_check.require_interface(path);
        let item = Item::Implements {
            class: record.ty(class_type(self_ty)),
            interface: record.ty(interface_type(path)),
        };
        glue.extend(publish(type_check.constant(&block.generics), record.finish(&item)));
    }
    glue
}

fn exported_members(
    items: &mut [ImplItem],
    is_of_trait: bool,
    outer: &Options,
    problems: &mut Problems,
) -> Vec<(ImplItem, Options)> {
    let mut members = Vec::new();
    for item in items {
        let is_function = matches!(item, ImplItem::Fn(_));
        let (attributes, visibility) = match item {
            ImplItem::Fn(function) => (&mut function.attrs, &function.vis),
            ImplItem::Const(constant) => (&mut constant.attrs, &constant.vis),
            _ => continue,
        };
        let options = Options::take(attributes, problems).inherit(outer);
        if is_of_trait {
            options.only(&["skip"], "the implementation of a trait's method", problems);
        } else if is_function {
            options.only(&["name", "skip", "java", "constructor", "this"], "a member", problems);
        } else {
            options.only(&["name", "skip", "java"], "a constant", problems);
        }
        let is_public =
            is_of_trait || options.is_explicit || matches!(visibility, Visibility::Public(_));
        if is_public && options.skip.is_none() {
            members.push((item.clone(), options));
        }
    }
    members
}

/// The block's generics, with the bounds under which its members can cross.
fn crossing_generics(block: &ItemImpl, members: &[(ImplItem, Options)]) -> Generics {
    let mut written: Vec<&Type> = Vec::new();
    for (member, _) in members {
        match member {
            ImplItem::Fn(function) => {
                for input in &function.sig.inputs {
                    written.extend(if let FnArg::Typed(typed) = input {
                        Some(&*typed.ty)
                    } else {
                        None
                    });
                }
                written.extend(if let ReturnType::Type(_, ty) = &function.sig.output {
                    Some(&**ty)
                } else {
                    None
                });
            }
            ImplItem::Const(constant) => written.push(&constant.ty),
            _ => {}
        }
    }
    let (mut generics, self_ty) = (block.generics.clone(), &block.self_ty);
    let bounds = &mut generics.make_where_clause().predicates;
    bounds.push(parse_quote!(#self_ty: ::jvm::__private::Exported));
    for name in block.generics.type_params().map(|param| &param.ident) {
        bounds.push(if written.iter().any(|ty| types::mentions(ty, name)) {
            parse_quote!(#name: ::jvm::__private::Owned)
        } else {
            parse_quote!(#name: 'static)
        });
    }
    generics
}
