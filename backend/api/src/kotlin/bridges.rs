//! The method by which Kotlin reaches one of Java's, from wherever Kotlin looks for it.

use ironjar_classfile::{Invoke, access};
use ironjar_java_model::ClassName;
use ironjar_schema::Kind;

use super::Additions;
use super::signature::{Delivery, KotlinParam, Signature};
use super::types::KotlinType;
use crate::bridge::{Adapter, Bridge, Conversion, Finish, Inputs, Target};
use crate::bytecode::shim_of;
use crate::model::{About, Body, Class, ClassKind, Field, Method, Param};
use crate::types::Type;

const STATIC: u16 = access::PUBLIC | access::STATIC;
/// Only Kotlin sees a member with these flags.
pub const HIDDEN: u16 = access::PUBLIC | access::SYNTHETIC;

/// Where a bridge stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// Beside Java's method, and hidden from Java.
    Member,
    Companion,
    /// Static, with any receiver as the first parameter.
    Facade,
    /// As `Facade`, but it runs the trait's default body, whatever overrides that.
    DefaultImpls,
}

impl Additions {
    /// The bridge to `java`, a method or constructor of `owner`.
    pub fn bridge(
        &mut self,
        owner: &Class,
        java: &Method,
        signature: &Signature,
        place: Place,
    ) -> Method {
        let is_polled = matches!(java.body, Body::PolledShim(_))
            && matches!(signature.delivery, Delivery::Suspending(_));
        let is_direct = place == Place::DefaultImpls || is_polled && owner.kind != ClassKind::Trait;
        let target = match shim_of(java).filter(|_| is_direct) {
            Some(shim) => Target::Shim(shim),
            None => call(owner, java),
        };
        let finish = match signature.delivery {
            Delivery::Same | Delivery::Cold(_) => Finish::Same,
            Delivery::Converted => Finish::ToKotlin(stream_conversion(java)),
            Delivery::ValueClass(number) => Finish::Narrow(number),
            Delivery::Suspending(conversion) if is_polled && is_direct => {
                Finish::Resume { conversion, shares_context: may_call_back(java) }
            }
            Delivery::Suspending(conversion) => Finish::Await(conversion),
        };
        let inputs = if place == Place::Companion { Inputs::Params } else { Inputs::ThisAndParams };
        let adapters = signature.params.iter().map(|it| it.adapter.clone()).collect();
        let mut bridge = Bridge { inputs, adapters, target, finish };

        let receiver = (!java.is_static() && !java.is_constructor()).then(|| receiver_of(owner));
        let mut method = signature.applied_to(java);
        if let Delivery::Cold(conversion) = signature.delivery {
            let captured = receiver.iter().chain(&method.params);
            let target = self.add_supplier(owner, captured, bridge);
            bridge =
                Bridge { inputs, adapters: Vec::new(), target, finish: Finish::Cold(conversion) };
        }
        method.about.annotations.clear();
        method.params.iter_mut().for_each(|param| param.annotations.clear());
        method.body = Body::Bridge(Box::new(bridge));
        match place {
            Place::Member => method.with_access(HIDDEN),
            Place::Companion => method.with_access(access::PUBLIC),
            Place::Facade | Place::DefaultImpls => into_static(method, receiver),
        }
    }

    /// Adds a `Supplier` that keeps the arguments and runs `bridge` on them, and gives its constructor.
    fn add_supplier<'a>(
        &mut self,
        owner: &Class,
        captured: impl Iterator<Item = &'a Param>,
        bridge: Bridge,
    ) -> Target {
        let simple = format!("{}$Flow${}", owner.name.path.join("$"), self.classes.len());
        let mut class = self.new_class(ClassName::new(&owner.name.package, &simple), owner);
        class.interfaces.push(Type::raw("java/util/function/Supplier"));
        let mut constructor = Method::support(&class, Method::CONSTRUCTOR, Body::Assign);
        for Param { name, ty, .. } in captured.cloned() {
            constructor = constructor.taking(&name, ty.clone());
            let access = access::PRIVATE | access::FINAL;
            class.fields.push(Field { access, name, ty, about: About::default(), value: None });
        }
        let body = Body::Bridge(Box::new(Bridge { inputs: Inputs::Fields, ..bridge }));
        let get = Method::support(&class, "get", body).giving(Type::object());
        let target = call(&class, &constructor);
        class.methods = vec![constructor, get];
        self.classes.push(class);
        target
    }
}

/// Java's form of a trait's method, for an implementation that has only Kotlin's.
pub fn reverse_bridge(owner: &Class, java: &Method, signature: &Signature) -> Method {
    let finish = match signature.delivery {
        Delivery::Suspending(conversion) => Finish::Follow(conversion),
        Delivery::Cold(_) | Delivery::Converted => Finish::ToJava(stream_conversion(java)),
        Delivery::ValueClass(number) => Finish::Widen(number),
        Delivery::Same => Finish::Same,
    };
    let target = call(owner, &signature.applied_to(java));
    let reversed = |param: &KotlinParam| match param.adapter {
        Adapter::Widen(number) => Adapter::Narrow(number),
        _ => Adapter::Same,
    };
    let adapters = signature.params.iter().map(reversed).collect();
    let body = Body::Bridge(Box::new(Bridge { inputs: Inputs::Params, adapters, target, finish }));
    into_static(Method { body, ..java.clone() }, Some(receiver_of(owner)))
}

/// Kotlin's form of `java`, which stands for an access to a field or a constructor.
pub fn plain_bridge(
    java: &Method,
    signature: &Signature,
    inputs: Inputs,
    target: Target,
) -> Method {
    let finish = match signature.delivery {
        Delivery::ValueClass(number) => Finish::Narrow(number),
        _ => Finish::Same,
    };
    let adapters = signature.params.iter().map(|it| it.adapter.clone()).collect();
    let body = Body::Bridge(Box::new(Bridge { inputs, adapters, target, finish }));
    Method { body, ..signature.applied_to(java) }
}

pub fn call(owner: &Class, method: &Method) -> Target {
    match owner.invocation(method) {
        (Invoke::Special, constructor) => Target::New(constructor),
        (invoke, reference) => Target::Call(invoke, reference),
    }
}

fn receiver_of(owner: &Class) -> Param {
    Param::new("$this", owner.ty())
}

fn into_static(mut method: Method, receiver: Option<Param>) -> Method {
    method.params.splice(..0, receiver);
    method.with_access(STATIC)
}

fn stream_conversion(java: &Method) -> Conversion {
    java.result.as_ref().and_then(KotlinType::flow).expect("the result is a flow").1
}

/// Sharing the context costs as much as the rest of a call, so one on plain data goes without.
fn may_call_back(java: &Method) -> bool {
    let is_plain =
        |ty: &Type| ty.is_primitive() || matches!(ty.note.rust, Kind::String | Kind::Array);
    !java.is_static() || !java.params.iter().all(|param| is_plain(&param.ty))
}
