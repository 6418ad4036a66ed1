//! Running Cargo for the JVM target.

use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use cargo_metadata::{Artifact, Message};
use ironjar_std::TARGET;

use crate::files::{digest, identity};
use crate::home::Home;
use crate::process::{self, Reported};
use crate::project::{CargoFlags, ClassPath, Project, class_path, graph};
use crate::toolchain::sysroot;
use crate::{c, files, handoff, shim};

/// A Cargo command that compiles for the JVM, with the toolchain prepared. It lacks the user's flags.
pub fn for_jvm(
    subcommand: &str,
    project: &Project,
    flags: &CargoFlags,
    home: &Home,
) -> Result<Command> {
    if let Some(other) = flags.values("--target").find(|&target| target != TARGET) {
        bail!("`cargo jvm` builds for {TARGET} alone; use plain `cargo` for {other}");
    }
    let mut cargo = project.cargo(subcommand);
    cargo.args(["--target", TARGET]);
    let link_keys = project.link_keys()?;

    let toolchain = &project.toolchain;
    let (this, sysroot) = (env::current_exe()?, sysroot::find_or_build(toolchain, home)?);
    let given = flags.class_path()?;
    if !given.is_empty() {
        let list = home.path().join("class-paths").join(digest(&given));
        let lines = String::from_iter(given.iter().map(|it| format!("{}\n", it.display())));
        files::replace(&list, lines.as_bytes())?;
        cargo.env(handoff::CLASS_PATH, list);
    }
    let given_classes = ClassPath::default().after(given.clone()).fingerprint();
    cargo
        .env(handoff::COMPILE_KEY, digest((identity(&sysroot)?, shim::identity(), flags.checked)))
        .envs(flags.checked.then_some((handoff::CHECKED, "1")))
        .env(handoff::RUSTDOC, toolchain.rustdoc())
        .env("RUSTDOC", &this)
        .env(handoff::LINK_KEY, digest((identity(&this)?, given, given_classes)))
        .env(handoff::RUSTC, &toolchain.rustc)
        .env(handoff::SYSROOT, sysroot)
        .env("RUSTC", this)
        // The shim remembers its own answers.
        .env("CARGO_CACHE_RUSTC_INFO", "0");
    cargo.envs(c::variables(home)?);
    let mut other_settings = Vec::new();
    if let Some(graph) = graph::load(project, flags, &cargo)? {
        cargo.envs(class_path::dependency_variables(project, &graph, flags, &cargo)?);
        cargo.args(graph::separate_macros(&graph, &shim::PORTED_MACROS));
        other_settings = graph::settings_outside_workspace(&graph);
    }
    for (member, keys) in link_keys {
        let classes = ClassPath::of_member(member, &cargo)?.fingerprint();
        let key = digest((keys, classes, &other_settings));
        cargo.env(handoff::settings_key(&member.name), key);
    }
    Ok(cargo)
}

/// Keeps what `for_jvm` added to the environment from a program that Cargo runs through us.
pub fn restore_environment(program: &mut Command) {
    let names = env::vars_os().map(|(name, _)| name);
    for name in names.filter(|name| name.to_string_lossy().starts_with(handoff::PREFIX)) {
        program.env_remove(name);
    }
    c::variable_names().for_each(|name| _ = program.env_remove(name));
    program.env_remove("RUSTC").env_remove("RUSTDOC").env_remove("CARGO_CACHE_RUSTC_INFO");
}

/// Runs a build and gives its artifacts, while the user sees the message format that they asked for.
pub fn collect_artifacts(mut cargo: Command, flags: &CargoFlags) -> Result<Vec<Artifact>> {
    let formats: Vec<&str> = flags.values("--message-format").collect();
    let wants_json = formats.iter().any(|format| format.contains("json"));
    let format = match formats[..] {
        [] | ["human"] => "json-render-diagnostics".to_owned(),
        ["short"] => "json-render-diagnostics,json-diagnostic-short".to_owned(),
        _ => formats.join(","),
    };
    cargo.args(["--message-format", &format]).args(flags.without(&["--message-format"]));

    let mut child =
        cargo.stdout(Stdio::piped()).spawn().with_context(|| process::cannot_run(&cargo))?;
    let mut artifacts = Vec::new();
    for line in BufReader::new(child.stdout.take().expect("stdout is piped")).split(b'\n') {
        let line = line?;
        let message = serde_json::from_slice::<Message>(&line);
        if wants_json || message.is_err() {
            io::stdout().write_all(&[&line[..], b"\n"].concat())?;
        }
        if let Ok(Message::CompilerArtifact(artifact)) = message {
            artifacts.push(artifact);
        }
    }
    Reported::check(child.wait()?)?;
    Ok(artifacts)
}

pub fn jar_of(artifact: &Artifact) -> Option<&Path> {
    let jar = artifact.filenames.iter().find(|file| file.extension() == Some("jar"));
    jar.map(|jar| jar.as_std_path())
}
