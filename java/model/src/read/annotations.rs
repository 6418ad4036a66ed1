//! Annotations on declarations, parameters and types.

use anyhow::{Result, bail, ensure};
use ironjar_classfile::read::{Attributes, ByteReader, Pool, TargetPath, TargetType, table};
use ironjar_classfile::{JvmType, Name};

use crate::{Deprecation, KotlinMetadata};

const DEEPEST_VALUE: usize = 64;

pub struct Annotation {
    pub class: Name,
    pub elements: Vec<(Name, Value)>,
}

pub enum Value {
    Integer(i32),
    /// A string, or the name of an enum's constant.
    Text(String),
    Array(Vec<Value>),
    Other,
}

pub struct TypeAnnotation {
    pub target: TargetType,
    pub path: Vec<TargetPath>,
    pub annotation: Annotation,
}

pub fn on_declaration(attributes: &Attributes, pool: &Pool) -> Result<Vec<Annotation>> {
    let mut all = Vec::new();
    for name in ["RuntimeVisibleAnnotations", "RuntimeInvisibleAnnotations"] {
        all.extend(attributes.decode(name, |input| annotations(input, pool))?.unwrap_or_default());
    }
    Ok(all)
}

/// For each of `count` parameters. Compilers leave out implicit ones, which come first.
pub fn on_params(
    attributes: &Attributes,
    pool: &Pool,
    count: usize,
) -> Result<Vec<Vec<Annotation>>> {
    let mut all: Vec<Vec<Annotation>> = (0..count).map(|_| Vec::new()).collect();
    for name in ["RuntimeVisibleParameterAnnotations", "RuntimeInvisibleParameterAnnotations"] {
        let lists: Option<Vec<_>> = attributes.decode(name, |input| {
            (0..input.read_u8()?).map(|_| annotations(input, pool)).collect()
        })?;
        for (own, list) in all.iter_mut().rev().zip(lists.into_iter().flatten().rev()) {
            own.extend(list);
        }
    }
    Ok(all)
}

pub fn on_types(attributes: &Attributes, pool: &Pool) -> Result<Vec<TypeAnnotation>> {
    let read = |input: &mut ByteReader| {
        let target = TargetType::from_bytes(input)?;
        let steps = (0..input.read_u8()?).map(|_| TargetPath::from_bytes(input));
        let path = steps.collect::<Result<_, _>>()?;
        Ok(TypeAnnotation { target, path, annotation: Annotation::read(input, pool, 0)? })
    };
    let mut all = Vec::new();
    for name in ["RuntimeVisibleTypeAnnotations", "RuntimeInvisibleTypeAnnotations"] {
        all.extend(attributes.decode(name, |input| table(input, read))?.unwrap_or_default());
    }
    Ok(all)
}

pub fn deprecation(attributes: &Attributes, annotations: &[Annotation]) -> Option<Deprecation> {
    let java = find(annotations, "java/lang/Deprecated");
    let kotlin = find(annotations, "kotlin/Deprecated");
    (java.or(kotlin).is_some() || attributes.get("Deprecated").is_some()).then(|| Deprecation {
        since: java.and_then(|it| it.text("since")),
        for_removal: java.and_then(|it| it.integer("forRemoval")) == Some(1),
        message: kotlin.and_then(|it| it.text("message")),
        is_error: kotlin.and_then(|it| it.text("level")).is_some_and(|it| it != "WARNING"),
    })
}

fn annotations(input: &mut ByteReader, pool: &Pool) -> Result<Vec<Annotation>> {
    table(input, |input| Annotation::read(input, pool, 0))
}

fn find<'a>(annotations: &'a [Annotation], class: &str) -> Option<&'a Annotation> {
    annotations.iter().find(|annotation| *annotation.class == *class)
}

pub fn classes(annotations: &[Annotation]) -> Vec<Name> {
    annotations.iter().map(|annotation| annotation.class.clone()).collect()
}

pub fn kotlin_metadata(annotations: &[Annotation]) -> Option<KotlinMetadata> {
    let metadata = find(annotations, "kotlin/Metadata")?;
    Some(KotlinMetadata {
        kind: metadata.integer("k").unwrap_or(1),
        version: metadata.items("mv").iter().filter_map(Value::integer).collect(),
        data: metadata.items("d1").iter().filter_map(Value::text).collect(),
        strings: metadata.items("d2").iter().filter_map(Value::text).collect(),
        extra_string: metadata.text("xs"),
        package_name: metadata.text("pn"),
        extra_int: metadata.integer("xi").unwrap_or(0),
    })
}

impl Annotation {
    fn read(input: &mut ByteReader, pool: &Pool, depth: usize) -> Result<Self> {
        let class = pool.text(input.read_u16()?)?.parse::<JvmType>()?.constant_name();
        let elements = table(input, |input| {
            Ok((pool.name(input.read_u16()?)?, Value::read(input, pool, depth + 1)?))
        })?;
        Ok(Self { class, elements })
    }

    pub fn simple_name(&self) -> &str {
        self.class.rsplit(['/', '$']).next().unwrap_or_default()
    }

    fn get(&self, element: &str) -> Option<&Value> {
        self.elements.iter().find(|(name, _)| **name == *element).map(|(_, value)| value)
    }

    pub fn text(&self, element: &str) -> Option<String> {
        self.get(element)?.text()
    }

    fn integer(&self, element: &str) -> Option<i32> {
        self.get(element)?.integer()
    }

    fn items(&self, element: &str) -> &[Value] {
        if let Some(Value::Array(items)) = self.get(element) { items } else { &[] }
    }
}

impl Value {
    fn read(input: &mut ByteReader, pool: &Pool, depth: usize) -> Result<Self> {
        ensure!(depth <= DEEPEST_VALUE, "values nest past the limit of {DEEPEST_VALUE}");
        Ok(match input.read_u8()? {
            b'I' | b'Z' => Self::Integer(pool.integer(input.read_u16()?)?),
            b's' => Self::Text(pool.text(input.read_u16()?)?.into_owned()),
            b'e' => {
                let _class = input.read_u16()?;
                Self::Text(pool.text(input.read_u16()?)?.into_owned())
            }
            b'[' => Self::Array(table(input, |input| Self::read(input, pool, depth + 1))?),
            b'@' => Annotation::read(input, pool, depth).map(|_| Self::Other)?,
            b'B' | b'C' | b'D' | b'F' | b'J' | b'S' | b'c' => {
                input.skip(2).map(|()| Self::Other)?
            }
            tag => bail!("a value has the unknown tag {tag}"),
        })
    }

    fn text(&self) -> Option<String> {
        if let Self::Text(text) = self { Some(text.clone()) } else { None }
    }

    fn integer(&self) -> Option<i32> {
        if let Self::Integer(value) = self { Some(*value) } else { None }
    }
}
