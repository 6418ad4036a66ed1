//! The exception of each exported type that is some function's error, and of each of its variants.

use std::collections::BTreeMap;

use anyhow::Result;
use ironjar_classfile::{Invoke, access};
use ironjar_links::Target;
use ironjar_schema::Kind;
use ironjar_schema::glue::Operation;
use ironjar_schema::items::Label;

use super::enums::index_call;
use super::values::serial_version;
use super::{Builder, PUBLIC_STATIC, call, hidden_name};
use crate::catalog::Export;
use crate::delegation::{DefaultValue, Delegation, Supplied};
use crate::mapping::{RUST_EXCEPTION, STRING, error_of};
use crate::model::{About, Body, Class, ClassKind, Field, Method};
use crate::naming;
use crate::records::{RustType, plain_path};
use crate::types::{Type, WithRustSide};

impl Builder<'_> {
    pub(super) fn add_exceptions(&mut self) -> Result<()> {
        let errors = self.catalog.all_types().filter_map(|(_, ty)| error_of(ty));
        let errors: BTreeMap<&str, &RustType> =
            errors.filter(|ty| ty.is_exported()).map(|ty| (&*ty.name, ty)).collect();
        errors.into_values().try_for_each(|error| self.add_exception(error))
    }

    fn add_exception(&mut self, error: &RustType) -> Result<()> {
        let export = self.catalog.export(error);
        let docs = format!("Thrown where Rust gives an `Err` of `{}`.", export.class.simple());
        let about = About::generated("exception", &export.about).with_docs(&docs);
        let name = naming::exception_class(&export.class);
        let mut class = Class::new(name, ClassKind::Exception, about);
        class.superclass = Some(Type::raw(RUST_EXCEPTION));
        let transient = if self.can_serialize(error) { 0 } else { access::TRANSIENT };
        let field = Field {
            access: access::PRIVATE | access::FINAL | transient,
            name: "error".into(),
            ty: export.ty(),
            about: About::default(),
            value: None,
        };
        let constructor = Method::support(&class, Method::CONSTRUCTOR, Body::Exception);
        let with_message = (constructor.clone())
            .taking("message", Type::raw(STRING).nullable())
            .taking("error", export.ty())
            .with_docs("With no message, the error's own text is used.");
        let error_of =
            Method::support(&class, "errorOf$", Body::GetIfInstance(field.clone().into()))
                .taking("thrown", Type::object().nullable())
                .giving(export.ty().nullable())
                .with_access(PUBLIC_STATIC | access::SYNTHETIC);
        let getter = Method::support(&class, "getError", Body::Get(field.clone().into()))
            .giving(export.ty())
            .of_property(&field.name)
            .with_docs("The value in Rust's `Err`.");
        let maker = match export.kind == Kind::Enum
            && !export.variants.is_empty()
            && !self.catalog.is_inferred
        {
            true => self.add_variant_exceptions(&mut class, export, &with_message, &getter)?,
            false => call(&class, &with_message),
        };
        self.glue.add(Operation::Exception, export.key(), maker);
        self.glue.add(Operation::Error, export.key(), call(&class, &error_of));
        class.methods =
            vec![constructor.taking("error", export.ty()), with_message, getter, error_of];
        class.fields = vec![field, serial_version(&class)];
        self.add(class)
    }

    /// Gives what makes the right one.
    fn add_variant_exceptions(
        &mut self,
        base: &mut Class,
        export: &Export,
        constructor: &Method,
        getter: &Method,
    ) -> Result<Target> {
        base.is_open = true;
        let (path, payloads) =
            (plain_path(export.path), self.classes[&export.class].permitted.clone());
        let mut variants = Vec::new();
        for (position, variant) in export.variants.iter().enumerate() {
            let name = naming::variant_class(&base.name, &path, &variant.label)?;
            let about =
                About::item(&format!("{path}::{}", variant.label.rust_name), &Label::default());
            let about = About::generated("exception", &about).with_docs(&variant.label.docs);
            let mut class = Class::new(name.clone(), ClassKind::Exception, about);
            class.superclass = Some(base.ty());
            let error = payloads
                .get(position)
                .map_or(export.ty(), |it| Type::class(it.clone(), Vec::new()).noted(Kind::Enum));
            let delegate =
                |target, arguments| Body::Delegation(Box::new(Delegation { target, arguments }));
            let [this, first, second] = [0, 1, 2].map(Supplied::Param);
            let inherited = base.invocation(constructor);
            let no_message =
                vec![this.clone(), Supplied::Default(DefaultValue::Null), first.clone()];
            let plain = Method::support(
                &class,
                Method::CONSTRUCTOR,
                delegate(inherited.clone(), no_message),
            );
            let with_message = Method {
                body: delegate(inherited, vec![this.clone(), first, second]),
                ..plain.clone()
            }
            .taking("message", Type::raw(STRING).nullable())
            .taking("error", error.clone());
            variants.push(class.method_ref(&with_message));
            class.methods = vec![plain.taking("error", error.clone()), with_message];
            if position < payloads.len() {
                let body = delegate((Invoke::Special, base.method_ref(getter)), vec![this]);
                class.methods.push(Method { body, ..getter.clone().giving(error) });
            }
            class.fields.push(serial_version(&class));
            base.declared_nested.push((name, class.access() | access::STATIC));
            self.add(class)?;
        }

        let name = hidden_name(&format!("Exceptions${:x}", export.key()));
        let mut maker = Class::new(name, ClassKind::Hidden, About::generated("maker", &base.about));
        let body = Body::VariantException {
            index: index_call(export),
            variants,
            otherwise: base.method_ref(constructor),
        };
        let make = Method::support(&maker, "of", body)
            .taking("message", Type::object().nullable())
            .taking("error", Type::object().nullable())
            .giving(Type::object())
            .with_access(access::STATIC);
        let target = call(&maker, &make);
        maker.methods.push(make);
        self.add(maker).map(|()| target)
    }
}
