//! What makes a value a data class.

use ironjar_kotlin::flags::{function, parameter};

use super::base::Members;
use super::bridges::{HIDDEN, call, plain_bridge};
use super::defaults::{MOST_SLOTS, with_masks};
use super::signature::{KotlinParam, Signature};
use crate::bridge::Inputs;
use crate::model::{Body, Class, Method, Param, Role};
use crate::types::WithRustSide;

/// Gives whether it could: the class needs a field, and the user must not have taken the names.
pub fn add_copy(members: &mut Members, java: &Class) -> bool {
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

    let copy = Method::support(java, "copy", Body::Abstract).giving(java.ty());
    let params = constructor.params.iter().map(|it| Param::new(&it.name, it.ty.clone()));
    let copy = Method { params: params.collect(), ..copy };
    let signature = Signature::plain(&copy).erasing_boxes();
    let copy = plain_bridge(&copy, &signature, Inputs::Params, call(java, constructor));
    let name = format!("{}$default", copy.name);
    let (view, [copy], modality) =
        members.place(signature.is_generic, [copy.with_access(HIDDEN)], 0);
    let listed = view.add_function("copy", copy, &signature, function::SYNTHESIZED | modality);
    listed.params.iter_mut().for_each(|param| param.flags = Some(parameter::HAS_DEFAULT));

    let body = Body::CopyWithDefaults(Box::new(Class { methods: Vec::new(), ..java.clone() }));
    let mut with_defaults = Method::support(java, &name, body).taking("original", view.class.ty());
    for KotlinParam { param, .. } in &signature.params {
        with_defaults = with_defaults.taking(&param.name, param.ty.clone().nullable());
    }
    view.class.methods.push(with_masks(with_defaults.giving(java.ty()), count));
    true
}
