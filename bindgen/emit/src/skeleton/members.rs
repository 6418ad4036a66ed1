//! Constructors, methods and fields.

use std::collections::BTreeSet;

use ironjar_java_model::{Access, Class, ClassPath, Constant, Field, JvmType, Method, spelling};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, quote};

use super::types::{Side, rust_type};
use super::{claim, is_java_name, super_call};
use crate::identifiers::{shouting, snake};
use crate::plan::Plan;
use crate::render::primitive;

pub struct Members<'a> {
    plan: &'a Plan,
    class_path: &'a ClassPath,
    class: &'a Class,
    taken: BTreeSet<String>,
}

/// The first paragraph of the Javadoc, which has no example that rustdoc would run.
pub fn docs(javadoc: Option<&str>, is_deprecated: bool) -> TokenStream {
    let lines =
        javadoc.into_iter().flat_map(str::lines).map(str::trim).skip_while(|it| it.is_empty());
    let lines = lines.take_while(|it| !it.is_empty() && !it.starts_with(['@', '<', '`', '~']));
    let lines = lines.map(|line| format!(" {}", line.replace(char::is_control, " ")));
    let deprecated = is_deprecated.then(|| quote!(#[deprecated]));
    quote!(#(#[doc = #lines])* #deprecated)
}

impl<'a> Members<'a> {
    pub fn new(plan: &'a Plan, class_path: &'a ClassPath, class: &'a Class) -> Self {
        Self { plan, class_path, class, taken: BTreeSet::new() }
    }

    pub fn method(&mut self, method: &Method) -> TokenStream {
        let wish = self.name_of(method);
        let name = claim(&mut self.taken, &wish);
        self.function(method, name, TokenStream::new())
    }

    /// A trait has no static members, so this is an item of the module, whose names are in `taken`.
    pub fn interface_function(&self, method: &Method, taken: &mut BTreeSet<String>) -> TokenStream {
        self.function(method, claim(taken, &self.name_of(method)), self.placement())
    }

    fn placement(&self) -> TokenStream {
        let (package, class) = self.class.name.rsplit_once('/').unwrap_or_default();
        let package = package.replace('/', ".");
        quote!(package = #package, class = #class,)
    }

    fn function(&self, original: &Method, name: Ident, options: TokenStream) -> TokenStream {
        let (mut method, mut taken) = (original.clone(), BTreeSet::new());
        let mut params = Vec::from_iter(
            (!method.is_static() && !method.is_constructor()).then(|| quote!(&self)),
        );
        let mut java_names = BTreeSet::new();
        for (index, (param, erased)) in
            method.params.iter_mut().zip(&original.descriptor.params).enumerate()
        {
            let known =
                param.name.take().filter(|it| is_java_name(it) && java_names.insert(it.clone()));
            let java = param.name.insert(known.unwrap_or_else(|| format!("arg{index}").into()));
            let (name, ty) = (
                claim(&mut taken, &snake(java)),
                rust_type(self.plan, erased, &param.ty, Side::Param),
            );
            params.push(quote!(#name: #ty));
        }
        let mut java = spelling::method(&method, &self.class.name);
        let result = match method.result.as_ref().zip(method.descriptor.result.as_ref()) {
            _ if method.is_constructor() => {
                java += &super_call::for_constructor(&method, self.class, self.class_path);
                quote!(Self)
            }
            Some((_, erased)) if method.is_static() && self.is_made_in_rust(erased) => {
                quote!(Option<Self>)
            }
            Some((ty, erased)) => rust_type(self.plan, erased, ty, Side::Result),
            None => quote!(()),
        };
        let constructor = method.is_constructor().then(|| quote!(constructor,));
        let docs = docs(method.doc.as_deref(), method.deprecation.is_some());
        let visibility = (!self.class.is_interface() || method.is_static()).then(|| quote!(pub));
        let body = match (method.access.contains(Access::ABSTRACT), self.class.is_interface()) {
            (true, true) => quote!(;),
            (true, false) => quote!({ unreachable!("it is abstract") }),
            (false, _) => quote!({ todo!() }),
        };
        quote! {
            #docs #[jvm::export(#options #constructor java = #java)]
            #visibility fn #name(#(#params),*) -> jvm::Result<#result> #body
        }
    }

    fn name_of(&self, method: &Method) -> String {
        let mut name = if method.is_constructor() { "new".to_owned() } else { snake(&method.name) };
        if self.class.methods.iter().filter(|it| it.name == method.name).count() > 1 {
            for ty in &method.descriptor.params {
                let spelled = ty.spelled().replace("[]", "Array");
                name = format!(
                    "{name}_{}",
                    snake(spelled.rsplit(['.', '$']).next().unwrap_or_default())
                );
            }
        }
        name
    }

    /// Whether a factory can give `Self`, as it must where there is no constructor to call.
    fn is_made_in_rust(&self, ty: &JvmType) -> bool {
        let is_enum = self.class.access.contains(Access::ENUM);
        *ty == JvmType::Class(self.class.name.clone())
            && (is_enum
                || !self.class.access.contains(Access::ABSTRACT)
                    && super_call::can_be_empty(self.class, self.class_path))
    }

    pub fn field(&mut self, field: &Field) -> TokenStream {
        let mut taken = std::mem::take(&mut self.taken);
        let item = self.field_with(field, TokenStream::new(), &mut taken);
        self.taken = taken;
        item
    }

    /// Like [`Self::interface_function`].
    pub fn interface_field(&self, field: &Field, taken: &mut BTreeSet<String>) -> TokenStream {
        self.field_with(field, self.placement(), taken)
    }

    fn field_with(
        &self,
        field: &Field,
        options: TokenStream,
        taken: &mut BTreeSet<String>,
    ) -> TokenStream {
        let (java, docs) =
            (spelling::field(field), docs(field.doc.as_deref(), field.deprecation.is_some()));
        let head = quote!(#docs #[jvm::export(#options java = #java)] pub);
        if let Some(constant) = &field.constant {
            let (name, value) = (claim(taken, &shouting(&field.name)), literal(constant));
            let ty = if field.descriptor.is_reference() {
                quote!(&'static str)
            } else {
                primitive(&field.descriptor).into_token_stream()
            };
            return quote!(#head const #name: #ty = #value;);
        }
        let is_static = field.access.contains(Access::STATIC);
        let ty = match is_static && self.is_made_in_rust(&field.descriptor) {
            true => quote!(Option<Self>),
            false => rust_type(self.plan, &field.descriptor, &field.ty, Side::Result),
        };
        let name = claim(taken, &format!("initial_{}", snake(&field.name)));
        let receiver = (!is_static).then(|| quote!(&self));
        quote!(#head fn #name(#receiver) -> #ty { todo!() })
    }
}

fn literal(constant: &Constant) -> TokenStream {
    let integer = |value: i64| Literal::i64_unsuffixed(value).into_token_stream();
    let special = |value: f64, ty: TokenStream| match value {
        f64::INFINITY => quote!(#ty::INFINITY),
        f64::NEG_INFINITY => quote!(#ty::NEG_INFINITY),
        _ => quote!(#ty::NAN),
    };
    match *constant {
        Constant::Boolean(value) => quote!(#value),
        Constant::Byte(value) => integer(value.into()),
        Constant::Char(value) => integer(value.into()),
        Constant::Short(value) => integer(value.into()),
        Constant::Int(value) => integer(value.into()),
        Constant::Long(value) => integer(value),
        Constant::Float(value) if value.is_finite() => quote!(#value),
        Constant::Double(value) if value.is_finite() => quote!(#value),
        Constant::Float(value) => special(value.into(), quote!(f32)),
        Constant::Double(value) => special(value, quote!(f64)),
        Constant::String(ref text) => quote!(#text),
    }
}
