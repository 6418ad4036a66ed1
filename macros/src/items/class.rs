//! Structs, enums and aliases: the types that get a class.

use ironjar_schema::items::{Class, Item, Label};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{
    Attribute, Data, DeriveInput, Fields, Ident, ItemType, PathArguments, Type, Visibility,
    parse_quote,
};

use super::shape;
use crate::attributes::{Options, name_of};
use crate::problems::{Problems, ends};
use crate::record::{Record, hidden, publish};
use crate::types;

/// Turns our attributes into those of the `Definition` derive, and adds it.
pub fn hand_to_derive(item: &mut syn::Item, options: &Options, problems: &mut Problems) {
    let mut convert = |attributes: &mut Vec<Attribute>| {
        let options = Options::take(attributes, problems);
        attributes.push(parse_quote!(#[jvm_export(#options)]));
    };
    let attributes = match item {
        syn::Item::Struct(item) => {
            item.fields.iter_mut().for_each(|field| convert(&mut field.attrs));
            &mut item.attrs
        }
        syn::Item::Enum(item) => {
            for variant in &mut item.variants {
                convert(&mut variant.attrs);
                variant.fields.iter_mut().for_each(|field| convert(&mut field.attrs));
            }
            &mut item.attrs
        }
        _ => unreachable!("only structs and enums have fields"),
    };
    attributes.push(parse_quote!(#[derive(::jvm::__private::Definition)]));
    attributes.push(parse_quote!(#[jvm_export(#options)]));
}

pub fn define(mut item: DeriveInput, problems: &mut Problems) -> TokenStream {
    let options = Options::take(&mut item.attrs, problems);
    let is_object = match &item.data {
        Data::Struct(data) => {
            options.only(&["name", "package", "object", "java", "service"], "a struct", problems);
            options.object.is_some() || !is_all_public(&data.fields)
        }
        _ => {
            options.only(&["name", "package", "java_enum", "java"], "an enum", problems);
            false
        }
    };
    if let Some(param) = item.generics.lifetimes().next() {
        problems.add(
            param,
            "Java cannot keep a borrow alive; make the fields owned, such as `String` for `&str`",
        );
        return TokenStream::new();
    }

    let label = options.label(name_of(&item.ident), &item.attrs);
    let shape = (!is_object).then(|| shape::implement(&mut item, &label, &options, problems));
    if !item.generics.params.is_empty() {
        return hidden(quote!(#shape));
    }
    let (ty, name) = (&item.ident, &label.rust_name);
    let crossing = if is_object {
        quote!(::jvm::__object_class!(#ty, #name);)
    } else {
        quote!(::jvm::__value_class!(#ty, #name);)
    };
    publish(quote!(#shape #crossing), class_record(ty, label))
}

fn is_all_public(fields: &Fields) -> bool {
    fields.iter().all(|field| matches!(field.vis, Visibility::Public(_)))
}

pub fn alias(alias: &ItemType, options: &Options, problems: &mut Problems) -> TokenStream {
    options.only(&["name", "package", "java", "service"], "an alias", problems);
    if !alias.generics.params.is_empty() {
        problems.add(&alias.generics, "an exported alias names one type; give every argument, as in `pub type IntStack = Stack<i32>;`");
    } else if instantiated_name(&alias.ty).is_none() {
        problems.add(&alias.ty, "only an alias of a generic struct or enum can be exported; other aliases work without the attribute");
    }
    let (ty, label) = (&alias.ident, options.label(name_of(&alias.ident), &alias.attrs));
    let name = &label.rust_name;
    let (first, last) = ends(&alias.ty);
    let traits = quote!(::jvm::__private::Traits::<#ty>);
    let mut check = quote_spanned!(first=> ::jvm::__private::check_alias::<#ty>);
    check.extend(quote_spanned!(last=> (#traits::HAS_MEMBERS, #traits::MEMBERS_CAN_CROSS)));
    let items = quote! {
        ::jvm::__alias_class!(#ty, #name);
        const _: () = #check;
    };
    publish(items, class_record(ty, label))
}

/// The `Stack` of `Stack<i32>`.
pub fn instantiated_name(ty: &Type) -> Option<&Ident> {
    let Type::Path(path) = types::bare(ty) else { return None };
    let last = path.path.segments.last()?;
    matches!(last.arguments, PathArguments::AngleBracketed(_)).then_some(&last.ident)
}

fn class_record(ty: &Ident, label: Label) -> TokenStream {
    let traits = quote!(::jvm::__private::Traits::<#ty>);
    let mut record = Record::default();
    record.parts = vec![quote!(#traits::DEFINITION), quote!(#traits::MEMBERS)];
    let class = Class {
        label,
        ty: record.ty(quote!(<#ty as ::jvm::__private::Crossing>::TYPE)),
        to_string: record.address(quote!(#traits::TO_STRING)),
        equals: record.address(quote! {
            if #traits::DERIVES_EQUALS { ::jvm::__private::Address::NONE } else { #traits::EQUALS }
        }),
        hash_code: record.address(quote!(#traits::HASH_CODE)),
        compare_to: record.address(quote!(#traits::COMPARE_TO)),
    };
    record.finish(&Item::Class(class))
}
