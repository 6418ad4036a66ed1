//! Libraries in a host: beside one of the same package, replaced on disk, and with constructors.

use std::fs;

use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::repository;

use crate::sandbox::{Expect, Sandbox, assert_contains};

/// Packages `source` as `JAR.jar`, in the Java package `com.acme`.
fn library(sandbox: &Sandbox, name: &str, jar: &str, source: &str) {
    let jvm = repository().join("runtime/jvm");
    let more = format!(
        "metadata.jvm.package = 'com.acme'\n[dependencies]\njvm = {{ package = 'ironjar-jvm', path = {jvm:?} }}"
    );
    sandbox.package("", name, &more);
    sandbox.write("src/lib.rs", source);
    fs::copy(repository().join("tests/exports/Cargo.lock"), sandbox.path("Cargo.lock")).unwrap();
    sandbox.jvm(&format!("package --lib -o {jar}.jar")).succeeds();
}

fn compile(sandbox: &Sandbox, class_path: &str, members: &str) {
    let imports = "import java.net.*; import java.nio.file.*; import java.util.*;";
    sandbox.write("Host.java", &format!("{imports} public class Host {{ {members} }}"));
    sandbox.jdk_tool("javac", &format!("--release 8 -cp {class_path} Host.java")).succeeds();
}

/// What `Host` prints on each JDK.
fn run(sandbox: &Sandbox, class_path: &str, arguments: &str) -> Vec<String> {
    let on = |jdk: &Jdk| {
        let mut java = sandbox.prepare(jdk.java(), &format!("-cp {class_path} Host {arguments}"));
        let printed = java.env("LC_ALL", "C.UTF-8").succeeds();
        printed.stdout + &printed.stderr
    };
    Jdk::under_test().unwrap().iter().map(on).collect()
}

#[test]
fn crates_of_one_name_and_package_keep_their_own_code() {
    let sandbox = Sandbox::new();
    for (class, step) in [("Left", 1), ("Right", 100)] {
        let source = format!(
            "use std::sync::atomic::*; static COUNT: AtomicI32 = AtomicI32::new(0);
            #[jvm::export(object, java = \"public class com.acme.{class}\")] pub struct Counter {{}}
            #[jvm::export(object)] pub struct {class}Handle {{}}
            #[jvm::export] impl Counter {{ pub fn next() -> String {{
                format!(\"{class}{{}} \", COUNT.fetch_add({step}, Ordering::Relaxed))
            }} }}"
        );
        library(&sandbox, "api", class, &source);
    }
    let main = "public static void main(String[] arguments) { for (int i = 0; i < 2; i++) {
        System.out.print(com.acme.Left.next() + com.acme.Right.next());
    } }";
    compile(&sandbox, "Left.jar:Right.jar", main);
    for class_path in [".:Left.jar:Right.jar", ".:Right.jar:Left.jar"] {
        for printed in run(&sandbox, class_path, "") {
            assert_eq!(printed, "Left0 Right0 Left1 Right100 ");
        }
    }

    // The class of the crate `api` must not be `Api`'s file on macOS and Windows.
    let names = sandbox.jdk_tool("jar", "tf Left.jar").succeeds().stdout.to_lowercase();
    let distinct = std::collections::BTreeSet::from_iter(names.lines());
    assert_eq!(distinct.len(), names.lines().count());
    assert_contains(&names, &["/api.class", "/api$2.class"]);
}

const SWAPS: &str = r#"public static void main(String[] arguments) throws Exception {
    for (String how : arguments) {
        Path live = Files.createTempDirectory(Paths.get(""), how).resolve("live.jar");
        Files.copy(Paths.get("one.jar"), live);
        URL url = live.toUri().toURL();
        Class<?> api = Class.forName("com.acme.Swapped", false, new URLClassLoader(new URL[] {url}, null));
        if (how.equals("edited")) {
            try (FileSystem zip = FileSystems.newFileSystem(live, (ClassLoader) null)) {
                Path data = Files.walk(zip.getPath("/")).filter(it -> it.endsWith("data.bin")).findAny().get();
                String text = new String(Files.readAllBytes(data), "ISO-8859-1");
                Files.write(data, text.replace("release one", "release two").getBytes("ISO-8859-1"));
            }
        } else {
            Files.move(live, live.resolveSibling(how.equals("hidden") ? "elsewhere" : "live.jar.old"));
            if (how.equals("deleted")) {
                Files.delete(live.resolveSibling("live.jar.old"));
            }
            Files.copy(Paths.get("two.jar"), live);
        }
        try {
            System.out.println(api.getMethod("label").invoke(null));
        } catch (java.lang.reflect.InvocationTargetException thrown) {
            System.out.println(thrown.getCause());
        }
    }
}"#;

#[test]
fn a_jar_that_is_replaced_before_the_first_call_never_mixes_with_the_new_one() {
    let sandbox = Sandbox::new();
    for release in ["one", "two"] {
        let source =
            format!("#[jvm::export] pub fn label() -> String {{ \"release {release}\".into() }}");
        library(&sandbox, "swapped", release, &source);
    }
    compile(&sandbox, ".", SWAPS);
    for printed in run(&sandbox, ".", "deleted renamed hidden edited") {
        let lines = Vec::from_iter(printed.lines());
        assert_eq!(lines.len(), 4, "{printed}");
        if cfg!(target_os = "linux") {
            assert_eq!(lines[..2], ["release one"; 2]);
        }
        assert_contains(lines[2], &["LinkageError", "the JAR was replaced"]);
        assert_contains(lines[3], &["LinkageError", "changed after the build"]);
    }
}

const CONSTRUCTED: &str = r#"use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
static RUNS: AtomicI32 = AtomicI32::new(0);
unsafe extern "C-unwind" {
    #[link_name = "jvm:static:Host:during:()V"] safe fn during();
}
extern "C-unwind" fn construct() {
    during();
    RUNS.fetch_add(1, Relaxed);
}
#[used] #[unsafe(link_section = ".init_array")] static ENTRY: extern "C-unwind" fn() = construct;
#[jvm::export] pub fn runs() -> i32 { RUNS.load(Relaxed) }"#;

const CROWD: &str = r#"static boolean fails;
public static void during() throws Exception {
    System.out.print("inside " + com.acme.Constructed.runs() + ", ");
    Thread.sleep(200);
    if (fails) {
        throw new IllegalStateException("no licence");
    }
}
public static void main(String[] arguments) {
    fails = arguments[0].equals("fail");
    Runnable call = () -> {
        try {
            System.out.print(com.acme.Constructed.runs());
        } catch (LinkageError failure) {
            System.out.print("[" + failure.getMessage() + "]");
        }
    };
    for (int i = 0; i < 4; i++) {
        new Thread(call).start();
    }
}"#;

#[test]
fn a_library_runs_its_constructors_once_before_any_call() {
    let sandbox = Sandbox::new();
    library(&sandbox, "constructed", "lib", CONSTRUCTED);
    compile(&sandbox, "lib.jar", CROWD);
    for printed in run(&sandbox, ".:lib.jar", "work") {
        assert_eq!(printed, "inside 0, 1111");
    }
    for printed in run(&sandbox, ".:lib.jar", "fail") {
        assert_eq!(["inside", "["].map(|it| printed.matches(it).count()), [1, 4], "{printed}");
        assert_contains(&printed, &["a constructor of the Rust code failed", "no licence"]);
    }
}

/// LLVM's coverage pass is what stable Rust has to write `llvm.global_ctors` with.
#[test]
fn llvms_own_constructors_run_by_priority() {
    let main = r#"static mut COUNTERS: usize = 0;
        static mut SEEN_LATER: usize = 0;
        #[unsafe(no_mangle)]
        unsafe extern "C" fn __sanitizer_cov_8bit_counters_init(start: usize, stop: usize) {
            unsafe { COUNTERS = stop - start }
        }
        extern "C" fn later() { unsafe { SEEN_LATER = COUNTERS } }
        #[used] #[unsafe(link_section = ".init_array.00003")] static LATER: extern "C" fn() = later;
        fn main() { print!("{}", unsafe { SEEN_LATER } > 0) }"#;
    let flags = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=1 \
        -Cllvm-args=-sanitizer-coverage-inline-8bit-counters";
    let sandbox = Sandbox::program("covered", "", main);
    assert_eq!(sandbox.jvm("run -q").env("RUSTFLAGS", flags).succeeds().stdout, "true");
}

#[test]
fn code_to_run_at_exit_is_refused() {
    let main = r#"extern "C" fn last() {} fn main() {}
        #[used] #[unsafe(link_section = ".fini_array")] static LAST: extern "C" fn() = last;"#;
    let stderr = Sandbox::program("finished", "", main).jvm("build").exits(101, "").stderr;
    assert_contains(&stderr, &["`finished::LAST`", "`.fini_array`, to run code at exit"]);
}

#[test]
fn a_host_starts_from_an_archive_of_its_classes() {
    let sandbox = Sandbox::new();
    let source = "use std::sync::atomic::*; static COUNT: AtomicI32 = AtomicI32::new(0);
        #[jvm::export] pub fn next() -> String {
            format!(\"{} \", COUNT.fetch_add(1, Ordering::Relaxed))
        }";
    library(&sandbox, "archived", "archived", source);
    let main = "public static void main(String[] arguments) {
        System.out.print(com.acme.Archived.next() + com.acme.Archived.next());
    }";
    compile(&sandbox, "archived.jar", main);
    sandbox.jdk_tool("jar", "cf host.jar Host.class").succeeds();
    for jdk in Jdk::under_test().unwrap() {
        let ways =
            [(13, "ArchiveClassesAtExit", "SharedArchiveFile"), (25, "AOTCacheOutput", "AOTCache")];
        for (_, record, load) in ways.into_iter().filter(|it| jdk.release >= it.0) {
            let run = |flags: String| {
                let arguments = format!("{flags} -cp host.jar:archived.jar Host");
                sandbox.prepare(jdk.java(), &arguments).succeeds()
            };
            let file = format!("{load}-{}", jdk.release);
            run(format!("-XX:{record}={file}"));
            let printed = run(format!("-XX:{load}={file} -Xlog:class+load:file=loaded"));
            assert_eq!(printed.stdout + &printed.stderr, "0 1 ", "{file}");
            // JDK 17 archives nothing from a path with a space.
            let class = if jdk.release >= 25 { "com.acme.Archived" } else { "sun.misc.Unsafe" };
            assert_contains(&sandbox.read("loaded"), &[&format!("{class} source: shared objects")]);
        }
    }
}
