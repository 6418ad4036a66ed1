//! The exception of each exported type that is some function's error.

use std::collections::BTreeMap;

use anyhow::Result;
use ironjar_classfile::access;
use ironjar_schema::glue::Operation;

use super::values::serial_version;
use super::{Builder, PUBLIC_STATIC, call};
use crate::mapping::{RUST_EXCEPTION, STRING, error_of};
use crate::model::{About, Body, Class, ClassKind, Field, Method};
use crate::naming;
use crate::records::RustType;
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
            .with_docs("The value in Rust's `Err`.");
        self.glue.add(Operation::Exception, export.key(), call(&class, &with_message));
        self.glue.add(Operation::Error, export.key(), call(&class, &error_of));
        class.methods =
            vec![constructor.taking("error", export.ty()), with_message, getter, error_of];
        class.fields = vec![field, serial_version(&class)];
        self.add(class)
    }
}
