//! The members that have a nullable unsigned integer or duration.
//!
//! A method with `kotlin.UInt` in its descriptor would make reflection on its class, and so Jackson
//! and serialization, need Kotlin's library. So an interface lists such members with a type
//! parameter, which is erased, and the class's metadata extends that with the real types.

use ironjar_java_model::ClassName;
use ironjar_kotlin::flags::{self, class};
use ironjar_kotlin::messages;

use super::Additions;
use super::types::{KotlinType, spelled};
use super::view::KotlinView;
use crate::bridge::ValueClass;
use crate::model::{Body, Class, ClassKind, Method};

/// The metadata of a class that Java sees.
pub struct Members {
    pub own: KotlinView,
    pub base: KotlinView,
}

impl Members {
    /// Gives the view that must list these bridges, them as its class has them, and their modality.
    pub fn place<const N: usize>(
        &mut self,
        is_generic: bool,
        bridges: [Method; N],
        modality: i32,
    ) -> (&mut KotlinView, [Method; N], i32) {
        if !is_generic {
            return (&mut self.own, bridges, modality);
        }
        self.own.class.methods.extend(bridges.clone());
        let declared = bridges.map(|bridge| Method { body: Body::Abstract, ..bridge });
        (&mut self.base, declared, modality.max(flags::OPEN))
    }
}

impl Additions {
    pub fn new_members(&mut self, java: &Class) -> Members {
        let simple = format!("{}$Unsigned", java.name.path.join("$"));
        let base = self.new_class(ClassName::new(&java.name.package, &simple), java);
        Members {
            own: KotlinView::new(Class { methods: Vec::new(), ..java.clone() }),
            base: KotlinView::new(Class { kind: ClassKind::KotlinBase, ..base }),
        }
    }

    /// Gives the class's own view, and the supertype to add if it needs its base.
    pub fn add_base(&mut self, members: Members) -> (KotlinView, Option<KotlinType>) {
        let Members { mut own, mut base } = members;
        if base.is_empty() {
            return (own, None);
        }
        for (class, id) in ValueClass::CLASSES.iter().zip(0..) {
            let name =
                base.strings.index(&format!("Some{}", class.rsplit('/').next().unwrap_or(class)));
            base.message.type_params.push(messages::TypeParameter {
                id,
                name,
                ..Default::default()
            });
        }
        base.message.jvm_flags = Some(class::HAS_JVM_DEFAULTS);
        own.class.interfaces.push(base.class.ty());
        let arguments = ValueClass::CLASSES.map(|class| KotlinType::named(class, Vec::new()));
        let supertype = KotlinType::named(&spelled(&base.class.name), arguments.into());
        self.classes.push(base.into_class(class::INTERFACE | flags::ABSTRACT, Vec::new()));
        (own, Some(supertype))
    }
}
