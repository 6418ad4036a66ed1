//! Two Rust JARs in one JVM.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{files_with_extension, process};

use crate::{callers, libraries, workspace};

pub fn check() -> Result<()> {
    let (sample, modern) = (callers::release_jar()?, &*libraries::jar("modern", "dev")?);
    let classes = tempfile::tempdir()?;
    let mut sources = files_with_extension(&workspace::folder().join("hosts"), "java")?;
    sources
        .extend(["java/Check.java", "java/Footprint.java"].map(|it| workspace::folder().join(it)));
    let both = env::join_paths([sample, modern])?;
    Jdk::from_environment()?.compile(&sources, Some(Path::new(&both)), classes.path())?;

    let property = |name: &str, jar: &Path| OsString::from_iter([name.as_ref(), jar.as_os_str()]);
    let runs: [(&str, &[&Path]); 3] = [
        ("OneClassPath", &[sample, modern, classes.path()]),
        ("OneClassPath", &[modern, sample, classes.path()]),
        ("SeparateLoaders", &[classes.path()]),
    ];
    for jdk in Jdk::under_test()? {
        for (class, class_path) in runs {
            let mut java = jdk.java();
            // A small, fixed heap, so that resident memory follows Rust's.
            java.args(["-Xms32m", "-Xmx32m", "-XX:+AlwaysPreTouch", "-Dironjar.heap=256m"]);
            java.args([property("-Dsample=", sample), property("-Dmodern=", modern)]);
            java.arg("-cp").arg(env::join_paths(class_path)?).args(["Check", class]);
            let outcome = process::succeed(&mut java, process::RUN_LIMIT)
                .with_context(|| format!("{class} on {jdk}"))?;
            ensure!(outcome.stderr.is_empty(), "{class} on {jdk}:\n{}", outcome.stderr);
        }
    }
    Ok(())
}
