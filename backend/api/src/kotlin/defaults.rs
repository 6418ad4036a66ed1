//! The `$default` method, which kotlinc calls where an argument is left out.

use ironjar_classfile::access;

use super::bridges::HIDDEN;
use super::signature::{Delivery, KotlinParam, Signature};
use crate::bridge::Adapter;
use crate::delegation::{DefaultValue, Delegation, Supplied};
use crate::model::{Body, Class, Method};
use crate::types::{Type, WithRustSide, int};

/// It also takes the receiver, the masks and a marker, and the JVM allows 255.
pub const MOST_SLOTS: u32 = 245;

/// A flow or a suspend lambda cannot be made of Java's form of a default.
pub fn has_default(param: &KotlinParam) -> bool {
    match param.param.default {
        Some(DefaultValue::Computed(_)) => {
            matches!(param.adapter, Adapter::Same | Adapter::Widen(_))
        }
        ref other => other.is_some(),
    }
}

/// `method` is the one of `class` that has this signature.
pub fn method_for(class: &Class, method: &Method, signature: &Signature) -> Option<Method> {
    if !signature.params.iter().any(has_default) || method.erased().param_slots() > MOST_SLOTS {
        return None;
    }
    let mut filler = Method::support(class, &format!("{}$default", method.name), Body::Abstract);
    let receiver = (!method.is_static()).then(|| class.ty());
    for ty in receiver.into_iter().chain(method.params.iter().map(|it| it.ty.clone())) {
        filler = filler.taking("", ty.nullable());
    }
    let masks = filler.params.len();
    let first = masks
        - signature.params.len()
        - usize::from(matches!(signature.delivery, Delivery::Suspending(_)));
    let arguments = (0..masks).map(|param| {
        let own =
            param.checked_sub(first).and_then(|index| Some((index, signature.params.get(index)?)));
        match own
            .filter(|(_, it)| has_default(it))
            .map(|(index, it)| (index, &it.param.default, &it.adapter))
        {
            Some((index, Some(DefaultValue::Computed(default)), adapter)) => {
                let form = if let Adapter::Widen(class) = adapter { Some(*class) } else { None };
                Supplied::Masked {
                    param,
                    mask: masks + index / 32,
                    bit: index % 32,
                    default: default.clone(),
                    form,
                }
            }
            // The caller passes null.
            _ => Supplied::Param(param),
        }
    });
    let delegation =
        Delegation { target: class.invocation(method), arguments: arguments.collect() };
    (filler.body, filler.result) = (Body::Delegation(Box::new(delegation)), method.result.clone());
    Some(with_masks(filler, signature.params.len()))
}

/// Ends the parameters of a `$default` for a function that has so many.
pub fn with_masks(method: Method, params: usize) -> Method {
    let method = (0..params.div_ceil(32)).fold(method, |method, _| method.taking("mask", int()));
    method.taking("marker", Type::object().nullable()).with_access(HIDDEN | access::STATIC)
}
