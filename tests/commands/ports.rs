//! Crates that ask for the operating system. tests/crates compares those that work with native.

use crate::sandbox::{Expect, Sandbox, assert_contains};

#[test]
fn javas_default_zone_is_the_local_one() {
    let main = r#"fn main() {
        let zoned = jiff::Timestamp::UNIX_EPOCH.to_zoned(jiff::tz::TimeZone::system());
        print!("{zoned} {}", iana_time_zone::get_timezone().unwrap());
    }"#;
    let more = "[dependencies]\njiff = '0.2'\niana-time-zone = '0.1'";
    let sandbox = Sandbox::program("zoned", more, main);
    for (zone, expected) in [
        ("Asia/Kolkata", "1970-01-01T05:30:00+05:30[Asia/Kolkata] Asia/Kolkata"),
        ("GMT+02:00", "1970-01-01T02:00:00+02:00[+02:00] GMT+02:00"),
    ] {
        let mut run = sandbox.jvm(&format!("run -q --java-arg=-Duser.timezone={zone}"));
        assert_eq!(run.env_remove("TZ").succeeds().stdout, expected);
    }
}

#[test]
fn a_crate_that_would_be_silently_wrong_fails_the_build() {
    for (dependency, reason) in [
        ("sysinfo = '0.33'", "every figure is zero"),
        (
            "chrono = { version = '=0.4.19', default-features = false, features = ['clock'] }",
            "is not Java's zone",
        ),
        ("winreg = '0.55'", "either as a Unix or as Linux"),
    ] {
        let main = "fn main() {}";
        let sandbox = Sandbox::program("refused", &format!("[dependencies]\n{dependency}"), main);
        assert_contains(&sandbox.jvm("build").exits(101, "").stderr, &[reason, "help:"]);
    }
}

#[test]
fn a_macro_from_a_native_build_is_not_taken_for_the_ported_one() {
    let main = r#"#[ctor::ctor] fn early() { print!("early ") } fn main() { print!("main") }"#;
    let sandbox = Sandbox::program("early", "[dependencies]\nctor = '0.2'", main);
    sandbox.cargo("build").succeeds();
    let printed = sandbox.jvm("run").succeeds();
    assert_eq!(printed.stdout, "early main");
    assert!(!printed.stderr.contains("warning"), "{}", printed.stderr);
}

#[test]
fn only_the_real_crate_is_ported_wherever_it_comes_from() {
    let more = "[dependencies]\nnum_cpus.path = 'fork'\nsysinfo.path = 'own'";
    let main = r#"fn main() { print!("{} {}", num_cpus::get(), sysinfo::NAME) }"#;
    let sandbox = Sandbox::program("forked", more, main);
    sandbox.package("fork", "num_cpus", "");
    let fork =
        "fn get_num_cpus() -> usize {\r\n    1\r\n}\r\npub fn get() -> usize { get_num_cpus() }";
    sandbox.write("fork/src/lib.rs", fork);
    sandbox.package("own", "sysinfo", "");
    sandbox.write("own/src/lib.rs", "pub const NAME: &str = \"own\";");
    let mut run = sandbox.jvm("run -q --java-arg=-XX:ActiveProcessorCount=7");
    assert_eq!(run.succeeds().stdout, "7 own");
}
