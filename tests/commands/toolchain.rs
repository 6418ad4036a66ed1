//! `setup`, `doctor` and `update`, mostly on a mock machine whose PATH has only our scripts.

use std::process::Command;
use std::thread;

use ironjar_test_support::entries;

use crate::sandbox::{Expect, Sandbox, assert_contains};

const OWN_SOURCES: &str = "toolchains/mock/lib/rustlib/src/rust/library";

struct Machine(Sandbox);

impl Machine {
    fn with_rust(version: &str) -> Self {
        let machine = Self(Sandbox::new());
        machine.rustc("bin/rustc", version, "toolchains/mock");
        machine
    }

    fn rustc(&self, path: &str, version: &str, sysroot: &str) {
        let about = format!("echo 'release: {version}'; echo 'commit-hash: 0123456789abcdef'");
        self.0.script(
            path,
            &format!("case $1 in -vV) {about};; *) echo \"$MACHINE\"{sysroot};; esac"),
        );
    }

    fn sources(&self, library: &str, version: &str) {
        let core = format!(
            "#[stable(feature = \"a\", since = \"1.9.0\")]\n#[deprecated(since = \"1.99.0\")]\n\
             #[stable(\n    feature = \"b\",\n    since = \"{version}\"\n)]\n"
        );
        self.0.write(format!("{library}/core/src/lib.rs"), &core);
    }

    /// A fetcher that logs its arguments and copies the folder `download` to `destination`.
    fn fetcher(&self, name: &str, destination: &str) {
        self.sources("download/lib/rustlib/src/rust/library", "1.94.0");
        let body = format!(
            "PATH=/bin:/usr/bin; echo \"$@\" >> log; sleep 0.2; for last; do :; done\n\
             mkdir -p {destination} && cp -R download/lib {destination}"
        );
        self.0.script(&format!("bin/{name}"), &body);
    }

    fn jvm(&self, arguments: &str) -> Command {
        let mut command = self.0.jvm(arguments);
        command.env_clear().env("MACHINE", self.0.path("")).env("PATH", self.0.path("bin"));
        command.env("IRONJAR_HOME", "home").env("CARGO_HOME", self.0.path("cargo"));
        command.env("RUSTUP_HOME", self.0.path("rustup"));
        command
    }
}

#[test]
fn setup_leaves_a_toolchain_that_doctor_accepts() {
    let sandbox = Sandbox::new();
    assert_contains(&sandbox.jvm("setup").succeeds().stderr, &["Ready"]);
    let report = sandbox.jvm("doctor").succeeds().stdout;
    assert_contains(&report, &["rustc", "sysroots/", "JDK"]);
}

#[test]
fn doctor_reports_every_problem() {
    let report = Machine::with_rust("1.95.0").jvm("doctor").exits(1, "").stdout;
    assert_contains(&report, &["rust-src  error:", "not built", "no JDK"]);
}

#[test]
fn a_missing_jdk_is_one_message() {
    let machine = Machine::with_rust("1.95.0");
    machine.jvm("run").refuses(&["no JDK found", "install a JDK", "JAVA_HOME"]);
    machine.jvm("run").env("JAVA_HOME", "gone").refuses(&["JAVA_HOME is gone", "help:"]);
}

#[test]
fn an_unsupported_rust_with_nothing_to_fetch_another_is_one_message() {
    for version in ["1.94.1", "1.97.0", "1.96.0-nightly"] {
        Machine::with_rust(version).jvm("setup").refuses(&[version, "1.95 to 1.96", "help:"]);
    }
}

// These toolchains have no rust-src, which stops each setup short of building a sysroot.

#[test]
fn one_of_rustups_stands_in_for_an_unsupported_rust() {
    let machine = Machine::with_rust("1.99.0");
    for version in ["1.80.0", "1.95.1", "1.96.0"] {
        machine.rustc(&format!("rustup/toolchains/{version}-host/bin/rustc"), version, "none");
    }
    let notice = "Using Rust 1.96.0 for the JVM, in place of Rust 1.99.0";
    assert_contains(&machine.jvm("setup").exits(1, "").stderr, &[notice, "rust-src"]);
    assert!(!machine.jvm("setup").exits(1, "").stderr.contains("Using"));

    for pin in ["1.95\r\n", "\u{feff}[toolchain]\r\nchannel = '1.95.1-host' # ours\r\n"] {
        machine.0.write("rust-toolchain", pin);
        assert_contains(&machine.jvm("doctor").exits(1, "").stdout, &["rustc     1.95.1"]);
    }
}

#[test]
fn rust_is_fetched_once_into_ironjars_folder_by_rustup_or_else_conda() {
    for (rustup_ends, tool) in [(r#"cp -R fetched "$RUSTUP_HOME""#, "rustup"), ("exit 1", "conda")]
    {
        let machine = Machine::with_rust("1.80.0");
        machine.rustc("fetched/bin/rustc", "1.96.0", "none");
        let logs = "PATH=/bin:/usr/bin; echo \"${0##*/} $@\" >> log; for last; do :; done";
        machine.0.script("bin/rustup", &format!("{logs}; {rustup_ends}"));
        machine.0.script(
            "bin/conda",
            &format!("{logs}; case \"$*\" in *rust=*) cp -R fetched \"$last\";; esac"),
        );
        assert_contains(&machine.jvm("doctor").exits(1, "").stdout, &["fetches 1.96"]);
        for _ in 0..2 {
            machine.jvm("setup").exits(1, "");
        }
        let log = machine.0.read("log");
        let fetches =
            Vec::from_iter(log.lines().filter(|it| it.contains("install") || it.contains("rust=")));
        assert!(fetches[0].starts_with("rustup toolchain install 1.96 "), "{log}");
        assert!(fetches[fetches.len() - 1].starts_with(tool) && fetches.len() <= 2, "{log}");
        assert!(machine.0.path("home/toolchains/1.96/bin/rustc").exists());
        assert!(!machine.0.path("rustup").exists());
    }
}

#[test]
fn a_pin_that_cannot_be_honoured_is_one_message() {
    let machine = Machine::with_rust("1.95.0");
    for channel in ["nightly", "1.80.0", "1.9", "1.95-beta", "1.950"] {
        machine.0.write("rust-toolchain.toml", &format!("[toolchain]\nchannel = '{channel}'"));
        machine.jvm("setup").refuses(&["rust-toolchain.toml asks for", channel, "1.95 to 1.96"]);
    }
    machine.0.write("rust-toolchain.toml", "[toolchain]\nchannel = 'stable'");
    machine.jvm("setup").refuses(&["rust-src"]);
}

#[test]
#[ignore = "slow"]
fn a_new_project_runs_with_an_unsupported_rust_and_an_empty_folder() {
    let machine = Machine::with_rust("1.80.0");
    machine.0.script("bin/cargo", "exit 1");
    let others = std::env::var_os("PATH").unwrap();
    let others = std::env::split_paths(&others).filter(|it| !it.join("rustup").exists());
    let path = std::env::join_paths([machine.0.path("bin")].into_iter().chain(others)).unwrap();
    let jvm = |arguments| {
        let mut command = machine.0.jvm(arguments);
        command.env("PATH", &path).env("MACHINE", machine.0.path("")).env("IRONJAR_HOME", "home");
        command
            .env("CARGO_HOME", machine.0.path("cargo"))
            .env("RUSTUP_HOME", machine.0.path("rustup"));
        command.env("CARGO_TARGET_DIR", "target").env_remove("CARGO").env_remove("RUSTC").succeeds()
    };
    assert_contains(
        &jvm("new elsewhere").stderr,
        &["Fetching Rust 1.96", "in place of Rust 1.80.0"],
    );
    assert_eq!(jvm("run --manifest-path elsewhere/Cargo.toml").stdout, "Hello, world!\n");
}

#[test]
fn a_missing_rust_src_is_one_message() {
    let machine = Machine::with_rust("1.95.0");
    machine.jvm("setup").refuses(&["rust-src", "is missing", "rustup component add rust-src"]);
    machine.jvm("setup").env("IRONJAR_RUST_SRC", "gone").refuses(&["IRONJAR_RUST_SRC is gone"]);
}

#[test]
fn a_mismatched_rust_src_is_one_message() {
    let machine = Machine::with_rust("1.95.0");
    machine.sources(OWN_SOURCES, "1.95.0");
    machine.sources("other/library", "1.96.0");
    assert_contains(&machine.jvm("doctor").exits(1, "").stdout, &[OWN_SOURCES]);
    let mut setup = machine.jvm("setup");
    setup
        .env("IRONJAR_RUST_SRC", "other")
        .refuses(&["is for Rust 1.96, but rustc is 1.95.0", "help:"]);
}

// The fetchers deliver the wrong version, which stops each setup short of building a sysroot.

#[test]
fn rustup_is_asked_for_rust_src() {
    let machine = Machine::with_rust("1.95.0");
    machine.fetcher("rustup", "toolchains/mock");
    machine.jvm("setup").refuses(&[OWN_SOURCES, "is for Rust 1.94"]);
    assert_eq!(machine.0.read("log"), "component add rust-src --toolchain mock\n");
}

#[test]
fn two_setups_at_once_fetch_once_with_conda() {
    let machine = Machine::with_rust("1.96.0");
    machine.fetcher("rustup", "toolchains/mock");
    machine.fetcher("micromamba", "\"$last\"");
    thread::scope(|scope| {
        for _ in 0..2 {
            scope
                .spawn(|| machine.jvm("setup").refuses(&["home/rust-src/1.96.0/lib", "Rust 1.94"]));
        }
    });
    let log = machine.0.read("log");
    assert_eq!(log.lines().count(), 1);
    assert_contains(&log, &["-c conda-forge --no-deps rust-src=1.96.0"]);
}

#[test]
fn a_failed_fetch_shows_why() {
    let machine = Machine::with_rust("1.95.0");
    machine.0.script("bin/conda", "echo no network >&2; exit 3");
    machine.jvm("setup").refuses(&["cannot fetch rust-src", "no network", "IRONJAR_RUST_SRC"]);
}

#[test]
fn update_removes_only_what_other_versions_left() {
    let machine = Machine::with_rust("1.95.0");
    let fingerprint = ironjar_std::fingerprint();
    let kept =
        [format!("1.95.0-012345678-{fingerprint}"), format!("1.96.0-abcdefabc-{fingerprint}")];
    for key in [&kept[0], &kept[1], "1.95.0-012345678-older", "1.95.0-012345678-oldest.partial"] {
        machine.0.write(format!("home/sysroots/{key}/file"), "");
    }
    machine.jvm("update").succeeds();
    // A forced build needs rust-src; its failure must not cost the working sysroot.
    machine.jvm("update --force").refuses(&["rust-src"]);

    let mut left = entries(&machine.0.path("home/sysroots")).unwrap();
    left.retain(|entry| entry.is_dir());
    assert_eq!(left, kept.map(|key| machine.0.path("home/sysroots").join(key)));
}
