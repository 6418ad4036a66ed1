//! Functions and constants, of a module or of an `impl` block.

use ironjar_schema::items::{Constant, Item, Owner};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{Attribute, Generics, Ident, LitStr, Path, Type};

use crate::attributes::{Options, name_of};
use crate::crossed::Crossed;
use crate::problems::Problems;
use crate::record::{Record, Role, publish};
use crate::shim::{Receiver, Shim};
use crate::signature::Signature;
use crate::type_check::{self, TypeCheck};
use crate::types;

/// The types whose constants can be compile-time constants in Java.
const LITERAL_TYPES: [&str; 14] = [
    "bool", "char", "f32", "f64", "i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64",
    "usize",
];

/// Where members are declared.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub self_ty: Option<&'a Type>,
    pub implemented: Option<&'a Implemented>,
    /// The type parameters that shims need, with their bounds.
    pub generics: Option<&'a Generics>,
    /// As the block has them.
    pub written_generics: Option<&'a Generics>,
}

/// The trait of an `impl` block.
pub struct Implemented {
    pub path: Path,
    /// The same with its associated types, as `dyn` needs it.
    pub bound: Path,
}

pub struct Member {
    pub shim: TokenStream,
    pub record: TokenStream,
}

impl Member {
    pub fn published(self) -> TokenStream {
        publish(self.shim, self.record)
    }

    /// As an element of an array of records.
    pub fn listed(self) -> TokenStream {
        let Self { shim, record } = self;
        quote!({ #shim #record })
    }
}

impl Place<'_> {
    pub const MODULE: Self =
        Self { self_ty: None, implemented: None, generics: None, written_generics: None };

    pub fn function(
        self,
        source: &syn::Signature,
        attributes: &[Attribute],
        options: &Options,
        problems: &mut Problems,
    ) -> Member {
        let no_generics = Generics::default();
        let outer = self.written_generics.unwrap_or(&no_generics);
        let signature = Signature::read(source, self.self_ty, outer, options, problems);
        check_accessor(source, options, problems);
        let shim = Shim {
            name: format_ident!("__java_{}", source.ident),
            signature: &signature,
            callee: self.path_of(&source.ident),
            generics: self.generics.unwrap_or(&no_generics),
            receiver: if options.constructor.is_some() {
                Receiver::Unmade
            } else {
                Receiver::Plain
            },
        };
        let mut record = Record::default();
        let owner = self.owner(&mut record, options);
        let record =
            shim.describe(record, options.label(name_of(&source.ident), attributes), owner);
        let type_check = self.check_constant(signature.type_check());
        Member {
            shim: [type_check, shim.definition(), shim.defaults()].into_iter().collect(),
            record,
        }
    }

    pub fn constant(
        self,
        name: &Ident,
        written: &Type,
        attributes: &[Attribute],
        options: &Options,
    ) -> Member {
        let mut own = written.clone();
        self.class().inspect(|self_ty| types::replace_self(&mut own, self_ty));
        let is_literal = match types::bare(&own) {
            Type::Reference(reference) => types::is_named(&reference.elem, "str"),
            other => LITERAL_TYPES.iter().any(|name| types::is_named(other, name)),
        };
        let (ty, path) = (Crossed::new(own, options), self.path_of(name));

        let no_generics = Generics::default();
        let (generics, arguments, bounds) = self.generics.unwrap_or(&no_generics).split_for_impl();
        let (arguments, own, carried) = (arguments.as_turbofish(), &ty.own, &ty.carried);
        let value = ty.own_to_carried(path.clone());
        let mut type_check = TypeCheck::default();
        type_check.require_crossing(&ty.unchecked, written);
        let type_check = self.check_constant(type_check);
        let shim = quote! {
            #type_check
            extern "C-unwind" fn __java_constant #generics() -> ::jvm::__private::Word #bounds {
                <#carried as ::jvm::__private::Crossing>::give(#value, &mut ::jvm::__private::Departure::default())
            }
        };
        let mut record = Record::default();
        record.uses(&ty.unchecked);
        let constant = Constant {
            label: options.label(name_of(name), attributes),
            owner: self.owner(&mut record, options),
            ty: record.checked_type(ty.description(), Role::Result, written),
            shim: record.shim(quote!(__java_constant #arguments)),
            value: is_literal.then(|| record.shim(quote!(&#path as *const #own))),
        };
        Member { shim, record: record.finish(&Item::Constant(constant)) }
    }

    /// The block's type, as code outside it can spell that.
    pub fn class(self) -> Option<Type> {
        let lifetimes = self.written_generics.iter().flat_map(|it| it.lifetimes());
        let mut ty = self.self_ty?.clone();
        types::elide(&mut ty, &Vec::from_iter(lifetimes.map(|it| it.lifetime.clone())));
        Some(ty)
    }

    fn check_constant(self, mut type_check: TypeCheck) -> TokenStream {
        self.class().inspect(|self_ty| type_check.require_class(self_ty));
        self.implemented.inspect(|implemented| type_check.require_interface(&implemented.bound));
        type_check.constant(self.generics.unwrap_or(&Generics::default()))
    }

    fn path_of(self, name: &Ident) -> TokenStream {
        match (self.class(), self.implemented) {
            (Some(ty), Some(Implemented { path, .. })) => quote!(<#ty as #path>::#name),
            (Some(ty), None) => quote!(<#ty>::#name),
            (None, _) => name.to_token_stream(),
        }
    }

    fn owner(self, record: &mut Record, options: &Options) -> Owner {
        let Some(self_ty) = self.class() else {
            return Owner::Module { class: options.class.as_ref().map(LitStr::value) };
        };
        let class = record.ty(class_type(&self_ty));
        match self.implemented {
            Some(implemented) => Owner::Implementation {
                class,
                interface: record.ty(interface_type(&implemented.bound)),
            },
            None => Owner::Type(class),
        }
    }
}

pub fn check_accessor(source: &syn::Signature, options: &Options, problems: &mut Problems) {
    let has_result = !matches!(source.output, syn::ReturnType::Default);
    let is_method = |params: usize| {
        source.receiver().is_some()
            && source.inputs.len() == params + 1
            && source.asyncness.is_none()
    };
    if options.getter.is_some() && !(is_method(0) && has_result && options.setter.is_none()) {
        problems.add(&options.getter, "a getter takes only `self`, gives a value and is not async");
    } else if options.setter.is_some() && !is_method(1) {
        problems.add(&options.setter, "a setter takes `self` and the value, and is not async");
    }
}

/// An expression of type `&Type`, for a type whose class a type check requires.
pub fn class_type(ty: &Type) -> TokenStream {
    let ty = type_check::behind(ty);
    quote!(<#ty as ::jvm::__private::Crossing>::TYPE)
}

/// An expression of type `&Type`, for a trait whose interface a type check requires.
pub fn interface_type(path: &Path) -> TokenStream {
    let object = type_check::behind(&syn::parse_quote!(dyn #path));
    quote!(<#object as ::jvm::__private::Dynamic>::TYPE)
}
