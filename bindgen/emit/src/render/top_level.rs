//! Kotlin's top-level declarations, as a module's own items and as methods of their receivers.

use ironjar_java_model::JvmType;
use ironjar_java_model::resolve::Owner;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::member::{attributes, constant, named_forms};
use super::types::{Flow, Writer};
use crate::api::{Kind, Member, Shape};
use crate::identifiers::ident;
use crate::plan::{Extension, ExtensionTrait};

/// The classes that a `str` is an instance of, and has extensions for.
const TEXTS: [&str; 2] = ["java/lang/CharSequence", "java/lang/String"];

impl Writer<'_> {
    pub fn top_level(&self) -> TokenStream {
        let members = self.declared.members().filter(|_| self.declared.shape() == Shape::Facade);
        let traits = self.declared.extension_traits.iter().map(|it| self.extension_trait(it));
        members.map(|member| self.repeated(member)).chain(traits).collect()
    }

    fn repeated(&self, member: &Member) -> TokenStream {
        if let Kind::Constant(value) = &member.kind {
            let is_repeated = self.package.repeats(&member.names[0]);
            return is_repeated.then(|| constant(member, value)).into_token_stream();
        }
        let (writer, facade) = (self.generic_over(&member.type_params), ident(&self.declared.name));
        let names = named_forms(member).filter(|(name, _)| self.package.repeats(name));
        names.map(|(name, arity)| writer.forwarder(member, &facade, name, arity)).collect()
    }

    fn extension_trait(&self, planned: &ExtensionTrait) -> TokenStream {
        let (name, receiver) = (ident(&planned.name), self.ty(&planned.receiver, Flow::ToRust));
        let [ty, arg] = ["Type", "Arg"].map(|name| self.support(name));
        let own = self.new_variable("Receiver");
        let is_text = TEXTS.map(JvmType::class).contains(&planned.receiver.erased());
        let text = is_text.then(|| quote!(impl #name for str {}));
        let methods = planned
            .methods
            .iter()
            .map(|it| self.generic_over(&it.function.type_params).extension_methods(it));
        quote! {
            #[doc = " Kotlin's extensions, as methods."]
            pub trait #name { #(#methods)* }
            impl<#own: #ty + #arg<#receiver>> #name for #own {}
            #text
        }
    }

    fn extension_methods(&self, Extension { facade, function, method }: &Extension) -> TokenStream {
        let flow = Flow::ToJava { inferred: &[Owner::Method] };
        let (arg, receiver) = (self.support("Arg"), self.ty(&function.params[0].ty, flow));
        let deprecated = attributes(None, function.deprecation.as_ref());
        let write = |(name, arity): (&String, _)| {
            let signature = self.signature(method, name, &self.params(method, arity));
            let call = self.forwarding(function, &ident(facade), method, arity);
            quote!(#deprecated #signature where Self: #arg<#receiver> { #call })
        };
        named_forms(method).map(write).collect()
    }
}
