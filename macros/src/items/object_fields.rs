//! The `pub` fields of an object, as its properties.

use ironjar_schema::items::{Accessor, Function, Item, Label, Owner, Param};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Member, Type, Visibility};

use crate::attributes::{Options, name_of};
use crate::crossed::Crossed;
use crate::problems::Problems;
use crate::record::Record;
use crate::{substitution, types};

/// Gives the accessors' records, and what warns of each field that can have none.
pub fn export(
    item: &mut DeriveInput,
    object: &Type,
    outer: &Options,
    problems: &mut Problems,
) -> (Vec<TokenStream>, TokenStream) {
    let Data::Struct(data) = &mut item.data else { unreachable!("an object is a struct") };
    let lifetimes = Vec::from_iter(item.generics.lifetimes().map(|it| it.lifetime.clone()));
    let (mut records, mut warnings) = (Vec::new(), TokenStream::new());
    let members = Vec::from_iter(data.fields.members());
    for (field, member) in data.fields.iter_mut().zip(&members) {
        let options = Options::take(&mut field.attrs, problems).inherit(outer);
        options.only(&["name", "skip", "java"], "an object's field", problems);
        // These have just the members that they are told to.
        let is_exact = outer.is_declared || outer.inferred.is_some();
        if !matches!(field.vis, Visibility::Public(_)) || options.skip.is_some() || is_exact {
            continue;
        }
        let at = field.ident.as_ref().map_or(field.ty.span(), |name| name.span());
        let warning = |is_exported| quote_spanned!(at=> ::jvm::__private::FieldIsExported::<#is_exported>::PUB_FIELD);
        if !outer.generics.is_empty() {
            let warning = warning(quote!(false));
            warnings.extend(quote!(const _: () = #warning;));
            continue;
        }
        let mut own = field.ty.clone();
        types::replace_self(&mut own, object);
        types::elide(&mut own, &lifetimes);
        let ty = Crossed::new(own, &options).unchecked;
        let constants = substitution::constants([&ty]);
        let place = quote!(::jvm::__private::Field::<#object, #ty, { ::core::mem::offset_of!(#object, #member) }>);
        let warning = warning(quote!(IS_EXPORTED));
        warnings.extend(quote!(const _: () = {
            #[allow(deprecated, unused_imports)]
            const IS_EXPORTED: bool = {
                use ::jvm::__private::{NoField as _, Unmapped as _};
                #constants
                #place::IS_EXPORTED
            };
            #warning
        };));
        let name = match member {
            Member::Named(name) => name_of(name),
            Member::Unnamed(_) if members.len() == 1 => "value".into(),
            Member::Unnamed(position) => format!("_{}", position.index),
        };
        let label = Label { is_of_field: true, ..options.label(name, &field.attrs) };
        let accessors =
            [Accessor::Getter, Accessor::Setter].map(|it| accessor(it, &label, object, &place));
        records.extend(accessors.map(|record| quote!({ #constants #record })));
    }
    (records, warnings)
}

fn accessor(kind: Accessor, label: &Label, object: &Type, place: &TokenStream) -> TokenStream {
    let mut record = Record::default();
    let (own, unit) = (quote!(#place::TYPE), quote!(<() as ::jvm::__private::Crossing>::TYPE));
    let (result, shim, params) = match kind {
        Accessor::Getter => (&own, quote!(#place::GETTER), Vec::new()),
        Accessor::Setter => {
            let value =
                Param { rust_name: "value".into(), ty: record.ty(own.clone()), ..Param::default() };
            (&unit, quote!(#place::SETTER), vec![value])
        }
    };
    let java = label.java.clone().filter(|_| kind == Accessor::Getter);
    let function = Function {
        label: Label { accessor: Some(kind), java, ..label.clone() },
        owner: Owner::Type(record.ty(quote!(<#object as ::jvm::__private::Crossing>::TYPE))),
        has_receiver: true,
        params,
        result: record.ty(quote!(const {
            &::jvm::__private::Type::of(::jvm::__private::Kind::Result, &[#result, #unit])
        })),
        is_polled: false,
        shim: record.address(shim),
    };
    record.finish(&Item::Function(function))
}
