//! Java's types as Rust's, from inside the module of one class.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use ironjar_java_model::resolve::{Owner, Resolved};
use ironjar_java_model::{JvmType, Name, Nullability, TypeKind, resolve};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use crate::api::Value;
use crate::built_in::{OPTIONAL, STRING, is_built_in, kotlin_box, unboxed};
use crate::identifiers::{ident, numbered, type_name};
use crate::plan::{Declared, Package, Plan};

/// What each module imports from `jvm::__bind`, unless its package has a class of that name.
pub const SUPPORT: [&str; 23] = [
    "Arg",
    "Array",
    "ArrayMut",
    "ByValue",
    "Char",
    "Exactly",
    "Fn",
    "Lambda",
    "Nullable",
    "Object",
    "Option",
    "PhantomData",
    "Reference",
    "Result",
    "Send",
    "Sized",
    "String",
    "Sync",
    "Type",
    "Upcall",
    "Vec",
    "call",
    "class",
];

pub fn primitive(ty: &JvmType) -> Ident {
    ident(match ty {
        JvmType::Boolean => "bool",
        JvmType::Byte => "i8",
        JvmType::Char => "u16",
        JvmType::Short => "i16",
        JvmType::Int => "i32",
        JvmType::Long => "i64",
        JvmType::Float => "f32",
        JvmType::Double => "f64",
        JvmType::Class(_) | JvmType::Array(_) => unreachable!("{ty} is no primitive"),
    })
}

/// Bytes are unsigned in arrays, as Rust's APIs have them.
pub fn element(ty: &JvmType) -> Ident {
    if *ty == JvmType::Byte { ident("u8") } else { primitive(ty) }
}

/// `<A, B>`, or nothing.
pub fn angled<T: ToTokens>(args: impl IntoIterator<Item = T>) -> TokenStream {
    let args: Vec<T> = args.into_iter().collect();
    if args.is_empty() { TokenStream::new() } else { quote!(<#(#args),*>) }
}

/// Which way a value goes, which decides what a wildcard stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    /// `Object`, which accepts every type argument. A variable of these owners must match exactly
    /// where it is a type argument, since it is inferred from there.
    ToJava { inferred: &'static [Owner] },
    /// The most that is known.
    ToRust,
}

/// Writes the items of one class.
#[derive(Clone)]
pub struct Writer<'a> {
    pub plan: &'a Plan,
    pub declared: &'a Declared,
    pub package: &'a Package,
    pub class_variables: Vec<Ident>,
    pub method_variables: Vec<Ident>,
    /// Whether a class variable may be an `Option`.
    takes_options: bool,
    /// The numbers of the classes that were named since the last part.
    pub mentioned: Rc<RefCell<BTreeSet<usize>>>,
}

impl<'a> Writer<'a> {
    pub fn new(plan: &'a Plan, declared: &'a Declared) -> Self {
        let package = &plan.packages[declared.package()];
        let (class_variables, method_variables, takes_options, mentioned) = Default::default();
        let mut writer = Self {
            plan,
            declared,
            package,
            class_variables,
            method_variables,
            takes_options,
            mentioned,
        };
        for name in declared.lineage.iter().flat_map(|lineage| &lineage.variables) {
            writer.class_variables.push(writer.new_variable(name));
        }
        writer
    }

    /// The writer for what works on an existing object, whose type arguments may be nullable.
    pub fn for_instances(&self) -> Self {
        Self { takes_options: true, ..self.clone() }
    }

    /// The writer for a function with these type parameters.
    pub fn generic_over(&self, params: &[Name]) -> Self {
        let mut writer = self.clone();
        for param in params {
            writer.method_variables.push(writer.new_variable(param));
        }
        writer
    }

    /// A name for a type parameter that hides nothing.
    pub fn new_variable(&self, wish: &str) -> Ident {
        ident(&numbered(type_name(wish), |name| {
            let mut variables = self.class_variables.iter().chain(&self.method_variables);
            self.package.names.contains(name)
                || SUPPORT.contains(&name)
                || variables.any(|it| it == name)
        }))
    }

    /// An item of `jvm::__bind`.
    pub fn support(&self, name: &str) -> TokenStream {
        let item = ident(name);
        if SUPPORT.contains(&name) && !self.package.names.contains(name) {
            quote!(#item)
        } else {
            quote!(::jvm::__bind::#item)
        }
    }

    /// `T: Type` for each variable.
    pub fn bounded(&self, variables: &[Ident]) -> Vec<TokenStream> {
        let bound = self.support("Type");
        variables.iter().map(|variable| quote!(#variable: #bound)).collect()
    }

    pub fn bounded_class_variables(&self) -> Vec<TokenStream> {
        let bound = self.support(if self.takes_options { "Nullable" } else { "Type" });
        self.class_variables.iter().map(|variable| quote!(#variable: #bound)).collect()
    }

    /// The class itself, with its variables.
    pub fn own_type(&self) -> TokenStream {
        let (name, args) = (ident(&self.declared.name), angled(&self.class_variables));
        quote!(#name #args)
    }

    pub fn path(&self, class: &Declared) -> TokenStream {
        let name = ident(&class.name);
        let (here, there) = (&self.package.path, &self.plan.packages[class.package()].path);
        if class.is_shipped() {
            let modules = there.iter().map(|segment| ident(segment));
            return quote!(::jvm::#(#modules::)* #name);
        }
        self.mentioned.borrow_mut().insert(class.number);
        let shared = here.iter().zip(there).take_while(|(ours, theirs)| ours == theirs).count();
        let up = here[shared..].iter().map(|_| quote!(super));
        let down = there[shared..].iter().map(|segment| ident(segment));
        quote!(#(#up::)* #(#down::)* #name)
    }

    /// The type as an implementation of `jvm::Type`, or the primitive.
    pub fn ty(&self, ty: &Resolved, flow: Flow) -> TokenStream {
        match &ty.kind {
            TypeKind::Primitive(ty) => {
                let name = primitive(ty);
                quote!(#name)
            }
            TypeKind::Class(class) => self.class_type(&class.name, &class.args, flow),
            TypeKind::Array(inner) => {
                if let Some(ty) = inner.as_primitive() {
                    let (vec, element) = (self.support("Vec"), element(ty));
                    quote!(#vec<#element>)
                } else {
                    let (array, element) = (self.support("Array"), self.ty(inner, flow));
                    quote!(#array<#element>)
                }
            }
            TypeKind::Variable(resolve::Declared { owner, index, .. }) => {
                let variable = match owner {
                    Owner::Class => &self.class_variables[*index],
                    Owner::Method => &self.method_variables[*index],
                };
                let is_open = self.takes_options && *owner == Owner::Class;
                if is_open { quote!(#variable::Present) } else { quote!(#variable) }
            }
            TypeKind::Wildcard(_, bound) if flow == Flow::ToRust => self.ty(bound, flow),
            TypeKind::Wildcard(..) => self.support("Object"),
        }
    }

    fn class_type(&self, name: &Name, args: &[Resolved], flow: Flow) -> TokenStream {
        if let Some(primitive) = unboxed(name) {
            return self.ty(&Resolved::primitive(primitive), flow);
        }
        if let Some(ty) = kotlin_box(name) {
            return ty;
        }
        if is_built_in(name) {
            return self.support(if &**name == STRING { "String" } else { "Object" });
        }
        if let Some(stand_in) = self.plan.stand_ins.get(name) {
            return self.ty(&stand_in.inherited(args), flow);
        }
        let path = self.path(&self.plan.classes[name]);
        let args = angled(args.iter().map(|arg| self.type_argument(arg, flow)));
        quote!(#path #args)
    }

    /// What an `Arg` for a parameter of this type is an argument for.
    pub fn parameter_type(&self, ty: &Resolved, flow: Flow) -> TokenStream {
        let (or_option, written) = (self.support("OrOption"), self.ty(ty, flow));
        let is_optional = ty.as_class().is_some_and(|class| &*class.name == OPTIONAL);
        if is_optional { quote!(#or_option<#written>) } else { written }
    }

    /// On the way to Rust, it is an `Option` if it may be null.
    pub fn type_argument(&self, arg: &Resolved, flow: Flow) -> TokenStream {
        let (exactly, ty) = (self.support("Exactly"), self.ty(arg, flow));
        if let (TypeKind::Wildcard(_, bound), Flow::ToRust, Nullability::Unknown) =
            (&arg.kind, flow, arg.note)
        {
            return self.type_argument(bound, flow);
        }
        match (arg.as_variable(), flow) {
            (_, Flow::ToRust) if arg.note == Nullability::Nullable => self.optional(ty, true),
            (Some(variable), Flow::ToRust) if variable.owner == Owner::Class => {
                self.class_variables[variable.index].to_token_stream()
            }
            (Some(variable), Flow::ToJava { inferred }) if inferred.contains(&variable.owner) => {
                quote!(#exactly<#ty>)
            }
            _ => ty,
        }
    }

    pub fn optional(&self, ty: TokenStream, is_optional: bool) -> TokenStream {
        let option = self.support("Option");
        if is_optional { quote!(#option<#ty>) } else { ty }
    }

    /// What Rust receives for a result.
    pub fn received(&self, result: Option<&Value>) -> TokenStream {
        let Some(value) = result else { return quote!(()) };
        if let Some(unsigned) = value.unsigned().map(ident) {
            return quote!(#unsigned);
        }
        self.optional(self.ty(&value.ty, Flow::ToRust), may_be_null(value))
    }

    pub fn fallible(&self, ty: TokenStream) -> TokenStream {
        let result = self.support("Result");
        quote!(#result<#ty>)
    }
}

pub fn may_be_null(value: &Value) -> bool {
    !value.is_non_null() && !value.ty.is_primitive()
}
