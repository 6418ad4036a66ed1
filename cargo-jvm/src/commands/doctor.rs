//! `cargo jvm doctor`, which fetches and builds nothing.

use std::process::ExitCode;

use anyhow::Result;

use crate::home::Home;
use crate::toolchain::{Choice, Jdk, Toolchain, rust_src, sysroot};

pub fn doctor(home: &Home) -> ExitCode {
    let mut findings = vec![
        ("ironjar", Ok(env!("CARGO_PKG_VERSION").to_owned())),
        ("home", Ok(home.path().display().to_string())),
    ];
    match Choice::preview(home) {
        Ok(Choice::Missing(version)) => findings
            .push(("rustc", Ok(format!("none that suits; `cargo jvm setup` fetches {version}")))),
        Ok(Choice::Present(toolchain)) => findings.extend([
            ("rustc", Ok(format!("{}, {}", toolchain.version, toolchain.rustc.display()))),
            ("rust-src", describe_rust_src(&toolchain, home)),
            ("sysroot", Ok(describe_sysroot(&toolchain, home))),
        ]),
        Err(error) => findings.push(("rustc", Err(error))),
    }
    findings.push(("JDK", describe_jdk()));

    for (subject, finding) in &findings {
        let text = finding.as_ref().map_or_else(|error| format!("error: {error:#}"), String::clone);
        println!("{subject:<10}{}", text.replace('\n', "\n          "));
    }
    let healthy = findings.iter().all(|(_, finding)| finding.is_ok());
    if healthy { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn describe_rust_src(toolchain: &Toolchain, home: &Home) -> Result<String> {
    if let Some(library) = rust_src::find(toolchain, home)? {
        return Ok(library.display().to_string());
    }
    if sysroot::find(toolchain, home).is_some() {
        return Ok("absent, and not needed while the sysroot is there".to_owned());
    }
    let fetcher = rust_src::Fetcher::choose(toolchain)?;
    Ok(format!("not fetched yet; `cargo jvm setup` will use {}", fetcher.program().display()))
}

fn describe_sysroot(toolchain: &Toolchain, home: &Home) -> String {
    match sysroot::find(toolchain, home) {
        Some(folder) => folder.display().to_string(),
        None => "not built yet; `cargo jvm setup` or the first build makes it".to_owned(),
    }
}

fn describe_jdk() -> Result<String> {
    let jdk = Jdk::find()?;
    Ok(format!("{}, {}", jdk.release()?, jdk.java.display()))
}
