//! The functions and constants of a class.

use ironjar_classpath::{Class, Constant, Deprecation, JvmType};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, quote};

use super::link_names;
use super::types::{Flow, Writer, angled, primitive};
use crate::api::{Kind, Member, Owner, Ty, Value};
use crate::identifiers::{escaped, ident, numbered, snake};
use crate::javadoc;

/// What generated functions call their own parameters.
const OWN_PARAMETERS: [&str; 2] = ["methods", "this"];

/// The kinds of argument for which `call!` must keep state.
const STATEFUL_KINDS: [&str; 4] = ["arg", "lambda", "methods", "value"];

/// The `impl` block that a member is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Block {
    /// For any type arguments, which the caller gives or lets rustc infer.
    Generic,
    /// For `Object`s as type arguments, so that a static member needs none.
    Erased,
    /// For any type arguments and any view.
    Instance,
}

/// A function's parameters, as it declares them and as `call!` takes them.
#[derive(Default)]
struct Params {
    names: Vec<Ident>,
    declared: Vec<TokenStream>,
    passed: Vec<TokenStream>,
    /// A type parameter for each `Lambda`.
    forms: Vec<Ident>,
}

impl Writer<'_> {
    pub fn block_of(&self, member: &Member) -> Block {
        match member.kind {
            _ if !member.is_static => Block::Instance,
            Kind::Constructor | Kind::Extension | Kind::FromFn => Block::Generic,
            _ if member.type_params.len() == self.class_variables.len() => Block::Generic,
            _ => Block::Erased,
        }
    }

    pub fn java_class(&self) -> &Class {
        self.declared.class().expect("a class with members is on the class path")
    }

    pub fn member(&self, member: &Member) -> TokenStream {
        match &member.kind {
            Kind::Constant(value) => constant(member, value),
            Kind::FromFn => self.closure_constructor(&ident(&member.names[0])),
            _ => self.generic_over(&member.type_params).function(member),
        }
    }

    fn function(&self, member: &Member) -> TokenStream {
        let mut params = Params::default();
        if !member.is_static {
            params.names.push(ident("self"));
            params.declared.push(quote!(&self));
            params.passed.push(if self.is_root() {
                quote!(object self)
            } else {
                quote!(this self)
            });
        }
        if member.kind == Kind::Extension {
            let overrides = self.trait_type();
            params.names.push(ident("methods"));
            params.declared.push(quote!(methods: impl #overrides));
            params.passed.push(quote!(methods methods));
        }
        let inferred: &[Owner] =
            if member.is_static { &[Owner::Class, Owner::Method] } else { &[Owner::Method] };
        for (param, name) in member.params.iter().zip(param_names(&member.params)) {
            self.add_param(&mut params, param, name, Flow::ToJava { inferred });
        }
        let (result, body) = self.result_and_body(member, &params.passed);

        let Params { names: args, declared, forms, .. } = &params;
        let forms = forms.iter().map(ToTokens::to_token_stream);
        let generics = angled(self.bounded(&self.method_variables).into_iter().chain(forms));
        let ties = self.ties(member);
        let signature = quote!(#generics(#(#declared),*) #result #ties);
        // A generic function is compiled only where it is used, and `inline` does that for the rest.
        let inline = (member.is_static || self.is_root()).then(|| quote!(#[inline]));

        let first = ident(&member.names[0]);
        let given: Vec<&Ident> = self.method_variables.iter().chain(&params.forms).collect();
        let turbofish = (!given.is_empty()).then(|| quote!(::<#(#given),*>));
        let deprecated = attributes(None, member.deprecation.as_ref());
        let aliases = member.names[1..].iter().map(|alias| {
            let alias = ident(alias);
            quote!(#deprecated #inline pub fn #alias #signature { Self::#first #turbofish(#(#args),*) })
        });
        let attributes = attributes(member.doc.as_deref(), member.deprecation.as_ref());
        quote!(#attributes #inline pub fn #first #signature { #body } #(#aliases)*)
    }

    /// Lets both `List::<String>::of()` and `List::of::<String>()` give the type.
    fn ties(&self, member: &Member) -> Option<TokenStream> {
        let is_tied = member.kind == Kind::Method && self.block_of(member) == Block::Generic;
        let (same, ours, theirs) =
            (self.support("Same"), &self.method_variables, &self.class_variables);
        (is_tied && !ours.is_empty()).then(|| quote!(where #((#ours, #theirs): #same),*))
    }

    fn add_param(&self, params: &mut Params, param: &Value, name: Ident, flow: Flow) {
        let (kind, ty) = match &param.ty {
            Ty::Primitive(JvmType::Char) => {
                let unit = self.support("Char");
                (ident("char"), quote!(impl #unit))
            }
            Ty::Primitive(ty) => (primitive(ty), primitive(ty).into_token_stream()),
            Ty::Class(class, _)
                if self
                    .plan
                    .classes
                    .get(class)
                    .is_some_and(|it| it.functional_method.is_some()) =>
            {
                let form = self.new_variable(&format!("Form{}", "_".repeat(params.forms.len())));
                let (lambda, ty) = (self.support("Lambda"), self.ty(&param.ty, Flow::ToRust));
                params.forms.push(form.clone());
                let pattern =
                    Some(self.ty(&param.ty, flow)).filter(|it| it.to_string() != ty.to_string());
                let pattern = pattern.into_iter();
                (ident("lambda"), quote!(impl #lambda<#ty, #form #(, #pattern)*>))
            }
            ty => {
                let (arg, ty) = (self.support("Arg"), self.ty(ty, flow));
                (ident("arg"), quote!(impl #arg<#ty>))
            }
        };
        params.declared.push(quote!(#name: #ty));
        params.passed.push(quote!(#kind #name));
        params.names.push(name);
    }

    fn result_and_body(&self, member: &Member, args: &[TokenStream]) -> (TokenStream, TokenStream) {
        let link_name = || link_names::of_member(self.java_class(), member);
        let call = || self.call(&link_name(), args, result_kind(member));
        let fallible = |ty| {
            let result = self.fallible(ty);
            quote!(-> #result)
        };
        match member.kind {
            Kind::Constructor => {
                (fallible(quote!(Self)), self.call(&link_name(), args, ident("object")))
            }
            Kind::Extension => (fallible(quote!(Self)), self.extension(member, args)),
            Kind::Getter | Kind::Setter => {
                let ty = member.result.as_ref().map(|value| self.received(Some(value))).into_iter();
                let (or_throw, call) = (self.support("or_throw"), call());
                (quote!(#(-> #ty)*), quote!(#or_throw(#call)))
            }
            _ => (fallible(self.received(member.result.as_ref())), call()),
        }
    }

    pub fn call(&self, link_name: &str, args: &[TokenStream], result: Ident) -> TokenStream {
        let call = self.support("call");
        let mut kinds = args.iter().filter_map(|arg| arg.clone().into_iter().next());
        let needs_state = kinds.any(|kind| STATEFUL_KINDS.contains(&&*kind.to_string()));
        let args = if needs_state { quote!([#(#args),*]) } else { quote!((#(#args),*)) };
        quote!(#call!(#[link_name = #link_name] #args -> #result))
    }
}

/// What `call!` calls the result.
pub fn result_kind(member: &Member) -> Ident {
    match &member.descriptor.result {
        None => ident("void"),
        Some(ty) if ty.is_reference() => ident("object"),
        Some(ty) => primitive(ty),
    }
}

pub fn param_names(params: &[Value]) -> Vec<Ident> {
    let mut names: Vec<String> = Vec::new();
    for param in params {
        let wish = param.name.as_deref().map_or_else(|| name_by_type(&param.ty.erased()), snake);
        let is_taken =
            |name: &str| OWN_PARAMETERS.contains(&name) || names.iter().any(|it| it == name);
        names.push(numbered(escaped(wish), is_taken));
    }
    names.iter().map(|name| ident(name)).collect()
}

fn name_by_type(ty: &JvmType) -> String {
    match ty {
        JvmType::Class(name) => snake(name.rsplit(['/', '$']).next().unwrap_or(name)),
        JvmType::Array(_) => "values".into(),
        _ => "value".into(),
    }
}

pub fn attributes(doc: Option<&str>, deprecation: Option<&Deprecation>) -> TokenStream {
    let lines = doc.map(javadoc::to_markdown).unwrap_or_default();
    let lines =
        lines.iter().map(|line| if line.is_empty() { String::new() } else { format!(" {line}") });
    // rustdoc renders a note as Markdown, but runs no doctest in it.
    let deprecated = deprecation.map(|deprecation| match &deprecation.message {
        Some(message) => quote!(#[deprecated = #message]),
        None => quote!(#[deprecated]),
    });
    quote!(#(#[doc = #lines])* #deprecated)
}

fn constant(member: &Member, value: &Constant) -> TokenStream {
    let integer = |ty: &str, value: i64| {
        (ident(ty).into_token_stream(), Literal::i64_unsuffixed(value).into_token_stream())
    };
    let (ty, value) = match *value {
        Constant::Boolean(value) => (quote!(bool), quote!(#value)),
        Constant::Byte(value) => integer("i8", value.into()),
        Constant::Char(value) => integer("u16", value.into()),
        Constant::Short(value) => integer("i16", value.into()),
        Constant::Int(value) => integer("i32", value.into()),
        Constant::Long(value) => integer("i64", value),
        Constant::Float(value) => float("f32", value.into(), || Literal::f32_unsuffixed(value)),
        Constant::Double(value) => float("f64", value, || Literal::f64_unsuffixed(value)),
        Constant::String(ref text) => (quote!(&'static str), quote!(#text)),
    };
    let (name, attributes) =
        (ident(&member.names[0]), attributes(member.doc.as_deref(), member.deprecation.as_ref()));
    quote!(#attributes pub const #name: #ty = #value;)
}

fn float(ty: &str, value: f64, literal: impl FnOnce() -> Literal) -> (TokenStream, TokenStream) {
    let ty = ident(ty);
    let value = match value {
        f64::INFINITY => quote!(#ty::INFINITY),
        f64::NEG_INFINITY => quote!(#ty::NEG_INFINITY),
        _ if value.is_nan() => quote!(#ty::NAN),
        _ => literal().into_token_stream(),
    };
    (quote!(#ty), value)
}
