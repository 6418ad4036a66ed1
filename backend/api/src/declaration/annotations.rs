//! Annotations. An element has the type of its literal, until the declared one is known.

use anyhow::{Result, bail};
use ironjar_classfile::{Annotation, Element, JvmType};

use super::source::nested_with_dots;
use super::tokens::Parser;
use super::types::binary_name;

impl Parser<'_> {
    pub(super) fn annotations(&mut self) -> Result<Vec<Annotation>> {
        let mut annotations = Vec::new();
        while self.take("@") {
            annotations.push(self.annotation()?);
        }
        Ok(annotations)
    }

    fn annotation(&mut self) -> Result<Annotation> {
        let mut annotation = Annotation::marker(&binary_name(self.class_name()?));
        if self.take("(") {
            annotation.elements = self.list_until(")", |parser| {
                let is_named = parser.is_at_name()
                    && parser.rest[parser.peek().len()..].trim_start().starts_with('=');
                let name = if is_named { parser.simple_name()? } else { "value".into() };
                parser.take("=");
                Ok((name, parser.element()?))
            })?;
        }
        Ok(annotation)
    }

    fn element(&mut self) -> Result<Element> {
        if self.take("{") {
            return Ok(Element::Array(self.list_until("}", Self::element)?));
        }
        if self.take("@") {
            return Ok(Element::Annotation(self.annotation()?));
        }
        if let Some((ty, literal)) = self.literal()? {
            return Ok(Element::Literal(ty, literal));
        }
        let (start, name) = (self.position(), self.dotted_name()?);
        if let Some((class, member)) = name.rsplit_once('.') {
            self.respell(start, format!("{}.{member}", nested_with_dots(class)));
        }
        Ok(match name.rsplit_once('.') {
            Some((class, "class")) => Element::Class(
                JvmType::of_keyword(class).unwrap_or_else(|| JvmType::Class(binary_name(class))),
            ),
            Some((class, constant)) => Element::Enum(binary_name(class), constant.into()),
            None => bail!("`{name}` needs its enum's whole name before it"),
        })
    }
}
