//! What is stated about a result: by annotations, and by the documentation in `contracts.txt`.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::LazyLock;

use crate::{Access, Class, ClassPath, JvmType, Method, MethodType, Name, Nullability};

/// The words of each line, by its class or package.
static CONTRACTS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let mut contracts: HashMap<_, Vec<_>> = HashMap::new();
    for line in include_str!("contracts.txt").lines().filter(|line| !line.starts_with('#')) {
        let mut words = line.split_whitespace();
        contracts.entry(words.next().unwrap_or_default()).or_default().extend(words);
    }
    contracts
});

/// Whether it is stated that `method` never gives null on `class`. This reads no bytecode.
pub fn promises_non_null(class_path: &ClassPath, class: &Class, method: &Method) -> bool {
    stated(class_path, &class.name, &method.name, &method.descriptor) == Nullability::NonNull
        || is_customary(&method.descriptor)
}

/// By the nearest declaration of the method that says anything.
pub fn stated(class_path: &ClassPath, class: &Name, name: &str, ty: &MethodType) -> Nullability {
    let (mut pending, mut seen) = (VecDeque::from([class.clone()]), HashSet::new());
    while let Some(class) = pending.pop_front() {
        let Some(class) = class_path.find(&class) else { continue };
        if let Some(method) = declaration(&class, name, ty) {
            match method.result.as_ref().map(|result| result.note).unwrap_or_default() {
                Nullability::Unknown if is_documented(&class, method) => {
                    return Nullability::NonNull;
                }
                // It hides, and does not override.
                Nullability::Unknown if method.is_static() => break,
                Nullability::Unknown => {}
                annotated => return annotated,
            }
        }
        pending.extend(
            class.supertypes().map(|it| it.name.clone()).filter(|it| seen.insert(it.clone())),
        );
    }
    Nullability::Unknown
}

/// Whether the result is of a type that is no use as null, such as `Optional`.
pub fn is_customary(ty: &MethodType) -> bool {
    matches!(&ty.result, Some(JvmType::Class(result)) if CONTRACTS["->"].contains(&&**result))
}

/// Its result may be wider or narrower than that of `ty`.
pub fn declaration<'c>(class: &'c Class, name: &str, ty: &MethodType) -> Option<&'c Method> {
    let mut methods = class.methods.iter().filter(|it| !it.access.contains(Access::BRIDGE));
    methods.find(|it| *it.name == *name && it.descriptor.params == ty.params)
}

fn is_documented(class: &Class, method: &Method) -> bool {
    let lines = [&class.name, class.package()].map(|key| CONTRACTS.get(key));
    let has = |word: &str| lines.iter().flatten().any(|words| words.contains(&word));
    // Whoever gives a type variable its type may give null too.
    let is_variable = method.result.as_ref().is_some_and(|it| it.as_variable().is_some());
    has(&method.name) || has("*") && !is_variable && !has(&format!("!{}", method.name))
}
