//! The functions and constants of a class.

use ironjar_java_model::resolve::Owner;
use ironjar_java_model::{Class, ClassType, Constant, Deprecation, JvmType, TypeKind};
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, quote};

use super::link_names;
use super::types::{Flow, Writer, angled, primitive};
use crate::api::{Kind, Member, Shape, Value};
use crate::built_in::unsigned;
use crate::identifiers::{escaped, ident, numbered, snake};
use crate::javadoc;

/// What generated functions call their own parameters.
const OWN_PARAMETERS: [&str; 2] = ["methods", "this"];

/// The kinds of argument for which `call!` must keep state.
const STATEFUL_KINDS: [&str; 6] = ["arg", "lambda", "methods", "or_arg", "or_lambda", "value"];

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
pub struct Params {
    names: Vec<Ident>,
    declared: Vec<TokenStream>,
    /// Of Java's parameters alone.
    pub types: Vec<ParamType>,
    pub passed: Vec<TokenStream>,
    /// A type parameter for each `Lambda`.
    pub forms: Vec<Ident>,
    /// The statements that turn Kotlin's arguments into the JVM's.
    pub steps: Vec<TokenStream>,
    /// The bit of each parameter with a default, and what tells whether that is asked for.
    pub omitted: Vec<(usize, TokenStream)>,
}

pub enum ParamType {
    Exact(TokenStream),
    /// Any type with this trait.
    Bounded(TokenStream),
}

impl Params {
    /// `bound` is the trait of the parameter's type.
    pub fn note_default(&mut self, param: &Value, name: &Ident, bound: &TokenStream) {
        self.omitted.extend(param.default_bit.map(|bit| (bit, quote!(#bound::is_default(&#name)))));
    }
}

/// Which parameters a function has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arity {
    Full,
    /// Only those with no default.
    Short,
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
        let params = self.params(member, Arity::Full);
        let (header, body) =
            (self.header(member, &member.names[0], &params), self.body(member, &params));
        let own = Ident::new("Self", Span::call_site());
        let others = named_forms(member).skip(1);
        let others = others.map(|(name, arity)| self.forwarder(member, &own, name, arity));
        let attributes = attributes(member.doc.as_deref(), member.deprecation.as_ref());
        quote!(#attributes #header { #body } #(#others)*)
    }

    /// A function that calls the member by its first name, in `owner`.
    pub fn forwarder(
        &self,
        member: &Member,
        owner: &Ident,
        name: &str,
        arity: Arity,
    ) -> TokenStream {
        let header = self.header(member, name, &self.params(member, arity));
        let call = self.forwarding(member, owner, member, arity);
        let deprecated = attributes(None, member.deprecation.as_ref());
        quote!(#deprecated #header { #call })
    }

    /// Calls `callee` from a form of `caller`, which has the same parameters, counting `self`.
    pub fn forwarding(
        &self,
        callee: &Member,
        owner: &Ident,
        caller: &Member,
        arity: Arity,
    ) -> TokenStream {
        let (all, own) = (self.params(caller, Arity::Full), self.params(caller, arity));
        let args = all.names.iter().map(|name| match own.names.contains(name) {
            true => quote!(#name),
            false => quote!(::jvm::DEFAULT),
        });
        let forms = self.params(callee, Arity::Full).forms;
        let are_passed_on = forms == own.forms;
        let forms = forms.iter().map(|form| if are_passed_on { quote!(#form) } else { quote!(_) });
        let variables = self.method_variables.iter().map(ToTokens::to_token_stream);
        let given: Vec<TokenStream> = variables.chain(forms).collect();
        let turbofish = (!given.is_empty()).then(|| quote!(::<#(#given),*>));
        let first = ident(&callee.names[0]);
        quote!(#owner::#first #turbofish(#(#args),*))
    }

    fn header(&self, member: &Member, name: &str, params: &Params) -> TokenStream {
        // A generic function is compiled only where it is used, and `inline` does that for the rest.
        let is_plain = member.is_static || self.is_root() || self.declared.shape() == Shape::Object;
        let inline = is_plain.then(|| quote!(#[inline]));
        let (signature, ties) = (self.signature(member, name, params), self.ties(member));
        quote!(#inline pub #signature #ties)
    }

    pub fn signature(&self, member: &Member, name: &str, params: &Params) -> TokenStream {
        let forms = params.forms.iter().map(ToTokens::to_token_stream);
        let generics = angled(self.bounded(&self.method_variables).into_iter().chain(forms));
        let (name, declared, result) =
            (ident(name), &params.declared, self.result(member).into_iter());
        quote!(fn #name #generics(#(#declared),*) #(-> #result)*)
    }

    pub fn params(&self, member: &Member, arity: Arity) -> Params {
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
            if arity == Arity::Full || param.default_bit.is_none() {
                self.add_param(&mut params, param, name, Flow::ToJava { inferred });
            }
        }
        params
    }

    /// Lets both `List::<String>::of()` and `List::of::<String>()` give the type.
    fn ties(&self, member: &Member) -> Option<TokenStream> {
        let is_tied = member.kind == Kind::Method && self.block_of(member) == Block::Generic;
        let (same, ours, theirs) =
            (self.support("Same"), &self.method_variables, &self.class_variables);
        (is_tied && !ours.is_empty()).then(|| quote!(where #((#ours, #theirs): #same),*))
    }

    fn add_param(&self, params: &mut Params, param: &Value, name: Ident, flow: Flow) {
        let (kind, ty) = self
            .number_param(params, param, &name)
            .unwrap_or_else(|| self.kind_and_type(params, param, &name, flow));
        params.declared.push(match &ty {
            ParamType::Exact(ty) => quote!(#name: #ty),
            ParamType::Bounded(bound) => quote!(#name: impl #bound),
        });
        params.types.push(ty);
        params.passed.push(quote!(#kind #name));
        params.names.push(name);
    }

    fn kind_and_type(
        &self,
        params: &mut Params,
        param: &Value,
        name: &Ident,
        flow: Flow,
    ) -> (Ident, ParamType) {
        let kind = |plain, or_default| ident(param.default_bit.map_or(plain, |_| or_default));
        match &param.ty.kind {
            TypeKind::Primitive(JvmType::Char) => {
                (ident("char"), ParamType::Bounded(self.support("Char")))
            }
            TypeKind::Primitive(ty) => {
                (primitive(ty), ParamType::Exact(primitive(ty).into_token_stream()))
            }
            TypeKind::Class(ClassType { name: class, .. })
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
                params.note_default(param, name, &lambda);
                (
                    kind("lambda", "or_lambda"),
                    ParamType::Bounded(quote!(#lambda<#ty, #form #(, #pattern)*>)),
                )
            }
            _ => {
                let (arg, ty) = (self.support("Arg"), self.parameter_type(&param.ty, flow));
                params.note_default(param, name, &arg);
                let unboxed = self.unbox_param(params, param, name);
                (
                    unboxed.unwrap_or_else(|| kind("arg", "or_arg")),
                    ParamType::Bounded(quote!(#arg<#ty>)),
                )
            }
        }
    }

    fn result(&self, member: &Member) -> Option<TokenStream> {
        let received = || self.received(member.result.as_ref());
        match member.kind {
            Kind::Constructor | Kind::Extension => Some(self.fallible(quote!(Self))),
            Kind::Getter | Kind::Setter => member.result.is_some().then(received),
            _ => Some(self.outcome(member, received())),
        }
    }

    /// What a call of the method gives, if its result is a `ty`.
    pub fn outcome(&self, method: &Member, ty: TokenStream) -> TokenStream {
        if method.kotlin.is_suspend { quote!(::jvm::Pending<#ty>) } else { self.fallible(ty) }
    }

    pub fn body(&self, member: &Member, params: &Params) -> TokenStream {
        let (steps, args) = self.prepared(member, params);
        let link_name =
            link_names::of_member(member.origin.as_deref().unwrap_or(self.java_class()), member);
        let call = |result| self.finished(member, self.call(&link_name, &args, result));
        let outcome = match member.kind {
            Kind::Constructor if member.result.is_none() => call(ident("object")),
            Kind::Extension => self.extension(member, &args),
            Kind::Getter | Kind::Setter => {
                let (or_throw, call) = (self.support("or_throw"), call(result_kind(member)));
                quote!(#or_throw(#call))
            }
            _ => call(result_kind(member)),
        };
        let body = quote!(#steps #outcome);
        if member.kotlin.is_suspend { self.suspending(member, body) } else { body }
    }

    pub fn call(&self, link_name: &str, args: &[TokenStream], result: Ident) -> TokenStream {
        let call = self.support("call");
        let mut kinds = args.iter().filter_map(|arg| arg.clone().into_iter().next());
        let needs_state = kinds.any(|kind| STATEFUL_KINDS.contains(&&*kind.to_string()));
        let args = if needs_state { quote!([#(#args),*]) } else { quote!((#(#args),*)) };
        quote!(#call!(#[link_name = #link_name] #args -> #result))
    }
}

pub fn named_forms(member: &Member) -> impl Iterator<Item = (&String, Arity)> {
    let short = member.kotlin.short_names.iter().map(|name| (name, Arity::Short));
    member.names.iter().map(|name| (name, Arity::Full)).chain(short)
}

pub fn names_of(member: &Member) -> Vec<&String> {
    named_forms(member).map(|(name, _)| name).collect()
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

pub fn constant(member: &Member, value: &Constant) -> TokenStream {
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
    let unsigned = member.result.as_ref().and_then(|it| match &it.ty.kind {
        TypeKind::Class(ClassType { name: class, .. }) => unsigned(class).map(ident),
        _ => None,
    });
    let (ty, value) = match unsigned {
        Some(unsigned) => (quote!(#unsigned), quote!(#ty::cast_unsigned(#value))),
        None => (ty, value),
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
