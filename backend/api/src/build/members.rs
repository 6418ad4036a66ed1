//! The functions and constants that the user wrote.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use ironjar_classfile::{JvmType, Literal, access};
use ironjar_java_model::ClassName;
use ironjar_links::runtime;
use ironjar_schema::items::{Constant, Function, Item, Label, Owner};
use ironjar_schema::{Kind, Repr};
use ironjar_symbols::SymbolId;
use rustc_hash::FxHashSet;

use super::declared::{
    Member, annotated, check_keeps_bits, shape_field, shape_function, variables,
};
use super::defaults::give_default;
use super::{Builder, CONSTANT, PUBLIC_STATIC};
use crate::catalog::Export;
use crate::declaration::Declaration;
use crate::model::{About, Body, Class, ClassKind, Field, Method, Param, Role, Value};
use crate::naming;
use crate::records::{Address, Record, plain_path};

/// The methods of each trait, by the trait's path and their own Rust names.
type Declared<'a> = BTreeMap<&'a str, BTreeMap<&'a str, Method>>;

const JAVA_ENUM_METHODS: [&str; 6] =
    ["describeConstable", "getDeclaringClass", "name", "ordinal", "valueOf", "values"];

impl<'a> Builder<'a> {
    pub(super) fn add_members(&mut self) -> Result<()> {
        let (mut declared, mut accessors) = (Declared::new(), Vec::new());
        for record in &self.catalog.records {
            match &record.item {
                Item::Constant(constant) => self.add_constant(record, constant)?,
                Item::Function(function) => match function.owner {
                    Owner::Implementation { .. } => {}
                    _ if function.label.is_of_field => accessors.push((*record, function)),
                    Owner::Trait { interface, .. } => {
                        let export = self.catalog.export(&record.types[interface]);
                        let method = self.trait_method(export, record, function)?;
                        if function.has_receiver {
                            let methods = declared.entry(export.path).or_default();
                            methods.insert(&function.label.rust_name, method.clone());
                        }
                        self.class_mut(&export.class).methods.push(method);
                    }
                    _ => self.add_function(record, function)?,
                },
                _ => {}
            }
        }
        self.add_implementations(&declared)?;
        accessors
            .into_iter()
            .try_for_each(|(record, function)| self.add_field_accessor(record, function))
    }

    /// It gives way to a method of its name.
    fn add_field_accessor(&mut self, record: &'a Record, function: &Function) -> Result<()> {
        let (class, owner) = self.owner(record, &function.owner, &function.label)?;
        let mut method = self.method(record, function, &owner, &[])?;
        method.about =
            annotated(&format!("{owner}::{}", function.label.rust_name), &function.label)?;
        if self.related_methods(&self.classes[&class]).iter().all(|it| it.name != method.name) {
            self.class_mut(&class).methods.push(method);
        }
        Ok(())
    }

    /// The class of a member, and the Rust path of what it belongs to.
    fn owner(
        &mut self,
        record: &'a Record,
        owner: &Owner,
        label: &Label,
    ) -> Result<(ClassName, String)> {
        let ty = match owner {
            Owner::Type(ty)
            | Owner::Implementation { class: ty, .. }
            | Owner::Trait { interface: ty, .. } => &record.types[*ty],
            Owner::Module { class } => {
                let name = self.module_class(record, class.as_deref(), label)?;
                return Ok((name, record.module.clone()));
            }
        };
        if !ty.seen().is_exported() {
            bail!("`{}` in `{}` belongs to no exported type", label.rust_name, record.module);
        }
        let export = self.catalog.export(ty);
        Ok((export.class.clone(), plain_path(export.path)))
    }

    /// A type that has the name of a module's class takes its members.
    fn module_class(
        &mut self,
        record: &'a Record,
        chosen: Option<&str>,
        member: &Label,
    ) -> Result<ClassName> {
        let name = self.catalog.names(record).module_class(&record.module, chosen, member)?;
        if !self.classes.contains_key(&name) {
            let about = About {
                origin: format!("the module `{}`", record.module),
                docs: format!(
                    "The functions and constants of the Rust module `{}`.",
                    record.module
                ),
                ..About::default()
            };
            self.catalog.check_package(&name, &about)?;
            let mut class = Class::new(name.clone(), ClassKind::Module, about);
            let constructor = Method::support(&class, Method::CONSTRUCTOR, Body::Super);
            class.methods.push(constructor.with_access(access::PRIVATE));
            self.add(class)?;
        }
        Ok(name)
    }

    fn add_function(&mut self, record: &'a Record, function: &Function) -> Result<()> {
        let (class, owner) = self.owner(record, &function.owner, &function.label)?;
        let mut reserved = reserved_names(self.classes[&class].kind);
        let export = match function.owner {
            Owner::Type(ty) => Some(self.catalog.export(&record.types[ty])),
            _ => None,
        };
        if let Some(export) = export {
            reserved.extend(self.ordering(export)?.map(|_| "compareTo"));
        }
        let method = self.method(record, function, &owner, &reserved)?;
        let mut method = match shape_function(
            method,
            &self.classes[&class],
            &function.label,
            function.has_receiver,
        )? {
            Member::Method(method) => method,
            Member::Field(field) => return self.add_field(class, field, export.is_none()),
        };
        let class = self.classes.get_mut(&class).expect("`owner` made it");
        let params = function.params.iter().skip(function.label.takes_this.into());
        if method.about.is_declared() || method.property.is_some() {
            ensure!(
                function.params.iter().all(|it| it.default.is_none()),
                "{} is a setter or has an exact declaration, so it can have no default",
                method.about.origin
            );
        } else {
            let place = format!("{}${}", method.name, function.label.rust_name);
            for (param, source) in method.params.iter_mut().zip(params) {
                give_default(
                    self.catalog,
                    class,
                    (param, &place),
                    (record, &record.types[source.ty], source.default),
                )?;
            }
        }
        let is_maker = export.is_some_and(|export| makes_self(record, function, export));
        if function.label.is_constructor {
            ensure!(
                is_maker
                    && !function.is_polled
                    && matches!(class.kind, ClassKind::Value | ClassKind::Object),
                "{} cannot be a constructor: it must be a struct's function that takes no `self`, gives `Self` and is not async",
                method.about.origin
            );
            let body = if class.kind == ClassKind::Object { Body::Construct } else { Body::Adopt };
            let (name, body) = (Method::CONSTRUCTOR.into(), body(record.shim(function.shim)?));
            method = Method {
                access: method.access & !access::STATIC,
                name,
                result: None,
                body,
                ..method
            };
        } else if is_maker
            && function.label.rust_name == "new"
            && function.label.name.is_none()
            && !method.about.is_declared()
        {
            let all_fields = || class.instance_fields().map(|field| field.ty.erased());
            let is_taken =
                class.kind == ClassKind::Value && all_fields().eq(method.erased().params);
            let is_later = method.result.as_ref().is_some_and(|it| it.note.rust == Kind::Future);
            if is_taken || is_later || !matches!(class.kind, ClassKind::Value | ClassKind::Object) {
                method.name = "create".into();
            } else {
                let body = Body::Adopt(record.shim(function.shim)?);
                let name = Method::CONSTRUCTOR.into();
                method = Method { access: access::PUBLIC, name, result: None, body, ..method };
            }
        }
        class.top_level.extend(export.is_none().then(|| method.name.clone()));
        class.methods.push(method);
        Ok(())
    }

    /// A method that calls the function's shim.
    fn method(
        &self,
        record: &'a Record,
        function: &Function,
        owner: &str,
        reserved: &[&str],
    ) -> Result<Method> {
        let (catalog, label) = (self.catalog, &function.label);
        let names = catalog.names(record).members;
        let param_names = names.params(function.params.iter().map(|param| &*param.rust_name));
        let result = &record.types[function.result];
        let is_from_rust = !matches!(function.owner, Owner::Trait { .. });
        let params = function.params.iter().zip(param_names).map(|(param, name)| {
            let path = format!("{owner}::{}({})", label.rust_name, param.rust_name);
            let about = annotated(&path, &Label { java: param.java.clone(), ..Label::default() })?;
            let ty = catalog.java_param(&record.types[param.ty], is_from_rust);
            Ok(Param {
                annotations: about.user_annotations().cloned().collect(),
                ..Param::new(&name, ty)
            })
        });
        let property = label.accessor.map(|_| names.property(owner, label)).transpose()?;
        Ok(Method {
            access: if function.has_receiver { access::PUBLIC } else { PUBLIC_STATIC },
            name: match (&property, label.accessor) {
                (Some(property), Some(kind)) => naming::accessor(property, kind),
                _ => names.method(owner, label, reserved)?,
            },
            property,
            params: params.collect::<Result<_>>()?,
            result: catalog.java_result(result, is_from_rust),
            throws: catalog.thrown(result),
            about: About::item(&format!("{owner}::{}", label.rust_name), label),
            role: Role::Function,
            body: shim_body(function, record.shim(function.shim)?),
        })
    }

    /// A method as the trait's interface declares it.
    pub(super) fn trait_method(
        &self,
        export: &Export,
        record: &'a Record,
        function: &Function,
    ) -> Result<Method> {
        let path = plain_path(export.path);
        let method = self.method(record, function, &path, &reserved_names(ClassKind::Trait))?;
        let origin = method.about.origin.clone();
        let Member::Method(mut method) = shape_function(
            method,
            &self.classes[&export.class],
            &function.label,
            function.has_receiver,
        )?
        else {
            bail!("the `java` option of {origin} must declare a method")
        };
        if let Owner::Trait { default, .. } = function.owner
            && function.has_receiver
        {
            let default = default.and_then(|index| record.optional_shim(index));
            method.body = default.map_or(Body::Abstract, |shim| shim_body(function, shim));
            method.access = method.access & access::VARARGS | access::PUBLIC;
            method.role = Role::OfTrait(format!("{path}::{}", function.label.rust_name));
        }
        Ok(method)
    }

    fn add_implementations(&mut self, declared: &Declared) -> Result<()> {
        let catalog = self.catalog;
        let mut written = FxHashSet::default();
        for record in &catalog.records {
            let Item::Function(function) = &record.item else { continue };
            let Owner::Implementation { interface, .. } = function.owner else { continue };
            let (class, owner) = self.owner(record, &function.owner, &function.label)?;
            let (interface, label) =
                (catalog.export(&record.types[interface]).path, &function.label);
            let path = format!("<{owner} as {interface}>::{}", label.rust_name);
            let method = match declared.get(interface).and_then(|it| it.get(&*label.rust_name)) {
                Some(method) => {
                    if method.about.is_declared() {
                        let used = function.params.iter().map(|it| it.ty).chain([function.result]);
                        for ty in used.map(|index| catalog.java_type(&record.types[index])) {
                            check_keeps_bits(&ty, &format!("`{path}`"))?;
                        }
                    }
                    let mut about =
                        About::item(&path, label).declaring(method.about.declaration.clone());
                    about.deprecated = about.deprecated.or(method.about.deprecated.clone());
                    Method {
                        about,
                        body: shim_body(function, record.shim(function.shim)?),
                        ..method.clone()
                    }
                }
                // The trait leaves it out.
                None if function.has_receiver => continue,
                None => {
                    let reserved = reserved_names(self.classes[&class].kind);
                    self.method(record, function, &owner, &reserved)?
                }
            };
            written.insert((class.clone(), interface, &*label.rust_name));
            self.class_mut(&class).methods.push(method);
        }

        for export in catalog.exports.values().filter(|export| export.kind != Kind::Trait) {
            for &interface in &export.traits {
                let ty = export.path;
                let mut supertraits = catalog.exports[interface].traits.iter();
                if let Some(missing) = supertraits.find(|above| !export.traits.contains(*above)) {
                    bail!(
                        "`impl {interface} for {ty}` is exported, but that of its supertrait is \
                         not\nhelp: put `#[jvm::export]` on `impl {missing} for {ty}`"
                    );
                }
                for (&name, method) in declared.get(interface).into_iter().flatten() {
                    if matches!(method.body, Body::Abstract)
                        && !written.contains(&(export.class.clone(), interface, name))
                    {
                        bail!(
                            "`impl {interface} for {ty}` leaves out `{name}`, which the interface \
                             requires\nhelp: take `#[jvm::skip]` off it"
                        );
                    }
                }
            }
        }
        Ok(())
    }

    fn add_constant(&mut self, record: &'a Record, constant: &Constant) -> Result<()> {
        let (class, owner) = self.owner(record, &constant.owner, &constant.label)?;
        let (ty, label) = (&record.types[constant.ty], &constant.label);
        let path = format!("{owner}::{}", label.rust_name);
        let declaration = Declaration::of(&path, label, variables(&self.classes[&class]))?;
        let mut field = shape_field(Field {
            access: CONSTANT,
            name: naming::constant(&owner, label)?,
            ty: self.catalog.java_type(ty),
            about: About::item(&path, label).declaring(declaration),
            value: constant
                .value
                .and_then(|index| literal(self.catalog.kind(ty), &record.addresses[index]))
                .map(Value::Literal),
        })?;
        ensure!(
            field.access & access::STATIC != 0,
            "`{path}` is a constant, so it must be `static`"
        );
        let is_literal = field.ty.is_primitive() || field.ty.erased() == JvmType::string();
        if field.value.is_none() || !is_literal || field.access & access::FINAL == 0 {
            field.value = Some(Value::Shim(record.shim(constant.shim)?));
        }
        self.add_field(class, field, matches!(constant.owner, Owner::Module { .. }))
    }

    fn add_field(&mut self, mut class: ClassName, field: Field, is_top_level: bool) -> Result<()> {
        if matches!(field.value, Some(Value::Shim(_))) && self.classes[&class].is_interface() {
            class = self.constants_class(&class)?;
        }
        let class = self.class_mut(&class);
        class.top_level.extend(is_top_level.then(|| field.name.clone()));
        class.fields.push(field);
        Ok(())
    }

    /// The JVM initialises an interface with default methods before its classes. If the interface
    /// made instances of them, it would see no `INSTANCE` yet, and two threads could deadlock. So
    /// it inherits its computed constants from one that has no methods.
    fn constants_class(&mut self, interface: &ClassName) -> Result<ClassName> {
        let name = naming::constants_class(interface);
        if self.classes.get(&name).is_none_or(|class| class.kind != ClassKind::Constants) {
            let about =
                About::generated("interface for the constants", &self.classes[interface].about)
                    .with_docs(&format!("The constants of `{}`.", interface.simple()));
            let class = Class::new(name.clone(), ClassKind::Constants, about);
            self.class_mut(interface).interfaces.push(class.ty());
            self.add(class)?;
        }
        Ok(name)
    }
}

fn reserved_names(kind: ClassKind) -> Vec<&'static str> {
    match kind {
        // Rust's implementations of a trait are closeable.
        ClassKind::Object | ClassKind::Trait => vec!["close"],
        ClassKind::Enum => vec!["eq", "variantIndex"],
        ClassKind::JavaEnum => JAVA_ENUM_METHODS.into(),
        _ => Vec::new(),
    }
}

fn makes_self(record: &Record, function: &Function, export: &Export) -> bool {
    let result = record.types[function.result].seen();
    let made = if result.kind == Kind::Future { result.args[0].seen() } else { result };
    !function.has_receiver && made.name == export.path
}

pub(super) fn shim_body(function: &Function, shim: SymbolId) -> Body {
    if function.is_polled { Body::PolledShim(shim) } else { Body::Shim(shim) }
}

/// The value of a constant, if a class file can hold it.
fn literal(kind: Kind, address: &Address) -> Option<Literal> {
    let bits = match address {
        Address::Text(text) if kind == Kind::String && fits_class_file(text) => {
            return Some(Literal::String(text.as_str().into()));
        }
        Address::Bits(bits) => *bits,
        _ => return None,
    };
    Some(match kind.repr() {
        // An empty `&str` points nowhere.
        _ if kind == Kind::String => Literal::String("".into()),
        _ if kind == Kind::U8 => Literal::Int((bits as u8).into()),
        _ if kind == Kind::U16 => Literal::Int((bits as u16).into()),
        _ if kind == Kind::U32 => Literal::Long((bits as u32).into()),
        Some(Repr::Boolean) => Literal::Int(bits as i32 & 1),
        Some(Repr::Byte) => Literal::Int((bits as i8).into()),
        Some(Repr::Short) => Literal::Int((bits as i16).into()),
        Some(Repr::Int) => Literal::Int(bits as i32),
        Some(Repr::Long) => Literal::Long(bits as i64),
        Some(Repr::Float) => Literal::Float(f32::from_bits(bits as u32)),
        Some(Repr::Double) => Literal::Double(f64::from_bits(bits)),
        _ => return None,
    })
}

fn fits_class_file(text: &str) -> bool {
    let encoded = text.encode_utf16().map(|unit| match unit {
        1..0x80 => 1,
        0..0x800 => 2,
        _ => 3,
    });
    // The linker would take the runtime's package for a name, and change it.
    encoded.sum::<usize>() < usize::from(u16::MAX) && !text.contains(runtime::PACKAGE)
}
