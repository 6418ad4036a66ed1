//! How Kotlin sees one method.

use ironjar_schema::Kind;

use super::types::{CONTINUATION, FLOW, KotlinType, Side, is_future};
use crate::bridge::{Adapter, Conversion, ValueClass};
use crate::model::{Body, Method, Param};
use crate::types::{RustSide, Type, WithRustSide};

#[derive(Clone)]
pub struct Signature {
    pub receiver: Option<KotlinType>,
    pub params: Vec<KotlinParam>,
    pub result: KotlinType,
    pub delivery: Delivery,
    /// Whether it has the type parameters of a [base](super::base).
    pub is_generic: bool,
}

#[derive(Clone)]
pub struct KotlinParam {
    /// As the JVM has it.
    pub param: Param,
    pub ty: KotlinType,
    pub adapter: Adapter,
}

/// How the result differs from Java's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Same,
    Suspending(Conversion),
    /// A flow that calls the method for each collection. The conversion is that of the items.
    Cold(Conversion),
    /// An `Option` of a stream.
    Converted,
    ValueClass(ValueClass),
}

impl Signature {
    /// The method as it is.
    pub fn of_java(method: &Method) -> Self {
        let param = |param: &Param| KotlinParam {
            param: param.clone(),
            ty: KotlinType::of(&param.ty, Side::Param),
            adapter: Adapter::Same,
        };
        let result = method.result.as_ref().map(|ty| KotlinType::of(ty, Side::Result));
        Self {
            receiver: None,
            params: method.params.iter().map(param).collect(),
            result: result.unwrap_or_else(KotlinType::unit),
            delivery: Delivery::Same,
            is_generic: false,
        }
    }

    /// With unsigned types, and else as it is.
    pub fn plain(method: &Method) -> Self {
        Self::with_value_classes(method, true)
    }

    fn with_value_classes(method: &Method, takes_boxes: bool) -> Self {
        let unsigned = |ty: &Type| {
            ValueClass::of(ty).filter(|it| it.differs() && (takes_boxes || !it.is_boxed))
        };
        let mut signature = Self::of_java(method);
        for KotlinParam { param, ty, adapter } in &mut signature.params {
            if let Some(number) = unsigned(&param.ty) {
                param.ty = kotlin_form(number);
                (*ty, *adapter) =
                    (KotlinType::value_class(number, number.is_boxed), Adapter::Widen(number));
            }
        }
        if let Some(number) = method.result.as_ref().and_then(unsigned) {
            signature.result = KotlinType::value_class(number, number.is_boxed);
            signature.delivery = Delivery::ValueClass(number);
        }
        signature
    }

    /// For a class that Java sees: with a type parameter for each box of Kotlin's.
    pub fn erasing_boxes(mut self) -> Self {
        for KotlinParam { param, ty, adapter } in &mut self.params {
            if let Adapter::Widen(ValueClass { rank, is_boxed: true }) = *adapter {
                (param.ty, *ty) = (any(), KotlinType::variable(rank).nullable());
                self.is_generic = true;
            }
        }
        if let Delivery::ValueClass(ValueClass { rank, is_boxed: true }) = self.delivery {
            (self.result, self.is_generic) = (KotlinType::variable(rank).nullable(), true);
        }
        self
    }

    /// A trait's method. kotlinc cannot give an implementation a default body from a base, so a
    /// method that has one keeps Java's boxes.
    pub fn of_overridable(method: &Method) -> Self {
        let is_required = matches!(method.body, Body::Abstract);
        Self::with_value_classes(method, is_required).awaiting(method).erasing_boxes()
    }

    /// With `suspend` for a future and a flow for a stream, but only as the result.
    fn awaiting(self, method: &Method) -> Self {
        let (result, delivery) = match &method.result {
            Some(future) if is_future(future) => {
                let (output, conversion) = KotlinType::boxed(&future.args()[0]);
                (output, Delivery::Suspending(conversion))
            }
            Some(stream) if stream.note.rust == Kind::Stream => match KotlinType::flow(stream) {
                Some((flow, _)) if stream.note.is_nullable => (flow, Delivery::Converted),
                Some((flow, _)) => (flow, Delivery::Cold(KotlinType::boxed(&stream.args()[0]).1)),
                None => return self,
            },
            _ => return self,
        };
        Self { result, delivery, ..self }
    }

    /// As kotlinc would have written it.
    pub fn of(method: &Method) -> Self {
        let mut signature = Self::plain(method).awaiting(method);
        for param in &mut signature.params {
            if let Some((ty, class, adapter)) = KotlinType::adapted(&param.param.ty) {
                let is_nullable = param.param.ty.note.is_nullable;
                param.param.ty =
                    Type::raw(&class).noted(RustSide { is_nullable, ..RustSide::default() });
                (param.ty, param.adapter) = (ty, adapter);
            }
        }
        signature
    }

    /// Whether Java's method cannot serve.
    pub fn needs_bridge(&self) -> bool {
        self.delivery != Delivery::Same || self.params.iter().any(|it| it.adapter != Adapter::Same)
    }

    /// Whether it differs from Java's in more than its unsigned integers.
    pub fn has_coroutines(&self) -> bool {
        !matches!(self.delivery, Delivery::Same | Delivery::ValueClass(_))
            || self
                .params
                .iter()
                .any(|it| matches!(it.adapter, Adapter::Convert(..) | Adapter::Lambda(..)))
    }

    /// Keeps a bridge apart from Java's overloads, and from what looks for getters.
    pub fn jvm_name(&self, java: &str) -> String {
        let converts = matches!(self.delivery, Delivery::ValueClass(_))
            || self.params.iter().any(|it| matches!(it.adapter, Adapter::Widen(_)));
        if converts { format!("unsigned${java}") } else { java.to_owned() }
    }

    /// Whether kotlinc would mangle the method's name.
    pub fn has_value_class(&self) -> bool {
        self.params.iter().map(|it| &it.ty).chain([&self.result]).any(|ty| ty.is_value_class)
    }

    /// `java` with the parameters and the result that this signature has on the JVM.
    pub fn applied_to(&self, java: &Method) -> Method {
        let params = self.params.iter().map(|it| it.param.clone()).collect();
        let method =
            Method { name: self.jvm_name(&java.name), params, throws: None, ..java.clone() };
        match self.delivery {
            Delivery::Same => method,
            Delivery::ValueClass(number) if number.is_boxed && self.is_generic => {
                method.giving(any())
            }
            Delivery::ValueClass(number) => method.giving(kotlin_form(number)),
            Delivery::Cold(_) | Delivery::Converted => method.giving(Type::raw(FLOW)),
            Delivery::Suspending(_) => {
                method.taking("$completion", Type::raw(CONTINUATION).nullable()).giving(any())
            }
        }
    }
}

fn any() -> Type {
    Type::object().nullable()
}

fn kotlin_form(number: ValueClass) -> Type {
    match number.is_boxed {
        true => Type::raw(number.class()).nullable(),
        false => Type::from(&number.bits().ty),
    }
}
