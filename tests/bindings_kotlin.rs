//! Rust uses the bindings of the Kotlin fixture in tests/bindings/kotlin. See docs/internals/testing.md.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ironjar_bindgen::Output;
use ironjar_bindgen_emit::{Selection, emit};
use ironjar_java_model::{Class, ClassPath, Locations};
use ironjar_test_support::bound::BoundPackage;
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::kotlin::{COROUTINES, Kotlin};
use ironjar_test_support::process::{self, BUILD_LIMIT, RUN_LIMIT};
use ironjar_test_support::{files_with_extension, repository};

const MANUAL: &str = include_str!("../docs/imports.md");

/// It has `DefaultImpls`, and is bound as a lone JAR is, with no class path.
static OLDEST: LazyLock<Fixture> =
    LazyLock::new(|| Fixture::new(Kotlin::OLDEST, "dev", false).unwrap());
static NEWEST: LazyLock<Fixture> =
    LazyLock::new(|| Fixture::new(Kotlin::NEWEST, "release", true).unwrap());

struct Fixture {
    classes: PathBuf,
    libraries: Vec<PathBuf>,
    bindings: Output,
    profile: &'static str,
}

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("libraries")
}

fn folder() -> PathBuf {
    repository().join("tests/bindings/kotlin")
}

fn shown(language: &str) -> &'static str {
    let mut blocks = MANUAL.split("```");
    blocks.find_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).unwrap()
}

impl Fixture {
    fn new(kotlin: Kotlin, profile: &'static str, has_class_path: bool) -> Result<Self> {
        let own = scratch().join(format!("kotlin-{}", kotlin.version));
        _ = fs::remove_dir_all(&own);
        fs::create_dir_all(&own)?;
        let (classes, manual) = (own.join("classes"), own.join("Shop.kt"));
        fs::write(&manual, shown("kotlin"))?;
        let mut sources = files_with_extension(&folder().join("fixture"), "kt")?;
        sources.push(manual);
        let libraries = kotlin.libraries(&[COROUTINES])?;
        kotlin.compile(&sources, &libraries, &classes)?;

        let lone = ironjar_bindgen::Builder::new().input(&classes);
        let class_path = libraries.iter().filter(|_| has_class_path);
        let bindings = class_path.fold(lone, |builder, jar| builder.classpath(jar)).generate()?;
        Ok(Self { classes, libraries, bindings, profile })
    }

    fn build(&self, name: &str, source: &str) -> Result<PathBuf> {
        let name = format!("{name}_{}", self.profile);
        let package = BoundPackage::new(&scratch(), &name, &[])?;
        self.bindings.write(package.bindings())?;
        package.write_main(source)?;
        let builder = Builder::jvm(Path::new(env!("CARGO_BIN_EXE_cargo-jvm")), &scratch());
        let mut build = builder.command("build", &package.folder);
        process::succeed(build.args(["--profile", self.profile]), BUILD_LIMIT)?;
        Ok(builder.output(self.profile, &name))
    }

    fn run(&self, name: &str, source: &str) -> Result<()> {
        let jar = self.build(name, source)?;
        let class_path = env::join_paths(self.libraries.iter().chain([&self.classes, &jar]))?;
        for jdk in Jdk::under_test()? {
            let mut java = jdk.java();
            java.args(["-Dironjar.leakcheck=true", "-cp"]).arg(&class_path);
            java.arg(format!("{name}_{}.ironjar.Main", self.profile));
            let outcome = process::succeed(&mut java, RUN_LIMIT).context(jdk.to_string())?;
            ensure!(outcome.stderr.contains(" 0 handles"), "on {jdk}: {}", outcome.stderr);
        }
        Ok(())
    }
}

fn run_with_both(name: &str) -> Result<()> {
    let source = fs::read_to_string(folder().join(format!("programs/{name}.rs")))?;
    let source = source + "mod bindings;";
    OLDEST.run(name, &source)?;
    NEWEST.run(name, &source)
}

#[test]
fn declarations() -> Result<()> {
    run_with_both("declarations")
}

#[test]
fn awaiting() -> Result<()> {
    run_with_both("awaiting")
}

#[test]
fn the_manual_runs() -> Result<()> {
    OLDEST.run("shop", shown("rust kotlin"))
}

#[test]
fn a_default_that_does_not_exist_fails_the_build() {
    let source = "mod bindings;\nfn main() { _ = bindings::com::acme::initial(jvm::DEFAULT); }";
    let error = format!("{:#}", OLDEST.build("no_default", source).unwrap_err());
    assert!(error.contains("is passed where there is no default"), "{error}");
}

#[test]
fn what_kotlin_hides_is_hidden() {
    let bindings = &NEWEST.bindings;
    assert_eq!(bindings.warnings(), [""; 0]);
    let reified =
        "com.acme.TopLevelKt.isOf(kotlin.Any): only Kotlin can inline it, for its reified type";
    assert_eq!(bindings.left_out(), [reified]);
    for source in [bindings.source(), OLDEST.bindings.source()] {
        let hidden = "Backstage secret reveal withdrawn set_visits GreeterDefaultImpls ShapeTrait";
        for name in hidden.split(' ') {
            assert!(!source.contains(name), "{name}");
        }
        assert!(source.contains("whom: impl Arg<String>"));
    }
}

/// The fixture's classes, and `Object`.
fn classes() -> Vec<Class> {
    let locations = Locations { inputs: vec![NEWEST.classes.clone()], ..Locations::default() };
    let class_path = ClassPath::open(&locations).unwrap();
    let inputs = class_path.inputs().iter().cloned();
    inputs.chain(class_path.find("java/lang/Object")).map(|class| (*class).clone()).collect()
}

#[test]
fn metadata_that_is_too_new_gives_javas_view() {
    let mut classes = classes();
    let widget = classes.iter_mut().find(|class| &*class.name == "com/acme/Widget").unwrap();
    widget.kotlin.as_mut().unwrap().version = vec![3, 0, 0];
    let bindings = emit(&ClassPath::from_classes(classes), Selection::default());
    let cause = "it is of Kotlin 3, which is too new";
    assert_eq!(bindings.unreadable_metadata, [("com/acme/Widget".into(), cause.into())]);
    assert!(bindings.source.contains("fn get_secret_main("));
}

#[test]
fn mutated_metadata_is_bound_or_reported() {
    let (sound, mut refused, mut mutants) = (classes(), 0, 0);
    for seed in 0..40 {
        let (random, mut classes) = (&mut fastrand::Rng::with_seed(seed), sound.clone());
        let all = classes.iter_mut().filter_map(|class| class.kotlin.as_mut());
        for metadata in all.filter(|metadata| metadata.kind != 3 && !metadata.data.is_empty()) {
            let mut data: Vec<char> = metadata.data[0].chars().collect();
            let at = random.usize(..data.len());
            data[at] = if random.bool() { random.u8(..32) } else { random.u8(..) }.into();
            metadata.data[0] = String::from_iter(data);
            mutants += 1;
        }
        // It parses what it writes, so an answer is also valid Rust.
        let bindings = emit(&ClassPath::from_classes(classes), Selection::default());
        refused += bindings.unreadable_metadata.len();
    }
    assert!((mutants / 10..mutants * 9 / 10).contains(&refused), "{refused} of {mutants}");
}
