//! Generic signatures (JVMS 4.7.9.1). A declaration has one only if it says more than the descriptor.

use ironjar_classfile::JvmType;
use ironjar_classpath::ClassType;

use crate::declaration::generics::{self, bracketed};
use crate::model::{Class, Field, Form, Method, Type};

pub fn of_class(class: &Class) -> Option<String> {
    if let Some(declared) = class.about.declared_class() {
        let mut declared = declared.clone();
        declared.superclass.iter_mut().for_each(|it| it.name = class.superclass_name());
        let own = |ty: &Type| {
            let name = ty.erased().constant_name();
            declared
                .interfaces
                .iter()
                .find(|it| it.name == name)
                .cloned()
                .unwrap_or(ClassType::raw(name))
        };
        declared.interfaces = class.interfaces.iter().map(own).collect();
        return generics::class_signature(&declared);
    }
    let object = Type::known(JvmType::OBJECT);
    let supertypes =
        || [class.superclass.as_ref().unwrap_or(&object)].into_iter().chain(&class.interfaces);
    let params: String =
        class.type_params.iter().map(|name| format!("{name}:{}", of_type(&object))).collect();
    let is_needed = !params.is_empty() || supertypes().any(is_generic);
    is_needed.then(|| bracketed(params) + &supertypes().map(of_type).collect::<String>())
}

pub fn of_field(field: &Field) -> Option<String> {
    if let Some(declared) = field.about.declaration.as_ref().and_then(|it| it.field()) {
        return generics::field_signature(declared);
    }
    is_generic(&field.ty).then(|| of_type(&field.ty))
}

pub fn of_method(method: &Method) -> Option<String> {
    if let Some(declared) = method.about.declared_method() {
        return generics::method_signature(&declared.method);
    }
    let params = || method.params.iter().map(|param| &param.ty);
    params().chain(&method.result).any(is_generic).then(|| {
        let result = method.result.as_ref().map_or("V".to_owned(), of_type);
        format!("({}){result}", params().map(of_type).collect::<String>())
    })
}

fn is_generic(ty: &Type) -> bool {
    matches!(&ty.form, Form::Variable(_))
        || matches!(&ty.form, Form::Class(_, args) if !args.is_empty())
}

fn of_type(ty: &Type) -> String {
    match &ty.form {
        Form::Class(name, args) => {
            format!("L{}{};", name.binary(), bracketed(args.iter().map(of_type).collect()))
        }
        Form::Variable(name) => format!("T{name};"),
        Form::Primitive(_) | Form::Array(_) => ty.erased().to_string(),
    }
}
