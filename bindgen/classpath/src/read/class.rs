//! A class's own declaration.

use std::borrow::Cow;

use anyhow::{Context, Result, ensure};
use ironjar_classfile::JvmType;

use super::member::Owner;
use super::signature::{self, ClassSignature};
use super::{Attributes, ClassFile, NonNullDefaults, Pool, annotations, table};
use crate::{Access, Class, ClassType, Nesting};

impl Attributes<'_> {
    pub fn signature<'p>(&self, pool: &'p Pool) -> Result<Option<Cow<'p, str>>> {
        self.decode("Signature", |input| pool.text(input.read_u16()?))
    }
}

impl ClassFile<'_> {
    pub fn nesting(&self) -> Result<Nesting> {
        Ok(self.declaration()?.0)
    }

    pub fn defaults_inside(&self, around: NonNullDefaults) -> Result<NonNullDefaults> {
        Ok(around.inside(&self.attributes.annotations(&self.pool)?))
    }

    pub fn to_class(&self, around: NonNullDefaults) -> Result<Class> {
        let Self { pool, attributes, .. } = self;
        ensure!(
            self.superclass.is_none() == (*self.name == *JvmType::OBJECT),
            "the class's superclass is wrong"
        );
        let (nesting, access) = self.declaration()?;
        let annotations = attributes.annotations(pool)?;
        let ClassSignature { type_params, supertypes } = self.signature()?;
        let mut supertypes = supertypes.into_iter();
        let mut class = Class {
            name: self.name.clone(),
            access,
            nesting,
            type_params,
            superclass: self.superclass.as_ref().and_then(|_| supertypes.next()),
            interfaces: supertypes.collect(),
            permitted: attributes.decode("PermittedSubclasses", |input| pool.classes(input))?,
            fields: Vec::new(),
            methods: Vec::new(),
            deprecation: attributes.deprecation(&annotations),
            annotations: annotations::classes(&annotations),
            doc: None,
            kotlin: annotations::kotlin_metadata(&annotations),
        };

        let owner =
            Owner { pool, is_inner: class.is_inner(), defaults: around.inside(&annotations) };
        let place = |name| format!("in {:?}", pool.text(name).unwrap_or_default());
        for field in self.fields.iter().filter(|it| !it.access.contains(Access::PRIVATE)) {
            class.fields.push(owner.field(field).with_context(|| place(field.name))?);
        }
        for method in self.methods.iter().filter(|it| !it.access.contains(Access::PRIVATE)) {
            if pool.bytes(method.name)? != b"<clinit>" {
                class.methods.push(owner.method(method).with_context(|| place(method.name))?);
            }
        }
        Ok(class)
    }

    fn signature(&self) -> Result<ClassSignature> {
        let erased = || self.superclass.iter().chain(&self.interfaces);
        let raw = || erased().cloned().map(ClassType::raw).collect();
        let text = self.attributes.signature(&self.pool)?;
        Ok(match text.and_then(|text| signature::of_class(&text)) {
            Some(generic) if generic.supertypes.iter().map(|it| &it.name).eq(erased()) => generic,
            generic => ClassSignature {
                type_params: generic.map(|generic| generic.type_params).unwrap_or_default(),
                supertypes: raw(),
            },
        })
    }

    /// The class's own row of `InnerClasses`, if it has one.
    fn declaration(&self) -> Result<(Nesting, Access)> {
        let rows = self.attributes.decode("InnerClasses", |input| {
            table(input, |input| {
                Ok([input.read_u16()?, input.read_u16()?, input.read_u16()?, input.read_u16()?])
            })
        })?;
        for [class, outer, simple_name, flags] in rows.into_iter().flatten() {
            if !self.pool.is_class(class, &self.name)? {
                continue;
            }
            let outer = self.pool.optional(outer, Pool::class)?;
            let nesting = match (outer, self.pool.optional(simple_name, Pool::name)?) {
                (Some(outer), Some(simple_name)) if outer.len() < self.name.len() => {
                    Nesting::Member { outer, simple_name }
                }
                // An obfuscator renamed it, and Java can only know it by that name.
                (Some(_), Some(_)) => break,
                _ => Nesting::Local,
            };
            // The JVM goes by the file's own flags for these.
            let mut access = Access::from_bits_truncate(flags);
            access.set(Access::INTERFACE, self.access.contains(Access::INTERFACE));
            if !self.access.contains(Access::PUBLIC) {
                access -= Access::PUBLIC | Access::PROTECTED;
            }
            return Ok((nesting, access));
        }
        Ok((Nesting::TopLevel, self.access))
    }
}
