//! Value structs and variants: fields, a constructor, accessors and serialization.

use anyhow::{Result, ensure};
use ironjar_classfile::{FieldAccess, JvmType, Literal, access};
use ironjar_java_model::ClassName;
use ironjar_links::Target;
use ironjar_schema::Kind;
use ironjar_schema::glue::Operation;
use rustc_hash::{FxHashMap, FxHashSet};

use super::declared::annotated;
use super::defaults::give_default;
use super::{Builder, CONSTANT, call};
use crate::catalog::Export;
use crate::mapping::is_serializable;
use crate::model::{About, Body, Class, ClassKind, Field, Method, Param, Role, Value};
use crate::naming;
use crate::records::RustType;
use crate::types::{Type, WithRustSide};

pub(super) const SERIALIZABLE: &str = "java/io/Serializable";

impl<'a> Builder<'a> {
    /// Makes `class` that of the variant at `position`, which is 0 for a struct.
    pub(super) fn fill_value(
        &mut self,
        class: &mut Class,
        export: &Export<'a>,
        position: usize,
    ) -> Result<()> {
        let variant = &export.variants[position];
        let path = class.about.origin.trim_matches('`').to_owned();
        let names = self.catalog.names(export.definition).members;
        let mut constructor = Method::support(class, Method::CONSTRUCTOR, Body::Assign);
        let mut components = Vec::new();
        if class.is_record {
            class.superclass = Some(Type::raw("java/lang/Record"));
        }
        for (index, (source, ty)) in
            variant.fields.iter().zip(export.field_types(variant)).enumerate()
        {
            let field = Field {
                access: if class.is_record {
                    access::PRIVATE | access::FINAL
                } else {
                    access::PUBLIC
                },
                name: names.field(&path, &source.label, variant.fields.len())?,
                ty: self.catalog.java_type(ty),
                about: annotated(&format!("{path}::{}", source.label.rust_name), &source.label)?,
                value: None,
            };
            let mut param = Param::new(&field.name, field.ty.clone());
            give_default(
                self.catalog,
                class,
                (&mut param, "field"),
                (export.definition, ty, source.default),
            )?;
            let get = Operation::Get { variant: position, field: index };
            let mut add = |operation, target| {
                self.glue.add_defined(operation, &export.definition_path, export.key(), target);
            };
            if class.is_record {
                let getter = record_accessor(class, &field)?;
                add(get, call(class, &getter));
                class.methods.push(getter);
                param.annotations.extend(field.about.user_annotations().cloned());
            } else {
                let set = Operation::Set { variant: position, field: index };
                add(get, Target::Field(FieldAccess::Get, class.field_ref(&field)));
                add(set, Target::Field(FieldAccess::Put, class.field_ref(&field)));
                class.methods.push(accessor(class, &naming::getter(&field.name), &field));
            }
            constructor.params.push(param);
            components.push(accessor(class, &format!("component{}", index + 1), &field));
            class.fields.push(field);
        }
        let instance = (class.kind == ClassKind::Variant && variant.fields.is_empty())
            .then(|| instance_field(class));
        let maker = match &instance {
            Some(field) => Target::Field(FieldAccess::GetStatic, class.field_ref(field)),
            None => call(class, &constructor),
        };
        self.glue.add_defined(
            Operation::New(position),
            &export.definition_path,
            export.key(),
            maker,
        );
        class.fields.extend(instance.clone());
        class.methods.insert(0, constructor);
        class.methods.extend(components);
        self.add_standard_methods(class, export);

        if export.field_types(variant).all(|ty| self.can_serialize(ty)) {
            class.interfaces.push(Type::raw(SERIALIZABLE));
            class.fields.push(serial_version(class));
            add_serial_form(class);
            class.methods.extend(instance.map(|field| {
                Method::support(class, "readResolve", Body::Get(Box::new(field)))
                    .giving(Type::object())
                    .with_access(access::PRIVATE)
            }));
        }
        Ok(())
    }

    pub(super) fn can_serialize(&self, ty: &RustType) -> bool {
        ty.nested().all(|ty| is_serializable(ty) && !self.unserializable.contains(&*ty.name))
    }

    /// A user's method replaces an accessor, also from an interface of the class.
    pub(super) fn drop_replaced_accessors(&mut self) {
        let written: FxHashMap<&ClassName, FxHashSet<&str>> = (self.classes.values())
            .map(|class| {
                (
                    &class.name,
                    class.methods.iter().filter_map(|it| replacing_name(class, it)).collect(),
                )
            })
            .collect();
        let mut replaced = Vec::new();
        for class in self.classes.values() {
            let mut sources = vec![class];
            let mut seen = FxHashSet::default();
            while let Some(source) = sources.pop() {
                let is_replaced = |method: &&Method| {
                    method.role == Role::Accessor && written[&source.name].contains(&*method.name)
                };
                let names = class.methods.iter().filter(is_replaced).map(|method| &method.name);
                replaced.extend(names.map(|name| (class.name.clone(), name.clone())));
                let above = source.interfaces.iter().filter_map(Type::class_name);
                let above = above.filter(|name| seen.insert(name.clone()));
                sources.extend(above.filter_map(|name| self.classes.get(&name)));
            }
        }
        for (class, name) in replaced {
            let methods = &mut self.class_mut(&class).methods;
            methods.retain(|method| method.role != Role::Accessor || method.name != name);
        }
    }
}

fn replacing_name<'a>(class: &Class, method: &'a Method) -> Option<&'a str> {
    let is_written = matches!(method.role, Role::Function | Role::OfTrait(_));
    // An interface's static methods are not inherited.
    let is_written = is_written && !(method.is_static() && class.is_interface());
    (is_written && method.params.is_empty()).then_some(&method.name)
}

fn accessor(class: &Class, name: &str, field: &Field) -> Method {
    let about = About {
        origin: format!("an accessor of {}", field.about.origin),
        declaration: None,
        ..field.about.clone()
    };
    let method = Method::support(class, name, Body::Get(Box::new(field.clone())));
    Method { about, role: Role::Accessor, ..method.giving(field.ty.clone()) }
}

/// As javac does, it has its component's annotations.
fn record_accessor(class: &Class, field: &Field) -> Result<Method> {
    let method = Method::support(class, &field.name, Body::Get(Box::new(field.clone())));
    ensure!(
        !crate::collisions::is_of_object(&method),
        "{} would be a record's `{}()`, which is a method of `java.lang.Object`\nhelp: rename it with `name = \"..\"`",
        field.about.origin,
        field.name
    );
    Ok(Method {
        about: field.about.clone(),
        ..method.giving(field.ty.clone()).of_property(&field.name)
    })
}

/// A stream has the bits of an unsigned field, as the runtime's `SerialForm` says.
fn add_serial_form(class: &mut Class) {
    const HIDDEN: u16 = access::PRIVATE | access::SYNTHETIC;
    if class.is_record
        || !class
            .instance_fields()
            .flat_map(|it| it.ty.nested())
            .any(|it| it.note.rust.is_widened())
    {
        return;
    }
    class.fields.push(Field {
        access: HIDDEN | access::STATIC | access::FINAL,
        name: "serialPersistentFields".into(),
        ty: Type::from(&JvmType::class("java/io/ObjectStreamField").array()),
        about: About::generated("`serialPersistentFields`", &class.about),
        value: Some(Value::SerialFields),
    });
    let methods = [
        ("writeObject", Body::WriteObject, "java/io/ObjectOutputStream"),
        ("readObject", Body::ReadObject, "java/io/ObjectInputStream"),
    ];
    for (name, body, stream) in methods {
        let method = Method::support(class, name, body).taking("stream", Type::raw(stream));
        class.methods.push(method.with_access(HIDDEN));
    }
}

fn instance_field(class: &Class) -> Field {
    Field {
        access: CONSTANT,
        name: "INSTANCE".into(),
        ty: class.ty(),
        about: About::generated("`INSTANCE`", &class.about),
        value: Some(Value::Instance),
    }
}

pub(super) fn serial_version(class: &Class) -> Field {
    Field {
        access: access::PRIVATE | access::STATIC | access::FINAL,
        name: "serialVersionUID".into(),
        ty: Type::primitive(JvmType::Long).noted(Kind::I64),
        about: About::generated("`serialVersionUID`", &class.about),
        value: Some(Value::Literal(Literal::Long(1))),
    }
}
