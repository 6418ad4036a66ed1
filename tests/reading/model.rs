//! The model, against the fixture's source and the JVM's reflection.

use std::process::Command;

use ironjar_java_model::*;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{ensure_same_output, process, repository};

use crate::library::{fixture, method, param_names};

/// As reflection writes a type, with `!` after one that is not null and `?` after one that may be.
fn show(ty: &Type) -> String {
    let text = match &ty.kind {
        TypeKind::Primitive(primitive) => format!("{primitive:?}").to_lowercase(),
        TypeKind::Class(class) => show_class(class),
        TypeKind::Array(element) => show(element) + "[]",
        TypeKind::Variable(name) => name.to_string(),
        TypeKind::Wildcard(Wildcard::Any, _) => return "?".to_owned(),
        TypeKind::Wildcard(Wildcard::Extends, it) if show(it) == "java.lang.Object" => {
            return "?".to_owned();
        }
        TypeKind::Wildcard(Wildcard::Extends, it) => return format!("? extends {}", show(it)),
        TypeKind::Wildcard(Wildcard::Super, it) => return format!("? super {}", show(it)),
    };
    match ty.note {
        Nullability::Unknown => text,
        Nullability::Nullable => text + "?",
        Nullability::NonNull => text + "!",
    }
}

fn show_class(class: &ClassType) -> String {
    let name = match &class.outer {
        Some(outer) => show_class(outer) + &class.name[outer.name.len()..],
        None => class.name.replace('/', "."),
    };
    let args: Vec<String> = class.args.iter().map(show).collect();
    if args.is_empty() { name } else { format!("{name}<{}>", args.join(", ")) }
}

fn show_method(method: &Method) -> String {
    let params: Vec<String> = method.params.iter().map(|param| show(&param.ty)).collect();
    let thrown: String = method.throws.iter().map(|ty| format!(" ^{}", show(ty))).collect();
    let result = method.result.as_ref().map_or("void".into(), show);
    format!("({}) {result}{thrown}", params.join(", "))
}

fn brief(text: String) -> String {
    text.replace("java.lang.", "").replace("java.util.", "")
}

#[test]
fn java_base_is_what_reflection_sees() {
    for jdk in Jdk::under_test().unwrap() {
        let (jdk_modules, jdk_home) = (vec!["java.base".into()], Some(jdk.home.clone()));
        let locations = Locations { jdk_modules, jdk_home, ..Locations::default() };
        let class_path = ClassPath::open(&locations).unwrap();
        let mut lines = Vec::new();
        for class in class_path.inputs().iter().filter(|it| it.access.contains(Access::PUBLIC)) {
            let methods = class.methods.iter().filter(|it| it.access.contains(Access::PUBLIC));
            lines.extend(
                methods.filter(|it| !it.is_constructor()).map(|method| {
                    format!("{} {}{}\n", class.name, method.name, show_method(method))
                }),
            );
        }
        lines.sort();
        assert!(lines.len() > 10_000);

        let mut java: Command = jdk.java();
        java.arg(repository().join("tests/reading/ListMethods.java"));
        let listed = process::succeed(&mut java, process::RUN_LIMIT).unwrap().stdout;
        ensure_same_output(&listed, lines.concat().as_bytes()).unwrap();

        assert_eq!(class_path.origin("java/util/List"), Some(Origin::Input));
        assert_eq!(class_path.origin("java/sql/Date"), Some(Origin::Jdk));
        assert!(class_path.is_exported("java/sql/Date"));
        assert!(class_path.find("jdk/internal/misc/Unsafe").is_some());
        assert!(!class_path.is_exported("jdk/internal/misc/Unsafe"));
        assert!(class_path.find("java/util/Nothing").is_none());
    }
}

#[test]
fn declarations() {
    let class_path = fixture();
    let shelf = class_path.find("shapes/Shelf").unwrap();
    let bounds: Vec<_> = shelf.type_params[0].bounds.iter().map(show).map(brief).collect();
    assert_eq!(bounds, ["Comparable<? super T>", "Cloneable"]);
    assert_eq!(show_class(shelf.superclass.as_ref().unwrap()), "java.util.AbstractList<T>");

    let fail = method(&shelf, "fail");
    assert_eq!(brief(show_method(fail)), "(long, List<?>, E[]) void ^E ^java.io.IOException");
    assert_eq!(param_names(fail), ["first", "second", "rest"]);
    assert_eq!(fail.access, Access::PUBLIC | Access::VARARGS);
    let gets = shelf.methods.iter().filter(|it| *it.name == *"get");
    let bridges: Vec<bool> = gets.map(|it| it.access.contains(Access::BRIDGE)).collect();
    assert_eq!(bridges, [false, true]);
    let since =
        Deprecation { since: Some("2".into()), for_removal: true, ..Deprecation::default() };
    assert_eq!(method(&shelf, "old").deprecation, Some(since));
    assert_eq!(brief(show_method(method(&shelf, "slot"))), "() shapes.Shelf<T>$Slot<String>");

    let last = shelf.fields.last().unwrap();
    assert_eq!((&*last.name, last.access), ("größe", Access::PUBLIC));
    assert_eq!(brief(show(&last.ty)), "Map<String, ? extends List<T>[]>");
    let constants: Vec<_> = shelf.fields.iter().filter_map(|it| it.constant.clone()).collect();
    let expected = [
        Constant::Boolean(true),
        Constant::Byte(-3),
        Constant::Char(0xE9),
        Constant::Long(i64::MIN),
        Constant::Double(0.5),
        Constant::String("a\0é😀".into()),
    ];
    assert_eq!(constants, expected);
}

#[test]
fn nested_classes() {
    let class_path = fixture();
    let nested = |name: &str| class_path.find(&format!("shapes/Shelf${name}")).unwrap();
    let slot = nested("Slot");
    assert!(slot.is_inner());
    assert_eq!(
        slot.nesting,
        Nesting::Member { outer: "shapes/Shelf".into(), simple_name: "Slot".into() }
    );
    assert_eq!(brief(show_method(method(&slot, "<init>"))), "(shapes.Shelf, List<U>) void");
    assert_eq!(nested("Label").access, Access::PROTECTED | Access::STATIC | Access::FINAL);
    assert_eq!(nested("1").nesting, Nesting::Local);
    assert_eq!(nested("Shape").permitted, Some(vec!["shapes/Shelf$Dot".into()]));
    assert_eq!(param_names(method(&nested("Dot"), "<init>")), ["x", "y"]);
}

#[test]
fn nullability() {
    let class_path = fixture();
    for (class, name, expected) in [
        ("nulls/Plain", "unknown", "(String) String"),
        ("nulls/Plain", "declared", "(String?) String!"),
        ("nulls/Plain", "used", "(String![]?) List<String?>!"),
        ("nulls/Plain$Strict", "params", "(List<String>!) List<String>"),
        ("marked/Marked", "plain", "(String![]!) List<String!>!"),
        ("marked/Marked", "variable", "(List<? extends Number?>!) T"),
        ("marked/Marked", "nothing", "(marked.Marked<T>$Inner?) Void"),
        ("marked/Marked", "unmarked", "(String) String"),
        ("marked/Marked$Inner", "<init>", "(marked.Marked!, String!, String?, String?) void"),
        ("marked/Marked$Loose$Deeper", "text", "(String) String"),
    ] {
        let class = class_path.find(class).unwrap();
        assert_eq!(brief(show_method(method(&class, name))), expected, "{name}");
    }
}

#[test]
fn kotlin_metadata() {
    let okio: maven::Coordinates = "com.squareup.okio:okio-jvm:3.6.0".parse().unwrap();
    let libraries = maven::resolve(&[okio], || {}).unwrap();
    let class_path = ClassPath::open(&Locations { libraries, ..Locations::default() }).unwrap();
    assert_eq!(class_path.origin("kotlin/Unit"), Some(Origin::Library));

    let bytes = class_path.find("okio/ByteString").unwrap();
    let metadata = bytes.kotlin.as_ref().unwrap();
    assert_eq!((metadata.kind, &metadata.version[..2]), (1, &[1, 9][..]));
    assert!(metadata.data[0].starts_with('\0') && metadata.strings[0] == "Lokio/ByteString;");
    assert_eq!(brief(show_method(method(&bytes, "utf8"))), "() String!");
}
