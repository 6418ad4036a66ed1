//! A class's own declaration.

use anyhow::{Context, Result, ensure};
use ironjar_classfile::read::{ClassFile, Pool, table};
use ironjar_classfile::{JvmType, access};

use super::member::Owner;
use super::signature::{self, ClassSignature};
use super::{NonNullDefaults, annotations};
use crate::{Access, Class, ClassType, Nesting};

pub fn nesting(file: &ClassFile) -> Result<Nesting> {
    Ok(declaration(file)?.0)
}

pub fn defaults_inside(file: &ClassFile, around: NonNullDefaults) -> Result<NonNullDefaults> {
    Ok(around.inside(&annotations::on_declaration(&file.attributes, &file.pool)?))
}

pub fn to_class(file: &ClassFile, around: NonNullDefaults) -> Result<Class> {
    let ClassFile { pool, attributes, .. } = file;
    ensure!(
        file.superclass.is_none() == (*file.name == *JvmType::OBJECT),
        "the class's superclass is wrong"
    );
    let (nesting, flags) = declaration(file)?;
    let annotations = annotations::on_declaration(attributes, pool)?;
    let ClassSignature { type_params, supertypes } = generic_header(file)?;
    let mut supertypes = supertypes.into_iter();
    let mut class = Class {
        name: file.name.clone(),
        access: flags,
        nesting,
        type_params,
        superclass: file.superclass.as_ref().and_then(|_| supertypes.next()),
        interfaces: supertypes.collect(),
        permitted: attributes.decode("PermittedSubclasses", |input| pool.classes(input))?,
        fields: Vec::new(),
        methods: Vec::new(),
        deprecation: annotations::deprecation(attributes, &annotations),
        annotations: annotations::classes(&annotations),
        doc: None,
        kotlin: annotations::kotlin_metadata(&annotations),
    };

    let owner = Owner { pool, is_inner: class.is_inner(), defaults: around.inside(&annotations) };
    let place = |name| format!("in {:?}", pool.text(name).unwrap_or_default());
    for field in file.fields.iter().filter(|it| it.access & access::PRIVATE == 0) {
        class.fields.push(owner.field(field).with_context(|| place(field.name))?);
    }
    for method in file.methods.iter().filter(|it| it.access & access::PRIVATE == 0) {
        if pool.bytes(method.name)? != b"<clinit>" {
            class.methods.push(owner.method(method).with_context(|| place(method.name))?);
        }
    }
    Ok(class)
}

fn generic_header(file: &ClassFile) -> Result<ClassSignature> {
    let erased = || file.superclass.iter().chain(&file.interfaces);
    let raw = || erased().cloned().map(ClassType::raw).collect();
    let text = signature::text(&file.attributes, &file.pool)?;
    Ok(match text.and_then(|text| signature::of_class(&text)) {
        Some(generic) if generic.supertypes.iter().map(|it| &it.name).eq(erased()) => generic,
        generic => ClassSignature {
            type_params: generic.map(|generic| generic.type_params).unwrap_or_default(),
            supertypes: raw(),
        },
    })
}

/// The class's own row of `InnerClasses`, if it has one.
fn declaration(file: &ClassFile) -> Result<(Nesting, Access)> {
    let own = Access::from_bits_truncate(file.access);
    let rows = file.attributes.decode("InnerClasses", |input| {
        table(input, |input| {
            Ok([input.read_u16()?, input.read_u16()?, input.read_u16()?, input.read_u16()?])
        })
    })?;
    for [class, outer, simple_name, flags] in rows.into_iter().flatten() {
        if !file.pool.is_class(class, &file.name)? {
            continue;
        }
        let outer = file.pool.optional(outer, Pool::class)?;
        let nesting = match (outer, file.pool.optional(simple_name, Pool::name)?) {
            (Some(outer), Some(simple_name)) if outer.len() < file.name.len() => {
                Nesting::Member { outer, simple_name }
            }
            // An obfuscator renamed it, and Java can only know it by that name.
            (Some(_), Some(_)) => break,
            _ => Nesting::Local,
        };
        // The JVM goes by the file's own flags for these.
        let mut access = Access::from_bits_truncate(flags);
        access.set(Access::INTERFACE, own.contains(Access::INTERFACE));
        if !own.contains(Access::PUBLIC) {
            access -= Access::PUBLIC | Access::PROTECTED;
        }
        return Ok((nesting, access));
    }
    Ok((Nesting::TopLevel, own))
}
