//! A guess at what a constructor passes to `super`.

use ironjar_classpath::{Class, ClassPath, JvmType, Method, Surface, Type, spelling};

/// The parameter types of each of the superclass's constructors.
fn choices(class: &Class, class_path: &ClassPath) -> Vec<Vec<JvmType>> {
    let superclass = class.superclass.as_ref().and_then(|it| class_path.find(&it.name));
    let Some(superclass) = superclass else { return vec![Vec::new()] };
    let visible = Surface::of(&superclass, class_path);
    let mut constructors = Vec::from_iter(visible.constructors());
    if constructors.is_empty() {
        constructors.extend(superclass.methods.iter().filter(|it| it.is_constructor()));
    }
    constructors.into_iter().map(|it| it.descriptor.params.clone()).collect()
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
