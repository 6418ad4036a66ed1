//! A class's name in its parts, as source code needs it.

use std::fmt;

use ironjar_classfile::{JvmType, Name};

#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ClassName {
    /// Dotted.
    pub package: String,
    /// The simple names, from the outermost class on.
    pub path: Vec<String>,
}

impl ClassName {
    pub fn new(package: &str, simple: &str) -> Self {
        Self { package: package.to_owned(), path: vec![simple.to_owned()] }
    }

    /// From a name with slashes.
    pub fn parse(binary: &str) -> Self {
        let (package, flat) = binary.rsplit_once('/').unwrap_or(("", binary));
        Self { package: package.replace('/', "."), path: flat.split('$').map(Into::into).collect() }
    }

    pub fn nested(&self, simple: &str) -> Self {
        Self { package: self.package.clone(), path: [&self.path[..], &[simple.into()]].concat() }
    }

    pub fn outer(&self) -> Option<Self> {
        let (_, path) = self.path.split_last().filter(|(_, path)| !path.is_empty())?;
        Some(Self { package: self.package.clone(), path: path.to_vec() })
    }

    pub fn simple(&self) -> &str {
        self.path.last().expect("a class has a name")
    }

    pub fn binary(&self) -> Name {
        let folders = self.package.split_terminator('.').flat_map(|part| [part, "/"]);
        (folders.collect::<String>() + &self.path.join("$")).into()
    }

    pub fn erased(&self) -> JvmType {
        JvmType::Class(self.binary())
    }
}

/// Writes the name as source code has it.
impl fmt::Display for ClassName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dot = if self.package.is_empty() { "" } else { "." };
        write!(f, "{}{dot}{}", self.package, self.path.join("."))
    }
}

impl From<ClassName> for Name {
    fn from(name: ClassName) -> Self {
        name.binary()
    }
}
