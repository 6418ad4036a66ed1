//! Gives classes and members the shape that their `java` option declares.

use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use ironjar_classfile::{JvmType, Literal, access};
use ironjar_java_model::{ClassName, TypeParam};
use ironjar_schema::items::Label;

use super::Builder;
use crate::declaration::{Declaration, Subject};
use crate::model::{About, Body, Class, ClassKind, Field, Method, Role, Value};
use crate::types::{Type, WithRustSide};

/// A function's method, or the field that it initialises.
pub(super) enum Member {
    Method(Method),
    Field(Field),
}

pub(super) fn variables(class: &Class) -> &[TypeParam] {
    class.about.declared_class().map_or(&[], |it| &it.type_params)
}

/// For what can only be annotated.
pub(super) fn annotated(path: &str, label: &Label) -> Result<About> {
    let about =
        About { declaration: Declaration::of(path, label, &[])?, ..About::item(path, label) };
    ensure!(!about.is_declared(), "the `java` option of `{path}` can have only annotations");
    Ok(about)
}

pub(super) fn shape_class(class: &mut Class) -> Result<()> {
    let Some(declaration) = class.about.declaration.clone().filter(|_| class.about.is_declared())
    else {
        return Ok(());
    };
    let (word, flags) = match class.kind {
        ClassKind::JavaEnum => ("enum", access::ENUM),
        _ if class.is_interface() => ("interface", access::INTERFACE),
        _ => ("class", 0),
    };
    let kind = |it: &&ironjar_java_model::Class| {
        it.access.bits() & (access::ENUM | access::INTERFACE) == flags
    };
    let Some(declared) = declaration.class().filter(kind) else {
        bail!("the `java` option of {} must declare a Java {word}", class.about.origin)
    };
    let superclass = declared.superclass.as_ref().filter(|it| *it.name != *JvmType::OBJECT);
    if let Some(superclass) = superclass {
        ensure!(
            class.kind == ClassKind::Object,
            "{} cannot extend a class\nhelp: make it a struct with `#[jvm::export(object)]`",
            class.about.origin
        );
        class.superclass = Some(Type::raw(&superclass.name));
    }
    let is_closeable =
        |name: &str| ["java/lang/AutoCloseable", "java/io/Closeable"].contains(&name);
    if class.kind == ClassKind::Object {
        class.interfaces.retain(|it| !is_closeable(&it.erased().constant_name()));
        if !declared.interfaces.iter().any(|it| is_closeable(&it.name)) {
            class.methods.retain(|method| !matches!(method.body, Body::Close(_)));
        }
    }
    for interface in declared.interfaces.iter().map(|it| Type::raw(&it.name)) {
        if class.interfaces.iter().all(|it| it.erased() != interface.erased()) {
            class.interfaces.push(interface);
        }
    }
    Ok(())
}

/// `has_receiver` says whether the Rust function takes `self`.
pub(super) fn shape_function(
    mut method: Method,
    class: &Class,
    label: &Label,
    has_receiver: bool,
) -> Result<Member> {
    let origin = method.about.origin.clone();
    let declaration = Declaration::of(origin.trim_matches('`'), label, variables(class))?;
    method.about.declaration = declaration.clone();
    if label.takes_this {
        ensure!(
            method.params.first().is_some_and(|it| it.ty.erased().is_reference())
                && !label.is_constructor,
            "{origin} has `this`, so it must be a method whose first parameter is a Java object"
        );
        method.params.remove(0);
        method.access &= !access::STATIC;
    }
    let receivers = usize::from(has_receiver) + usize::from(label.takes_this);
    let subject = declaration.as_ref().map_or(&Subject::Unchanged, |it| &it.subject);
    let check_static = |flags: u16| {
        ensure!(
            flags & access::STATIC == 0 || receivers == 0,
            "{origin} takes `self` or `this`, so it cannot be `static`"
        );
        Ok(())
    };
    match subject {
        // Such a class stands in for one that callers were compiled against.
        Subject::Unchanged if class.about.is_declared() => {
            let types = method.params.iter_mut().map(|it| &mut it.ty).chain(&mut method.result);
            for ty in types.filter(|it| it.is_primitive() && it.note.rust.is_widened()) {
                *ty = Type::from(&ty.as_bits().erased());
            }
        }
        Subject::Unchanged => {}
        Subject::Class(_) => {
            bail!("the `java` option of {origin} must declare a method or a field")
        }
        Subject::Field(field) => {
            check_static(field.access.bits())?;
            let (Body::Shim(shim), [], Some(ty)) = (method.body, &method.params[..], method.result)
            else {
                bail!("{origin} is a field's first value, so it must take nothing and give a value")
            };
            let is_static = field.access.bits() & access::STATIC != 0;
            let has_identity = matches!(class.kind, ClassKind::Object | ClassKind::JavaEnum);
            ensure!(
                is_static || has_identity && receivers == 1,
                "{origin} is an instance field's first value, so it must take the `&self` of an object or a `java_enum`"
            );
            let (about, value) = (method.about, Some(Value::Shim(shim)));
            return shape_field(Field { access: 0, name: String::new(), ty, about, value })
                .map(Member::Field);
        }
        Subject::Method(declared) => {
            let (annotations, declared) = (&declared.param_annotations, &declared.method);
            check_static(declared.access.bits())?;
            ensure!(
                declared.is_constructor() == label.is_constructor,
                "{origin} must have both the option `constructor` and a constructor's declaration, or neither"
            );
            ensure!(
                declared.params.len() == method.params.len(),
                "{origin} has {} parameters, but its `java` option has {}",
                method.params.len(),
                declared.params.len()
            );
            let types = declared.descriptor.params.iter().zip(&declared.params);
            for ((param, (ty, written)), annotations) in
                method.params.iter_mut().zip(types).zip(annotations)
            {
                param.ty = retyped(&param.ty, ty, &origin)?;
                param.name = written.name.as_deref().unwrap_or(&param.name).to_owned();
                param.annotations.extend(annotations.iter().cloned());
            }
            method.result = match (&method.result, &declared.descriptor.result) {
                (Some(own), Some(ty)) => Some(retyped(own, ty, &origin)?),
                (own, None) if own.is_none() || label.is_constructor => None,
                _ => bail!("of {origin} and its `java` option, only one has a result"),
            };
            (method.name, method.access) = (declared.name.to_string(), declared.access.bits());
            if method.access & access::ABSTRACT != 0 {
                method.body = Body::Abstract;
            }
        }
    }
    if receivers != usize::from(!method.is_static()) && !label.is_constructor {
        method.body = match method.body {
            Body::Shim(shim) => Body::ShimWithReceivers(shim, receivers),
            Body::Abstract => Body::Abstract,
            _ => bail!("{origin} is async, so it must take `self` or be `static`, with no `this`"),
        };
    }
    Ok(Member::Method(method))
}

pub(super) fn shape_field(mut field: Field) -> Result<Field> {
    let Some(declaration) = field.about.declaration.clone().filter(|_| field.about.is_declared())
    else {
        return Ok(field);
    };
    let Some(declared) = declaration.field() else {
        bail!("the `java` option of {} must declare a field", field.about.origin)
    };
    field.ty = retyped(&field.ty, &declared.descriptor, &field.about.origin)?;
    (field.name, field.access) = (declared.name.to_string(), declared.access.bits());
    if let (JvmType::Char, Some(Value::Literal(Literal::Int(bits)))) =
        (&declared.descriptor, &mut field.value)
    {
        *bits &= 0xFFFF;
    }
    Ok(field)
}

/// A declaration has the bits of an unsigned integer. In a box or a closure that is up to the
/// macro, which must see both.
pub(super) fn check_keeps_bits(own: &Type, origin: &str) -> Result<()> {
    ensure!(
        own.is_primitive() || own.nested().iter().all(|ty| !ty.note.rust.is_widened()),
        "{origin} has an exact declaration, and a boxed or nested unsigned integer that its \
         `java` option does not see\nhelp: spell that type out with no alias, or use a signed one"
    );
    Ok(())
}

/// References are cast as they cross, so only a primitive must be the same.
fn retyped(own: &Type, declared: &JvmType, origin: &str) -> Result<Type> {
    check_keeps_bits(own, origin)?;
    let erased = own.as_bits().erased();
    let fits = erased == *declared
        || (&erased, declared) == (&JvmType::Short, &JvmType::Char)
        || erased.is_reference() && declared.is_reference();
    ensure!(
        fits,
        "{origin} has a `{}` where its `java` option has a `{}`",
        erased.spelled(),
        declared.spelled()
    );
    let ty = Type::from(declared);
    Ok(if own.note.is_nullable { ty.nullable() } else { ty })
}

impl Builder<'_> {
    /// A declared method takes the place of a generated one, and an outer class lists its members.
    pub(super) fn settle_declarations(&mut self) -> Result<()> {
        let mut nested: Vec<(ClassName, ClassName, u16)> = Vec::new();
        for class in self.classes.values_mut() {
            let declared = class.methods.iter().filter(|it| it.about.is_declared());
            let taken: Vec<_> = declared.map(Method::signature).collect();
            class.methods.retain(|it| {
                let is_replaceable = it.role == Role::Support && !it.is_constructor();
                !(is_replaceable && taken.contains(&it.signature()))
            });
            let is_abstract = class.access() & access::ABSTRACT != 0;
            if let Some(method) =
                class.methods.iter().find(|it| !is_abstract && matches!(it.body, Body::Abstract))
            {
                bail!("{} is `abstract`, but its class is not", method.about.origin);
            }
            if class.about.is_declared() {
                nested.extend(
                    class.name.outer().map(|outer| (outer, class.name.clone(), class.access())),
                );
            }
        }
        for (outer, name, flags) in nested {
            self.classes.entry(outer).and_modify(|outer| outer.declared_nested.push((name, flags)));
        }
        Ok(())
    }
}

impl About {
    pub(crate) fn declaring(self, declaration: Option<Arc<Declaration>>) -> Self {
        Self { declaration, ..self }
    }
}
