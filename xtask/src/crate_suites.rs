//! `cargo xtask crates`: the tests that crates publish must pass on the JVM as they do natively.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::process::{self, BUILD_LIMIT};
use ironjar_test_support::{copy_folder, write_if_changed};

use crate::libtest::Verdicts;
use crate::workspace;

/// Each with its version, and the arguments for `cargo test`.
const CRATES: [(&str, &str, &str); 17] = [
    ("arrayvec", "0.7.6", ""),
    ("crossbeam-deque", "0.8.6", ""),
    ("crossbeam-queue", "0.3.12", ""),
    ("libm", "0.2.8", ""),
    ("memchr", "2.7.4", ""),
    ("mio", "1.2.6", "--all-features"),
    ("num-bigint", "0.4.6", ""),
    ("num-complex", "0.4.6", ""),
    ("once_cell", "1.21.3", ""),
    ("parking_lot", "0.12.3", ""),
    (
        "rusqlite",
        "0.37.0",
        "--features bundled,backup,blob,collation,functions,hooks,limits,serialize,trace,unlock_notify,vtab,window",
    ),
    ("ryu", "1.0.18", ""),
    ("semver", "1.0.26", ""),
    ("slab", "0.4.11", ""),
    ("smallvec", "1.13.2", ""),
    (
        "tokio",
        "1.55.1",
        "--features full,test-util --config patch.crates-io.tokio.path='.' --test net_* --test tcp_* \
         --test udp --test uds_* --test io_async_fd --test io_driver* --test process_* --test signal_*",
    ),
    ("zstd", "0.13.6", "--features zstdmt"),
];

/// Each line is a crate, one of its tests that cannot pass on the JVM, and the reason.
const EXCUSED: &str = include_str!("../excused.txt");

pub fn run(filter: &str) -> Result<()> {
    let scratch = workspace::target_dir()?.join("crates");
    let builders =
        [Builder::native(&scratch), Builder::jvm(&workspace::build("cargo-jvm")?, &scratch)];
    let selected = Vec::from_iter(CRATES.into_iter().filter(|(name, ..)| name.contains(filter)));
    ensure!(!selected.is_empty(), "no crate's name contains `{filter}`");
    let mut failures = Vec::new();
    for (name, version, arguments) in selected {
        match fetch(name, version, &scratch)
            .and_then(|package| compare(name, &package, arguments, &builders))
        {
            Ok(summary) => println!("{name} {version}: {summary}"),
            Err(error) => {
                println!("{name} {version}: {error:#}");
                failures.push(name);
            }
        }
    }
    ensure!(failures.is_empty(), "these differ: {failures:?}");
    Ok(())
}

/// A copy outside the checkout, since Cargo would take one inside for a member of the workspace.
fn fetch(name: &str, version: &str, scratch: &Path) -> Result<PathBuf> {
    fs::create_dir_all(scratch)?;
    let manifest = format!(
        "[package]\nname = 'fetch'\nedition = '2024'\n[lib]\npath = 'absent.rs'\n\
         [dependencies]\n{name} = '={version}'\n[workspace]\n"
    );
    write_if_changed(&scratch.join("Cargo.toml"), manifest.as_bytes())?;
    let mut metadata = workspace::cargo();
    metadata.current_dir(scratch).args(["metadata", "--format-version=1"]);
    let metadata: serde_json::Value =
        serde_json::from_slice(&process::succeed(&mut metadata, BUILD_LIMIT)?.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest =
        packages.find(|it| it["name"] == name).and_then(|it| it["manifest_path"].as_str());
    let published =
        manifest.and_then(|it| Path::new(it).parent()).context("Cargo did not fetch it")?;
    let copy = std::env::temp_dir().join(format!("ironjar-suite-{name}-{version}"));
    copy_folder(published, &copy)?;
    mend(name, &copy)?;
    Ok(copy)
}

/// Some packages cannot run their own tests as they are published.
fn mend(name: &str, package: &Path) -> Result<()> {
    match name {
        // It does not have tokio itself as the tokio of its test helpers.
        "tokio" => fs::remove_file(package.join("Cargo.lock"))?,
        "zstd" => {
            // Two inputs are left out. The first is a frame with one stored block, and any text does for the second.
            let text = fs::read(package.join("assets/example.txt"))?;
            let block = ((text.len() as u32) << 3 | 1).to_le_bytes();
            let frame = [&[0x28, 0xb5, 0x2f, 0xfd, 0, 0x38], &block[..3], &text].concat();
            write_if_changed(&package.join("assets/example.txt.zst"), &frame)?;
            let sources = package.join("zstd-safe/zstd-sys/src");
            fs::create_dir_all(&sources)?;
            write_if_changed(
                &sources.join("bindings_zstd.rs"),
                &fs::read(package.join("src/stream/raw.rs"))?,
            )?;
        }
        _ => {}
    }
    Ok(())
}

fn compare(
    name: &str,
    package: &Path,
    arguments: &str,
    [native, jvm]: &[Builder; 2],
) -> Result<String> {
    // Some crates deny lints that are newer than they are.
    let test = |it: &Builder| {
        Verdicts::of(
            it.command("test", package)
                .arg("--no-fail-fast")
                .args(arguments.split_whitespace())
                .env("RUSTFLAGS", "--cap-lints=warn"),
        )
    };
    let (native, jvm) = (test(native).context("natively")?, test(jvm)?);
    let differs = |(name, verdicts): &(&String, &Vec<String>)| {
        native.0.get(*name).map_or(verdicts.iter().any(|it| it == "FAILED"), |it| it != *verdicts)
    };
    let different = BTreeSet::from_iter(jvm.0.iter().filter(differs).map(|it| it.0.as_str()));
    let excused =
        EXCUSED.lines().filter_map(|it| it.strip_prefix(name)?.strip_prefix(' ')?.split_once(": "));
    let excused = BTreeSet::from_iter(excused.map(|it| it.0));
    let surprises = Vec::from_iter(different.symmetric_difference(&excused));
    ensure!(surprises.is_empty(), "unlike native, or else excused in vain: {surprises:?}");
    let absent = native.0.keys().filter(|name| !jvm.0.contains_key(*name)).count();
    let (passed, failed) = (jvm.count("ok"), jvm.count("FAILED"));
    let excused = excused.len();
    Ok(format!(
        "{passed} pass, {failed} fail, {excused} names are excused, {absent} are for other targets"
    ))
}
