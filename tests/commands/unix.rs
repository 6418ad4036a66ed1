//! Large crates that need a Unix, against their native builds. `cargo xtask long unix::` runs them.

use crate::as_native::assert_as_native;
use crate::sandbox::Sandbox;

fn compare(name: &str, dependencies: &str, main: &str) {
    assert_as_native(
        &Sandbox::program(name, &format!("[dependencies]\n{dependencies}"), main),
        name,
    );
}

#[test]
#[ignore = "slow"]
fn axum_and_reqwest_talk_over_tls() {
    let dependencies = "axum = '0.8'
        rcgen = '0.14'
        reqwest = { version = '0.12', default-features = false, features = ['rustls-tls'] }
        tokio = { version = '1', features = ['full'] }
        tokio-rustls = { version = '0.26', default-features = false, features = ['ring'] }";
    compare("unix-web", dependencies, include_str!("with_unix/web.rs"));
}

#[test]
#[ignore = "slow"]
fn tantivy_searches_on_disk() {
    let dependencies = "indicatif = '0.18'
        memmap2 = '0.9'
        notify = '8'
        tantivy = '0.25'
        tempfile = '3'
        walkdir = '2'";
    compare("unix-disk", dependencies, include_str!("with_unix/disk.rs"));
}

#[test]
#[ignore = "slow"]
fn cedar_decides() {
    compare("unix-policies", "cedar-policy = '4'", include_str!("with_unix/policies.rs"));
}
