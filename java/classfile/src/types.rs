//! The one model of JVM types and descriptors.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::Error;

/// A member's name, or a class's with slashes.
pub type Name = Arc<str>;

#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum JvmType {
    Boolean,
    Byte,
    Char,
    Short,
    Int,
    Long,
    Float,
    Double,
    Class(Name),
    Array(Arc<JvmType>),
}

const PRIMITIVES: [(char, JvmType); 8] = [
    ('Z', JvmType::Boolean),
    ('B', JvmType::Byte),
    ('C', JvmType::Char),
    ('S', JvmType::Short),
    ('I', JvmType::Int),
    ('J', JvmType::Long),
    ('F', JvmType::Float),
    ('D', JvmType::Double),
];

impl JvmType {
    pub const OBJECT: &str = "java/lang/Object";
    pub const THROWABLE: &str = "java/lang/Throwable";

    pub fn class(name: &str) -> Self {
        Self::Class(name.into())
    }

    pub fn object() -> Self {
        Self::class(Self::OBJECT)
    }

    pub fn string() -> Self {
        Self::class("java/lang/String")
    }

    pub fn array(self) -> Self {
        Self::Array(Arc::new(self))
    }

    const KEYWORDS: [(Self, &str); 8] = [
        (Self::Boolean, "boolean"),
        (Self::Byte, "byte"),
        (Self::Char, "char"),
        (Self::Short, "short"),
        (Self::Int, "int"),
        (Self::Long, "long"),
        (Self::Float, "float"),
        (Self::Double, "double"),
    ];

    pub fn of_keyword(word: &str) -> Option<Self> {
        Self::KEYWORDS.into_iter().find_map(|(ty, keyword)| (keyword == word).then_some(ty))
    }

    /// As `javap` writes it: `int`, `java.util.Map$Entry[]`.
    pub fn spelled(&self) -> String {
        match self {
            Self::Class(name) => name.replace('/', "."),
            Self::Array(element) => element.spelled() + "[]",
            _ => Self::KEYWORDS.into_iter().filter(|it| it.0 == *self).map(|it| it.1).collect(),
        }
    }

    pub fn is_reference(&self) -> bool {
        matches!(self, Self::Class(_) | Self::Array(_))
    }

    pub fn is_object(&self) -> bool {
        matches!(self, Self::Class(name) if &**name == Self::OBJECT)
    }

    pub fn slots(&self) -> u32 {
        if matches!(self, Self::Long | Self::Double) { 2 } else { 1 }
    }

    /// The spelling in a class constant: a name for a class, a descriptor for an array.
    pub fn constant_name(&self) -> Name {
        match self {
            Self::Class(name) => name.clone(),
            other => other.to_string().into(),
        }
    }

    fn parse_prefix(text: &str) -> Option<(Self, &str)> {
        let element = text.trim_start_matches('[');
        let dimensions = u8::try_from(text.len() - element.len()).ok()?;
        let (element, rest) = match element.strip_prefix('L') {
            Some(named) => {
                let (name, rest) = named.split_once(';')?;
                let is_legal = |part: &str| !part.is_empty() && !part.contains(['.', '[']);
                (name.split('/').all(is_legal).then(|| Self::class(name))?, rest)
            }
            None => PRIMITIVES
                .iter()
                .find_map(|(letter, ty)| Some((ty.clone(), element.strip_prefix(*letter)?)))?,
        };
        Some(((0..dimensions).fold(element, |ty, _| ty.array()), rest))
    }
}

/// Writes the descriptor.
impl fmt::Display for JvmType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Class(name) => write!(f, "L{name};"),
            Self::Array(element) => write!(f, "[{element}"),
            primitive => PRIMITIVES
                .iter()
                .filter(|(_, ty)| ty == primitive)
                .try_for_each(|(letter, _)| write!(f, "{letter}")),
        }
    }
}

impl FromStr for JvmType {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Self::parse_prefix(text) {
            Some((ty, "")) => Ok(ty),
            _ => Err(Error::BadDescriptor(text.to_owned())),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MethodType {
    pub params: Vec<JvmType>,
    pub result: Option<JvmType>,
}

impl MethodType {
    pub fn new(params: impl IntoIterator<Item = JvmType>, result: Option<JvmType>) -> Self {
        Self { params: params.into_iter().collect(), result }
    }

    pub fn param_slots(&self) -> u32 {
        self.params.iter().map(JvmType::slots).sum()
    }

    fn parse(text: &str) -> Option<Self> {
        let mut rest = text.strip_prefix('(')?;
        let mut params = Vec::new();
        while !rest.starts_with(')') {
            let (param, after) = JvmType::parse_prefix(rest)?;
            params.push(param);
            rest = after;
        }
        let result = if rest == ")V" { None } else { Some(rest[1..].parse().ok()?) };
        Some(Self { params, result })
    }
}

/// Writes the descriptor.
impl fmt::Display for MethodType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(")?;
        self.params.iter().try_for_each(|param| param.fmt(f))?;
        match &self.result {
            Some(result) => write!(f, "){result}"),
            None => f.write_str(")V"),
        }
    }
}

impl FromStr for MethodType {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text).ok_or_else(|| Error::BadDescriptor(text.to_owned()))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct MethodRef {
    pub owner: Name,
    pub name: Name,
    pub ty: MethodType,
    pub owner_is_interface: bool,
}

impl MethodRef {
    pub fn new(owner: &str, name: &str, ty: MethodType) -> Arc<Self> {
        Arc::new(Self { owner: owner.into(), name: name.into(), ty, owner_is_interface: false })
    }

    pub fn in_interface(owner: &str, name: &str, ty: MethodType) -> Arc<Self> {
        Arc::new(Self { owner: owner.into(), name: name.into(), ty, owner_is_interface: true })
    }

    /// For descriptors that are literals in our own source.
    pub fn known(owner: &str, name: &str, descriptor: &'static str) -> Arc<Self> {
        Self::new(owner, name, descriptor.parse().expect("a literal descriptor"))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct FieldRef {
    pub owner: Name,
    pub name: Name,
    pub ty: JvmType,
}

impl FieldRef {
    pub fn new(owner: &str, name: &str, ty: JvmType) -> Arc<Self> {
        Arc::new(Self { owner: owner.into(), name: name.into(), ty })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn descriptors_round_trip() {
        for text in ["()V", "(ZBCSIJFD)I", "([[Ljava/lang/String;La/größe;)[B"] {
            assert_eq!(text.parse::<MethodType>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn malformed_descriptors_are_refused() {
        for text in ["", "(", "()", "(V)V", "(L;)V", "(Ljava.lang.String;)V", "()II", "(é)V"] {
            assert!(text.parse::<MethodType>().is_err(), "{text}");
        }
    }
}
