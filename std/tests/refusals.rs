//! Sources that the overlay does not fit are refused before anything is built or written.

use std::fs;
use std::path::Path;

use ironjar_std::{SysrootJob, build_sysroot};

fn refusal(folder: &Path) -> String {
    let job = SysrootJob {
        rustc: "rustc".into(),
        variables: Vec::new(),
        cargo: "cargo".into(),
        library: folder.join("library"),
        destination: folder.join("sysroot"),
    };
    let error = build_sysroot(&job).unwrap_err();
    assert!(!job.destination.exists());
    format!("{error:#}")
}

#[test]
fn missing_sources_say_how_to_get_them() {
    let message = refusal(tempfile::tempdir().unwrap().path());
    assert!(message.contains("rustup component add rust-src"), "{message}");
}

#[test]
fn a_missing_anchor_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("library/std")).unwrap();
    fs::write(folder.path().join("library/std/Cargo.toml"), "[package]").unwrap();
    let message = refusal(folder.path());
    assert!(message.contains("this Rust version is not supported"), "{message}");
    assert!(message.contains("rust-src's library/std/"), "{message}");
}
