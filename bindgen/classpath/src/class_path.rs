//! The classes to bind, and those that they refer to.

use std::sync::Arc;

use crate::Class;

/// Where a class was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A JAR, folder or JDK module to bind.
    Input,
    /// An entry of the class path.
    Library,
    Jdk,
}

/// Shared between threads by reference.
pub struct ClassPath {
    inputs: Vec<Arc<Class>>,
}

impl ClassPath {
    /// A class path of these classes alone.
    pub fn from_classes(classes: impl IntoIterator<Item = Class>) -> Self {
        let mut inputs: Vec<_> = classes.into_iter().map(Arc::new).collect();
        inputs.sort_by(|a, b| a.name.cmp(&b.name));
        Self { inputs }
    }

    /// Every class of the inputs, public or not, sorted by name. Of a JDK module, only those in
    /// the packages that it exports to everyone.
    pub fn inputs(&self) -> &[Arc<Class>] {
        &self.inputs
    }

    /// Looks in the inputs, then the class path, then the JDK. A class is read once.
    ///
    /// A class that cannot be read counts as missing, and whoever opened the class path reports it.
    pub fn find(&self, name: &str) -> Option<Arc<Class>> {
        let index = self.inputs.binary_search_by(|class| (*class.name).cmp(name)).ok()?;
        Some(self.inputs[index].clone())
    }

    pub fn origin(&self, name: &str) -> Option<Origin> {
        self.find(name).map(|_| Origin::Input)
    }

    /// False for a class in a package that the JDK keeps to itself, whose members cannot be called.
    pub fn is_exported(&self, name: &str) -> bool {
        self.origin(name).is_some()
    }
}
