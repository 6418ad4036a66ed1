//! What a trait's method must be for Java to implement it.

use syn::{FnArg, GenericParam, ReceiverKind, ReturnType, Type};

use super::async_methods::future_of;
use crate::problems::Problems;
use crate::shim::Taking;
use crate::types;

pub fn taking(source: &syn::Signature) -> Option<Taking> {
    match &source.receiver()?.kind {
        ReceiverKind::Reference(_, _, None) => Some(Taking::Shared),
        ReceiverKind::Reference(..) => Some(Taking::Mutable),
        ReceiverKind::Typed(_, ty) => {
            matches!(&**ty, Type::Path(it) if types::last_name(&it.path) == "Arc")
                .then_some(Taking::Counted)
        }
        _ => None,
    }
}

/// `None` if it cannot be exported.
pub fn check_method(source: &syn::Signature, problems: &mut Problems) -> Option<Taking> {
    let mut is_sound = true;
    let mut refuse = |at: &dyn quote::ToTokens, message: &str| {
        problems.add(at, message);
        is_sound = false;
    };
    if let Some(param) =
        source.generics.params.iter().find(|param| !matches!(param, GenericParam::Lifetime(_)))
    {
        refuse(
            param,
            "an interface's method cannot be generic in Rust; use `&dyn` or a concrete type, or `#[jvm::skip]` it",
        );
    }
    let params = source
        .inputs
        .iter()
        .filter_map(|input| if let FnArg::Typed(typed) = input { Some(&*typed.ty) } else { None });
    let future = future_of(source);
    let result = match (&future, &source.output) {
        (Some(future), _) => Some(&future.yielded),
        (None, ReturnType::Type(_, ty)) => Some(&**ty),
        (None, ReturnType::Default) => None,
    };
    for ty in params.clone().filter(|_| future.is_some()) {
        if matches!(types::bare(ty), Type::Reference(to) if to.mutability.is_some()) {
            refuse(
                ty,
                "Java's future outlives its call, so it cannot change this; take it by value, and return the new one",
            );
        }
    }
    for ty in params.chain(result) {
        types::walk(ty, |inner| {
            if matches!(inner, Type::ImplTrait(_)) || types::is_named(inner, "Self") {
                refuse(
                    inner,
                    "this differs for each implementation; use `&dyn` or `Box<dyn>`, or `#[jvm::skip]` the method",
                );
            }
            true
        });
    }
    if taking(source).is_none() {
        refuse(
            &source.ident,
            "an interface's method takes `&self`, `&mut self` or `self: Arc<Self>`; make this a free function, or `#[jvm::skip]` it",
        );
    }
    if let Some(ty) = result.filter(|ty| future.is_some() || !is_lent_text(ty)) {
        let message = "a Java implementation has nothing to lend; return an owned value, such as `Vec<T>` for `&[T]`";
        types::refuse_references(ty, |_| true, message, problems);
    }
    taking(source).filter(|_| is_sound)
}

/// A `&str` that borrows from `self`, which the proxy can keep.
pub fn is_lent_text(ty: &Type) -> bool {
    matches!(types::bare(ty), Type::Reference(to) if to.lifetime.is_none() && to.mutability.is_none() && types::is_named(&to.elem, "str"))
}
