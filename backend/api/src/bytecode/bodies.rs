//! The code of each kind of method.

use std::sync::Arc;

use ironjar_classfile::{
    Code, Condition, FieldAccess, Invoke, JvmType, Local, MethodRef, MethodType, access,
};
use ironjar_java_model::{ClassName, TypeKind};
use ironjar_links::runtime;

use super::{bridges, delegations, initializer, structural, unsigned, words};
use crate::bridge::Target;
use crate::declaration::Argument;
use crate::model::{Body, Class, Method};
use crate::shim::{Entries, ShimCall};

pub fn shim_of(method: &Method) -> Option<ShimCall> {
    let MethodType { params, result } = method.erased();
    let this = (!method.is_static()).then(JvmType::object);
    match &method.body {
        Body::Bridge(bridge) => match &bridge.target {
            Target::Shim(callee) => Some(callee.clone()),
            _ => None,
        },
        Body::Shim(shim) | Body::PolledShim(shim) | Body::EqualByShim { shim, .. } => {
            Some(ShimCall::new(*shim, this.into_iter().chain(params), result))
        }
        Body::ShimWithReceivers(shim, count) => Some(ShimCall::new(
            *shim,
            std::iter::repeat_n(JvmType::object(), *count).chain(params),
            result,
        )),
        Body::Adopt(shim) | Body::Construct(shim) => Some(ShimCall::new(*shim, params, this)),
        _ => None,
    }
}

pub fn code(class: &Class, method: &Method, entries: &Entries) -> Code {
    let ty = method.erased();
    let code = if method.is_static() {
        Code::new(&ty)
    } else {
        Code::for_instance(&class.name.binary(), &ty)
    };
    let first = usize::from(!method.is_static());
    let params = (first..first + ty.params.len()).map(|index| code.param(index)).collect();
    let entry = shim_of(method).map(|shim| entries[&shim].clone());
    let mut writer = Writer { code, class, method, params, entry };
    writer.check_nulls();
    writer.body();
    if matches!(method.body, Body::Assign | Body::Adopt(_) | Body::Construct(_) | Body::Super) {
        initializer::set_instance_fields(&mut writer.code, class, entries);
    }
    if class.is_counted && matches!(method.body, Body::Adopt(_) | Body::Construct(_)) {
        let cell = class.field_ref(class.instance_fields().next().expect("an object has a cell"));
        writer.this().field(FieldAccess::Get, &cell);
        writer.this().invoke_static(&runtime::Identities::claim());
    }
    writer.code.ret();
    writer.code
}

struct Writer<'a> {
    code: Code,
    class: &'a Class,
    method: &'a Method,
    /// Without `this`.
    params: Vec<Local>,
    entry: Option<Arc<MethodRef>>,
}

impl Writer<'_> {
    fn check_nulls(&mut self) {
        const TYPE: &str = "(Ljava/lang/Object;Ljava/lang/String;)Ljava/lang/Object;";
        for (param, &local) in self.method.params.iter().zip(&self.params) {
            if matches!(param.ty.kind, TypeKind::Class(_) | TypeKind::Array(_))
                && !param.ty.note.is_nullable
            {
                let check = MethodRef::known("java/util/Objects", "requireNonNull", TYPE);
                self.code.load(local).string(&param.name).invoke_static(&check).pop();
            }
        }
    }

    /// Leaves the result, if there is one.
    fn body(&mut self) {
        let class = self.class;
        match &self.method.body {
            Body::Abstract => unreachable!("an abstract method has no code"),
            Body::Shim(_) => self.call_shim(),
            Body::PolledShim(_) => {
                self.code.load_params();
                self.call_entry().invoke_static(&runtime::Futures::resume());
                self.cast_result();
            }
            Body::ShimWithReceivers(_, count) => {
                (0..*count).for_each(|_| _ = self.this());
                self.call_entry_with_params();
                self.cast_result();
            }
            Body::Bridge(bridge) => {
                bridges::write(&mut self.code, class, self.method, bridge, self.entry.as_ref());
            }
            Body::CopyWithDefaults(made) => bridges::copy_with_defaults(&mut self.code, made),
            Body::Forward(invoke, target) => self.forward(*invoke, target),
            Body::Delegation(delegation) => {
                delegations::write(&mut self.code, delegation);
                self.cast_result();
            }
            Body::VariantException { index, variants, otherwise } => {
                delegations::variant_exception(&mut self.code, index, variants, otherwise);
            }
            Body::Int(value) => _ = self.code.int(*value),
            Body::Get(field) if field.access & access::STATIC != 0 => {
                self.code.field(FieldAccess::GetStatic, &class.field_ref(field));
            }
            Body::Get(field) => _ = self.this().field(FieldAccess::Get, &class.field_ref(field)),
            Body::GetIfInstance(field) => {
                let (own_type, is_own) = (class.name.erased(), self.code.new_label());
                self.code
                    .load(self.params[0])
                    .instance_of(&own_type)
                    .jump(Condition::ZeroNe, is_own);
                self.code.null().ret().bind(is_own).load(self.params[0]).cast(&own_type);
                self.code.field(FieldAccess::Get, &class.field_ref(field));
            }
            Body::Assign => {
                self.this();
                self.call_super([]);
                self.assign(&self.params.clone());
            }
            Body::Adopt(_) => self.adopt(),
            Body::Construct(_) => self.construct(),
            Body::Super => {
                self.code.load_params();
                self.call_super(self.method.erased().params);
            }
            Body::Exception => self.exception(),
            Body::Wrap => {
                let name = class.name.binary();
                let constructor =
                    MethodRef::known(&name, Method::CONSTRUCTOR, "(Ljava/lang/Object;C)V");
                self.code.new_object(&name).dup().load_params().int(0);
                self.code.invoke(Invoke::Special, &constructor);
            }
            Body::Close(cell) => {
                let close = runtime::Api::close();
                self.this().field(FieldAccess::Get, cell).invoke_static(&close);
            }
            Body::CallClosure => self.call_closure(),
            Body::EqualFields => structural::equals(&mut self.code, class),
            Body::HashFields => structural::hash_code(&mut self.code, class),
            Body::ShowFields => structural::to_string(&mut self.code, class),
            Body::WriteObject => unsigned::write_object(&mut self.code),
            Body::ReadObject => unsigned::read_object(&mut self.code, class),
            Body::EqualByShim { peer, index, .. } => self.equal_by_shim(peer, index.as_ref()),
            Body::EnumValues(all) => {
                let array = all.ty.erased();
                let clone =
                    MethodRef::known(&array.constant_name(), "clone", "()Ljava/lang/Object;");
                self.code.field(FieldAccess::GetStatic, &class.field_ref(all));
                self.code.invoke(Invoke::Virtual, &clone).cast(&array);
            }
            Body::EnumValueOf => {
                const TYPE: &str = "(Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/Enum;";
                let value_of = MethodRef::known("java/lang/Enum", "valueOf", TYPE);
                let own_type = class.name.erased();
                self.code.class(&own_type).load_params().invoke_static(&value_of).cast(&own_type);
            }
        }
    }

    fn this(&mut self) -> &mut Code {
        self.code.load(self.code.param(0))
    }

    fn call_entry(&mut self) -> &mut Code {
        self.code.invoke_static(self.entry.as_ref().expect("the body has a shim"))
    }

    fn call_shim(&mut self) {
        self.code.load_params();
        self.call_entry();
        self.cast_result();
    }

    fn call_entry_with_params(&mut self) -> &mut Code {
        self.params.iter().for_each(|&param| _ = self.code.load(param));
        self.call_entry()
    }

    fn cast_result(&mut self) {
        self.method.result.iter().for_each(|result| _ = self.code.cast(&result.erased()));
    }

    /// The first parameter, which may be `this`, is the receiver.
    fn forward(&mut self, invoke: Invoke, target: &Arc<MethodRef>) {
        self.this();
        for (index, ty) in target.ty.params.iter().enumerate() {
            self.code.load(self.code.param(index + 1)).cast(ty);
        }
        self.code.invoke(invoke, target);
        if target.ty.result != self.method.erased().result {
            self.cast_result();
        }
    }

    fn call_super(&mut self, params: impl IntoIterator<Item = JvmType>) {
        let ty = MethodType::new(params, None);
        let constructor = MethodRef::new(&self.class.superclass_name(), Method::CONSTRUCTOR, ty);
        self.code.invoke(Invoke::Special, &constructor);
    }

    fn assign(&mut self, values: &[Local]) {
        let class = self.class;
        for (field, &value) in class.instance_fields().zip(values) {
            self.this().load(value).field(FieldAccess::Put, &class.field_ref(field));
        }
    }

    fn adopt(&mut self) {
        let class = self.class;
        self.this();
        self.call_super([]);
        let made = self.code.new_local(class.name.erased());
        self.call_entry_with_params().cast(&class.name.erased()).store(made);
        for field in class.instance_fields().map(|field| class.field_ref(field)) {
            self.this().load(made).field(FieldAccess::Get, &field).field(FieldAccess::Put, &field);
        }
    }

    /// The cell is set first, since the superclass's constructor may call a Rust method.
    fn construct(&mut self) {
        let cell = self.class.instance_fields().next().map(|it| self.class.field_ref(it));
        self.this();
        self.call_entry_with_params().field(FieldAccess::Put, &cell.expect("an object has a cell"));
        self.this();
        let arguments = self.method.super_arguments();
        for (ty, argument) in arguments {
            match argument {
                Argument::Param(index) => self.code.load(self.params[*index]).cast(ty),
                Argument::Literal(literal) => self.code.literal(literal).cast(ty),
                Argument::Null => self.code.null(),
            };
        }
        self.call_super(arguments.iter().map(|it| it.0.clone()));
    }

    /// No branch may come before the superclass's constructor, so the JDK picks the text.
    fn exception(&mut self) {
        const OR_ELSE: &str = "(Ljava/lang/Object;)Ljava/lang/Object;";
        let (message, error) = match self.params[..] {
            [message, error] => (Some(message), error),
            _ => (None, self.params[0]),
        };
        self.this();
        if let Some(message) = message {
            const OPTIONAL: &str = "java/util/Optional";
            let of_nullable = MethodRef::known(
                OPTIONAL,
                "ofNullable",
                "(Ljava/lang/Object;)Ljava/util/Optional;",
            );
            self.code.load(message).invoke_static(&of_nullable).load(error);
            self.code.invoke(Invoke::Virtual, &MethodRef::known(OPTIONAL, "orElse", OR_ELSE));
        } else {
            self.code.load(error);
        }
        let text = MethodRef::known(JvmType::OBJECT, "toString", "()Ljava/lang/String;");
        self.code.invoke(Invoke::Virtual, &text);
        self.call_super([JvmType::string()]);
        self.assign(&[error]);
    }

    fn equal_by_shim(&mut self, peer: &ClassName, index: Option<&Arc<MethodRef>>) {
        let (other, different) = (self.params[0], self.code.new_label());
        self.code.load(other).instance_of(&peer.erased()).jump(Condition::ZeroEq, different);
        if let Some(index) = index {
            self.code.load(other).cast(&peer.erased()).invoke(Invoke::Interface, index);
            self.code.jump(Condition::ZeroLt, different);
        }
        self.call_shim();
        self.code.ret().bind(different).int(0);
    }

    fn call_closure(&mut self) {
        let MethodType { params: types, result } = self.method.erased();
        self.this();
        let arguments: Vec<(Local, JvmType)> = self.params.iter().copied().zip(types).collect();
        words::call_object(&mut self.code, &arguments, result.as_ref());
    }
}
