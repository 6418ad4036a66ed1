//! Every import of a whole library links, and the JVM resolves it.
//!
//! Each is called with nulls and zeros. The JVM resolves a member before it looks at the receiver,
//! so any outcome but a `LinkageError` shows that the member is there.

use std::collections::BTreeSet;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use ironjar_java_model::{JvmType, MethodType};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{ensure_same_output, process};

use crate::{bound, build, library_jars};

const LIBRARY: &str = "com.google.code.gson:gson:2.11.0";
/// The control, which must fail.
const MISSING: &str = "jvm:try:static:nowhere/Missing:run";

const MAIN: &str = r#"
use jvm::__bind::{Upcall, Word, call};

fn methods(_: Upcall) -> Word {
    Word::NULL
}

fn check<T>(link_name: &str, outcome: jvm::Result<T>) {
    if outcome.is_err_and(|error| error.class_name().ends_with("Error")) {
        println!("{link_name}");
    }
}

fn main() {
    let (word, bool, i8, u16, i16, i32, i64, f32, f64) = (Word::NULL, false, 0, 0, 0, 0, 0, 0.0, 0.0);
    let _: (Word, bool, i8, u16, i16, i32, i64, f32, f64) = (word, bool, i8, u16, i16, i32, i64, f32, f64);
"#;

pub fn check() -> Result<()> {
    let package = bound("every_import", LIBRARY, &[])?;
    let bindings = fs::read_to_string(package.bindings())?;
    let link_names: BTreeSet<&str> =
        bindings.split('"').filter(|it| it.starts_with("jvm:")).collect();
    ensure!(link_names.len() > 400, "there are only {} imports", link_names.len());

    let mut main = MAIN.to_owned() + &call(MISSING, &MethodType::default());
    for link_name in &link_names {
        main += &call(link_name, &signature(link_name).context(link_name.to_string())?);
    }
    package.write_main(&(main + "}"))?;
    let mut class_path = library_jars(LIBRARY)?;
    class_path.push(build(&package)?);

    let jdks = Jdk::under_test()?;
    for jdk in &jdks {
        let mut java = jdk.java();
        java.arg("-cp").arg(env::join_paths(&class_path)?).arg("every_import.ironjar.Main");
        let failed = process::succeed(&mut java, process::RUN_LIMIT)?.stdout;
        ensure_same_output(format!("{MISSING}\n").as_bytes(), &failed)
            .with_context(|| format!("on {jdk}"))?;
    }
    Ok(())
}

/// As Rust calls it. A field is read.
fn signature(link_name: &str) -> Result<MethodType> {
    let fields: Vec<&str> = link_name.split(':').skip(2).collect();
    let object = || Some(JvmType::object());
    let method = |descriptor: &str| descriptor.parse::<MethodType>();
    let (first, rest, result) = match fields[..] {
        ["static", _, _, ty] => return Ok(method(ty)?),
        ["virtual" | "interface" | "special", _, _, ty] => {
            (object(), method(ty)?.params, method(ty)?.result)
        }
        ["protected", "static", _, _, ty] => (object(), method(ty)?.params, method(ty)?.result),
        ["protected", _, _, _, ty] => (object(), Vec::new(), Some(ty.parse()?)),
        ["new", _, ty] => (None, method(ty)?.params, object()),
        ["implement", _, _, ty, _] => (None, method(ty)?.params, object()),
        ["field", _, _, ty] => (object(), Vec::new(), Some(ty.parse()?)),
        ["static-field", _, _, ty] => (None, Vec::new(), Some(ty.parse()?)),
        _ => bail!("the form is unknown"),
    };
    Ok(MethodType::new(first.into_iter().chain(rest), result))
}

fn call(link_name: &str, ty: &MethodType) -> String {
    let methods = link_name.starts_with("jvm:try:implement:").then_some("methods");
    let kinds = methods.into_iter().chain(ty.params.iter().map(kind));
    let args: Vec<String> = kinds.map(|kind| format!("{kind} {kind}")).collect();
    let (result, rust_type) = match ty.result.as_ref().map(kind) {
        None => ("void", "()"),
        Some("word") => ("object", "Option<jvm::Object>"),
        Some(primitive) => (primitive, primitive),
    };
    let call = format!("call!(#[link_name = {link_name:?}] [{}] -> {result})", args.join(", "));
    format!("    check::<{rust_type}>({link_name:?}, {call});\n")
}

fn kind(ty: &JvmType) -> &'static str {
    match ty {
        JvmType::Boolean => "bool",
        JvmType::Byte => "i8",
        JvmType::Char => "u16",
        JvmType::Short => "i16",
        JvmType::Int => "i32",
        JvmType::Long => "i64",
        JvmType::Float => "f32",
        JvmType::Double => "f64",
        JvmType::Class(_) | JvmType::Array(_) => "word",
    }
}
