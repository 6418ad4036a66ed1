//! How Kotlin sees one method.

use ironjar_classfile::JvmType;
use ironjar_schema::Kind;

use super::types::{CONTINUATION, FLOW, KotlinType, Side, is_future};
use crate::bridge::{Adapter, Conversion};
use crate::model::{Method, Param, Type};

#[derive(Clone)]
pub struct Signature {
    pub receiver: Option<KotlinType>,
    pub params: Vec<KotlinParam>,
    pub result: KotlinType,
    pub delivery: Delivery,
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
        }
    }

    /// With `suspend` for a future and a flow for a stream, but only as the result.
    pub fn of_overridable(method: &Method) -> Self {
        let java = Self::of_java(method);
        let (result, delivery) = match &method.result {
            Some(future) if is_future(future) => {
                let (output, conversion) = KotlinType::boxed(&future.args()[0]);
                (output, Delivery::Suspending(conversion))
            }
            Some(stream) if stream.rust == Kind::Stream => match KotlinType::flow(stream) {
                Some((flow, _)) if stream.is_nullable => (flow, Delivery::Converted),
                Some((flow, _)) => (flow, Delivery::Cold(KotlinType::boxed(&stream.args()[0]).1)),
                None => return java,
            },
            _ => return java,
        };
        Self { result, delivery, ..java }
    }

    /// As kotlinc would have written it.
    pub fn of(method: &Method) -> Self {
        let mut signature = Self::of_overridable(method);
        for param in &mut signature.params {
            if let Some((ty, class, adapter)) = KotlinType::adapted(&param.param.ty) {
                let is_nullable = param.param.ty.is_nullable;
                param.param.ty = Type { is_nullable, ..Type::known(&class) };
                (param.ty, param.adapter) = (ty, adapter);
            }
        }
        signature
    }

    /// Whether Java's method cannot serve.
    pub fn needs_bridge(&self) -> bool {
        self.delivery != Delivery::Same || self.params.iter().any(|it| it.adapter != Adapter::Same)
    }

    /// Whether kotlinc would mangle the method's name.
    pub fn has_unsigned(&self) -> bool {
        self.params.iter().map(|it| &it.ty).chain([&self.result]).any(|ty| ty.is_unsigned)
    }

    /// `java` with the parameters and the result that this signature has on the JVM.
    pub fn applied_to(&self, java: &Method) -> Method {
        let params = self.params.iter().map(|it| it.param.clone()).collect();
        let method = Method { params, throws: None, ..java.clone() };
        match self.delivery {
            Delivery::Same => method,
            Delivery::Cold(_) | Delivery::Converted => method.giving(Type::known(FLOW)),
            Delivery::Suspending(_) => method
                .taking("$completion", Type::known(CONTINUATION).nullable())
                .giving(Type::known(JvmType::OBJECT).nullable()),
        }
    }
}
