//! The code of the methods that only pick or fill in a call of another.

use std::sync::Arc;

use ironjar_classfile::{Code, Condition, Invoke, JvmType, MethodRef, Op};

use super::value_classes::narrow;
use crate::delegation::{DefaultValue, Delegation, Supplied};

/// Leaves the result, if there is one.
pub fn write(code: &mut Code, Delegation { target: (invoke, target), arguments }: &Delegation) {
    let first = arguments.len() - target.ty.params.len();
    for (argument, ty) in arguments[first..].iter().zip(&target.ty.params) {
        if let Supplied::Masked { param, mask, bit, default, form } = argument {
            let given = code.new_label();
            code.load_param(*mask).int(1 << bit).op(Op::IAnd).jump(Condition::ZeroEq, given);
            code.invoke_static(default);
            form.map(|class| narrow(code, class));
            let local = code.param(*param);
            code.cast(ty).store(local).bind(given);
        }
    }
    for argument in arguments {
        match argument {
            Supplied::Param(param) | Supplied::Masked { param, .. } => code.load_param(*param),
            Supplied::Default(DefaultValue::Null) => code.null(),
            Supplied::Default(DefaultValue::Computed(default)) => code.invoke_static(default),
        };
    }
    code.invoke(*invoke, target);
}

/// The parameters are the message and the error.
pub fn variant_exception(
    code: &mut Code,
    (invoke, index): &(Invoke, Arc<MethodRef>),
    variants: &[Arc<MethodRef>],
    otherwise: &Arc<MethodRef>,
) {
    let construct = |code: &mut Code, constructor: &Arc<MethodRef>| {
        code.new_object(&constructor.owner).dup().load_param(0).cast(&JvmType::string());
        code.load_param(1).cast(&constructor.ty.params[1]).invoke(Invoke::Special, constructor);
    };
    let labels = Vec::from_iter(variants.iter().map(|_| code.new_label()));
    let (plain, refused) = (code.new_label(), code.new_label());
    code.load_param(1).cast(&otherwise.ty.params[1]).invoke(*invoke, index);
    code.switch((0..).zip(labels.iter().copied()).collect(), plain);
    for (constructor, &label) in variants.iter().zip(&labels) {
        construct(code.bind(label), constructor);
        code.ret();
    }
    // Another JAR, earlier on the class path, may have the exception as a final class.
    let end = code.here();
    code.catch(labels[0], end, &"java/lang/LinkageError".into(), refused);
    code.bind(refused).pop().bind(plain);
    construct(code, otherwise);
}
