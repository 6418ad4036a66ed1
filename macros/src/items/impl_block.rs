//! `impl` blocks: inherent ones, generic ones, and those of exported traits.

use ironjar_schema::items::Item;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{
    FnArg, GenericParam, Generics, Ident, ImplItem, ItemImpl, Path, PathArguments, ReturnType,
    Type, Visibility, parse_quote,
};

use super::member::{Implemented, Member, Place, class_type, interface_type};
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
    let options = &options.with_generics(&block.generics);
    let associated = Vec::from_iter(block.items.iter().filter_map(|item| match item {
        ImplItem::Type(it) => Some((it.ident.clone(), it.ty.clone())),
        _ => None,
    }));
    let mut members = exported_members(&mut block.items, implemented.is_some(), options, problems);
    for (member, _) in &mut members {
        if let ImplItem::Fn(function) = member {
            types::replace_associated(&mut function.sig, &associated);
        }
    }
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

    let implemented =
        implemented.map(|path| Implemented { bound: with_bindings(&path, &associated), path });
    let generics = is_generic.then(|| crossing_generics(block, &members));
    let self_ty = &*block.self_ty;
    let place = Place {
        self_ty: Some(self_ty),
        implemented: implemented.as_ref(),
        generics: generics.as_ref(),
        written_generics: Some(&block.generics),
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
    if let (Some(Implemented { bound: path, .. }), Some(self_ty)) = (&implemented, &place.class()) {
        let (mut record, mut type_check) = (Record::default(), TypeCheck::default());
        type_check.require_class(self_ty);
        type_check.require_interface(path);
        record.uses(&parse_quote!(dyn #path));
        let item = Item::Implements {
            class: record.ty(class_type(self_ty)),
            interface: record.ty(interface_type(path)),
        };
        glue.extend(publish(type_check.constant(&block.generics), record.finish(&item)));
    }
    glue
}

/// `Store<K>` as `Store<K, Item = V>`.
pub fn with_bindings(path: &Path, associated: &[(Ident, Type)]) -> Path {
    let mut path = path.clone();
    let last = &mut path.segments.last_mut().expect("a path has a name").arguments;
    if last.is_none() && !associated.is_empty() {
        *last = PathArguments::AngleBracketed(parse_quote!(<>));
    }
    if let PathArguments::AngleBracketed(list) = last {
        associated.iter().for_each(|(name, ty)| list.args.push(parse_quote!(#name = #ty)));
    }
    path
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
            ImplItem::Macro(call) => {
                let options = Options::take(&mut call.attrs, problems).inherit(outer);
                super::refuse_macro(&call.mac, &options, problems);
                continue;
            }
            _ => continue,
        };
        let mut options = Options::take(attributes, problems).inherit(outer);
        if is_of_trait {
            options.only(&["skip"], "the implementation of a trait's method", problems);
        } else if is_function {
            let allowed = ["name", "skip", "java", "constructor", "this", "getter", "setter"];
            options.only(&allowed, "a member", problems);
        } else {
            options.only(&["name", "skip", "java"], "a constant", problems);
        }
        let is_public =
            is_of_trait || options.is_explicit || matches!(visibility, Visibility::Public(_));
        if let ImplItem::Fn(function) = item {
            let (allowed, what) = match is_of_trait {
                true => (&[][..], "a parameter of a trait's method"),
                false => (&super::PARAM_OPTIONS[..], "a parameter"),
            };
            options = options.with_params(&mut function.sig, allowed, what, problems);
        }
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
