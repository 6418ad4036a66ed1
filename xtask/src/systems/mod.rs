//! `cargo xtask systems`: what Linux can show of Windows and macOS.

mod cross;
mod wine;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::jdk::{Jdk, TEST_JDKS_VARIABLE};
use ironjar_test_support::process::{self, BUILD_LIMIT};
use ironjar_test_support::{ensure_same_output, repository, write_if_changed};

use self::cross::Cross;
use self::wine::Wine;
use crate::workspace::{self, execute};

const JDKS: [u32; 2] = [17, 24];
const PROGRAMS: [&str; 7] = [
    "portable_paths",
    "portable_files",
    "portable_processes",
    "threads",
    "synchronisation",
    "atomics",
    AS_ON_UNIX,
];
/// It must print what its native build for this machine does.
const AS_ON_UNIX: &str = "unix_habits";
/// The export tests that need Linux's files, programs or sockets.
const ONLY_ON_LINUX: [&str; 1] = ["inout::"];

type Part = fn(&Wine, &Cross) -> Result<()>;

pub fn run(filter: &str) -> Result<()> {
    let folder = workspace::target_dir()?.join("systems");
    let (wine, cross) = (Wine::prepare(&folder)?, Cross::prepare(&folder)?);
    let parts: [(&str, Part); 4] = [
        ("programs", programs),
        ("exports", exports),
        ("tools", tools),
        ("check", |_, it| it.check()),
    ];
    for (name, part) in parts.into_iter().filter(|it| it.0.contains(filter)) {
        part(&wine, &cross).with_context(|| format!("the part `{name}` failed"))?;
        println!("{name}: passed");
    }
    Ok(())
}

/// A JAR on Windows's JDK must print what a native build for Windows does.
fn programs(wine: &Wine, cross: &Cross) -> Result<()> {
    let package = repository().join("tests/programs");
    let selection = PROGRAMS.map(|name| format!("--bin={name}"));
    let native = cross.build_for_windows(&package, &selection)?;
    let jvm = Builder::jvm(&workspace::build("cargo-jvm")?, &cross.folder);
    execute(jvm.command("build", &package).arg("--release").args(&selection))?;
    let mut failures = Vec::new();
    for name in PROGRAMS {
        let printed = |command: &mut Command| {
            let outcome = process::succeed(command.env("INHERITED", "kept"), BUILD_LIMIT)?;
            anyhow::Ok(outcome.stdout)
        };
        let expected = if name == AS_ON_UNIX {
            printed(Builder::native(&cross.folder).command("run", &package).args(["--bin", name]))?
        } else {
            printed(&mut wine.command(&native.join(name).with_extension("exe")))?
        };
        for release in JDKS {
            let mut java = Jdk::at(&wine.jdk(release)?)?.java();
            let found = printed(java.arg("-jar").arg(jvm.output("release", name)));
            let verdict = found.and_then(|found| ensure_same_output(&expected, &found));
            failures.extend(verdict.err().map(|it| format!("{name} on JDK {release}: {it:#}")));
        }
    }
    ensure!(failures.is_empty(), failures.join("\n"));
    Ok(())
}

fn exports(wine: &Wine, _: &Cross) -> Result<()> {
    let mut test = workspace::cargo();
    test.args(["test", "--release", "--workspace", "--test", "exports", "--"]);
    test.args(ONLY_ON_LINUX.iter().flat_map(|it| ["--skip", it]));
    let homes = JDKS.into_iter().map(|release| wine.jdk(release)).collect::<Result<Vec<_>>>()?;
    execute(test.env(TEST_JDKS_VARIABLE, env::join_paths(homes)?))
}

/// Windows's builds of `jvm-bindgen` and the linker must write what Linux's do.
fn tools(wine: &Wine, cross: &Cross) -> Result<()> {
    let windows = cross.build_for_windows(repository(), &["--package=ironjar".into()])?;
    let scratch = cross.folder.join("mon été");
    fs::create_dir_all(&scratch)?;
    let same_bytes = |first: &Path, second: &Path| {
        ensure!(fs::read(first)? == fs::read(second)?, "{} differs", second.display());
        Ok(())
    };

    let (package, cargo_jvm) =
        (repository().join("examples/pricing"), workspace::build("cargo-jvm")?);
    let (jar, other_jar) = (scratch.join("linux.jar"), scratch.join("windows.jar"));
    // The linker is the executable that runs Cargo, so a wrapper links once more with the other.
    let wrapper = scratch.join("wrapper");
    wine.write_script(&wrapper, RELINKS)?;
    let jvm = Builder::jvm(&cargo_jvm, &scratch);
    execute(&mut jvm.command("clean", &package))?;
    let mut build = jvm.command("package", &package);
    build
        .args(["--lib", "--release", "--output"])
        .arg(&jar)
        .env("RUSTC_WORKSPACE_WRAPPER", wrapper);
    execute(build.env("LINKER", windows.join("cargo-jvm.exe")).env("OUTPUT", &other_jar))?;
    let linked = jvm.output("release", "pricing");
    same_bytes(&linked, &other_jar)?;
    let sources = |jar: &Path, stem| jar.with_file_name(format!("{stem}-sources.jar"));
    same_bytes(&sources(&jar, "linux"), &sources(&other_jar, "windows"))?;

    let (ours, theirs) = (scratch.join("linux.rs"), scratch.join("windows.rs"));
    let home = Jdk::from_environment()?.home;
    let bindgens = [
        (Command::new(workspace::build("jvm-bindgen")?), &ours),
        (wine.command(&windows.join("jvm-bindgen.exe")), &theirs),
    ];
    for (mut bindgen, output) in bindgens {
        let arguments = scratch.join("arguments.txt");
        let lines =
            format!("{}\r\n--jdk=java.sql\r\n-o\r\n{}\r\n", jar.display(), output.display());
        write_if_changed(&arguments, lines.as_bytes())?;
        execute(bindgen.arg(format!("@{}", arguments.display())).env("JAVA_HOME", &home))?;
    }
    same_bytes(&ours, &theirs)
}

/// Runs rustc, and then `$LINKER` on the arguments that rustc gave its linker.
const RELINKS: &str = r#"
case "$*" in *cdylib*--emit=*link*) ;; *) exec "$@" ;; esac
"$@" -Csave-temps "--print=link-args=$OUTPUT.line" || exit
eval "set -- $(sed 's/.* "-flavor" /"-flavor" /' "$OUTPUT.line")"
exec wine "$LINKER" "$@" -o "$OUTPUT" >&2
"#;
