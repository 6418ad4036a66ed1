//! Types and type parameters.

use anyhow::{Result, ensure};
use ironjar_java_model::{ClassType, JvmType, Name, Type, TypeKind, TypeParam, Wildcard};

use super::tokens::Parser;

/// A name with no package is in `java.lang`.
pub(super) fn binary_name(dotted: &str) -> Name {
    match dotted.contains('.') {
        true => dotted.replace('.', "/").into(),
        false => format!("java/lang/{dotted}").into(),
    }
}

impl Parser<'_> {
    pub(super) fn ty(&mut self) -> Result<Type> {
        let word = self.peek();
        ensure!(word != "void", self.expected("a type"));
        let mut kind = if let Some(primitive) = JvmType::of_keyword(word) {
            self.take(word);
            TypeKind::Primitive(primitive)
        } else if self.variables.iter().any(|it| *it.name == *word) {
            TypeKind::Variable(self.simple_name()?)
        } else {
            TypeKind::Class(self.class_type()?)
        };
        while self.take("[") {
            self.expect("]")?;
            kind = TypeKind::Array(Box::new(kind.into()));
        }
        Ok(kind.into())
    }

    pub(super) fn class_type(&mut self) -> Result<ClassType> {
        let mut class = ClassType::raw(binary_name(self.class_name()?));
        if self.take("<") {
            class.args = self.list_until(">", Self::type_argument)?;
        }
        Ok(class)
    }

    fn type_argument(&mut self) -> Result<Type> {
        Ok(if !self.take("?") {
            self.reference_type()?
        } else if self.take("extends") {
            self.reference_type()?.as_bound_of(Wildcard::Extends)
        } else if self.take("super") {
            self.reference_type()?.as_bound_of(Wildcard::Super)
        } else {
            Type::any()
        })
    }

    fn reference_type(&mut self) -> Result<Type> {
        let ty = self.ty()?;
        ensure!(!matches!(ty.kind, TypeKind::Primitive(_)), "a primitive is no type argument");
        Ok(ty)
    }

    /// Reads `<..>` if it is next, and brings its variables into scope.
    pub(super) fn type_params(&mut self) -> Result<Vec<TypeParam>> {
        if !self.take("<") {
            return Ok(Vec::new());
        }
        // A bound may name a later variable, so the first reading only finds the names.
        let (start, outer) = (self.rest, self.variables.clone());
        let mut params = Vec::new();
        for _ in 0..2 {
            self.rest = start;
            params = self.list_until(">", |parser| {
                let (name, has_bounds) = (parser.simple_name()?, parser.take("extends"));
                let bounds = has_bounds.then(|| parser.list("&", Self::reference_type));
                Ok(TypeParam { name, bounds: bounds.transpose()?.unwrap_or_default() })
            })?;
            self.variables = [&params[..], &outer].concat();
        }
        for param in &params {
            let next = |it: &&TypeParam| match &it.bounds.first()?.kind {
                TypeKind::Variable(name) => params.iter().find(|other| other.name == *name),
                _ => None,
            };
            let is_cyclic = std::iter::successors(Some(param), next).nth(params.len()).is_some();
            ensure!(!is_cyclic, "`{}` is its own bound", param.name);
        }
        Ok(params)
    }
}
