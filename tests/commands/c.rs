//! C through the `cc` crate, against the same package's native build.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{copy_folder, repository};

use crate::as_native::assert_as_native;
use crate::sandbox::{Expect, Sandbox, assert_contains, shared_target};

const CC: &str = "[build-dependencies]\ncc = '1'";

fn with_c(name: &str, c: &str, main: &str) -> Sandbox {
    let sandbox = Sandbox::program(name, CC, main);
    sandbox.write("part.c", c);
    sandbox.write("build.rs", "fn main() { cc::Build::new().file(\"part.c\").compile(\"part\") }");
    sandbox
}

#[test]
fn calls_and_the_c_library_are_as_native() {
    let sandbox = Sandbox::program("c-parts", CC, "");
    copy_folder(&repository().join("tests/commands/with_c"), &sandbox.path("")).unwrap();
    assert_as_native(&sandbox, "c-parts");
    std::fs::remove_file(sandbox.path("left.txt")).unwrap();
    sandbox.jvm("run --checked").succeeds();
    assert_eq!(sandbox.read("left.txt"), "left open");
    let fault = sandbox.jvm("run --checked -- past-the-end").output().unwrap().stderr;
    assert_contains(&String::from_utf8_lossy(&fault), &["RustMemoryError", ", in calls.c:"]);
}

#[test]
fn a_function_that_we_lack_is_named_with_its_crate() {
    let c = "#include <unistd.h>\nint part(void) { return alarm(1); }";
    let main = "unsafe extern \"C\" { safe fn part() -> i32; } fn main() { part(); }";
    let errors = with_c("c-lacking", c, main).jvm("build").exits(101, "").stderr;
    assert_contains(&errors, &["`alarm`, used by `part` in crate `c_lacking`"]);
}

#[test]
fn cpp_and_assembly_are_refused() {
    for (file, setting, name) in [("a.cpp", ".cpp(true)", "C++"), ("a.S", "", "assembly")] {
        let sandbox = with_c("c-refused", "", "fn main() {}");
        sandbox.write(file, "");
        let build =
            format!("fn main() {{ cc::Build::new(){setting}.file({file:?}).compile(\"a\") }}");
        sandbox.write("build.rs", &build);
        let errors = sandbox.jvm("build").exits(101, "").stderr;
        assert_contains(&errors, &[&format!("the package `c-refused` has {name}")]);
    }
}

#[test]
fn rust_alone_gets_musl_for_what_std_lacks() {
    let main = r#"unsafe extern "C" { fn puts(text: *const std::ffi::c_char) -> i32; }
        fn main() { unsafe { puts(c"from musl".as_ptr()) }; }"#;
    assert_eq!(Sandbox::program("c-none", "", main).jvm("run").succeeds().stdout, "from musl\n");
}

const GUEST: &str = r#"#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
static pthread_mutex_t lock;
static void hear(int number) { printf("in C, "); }
void part(void) { signal(SIGTERM, hear); kill(getpid(), SIGTERM); chdir("/"); pthread_mutex_lock(&lock); exit(3); }"#;

const HOST: &str = r#"public class Host {
    public static void main(String[] arguments) {
        for (int i = 0; i < 2; i++) {
            try { c_guest.CGuest.enter(); } catch (Throwable e) { System.out.println("thrown"); }
        }
        System.exit(new java.io.File("Host.java").exists() ? 0 : 1);
    }
}"#;

#[test]
fn exit_locks_signals_and_chdir_never_touch_the_host() {
    let sandbox = with_c("c-guest", GUEST, "fn main() {}");
    sandbox.package(
        "",
        "c-guest",
        &format!("[dependencies]\njvm = {{ package = 'ironjar-jvm', version = '0' }}\n{CC}"),
    );
    sandbox.write(
        "src/lib.rs",
        "unsafe extern \"C\" { safe fn part(); } #[jvm::export] pub fn enter() { part() }",
    );
    sandbox.write("Host.java", HOST);
    sandbox.jvm("package --lib -o lib.jar").succeeds();
    assert_eq!(sandbox.java("-cp lib.jar Host.java").succeeds().stdout, "in C, thrown\n".repeat(2));
}

const CRATES: &str = "[dependencies]
ring = '0.17'
sqlparser = '0.58'
tree-sitter = '0.25'
tree-sitter-json = '0.24'
zstd = '0.13'";

const USES_CRATES: &str = r##"use ring::signature::{self, KeyPair};
fn main() {
    let text = String::from_iter((0..20_000u64).map(|n| format!("{} ", n * n % 9973)));
    for level in [1, 9, 19] {
        let packed = zstd::encode_all(text.as_bytes(), level).unwrap();
        assert_eq!(zstd::decode_all(&*packed).unwrap(), text.as_bytes());
        println!("{:?}", ring::digest::digest(&ring::digest::SHA256, &packed));
    }
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&tree_sitter_json::LANGUAGE.into()).unwrap();
    println!("{}", parser.parse(r#"{"a": [1, null, "b" 2]}"#, None).unwrap().root_node().to_sexp());

    // It grows its stack with psm, which has assembly for PowerPC.
    let query = format!("select {}1{}", "(".repeat(40), ")".repeat(40));
    let dialect = sqlparser::dialect::GenericDialect;
    println!("{}", sqlparser::parser::Parser::parse_sql(&dialect, &query).unwrap()[0]);

    let pair = signature::Ed25519KeyPair::from_seed_unchecked(&[7; 32]).unwrap();
    println!("{:?}", pair.sign(text.as_bytes()).as_ref());
    let key = signature::UnparsedPublicKey::new(&signature::ED25519, pair.public_key());
    assert!(key.verify(b"x", pair.sign(b"x").as_ref()).is_ok());
}"##;

#[test]
#[ignore = "slow"]
fn crates_with_c_run_unedited() {
    assert_as_native(&Sandbox::program("c-crates", CRATES, USES_CRATES), "c-crates");
}

/// It runs until it is killed, and has printed its first line.
fn started(mut command: Command) -> Child {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "ready\n");
    child
}

/// `journal` is the file that a kill leaves, and `verdicts` say whether another process can read
/// and write beside a reader, a writer and an exclusive writer.
fn share_a_file_and_survive_kills(mode: &str, journal: &str, verdicts: [&str; 3]) {
    let (name, more) = (
        &format!("c-sqlite-{mode}"),
        "[dependencies]\nrusqlite = { version = '0.37', features = ['bundled'] }",
    );
    let sandbox =
        Sandbox::program(name, more, &include_str!("with_sqlite.rs").replace("MODE", mode));
    assert_as_native(&sandbox, name);
    let jar = shared_target().join(format!("jvm-unknown-jvm/release/{name}.jar"));
    let native =
        |job: &str| sandbox.prepare(Command::new(shared_target().join("debug").join(name)), job);
    // Each JDK takes its turns, with a library's memory.
    let mut jdks = Jdk::under_test().unwrap().into_iter().cycle();
    let mut next_jvm = || {
        let (jdk, main) =
            (jdks.next().unwrap(), format!("{}.ironjar.Main", name.replace('-', "_")));
        let (sandbox, jar) = (&sandbox, &jar);
        move |job: &str| sandbox.prepare(jdk.java(), &format!("-cp {} {main} {job}", jar.display()))
    };
    for _ in Jdk::under_test().unwrap() {
        let sides: [&dyn Fn(&str) -> Command; 2] = [&native, &next_jvm()];
        for (holder, other) in [(sides[0], sides[1]), (sides[1], sides[0])] {
            for (hold, verdicts) in ["read", "reserve", "exclude"].into_iter().zip(verdicts) {
                let mut holder = started(holder(hold));
                assert_eq!(other("try").succeeds().stdout.trim(), verdicts, "beside {hold}");
                holder.kill().unwrap();
                holder.wait().unwrap();
            }
        }
    }
    let mut interrupted = 0;
    for round in 0..100 {
        let jvm = next_jvm();
        let mut writer = started(jvm("write"));
        std::thread::sleep(Duration::from_millis(round * 7 % 23));
        // In WAL mode this shares the index with the writer.
        assert!(mode != "wal" || native("check").succeeds().stdout == "ok 0\n");
        writer.kill().unwrap();
        writer.wait().unwrap();
        interrupted += usize::from(sandbox.path(journal).exists());
        let mut check = if round % 11 == 0 { jvm("check") } else { native("check") };
        assert_eq!(check.succeeds().stdout, "ok 0\n");
    }
    assert!(interrupted > 10, "only {interrupted} kills fell within a transaction");
}

#[test]
#[ignore = "slow"]
fn sqlite_with_a_rollback_journal() {
    share_a_file_and_survive_kills(
        "delete",
        "bank.db-journal",
        ["true false", "true false", "false false"],
    );
}

#[test]
#[ignore = "slow"]
fn sqlite_in_wal_mode() {
    share_a_file_and_survive_kills("wal", "bank.db-wal", ["true true", "true false", "true false"]);
}
