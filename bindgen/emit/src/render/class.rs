//! The struct of a class, its traits and its `impl` blocks.

use std::mem;

use ironjar_java_model::JvmType;
use ironjar_schema::name_key;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::member::{Block, attributes};
use super::types::{Flow, Writer, angled};
use crate::api::{Ancestor, Kind, Member, Shape};
use crate::identifiers::ident;

const COMPLETION_STAGE: &str = "java/util/concurrent/CompletionStage";
const FLOW: &str = "kotlinx/coroutines/flow/Flow";
const ITERABLE: &str = "java/lang/Iterable";
const ITERATOR: &str = "java/util/Iterator";
const THROWABLE: &str = "java/lang/Throwable";

impl Writer<'_> {
    pub fn class(&self) -> TokenStream {
        let members = self.impl_blocks();
        if self.is_root() {
            return quote!(pub use ::jvm::Object; #members);
        }
        let (structure, traits) = (self.structure(), self.traits());
        let (iteration, throwable) = (self.iteration(), self.throwable());
        let (functional, overrides) = (self.functional(), self.overrides());
        let (awaiting, streaming) = (self.awaiting(), self.streaming());
        let top_level = self.top_level();
        quote! {
            #structure #traits #iteration #awaiting #streaming #throwable
            #members #functional #overrides #top_level
        }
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
        ancestor.args.iter().map(|arg| self.ty(arg, Flow::ToRust)).collect()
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
        if declared.members().all(|member| member.is_static) {
            return next;
        }
        quote!(#path<#(#args,)* #then<#next>>)
    }

    /// The type arguments that the class gives to `supertype`, which may be itself.
    fn args_as(&self, supertype: &str) -> Option<Vec<TokenStream>> {
        if &*self.declared.java_name == supertype {
            return Some(self.class_variables.iter().map(|variable| quote!(#variable)).collect());
        }
        self.ancestors()
            .into_iter()
            .find(|it| &*it.class.name == supertype)
            .map(|it| self.args_of(it))
    }

    fn iteration(&self) -> Option<TokenStream> {
        let (start, args) = [("of_iterable", ITERABLE), ("of_iterator", ITERATOR)]
            .into_iter()
            .find_map(|(start, class)| Some((ident(start), self.args_as(class)?)))?;
        let (name, variables, item) =
            (ident(&self.declared.name), &self.class_variables, args.first()?);
        let (iterable, bounded) = (self.support("iterable"), self.bounded(variables));
        let iter = (&*self.declared.java_name == ITERABLE).then(|| {
            quote! {
                impl<#(#bounded,)* View> #name<#(#variables,)* View> {
                    #[doc = " The elements, as a Rust iterator."]
                    pub fn iter(&self) -> ::jvm::Elements<#item> {
                        ::jvm::Elements::of_iterable(&self.object)
                    }
                }
            }
        });
        Some(quote!(#iterable!(#name [#(#variables),*], #start, #item); #iter))
    }

    fn awaiting(&self) -> Option<TokenStream> {
        let value = self.args_as(COMPLETION_STAGE)?.pop()?;
        let (name, variables) = (ident(&self.declared.name), &self.class_variables);
        let awaitable = self.support("awaitable");
        Some(quote!(#awaitable!(#name [#(#variables),*], #value);))
    }

    fn streaming(&self) -> Option<TokenStream> {
        let item = self.args_as(FLOW)?.pop()?;
        let is_free =
            |name: &&str| !self.declared.members().any(|it| it.names.iter().any(|it| it == name));
        let names = ["stream", "into_stream"].into_iter().filter(is_free).map(ident);
        let (generics, own) = (angled(self.bounded(&self.class_variables)), self.own_type());
        let functions = names.map(|name| {
            quote! {
                #[doc = " Collects the flow, an item at a time."]
                pub fn #name(&self) -> ::jvm::Items<#item> {
                    ::jvm::Items::of_flow(&self.object)
                }
            }
        });
        Some(quote!(impl #generics #own { #(#functions)* }))
    }

    fn throwable(&self) -> Option<TokenStream> {
        self.args_as(THROWABLE).filter(|_| self.class_variables.is_empty())?;
        let (throwable, name) = (self.support("throwable"), ident(&self.declared.name));
        Some(quote!(#throwable!(#name);))
    }

    fn impl_blocks(&self) -> TokenStream {
        let (name, variables) = (ident(&self.declared.name), &self.class_variables);
        let (bounded, view) = (self.bounded(variables), self.new_variable("View"));
        let (generics, own) = (angled(&bounded), self.own_type());
        let instance = if self.is_root() {
            quote!(impl #name)
        } else if let Some(ty) = self.instance_type() {
            quote!(impl #ty)
        } else {
            quote!(impl<#(#bounded,)* #view> #name<#(#variables,)* #view>)
        };
        let erased = angled(variables.iter().map(|_| self.support("Object")));
        let headers = [
            (Block::Generic, quote!(impl #generics #own)),
            (Block::Erased, quote!(impl #name #erased)),
            (Block::Instance, instance),
        ];
        // An opaque type has no `Api`, but closures must still make one.
        let from_fn = (self.declared.api.is_none() && self.declared.functional_method.is_some())
            .then(|| Member { names: vec!["from_fn".into()], ..Member::added(Kind::FromFn, "") });
        let blocks = headers.into_iter().map(|(block, header)| {
            let members =
                self.declared.members().chain(&from_fn).filter(|it| self.block_of(it) == block);
            let items: Vec<TokenStream> = members.map(|member| self.member(member)).collect();
            (!items.is_empty()).then(|| quote!(#header { #(#items)* }))
        });
        quote!(#(#blocks)*)
    }
}
