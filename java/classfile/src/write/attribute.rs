//! The attributes that describe classes and members (JVMS 4.7).

use ristretto_classfile::attributes::Attribute as RawAttribute;

use super::pool::{Bytes, Pool};
use crate::{JvmType, Name};

#[derive(Debug, Clone, PartialEq)]
pub enum Literal {
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    String(Name),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Annotation {
    pub class: Name,
    pub elements: Vec<(Name, Element)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Element {
    Int(i32),
    String(String),
    Array(Vec<Element>),
    /// A primitive or a string, with its type.
    Literal(JvmType, Literal),
    /// A class and its constant.
    Enum(Name, Name),
    Class(JvmType),
    Annotation(Annotation),
}

impl Annotation {
    pub fn marker(class: &str) -> Self {
        Self { class: class.into(), elements: Vec::new() }
    }

    pub fn with(mut self, name: &str, value: Element) -> Self {
        self.elements.push((name.into(), value));
        self
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct InnerClass {
    pub class: Name,
    pub outer: Name,
    pub simple_name: Name,
    pub access: u16,
}

#[derive(Debug, Clone)]
pub struct RecordComponent {
    pub name: Name,
    pub ty: JvmType,
    pub attributes: Vec<Attribute>,
}

#[derive(Debug, Clone)]
pub enum Attribute {
    SourceFile(Name),
    Signature(String),
    ConstantValue(Literal),
    Deprecated,
    ParameterNames(Vec<Name>),
    InnerClasses(Vec<InnerClass>),
    PermittedSubclasses(Vec<Name>),
    Record(Vec<RecordComponent>),
    /// The classes of a `throws` clause.
    Exceptions(Vec<Name>),
    VisibleAnnotations(Vec<Annotation>),
    /// Kept in the class file but hidden from reflection.
    InvisibleAnnotations(Vec<Annotation>),
    VisibleParameterAnnotations(Vec<Vec<Annotation>>),
    InvisibleParameterAnnotations(Vec<Vec<Annotation>>),
}

impl Attribute {
    pub(crate) fn encode(&self, pool: &mut Pool) -> RawAttribute {
        let mut out = Vec::new();
        let name = match self {
            Self::SourceFile(file) => {
                out.put(pool.utf8(file));
                "SourceFile"
            }
            Self::Signature(signature) => {
                out.put(pool.utf8(signature));
                "Signature"
            }
            Self::ConstantValue(value) => {
                out.put(pool.literal(value));
                "ConstantValue"
            }
            Self::Deprecated => "Deprecated",
            Self::ParameterNames(names) => {
                out.push(names.len() as u8);
                for name in names {
                    out.put(pool.utf8(name));
                    out.put(0);
                }
                "MethodParameters"
            }
            Self::InnerClasses(classes) => {
                out.put_len(classes.len());
                for inner in classes {
                    out.put(pool.class(&inner.class));
                    out.put(pool.class(&inner.outer));
                    out.put(pool.utf8(&inner.simple_name));
                    out.put(inner.access);
                }
                "InnerClasses"
            }
            Self::PermittedSubclasses(classes) => {
                out.put_len(classes.len());
                classes.iter().for_each(|class| out.put(pool.class(class)));
                "PermittedSubclasses"
            }
            Self::Record(components) => {
                out.put_len(components.len());
                for RecordComponent { name, ty, attributes } in components {
                    out.put(pool.utf8(name));
                    out.put(pool.utf8(&ty.to_string()));
                    out.put_len(attributes.len());
                    for attribute in attributes {
                        attribute.encode(pool).to_bytes(&mut out).expect("it is only bytes");
                    }
                }
                "Record"
            }
            Self::Exceptions(classes) => {
                out.put_len(classes.len());
                classes.iter().for_each(|class| out.put(pool.class(class)));
                "Exceptions"
            }
            Self::VisibleAnnotations(annotations) => {
                write_annotations(&mut out, annotations, pool);
                "RuntimeVisibleAnnotations"
            }
            Self::InvisibleAnnotations(annotations) => {
                write_annotations(&mut out, annotations, pool);
                "RuntimeInvisibleAnnotations"
            }
            Self::VisibleParameterAnnotations(params) => {
                write_param_annotations(&mut out, params, pool);
                "RuntimeVisibleParameterAnnotations"
            }
            Self::InvisibleParameterAnnotations(params) => {
                write_param_annotations(&mut out, params, pool);
                "RuntimeInvisibleParameterAnnotations"
            }
        };
        pool.attribute(name, out)
    }
}

fn write_param_annotations(out: &mut Vec<u8>, params: &[Vec<Annotation>], pool: &mut Pool) {
    out.push(params.len() as u8);
    params.iter().for_each(|annotations| write_annotations(out, annotations, pool));
}

fn write_annotations(out: &mut Vec<u8>, annotations: &[Annotation], pool: &mut Pool) {
    out.put_len(annotations.len());
    annotations.iter().for_each(|annotation| write_annotation(out, annotation, pool));
}

fn write_annotation(out: &mut Vec<u8>, annotation: &Annotation, pool: &mut Pool) {
    out.put(pool.utf8(&JvmType::Class(annotation.class.clone()).to_string()));
    out.put_len(annotation.elements.len());
    for (name, value) in &annotation.elements {
        out.put(pool.utf8(name));
        write_element(out, value, pool);
    }
}

fn write_element(out: &mut Vec<u8>, element: &Element, pool: &mut Pool) {
    match element {
        Element::Int(value) => {
            out.push(b'I');
            out.put(pool.literal(&Literal::Int(*value)));
        }
        Element::String(text) => {
            out.push(b's');
            out.put(pool.utf8(text));
        }
        Element::Literal(_, Literal::String(text)) => {
            write_element(out, &Element::String(text.to_string()), pool);
        }
        Element::Literal(ty, literal) => {
            out.extend(ty.to_string().bytes());
            out.put(pool.literal(literal));
        }
        Element::Enum(class, constant) => {
            out.push(b'e');
            out.put(pool.utf8(&JvmType::Class(class.clone()).to_string()));
            out.put(pool.utf8(constant));
        }
        Element::Class(ty) => {
            out.push(b'c');
            out.put(pool.utf8(&ty.to_string()));
        }
        Element::Annotation(annotation) => {
            out.push(b'@');
            write_annotation(out, annotation, pool);
        }
        Element::Array(items) => {
            out.push(b'[');
            out.put_len(items.len());
            items.iter().for_each(|item| write_element(out, item, pool));
        }
    }
}
