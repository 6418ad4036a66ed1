//! Classes and their members.

use ristretto_classfile as raw;

use super::assemble::code_attribute;
use super::pool::{Bytes, Pool};
use crate::{Attribute, Code, Error, JvmType, MethodType, Name, access};

/// A class file's major version, less the Java release.
const VERSION_OFFSET: u16 = 44;

#[derive(Debug, Clone)]
pub struct Class {
    pub release: u16,
    pub access: u16,
    pub name: Name,
    pub superclass: Name,
    pub interfaces: Vec<Name>,
    pub fields: Vec<Field>,
    pub methods: Vec<Method>,
    pub attributes: Vec<Attribute>,
}

#[derive(Debug, Clone)]
pub struct Field {
    pub access: u16,
    pub name: Name,
    pub ty: JvmType,
    pub attributes: Vec<Attribute>,
}

#[derive(Debug, Clone)]
pub struct Method {
    pub access: u16,
    pub name: Name,
    pub ty: MethodType,
    pub code: Option<Code>,
    pub attributes: Vec<Attribute>,
}

impl Method {
    pub fn new(access: u16, name: &str, ty: MethodType, code: Code) -> Self {
        Self { access, name: name.into(), ty, code: Some(code), attributes: Vec::new() }
    }
}

impl Class {
    /// An empty Java 8 class that extends `Object`.
    pub fn new(access: u16, name: &str) -> Self {
        Self {
            release: 8,
            access: if access & access::INTERFACE == 0 { access | access::SUPER } else { access },
            name: name.into(),
            superclass: JvmType::OBJECT.into(),
            interfaces: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            attributes: Vec::new(),
        }
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut pool = Pool::default();
        let mut file = raw::ClassFile {
            version: raw::Version::from(self.release + VERSION_OFFSET, 0)?,
            access_flags: raw::ClassAccessFlags::from_bits_retain(self.access),
            this_class: pool.class(&self.name),
            super_class: pool.class(&self.superclass),
            interfaces: self.interfaces.iter().map(|name| pool.class(name)).collect(),
            attributes: encode_all(&self.attributes, &mut pool),
            ..raw::ClassFile::default()
        };
        for field in &self.fields {
            file.fields.push(raw::Field {
                access_flags: raw::FieldAccessFlags::from_bits_retain(field.access),
                name_index: pool.utf8(&field.name),
                descriptor_index: pool.utf8(&field.ty.to_string()),
                // Only reading uses this; the descriptor is what gets written.
                field_type: raw::FieldType::Base(raw::BaseType::Int),
                attributes: encode_all(&field.attributes, &mut pool),
            });
        }
        for method in &self.methods {
            file.methods.push(self.encode_method(method, &mut pool)?);
        }
        if !pool.bootstraps.is_empty() {
            let table = bootstrap_table(&pool.bootstraps);
            file.attributes.push(pool.attribute("BootstrapMethods", table));
        }
        if pool.overflowed {
            return Err(Error::TooManyConstants(self.name.clone()));
        }
        file.constant_pool = pool.constants;
        let mut bytes = Vec::new();
        file.to_bytes(&mut bytes)?;
        Ok(bytes)
    }

    fn encode_method(&self, method: &Method, pool: &mut Pool) -> Result<raw::Method, Error> {
        let full_name = || format!("{}.{}", self.name, method.name);
        if method.ty.param_slots() + u32::from(method.access & access::STATIC == 0) > 255 {
            return Err(Error::TooManyParameters(full_name()));
        }
        let mut attributes = encode_all(&method.attributes, pool);
        if let Some(code) = &method.code {
            let info =
                code_attribute(code, pool).ok_or_else(|| Error::MethodTooLarge(full_name()))?;
            attributes.push(pool.attribute("Code", info));
        }
        Ok(raw::Method {
            access_flags: raw::MethodAccessFlags::from_bits_retain(method.access),
            name_index: pool.utf8(&method.name),
            descriptor_index: pool.utf8(&method.ty.to_string()),
            attributes,
        })
    }
}

fn encode_all(attributes: &[Attribute], pool: &mut Pool) -> Vec<raw::attributes::Attribute> {
    attributes.iter().map(|attribute| attribute.encode(pool)).collect()
}

fn bootstrap_table(bootstraps: &[(u16, Vec<u16>)]) -> Vec<u8> {
    let mut out = Vec::new();
    out.put_len(bootstraps.len());
    for (handle, arguments) in bootstraps {
        out.put(*handle);
        out.put_len(arguments.len());
        arguments.iter().for_each(|&argument| out.put(argument));
    }
    out
}
