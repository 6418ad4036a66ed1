//! What lets Rust implement a class: closures for a functional interface, and a trait for any.

use ironjar_java_model::{MethodType, Nullability, TypeKind};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::link_names;
use super::member::{attributes, param_names, result_kind};
use super::parts::Part;
use super::types::{Flow, Writer, angled, element, may_be_null, primitive};
use crate::api::{Kind, Member, Overridable, Value};
use crate::identifiers::ident;
use crate::plan::Overrides;

impl Writer<'_> {
    pub fn functional(&self) -> Option<TokenStream> {
        let method = self.declared.functional_method.as_ref()?;
        let (generics, own) = (angled(self.bounded_class_variables()), self.own_type());
        let params = method.member.params.iter().map(|param| {
            let (slot, ty) = (self.slot(Some(param)), self.closure_argument(param));
            quote!(#slot<#ty>)
        });
        let output = self.output(&method.member);
        let methods = std::slice::from_ref(method);
        let link_name =
            link_names::of_implementation(self.java_class(), &MethodType::default(), methods);
        let call = self.call(&link_name, &[quote!(word cell)], ident("object"));
        let (functional, word) = (self.support("Functional"), self.support("Word"));
        let result = self.fallible(quote!(Self));
        Some(quote! {
            impl #generics #functional for #own {
                type Params = (#(#params,)*);
                type Output = #output;
                #[inline]
                fn instantiate(cell: #word) -> #result { #call }
            }
        })
    }

    /// How `Functional` describes a parameter or a result.
    fn slot(&self, value: Option<&Value>) -> TokenStream {
        self.support(if is_object(value) { "Reference" } else { "ByValue" })
    }

    fn output(&self, method: &Member) -> TokenStream {
        let result = method.result.as_ref();
        let ty = result.map_or(quote!(()), |value| self.ty(&value.ty, Flow::ToRust));
        let slot = self.slot(result);
        quote!(#slot<#ty>)
    }

    /// A closure gets an `Option` only where Java says that there may be null.
    fn closure_argument(&self, param: &Value) -> TokenStream {
        let is_optional = may_be_null(param) && param.nullability == Nullability::Nullable;
        if param.ty.as_variable().is_some() && !is_optional {
            return self.type_argument(&param.ty, Flow::ToRust);
        }
        self.argument(param, is_optional)
    }

    pub fn closure_constructor(&self, name: &Ident) -> TokenStream {
        let method = &self.declared.functional_method.as_ref().expect("it is functional").member;
        let params = method.params.iter().map(|param| self.closure_argument(param));
        let (reply, output) = (self.new_variable("Output"), self.output(method));
        let [function, send, sync, from_fn] =
            ["Fn", "Send", "Sync", "from_fn"].map(|it| self.support(it));
        let (result, args) = (self.fallible(quote!(Self)), unpacked(method));
        let upcall = if args.is_empty() { quote!(_) } else { quote!(upcall) };
        quote! {
            #[doc = " An instance that runs `method`, on any number of threads at once."]
            pub fn #name<#reply: ::jvm::Reply<#output>>(
                method: impl #function(#(#params),*) -> #reply + #send + #sync + 'static,
            ) -> #result {
                #from_fn(move |#upcall| #reply::reply(method(#(#args),*)))
            }
        }
    }

    /// What Rust receives for a parameter.
    fn argument(&self, param: &Value, is_optional: bool) -> TokenStream {
        let ty = if let TypeKind::Array(inner) = &param.ty.kind
            && let Some(primitive) = inner.as_primitive()
        {
            let (array, element) = (self.support("ArrayMut"), element(primitive));
            quote!(#array<#element>)
        } else {
            self.ty(&param.ty, Flow::ToRust)
        };
        self.optional(ty, is_optional)
    }

    fn planned_trait(&self) -> &Overrides {
        self.declared.overrides.as_ref().expect("a class that Rust extends has a trait")
    }

    pub fn trait_type(&self) -> TokenStream {
        let (name, args) = (ident(&self.planned_trait().name), angled(&self.class_variables));
        quote!(#name #args)
    }

    /// The body of `implement` or `extend`.
    pub fn extension(&self, constructor: &Member, args: &[TokenStream]) -> TokenStream {
        let methods = &self.planned_trait().methods;
        let link_name =
            link_names::of_implementation(self.java_class(), &constructor.descriptor, methods);
        let (overrides, call) = (self.trait_type(), self.call(&link_name, args, ident("object")));
        quote! {
            let methods = move |upcall| <_ as #overrides>::__dispatch(&methods, upcall);
            #call
        }
    }

    pub fn overrides(&self) -> Option<Part> {
        let overrides = self.declared.overrides.as_ref()?;
        let (name, bounded) = (ident(&overrides.name), self.bounded(&self.class_variables));
        let [object, send, sync] = ["Object", "Send", "Sync"].map(|name| self.support(name));
        let generics = angled(bounded.iter().map(|variable| quote!(#variable = #object)));
        let (docs, dispatch) = (self.trait_docs(overrides), self.dispatch(&overrides.methods));
        let methods = overrides.methods.iter().map(|method| self.trait_method(method));
        let inherited = self.super_implementation(&overrides.methods);
        let items = quote! {
            #(#[doc = #docs])*
            pub trait #name #generics: #send + #sync + 'static { #(#methods)* #dispatch }
            #inherited
        };
        let makers = self.declared.members().filter(|member| member.kind == Kind::Extension);
        let names = makers.flat_map(|member| &member.names).chain([&overrides.name]);
        Some(self.items(&Vec::from_iter(names), items))
    }

    fn trait_docs(&self, overrides: &Overrides) -> Vec<String> {
        let class = &self.declared.name;
        let mut docs = vec![if self.java_class().is_interface() {
            format!(
                " Implements `{class}` in Rust. Its function `implement` makes the Java object."
            )
        } else {
            format!(" Extends `{class}` in Rust. Its `extend` functions make the Java object.")
        }];
        if !overrides.is_complete {
            docs.push(
                " To override methods of its further supertypes, bind it with `--subclass`.".into(),
            );
        }
        docs
    }

    /// An interface's abstract method has no use for the Java object.
    fn takes_this(&self, method: &Overridable) -> bool {
        !(method.is_required() && self.java_class().is_interface())
    }

    fn trait_signature(&self, method: &Overridable, names: &[Ident]) -> TokenStream {
        let (member, own) = (&method.member, self.own_type());
        let this = self.takes_this(method).then(|| quote!(this: &#own,));
        let types = member.params.iter().map(|param| self.argument(param, may_be_null(param)));
        let (name, result) =
            (ident(&member.names[0]), self.fallible(self.received(member.result.as_ref())));
        quote!(fn #name(&self, #this #(#names: #types),*) -> #result)
    }

    /// A method that is not abstract calls `super` by default.
    fn trait_method(&self, method: &Overridable) -> TokenStream {
        let (member, names) = (&method.member, param_names(&method.member.params));
        let signature = self.trait_signature(method, &names);
        if method.is_required() {
            let docs = attributes(member.doc.as_deref(), None);
            let sized = self.support("Sized");
            return quote!(#docs #signature where Self: #sized;);
        }
        let params = member.params.iter().zip(&names).map(|(param, name)| {
            let kind =
                if let Some(ty) = param.ty.as_primitive() { primitive(ty) } else { ident("value") };
            quote!(#kind #name)
        });
        let args: Vec<TokenStream> = [quote!(this this)].into_iter().chain(params).collect();
        let link_name = match &method.default_body {
            Some(body) => link_names::of_static(body),
            None => link_names::of_super_call(self.java_class(), member),
        };
        let call = self.call(&link_name, &args, result_kind(member));
        quote!(#signature { #call })
    }

    fn dispatch(&self, methods: &[Overridable]) -> TokenStream {
        let [upcall, word, sized] = ["Upcall", "Word", "Sized"].map(|name| self.support(name));
        let mut numbers = (0..).map(Literal::u32_unsuffixed);
        let arms = methods.iter().map(|method| {
            let numbers: Vec<Literal> = numbers.by_ref().take(method.descriptors.len()).collect();
            let (member, name) = (&method.member, ident(&method.member.names[0]));
            let this = self.takes_this(method).then(|| quote!(&upcall.this(),));
            let give =
                ident(if is_object(member.result.as_ref()) { "give_object" } else { "give_value" });
            let args = unpacked(member);
            quote!(#(#numbers)|* => #upcall::#give(Self::#name(self, #this #(#args),*)),)
        });
        quote! {
            #[doc(hidden)]
            fn __dispatch(&self, upcall: #upcall) -> #word where Self: #sized {
                match upcall.method() { #(#arms)* _ => #word::NULL }
            }
        }
    }

    /// `jvm::Super` keeps every default, so its methods are the `super` calls.
    fn super_implementation(&self, methods: &[Overridable]) -> Option<TokenStream> {
        methods.iter().find(|method| !method.is_required())?;
        let (generics, overrides) =
            (angled(self.bounded(&self.class_variables)), self.trait_type());
        let inherited = self.support("Inherited");
        Some(quote!(impl #generics #overrides for #inherited {}))
    }
}

fn is_object(value: Option<&Value>) -> bool {
    value.is_some_and(|value| !value.ty.is_primitive())
}

/// The arguments of a method, read from `upcall`.
fn unpacked(method: &Member) -> Vec<TokenStream> {
    let count = Literal::usize_unsuffixed(method.params.len());
    let read = |(index, param): (usize, &Value)| {
        let (read, index) = (
            ident(if is_object(Some(param)) { "object" } else { "value" }),
            Literal::usize_unsuffixed(index),
        );
        quote!(upcall.#read(#index, #count))
    };
    method.params.iter().enumerate().map(read).collect()
}
