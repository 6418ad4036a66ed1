//! `run`.

use crate::sandbox::{Expect, Sandbox, assert_contains};

#[test]
fn passes_on_arguments_stdin_output_and_the_exit_code() {
    let main = r#"fn main() {
        println!("{:?}", std::env::args().skip(1).collect::<Vec<_>>());
        eprintln!("{}", std::io::read_to_string(std::io::stdin()).unwrap().to_uppercase());
        std::process::exit(7)
    }"#;
    let sandbox = Sandbox::program("echo", "", main);
    let mut run = sandbox.jvm("run -q -- --stack @é -- --help");
    let printed = run.arg("a b").env("LC_ALL", "C").exits(7, "été");
    assert_eq!(printed.stdout, "[\"--stack\", \"@é\", \"--\", \"--help\", \"a b\"]\n");
    assert_eq!(printed.stderr, "ÉTÉ\n");
}

#[test]
fn lto_and_the_panic_strategy_apply() {
    let profile = "[profile.release]\nlto = true\npanic = 'abort'";
    let sandbox = Sandbox::program("aborts", profile, "fn main() { panic!(\"on purpose\") }");
    assert_contains(&sandbox.jvm("run").exits(101, "").stderr, &["on purpose"]);
    assert_contains(&sandbox.jvm("run --release").exits(134, "").stderr, &["on purpose"]);
}

#[test]
fn gives_java_its_options() {
    let sandbox = Sandbox::program("options", "", "fn main() {}");
    sandbox.script("jdk/bin/java", r#"echo "openjdk version \"$RELEASE\"" >&2; echo "$@" $RUSTC"#);
    let java = |arguments: &str, release: &str| {
        let mut run = sandbox.jvm(arguments);
        run.env("JAVA_HOME", sandbox.path("jdk")).env("RELEASE", release).succeeds().stdout
    };
    let plain = java("run --stack 16m --java-arg=-ea --java-arg -Dx=\"y\" -- z", "17");
    assert!(plain.starts_with("-Dironjar.stack=16m -ea -Dx=\"y\" -jar "), "{plain}");
    assert!(plain.ends_with("options.jar z\n"), "{plain}");

    let exports = "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED -cp ";
    assert!(java("run --classpath src", "17.0.1").starts_with(exports));
    assert!(java("run --classpath src", "1.8.0").starts_with("-cp "));
    sandbox.jvm("run --classpath gone.jar").refuses(&["gone.jar does not exist"]);
    assert_contains(&sandbox.jvm("run --stack 16mb").exits(2, "").stderr, &["k, m or g"]);
}

#[test]
fn the_leak_check_counts_the_programs_bytes_and_not_those_of_std() {
    let main = r#"use std::{env, hint::black_box, io, mem, thread};
    fn main() {
        let line = io::read_to_string(io::stdin()).unwrap();
        println!("{:?} {}", thread::current().id(), env::vars_os().count());
        let mut grown = thread::spawn(|| vec![0u8; 10]).join().unwrap();
        grown.reserve_exact(99_990);
        let kept = black_box((grown, Box::new([1u8; 7])));
        if line == "leak" {
            mem::forget(kept);
        }
    }"#;
    let sandbox = Sandbox::program("leaks", "", main);
    for (input, bytes) in [("", 0), ("leak", 100_007)] {
        let printed = sandbox.jvm("run -q --java-arg=-Dironjar.leakcheck=true").exits(0, input);
        let line = format!("ironjar leakcheck leaks: {bytes} bytes, 0 objects, 0 handles");
        assert_eq!(printed.stderr.trim_end(), line);
    }
}
