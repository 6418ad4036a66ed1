//! A Java class whose methods are Rust's: what a `jvm:implement:` import makes.
//!
//! Method number `i` calls the cell with `i`, `this` and its arguments. If those do not fit a
//! call, they go boxed in one array.

use std::sync::Arc;

use anyhow::Result;
use ironjar_classfile::{
    Class, Code, Field, FieldAccess, FieldRef, Invoke, JvmType, Local, Method, MethodRef,
    MethodType, Name, Op, access,
};
use ironjar_links::{Implemented, runtime};
use ironjar_schema::name_key;

use super::words::{MOST_ARGUMENTS, call_object};
use crate::primitive::Primitive;

const CONSTRUCTOR: &str = "<init>";

pub struct Implementation {
    name: Name,
    class: Implemented,
}

impl Implementation {
    pub fn new(class: Implemented) -> Self {
        let Implemented { superclass, interfaces, super_constructor, methods } = &class;
        let hash = name_key(&format!("{superclass}{interfaces:?}{super_constructor}{methods:?}"));
        let simple =
            interfaces.first().unwrap_or(superclass).rsplit('/').next().unwrap_or_default();
        Self { name: runtime::class(&format!("Rust{simple}${hash:016x}")).into(), class }
    }

    /// It takes the cell, and then what the superclass's does.
    pub fn constructor(&self) -> Arc<MethodRef> {
        let params =
            [JvmType::object()].into_iter().chain(self.class.super_constructor.params.clone());
        MethodRef::new(&self.name, CONSTRUCTOR, MethodType::new(params, None))
    }

    pub fn bytecode(self) -> Result<(Name, Vec<u8>)> {
        let mut class = Class::new(access::PUBLIC | access::FINAL, &self.name);
        let field = self.field();
        class.fields.push(Field {
            access: access::PRIVATE | access::FINAL,
            name: field.name.clone(),
            ty: field.ty.clone(),
            attributes: Vec::new(),
        });
        class.methods.push(self.construction());
        for ((name, ty), number) in self.class.methods.iter().zip(0..) {
            class.methods.push(Method::new(
                access::PUBLIC,
                name,
                ty.clone(),
                self.call(number, ty),
            ));
        }
        (class.superclass, class.interfaces) = (self.class.superclass, self.class.interfaces);
        Ok((self.name, class.to_bytes()?))
    }

    fn field(&self) -> Arc<FieldRef> {
        FieldRef::new(&self.name, "rust$", runtime::RustClosure::CLASS.ty())
    }

    /// The field is set first, since the superclass's constructor may call an overridden method.
    fn construction(&self) -> Method {
        let ty = self.constructor().ty.clone();
        let mut code = Code::for_instance(&self.name, &ty);
        code.load_param(0).load_param(1);
        code.invoke_static(&runtime::RustClosure::around());
        code.field(FieldAccess::Put, &self.field()).load_param(0);
        for index in 2..=ty.params.len() {
            code.load_param(index);
        }
        let inherited = MethodRef::new(
            &self.class.superclass,
            CONSTRUCTOR,
            self.class.super_constructor.clone(),
        );
        code.invoke(Invoke::Special, &inherited).ret();
        Method::new(0, CONSTRUCTOR, ty, code)
    }

    fn call(&self, number: i32, ty: &MethodType) -> Code {
        let mut code = Code::for_instance(&self.name, ty);
        let (this, selector) = (code.param(0), code.new_local(JvmType::Int));
        code.int(number).store(selector);
        let mut arguments = vec![(selector, JvmType::Int), (this, JvmType::object())];
        let params: Vec<(Local, JvmType)> =
            (1..).zip(&ty.params).map(|(index, ty)| (code.param(index), ty.clone())).collect();
        if arguments.len() + params.len() <= MOST_ARGUMENTS {
            arguments.extend(params);
        } else {
            arguments.push((boxed_array(&mut code, &params), JvmType::object()));
        }
        code.load(this).field(FieldAccess::Get, &self.field());
        call_object(&mut code, &arguments, ty.result.as_ref());
        ty.result.iter().for_each(|result| _ = code.cast(result));
        code.ret();
        code
    }
}

fn boxed_array(code: &mut Code, values: &[(Local, JvmType)]) -> Local {
    code.int(values.len() as i32).new_object_array(&JvmType::object());
    for ((local, ty), index) in values.iter().zip(0..) {
        code.dup().int(index).load(*local);
        let boxed = match ty {
            JvmType::Char => Some("java/lang/Character".into()),
            _ => Primitive::of(ty).map(|primitive| primitive.boxed().binary()),
        };
        if let Some(boxed) = boxed {
            let value_of = MethodType::new([ty.clone()], Some(JvmType::class(&boxed)));
            code.invoke_static(&MethodRef::new(&boxed, "valueOf", value_of));
        }
        code.op(Op::ObjectArrayStore);
    }
    let array = code.new_local(JvmType::object());
    code.store(array);
    array
}
