//! The model of small APIs, described as the macros would.

use std::sync::Arc;

use ironjar_links::Target;
use ironjar_schema::items::{self, Item, Label, Owner};
use ironjar_schema::{Kind, name_key};
use ironjar_symbols::SymbolId;

use crate::model::{Class, ClassKind};
use crate::naming::{CrateNames, MemberNames};
use crate::records::{Address, Record, RustType};
use crate::{Api, Options};

type Ty = Arc<RustType>;

/// Indices into every record's addresses.
const NULL: usize = 0;
const SHIM: usize = 1;

fn of<const N: usize>(kind: Kind, args: [Ty; N]) -> Ty {
    Arc::new(RustType { kind, name: String::new(), args: args.into(), is_kept_for_good: false })
}

fn named(kind: Kind, name: &str) -> Ty {
    Arc::new(RustType {
        kind,
        name: format!("c::{name}"),
        args: Vec::new(),
        is_kept_for_good: false,
    })
}

fn int() -> Ty {
    of(Kind::I32, [])
}

fn label(rust_name: &str) -> Label {
    Label { rust_name: rust_name.into(), ..Label::default() }
}

fn record(item: Item, types: Vec<Ty>) -> Record {
    Record {
        json: serde_json::to_string(&item).unwrap(),
        item,
        module: "c".into(),
        manifest_folder: String::new(),
        types,
        addresses: vec![Address::Null, Address::Shim(SymbolId(0))],
        parts: Vec::new(),
        instances: Vec::new(),
    }
}

/// With an owner, it is a method, unless it is `new`.
fn function(owner: Option<&Ty>, name: &str, params: &[Ty], result: Ty) -> Record {
    let result = match result.kind {
        Kind::Result => result,
        _ => of(Kind::Result, [result, of(Kind::Unit, [])]),
    };
    let param = |index| items::Param {
        rust_name: format!("p{index}"),
        ty: index + 1,
        ..Default::default()
    };
    let function = items::Function {
        label: label(name),
        owner: owner.map_or(Owner::Module { class: None }, |_| Owner::Type(params.len() + 1)),
        has_receiver: owner.is_some() && name != "new",
        params: (0..params.len()).map(param).collect(),
        result: 0,
        is_polled: false,
        shim: SHIM,
    };
    let types = [&result].into_iter().chain(params).chain(owner).cloned();
    record(Item::Function(function), types.collect())
}

fn class(ty: &Ty, definition: Option<Record>) -> Record {
    let class = items::Class {
        label: label(&ty.name["c::".len()..]),
        ty: 0,
        to_string: NULL,
        equals: NULL,
        hash_code: NULL,
        compare_to: NULL,
    };
    let parts = vec![definition.into_iter().collect()];
    Record { parts, ..record(Item::Class(class), vec![ty.clone()]) }
}

fn value(ty: &Ty, fields: &[(&str, Ty)]) -> Record {
    let field = |(ty, (name, _)): (usize, &(&str, Ty))| items::Field {
        label: label(name),
        ty,
        default: None,
    };
    let item = Item::Struct(items::Variant {
        label: label(&ty.name["c::".len()..]),
        fields: fields.iter().enumerate().map(field).collect(),
        is_subtype: false,
    });
    class(ty, Some(record(item, fields.iter().map(|field| field.1.clone()).collect())))
}

/// Each variant has one payload. One that is an enum makes a subtype.
fn enumeration(ty: &Ty, variants: &[(&str, Ty)]) -> Record {
    let variant = |(ty, (name, payload)): (usize, &(&str, Ty))| items::Variant {
        label: label(name),
        fields: vec![items::Field { label: label("0"), ty, default: None }],
        is_subtype: payload.kind == Kind::Enum,
    };
    let item = Item::Enum(items::Enum {
        label: label(&ty.name["c::".len()..]),
        is_java_enum: false,
        variants: variants.iter().enumerate().map(variant).collect(),
    });
    class(ty, Some(record(item, variants.iter().map(|variant| variant.1.clone()).collect())))
}

fn api(records: &[Record]) -> anyhow::Result<Api> {
    let names_of_crate = &|_: &str, name: &str| {
        Ok(CrateNames { package: name.into(), class: None, members: MemberNames::LowerCamelCase })
    };
    Api::new(
        records,
        &Options {
            package: "c",
            release: 17,
            is_for_kotlin: false,
            names_of_crate,
            find_class: &|_| None,
            has_jackson: &|| false,
        },
    )
}

fn refusal(records: &[Record]) -> String {
    api(records).err().expect("the API is refused").to_string()
}

fn find<'a>(api: &'a Api, name: &str) -> &'a Class {
    api.classes.iter().find(|class| class.name.to_string() == name).expect(name)
}

fn descriptors(class: &Class, name: &str) -> Vec<String> {
    let methods = class.methods.iter().filter(|method| method.name == name);
    methods.map(|method| method.erased().to_string()).collect()
}

fn is_serializable(class: &Class) -> bool {
    class.interfaces.iter().any(|ty| ty.class_name().unwrap().simple() == "Serializable")
}

#[test]
fn new_is_a_constructor_unless_that_of_the_fields_has_its_signature() {
    let point = named(Kind::Value, "Point");
    let with_new = |params: &[Ty]| {
        let new = function(Some(&point), "new", params, point.clone());
        api(&[value(&point, &[("x", int())]), new]).unwrap()
    };
    assert_eq!(descriptors(find(&with_new(&[]), "c.Point"), "<init>"), ["(I)V", "()V"]);
    assert_eq!(descriptors(find(&with_new(&[int()]), "c.Point"), "create"), ["(I)Lc/Point;"]);
}

#[test]
fn an_enums_method_replaces_the_getters_of_its_variants() {
    let shape = named(Kind::Enum, "Shape");
    let getter = function(Some(&shape), "get_value", &[], of(Kind::F64, []));
    let api = api(&[enumeration(&shape, &[("Dot", int())]), getter]).unwrap();
    assert!(descriptors(find(&api, "c.Shape.Dot"), "getValue").is_empty());
    assert_eq!(descriptors(find(&api, "c.Shape.Dot"), "component1"), ["()I"]);
}

#[test]
fn a_type_with_the_modules_name_takes_its_functions() {
    let own = named(Kind::Object, "C");
    let api = api(&[class(&own, None), function(None, "close", &[], int())]).unwrap();
    assert_eq!(find(&api, "c.C").kind, ClassKind::Object);
    assert_eq!(descriptors(find(&api, "c.C"), "close_"), ["()I"]);
}

#[test]
fn serializability_follows_fields_through_cycles() {
    let [tree, file, folder] = ["Tree", "File", "Folder"].map(|name| named(Kind::Value, name));
    let api = api(&[
        value(&tree, &[("children", of(Kind::List, [tree.clone()]))]),
        value(&file, &[("path", of(Kind::Path, [])), ("up", of(Kind::Boxed, [folder.clone()]))]),
        value(&folder, &[("files", of(Kind::List, [file.clone()]))]),
    ]);
    let api = api.unwrap();
    let found = ["c.Tree", "c.File", "c.Folder"].map(|name| is_serializable(find(&api, name)));
    assert_eq!(found, [true, false, false]);
}

#[test]
fn closures_get_an_interface_that_boxes_nothing() {
    let (text, byte) = (of(Kind::String, []), of(Kind::I8, []));
    let params = [
        of(Kind::Closure, [int(), int()]),
        of(Kind::Closure, [text.clone(), text.clone()]),
        of(Kind::Closure, [text.clone(), byte, text]),
    ];
    let api = api(&[function(None, "f", &params, of(Kind::Unit, []))]).unwrap();
    let (_, source) = api.sources().into_iter().find(|(path, _)| path == "c/C.java").unwrap();
    let expected = "void f(IntUnaryOperator p0, Function<String, String> p1, \
        ByteObjToObjFunction<String, String> p2)";
    assert!(source.contains(expected), "{source}");
    assert_eq!(find(&api, "c.function.ByteObjToObjFunction").type_params, ["B", "R"]);
}

#[test]
fn an_error_gets_an_exception_that_the_glue_can_make() {
    let error = named(Kind::Value, "Fault");
    let fallible = function(None, "f", &[], of(Kind::Result, [int(), error.clone()]));
    let api = api(&[value(&error, &[]), fallible]).unwrap();
    let candidates = api.glue.candidates("jvm:api:exception").unwrap();
    let Target::New(constructor) = &candidates[&name_key("c::Fault")] else { panic!() };
    assert_eq!(&*constructor.owner, "c/FaultException");
    assert_eq!(constructor.ty.to_string(), "(Ljava/lang/String;Lc/Fault;)V");
    assert!(api.glue.candidates("jvm:api:wrap").unwrap().is_empty());
    assert!(api.glue.candidates("jvm:new:a/B").is_none());
}

#[test]
fn the_order_of_records_does_not_matter() {
    let [outer, inner] = ["Outer", "Inner"].map(|name| named(Kind::Enum, name));
    let mut records = vec![
        enumeration(&outer, &[("A", int()), ("Inner", inner.clone())]),
        enumeration(&inner, &[("B", int())]),
        function(Some(&outer), "g", &[], int()),
        function(Some(&outer), "f", &[], int()),
    ];
    let forwards = api(&records).unwrap().sources();
    records.reverse();
    assert_eq!(api(&records).unwrap().sources(), forwards);
}

#[test]
fn collisions_name_both_items() {
    let [outer, inner] = ["Outer", "Inner"].map(|name| named(Kind::Enum, name));
    let objects = ["Url", "URL"].map(|name| class(&named(Kind::Object, name), None));
    let functions = ["a_b", "aB"].map(|name| function(None, name, &[], int()));
    let inherited = [
        enumeration(&outer, &[("Inner", inner.clone())]),
        enumeration(&inner, &[("B", int())]),
        function(Some(&outer), "f", &[], int()),
        function(Some(&inner), "f", &[], int()),
    ];
    for (records, items) in [
        (&objects[..], "`c::URL` and `c::Url`"),
        (&functions, "`c::aB` and `c::a_b`"),
        (&inherited, "`c::Outer::f` and `c::Inner::f`"),
    ] {
        let message = refusal(records);
        assert!(message.starts_with(items) && message.contains("name = "), "{message}");
    }
}

#[test]
fn what_only_the_whole_graph_shows_is_refused() {
    let [outer, inner] = ["Outer", "Inner"].map(|name| named(Kind::Enum, name));
    let twice = [
        enumeration(&outer, &[("A", inner.clone()), ("B", inner.clone())]),
        enumeration(&inner, &[("C", int())]),
    ];
    assert!(refusal(&twice).contains("`c::Outer` has `c::Inner` among its subtypes twice"));

    let (object, holder) = (named(Kind::Object, "Object"), named(Kind::Value, "Holder"));
    let with = |params: &[Ty], result| {
        let holder = value(&holder, &[("all", of(Kind::List, [object.clone()]))]);
        [class(&object, None), holder, function(None, "f", params, result)]
    };
    assert!(api(&with(&[of(Kind::Shared, [holder.clone()])], holder.clone())).is_ok());
    let lent = with(&[], of(Kind::Shared, [holder.clone()]));
    assert!(refusal(&lent).starts_with("`c::f` lends `c::Holder`"));
    let callback = of(Kind::Closure, [int(), of(Kind::Mutable, [holder.clone()])]);
    assert!(refusal(&with(&[callback], int())).contains("takes `&mut c::Holder`"));
    assert!(refusal(&with(&vec![of(Kind::I64, []); 127], int())).contains("needs 254 parameter"));
}
