//! Structs, enums and aliases: the types that get a class.

use ironjar_schema::items::{Class, Item, Label};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{
    Attribute, Data, DeriveInput, Fields, Ident, ItemType, Path, PathArguments, Type, Visibility,
    parse_quote,
};

use super::member::interface_type;
use super::{object_fields, shape, transparent};
use crate::attributes::{Options, name_of};
use crate::problems::{Problems, ends};
use crate::record::{Record, hidden, publish};
use crate::type_check::TypeCheck;
use crate::types;

/// Turns our attributes into those of the `Definition` derive, and adds it.
pub fn hand_to_derive(item: &mut syn::Item, options: &Options, problems: &mut Problems) {
    let mut convert = |attributes: &mut Vec<Attribute>| {
        let options = Options::take(attributes, problems);
        attributes.push(parse_quote!(#[jvm_export(#options)]));
    };
    let is_newtype =
        matches!(item, syn::Item::Struct(it) if transparent::content(&it.fields).is_some());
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
    if options.transparent.is_some()
        && is_newtype
        && !attributes.iter().any(|it| it.path().is_ident("repr"))
    {
        attributes.push(parse_quote!(#[repr(transparent)]));
    }
    attributes.push(parse_quote!(#[derive(::jvm::__private::Definition)]));
    attributes.push(parse_quote!(#[jvm_export(#options)]));
}

pub fn define(mut item: DeriveInput, problems: &mut Problems) -> TokenStream {
    let options = Options::take(&mut item.attrs, problems).with_generics(&item.generics);
    let lifetimes = Vec::from_iter(item.generics.lifetimes().map(|it| it.lifetime.clone()));
    let is_object = match &item.data {
        Data::Struct(_) if options.transparent.is_some() => {
            return transparent::implement(item, &options, problems);
        }
        Data::Struct(data) => {
            let allowed = ["name", "package", "object", "java", "service", "record", "open"];
            options.only(&allowed, "a struct", problems);
            options.object.is_some() || !is_all_public(&data.fields) || !lifetimes.is_empty()
        }
        _ => {
            options.only(&["name", "package", "java_enum", "java"], "an enum", problems);
            false
        }
    };
    if options.record.is_some() && (is_object || options.open.is_some() || options.is_declared) {
        problems.add(&options.record, "a record is a final class of `pub`, owned fields, with no `object`, `open` or exact declaration");
    }
    let is_generic = !options.generics.is_empty();
    if let Some(lifetime) = lifetimes.first()
        && (!is_object || is_generic || options.inferred.is_some())
    {
        problems.add(
            lifetime,
            "only a struct with no type parameters can borrow; make the fields owned, such as `String` for `&str`",
        );
        return TokenStream::new();
    }

    let label = options.label(name_of(&item.ident), &item.attrs);
    let shape = (!is_object).then(|| shape::implement(&mut item, &label, &options, problems));
    let (ident, name) = (item.ident.clone(), &label.rust_name);
    let statics = lifetimes.iter().map(|_| quote!('static));
    let ty: Type = if lifetimes.is_empty() {
        parse_quote!(#ident)
    } else {
        parse_quote!(#ident<#(#statics),*>)
    };
    let fields = is_object.then(|| object_fields::export(&mut item, &ty, &options, problems));
    let (properties, warnings) = fields.unwrap_or_default();
    let crossing = match is_object {
        _ if is_generic => return [hidden(quote!(#shape)), warnings].into_iter().collect(),
        true if lifetimes.is_empty() => quote!(::jvm::__object_class!(#ty, #name);),
        true => {
            quote!(::jvm::__object_class!(#ident<#(#lifetimes),*>, #name, [#(#lifetimes),*] #ty);)
        }
        false => quote!(::jvm::__value_class!(#ty, #name);),
    };
    let glue = publish(quote!(#shape #crossing), class_record(&ty, label, &properties));
    quote!(#glue #warnings)
}

fn is_all_public(fields: &Fields) -> bool {
    fields.iter().all(|field| matches!(field.vis, Visibility::Public(_)))
}

pub fn alias(alias: &ItemType, options: &Options, problems: &mut Problems) -> TokenStream {
    options.only(&["name", "package", "java", "service", "open"], "an alias", problems);
    if !alias.generics.params.is_empty() {
        problems.add(&alias.generics, "an exported alias names one type; give every argument, as in `pub type IntStack = Stack<i32>;`");
    } else if let Some(path) = aliased_trait(&alias.ty) {
        options.only(&["name", "package"], "the alias of a trait", problems);
        let (mut record, mut type_check) = (Record::default(), TypeCheck::default());
        type_check.require_interface(&path);
        record.uses(&alias.ty);
        let label = options.label(name_of(&alias.ident), &alias.attrs);
        let item = Item::TraitAlias { label, interface: record.ty(interface_type(&path)) };
        return publish(type_check.constant(&alias.generics), record.finish(&item));
    } else if instantiated_name(&alias.ty).is_none() {
        problems.add(&alias.ty, "only an alias of a generic struct, enum or trait can be exported; other aliases work without the attribute");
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
    publish(items, class_record(&parse_quote!(#ty), label, &[]))
}

/// The `Store<i32>` of `dyn Store<i32>`, also behind a pointer.
fn aliased_trait(ty: &Type) -> Option<Path> {
    match types::bare(ty).clone() {
        Type::TraitObject(object) => {
            let bound = *types::principals(&object.bounds).first()?;
            let is_generic = !bound.path.segments.last()?.arguments.is_none();
            (is_generic && types::is_own_trait(bound)).then(|| bound.path.clone())
        }
        Type::Path(mut path) if matches!(&*types::last_name(&path.path), "Box" | "Arc" | "Rc") => {
            aliased_trait(types::first_argument(&mut path.path)?)
        }
        _ => None,
    }
}

/// The `Stack` of `Stack<i32>`, or the name of a generic trait.
pub fn instantiated_name(ty: &Type) -> Option<Ident> {
    let own =
        || if let Type::Path(path) = types::bare(ty) { Some(path.path.clone()) } else { None };
    let last = aliased_trait(ty).or_else(own)?.segments.last()?.clone();
    matches!(last.arguments, PathArguments::AngleBracketed(_)).then_some(last.ident)
}

fn class_record(ty: &Type, label: Label, properties: &[TokenStream]) -> TokenStream {
    let traits = quote!(::jvm::__private::Traits::<#ty>);
    let mut record = Record::default();
    record.parts =
        vec![quote!(#traits::DEFINITION), quote!(#traits::MEMBERS), quote!(&[#(#properties),*])];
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
