//! A project that is committed, and built by a teammate.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;

use ironjar_test_support::{copy_folder, entries, repository};

use crate::plugins::{gradle, install_maven_plugin};
use crate::sandbox::{CARGO_JVM, Expect, Sandbox, assert_contains};
use crate::{own, path_with_commands};

const GIT: &str = "-c user.name=test -c user.email=test@example.com";
const JARS: [&str; 5] = [
    "debug.jar",
    "release.jar",
    "release-sources.jar",
    "target/travels-1.jar",
    "build/libs/travels.jar",
];

/// A user with folders of their own. Only what was downloaded is shared.
struct User(Sandbox);

impl User {
    fn new() -> Self {
        let user = Self(Sandbox::new());
        let cargo = std::env::var_os("CARGO_HOME").map(PathBuf::from);
        let cargo = cargo.unwrap_or_else(|| std::env::home_dir().unwrap().join(".cargo"));
        fs::create_dir_all(user.0.path("home/.cargo")).unwrap();
        symlink(cargo.join("registry"), user.0.path("home/.cargo/registry")).unwrap();
        user
    }

    fn run(&self, program: impl Into<PathBuf>, arguments: &str, folder: &str) -> Command {
        let mut command = self.0.prepare(Command::new(program.into()), arguments);
        let home = std::env::home_dir().unwrap();
        command.env(
            "RUSTUP_HOME",
            std::env::var_os("RUSTUP_HOME").unwrap_or(home.join(".rustup").into()),
        );
        command
            .env("HOME", self.0.path("home"))
            .env("PATH", path_with_commands())
            .env("LC_ALL", "C.UTF-8");
        for shared in ["CARGO_TARGET_DIR", "CARGO_HOME", "IRONJAR_HOME", "XDG_CACHE_HOME"] {
            command.env_remove(shared);
        }
        command.current_dir(self.0.path(folder));
        command
    }

    /// Gives the JARs.
    fn build(&self, project: &str) -> Vec<Vec<u8>> {
        for (profile, jar) in [("dev", JARS[0]), ("release", JARS[1])] {
            let arguments = format!("jvm package --profile {profile} -o ../../../{jar}");
            self.run(CARGO_JVM, &arguments, &format!("{project}/src/main/rust")).succeeds();
        }
        self.run("mvn", "-B -q package -DskipTests", project).succeeds();
        self.run(gradle(), "--no-daemon -q jar", project).succeeds();
        JARS.iter().map(|jar| fs::read(self.0.path(project).join(jar)).unwrap()).collect()
    }
}

#[test]
#[ignore = "slow"]
fn a_clone_builds_the_same_jars_and_changes_nothing() {
    install_maven_plugin();
    let (author, teammate) = (User::new(), User::new());
    copy_folder(&own("travels"), &author.0.path("first")).unwrap();
    let plugin = repository().join("plugins/gradle");
    let settings =
        author.0.read("first/settings.gradle").replace("PLUGIN", plugin.to_str().unwrap());
    author.0.write("first/settings.gradle", &settings);
    author.0.write("first/.gitignore", "target\nbuild\n.gradle\n*.jar\n*.pom\n");
    fs::rename(author.0.path("first/src/main/rust"), author.0.path("sources")).unwrap();
    author
        .run(CARGO_JVM, "jvm new --lib --vcs none --name travels src/main/rust", "first")
        .succeeds();
    copy_folder(&author.0.path("sources"), &author.0.path("first/src/main/rust")).unwrap();
    let manifest = "first/src/main/rust/Cargo.toml";
    author.0.write(manifest, &(author.0.read(manifest) + "semver = '1'\n"));
    let first = author.build("first");
    for arguments in ["init -q", "add -A", &format!("{GIT} commit -qm first")] {
        author.run("git", arguments, "first").succeeds();
    }

    let clone = "some/other place";
    teammate.run("git", "clone -q", "").arg(author.0.path("first")).arg(clone).succeeds();
    let rust = format!("{clone}/src/main/rust");
    teammate.run("cargo", "metadata --format-version 1", &rust).succeeds();
    assert_contains(&teammate.run("cargo", "test --lib", &rust).succeeds().stdout, &["1 passed"]);
    assert_eq!(entries(&teammate.0.path("home")).unwrap(), [teammate.0.path("home/.cargo")]);
    for (name, (first, second)) in JARS.iter().zip(first.iter().zip(teammate.build(clone))) {
        assert!(*first == second, "{name} differs");
        let mut jar = zip::ZipArchive::new(std::io::Cursor::new(second)).unwrap();
        for index in 0..jar.len() {
            let mut bytes = Vec::new();
            std::io::copy(&mut jar.by_index(index).unwrap(), &mut bytes).unwrap();
            let text = String::from_utf8_lossy(&bytes);
            assert!(
                ["mon été", ".cargo", "ironjar-std-"].iter().all(|it| !text.contains(it)),
                "{name}"
            );
        }
    }
    assert_eq!(teammate.run("git", "status --porcelain", clone).succeeds().stdout, "");
}

/// It stands in for the download, and gives the toolchain that runs this test.
const RUSTUP: &str = r#"mkdir -p "$RUSTUP_HOME/toolchains/fetched/bin" && ln -s "$TOOLCHAIN"/bin/* "$RUSTUP_HOME/toolchains/fetched/bin""#;

#[test]
#[ignore = "slow"]
fn the_plugin_installs_rust_and_ironjar() {
    install_maven_plugin();
    let user = User::new();
    copy_folder(&own("travels"), &user.0.path("project")).unwrap();
    let jvm = "[lib]\ncrate-type = ['cdylib']\n[dependencies]\nsemver = '1'\njvm = { package = 'ironjar-jvm', version = '0' }";
    user.0.package("project/src/main/rust", "travels", jvm);
    let about = Command::new("rustc").arg("-vV").succeeds().stdout;
    let host = about.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    let installer = format!("mirror/dist/{host}/rustup-init");
    user.0.script(&installer, RUSTUP);
    let checksum = user.run("sha256sum", &installer, "").succeeds().stdout;

    let toolchain = Command::new("rustc").arg("--print=sysroot").succeeds().stdout;
    let doctor = Sandbox::new().jvm("doctor").succeeds().stdout;
    let sources = doctor.lines().find_map(|line| line.strip_prefix("rust-src")).unwrap();
    let verify = |code| {
        let mut maven = user.run("mvn", "-B verify", "project");
        maven
            .env("PATH", "/usr/bin:/bin")
            .env_remove("RUSTUP_HOME")
            .env("TOOLCHAIN", toolchain.trim());
        maven.env(
            "RUSTUP_UPDATE_ROOT",
            format!("file:{}", user.0.path("mirror").display()).replace(' ', "%20"),
        );
        // An unoptimised Ironjar takes a third as long to build.
        maven.env("IRONJAR_RUST_SRC", sources.trim()).env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        maven.exits(code, "").stdout
    };
    user.0.write(format!("{installer}.sha256"), "0000");
    assert_contains(&verify(1), &["does not have its checksum"]);
    user.0.write(format!("{installer}.sha256"), &checksum);
    assert_contains(
        &verify(0),
        &["Fetching Rust", "Building Ironjar", "Rust tests run: 1, Failures: 0"],
    );
    assert!(!verify(0).contains("Building Ironjar"));
}
