//! Writes the model as class files.

mod bodies;
mod bridges;
mod delegations;
mod implementation;
mod initializer;
mod signatures;
mod structural;
mod unsigned;
mod value_classes;
mod words;

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use ironjar_classfile::{
    self as classfile, Annotation, Attribute, InnerClass, Name, RecordComponent, access,
};
use ironjar_java_model::inheritance::erase;
use ironjar_java_model::{ClassName, TypeKind};
use ironjar_links::runtime::PUBLIC_PACKAGE;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

pub(crate) use self::bodies::shim_of;
pub use self::implementation::Implementation;
use crate::model::{About, Body, Class, ClassKind, Field, Method, SEALED_RELEASE, Value};
use crate::shim::{Entries, ShimCall};
use crate::types::Type;

#[derive(Default)]
pub struct Classes {
    pub public: Vec<(Name, Vec<u8>)>,
    /// In the runtime's package, and needed only if another class refers to them.
    pub hidden: Vec<(Name, Vec<u8>)>,
}

pub fn shims(classes: &[Class]) -> Vec<ShimCall> {
    let all = classes.iter().flat_map(|class| {
        let in_methods = class.methods.iter().filter_map(bodies::shim_of);
        in_methods.chain(class.fields.iter().filter_map(initializer::shim_of))
    });
    let mut seen = FxHashSet::default();
    all.filter(|callee| seen.insert(callee.clone())).collect()
}

pub fn classes(model: &[Class], release: u16, entries: &Entries) -> Result<Classes> {
    let written = model.par_iter().map(|class| {
        let release = if class.kind == ClassKind::Hidden { 8 } else { release };
        let bytes = class_file(class, release, entries).to_bytes();
        bytes.with_context(|| format!("cannot write the Java class of {}", class.about.origin))
    });
    let mut classes = Classes::default();
    for (class, bytes) in model.iter().zip(written.collect::<Vec<_>>()) {
        let is_hidden = class.kind == ClassKind::Hidden;
        let list = if is_hidden { &mut classes.hidden } else { &mut classes.public };
        list.push((class.name.binary(), bytes?));
    }
    Ok(classes)
}

fn class_file(class: &Class, release: u16, entries: &Entries) -> classfile::Class {
    // What only a member class can be is in `InnerClasses`.
    let is_public = class.access() & (access::PUBLIC | access::PROTECTED) != 0;
    let flags = class.access() & !(access::PRIVATE | access::PROTECTED | access::STATIC)
        | u16::from(is_public);
    let mut file = classfile::Class::new(flags, &class.name.binary());
    file.release = release;
    file.superclass = class.superclass_name();
    file.interfaces = class.interfaces.iter().map(|ty| ty.erased().constant_name()).collect();
    file.fields = class.fields.iter().map(field_info).collect();
    file.methods = class.methods.iter().map(|it| method_info(class, it, entries)).collect();
    file.methods.extend(initializer::method(class, entries));

    let mut marks = class.about.annotations.clone();
    marks.extend(class.is_functional.then(|| Annotation::marker("java/lang/FunctionalInterface")));
    file.attributes = visible_marks(&class.about, marks);
    let generated = Annotation::marker(&format!("{PUBLIC_PACKAGE}Generated"));
    let is_shown = class.kind != ClassKind::Hidden;
    file.attributes.extend(is_shown.then(|| Attribute::InvisibleAnnotations(vec![generated])));
    file.attributes.push(Attribute::SourceFile(format!("{}.java", class.name.path[0]).into()));
    file.attributes.extend(signatures::of_class(class).map(Attribute::Signature));
    file.attributes.extend(inner_classes(class));
    if release >= SEALED_RELEASE && !class.permitted.is_empty() {
        let permitted = class.permitted.iter().map(ClassName::binary);
        file.attributes.push(Attribute::PermittedSubclasses(permitted.collect()));
    }
    if class.is_record {
        let components = class.instance_fields().map(field_info);
        let components = components.map(|it| RecordComponent {
            name: it.name,
            ty: it.ty,
            attributes: it.attributes,
        });
        file.attributes.push(Attribute::Record(components.collect()));
    }
    file
}

/// A variant's class is mentioned only by itself, its companion and its enum.
fn inner_classes(class: &Class) -> Option<Attribute> {
    let outer = class.name.outer();
    let own = outer.iter().chain([&class.name]);
    let mentioned = own.chain(&class.permitted).chain(&class.kotlin_nested);
    let nested = mentioned.filter_map(|name| {
        let is_for_kotlin = class.kind == ClassKind::ForKotlin && *name == class.name
            || class.kotlin_nested.contains(name);
        let synthetic = if is_for_kotlin { access::SYNTHETIC } else { 0 };
        Some(InnerClass {
            class: name.binary(),
            outer: name.outer()?.binary(),
            simple_name: name.simple().into(),
            access: access::PUBLIC | access::STATIC | access::FINAL | synthetic,
        })
    });
    let own = class.about.is_declared().then(|| (class.name.clone(), class.access()));
    let declared = class.declared_nested.iter().chain(&own).filter_map(|(name, flags)| {
        let is_static = flags & (access::INTERFACE | access::ENUM) != 0;
        let access = flags | if is_static { access::STATIC } else { 0 };
        Some(InnerClass {
            class: name.binary(),
            outer: name.outer()?.binary(),
            simple_name: name.simple().into(),
            access,
        })
    });
    let generated = nested.filter(|_| own.is_none() || !class.permitted.is_empty());
    let nested: BTreeSet<InnerClass> = generated.chain(declared).collect();
    (!nested.is_empty()).then(|| Attribute::InnerClasses(nested.into_iter().collect()))
}

fn field_info(field: &Field) -> classfile::Field {
    let mut attributes = visible_marks(&field.about, Vec::new());
    attributes.extend(signatures::of_field(field).map(Attribute::Signature));
    attributes.extend(invisible_marks(&field.about, nullability(&field.ty)));
    if let Some(Value::Literal(literal)) = &field.value {
        attributes.push(Attribute::ConstantValue(literal.clone()));
    }
    let (name, ty) = (field.name.as_str().into(), field.ty.erased());
    classfile::Field { access: field.access, name, ty, attributes }
}

fn method_info(class: &Class, method: &Method, entries: &Entries) -> classfile::Method {
    let is_abstract = matches!(method.body, Body::Abstract);
    let is_shown = method.access & access::SYNTHETIC == 0 && class.kind != ClassKind::Hidden;
    classfile::Method {
        access: method.access | if is_abstract { access::ABSTRACT } else { 0 },
        name: method.name.as_str().into(),
        ty: method.erased(),
        code: (!is_abstract).then(|| bodies::code(class, method, entries)),
        attributes: if is_shown {
            method_attributes(class, method)
        } else {
            marks_alone(&method.about)
        },
    }
}

fn method_attributes(class: &Class, method: &Method) -> Vec<Attribute> {
    let mut attributes = visible_marks(&method.about, Vec::new());
    attributes.extend(signatures::of_method(method).map(Attribute::Signature));
    let declared = method.about.declared_method();
    let thrown: Vec<Name> = match declared {
        Some(declared) => (declared.method.throws.iter())
            .map(|ty| {
                erase(
                    ty,
                    &[
                        &declared.method.type_params[..],
                        class.about.declared_class().map_or(&[], |it| &it.type_params),
                    ]
                    .concat(),
                    &[],
                )
                .constant_name()
            })
            .collect(),
        None => method.throws.iter().map(ClassName::binary).collect(),
    };
    attributes.extend((!thrown.is_empty()).then_some(Attribute::Exceptions(thrown)));
    if method.params.iter().any(|param| !param.annotations.is_empty()) {
        let on_params = method.params.iter().map(|param| param.annotations.clone());
        attributes.push(Attribute::VisibleParameterAnnotations(on_params.collect()));
    }
    let result = method.result.as_ref().and_then(nullability);
    attributes.extend(invisible_marks(&method.about, result));
    if !method.params.is_empty() {
        let names = method.params.iter().map(|param| param.name.as_str().into());
        attributes.push(Attribute::ParameterNames(names.collect()));
    }
    let marks: Vec<Vec<Annotation>> =
        method.params.iter().map(|param| nullability(&param.ty).into_iter().collect()).collect();
    if marks.iter().any(|marks| !marks.is_empty()) {
        attributes.push(Attribute::InvisibleParameterAnnotations(marks));
    }
    attributes
}

fn marks_alone(about: &About) -> Vec<Attribute> {
    visible_marks(about, Vec::new()).into_iter().chain(invisible_marks(about, None)).collect()
}

fn invisible_marks(about: &About, other: Option<Annotation>) -> Option<Attribute> {
    let marks: Vec<Annotation> = about.annotations.iter().cloned().chain(other).collect();
    (!marks.is_empty()).then_some(Attribute::InvisibleAnnotations(marks))
}

fn visible_marks(about: &About, mut marks: Vec<Annotation>) -> Vec<Attribute> {
    let deprecated = about.deprecated.as_ref();
    marks.extend(about.reflected.iter().cloned());
    marks.extend(deprecated.map(|_| Annotation::marker("java/lang/Deprecated")));
    marks.retain(|mark| about.user_annotations().all(|it| it.class != mark.class));
    marks.extend(about.user_annotations().cloned());
    let annotations = (!marks.is_empty()).then_some(Attribute::VisibleAnnotations(marks));
    deprecated.map(|_| Attribute::Deprecated).into_iter().chain(annotations).collect()
}

fn nullability(ty: &Type) -> Option<Annotation> {
    let class = match ty.kind {
        TypeKind::Primitive(_) | TypeKind::Variable(_) => return None,
        _ if ty.note.is_nullable => "org/jetbrains/annotations/Nullable",
        _ => "org/jetbrains/annotations/NotNull",
    };
    Some(Annotation::marker(class))
}
