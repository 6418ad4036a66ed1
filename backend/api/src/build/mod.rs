//! Builds the model's classes from the catalog, and notes how Rust reaches each.

mod closures;
mod declared;
mod defaults;
mod enums;
mod exceptions;
mod members;
mod objects;
mod sharing;
mod standard;
mod values;

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use ironjar_classfile::{Invoke, access};
use ironjar_java_model::ClassName;
use ironjar_links::Target;
use ironjar_links::runtime::PACKAGE;
use ironjar_schema::glue::Operation;
use ironjar_schema::{Kind, name_key};
use rustc_hash::FxHashSet;

use crate::catalog::{Catalog, Export};
use crate::glue::Glue;
use crate::mapping::is_serializable;
use crate::model::{Class, ClassKind, Method};
use crate::types::Type;

const PUBLIC_STATIC: u16 = access::PUBLIC | access::STATIC;
const CONSTANT: u16 = PUBLIC_STATIC | access::FINAL;

struct Builder<'a> {
    catalog: &'a Catalog<'a>,
    classes: BTreeMap<ClassName, Class>,
    glue: Glue,
    /// The values and enums with a field that Java cannot serialize.
    unserializable: FxHashSet<&'a str>,
}

pub fn classes(catalog: &Catalog) -> Result<(Vec<Class>, Glue)> {
    let mut builder = Builder {
        catalog,
        classes: BTreeMap::new(),
        glue: Glue::default(),
        unserializable: catalog.holders(|ty| !is_serializable(ty)),
    };
    catalog.exports.values().try_for_each(|export| builder.add_type(export))?;
    builder.add_members()?;
    builder.add_rust_implementations()?;
    builder.add_exceptions()?;
    builder.add_closures()?;
    builder.note_sharing();
    builder.glue.answer(Operation::Inferred, catalog.is_inferred.then_some(0));
    builder.drop_replaced_accessors();
    builder.settle_declarations()?;
    builder.add_overloads();
    for (_, ty) in catalog.all_types().filter(|(_, ty)| ty.kind == Kind::JavaClass) {
        builder.glue.add(
            Operation::Cast,
            name_key(&ty.name),
            Target::Cast(catalog.java_type(ty).erased()),
        );
    }
    Ok((builder.classes.into_values().collect(), builder.glue))
}

impl<'a> Builder<'a> {
    fn add_type(&mut self, export: &'a Export<'a>) -> Result<()> {
        let kind = match export.kind {
            Kind::Value => ClassKind::Value,
            Kind::Enum if export.is_java_enum => ClassKind::JavaEnum,
            Kind::Enum => ClassKind::Enum,
            Kind::Trait => ClassKind::Trait,
            _ => ClassKind::Object,
        };
        let mut class = Class::new(export.class.clone(), kind, export.about.clone());
        (class.is_open, class.is_record) = (export.is_open, export.is_record);
        let supertypes = export.outers.iter().map(|outer| &outer.0).chain(&export.traits);
        class.interfaces.extend(supertypes.map(|path| self.catalog.exports[path].ty()));
        self.glue.add(Operation::Cast, export.key(), Target::Cast(export.class.erased()));
        self.add_comparison(&mut class, export)?;
        match kind {
            ClassKind::Value => self.fill_value(&mut class, export, 0)?,
            ClassKind::Enum => self.fill_enum(&mut class, export)?,
            ClassKind::JavaEnum => self.fill_java_enum(&mut class, export)?,
            ClassKind::Object => self.fill_object(&mut class, export),
            _ => {}
        }
        declared::shape_class(&mut class)?;
        self.add(class)
    }

    /// The methods of the class, and of those that it inherits from or that inherit from it.
    fn related_methods(&self, class: &Class) -> Vec<&Method> {
        let above = |it: &Class| Vec::from_iter(it.interfaces.iter().filter_map(Type::class_name));
        let below = |it: &Class| it.permitted.clone();
        let mut methods = Vec::new();
        for next in [&above as &dyn Fn(&Class) -> Vec<ClassName>, &below] {
            let (mut pending, mut seen) = (vec![class.name.clone()], FxHashSet::default());
            while let Some(name) = pending.pop() {
                if let Some(found) = self.classes.get(&name).filter(|_| seen.insert(name)) {
                    methods.extend(
                        found
                            .methods
                            .iter()
                            .filter(|it| found.name == class.name || !it.is_constructor()),
                    );
                    pending.extend(next(found));
                }
            }
        }
        methods
    }

    fn add(&mut self, class: Class) -> Result<()> {
        if let Some(other) = self.classes.get(&class.name) {
            bail!(crate::collisions::of_classes(other, &class));
        }
        self.classes.insert(class.name.clone(), class);
        Ok(())
    }

    fn class_mut(&mut self, name: &ClassName) -> &mut Class {
        self.classes.get_mut(name).expect("classes come before their members")
    }
}

/// The target that calls a method of `class`.
fn call(class: &Class, method: &Method) -> Target {
    match class.invocation(method) {
        (Invoke::Special, constructor) => Target::New(constructor),
        (invoke, reference) => Target::Call(invoke, reference),
    }
}

/// A class in the private package.
fn hidden_name(simple: &str) -> ClassName {
    ClassName::new(&ClassName::parse(PACKAGE).package, simple)
}
