//! `build` and `clean`, and what of Cargo keeps working through them.

use crate::sandbox::{Expect, Sandbox, assert_contains, debug_jar};

#[test]
fn a_workspace_with_features_a_build_script_and_a_proc_macro() {
    let sandbox = Sandbox::new();
    sandbox.write("Cargo.toml", "[workspace]\r\nresolver = '3'\r\nmembers = ['app', 'answer']\r\n");
    sandbox.package("answer", "ws-answer", "[lib]\nproc-macro = true");
    sandbox.write(
        "answer/src/lib.rs",
        "use proc_macro::TokenStream;
        #[proc_macro] pub fn answer(_: TokenStream) -> TokenStream { \"42\".parse().unwrap() }",
    );
    let tables = "[features]\non = []\n[dependencies]\nws-answer.path = '../answer'\n\
        [package.metadata.jvm]\npackage = 'com.acme'";
    sandbox.package("app", "ws-app", tables);
    let manifest = sandbox.read("app/Cargo.toml");
    sandbox.write("app/Cargo.toml", &manifest.replace('\n', "\r\n"));
    sandbox.write(
        "app/build.rs",
        r#"fn main() {
            let var = |name| std::env::var(name).unwrap();
            std::fs::write(var("OUT_DIR") + "/os", var("CARGO_CFG_TARGET_OS")).unwrap();
        }"#,
    );
    sandbox.write(
        "app/examples/ws-example.rs",
        r#"fn main() {
            let os = include_str!(concat!(env!("OUT_DIR"), "/os"));
            println!("{os} {} {}", ws_answer::answer!(), cfg!(feature = "on"));
        }"#,
    );
    sandbox.write("app/src/main.rs", "fn main() {}");

    sandbox.jvm("build --workspace").succeeds();
    let entries = sandbox.jdk_tool("jar", "tf").arg(debug_jar("ws-app")).succeeds().stdout;
    assert_contains(&entries, &["com/acme/"]);
    let printed = sandbox.jvm("run -p ws-app --features on --example ws-example").succeeds();
    assert_eq!(printed.stdout, "jvm 42 true\n");
}

#[test]
fn crates_and_build_scripts_see_stable_rust() {
    let sandbox = Sandbox::new();
    sandbox.package("", "sees-stable", "");
    sandbox
        .write("src/lib.rs", "#![feature(extern_types)] unsafe extern \"C\" { pub type Object; }");
    sandbox.write("plain.rs", "pub fn f() -> String { String::new() }");
    sandbox.write("nightly.rs", "#![feature(never_type)]");
    sandbox.write(
        "build.rs",
        r#"use std::env::var;
        fn compiles(file: &str, target: &str) -> bool {
            let mut rustc = std::process::Command::new(var("RUSTC").unwrap());
            rustc.args([file, "--crate-type=lib", "--emit=metadata", "--target", &var(target).unwrap()]);
            rustc.args(["--out-dir", &var("OUT_DIR").unwrap()]).status().unwrap().success()
        }
        fn main() {
            assert!(var("RUSTC_BOOTSTRAP").is_err() && option_env!("RUSTC_BOOTSTRAP").is_none());
            for target in ["TARGET", "HOST"] {
                assert!(compiles("plain.rs", target) && !compiles("nightly.rs", target));
            }
        }"#,
    );
    sandbox.jvm("build").succeeds();
    sandbox.write("src/lib.rs", "#![feature(never_type)]");
    assert_contains(
        &sandbox.jvm("build").exits(101, "").stderr,
        &["not in the list of allowed features"],
    );
}

#[test]
fn the_users_flags_configuration_and_wrapper_apply() {
    let sandbox = Sandbox::new();
    sandbox.package("", "configured", "");
    sandbox.write("src/lib.rs", "#[cfg(not(chosen))] compile_error!(\"no flags\");");
    sandbox.jvm("build").env("RUSTFLAGS", "--cfg chosen -C target-cpu=native").succeeds();

    for tool in ["wrapper", "compiler"] {
        let next = if tool == "wrapper" { "" } else { "rustc" };
        sandbox.script(tool, &format!("echo \"$@\" >> \"$0.log\"; exec {next} \"$@\""));
    }
    let config = "[build]\nrustflags = ['--cfg=chosen']\nrustc = './compiler'\n";
    sandbox.write(".cargo/config.toml", config);
    sandbox
        .jvm("build")
        .env_remove("RUSTFLAGS")
        .env("RUSTC_WRAPPER", sandbox.path("wrapper"))
        .succeeds();
    assert_contains(&sandbox.read("wrapper.log"), &["--crate-name configured"]);
    assert_contains(&sandbox.read("compiler.log"), &["--crate-name configured"]);
}

#[test]
fn message_formats_are_cargos() {
    let sandbox = Sandbox::new();
    sandbox.package("", "formats", "");
    sandbox.write("src/lib.rs", "fn unused() {}");
    let human = sandbox.jvm("build").succeeds();
    assert_eq!(human.stdout, "");
    assert_contains(&human.stderr, &["--> src/lib.rs:1:4"]);
    // Cargo would replay the warning as it was first rendered.
    sandbox.write("src/lib.rs", "fn idle() {}");
    let short = sandbox.jvm("build --message-format short").succeeds();
    assert_contains(&short.stderr, &["src/lib.rs:1:4: warning"]);
    let json = sandbox.jvm("build --message-format=json").succeeds();
    assert_contains(
        &json.stdout,
        &["\"compiler-message\"", "\"compiler-artifact\"", "\"build-finished\""],
    );
}

#[test]
fn an_unknown_setting_names_the_nearest() {
    let sandbox = Sandbox::program("typo", "[package.metadata.jvm]\npakage = 'a'", "fn main() {}");
    sandbox.jvm("build").refuses(&[
        "Cargo.toml",
        "unknown key `pakage`",
        "did you mean `package`?",
    ]);
}

#[test]
fn another_target_is_refused() {
    let sandbox = Sandbox::program("elsewhere", "", "fn main() {}");
    sandbox.jvm("build --target wasm32-wasip1").refuses(&["use plain `cargo` for wasm32-wasip1"]);
}

#[test]
fn clean_keeps_native_outputs() {
    let sandbox = Sandbox::program("tidy", "", "fn main() {}");
    let folders = ["out/jvm-unknown-jvm", "out/jvm-package", "out/debug"];
    folders.iter().for_each(|folder| sandbox.write(format!("{folder}/file"), ""));
    sandbox.jvm("clean --release --target-dir out").refuses(&["not --release"]);
    sandbox.jvm("clean --target-dir out").succeeds();
    assert_eq!(folders.map(|folder| sandbox.path(folder).exists()), [false, false, true]);
}

#[test]
fn metrics_describe_a_fresh_link() {
    let sandbox = Sandbox::program("measured", "", "fn main() { println!(\"{:?}\", 1.5) }");
    sandbox.jvm("build").succeeds();
    sandbox.jvm("build --metrics été.json").succeeds();
    let all: serde_json::Value = serde_json::from_str(&sandbox.read("été.json")).unwrap();
    let metrics = &all["measured.jar"];
    assert_eq!(metrics["jar_bytes"], debug_jar("measured").metadata().unwrap().len());
    let bytes_of = |name: &str| metrics["class_bytes"][name].as_u64().unwrap();
    assert!(bytes_of("measured") < bytes_of("core"));
    let passes = metrics["passes"].as_array().unwrap();
    let lower = passes.iter().find(|pass| pass["name"] == "lower").unwrap();
    assert!(lower["seconds"].as_f64() > Some(0.0) && lower["resident_bytes"].as_u64() > Some(0));
}

#[test]
fn the_ir_of_one_function_is_shown_after_each_pass() {
    let source = "fn twice(x: u32) -> u32 { x.wrapping_mul(2) } fn main() { twice(4); }";
    let sandbox = Sandbox::program("dumped", "", source);
    sandbox.jvm("build").succeeds();
    let dump = sandbox.jvm("build --dump-ir dumped::twice").succeeds().stdout;
    assert_contains(&dump, &["// after lower\n", "// after simplify_cfg\n", "// after split\n"]);
    let mut headers = dump.lines().filter(|line| line.starts_with("function "));
    assert!(headers.all(|header| header.ends_with("// dumped::twice")), "{dump}");
    let missing = sandbox.jvm("build --dump-ir ice").exits(1, "").stderr;
    assert_contains(&missing, &["no JAR has a function `ice`"]);
}
