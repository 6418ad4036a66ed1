//! Enums: an interface with a class for each variant, or a Java `enum`.

use std::sync::Arc;

use anyhow::Result;
use ironjar_classfile::{FieldAccess, Invoke, JvmType, MethodRef, MethodType, access};
use ironjar_java_model::ClassName;
use ironjar_links::Target;
use ironjar_schema::glue::Operation;

use super::standard::to_string;
use super::values::SERIALIZABLE;
use super::{Builder, CONSTANT, PUBLIC_STATIC};
use crate::catalog::Export;
use crate::mapping::STRING;
use crate::model::{About, Body, Class, ClassKind, Field, Method, Value};
use crate::naming;
use crate::records::plain_path;
use crate::types::{Type, boolean, int};

impl<'a> Builder<'a> {
    pub(super) fn fill_enum(&mut self, class: &mut Class, export: &Export<'a>) -> Result<()> {
        if !self.unserializable.contains(export.path) {
            class.interfaces.push(Type::raw(SERIALIZABLE));
        }
        let index = index_of(export);
        self.glue.add(
            Operation::Index,
            export.key(),
            Target::Call(Invoke::Interface, index.clone()),
        );
        class.methods.push(index_method(class, export, -1));
        self.add_outer_indices(class, export);

        let equal = match self.equality(export) {
            Some((_, shim)) => Body::Shim(shim),
            None => Body::Forward(
                Invoke::Virtual,
                MethodRef::known(JvmType::OBJECT, "equals", "(Ljava/lang/Object;)Z"),
            ),
        };
        let statics = [
            Method::support(class, "variantIndex", Body::Forward(Invoke::Interface, index))
                .taking("value", class.ty())
                .giving(int())
                .with_docs("The position of the value's variant, from 0."),
            Method::support(class, "eq", equal)
                .taking("left", class.ty())
                .taking("right", class.ty())
                .giving(boolean())
                .with_docs("Whether the two values are equal."),
        ];
        class.methods.extend(statics.map(|method| method.with_access(PUBLIC_STATIC)));

        for position in 0..export.variants.len() {
            let variant = self.add_variant(export, position)?;
            self.glue.add_defined(
                Operation::Variant(position),
                &export.definition_path,
                export.key(),
                Target::Cast(variant.erased()),
            );
            class.permitted.push(variant);
        }
        Ok(())
    }

    fn add_variant(&mut self, export: &Export<'a>, position: usize) -> Result<ClassName> {
        let variant = &export.variants[position];
        if let Some(inner) = export.subtype(variant) {
            let class = self.catalog.export(inner).class.clone();
            // The value is its own payload.
            for operation in
                [Operation::New(position), Operation::Get { variant: position, field: 0 }]
            {
                self.glue.add_defined(
                    operation,
                    &export.definition_path,
                    export.key(),
                    Target::Cast(class.erased()),
                );
            }
            return Ok(class);
        }
        let path = plain_path(export.path);
        let name = naming::variant_class(&export.class, &path, &variant.label)?;
        let about = About::item(&format!("{path}::{}", variant.label.rust_name), &variant.label);
        let mut class = Class::new(name.clone(), ClassKind::Variant, about);
        class.interfaces.push(export.ty());
        self.fill_value(&mut class, export, position)?;
        class.methods.push(index_method(&class, export, position as i32));
        self.add(class)?;
        Ok(name)
    }

    fn add_outer_indices(&self, class: &mut Class, export: &Export<'a>) {
        for &(outer, position) in &export.outers {
            class.methods.push(index_method(class, &self.catalog.exports[outer], position as i32));
        }
    }

    pub(super) fn fill_java_enum(&mut self, class: &mut Class, export: &Export<'a>) -> Result<()> {
        let base = ClassName::new("java.lang", "Enum");
        class.superclass = Some(Type::class(base, vec![class.ty()]));
        let (invoke, ordinal) = index_call(export);
        self.glue.add(Operation::Index, export.key(), Target::Call(invoke, ordinal));
        self.add_outer_indices(class, export);

        let (path, names) =
            (plain_path(export.path), self.catalog.names(export.definition).members);
        for (position, variant) in export.variants.iter().enumerate() {
            let field = Field {
                access: CONSTANT | access::ENUM,
                name: names.enum_constant(&path, &variant.label)?,
                ty: class.ty(),
                about: About::item(&format!("{path}::{}", variant.label.rust_name), &variant.label),
                value: Some(Value::EnumConstant(position as i32)),
            };
            let constant = Target::Field(FieldAccess::GetStatic, class.field_ref(&field));
            self.glue.add_defined(
                Operation::New(position),
                &export.definition_path,
                export.key(),
                constant,
            );
            self.glue.add_defined(
                Operation::Variant(position),
                &export.definition_path,
                export.key(),
                Target::Cast(class.name.erased()),
            );
            class.fields.push(field);
        }
        let array = class.ty().array().noted(class.ty().note);
        let all = Field {
            access: access::PRIVATE | access::STATIC | access::FINAL | access::SYNTHETIC,
            name: "$VALUES".into(),
            ty: array.clone(),
            about: About::generated("list of constants", &class.about),
            value: Some(Value::EnumConstants),
        };
        let methods = [
            Method::support(class, Method::CONSTRUCTOR, Body::Super)
                .taking("name", Type::raw(STRING))
                .taking("ordinal", int())
                .with_access(access::PRIVATE | access::SYNTHETIC),
            Method::support(class, "values", Body::EnumValues(Box::new(all.clone())))
                .giving(array)
                .with_access(PUBLIC_STATIC),
            Method::support(class, "valueOf", Body::EnumValueOf)
                .taking("name", Type::raw(STRING))
                .giving(class.ty())
                .with_access(PUBLIC_STATIC),
        ];
        class.fields.push(all);
        class.methods.extend(methods);
        class.methods.extend(self.display(export).map(|body| to_string(class, body)));
        Ok(())
    }
}

/// The method that gives the position of a value's variant, or -1 for a foreign implementation.
pub(super) fn index_of(export: &Export) -> Arc<MethodRef> {
    let ty = MethodType::new([], Some(JvmType::Int));
    MethodRef::in_interface(&export.class.binary(), &naming::index_method(&export.class), ty)
}

/// The same, or a Java enum's `ordinal`.
pub(super) fn index_call(export: &Export) -> (Invoke, Arc<MethodRef>) {
    match export.is_java_enum {
        true => (Invoke::Virtual, MethodRef::known(&export.class.binary(), "ordinal", "()I")),
        false => (Invoke::Interface, index_of(export)),
    }
}

fn index_method(class: &Class, of_enum: &Export, position: i32) -> Method {
    Method::support(class, &index_of(of_enum).name, Body::Int(position))
        .giving(int())
        .with_access(access::PUBLIC | access::SYNTHETIC)
}
