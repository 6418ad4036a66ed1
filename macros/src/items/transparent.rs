//! Newtypes that cross as what they wrap.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Data, DeriveInput, Field, Fields, Generics, Ident, Type, parse_quote};

use crate::attributes::Options;
use crate::crossed::Crossed;
use crate::problems::Problems;
use crate::record::hidden;
use crate::type_check::TypeCheck;
use crate::types;

/// The one field that is no `PhantomData`.
pub fn content(fields: &Fields) -> Option<&Field> {
    let is_marker =
        |ty: &Type| matches!(ty, Type::Path(it) if types::last_name(&it.path) == "PhantomData");
    let mut contents = fields.iter().filter(|field| !is_marker(&field.ty));
    contents.next().filter(|_| contents.next().is_none())
}

pub fn implement(mut item: DeriveInput, options: &Options, problems: &mut Problems) -> TokenStream {
    // An exported module hands its package down.
    options.only(
        &["transparent", "package"],
        "a `transparent` struct, which has no class",
        problems,
    );
    let Data::Struct(data) = &mut item.data else { unreachable!("only a struct comes here") };
    for field in &mut data.fields {
        Options::take(&mut field.attrs, problems).only(
            &[],
            "a `transparent` struct's field",
            problems,
        );
    }
    let Some(field) = content(&data.fields).filter(|_| item.generics.lifetimes().next().is_none())
    else {
        problems.add(&options.transparent, "a `transparent` struct has one field, which is owned");
        return TokenStream::new();
    };
    let crossed = Crossed::new(field.ty.clone(), options);
    let mut type_check = TypeCheck::default();
    type_check.require_crossing(&crossed.unchecked, &field.ty);
    let type_check = type_check.constant(&item.generics);

    let mut generics = item.generics.clone();
    let bounds = &mut generics.make_where_clause().predicates;
    for name in item.generics.type_params().map(|param| &param.ident) {
        bounds.push(parse_quote!(#name: 'static));
    }
    let content = &crossed.unchecked;
    if types::names_any(content.to_token_stream(), &options.generics) {
        bounds.push(parse_quote!(#content: ::jvm::__private::Owned));
    }
    let argument = argument(&item.ident, &generics, &crossed.own);
    let (name, (generics, arguments, bounds)) = (&item.ident, generics.split_for_impl());
    let (carried, (holder, gate)) = (&crossed.carried, crossed.field_holder());
    hidden(quote! {
        #type_check
        ::jvm::__transparent!([#generics] #name #arguments [#bounds], #carried, #gate, #holder);
        #argument
    })
}

/// Lets it be passed to Java's methods wherever its content can.
fn argument(name: &Ident, generics: &Generics, content: &Type) -> TokenStream {
    let header = |bound: TokenStream| {
        let mut wider = generics.clone();
        wider.params.push(parse_quote!(__Other));
        wider.make_where_clause().predicates.push(parse_quote!(#content: #bound<__Other>));
        let ((params, _, bounds), (_, arguments, _)) =
            (wider.split_for_impl(), generics.split_for_impl());
        quote!(impl #params #bound<__Other> for #name #arguments #bounds)
    };
    let (argument, unlike) = (header(quote!(::jvm::Arg)), header(quote!(::jvm::__bind::Unlike)));
    quote! {
        #unlike {}

        #argument {
            const CLASSES: &'static [u64] = <#content as ::jvm::Arg<__Other>>::CLASSES;

            fn lend(this: &Self, call: &mut ::jvm::__bind::Call) -> ::jvm::__bind::Word {
                <#content as ::jvm::Arg<__Other>>::lend(unsafe { ::jvm::__private::remap(this) }, call)
            }
        }
    }
}
