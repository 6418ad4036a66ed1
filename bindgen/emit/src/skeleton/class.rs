//! A class as a struct, an interface as a trait, and an enum as an enum.

use std::collections::BTreeSet;
use std::sync::Arc;

use heck::ToUpperCamelCase;
use ironjar_java_model::inheritance::{inherited, still_abstract};
use ironjar_java_model::{Access, Class, Method, MethodType, Surface, Type, TypeKind, spelling};
use proc_macro2::TokenStream;
use quote::quote;

use super::members::{Members, docs};
use super::{UNSPEAKABLE, Writer, claim, is_java_name};
use crate::identifiers::type_name;
use crate::render::format;

/// The signatures name these.
const PRELUDE: [&str; 5] = ["Option", "String", "Vec", "bindings", "jvm"];

impl Writer<'_> {
    /// Formatted items.
    pub(super) fn class(&mut self, surface: &Surface) -> Vec<String> {
        let mut class = self.spellable(&surface.0);
        self.add_required_methods(&mut class);
        self.taken.extend(PRELUDE.map(str::to_owned));
        let simple = class.name.rsplit('/').next().unwrap_or_default();
        let name =
            claim(&mut self.taken, type_name(&simple.replace('$', "")).trim_start_matches("r#"));
        let (java, docs) =
            (spelling::class(&class), docs(class.doc.as_deref(), class.deprecation.is_some()));
        let mut members = Members::new(self.plan, self.class_path, &class);
        let (free, methods): (Vec<_>, Vec<_>) =
            class.methods.iter().partition(|it| it.is_static() && class.is_interface());
        let methods = Vec::from_iter(methods.into_iter().map(|it| members.method(it)));
        let (variants, fields): (Vec<_>, Vec<_>) =
            class.fields.iter().partition(|it| it.access.contains(Access::ENUM));

        if class.is_interface() {
            let definition = quote!(#docs #[jvm::export(java = #java)] pub trait #name);
            let mut items = vec![spaced(definition, &methods)];
            items.extend(
                fields.into_iter().map(|it| format(members.interface_field(it, &mut self.taken))),
            );
            items.extend(
                free.into_iter().map(|it| format(members.interface_function(it, &mut self.taken))),
            );
            return items;
        }
        let definition = if class.access.contains(Access::ENUM) {
            let mut taken = BTreeSet::new();
            let variants = variants.iter().map(|constant| {
                let (java, name) =
                    (&*constant.name, claim(&mut taken, &constant.name.to_upper_camel_case()));
                quote!(#[jvm::export(name = #java)] #name)
            });
            quote!(#[jvm::export(java_enum, java = #java)] #[derive(Clone, Copy)] pub enum #name { #(#variants,)* })
        } else {
            quote!(#[jvm::export(object, java = #java)] pub struct #name {})
        };
        let all: Vec<TokenStream> =
            fields.into_iter().map(|it| members.field(it)).chain(methods).collect();
        let block = (!all.is_empty()).then(|| spaced(quote!(#[jvm::export] impl #name), &all));
        [format(quote!(#docs #definition))].into_iter().chain(block).collect()
    }

    /// An enum may leave an interface's methods to its constants, and a hidden supertype may take
    /// with it the type arguments that made a method an override.
    fn add_required_methods(&self, class: &mut Class) {
        if class.access.contains(Access::ABSTRACT) && !class.access.contains(Access::ENUM) {
            return;
        }
        let path = self.class_path;
        let find = |name: &str| path.find(name).map(|it| Arc::new(Surface::of(&it, path).0));
        let (inherited, _) = inherited(&Arc::new(class.clone()), &find);
        for required in still_abstract(&inherited) {
            let mut own = class.methods.iter().filter(|it| !it.is_static());
            if !own.any(|it| required.is_overridden_by(&it.name, &it.descriptor.params)) {
                let Method { name, descriptor, .. } = required.method.clone();
                let descriptor = MethodType { params: required.params.clone(), ..descriptor };
                class.methods.push(Method::erased(name, Access::PUBLIC, descriptor));
            }
        }
    }

    /// Without what the `java` option cannot say, and what every enum gets.
    fn spellable(&mut self, original: &Class) -> Class {
        let mut class = original.clone();
        let mut keeps = |name: &str| {
            let is_spellable = is_java_name(name) || name == Method::CONSTRUCTOR;
            let line = || format!("{}.{name}: {UNSPEAKABLE}", spelling::class_name(&original.name));
            self.left_out.extend((!is_spellable).then(line));
            is_spellable
        };
        class.fields.retain(|it| keeps(&it.name));
        class.methods.retain(|it| keeps(&it.name));
        if class.access.contains(Access::ENUM) {
            let is_generated = |it: &Method| match (&*it.name, &it.descriptor.params[..]) {
                ("values", []) => it.is_static(),
                ("valueOf", [only]) => {
                    it.is_static() && *only == ironjar_java_model::JvmType::string()
                }
                _ => false,
            };
            class.methods.retain(|it| !is_generated(it));
            class.methods.iter_mut().for_each(|it| it.access -= Access::ABSTRACT);
        }

        // The option knows no variable of an outer class.
        let own = original.type_params.as_slice();
        for param in &mut class.type_params {
            param.bounds.retain(|it| it.is_within(own));
        }
        for supertype in class.superclass.iter_mut().chain(&mut class.interfaces) {
            if !Type::from(TypeKind::Class(supertype.clone())).is_within(own) {
                supertype.args.clear();
            }
        }
        for field in class.fields.iter_mut().filter(|it| !it.ty.is_within(own)) {
            field.ty = Type::from(&field.descriptor);
        }
        for method in &mut class.methods {
            let variables = [&method.type_params[..], own].concat();
            let bounds = method.type_params.iter().flat_map(|it| &it.bounds);
            let types =
                method.params.iter().map(|it| &it.ty).chain(&method.result).chain(&method.throws);
            if class.type_params != own || !types.chain(bounds).all(|it| it.is_within(&variables)) {
                *method = method.without_generics();
            }
        }
        class
    }
}

/// A block with an empty line between its members, which the formatter would not leave.
fn spaced(header: TokenStream, members: &[TokenStream]) -> String {
    let mut text = String::new();
    let mut ends_member = false;
    for line in format(quote!(#header { #(#members)* })).lines() {
        text.extend([if ends_member && line != "}" { "\n" } else { "" }, line, "\n"]);
        ends_member =
            line == "    }" || line.ends_with(';') && !line.trim_start().starts_with("///");
    }
    text
}
