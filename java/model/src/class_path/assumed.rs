//! What is known of Kotlin's libraries without their JARs.

use crate::{Access, Class, ClassType, JvmType, Method, MethodType, Name, Param, Type, TypeParam};

const MOST_FUNCTION_PARAMS: usize = 22;
const FLOWS: &str = "kotlinx/coroutines/flow/";

pub fn kotlin_class(name: &str) -> Option<Class> {
    if let Some(count) = name.strip_prefix("kotlin/jvm/functions/Function") {
        return (0..=MOST_FUNCTION_PARAMS)
            .find(|it| it.to_string() == count)
            .map(|count| function(name, count));
    }
    let parent = match name.strip_prefix(FLOWS)? {
        "Flow" => None,
        "SharedFlow" | "StateFlow" | "MutableSharedFlow" | "MutableStateFlow" => Some(ClassType {
            args: vec![Type::variable("T")],
            ..ClassType::raw(format!("{FLOWS}Flow").into())
        }),
        _ => return None,
    };
    // Its methods are unknown, so Rust must not implement it.
    let permitted = Some(Vec::new());
    Some(Class { interfaces: Vec::from_iter(parent), permitted, ..interface(name, ["T".into()]) })
}

fn function(name: &str, count: usize) -> Class {
    let params: Vec<Name> = (1..=count).map(|number| format!("P{number}").into()).collect();
    let invoke = Method {
        name: "invoke".into(),
        access: Access::PUBLIC | Access::ABSTRACT,
        descriptor: MethodType::new(vec![JvmType::object(); count], Some(JvmType::object())),
        type_params: Vec::new(),
        params: params
            .iter()
            .map(|name| Param { name: None, ty: Type::variable(name.clone()) })
            .collect(),
        result: Some(Type::variable("R")),
        throws: Vec::new(),
        deprecation: None,
        annotations: Vec::new(),
        doc: None,
    };
    Class { methods: vec![invoke], ..interface(name, params.into_iter().chain(["R".into()])) }
}

fn interface(name: &str, variables: impl IntoIterator<Item = Name>) -> Class {
    let declare = |name| TypeParam { name, bounds: Vec::new() };
    Class {
        access: Access::PUBLIC | Access::INTERFACE | Access::ABSTRACT,
        type_params: variables.into_iter().map(declare).collect(),
        superclass: Some(ClassType::raw(JvmType::OBJECT.into())),
        ..Class::empty(name.into())
    }
}
