//! The classes for closures: the interfaces that the JDK lacks, and Rust's implementations.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use ironjar_classfile::{Invoke, MethodRef};
use ironjar_links::{Target, runtime};
use ironjar_schema::glue::Operation;
use ironjar_schema::{Kind, Repr, closure_key};

use super::objects::cell_type;
use super::{Builder, call, hidden_name};
use crate::closures::Shape;
use crate::model::{About, Body, Class, ClassKind, Method};
use crate::primitive::Primitive;
use crate::types::Type;

impl Builder<'_> {
    pub(super) fn add_closures(&mut self) -> Result<()> {
        let closures = self.catalog.all_types().filter(|(_, ty)| ty.kind == Kind::Closure);
        let mut shapes: BTreeMap<Shape, BTreeSet<u64>> = BTreeMap::new();
        for (_, ty) in closures {
            let kinds: Vec<Kind> = ty.args.iter().map(|arg| arg.seen().kind).collect();
            shapes.entry(Shape::of(ty, self.catalog)).or_default().insert(closure_key(&kinds));
        }
        shapes.iter().try_for_each(|(shape, keys)| self.add_shape(shape, keys))
    }

    fn add_shape(&mut self, shape: &Shape, keys: &BTreeSet<u64>) -> Result<()> {
        let found = shape.interface(self.catalog.root_package);
        let about = About {
            origin: "the generated interface of a closure".into(),
            docs: "A function of a shape that `java.util.function` has no interface for.".into(),
            ..About::default()
        };
        let mut interface = Class::new(found.class, ClassKind::Functional, about.clone());
        let mut method = Method::support(&interface, found.method, Body::Abstract);
        let mut java_type = |repr, variable: String| match Primitive::of_repr(repr) {
            Some(primitive) => Type::primitive(primitive.ty.clone()),
            None => {
                interface.type_params.push(variable.clone());
                Type::variable(variable)
            }
        };
        for (repr, letter) in shape.params().zip('A'..) {
            let name = letter.to_ascii_lowercase().to_string();
            method = method.taking(&name, java_type(repr, letter.into()));
        }
        if shape.result() != Repr::Void {
            method = method.giving(java_type(shape.result(), "R".into()));
        }
        let invoked =
            MethodRef::in_interface(&interface.name.binary(), found.method, method.erased());

        let name = hidden_name(&format!("Closure${}", shape.letters()));
        let mut class = Class::new(name, ClassKind::Hidden, about);
        class.superclass =
            Some(Type::class(runtime::RustClosure::CLASS.name(), Vec::new()).noted(Kind::Closure));
        class.interfaces.push(interface.ty());
        let constructor =
            Method::support(&class, Method::CONSTRUCTOR, Body::Super).taking("cell", cell_type());
        for &key in keys {
            self.glue.add(Operation::Invoke, key, Target::Call(Invoke::Interface, invoked.clone()));
            self.glue.add(Operation::Cast, key, Target::Cast(interface.name.erased()));
            self.glue.add(Operation::Wrap, key, call(&class, &constructor));
        }
        class.methods = vec![constructor, Method { body: Body::CallClosure, ..method.clone() }];
        self.add(class)?;

        // Shapes that differ only in a `()` share their interface.
        let is_known =
            self.classes.get(&interface.name).is_some_and(|it| it.kind == interface.kind);
        if found.is_generated && !is_known {
            interface.is_functional = true;
            interface.methods.push(method);
            self.add(interface)?;
        }
        Ok(())
    }
}
