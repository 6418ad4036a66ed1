//! The JVM's types for Kotlin's classes, which are spelled `pkg/Outer.Inner`.

const PRIMITIVES: [(&str, &str); 8] = [
    ("Boolean", "Z"),
    ("Byte", "B"),
    ("Char", "C"),
    ("Short", "S"),
    ("Int", "I"),
    ("Long", "J"),
    ("Float", "F"),
    ("Double", "D"),
];

/// The name of the class that the JVM has for it, unless it [`is_built_in`].
pub fn binary_name(class: &str) -> String {
    class.replace('.', "$")
}

/// Whether the compiler puts another type in its place.
pub fn is_built_in(class: &str) -> bool {
    let is_numbered = |stem| class.strip_prefix(stem).is_some_and(is_number);
    class == "kotlin/Array"
        || built_in(class).is_some()
        || ["kotlin/coroutines/SuspendFunction", "kotlin/reflect/KSuspendFunction"]
            .into_iter()
            .any(is_numbered)
}

/// What a signature has for the class, if the metadata leaves the signature out.
pub(crate) fn descriptor(class: &str) -> String {
    built_in(class).unwrap_or_else(|| format!("L{};", binary_name(class)))
}

fn built_in(class: &str) -> Option<String> {
    let name = class.strip_prefix("kotlin/")?;
    let primitive = |name: &str| PRIMITIVES.iter().find(|(own, _)| *own == name).map(|it| it.1);
    if let Some(letter) = primitive(name) {
        return Some(letter.into());
    }
    if let Some(letter) = name.strip_suffix("Array").and_then(primitive) {
        return Some(format!("[{letter}"));
    }
    if let Some(owner) = name.strip_suffix(".Companion")
        && (primitive(owner).is_some() || matches!(owner, "String" | "Enum"))
    {
        return Some(format!("Lkotlin/jvm/internal/{owner}CompanionObject;"));
    }
    let is_numbered = |stem| name.strip_prefix(stem).is_some_and(is_number);
    let class = match name {
        "Unit" => return Some("V".into()),
        "Any" => "java/lang/Object".into(),
        "Nothing" => "java/lang/Void".into(),
        "Annotation" => "java/lang/annotation/Annotation".into(),
        "CharSequence" | "Cloneable" | "Comparable" | "Enum" | "Number" | "String"
        | "Throwable" => format!("java/lang/{name}"),
        _ if is_numbered("Function") => format!("kotlin/jvm/functions/{name}"),
        _ if is_numbered("reflect/KFunction") => "kotlin/reflect/KFunction".into(),
        _ => match &*name.strip_prefix("collections/")?.replace("Mutable", "") {
            "Iterable" => "java/lang/Iterable".into(),
            simple @ ("Collection" | "Iterator" | "List" | "ListIterator" | "Map" | "Map.Entry"
            | "Set") => format!("java/util/{}", binary_name(simple)),
            _ => return None,
        },
    };
    Some(format!("L{class};"))
}

fn is_number(text: &str) -> bool {
    text.parse::<u8>().is_ok()
}
