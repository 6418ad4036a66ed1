//! A guess at what a constructor passes to `super`.

use std::collections::BTreeSet;

use ironjar_java_model::{
    Access, Class, ClassPath, JvmType, Method, MethodType, Surface, Type, spelling,
};

/// The parameter types of each of the superclass's constructors.
fn choices(class: &Class, class_path: &ClassPath) -> Vec<Vec<JvmType>> {
    let superclass = class.superclass.as_ref().and_then(|it| class_path.find(&it.name));
    let Some(superclass) = superclass else { return vec![Vec::new()] };
    let mut constructors =
        Vec::from_iter(Surface::of(&superclass, class_path).constructors().cloned());
    if constructors.is_empty() {
        constructors = for_its_package(&superclass);
    }
    constructors.into_iter().map(|it| it.descriptor.params).collect()
}

/// The constructors of a class that has no public one. A nested subclass may call a private one, for
/// which one is made up.
fn for_its_package(class: &Class) -> Vec<Method> {
    let own = class
        .methods
        .iter()
        .filter(|it| it.is_constructor() && !it.access.contains(Access::SYNTHETIC));
    let own = Vec::from_iter(own.cloned());
    let made_up =
        Method::erased(Method::CONSTRUCTOR.into(), Access::empty(), MethodType::default());
    if own.is_empty() { vec![made_up] } else { own }
}

/// Gives a constructor to each class that another one extends.
pub fn open_superclasses(classes: Vec<&mut Surface>, class_path: &ClassPath) {
    let extended: BTreeSet<_> =
        classes.iter().flat_map(|it| &it.0.superclass).map(|it| it.name.clone()).collect();
    for class in classes
        .into_iter()
        .filter(|it| extended.contains(&it.0.name) && it.constructors().next().is_none())
    {
        class
            .0
            .methods
            .extend(class_path.find(&class.0.name).iter().flat_map(|it| for_its_package(it)));
    }
}

pub fn can_be_empty(class: &Class, class_path: &ClassPath) -> bool {
    choices(class, class_path).iter().any(Vec::is_empty)
}

/// The end of its declaration. It picks the constructor that needs the fewest made-up arguments, and
/// of those the longest.
pub fn for_constructor(own: &Method, class: &Class, class_path: &ClassPath) -> String {
    let calls = choices(class, class_path).into_iter().map(|wanted| {
        let mut unused = Vec::from_iter(own.descriptor.params.iter().zip(&own.params));
        let mut made_up = 0;
        let arguments = wanted.iter().map(|ty| match unused.iter().position(|it| it.0 == ty) {
            Some(index) => unused.remove(index).1.name.as_deref().unwrap_or_default().to_owned(),
            None => {
                made_up += 1;
                zero(ty)
            }
        });
        let arguments = Vec::from_iter(arguments);
        (made_up, usize::MAX - arguments.len(), arguments.join(", "))
    });
    match calls.min() {
        Some((.., arguments)) if !arguments.is_empty() => format!(" {{ super({arguments}); }}"),
        _ => String::new(),
    }
}

fn zero(ty: &JvmType) -> String {
    let value = match ty {
        JvmType::Boolean => "false",
        JvmType::Long => "0L",
        JvmType::Float => "0f",
        JvmType::Double => "0d",
        JvmType::Class(_) | JvmType::Array(_) => "null",
        _ => "0",
    };
    format!("({}) {value}", spelling::ty(&Type::from(ty)))
}
