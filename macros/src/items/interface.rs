//! Traits. Rust calls Java's implementations through `Proxy`, and Java calls Rust's through shims.

use ironjar_schema::glue::Operation;
use ironjar_schema::items::{self, Item, Owner};
use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{
    FnArg, GenericParam, Generics, Ident, ItemTrait, Pat, Path, ReceiverKind, ReturnType,
    TraitItem, TraitItemFn, Type, TypeParamBound, parse_quote,
};

use super::async_methods::{self, future_of, is_unboxed};
use super::member::interface_type;
use crate::attributes::{Options, conditions, name_of};
use crate::problems::Problems;
use crate::record::{Record, hidden, publish};
use crate::shim::{Receiver, Shim};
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
    if !definition.generics.params.is_empty() {
        problems.add(
            &definition.generics,
            "a generic trait cannot be exported; export a trait with concrete types",
        );
    }
    if let Some(token) = definition.unsafety {
        problems
            .add(token, "Java cannot keep the contract of an `unsafe trait`; export a safe one");
    }
    let name = definition.ident.clone();
    let interface = Interface {
        name: name.clone(),
        path: parse_quote!(#name),
        object: parse_quote!(dyn #name),
        rust_name: name_of(&name),
    };

    let (mut glue, mut proxy_methods, mut added) =
        (TokenStream::new(), TokenStream::new(), Vec::new());
    let mut exported = Vec::new();
    for item in &mut definition.items {
        let TraitItem::Fn(method) = item else {
            if !matches!(item, TraitItem::Macro(_)) {
                problems.add(item, "an exported trait can hold only methods; make this a method, or move it to another trait");
            }
            continue;
        };
        let options = Options::take(&mut method.attrs, problems).inherit(options);
        options.only(&["name", "skip", "java"], "a method", problems);
        if options.skip.is_some() {
            if method.default.is_none() {
                problems.add(
                    &method.sig.ident,
                    "Java's implementations lack a skipped method, so it needs a default body",
                );
            }
        } else if let Some(is_mutable) = check_method(method, problems) {
            let signature = Signature::read(
                &method.sig,
                Some(&parse_quote!(::jvm::__private::Proxy<dyn #name>)),
                &[],
                &options,
                problems,
            );
            let is_lazy = method.sig.asyncness.is_some()
                || method.sig.generics.lifetimes().any(|it| it.lifetime.ident == "async_trait");
            if is_unboxed(&method.sig) {
                async_methods::desugar(method);
            }
            let default = move_default(method);
            exported.push(method.clone());
            glue.extend(interface.method(
                method,
                &signature,
                is_mutable,
                default.as_ref(),
                &options,
            ));
            proxy_methods.extend(interface.proxy_method(method, &signature, is_lazy));
            added.extend(default.map(TraitItem::Fn));
        }
    }
    let unboxed: Vec<TraitItemFn> =
        exported.iter().filter(|method| is_unboxed(&method.sig)).cloned().collect();
    if !unboxed.is_empty() {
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
    glue.extend(interface.whole(definition, proxy_methods, options, problems));
    (twins.unwrap_or_default(), glue)
}

/// Gives whether the method takes `&mut self`, or `None` if it cannot be exported.
fn check_method(method: &TraitItemFn, problems: &mut Problems) -> Option<bool> {
    let source = &method.sig;
    let mut is_sound = true;
    let mut refuse = |at: &dyn quote::ToTokens, message: &str| {
        problems.add(at, message);
        is_sound = false;
    };
    if let Some(param) =
        source.generics.params.iter().find(|param| !matches!(param, GenericParam::Lifetime(_)))
    {
        refuse(
            param,
            "an interface's method cannot be generic in Rust; use `&dyn` or a concrete type, or `#[jvm::skip]` it",
        );
    }
    let params = source
        .inputs
        .iter()
        .filter_map(|input| if let FnArg::Typed(typed) = input { Some(&*typed.ty) } else { None });
    let future = future_of(source);
    let result = match (&future, &source.output) {
        (Some(future), _) => Some(&future.yielded),
        (None, ReturnType::Type(_, ty)) => Some(&**ty),
        (None, ReturnType::Default) => None,
    };
    for ty in params.clone().filter(|_| future.is_some()) {
        if matches!(types::bare(ty), Type::Reference(to) if to.mutability.is_some()) {
            refuse(
                ty,
                "Java's future outlives its call, so it cannot change this; take it by value, and return the new one",
            );
        }
    }
    for ty in params.chain(result) {
        types::walk(ty, |inner| {
            if matches!(inner, Type::ImplTrait(_)) || types::is_named(inner, "Self") {
                refuse(
                    inner,
                    "this differs for each implementation; use `&dyn` or `Box<dyn>`, or `#[jvm::skip]` the method",
                );
            }
            true
        });
    }
    let is_mutable = match source.receiver().map(|receiver| &receiver.kind) {
        Some(ReceiverKind::Reference(_, _, mutability)) => Some(mutability.is_some()),
        _ => {
            refuse(
                &source.ident,
                "an interface's method takes `&self` or `&mut self`; make this a free function, or `#[jvm::skip]` it",
            );
            None
        }
    };
    if let Some(ty) = result.filter(|ty| future.is_some() || !is_lent_text(ty)) {
        let message = "a Java implementation has nothing to lend; return an owned value, such as `Vec<T>` for `&[T]`";
        types::refuse_references(ty, |_| true, message, problems);
    }
    is_mutable.filter(|_| is_sound)
}

/// A `&str` that borrows from `self`, which the proxy can keep.
fn is_lent_text(ty: &Type) -> bool {
    matches!(types::bare(ty), Type::Reference(to) if to.lifetime.is_none() && to.mutability.is_none() && types::is_named(&to.elem, "str"))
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
    path: Path,
    object: Type,
    rust_name: String,
}

impl Interface {
    fn method(
        &self,
        method: &TraitItemFn,
        signature: &Signature,
        is_mutable: bool,
        default: Option<&TraitItemFn>,
        options: &Options,
    ) -> TokenStream {
        let (Self { path, object, .. }, name, generics) =
            (self, &method.sig.ident, &Generics::default());
        let callee = if is_unboxed(&method.sig) {
            let (twins, twin) =
                (async_methods::twins_trait(&self.name), async_methods::twin_name(name));
            quote!(#twins::#twin)
        } else {
            quote!(#path::#name)
        };
        let shim = Shim {
            name: format_ident!("__java_{name}"),
            signature,
            callee,
            generics,
            receiver: Receiver::Dynamic { object, is_mutable },
        };
        let default = default.map(|body| &body.sig.ident).map(|name| Shim {
            name: format_ident!("__java{name}"),
            signature,
            callee: quote!(#path::#name),
            generics,
            receiver: Receiver::Plain,
        });
        let mut record = Record::default();
        let owner = Owner::Trait {
            interface: record.ty(interface_type(path)),
            default: default.as_ref().map(|shim| shim.address(&mut record)),
        };
        let record = shim.describe(record, options.label(name_of(name), &method.attrs), owner);
        let shims = default.iter().chain([&shim]).map(Shim::definition);
        let items = shims.chain([signature.type_check().constant(generics)]).collect();
        let (conditions, glue) = (conditions(&method.attrs), publish(items, record));
        quote!(#conditions #glue)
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
        let conditions = conditions(&method.attrs);
        let type_check = signature.type_check().constant(&Generics::default());
        quote!(#conditions #[inline] #[allow(unused_parens)] #source { #type_check #call })
    }

    fn whole(
        &self,
        definition: &ItemTrait,
        proxy_methods: TokenStream,
        options: &Options,
        problems: &mut Problems,
    ) -> TokenStream {
        let Self { name, path, object, rust_name } = self;
        let twins = async_methods::twins_trait(name);
        let bounds = definition.supertraits.iter().filter_map(|bound| {
            if let TypeParamBound::Trait(bound) = bound { Some(&bound.path) } else { None }
        });
        let bounds = bounds.filter(|path| !path.is_ident(&twins));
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

        let mut record = Record::default();
        let item = items::Trait {
            label: options.label(rust_name.clone(), &definition.attrs),
            ty: record.ty(interface_type(path)),
            supertraits: exported.iter().map(|path| record.ty(interface_type(path))).collect(),
            to_string: is_displayed
                .then(|| record.shim(quote!(::jvm::__private::display_shim::<#object>))),
        };
        let mut type_check = TypeCheck::default();
        exported.iter().for_each(|path| type_check.require_interface(path));
        let type_check = type_check.constant(&Generics::default());
        let supertraits = exported.iter().map(|path| type_check::behind(&parse_quote!(dyn #path)));
        // rustc reports a supertrait that is not exported at this type.
        let proxy =
            quote_spanned!(definition.supertraits.span()=> ::jvm::__private::Proxy<__Checked>);
        let implementations = quote! {
            #type_check

            impl<__Checked: ?::core::marker::Sized + 'static> #path for #proxy {
                #proxy_methods

                fn __jvm_proxied(&self) -> ::core::option::Option<&::jvm::__private::Kept> {
                    ::core::option::Option::Some(::jvm::__private::Proxy::object(self))
                }
            }

            unsafe impl ::jvm::__private::Dynamic for #object + '_ {
                const TYPE: &'static ::jvm::__private::Type = &::jvm::__private::Type::named(
                    ::jvm::__private::Kind::Trait,
                    concat!(module_path!(), "::", #rust_name),
                );
                const THREADS: i32 = ::jvm::__private::Traits::<#object>::SEND | ::jvm::__private::Traits::<#object>::SYNC;

                type Yield = ();

                #[inline]
                fn proxy(__object: ::jvm::__private::Kept) -> ::std::boxed::Box<Self> {
                    ::std::boxed::Box::new(::jvm::__private::Proxy::<#object>::new(__object))
                }

                fn proxied(&self) -> ::core::option::Option<&::jvm::__private::Kept> {
                    #path::__jvm_proxied(self)
                }

                fn upcast(__this: *mut Self, __key: u64) -> ::core::option::Option<::jvm::__private::Target> {
                    (__key == <Self as ::jvm::__private::Dynamic>::KEY).then(|| ::jvm::__private::Target::of(__this))
                        #(.or_else(|| <#supertraits as ::jvm::__private::Dynamic>::upcast(__this, __key)))*
                }
            }

            ::jvm::__dyn_referents!([] #path);
        };
        publish(implementations, record.finish(&Item::Trait(item)))
    }
}
