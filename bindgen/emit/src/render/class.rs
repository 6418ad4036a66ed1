//! The struct of a class, its traits and its `impl` blocks.

use std::mem;

use ironjar_java_model::JvmType;
use ironjar_schema::name_key;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::member::{Block, attributes, names_of};
use super::parts::Part;
use super::protocols;
use super::types::{Flow, Writer, angled};
use crate::api::{Ancestor, Kind, Member, Shape};
use crate::identifiers::ident;

const THROWABLE: &str = "java/lang/Throwable";

impl Writer<'_> {
    pub fn class(&self) -> Vec<Part> {
        let mut parts = vec![self.always(self.definition())];
        parts.extend(self.impl_blocks());
        parts.extend(self.overload_traits());
        parts.extend(self.variants());
        parts.extend(self.overrides());
        parts.extend(self.top_level());
        parts
    }

    fn definition(&self) -> TokenStream {
        if self.is_root() {
            return quote!(
                pub use ::jvm::Object;
            );
        }
        let (structure, traits, throwable) = (self.structure(), self.traits(), self.throwable());
        let instances = self.for_instances();
        let (protocols, functional) = (instances.protocols(), instances.functional());
        quote!(#structure #traits #protocols #throwable #functional)
    }

    /// The type that a Kotlin object dereferences to. It has the methods, since the object's own
    /// type has static functions of the same names.
    fn instance_type(&self) -> Option<Ident> {
        let name = self.declared.name.trim_start_matches("r#");
        (self.declared.shape() == Shape::Object).then(|| format_ident!("__{name}"))
    }

    /// Whether this is `Object`, whose struct is written by hand.
    pub fn is_root(&self) -> bool {
        &*self.declared.java_name == JvmType::OBJECT
    }

    fn structure(&self) -> TokenStream {
        let (name, variables) = (ident(&self.declared.name), &self.class_variables);
        let (object, phantom) = (self.support("Object"), self.support("PhantomData"));
        let view = self.new_variable("View");
        let attributes = match self.declared.class() {
            Some(class) if self.declared.api.is_some() => {
                attributes(class.doc.as_deref(), class.deprecation.as_ref())
            }
            _ => quote! {
                #[doc = " Only mentioned in signatures, so its own members are not bound. Where other"]
                #[doc = " bindings have the class, `cast` and `jvm::upcast` convert to their type."]
            },
        };
        quote! {
            #attributes
            #[repr(transparent)]
            pub struct #name<#(#variables = #object,)* #view = ()> {
                object: #object,
                types: #phantom<fn() -> (#(#variables,)* #view,)>,
            }
        }
    }

    fn traits(&self) -> TokenStream {
        let (class, name) = (self.support("class"), ident(&self.declared.name));
        let hash = |class: &str| Literal::u64_unsuffixed(name_key(class));
        let (variables, java_name) = (&self.class_variables, &*self.declared.java_name);
        let ancestors = self.ancestors();
        let known = ancestors.iter().map(|ancestor| {
            let (hash, args) = (hash(&ancestor.class.name), self.args_of(ancestor));
            quote!(#hash [#(#args),*])
        });
        let missing = self.declared.lineage.iter().flat_map(|lineage| &lineage.missing);
        let missing = missing.filter(|name| self.is_unknown(name)).map(|name| hash(name));
        let (own_hash, mut next) = (hash(java_name), self.chain(&ancestors));
        let instance = self.instance_type().map(|ty| {
            let (instance, next) = (self.support("instance"), mem::replace(&mut next, quote!(#ty)));
            quote!(#instance!(#ty, #next);)
        });
        quote! {
            #class!(#name [#(#variables),*], #java_name = #own_hash, #next #(, #known)* #(, #missing [])*);
            #instance
        }
    }

    /// A supertype that closes a cycle is missing too, though it is on the class path.
    fn is_unknown(&self, class: &str) -> bool {
        self.plan.classes.get(class).is_some_and(|declared| declared.lineage.is_none())
    }

    /// The public ones, but for `Object`.
    fn ancestors(&self) -> Vec<&Ancestor> {
        let public = self.declared.lineage.iter().flat_map(|lineage| lineage.public_ancestors());
        public.filter(|ancestor| &*ancestor.class.name != JvmType::OBJECT).collect()
    }

    fn args_of(&self, ancestor: &Ancestor) -> Vec<TokenStream> {
        ancestor.args.iter().map(|arg| self.type_argument(arg, Flow::ToRust)).collect()
    }

    /// Views of the ancestors, down to one whose own chain has the rest.
    fn chain(&self, ancestors: &[&Ancestor]) -> TokenStream {
        let Some((first, rest)) = ancestors.split_first() else { return self.support("Object") };
        let Some(declared) = self.plan.classes.get(&first.class.name) else {
            return self.chain(rest);
        };
        let (path, args) = (self.path(declared), self.args_of(first));
        if Writer::new(self.plan, declared).ancestors().len() == rest.len() {
            let args = angled(args);
            return quote!(#path #args);
        }
        let (then, next) = (self.support("Then"), self.chain(rest));
        if declared.members().all(|member| member.is_static) && !protocols::adds_methods(declared) {
            return next;
        }
        quote!(#path<#(#args,)* #then<#next>>)
    }

    /// The type arguments that the class gives to `supertype`, which may be itself.
    pub fn args_as(&self, supertype: &str) -> Option<Vec<TokenStream>> {
        if &*self.declared.java_name == supertype {
            return Some(self.class_variables.iter().map(|variable| quote!(#variable)).collect());
        }
        self.ancestors()
            .into_iter()
            .find(|it| &*it.class.name == supertype)
            .map(|it| self.args_of(it))
    }

    fn throwable(&self) -> Option<TokenStream> {
        self.args_as(THROWABLE).filter(|_| self.class_variables.is_empty())?;
        let (throwable, name) = (self.support("throwable"), ident(&self.declared.name));
        Some(quote!(#throwable!(#name);))
    }

    fn impl_blocks(&self) -> Vec<Part> {
        let (name, variables) = (ident(&self.declared.name), &self.class_variables);
        let instances = self.for_instances();
        let (generics, own) = (angled(self.bounded(variables)), self.own_type());
        let erased = angled(variables.iter().map(|_| self.support("Object")));
        let headers = [
            (Block::Generic, self, quote!(impl #generics #own)),
            (Block::Erased, self, quote!(impl #name #erased)),
            (Block::Instance, &instances, instances.instance_header()),
        ];
        // An opaque type has no `Api`, but closures must still make one.
        let from_fn = (self.declared.api.is_none() && self.declared.functional_method.is_some())
            .then(|| Member { names: vec!["from_fn".into()], ..Member::added(Kind::FromFn, "") });
        let blocks = headers.into_iter().flat_map(|(block, writer, header)| {
            let members =
                self.declared.members().chain(&from_fn).filter(|it| self.block_of(it) == block);
            let members = members.map(|it| self.associated(&names_of(it), writer.member(it)));
            let overloads = self.declared.overloads().iter().enumerate();
            let overloads = (overloads.filter(|(_, it)| self.block_of_overloads(it) == block))
                .map(|(index, it)| self.associated(&[&it.name], writer.shared_function(index, it)));
            let parts: Vec<Part> = members.chain(overloads).collect();
            if parts.is_empty() { parts } else { self.block(header, parts) }
        });
        blocks.collect()
    }

    /// Of the methods, which subtypes reach through their views.
    pub fn instance_header(&self) -> TokenStream {
        let (name, variables) = (ident(&self.declared.name), &self.class_variables);
        let (bounded, view) = (self.bounded_class_variables(), self.new_variable("View"));
        match self.instance_type() {
            _ if self.is_root() => quote!(impl #name),
            Some(ty) => quote!(impl #ty),
            None => quote!(impl<#(#bounded,)* #view> #name<#(#variables,)* #view>),
        }
    }
}
