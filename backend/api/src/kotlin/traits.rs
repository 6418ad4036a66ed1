//! Lets a Kotlin class implement a trait's method in Kotlin's form alone.
//!
//! The metadata says that Java's form has a body in `DefaultImpls`. kotlinc then gives each
//! implementation a stub that calls that, and it calls Kotlin's form.

use super::bridges::{Place, reverse_bridge};
use super::signature::Signature;
use super::view::KotlinView;
use super::{Additions, Index};
use crate::model::{Body, Class, ClassKind, Role};

pub fn needs_default_impls(java: &Class, index: &Index) -> bool {
    let methods = with_supertraits(java, index).into_iter().flat_map(|owner| &owner.methods);
    java.kind == ClassKind::Trait
        && methods.into_iter().any(|method| Signature::of_overridable(method).needs_bridge())
}

fn with_supertraits<'a>(java: &'a Class, index: &Index<'a>) -> Vec<&'a Class> {
    let mut found = vec![java];
    let mut next = 0;
    while let Some(class) = found.get(next).filter(|class| class.kind == ClassKind::Trait) {
        for &above in class.interfaces.iter().filter_map(|ty| index.get(&ty.class_name()?)) {
            if found.iter().all(|known| known.name != above.name) {
                found.push(above);
            }
        }
        next += 1;
    }
    found
}

impl Additions {
    /// kotlinc looks for inherited bodies here too.
    pub fn add_default_impls(&mut self, view: &mut KotlinView, java: &Class, index: &Index) {
        let mut bodies = self.new_class(java.name.nested("DefaultImpls"), java);
        for owner in with_supertraits(java, index) {
            for method in owner.methods.iter().filter(|it| matches!(it.role, Role::OfTrait(_))) {
                let signature = Signature::of_overridable(method);
                if signature.needs_bridge() {
                    bodies.methods.push(reverse_bridge(java, method, &signature));
                }
                if !matches!(method.body, Body::Abstract) {
                    bodies.methods.push(self.bridge(java, method, &signature, Place::DefaultImpls));
                }
            }
        }
        view.class.kotlin_nested.push(bodies.name.clone());
        self.classes.push(bodies);
    }
}
