//! What makes a value a data class.

use ironjar_classfile::{JvmType, access};
use ironjar_kotlin::flags::{function, parameter};

use super::bridges::call;
use super::sheet::Sheet;
use super::signature::Signature;
use crate::bridge::{Bridge, Finish, Inputs};
use crate::mapping::int;
use crate::model::{Body, Class, Method, Role, Type};

/// `copy$default` also takes the original, its masks and a marker, and the JVM allows 255.
const MOST_SLOTS: u32 = 245;

/// Gives whether it could: the class needs a field, and the user must not have taken the names.
pub fn add_copy(sheet: &mut Sheet, java: &Class) -> bool {
    let count = java.instance_fields().count();
    let is_component = |it: &&Method| it.role == Role::Accessor && it.name.starts_with("component");
    let constructor = &java.methods.iter().find(|it| matches!(it.body, Body::Assign));
    let Some(constructor) = constructor.filter(|it| it.erased().param_slots() <= MOST_SLOTS) else {
        return false;
    };
    if count == 0
        || java.methods.iter().filter(is_component).count() != count
        || java.methods.iter().any(|method| method.name == "copy")
    {
        return false;
    }

    let target = call(java, constructor);
    let bridge =
        Bridge { inputs: Inputs::Params, adapters: Vec::new(), target, finish: Finish::Same };
    let copy = Method::support(java, "copy", Body::Bridge(Box::new(bridge))).giving(java.ty());
    let copy = Method { params: constructor.params.clone(), ..copy };
    let signature = Signature::of_java(&copy);
    let hidden = access::PUBLIC | access::SYNTHETIC;
    let listed =
        sheet.add_function("copy", copy.with_access(hidden), &signature, function::SYNTHESIZED);
    listed.params.iter_mut().for_each(|param| param.flags = Some(parameter::HAS_DEFAULT));

    let mut with_defaults =
        Method::support(java, "copy$default", Body::CopyWithDefaults).taking("original", java.ty());
    for param in &constructor.params {
        with_defaults = with_defaults.taking(&param.name, param.ty.clone().nullable());
    }
    for _ in 0..count.div_ceil(32) {
        with_defaults = with_defaults.taking("mask", int());
    }
    let with_defaults = with_defaults.taking("marker", Type::known(JvmType::OBJECT).nullable());
    sheet.class.methods.push(with_defaults.giving(java.ty()).with_access(hidden | access::STATIC));
    true
}
