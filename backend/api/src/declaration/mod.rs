//! The `java` option: an exact Java declaration, in the spelling of `javap`.

mod annotations;
mod members;
mod source;
mod tokens;
mod types;

use std::sync::Arc;

use anyhow::{Context, Result};
use ironjar_classfile::{Annotation, JvmType, Literal};
use ironjar_java_model::{Class, Field, Method, TypeParam};
use ironjar_schema::items::Label;

pub use self::source::Source;
use self::tokens::Parser;

#[derive(Debug, Clone)]
pub struct Declaration {
    pub source: Source,
    pub annotations: Vec<Annotation>,
    pub subject: Subject,
}

#[derive(Debug, Clone)]
pub enum Subject {
    /// There are only annotations.
    Unchanged,
    Class(Class),
    Method(DeclaredMethod),
    Field(Field),
}

#[derive(Debug, Clone)]
pub struct DeclaredMethod {
    pub method: Method,
    pub param_annotations: Vec<Vec<Annotation>>,
    /// What a constructor passes to `super`.
    pub super_arguments: Vec<(JvmType, Argument)>,
}

#[derive(Debug, Clone)]
pub enum Argument {
    Param(usize),
    Literal(Literal),
    Null,
}

impl Declaration {
    /// `variables` are those of the item's class.
    pub fn of(path: &str, label: &Label, variables: &[TypeParam]) -> Result<Option<Arc<Self>>> {
        let parse = |text: &String| {
            let parsed = Parser::new(text, variables).and_then(|mut it| it.declaration());
            parsed.map(Arc::new).with_context(|| format!("`{path}` cannot have `java = {text:?}`"))
        };
        label.java.as_ref().map(parse).transpose()
    }

    pub fn class(&self) -> Option<&Class> {
        if let Subject::Class(class) = &self.subject { Some(class) } else { None }
    }

    pub fn method(&self) -> Option<&DeclaredMethod> {
        if let Subject::Method(method) = &self.subject { Some(method) } else { None }
    }

    pub fn field(&self) -> Option<&Field> {
        if let Subject::Field(field) = &self.subject { Some(field) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Arc<Declaration>> {
        let label = Label { java: Some(text.into()), ..Label::default() };
        Ok(Declaration::of("f", &label, &[])?.unwrap())
    }

    #[test]
    fn reads_what_javap_prints_for_collections_max() {
        let text = "public static <T extends java.lang.Object & java.lang.Comparable<? super T>> T \
            max(java.util.Collection<? extends T>);";
        let declaration = parse(text).unwrap();
        let method = &declaration.method().unwrap().method;
        assert_eq!(method.descriptor.to_string(), "(Ljava/util/Collection;)Ljava/lang/Object;");
        assert_eq!(
            ironjar_java_model::signature::of_method(method).unwrap(),
            "<T:Ljava/lang/Object;:Ljava/lang/Comparable<-TT;>;>(Ljava/util/Collection<+TT;>;)TT;"
        );
    }

    #[test]
    fn says_what_it_expected() {
        for (text, reason) in [
            ("public void f(int", "expected `)`, found the end"),
            ("public int 3", "expected a name, found `3`"),
            ("@a.B(x = \"open)", "a string has no closing quote"),
            ("public X(int a) { super(b); }", "`b` is no parameter"),
            ("public class Plain", "give the class's package"),
            ("public <T extends T> void f(T t)", "`T` is its own bound"),
        ] {
            let message = format!("{:#}", parse(text).unwrap_err());
            assert!(message.contains(reason), "{text} gave: {message}");
        }
    }
}
