//! A constant pool that holds each constant once.

use std::borrow::Cow;
use std::sync::Arc;

use ristretto_classfile::attributes::Attribute as RawAttribute;
use ristretto_classfile::{Constant, ConstantPool, JavaString, ReferenceKind};
use rustc_hash::FxHashMap;

use crate::{DynamicCall, FieldRef, Literal, MethodRef, Name};

/// Big-endian writing, for the attributes that we encode ourselves.
pub(crate) trait Bytes {
    fn put(&mut self, value: u16);

    fn put_len(&mut self, len: usize) {
        self.put(len as u16);
    }
}

impl Bytes for Vec<u8> {
    fn put(&mut self, value: u16) {
        self.extend(value.to_be_bytes());
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Int(i32),
    Long(i64),
    Float(u32),
    Double(u64),
    Class(u16),
    String(u16),
    NameAndType(u16, u16),
    Field(Arc<FieldRef>),
    Method(Arc<MethodRef>),
    StaticHandle(u16),
    Dynamic(Arc<DynamicCall>),
}

#[derive(Default)]
pub(crate) struct Pool {
    pub constants: ConstantPool<'static>,
    /// Set once an index no longer fits; the class is then refused.
    pub overflowed: bool,
    /// Each entry is a method handle and its arguments.
    pub bootstraps: Vec<(u16, Vec<u16>)>,
    texts: FxHashMap<Box<str>, u16>,
    others: FxHashMap<Key, u16>,
}

pub(crate) fn utf8_constant(text: &str) -> Constant<'static> {
    Constant::Utf8(Cow::Owned(JavaString::from(text)))
}

impl Pool {
    pub fn add(&mut self, constant: Constant<'static>) -> u16 {
        let index = self.constants.len() + 1;
        self.constants.push(constant);
        self.overflowed |= self.constants.len() >= usize::from(u16::MAX);
        index as u16
    }

    fn intern(&mut self, key: Key, make: impl FnOnce(&mut Self) -> Constant<'static>) -> u16 {
        if let Some(&index) = self.others.get(&key) {
            return index;
        }
        let constant = make(self);
        let index = self.add(constant);
        self.others.insert(key, index);
        index
    }

    pub fn utf8(&mut self, text: &str) -> u16 {
        if let Some(&index) = self.texts.get(text) {
            return index;
        }
        let index = self.add(utf8_constant(text));
        self.texts.insert(text.into(), index);
        index
    }

    pub fn attribute(&mut self, name: &str, info: Vec<u8>) -> RawAttribute {
        RawAttribute::Unknown { name_index: self.utf8(name), info }
    }

    pub fn literal(&mut self, literal: &Literal) -> u16 {
        match *literal {
            Literal::Int(v) => self.intern(Key::Int(v), |_| Constant::Integer(v)),
            Literal::Long(v) => self.intern(Key::Long(v), |_| Constant::Long(v)),
            Literal::Float(v) => self.intern(Key::Float(v.to_bits()), |_| Constant::Float(v)),
            Literal::Double(v) => self.intern(Key::Double(v.to_bits()), |_| Constant::Double(v)),
            Literal::String(ref text) => {
                let text = self.utf8(text);
                self.intern(Key::String(text), |_| Constant::String(text))
            }
        }
    }

    pub fn class(&mut self, name: &str) -> u16 {
        let name = self.utf8(name);
        self.intern(Key::Class(name), |_| Constant::Class(name))
    }

    fn name_and_type(&mut self, name: &Name, descriptor: &impl ToString) -> u16 {
        let name_index = self.utf8(name);
        let descriptor_index = self.utf8(&descriptor.to_string());
        self.intern(Key::NameAndType(name_index, descriptor_index), |_| Constant::NameAndType {
            name_index,
            descriptor_index,
        })
    }

    pub fn field(&mut self, field: &Arc<FieldRef>) -> u16 {
        self.intern(Key::Field(field.clone()), |pool| Constant::FieldRef {
            class_index: pool.class(&field.owner),
            name_and_type_index: pool.name_and_type(&field.name, &field.ty),
        })
    }

    pub fn method(&mut self, method: &Arc<MethodRef>) -> u16 {
        self.intern(Key::Method(method.clone()), |pool| {
            let class_index = pool.class(&method.owner);
            let name_and_type_index = pool.name_and_type(&method.name, &method.ty);
            if method.owner_is_interface {
                Constant::InterfaceMethodRef { class_index, name_and_type_index }
            } else {
                Constant::MethodRef { class_index, name_and_type_index }
            }
        })
    }

    pub fn dynamic(&mut self, call: &Arc<DynamicCall>) -> u16 {
        self.intern(Key::Dynamic(call.clone()), |pool| {
            let reference_index = pool.method(&call.bootstrap);
            let handle =
                pool.intern(Key::StaticHandle(reference_index), |_| Constant::MethodHandle {
                    reference_kind: ReferenceKind::InvokeStatic,
                    reference_index,
                });
            let arguments = call.arguments.iter().cloned().map(Literal::String);
            let arguments = arguments.map(|argument| pool.literal(&argument)).collect();
            pool.bootstraps.push((handle, arguments));
            Constant::InvokeDynamic {
                bootstrap_method_attr_index: pool.bootstraps.len() as u16 - 1,
                name_and_type_index: pool.name_and_type(&call.name, &call.ty),
            }
        })
    }
}
