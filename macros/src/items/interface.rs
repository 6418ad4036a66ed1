//! Traits. Rust calls Java's implementations through `Proxy`, and Java calls Rust's through shims.

use ironjar_schema::glue::Operation;
use ironjar_schema::items::{self, Item, Owner};
use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{
    FnArg, Ident, ItemTrait, Pat, Path, TraitItem, TraitItemFn, Type, TypeParamBound, parse_quote,
};

use super::async_methods::{self, future_of, is_unboxed};
use super::generic_trait::Parameters;
use super::impl_block::with_bindings;
use super::member::{Member, check_accessor, interface_type};
use super::trait_rules::{check_method, is_lent_text};
use crate::attributes::{Options, name_of};
use crate::problems::Problems;
use crate::record::{Record, hidden, publish};
use crate::shim::{Receiver, Shim, Taking};
use crate::signature::Signature;
use crate::type_check::{self, TypeCheck};
use crate::types;

/// The supertraits from std that a Java object can have.
const STD_SUPERTRAITS: [&str; 9] =
    ["Any", "Debug", "Display", "Error", "RefUnwindSafe", "Send", "Sync", "Unpin", "UnwindSafe"];

/// Gives the items that the trait itself needs, and the glue.
pub fn export(
    definition: &mut ItemTrait,
    options: &Options,
    problems: &mut Problems,
) -> (TokenStream, TokenStream) {
    options.only(&["name", "package", "java"], "a trait", problems);
    if let Some(token) = definition.unsafety {
        problems
            .add(token, "Java cannot keep the contract of an `unsafe trait`; export a safe one");
    }
    let interface = Interface::new(definition, problems);
    let (object, parameters) = (&interface.object, &interface.parameters);
    if let Some(param) = parameters.generics.params.first().filter(|_| options.inferred.is_some()) {
        problems.add(param, "a generic trait needs `#[jvm::export]` from its author");
    }
    let options = &options.with_generics(&parameters.generics);

    let (mut members, mut proxy_methods, mut added) = (Vec::new(), TokenStream::new(), Vec::new());
    let mut exported = Vec::new();
    for item in &mut definition.items {
        let method = match item {
            TraitItem::Fn(method) => method,
            TraitItem::Type(_) => continue,
            TraitItem::Macro(call) => {
                let options = Options::take(&mut call.attrs, problems).inherit(options);
                super::refuse_macro(&call.mac, &options, problems);
                continue;
            }
            other => {
                problems.add(other, "an exported trait can hold only methods and types; make this a method, or move it to another trait");
                continue;
            }
        };
        let options = Options::take(&mut method.attrs, problems).inherit(options);
        options.only(&["name", "skip", "java", "getter", "setter"], "a method", problems);
        let options = options.with_params(
            &mut method.sig,
            &["java"],
            "a parameter of a trait's method",
            problems,
        );
        let source = parameters.resolve(&method.sig);
        if options.skip.is_some() {
            if method.default.is_none() {
                problems.add(
                    &method.sig.ident,
                    "Java's implementations lack a skipped method, so it needs a default body",
                );
            }
        } else if let Some(taking) = check_method(&source, problems) {
            check_accessor(&source, &options, problems);
            let proxy = parse_quote!(::jvm::__private::Proxy<#object>);
            let signature =
                Signature::read(&source, Some(&proxy), &parameters.generics, &options, problems);
            let is_lazy = method.sig.asyncness.is_some()
                || method.sig.generics.lifetimes().any(|it| it.lifetime.ident == "async_trait");
            if is_unboxed(&method.sig) {
                async_methods::desugar(method);
            }
            let default = move_default(method);
            exported.push(method.clone());
            members.push(interface.method(method, &signature, taking, default.as_ref(), &options));
            proxy_methods.extend(interface.proxy_method(method, &signature, is_lazy));
            added.extend(default.map(TraitItem::Fn));
        }
    }
    let unboxed: Vec<TraitItemFn> =
        exported.iter().filter(|method| is_unboxed(&method.sig)).cloned().collect();
    let mut glue = TokenStream::new();
    if let Some(method) = unboxed.first() {
        if !parameters.associated.is_empty() {
            problems.add(&method.sig.ident, "an `async fn` in a trait with associated types needs `#[async_trait]`; or make those type parameters");
        }
        glue.extend(async_methods::for_pointers(definition, &exported).map(hidden));
    }
    definition.items.extend(added);
    definition.items.push(parse_quote! {
        #[doc(hidden)]
        fn __jvm_proxied(&self) -> ::core::option::Option<&::jvm::__private::Kept> {
            ::core::option::Option::None
        }
    });
    let twins = (!unboxed.is_empty()).then(|| async_methods::add_twins(definition, &unboxed));
    glue.extend(interface.whole(definition, members, proxy_methods, options, problems));
    (twins.unwrap_or_default(), glue)
}

/// Gives each parameter a plain name, and gives the names.
pub fn name_params(source: &mut syn::Signature) -> Vec<Ident> {
    let typed = source
        .inputs
        .iter_mut()
        .filter_map(|input| if let FnArg::Typed(typed) = input { Some(typed) } else { None });
    let names = typed.enumerate().map(|(position, typed)| {
        let name = match &*typed.pat {
            Pat::Ident(binding) => binding.ident.clone(),
            _ => format_ident!("arg{position}"),
        };
        *typed.pat = parse_quote!(#name);
        name
    });
    names.collect()
}

/// Moves a default body to a hidden method. The proxy overrides the method itself, so this is how
/// Java's default method reaches the body.
fn move_default(method: &mut TraitItemFn) -> Option<TraitItemFn> {
    method.default.as_ref()?;
    let mut body = method.clone();
    body.sig.ident = format_ident!("__jvm_default_{}", method.sig.ident);
    body.attrs.retain(|attribute| {
        !["doc", "deprecated", "must_use"].iter().any(|name| attribute.path().is_ident(name))
    });
    body.attrs.push(parse_quote!(#[doc(hidden)]));
    let (name, params) = (&body.sig.ident, name_params(&mut method.sig));
    let this = method.sig.receiver().map(|receiver| receiver.self_token);
    method.default = Some(parse_quote!({ Self::#name(#this, #(#params),*) }));
    // The body is what an `expect` is about.
    method.attrs.retain(|attribute| !attribute.path().is_ident("expect"));
    Some(body)
}

struct Interface {
    name: Ident,
    /// With its type parameters.
    path: Path,
    /// With its associated types too.
    bound: Path,
    object: Type,
    rust_name: String,
    parameters: Parameters,
}

impl Interface {
    fn new(definition: &ItemTrait, problems: &mut Problems) -> Self {
        let (name, parameters) = (definition.ident.clone(), Parameters::of(definition, problems));
        let (_, arguments, _) = definition.generics.split_for_impl();
        let path = parse_quote!(#name #arguments);
        let bound = with_bindings(&path, &parameters.associated);
        Self {
            rust_name: name_of(&name),
            name,
            path,
            object: parse_quote!(dyn #bound),
            bound,
            parameters,
        }
    }

    fn method(
        &self,
        method: &TraitItemFn,
        signature: &Signature,
        taking: Taking,
        default: Option<&TraitItemFn>,
        options: &Options,
    ) -> Member {
        let (Self { path, bound, object, .. }, name, generics) =
            (self, &method.sig.ident, &self.parameters.generics);
        let callee = if is_unboxed(&method.sig) {
            let (twins, twin) =
                (async_methods::twins_trait(&self.name), async_methods::twin_name(name));
            quote!(#twins::#twin)
        } else {
            quote!(<_ as #path>::#name)
        };
        let shim = Shim {
            name: format_ident!("__java_{name}"),
            signature,
            callee,
            generics,
            receiver: Receiver::Dynamic { object, taking },
        };
        let default = default.map(|body| &body.sig.ident).map(|name| Shim {
            name: format_ident!("__java{name}"),
            signature,
            callee: quote!(<_ as #path>::#name),
            generics,
            receiver: Receiver::Plain,
        });
        let mut record = Record::of_trait(&self.name);
        let owner = Owner::Trait {
            interface: record.ty(interface_type(bound)),
            default: default.as_ref().map(|shim| shim.address(&mut record)),
        };
        let record = shim.describe(record, options.label(name_of(name), &method.attrs), owner);
        let shims = default.iter().chain([&shim]).map(Shim::definition);
        Member { shim: shims.chain([signature.type_check().constant(generics)]).collect(), record }
    }

    /// If `is_lazy`, Java is called when the future is first polled, as an `async fn`'s body is.
    fn proxy_method(
        &self,
        method: &TraitItemFn,
        signature: &Signature,
        is_lazy: bool,
    ) -> TokenStream {
        let mut source = method.sig.clone();
        let names = name_params(&mut source);
        let this = source.receiver().map(|receiver| receiver.self_token);
        let words = signature.params.iter().zip(&names).map(|(param, name)| {
            let (carried, value) = (&param.ty.carried, param.ty.own_to_carried(quote!(#name)));
            quote!(<#carried as ::jvm::__private::Crossing>::give(#value, __departure))
        });
        let params = (0..names.len()).map(|index| format_ident!("word{index}"));
        let (result, error) = (signature.result_description(), signature.error_probe());
        let types = signature.params.iter().map(|param| param.ty.description());
        let (Self { object, rust_name, .. }, operation) =
            (self, Operation::Call(&name_of(&source.ident)).to_string());
        let is_lent = is_lent_text(&signature.written_result.own);
        let text = parse_quote!(::std::string::String);
        let written = if is_lent { &text } else { &signature.written_result.carried };
        let invoke = quote! {
            |__departure| ::jvm::__glue!("C-unwind" #operation #rust_name (
                <#object as ::jvm::__private::Dynamic>::KEY,
                this = ::jvm::__private::Proxy::object(&*#this).word()
                #(, #params = #words)*
            ))
        };
        let to_own = |value| signature.written_result.carried_to_own(value);
        let call = if let Some(future) = future_of(&source) {
            let start = quote! {
                let __future = ::jvm::__private::call_java_async::<#written>(#invoke, #error::from_throwable);
            };
            let (now, later) = if is_lazy { (None, Some(start)) } else { (Some(start), None) };
            let pin = future.is_boxed.then(|| quote!(::std::boxed::Box::pin));
            let output = to_own(quote!(__future.await));
            quote!(#now let __future = async move { #later #output }; #pin(__future))
        } else {
            let call = to_own(quote! {
                ::jvm::__private::call_java::<#written>(
                    const { ::jvm::__private::Callback::of(&[#result, #(#types),*]) },
                    #invoke,
                    #error::from_throwable,
                )
            });
            if is_lent { quote!(::jvm::__private::Proxy::lend_text(#this, #call)) } else { call }
        };
        let type_check = signature.type_check().constant(&self.parameters.generics);
        quote!(#[inline] #[allow(unused_parens)] #source { #type_check #call })
    }

    fn whole(
        &self,
        definition: &ItemTrait,
        members: Vec<Member>,
        proxy_methods: TokenStream,
        options: &Options,
        problems: &mut Problems,
    ) -> TokenStream {
        let Self { name, path, bound, object, rust_name, parameters } = self;
        let twins = async_methods::twins_trait(name);
        let bounds = definition.supertraits.iter().filter_map(|bound| {
            if let TypeParamBound::Trait(bound) = bound { Some(&bound.path) } else { None }
        });
        let bounds = bounds.filter(|path| path.segments[0].ident != twins);
        let (from_std, exported): (Vec<&Path>, Vec<&Path>) =
            bounds.partition(|path| types::is_std_trait(path));
        for path in
            from_std.iter().filter(|path| !STD_SUPERTRAITS.contains(&&*types::last_name(path)))
        {
            problems.add(
                path,
                "a Java object cannot have this supertrait; remove it, or replace it with methods",
            );
        }
        let is_displayed =
            from_std.iter().any(|path| matches!(&*types::last_name(path), "Display" | "Error"));

        let mut record = Record::of_trait(name);
        exported.iter().for_each(|path| record.uses(&parse_quote!(dyn #path)));
        let item = items::Trait {
            label: options.label(rust_name.clone(), &definition.attrs),
            ty: record.ty(interface_type(bound)),
            supertraits: exported.iter().map(|path| record.ty(interface_type(path))).collect(),
            to_string: is_displayed
                .then(|| record.shim(quote!(::jvm::__private::display_shim::<#object>))),
        };
        let mut type_check = TypeCheck::default();
        exported.iter().for_each(|path| type_check.require_interface(path));
        let type_check = type_check.constant(&parameters.generics);
        let supertraits = exported.iter().map(|path| type_check::behind(&parse_quote!(dyn #path)));
        // rustc reports a supertrait that is not exported at this type.
        let proxy =
            quote_spanned!(definition.supertraits.span()=> ::jvm::__private::Proxy<__Checked>);
        let record = record.finish(&Item::Trait(item));
        let (params, descriptions) =
            (Vec::from_iter(&parameters.generics.params), &parameters.descriptions);
        let associated = parameters.associated.iter().map(|(name, ty)| quote!(type #name = #ty;));
        let (type_name, instance, published) = if params.is_empty() {
            let members = members.into_iter().map(Member::published).collect();
            (quote!(concat!(module_path!(), "::", #rust_name)), None, Some((record, members)))
        } else {
            let members = members.into_iter().map(Member::listed);
            let instance = quote!(const INSTANCE: &'static [::jvm::__private::Record] = &[#record, #(#members),*];);
            (quote!(::jvm::__private::instance_name::<#object>()), Some(instance), None)
        };
        let implementations = quote! {
            #type_check

            impl<#(#params,)* __Checked: ?::core::marker::Sized + #bound + 'static> #path for #proxy {
                #(#associated)*
                #proxy_methods

                fn __jvm_proxied(&self) -> ::core::option::Option<&::jvm::__private::Kept> {
                    ::core::option::Option::Some(::jvm::__private::Proxy::object(self))
                }
            }

            unsafe impl<#(#params),*> ::jvm::__private::Dynamic for #object + '_ {
                const TYPE: &'static ::jvm::__private::Type = &::jvm::__private::Type::named(
                    ::jvm::__private::Kind::Trait,
                    #type_name,
                ).with_args(&[#(#descriptions),*]);
                #instance
                const THREADS: i32 = ::jvm::__private::Traits::<#object>::SEND | ::jvm::__private::Traits::<#object>::SYNC;

                type Yield = ();

                #[inline]
                fn proxy(__object: ::jvm::__private::Kept) -> ::std::boxed::Box<Self> {
                    ::std::boxed::Box::new(::jvm::__private::Proxy::<#object>::new(__object))
                }

                fn proxied(&self) -> ::core::option::Option<&::jvm::__private::Kept> {
                    <Self as #path>::__jvm_proxied(self)
                }

                fn upcast(__this: *mut Self, __key: u64) -> ::core::option::Option<::jvm::__private::Target> {
                    (__key == <Self as ::jvm::__private::Dynamic>::KEY).then(|| ::jvm::__private::Target::of(__this))
                        #(.or_else(|| <#supertraits as ::jvm::__private::Dynamic>::upcast(__this, __key)))*
                }
            }

            ::jvm::__dyn_referents!([#(#params),*] #bound);
        };
        match published {
            Some((record, members)) => {
                [publish(implementations, record), members].into_iter().collect()
            }
            None => hidden(implementations),
        }
    }
}
