//! The names of members, on classes that are made up here. tests/bindings compiles and calls some.

use std::collections::BTreeMap;

use ironjar_bindgen_emit::{Bindings, Reason, Selection, emit};
use ironjar_java_model::{
    Access, Class, ClassPath, ClassType, Field, JvmType, Method, MethodType, Nesting, Param,
};
use quote::ToTokens;

/// What a name means that overloads share.
const SHARED: &str = "by its arguments";

/// A member is `name(descriptor)` or `name:descriptor`.
fn class(name: &str, superclass: &str, members: &[&str]) -> Class {
    let methods = members.iter().filter_map(|member| Some(member.split_at(member.rfind('(')?)));
    let fields = members.iter().filter(|it| !it.contains('(')).filter_map(|it| it.split_once(':'));
    Class {
        name: name.into(),
        access: Access::PUBLIC,
        nesting: Nesting::TopLevel,
        type_params: Vec::new(),
        superclass: Some(ClassType::raw(superclass.into())),
        interfaces: Vec::new(),
        permitted: None,
        fields: fields.map(|(name, ty)| field(name, ty.parse().unwrap())).collect(),
        methods: methods.map(|(name, ty)| method(name, ty.parse().unwrap())).collect(),
        deprecation: None,
        annotations: Vec::new(),
        doc: None,
        kotlin: None,
    }
}

fn method(name: &str, descriptor: MethodType) -> Method {
    Method {
        name: name.into(),
        access: Access::PUBLIC,
        type_params: Vec::new(),
        params: descriptor.params.iter().map(|ty| Param { name: None, ty: ty.into() }).collect(),
        result: descriptor.result.as_ref().map(Into::into),
        descriptor,
        throws: Vec::new(),
        deprecation: None,
        annotations: Vec::new(),
        doc: None,
    }
}

fn field(name: &str, descriptor: JvmType) -> Field {
    Field {
        name: name.into(),
        access: Access::PUBLIC | Access::FINAL,
        ty: (&descriptor).into(),
        descriptor,
        constant: None,
        deprecation: None,
        annotations: Vec::new(),
        doc: None,
    }
}

fn bind(classes: impl IntoIterator<Item = Class>) -> Bindings {
    emit(&ClassPath::from_classes(classes), Selection::default())
}

/// The member that each function of `p.C` calls.
fn meanings(bindings: &Bindings) -> BTreeMap<String, String> {
    let file = syn::parse_file(&bindings.source).unwrap();
    let module = file.items.into_iter().find_map(|item| match item {
        syn::Item::Mod(module) if module.ident == "p" => module.content,
        _ => None,
    });
    let blocks = module.unwrap().1.into_iter().filter_map(|item| match item {
        syn::Item::Impl(block) => Some(block),
        _ => None,
    });
    let own = blocks.filter(|block| block.self_ty.to_token_stream().to_string().starts_with('C'));
    let (mut meanings, mut last) = (BTreeMap::new(), String::new());
    for item in own.flat_map(|block| block.items) {
        let syn::ImplItem::Fn(function) = item else { continue };
        let body = function.block.to_token_stream().to_string();
        // A second name follows the first, and has no link name.
        if body.contains(":: call (") {
            last = SHARED.into();
        } else if let Some((_, rest)) = body.split_once("p/C:") {
            last = rest.split('"').next().unwrap().replace(":(", "(");
        }
        assert_eq!(meanings.insert(function.sig.ident.to_string(), last.clone()), None);
    }
    meanings
}

fn names(members: &[&str]) -> BTreeMap<String, String> {
    meanings(&bind([class("p/C", JvmType::OBJECT, members)]))
}

fn table(rows: &[(&str, &str)]) -> BTreeMap<String, String> {
    rows.iter().map(|&(name, member)| (name.into(), member.into())).collect()
}

#[test]
fn overloads_are_named_by_their_own_types() {
    let expected = [
        ("add", "add()V"),
        ("add_int_int", "add(II)V"),
        ("add_string", "add(Ljava/lang/String;)V"),
        ("add_byte_array", "add([B)V"),
        ("add_map_entry_array_array", "add([[Ljava/util/Map$Entry;)V"),
        ("get_url", "getURL(J)V"),
        ("get_url_long", "getURL(J)V"),
        ("add_with", SHARED),
    ];
    assert_eq!(names(&expected.map(|(_, member)| member)[..6]), table(&expected));
}

#[test]
fn no_name_changes_its_meaning_when_overloads_move_or_are_added() {
    let before = names(&["f(F)V", "f(D)V"]);
    assert_eq!(before, table(&[("f", SHARED), ("f_float", "f(F)V"), ("f_double", "f(D)V")]));
    assert_eq!(names(&["f(D)V", "f(F)V"]), before);
    let mut after = names(&["f(J)V", "f(D)V", "f(F)V"]);
    assert_eq!(after.remove("f_long").unwrap(), "f(J)V");
    assert_eq!(after, before);
}

#[test]
fn an_overload_in_a_subclass_shares_the_inherited_bare_name_if_calls_look_the_same() {
    let base = class("p/Base", JvmType::OBJECT, &["e(II)V", "f(I)V", "g(I)V", "h(I)Lp/Base;"]);
    let sub = class("p/C", "p/Base", &["e(I)V", "f(J)V", "g(I)V", "h(I)Lp/C;"]);
    let expected = [
        ("e_int", "e(I)V"),
        ("e_with", SHARED),
        ("f", SHARED),
        ("f_long", "f(J)V"),
        ("h", "h(I)Lp/C;"),
        ("h_int", "h(I)Lp/C;"),
    ];
    assert_eq!(meanings(&bind([base, sub])), table(&expected));
}

#[test]
fn members_that_want_one_name_are_all_bound() {
    let expected = [
        ("f_int", "fInt()V"),
        ("f__int", "f(I)V"),
        ("f_long", "f(J)V"),
        ("f1", "f1()V"),
        ("test", "test()V"),
        ("Test", "Test()V"),
        ("size", "size()I"),
        ("size_field", "size:I"),
        ("at_a_date", "at(La/Date;)V"),
        ("at_b_date", "at(Lb/Date;)V"),
        ("at", SHARED),
        ("f", SHARED),
    ];
    assert_eq!(names(&expected.map(|(_, member)| member)[..10]), table(&expected));
}

#[test]
fn methods_that_differ_only_in_their_result_are_both_bound() {
    let mut bound: Vec<String> = names(&["a()I", "a()J"]).into_values().collect();
    bound.sort();
    assert_eq!(bound, ["a()I", "a()J"]);
}

#[test]
fn keywords_and_odd_characters_are_escaped() {
    let expected = [
        ("r#impl", "impl()V"),
        ("r#type", "type()V"),
        ("self_", "self()V"),
        ("Self_", "Self()V"),
        ("super_", "super()V"),
        ("crate_", "crate()V"),
        ("__", "_()V"),
        ("a_b", "a$b()V"),
        ("größe", "größe()V"),
        ("u03b1", "α()V"),
        ("clone_", "clone()V"),
    ];
    assert_eq!(names(&expected.map(|(_, member)| member)), table(&expected));
}

#[test]
fn a_name_never_becomes_code() {
    let attack = "x\"] } fn injected { \\ */";
    let mut hostile = class(&format!("p/{}", attack.replace('/', "")), JvmType::OBJECT, &[]);
    hostile.methods =
        vec![method(attack, MethodType::default()), method("a:b", MethodType::default())];
    hostile.doc = Some(format!("{attack}\n```\nfn injected() {{}}\n```"));
    let bindings = bind([hostile]);
    assert_eq!(
        bindings.left_out.iter().map(|it| &it.reason).collect::<Vec<_>>(),
        [&Reason::UnlinkableName]
    );

    fn has_ident(tokens: proc_macro2::TokenStream) -> bool {
        tokens.into_iter().any(|token| match token {
            proc_macro2::TokenTree::Group(group) => has_ident(group.stream()),
            proc_macro2::TokenTree::Ident(ident) => ident == "injected",
            _ => false,
        })
    }
    assert!(!has_ident(syn::parse_file(&bindings.source).unwrap().to_token_stream()));
    assert!(!bindings.source.contains("```"));
}

#[test]
fn cyclic_and_deep_hierarchies_are_cut() {
    let cyclic = bind([class("p/C", "p/D", &["f()V"]), class("p/D", "p/C", &["g()V"])]);
    assert_eq!((cyclic.bound_members, cyclic.missing_supertypes.len()), (2, 1));
    let chain = (0..1000).map(|n| class(&format!("p/C{n}"), &format!("p/C{}", n + 1), &["f()V"]));
    assert_eq!(bind(chain).bound_members, 1000);
}
