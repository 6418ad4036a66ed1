//! Kotlin's top-level declarations, as a module's own items and as methods of their receivers.

use ironjar_java_model::JvmType;
use ironjar_java_model::resolve::Owner;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::member::{attributes, constant, named_forms, names_of};
use super::parts::Part;
use super::types::{Flow, Writer};
use crate::api::{Kind, Member, Shape};
use crate::identifiers::ident;
use crate::plan::{Extension, ExtensionTrait};

/// The classes that a `str` is an instance of, and has extensions for.
const TEXTS: [&str; 2] = ["java/lang/CharSequence", "java/lang/String"];

impl Writer<'_> {
    pub fn top_level(&self) -> Vec<Part> {
        if self.declared.shape() != Shape::Facade {
            return Vec::new();
        }
        let members =
            self.declared.members().map(|it| self.items(&names_of(it), self.repeated(it)));
        let overloads = self.declared.overloads().iter().enumerate();
        let overloads = overloads.filter(|(_, it)| self.package.repeats_overloads(&it.name));
        let overloads =
            overloads.map(|(index, it)| self.items(&[&it.name], self.shared_function(index, it)));
        let traits = self.declared.extension_traits.iter().flat_map(|it| self.extension_trait(it));
        members.chain(overloads).chain(traits).map(Part::standing_alone).collect()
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

    fn extension_trait(&self, planned: &ExtensionTrait) -> Vec<Part> {
        let methods = planned.methods.iter().map(|it| {
            let methods = self.generic_over(&it.function.type_params).extension_methods(it);
            self.associated(&names_of(&it.method), methods)
                .wanting(&[&it.facade, &it.function.names[0]])
        });
        let (name, doc) = (ident(&planned.name), " Kotlin's extensions, as methods.");
        let mut parts = self.block(quote!(#[doc = #doc] pub trait #name), methods.collect());

        let receiver = self.ty(&planned.receiver, Flow::ToRust);
        let [ty, arg] = ["Type", "Arg"].map(|name| self.support(name));
        let own = self.new_variable("Receiver");
        let is_text = TEXTS.map(JvmType::class).contains(&planned.receiver.erased());
        let text = is_text.then(|| quote!(impl #name for str {}));
        parts.push(self.always(quote!(impl<#own: #ty + #arg<#receiver>> #name for #own {} #text)));
        // An import of the trait must find it, whichever methods are used.
        parts.push(self.items(&[&planned.name], TokenStream::new()));
        parts
    }

    fn extension_methods(&self, Extension { facade, function, method }: &Extension) -> TokenStream {
        let flow = Flow::ToJava { inferred: &[Owner::Method] };
        let (arg, receiver) =
            (self.support("Arg"), self.parameter_type(&function.params[0].ty, flow));
        let deprecated = attributes(None, function.deprecation.as_ref());
        let write = |(name, arity): (&String, _)| {
            let signature = self.signature(method, name, &self.params(method, arity));
            let call = self.forwarding(function, &ident(facade), method, arity);
            quote!(#deprecated #signature where Self: #arg<#receiver> { #call })
        };
        named_forms(method).map(write).collect()
    }
}
