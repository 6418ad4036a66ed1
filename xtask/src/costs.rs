//! `cargo xtask costs`: start-up, the size of hello world, and rebuilds, each beside its peer.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use anyhow::Result;
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::process::{self, BUILD_LIMIT};
use ironjar_test_support::{repository, write_if_changed};

use crate::test::TESTED_RELEASES;
use crate::{edit_loop, jdks, workspace};

const JAVA_HELLO: &str = r#"public class Hello {
    public static void main(String[] arguments) throws java.io.IOException {
        System.out.println("Hello, world!");
        if (arguments.length > 0) System.in.read();
    }
}"#;

pub fn run() -> Result<()> {
    let scratch = workspace::target_dir()?.join("costs");
    let jvm = Builder::jvm(&workspace::build("cargo-jvm")?, &scratch).timed();
    start_up(&scratch.join("hello"), &jvm)?;
    rebuild(&scratch.join("edited"), [&Builder::native(&scratch), &jvm])?;
    edit_loop::run(&scratch.join("maven"))
}

fn write_package(folder: &Path, name: &str, dependencies: &str, main: &str) -> Result<()> {
    fs::create_dir_all(folder.join("src"))?;
    let manifest = format!(
        "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n[dependencies]\n{dependencies}"
    );
    write_if_changed(&folder.join("Cargo.toml"), manifest.as_bytes())?;
    write_if_changed(&folder.join("src/main.rs"), main.as_bytes())
}

fn start_up(folder: &Path, builder: &Builder) -> Result<()> {
    write_package(folder, "hello", "", r#"fn main() { println!("Hello, world!") }"#)?;
    process::succeed(builder.command("build", folder).arg("--release"), BUILD_LIMIT)?;
    let (jar, plain) = (builder.output("release", "hello"), folder.join("plain.jar"));
    println!("hello world's JAR: {} KB", fs::metadata(&jar)?.len() / 1000);

    let jdk = Jdk::from_environment()?;
    fs::write(folder.join("Hello.java"), JAVA_HELLO)?;
    jdk.compile(&[folder.join("Hello.java")], None, folder)?;
    let mut pack = jdk.tool("jar");
    process::succeed(
        pack.current_dir(folder).args(["cfe", "plain.jar", "Hello", "Hello.class"]),
        BUILD_LIMIT,
    )?;
    for release in TESTED_RELEASES {
        let jdk = jdks::find_or_install(release)?;
        let start = |side: usize| seconds(jdk.java().arg("-jar").arg([&plain, &jar][side]));
        println!("start-up on JDK {release}, Java and Rust: {}", in_turns(31, start)?);

        let mut idle = jdk.java();
        idle.arg("-jar").arg(&plain).arg("wait").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut idle = idle.spawn()?;
        idle.stdout.as_mut().expect("it is piped").read_exact(&mut [0])?;
        println!("an idle JDK {release}: {} MB", peak_megabytes(&idle));
        idle.wait()?;
    }
    Ok(())
}

fn rebuild(folder: &Path, builders: [&Builder; 2]) -> Result<()> {
    let source = fs::read_to_string(repository().join("benches/edited.rs"))?;
    let mut edits = 0;
    for profile in ["dev", "release"] {
        let build = |side: usize| {
            edits += usize::from(side == 0);
            let edited = source.replace("LIMIT: usize = 0", &format!("LIMIT: usize = {edits}"));
            write_package(folder, "edited", "regex = '1'\nserde_json = '1'\n", &edited)?;
            seconds(builders[side].command("build", folder).args(["--quiet", "--profile", profile]))
        };
        println!("a {profile} rebuild, native and JVM: {}", in_turns(7, build)?);
    }
    Ok(())
}

pub fn seconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    workspace::execute(command.stdout(Stdio::null()))?;
    Ok(start.elapsed().as_secs_f64())
}

/// The median times of two sides, and the median ratio of their turns. The first turn does not count.
pub fn in_turns(count: usize, mut time: impl FnMut(usize) -> Result<f64>) -> Result<String> {
    let turns = (0..=count).map(|_| Ok([time(0)?, time(1)?])).collect::<Result<Vec<_>>>()?;
    let median = |figure: fn(&[f64; 2]) -> f64| {
        let mut figures = Vec::from_iter(turns[1..].iter().map(figure));
        figures.sort_by(f64::total_cmp);
        figures[count / 2]
    };
    let (first, second) = (median(|it| it[0]) * 1e3, median(|it| it[1]) * 1e3);
    Ok(format!("{first:.0} and {second:.0} ms, {:.2}x", median(|it| it[1] / it[0])))
}

/// Of a process that still runs, and 0 on another system than Linux.
pub fn peak_megabytes(child: &Child) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    peak.and_then(|peak| peak.trim().parse::<u64>().ok()).unwrap_or(0) / 1024
}
