//! The types of a generated program.

use std::fmt::{self, Display, Write};

use super::program::Generator;

pub const INTEGERS: [&str; 12] =
    ["u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64", "u128", "i128", "usize", "isize"];
pub const FLOATS: [&str; 2] = ["f32", "f64"];

#[derive(Clone, PartialEq)]
pub enum Type {
    Integer(&'static str),
    Float(&'static str),
    Bool,
    Char,
    Noisy,
    Pair(Box<Type>, Box<Type>),
    Array(Box<Type>, usize),
    Option(Box<Type>),
    Box(Box<Type>),
    Vec(Box<Type>),
    Struct(usize, Vec<Type>),
    /// Each variant's fields.
    Enum(usize, Vec<Vec<Type>>),
}

impl Type {
    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Integer(_) | Self::Float(_) | Self::Bool | Self::Char)
    }
}

pub fn bits_of(number: &str) -> u32 {
    number[1..].parse().unwrap_or(64)
}

impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(name) | Self::Float(name) => f.write_str(name),
            Self::Bool => f.write_str("bool"),
            Self::Char => f.write_str("char"),
            Self::Noisy => f.write_str("Noisy"),
            Self::Pair(first, second) => write!(f, "({first}, {second})"),
            Self::Array(item, length) => write!(f, "[{item}; {length}]"),
            Self::Option(item) => write!(f, "Option<{item}>"),
            Self::Box(item) => write!(f, "Box<{item}>"),
            Self::Vec(item) => write!(f, "Vec<{item}>"),
            Self::Struct(number, _) | Self::Enum(number, _) => write!(f, "T{number}"),
        }
    }
}

pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| format!("{item}, ")).collect()
}

impl Generator {
    pub fn integer_type(&mut self) -> Type {
        Type::Integer(self.pick(&INTEGERS))
    }

    pub fn scalar_type(&mut self) -> Type {
        match self.random.u8(..12) {
            0 | 1 => Type::Float(self.pick(&FLOATS)),
            2 => Type::Bool,
            3 if self.random.bool() => Type::Char,
            _ => self.integer_type(),
        }
    }

    /// Types recur, so that variables and functions find uses.
    pub fn any_type(&mut self) -> Type {
        if self.compounds.is_empty() || self.random.u8(..5) < 3 {
            return self.scalar_type();
        }
        self.compounds[self.random.usize(..self.compounds.len())].clone()
    }

    /// Adds a type to those in use, and gives its declaration if it needs one.
    pub fn declare_type(&mut self) -> String {
        let (number, inner) = (self.compounds.len(), Box::new(self.any_type()));
        let ty = match self.random.u8(..12) {
            0 => Type::Noisy,
            1 | 2 => Type::Pair(inner, Box::new(self.any_type())),
            3 => Type::Array(Box::new(self.scalar_type()), self.random.usize(1..8)),
            4 => Type::Array(inner, 2),
            5 => Type::Option(inner),
            6 if self.random.bool() => Type::Box(inner),
            6 => Type::Vec(inner),
            7..=9 => Type::Struct(number, self.fields(1..5)),
            _ => Type::Enum(number, self.several(1..5, |this| this.fields(0..3))),
        };
        let declaration = match &ty {
            Type::Struct(_, fields) => self.declare_struct(&ty, fields),
            Type::Enum(_, variants) => self.declare_enum(&ty, variants),
            _ => String::new(),
        };
        self.compounds.push(ty);
        declaration
    }

    fn fields(&mut self, count: std::ops::Range<usize>) -> Vec<Type> {
        let field = |it: &mut Self| if it.one_in(8) { Type::Noisy } else { it.any_type() };
        self.several(count, field)
    }

    fn declare_struct(&mut self, ty: &Type, fields: &[Type]) -> String {
        let layout = match self.random.u8(..6) {
            0 => "#[repr(C)]",
            1 => "#[repr(align(32))]",
            2 if fields.iter().all(Type::is_scalar) => "#[repr(C, packed)] #[derive(Copy)]",
            _ => "",
        };
        let mix = |(index, field): (usize, &Type)| match field.is_scalar() {
            true => format!("({{ self.{index} }}).mix();"),
            false => format!("self.{index}.mix();"),
        };
        let (mixes, fields): (String, _) =
            (fields.iter().enumerate().map(mix).collect(), list(fields));
        format!(
            "#[derive(Clone)] {layout} struct {ty}({fields});\n\
             impl Mix for {ty} {{ fn mix(&self) {{ {mixes} }} }}\n"
        )
    }

    fn declare_enum(&mut self, ty: &Type, variants: &[Vec<Type>]) -> String {
        let layout = self.pick(&["", "", "", "#[repr(u8)]", "#[repr(i64)]", "#[repr(C)]"]);
        let (mut declared, mut arms) = (String::new(), String::new());
        for (index, fields) in variants.iter().enumerate() {
            let names = || (0..fields.len()).map(|field| format!("f{field}"));
            let mixes: String = names().map(|name| format!("{name}.mix();")).collect();
            _ = write!(declared, "V{index}({}), ", list(fields));
            _ = write!(
                arms,
                "Self::V{index}({}) => {{ mix_word({index}); {mixes} }}",
                list(names())
            );
        }
        format!(
            "#[derive(Clone)] {layout} enum {ty} {{ {declared} }}\n\
             impl Mix for {ty} {{ fn mix(&self) {{ match self {{ {arms} }} }} }}\n"
        )
    }
}
