//! Rust uses the bindings of the Java fixture in tests/bindings. See docs/internals/testing.md.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::{Arc, LazyLock};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ironjar_bindgen_emit::{Bindings, Reason, Selection, emit};
use ironjar_java_model::{ClassPath, Locations};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{entries, files_with_extension, process, repository, stem};
use libtest_mimic::{Arguments, Trial};

const PROFILES: [(&str, &str); 2] = [("dev", "debug"), ("release", "release")];

type Check = Box<dyn FnOnce(&Suite) -> Result<()> + Send>;

fn main() -> Result<ExitCode> {
    let mut checks: Vec<(String, Check)> = vec![
        ("report".into(), Box::new(Suite::check_report)),
        ("native_2021_module".into(), Box::new(Suite::check_natively)),
    ];
    for (profile, label) in PROFILES {
        for source in files_with_extension(&package().join("src/bin"), "rs")? {
            let name = stem(&source);
            let title = format!("{name}::{label}");
            checks.push((title, Box::new(move |suite| suite.check_program(&name, profile))));
        }
        checks.push((format!("exports::{label}"), Box::new(|suite| suite.check_exports(profile))));
    }
    let suite = Arc::new(LazyLock::new(Suite::new));
    let trials = checks.into_iter().map(|(name, check)| {
        let suite = Arc::clone(&suite);
        Trial::test(format!("bindings::{name}"), move || {
            let suite = (**suite).as_ref().map_err(|error| format!("{error:#}"))?;
            check(suite).map_err(|error| format!("{error:#}").into())
        })
    });
    Ok(libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code())
}

fn package() -> PathBuf {
    repository().join("tests/bindings")
}

struct Suite {
    builder: Builder,
    jdks: Vec<Jdk>,
    /// Holds the generated files.
    scratch: PathBuf,
    /// Has the folders `bound` and `absent`, with the fixture's classes.
    classes: tempfile::TempDir,
    bindings: Bindings,
}

impl Suite {
    fn new() -> Result<Self> {
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bindings");
        let (jdks, classes) = (Jdk::under_test()?, tempfile::tempdir()?);
        let (bound, absent) = (classes.path().join("bound"), classes.path().join("absent"));
        jdks[0].compile(&java_sources(&package().join("fixture"))?, None, &bound)?;
        fs::create_dir(&absent)?;
        fs::rename(bound.join("absent"), absent.join("absent"))?;

        let jdk_home = Some(jdks[0].home.clone());
        let locations = Locations { inputs: vec![bound], jdk_home, ..Locations::default() };
        let class_path = ClassPath::open(&locations)?;
        let bindings = emit(&class_path, Selection::default());
        let other = Selection { classes: &|name| name == "Unpackaged", ..Selection::default() };
        write_if_changed(&scratch.join("fixture.rs"), &bindings.source)?;
        write_if_changed(&scratch.join("other.rs"), &emit(&class_path, other).source)?;

        let cargo_jvm = Path::new(env!("CARGO_BIN_EXE_cargo-jvm"));
        let builder = Builder::jvm(cargo_jvm, &scratch.with_file_name("libraries"));
        Ok(Self { builder, jdks, scratch, classes, bindings })
    }

    fn check_report(&self) -> Result<()> {
        let Bindings { left_out, missing_supertypes, public_members, .. } = &self.bindings;
        ensure!(*missing_supertypes == ["absent/Base".into()], "{missing_supertypes:?}");
        let [only] = &left_out[..] else { anyhow::bail!("{left_out:?}") };
        ensure!(only.member == "copy(com.acme.Holder)", "{only:?}");
        ensure!(only.reason == Reason::HiddenParameter("com/acme/Holder".into()), "{only:?}");
        ensure!(self.bindings.bound_members == public_members - 1);
        Ok(())
    }

    /// The package itself has the other choices: the JVM, edition 2024 and `include!`.
    fn check_natively(&self) -> Result<()> {
        let (folder, jvm) = (self.scratch.join("native"), repository().join("runtime/jvm"));
        let manifest = format!(
            "[package]\nname = \"native\"\nedition = \"2021\"\n\
             [dependencies]\njvm = {{ package = 'ironjar-jvm', path = {jvm:?} }}\n[workspace]\n"
        );
        write_if_changed(&folder.join("Cargo.toml"), &manifest)?;
        write_if_changed(&folder.join("src/bindings.rs"), &self.bindings.source)?;
        let main = "mod bindings;\n\nfn main() {\n    _ = bindings::com::acme::Widget::new();\n}\n";
        write_if_changed(&folder.join("src/main.rs"), main)?;

        let native = Builder::native(&self.scratch.with_file_name("libraries"));
        let mut clippy = native.command("clippy", &folder);
        process::succeed(clippy.args(["--no-deps", "--", "-D", "warnings"]), process::BUILD_LIMIT)?;
        process::succeed(native.command("fmt", &folder).arg("--check"), process::BUILD_LIMIT)?;
        let outcome = process::run(&mut native.command("run", &folder), &[], process::BUILD_LIMIT)?;
        ensure!(outcome.stderr.contains("this call needs the JVM"), "{}", outcome.stderr);
        Ok(())
    }

    fn cargo(&self, subcommand: &str, profile: &str) -> Command {
        let mut command = self.builder.command(subcommand, &package());
        command.args(["--locked", "--profile", profile]).env("BINDINGS", &self.scratch);
        command
    }

    fn check_program(&self, name: &str, profile: &str) -> Result<()> {
        process::succeed(self.cargo("build", profile).args(["--bin", name]), process::BUILD_LIMIT)?;
        let jar = self.builder.output(profile, name);
        self.run(&[&jar], &format!("{name}.ironjar.Main"))
    }

    fn check_exports(&self, profile: &str) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let jar = folder.path().join("bindings.jar");
        let mut package_library = self.cargo("package", profile);
        process::succeed(package_library.args(["--lib", "-o"]).arg(&jar), process::BUILD_LIMIT)?;
        let class_path =
            PathBuf::from(env::join_paths([&jar, &self.classes.path().join("bound")])?);
        let caller = [package().join("callers/Caller.java")];
        self.jdks[0].compile(&caller, Some(&class_path), folder.path())?;
        self.run(&[&jar, folder.path()], "Caller")
    }

    fn run(&self, own: &[&Path], class: &str) -> Result<()> {
        let fixture = ["bound", "absent"].map(|folder| self.classes.path().join(folder));
        let class_path =
            env::join_paths(own.iter().copied().chain(fixture.iter().map(|it| &**it)))?;
        for jdk in &self.jdks {
            let mut java = jdk.java();
            java.args(["-Xmx64m", "-Dironjar.leakcheck=true", "-cp"]).arg(&class_path).arg(class);
            let outcome = process::succeed(&mut java, process::RUN_LIMIT)
                .with_context(|| format!("{class} on {jdk}"))?;
            ensure!(outcome.stderr.contains(" 0 handles"), "on {jdk}: {}", outcome.stderr);
        }
        Ok(())
    }
}

fn java_sources(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut sources = files_with_extension(folder, "java")?;
    for inner in entries(folder)?.iter().filter(|entry| entry.is_dir()) {
        sources.extend(java_sources(inner)?);
    }
    Ok(sources)
}

/// Cargo rebuilds what has a newer time.
fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if !fs::read_to_string(path).is_ok_and(|old| old == text) {
        fs::create_dir_all(path.parent().context("a file is in a folder")?)?;
        fs::write(path, text)?;
    }
    Ok(())
}
