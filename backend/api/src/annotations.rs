//! Gives an annotation's values the types that it declares for them, as javac does.
//!
//! One that is not on the class path keeps the types of its literals.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use ironjar_classfile::{Annotation, Element, JvmType, Literal};
use ironjar_java_model::inheritance::FindClass;

use crate::model::{About, Class};

pub fn fit(classes: &mut [Class], find: FindClass) -> Result<()> {
    let fit_all = |annotations: &mut [Annotation], origin: &str| {
        let fitted = annotations.iter_mut().try_for_each(|it| fit_annotation(it, find));
        fitted.with_context(|| format!("the `java` option of {origin} has a wrong annotation"))
    };
    let fit_own = |about: &mut About| match &mut about.declaration {
        Some(declaration) => fit_all(&mut Arc::make_mut(declaration).annotations, &about.origin),
        None => Ok(()),
    };
    for class in classes {
        fit_own(&mut class.about)?;
        class.fields.iter_mut().try_for_each(|field| fit_own(&mut field.about))?;
        for method in &mut class.methods {
            fit_own(&mut method.about)?;
            for param in &mut method.params {
                fit_all(&mut param.annotations, &method.about.origin)?;
            }
        }
    }
    Ok(())
}

fn fit_annotation(annotation: &mut Annotation, find: FindClass) -> Result<()> {
    let Some(class) = annotation.elements.first().and_then(|_| find(&annotation.class)) else {
        return Ok(());
    };
    let shown = annotation.class.replace('/', ".");
    for (name, value) in &mut annotation.elements {
        let declared = class.methods.iter().find(|it| it.name == *name);
        let Some(ty) = declared.and_then(|it| it.descriptor.result.as_ref()) else {
            bail!("`@{shown}` has no element `{name}`")
        };
        if !fit_element(value, ty, find)? {
            bail!("the `{name}` of `@{shown}` is a `{}`, which this value is not", ty.spelled());
        }
    }
    Ok(())
}

/// Gives whether it fits.
fn fit_element(value: &mut Element, ty: &JvmType, find: FindClass) -> Result<bool> {
    let is = |class: &str| *ty == JvmType::class(class);
    match (&mut *value, ty) {
        (Element::Array(all), JvmType::Array(element)) => {
            all.iter_mut().try_fold(true, |fits, it| Ok(fits && fit_element(it, element, find)?))
        }
        (_, JvmType::Array(_)) => {
            *value = Element::Array(vec![value.clone()]);
            fit_element(value, ty, find)
        }
        (Element::Literal(own, literal), _) => {
            let Some(converted) = convert(own, literal, ty) else { return Ok(false) };
            *value = Element::Literal(ty.clone(), converted);
            Ok(true)
        }
        (Element::Annotation(inner), _) => fit_annotation(inner, find).map(|()| is(&inner.class)),
        (Element::Enum(class, _), _) => Ok(is(class)),
        (Element::Class(_), _) => Ok(is("java/lang/Class")),
        _ => Ok(false),
    }
}

/// Java's conversions of a constant in an assignment.
fn convert(own: &JvmType, literal: &Literal, ty: &JvmType) -> Option<Literal> {
    let whole = match *literal {
        _ if own == ty => return Some(literal.clone()),
        Literal::Int(value) if *own == JvmType::Int => i64::from(value),
        Literal::Long(value) if matches!(ty, JvmType::Float | JvmType::Double) => value,
        Literal::Float(value) if *ty == JvmType::Double => {
            return Some(Literal::Double(value.into()));
        }
        _ => return None,
    };
    match ty {
        JvmType::Byte => i8::try_from(whole).ok().map(|it| Literal::Int(it.into())),
        JvmType::Short => i16::try_from(whole).ok().map(|it| Literal::Int(it.into())),
        JvmType::Char => u16::try_from(whole).ok().map(|it| Literal::Int(it.into())),
        JvmType::Long => Some(Literal::Long(whole)),
        JvmType::Float => Some(Literal::Float(whole as f32)),
        JvmType::Double => Some(Literal::Double(whole as f64)),
        _ => None,
    }
}
