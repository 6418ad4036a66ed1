//! The steps around a call of a Kotlin function: value classes, defaults and suspension.

use ironjar_java_model::{JvmType, TypeKind};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::link_names;
use super::member::{ParamType, Params};
use super::types::{Flow, Writer, may_be_null, primitive};
use crate::api::{Member, Receiver, Value};
use crate::built_in::UNIT;
use crate::identifiers::ident;

const MASK_BITS: usize = i32::BITS as usize;

/// A value class, and what the JVM has in its place.
fn unboxing(value: &Value) -> Option<(&str, &JvmType)> {
    let class = &value.ty.as_class()?.name;
    Some((class, value.unboxed.as_ref()?))
}

impl Writer<'_> {
    /// The type of a variable that holds a `raw`, and its kinds in `call!`: as an argument, and as a
    /// result.
    fn raw_type(&self, raw: &JvmType) -> (TokenStream, Ident, Ident) {
        if raw.is_reference() {
            return (self.optional(self.support("Object"), true), ident("value"), ident("object"));
        }
        let ty = primitive(raw);
        (quote!(#ty), ty.clone(), ty)
    }

    /// Gives the kind and the type of a parameter that is unsigned, or a primitive with a default.
    pub fn number_param(
        &self,
        params: &mut Params,
        param: &Value,
        name: &Ident,
    ) -> Option<(Ident, ParamType)> {
        let (shown, raw) = match &param.ty.kind {
            TypeKind::Primitive(ty) if param.default_bit.is_some() => {
                (primitive(ty), primitive(ty))
            }
            _ => (ident(param.unsigned()?), primitive(param.unboxed.as_ref()?)),
        };
        let mut ty = ParamType::Exact(quote!(#shown));
        if param.default_bit.is_some() {
            let or_default = self.support("OrDefault");
            params.note_default(param, name, &or_default);
            params.steps.push(quote!(let #name = #or_default::value(#name);));
            ty = ParamType::Bounded(quote!(#or_default<#shown>));
        }
        params.steps.extend((shown != raw).then(|| quote!(let #name = #name as #raw;)));
        Some((raw, ty))
    }

    /// Unboxes an argument if it is of a value class, and gives its kind then.
    pub fn unbox_param(&self, params: &mut Params, param: &Value, name: &Ident) -> Option<Ident> {
        let (class, raw) = unboxing(param)?;
        let (ty, kind, result) = self.raw_type(raw);
        let call = self.call(&link_names::of_unboxing(class, raw), &[quote!(word __box)], result);
        let unbox = if param.default_bit.is_some() { "unbox_or_default" } else { "unbox" };
        let (unbox, is_nullable) = (self.support(unbox), may_be_null(param));
        params.steps.push(quote!(let #name: #ty = #unbox(#name, #is_nullable, |__box| #call)?;));
        Some(kind)
    }

    /// The statements that come before the call, and all its arguments.
    pub fn prepared(&self, member: &Member, params: &Params) -> (TokenStream, Vec<TokenStream>) {
        let (convention, mut args) = (&member.kotlin, params.passed.clone());
        let masks: Vec<Ident> =
            (0..convention.masks).map(|it| format_ident!("__mask{it}")).collect();
        let mut steps = TokenStream::new();
        for (index, mask) in masks.iter().enumerate() {
            let own = params.omitted.iter().filter(|(bit, _)| bit / MASK_BITS == index);
            let bits = own.map(|(bit, is_omitted)| {
                let bit = Literal::usize_unsuffixed(bit % MASK_BITS);
                quote!(i32::from(#is_omitted) << #bit)
            });
            steps.extend(quote!(let #mask = 0 #(| #bits)*;));
        }
        steps.extend(params.steps.iter().cloned());
        match &convention.receiver {
            Some(Receiver::Singleton { class, holder, field }) => {
                let link_name = link_names::of_singleton(class, holder, field);
                let (object, call) =
                    (self.support("Object"), self.call(&link_name, &[], ident("object")));
                steps.extend(quote!(let __this: #object = #call?; let __this = &__this;));
                args.insert(0, quote!(object __this));
            }
            Some(Receiver::Unboxed(raw)) => {
                let (ty, kind, result) = self.raw_type(raw);
                let link_name = link_names::of_unboxing(&self.declared.java_name, raw);
                let call = self.call(&link_name, &args[..1], result);
                steps.extend(quote!(let __this: #ty = #call?;));
                args[0] = quote!(#kind __this);
            }
            None => {}
        }
        args.extend(convention.is_suspend.then(|| quote!(word __continuation)));
        args.extend(masks.iter().map(|mask| quote!(i32 #mask)));
        if convention.has_marker || !masks.is_empty() {
            let word = self.support("Word");
            steps.extend(quote!(let __null = #word::NULL;));
            args.push(quote!(word __null));
        }
        (steps, args)
    }

    /// What gives the member's result, where `call` gives the JVM's.
    pub fn finished(&self, member: &Member, call: TokenStream) -> TokenStream {
        let Some(value) = &member.result else { return call };
        let Some((class, raw)) = unboxing(value) else { return call };
        let (result, (ty, kind, _)) = (self.support("Result"), self.raw_type(raw));
        let link_name = link_names::of_boxing(class, raw);
        let boxing = self.call(&link_name, &[quote!(#kind __raw)], ident("object"));
        let is_nullable = may_be_null(value);
        let boxed = if let Some(unsigned) = value.unsigned().map(ident) {
            quote!(#result::Ok(__raw as #unsigned))
        } else if member.kotlin.is_suspend {
            let (is_bare, class) = (self.support("is_bare"), self.ty(&value.ty, Flow::ToRust));
            quote!(if #is_bare::<#class>(&__raw, #is_nullable)? { #boxing } else { #result::Ok(__raw) })
        } else if is_nullable && raw.is_reference() {
            let option = self.support("Option");
            quote!(if __raw.is_some() { #boxing } else { #result::Ok(#option::None) })
        } else {
            boxing
        };
        quote!(let __raw: #ty = #call?; #boxed)
    }

    /// The body of a suspend function, around the one that makes the call.
    pub fn suspending(&self, member: &Member, body: TokenStream) -> TokenStream {
        let is_unit = |it: &Value| it.is_non_null() && it.ty.erased() == JvmType::class(UNIT);
        let start = if member.result.iter().any(is_unit) { "of_unit_call" } else { "of_call" };
        let start = ident(start);
        quote!(::jvm::Pending::#start(move |__continuation| { #body }))
    }
}
