//! The classes whose state stays in Rust: objects, and Rust's implementations of traits.

use anyhow::Result;
use ironjar_classfile::{FieldAccess, JvmType, access};
use ironjar_links::Target;
use ironjar_schema::Kind;
use ironjar_schema::glue::Operation;
use ironjar_schema::items::{Item, Owner};
use rustc_hash::FxHashMap;

use super::members::shim_body;
use super::standard::to_string;
use super::{Builder, PUBLIC_STATIC, call, hidden_name};
use crate::catalog::Export;
use crate::model::{About, Body, Class, ClassKind, Field, Method};
use crate::types::{Type, WithRustSide};

const CLOSE_DOCS: &str = "Drops the Rust value now, and not when this object is collected. \
    Any later use throws `IllegalStateException`, but closing again does nothing.";

impl<'a> Builder<'a> {
    pub(super) fn fill_object(&mut self, class: &mut Class, export: &Export<'a>) {
        let cell = hold_cell(class);
        self.glue.add(
            Operation::Cell,
            export.key(),
            Target::Field(FieldAccess::Get, class.field_ref(&cell)),
        );
        // An exception's superclass is serializable, and has all that matters of it.
        if class
            .about
            .declared_class()
            .is_some_and(|it| it.superclass.iter().any(|it| *it.name != *JvmType::OBJECT))
        {
            class.fields.iter_mut().for_each(|cell| cell.access |= access::TRANSIENT);
        }
        self.add_wrapping(class, export, Body::Assign);
        self.add_standard_methods(class, export);
    }

    fn add_wrapping(&mut self, class: &mut Class, export: &Export, constructor: Body) {
        let wrap = Method::support(class, "wrap$", Body::Wrap)
            .taking("cell", cell_type())
            .giving(class.ty())
            .with_access(PUBLIC_STATIC | access::SYNTHETIC);
        self.glue.add(Operation::Wrap, export.key(), call(class, &wrap));
        class.methods.extend([cell_constructor(class, constructor), wrap]);
    }

    /// Gives each trait the hidden class of its Rust implementations.
    pub(super) fn add_rust_implementations(&mut self) -> Result<()> {
        let catalog = self.catalog;
        let traits: Vec<&Export> =
            catalog.exports.values().filter(|it| it.kind == Kind::Trait).collect();
        if traits.is_empty() {
            return Ok(());
        }
        let about = About { origin: "Rust's implementations of traits".into(), ..About::default() };
        let mut base = Class::new(hidden_name("Implementation$"), ClassKind::Hidden, about);
        let cell = hold_cell(&mut base);
        let cell_of = Method::support(&base, "cellOf", Body::GetIfInstance(Box::new(cell)))
            .taking("object", cell_type())
            .giving(cell_type())
            .with_access(access::STATIC);
        let cell_target = call(&base, &cell_of);
        base.methods.extend([cell_constructor(&base, Body::Assign), cell_of]);

        let forwarders = self.forwarders()?;
        for (number, export) in traits.into_iter().enumerate() {
            let name = hidden_name(&format!("Implementation${number}${}", export.class.simple()));
            let about = About::generated("implementation", &export.about);
            let mut class = Class::new(name, ClassKind::Hidden, about);
            class.superclass = Some(base.ty());
            class.interfaces.push(export.ty());
            self.add_wrapping(&mut class, export, Body::Super);
            self.glue.add(Operation::Cell, export.key(), cell_target.clone());

            let owners = [vec![export], catalog.supertraits(export)].concat();
            let display = owners.iter().find_map(|owner| owner.shims.to_string);
            class.methods.extend(display.map(|shim| to_string(&class, Body::Shim(shim))));
            let mut abstract_methods = 0;
            for owner in owners {
                for Forwarder { rust_name, method, is_required } in
                    forwarders.get(owner.path).into_iter().flatten()
                {
                    self.glue.add_defined(
                        Operation::Call(rust_name),
                        &owner.definition_path,
                        export.key(),
                        call(&self.classes[&owner.class], method),
                    );
                    class.methods.push(method.clone());
                    abstract_methods += usize::from(*is_required);
                }
            }
            self.class_mut(&export.class).is_functional = abstract_methods == 1;
            self.add(class)?;
        }
        self.add(base)
    }

    /// By trait.
    fn forwarders(&self) -> Result<FxHashMap<&'a str, Vec<Forwarder<'a>>>> {
        let mut forwarders: FxHashMap<&str, Vec<Forwarder>> = FxHashMap::default();
        for record in &self.catalog.records {
            if let Item::Function(function) = &record.item
                && let Owner::Trait { interface, .. } = function.owner
                && function.has_receiver
            {
                let export = self.catalog.export(&record.types[interface]);
                let declared = self.trait_method(export, record, function)?;
                forwarders.entry(export.path).or_default().push(Forwarder {
                    rust_name: &function.label.rust_name,
                    is_required: matches!(declared.body, Body::Abstract),
                    method: Method {
                        body: shim_body(function, record.shim(function.shim)?),
                        access: declared.access & !access::ABSTRACT,
                        ..declared
                    },
                });
            }
        }
        Ok(forwarders)
    }
}

/// A trait's method, as its Rust implementations have it.
struct Forwarder<'a> {
    rust_name: &'a str,
    method: Method,
    is_required: bool,
}

pub(super) fn cell_type() -> Type {
    Type::object().nullable()
}

/// Gives the class a cell, and the means to release it.
fn hold_cell(class: &mut Class) -> Field {
    let cell = Field {
        access: access::PUBLIC | access::FINAL | access::SYNTHETIC,
        name: "cell$".into(),
        ty: cell_type(),
        about: About::generated("cell", &class.about),
        value: None,
    };
    class.interfaces.push(Type::raw("java/lang/AutoCloseable"));
    let close = Method::support(class, "close", Body::Close(class.field_ref(&cell)));
    class.methods.push(close.with_docs(CLOSE_DOCS));
    class.fields.push(cell.clone());
    cell
}

/// The second parameter keeps it apart from the user's constructors.
fn cell_constructor(class: &Class, body: Body) -> Method {
    let visibility = match class.kind {
        ClassKind::Hidden => 0,
        // A proxy's generator wants a constructor that a subclass can see.
        _ if class.is_open => access::PROTECTED,
        _ => access::PRIVATE,
    };
    Method::support(class, Method::CONSTRUCTOR, body)
        .taking("cell", cell_type())
        .taking("marker", Type::primitive(JvmType::Char).noted(Kind::Unit))
        .with_access(visibility | access::SYNTHETIC)
}
