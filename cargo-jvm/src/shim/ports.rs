//! Makes crates that ask for the operating system work on the JVM.
//!
//! rustc gets a temporary copy of the crate, in which one file has Ironjar's code from `ports/`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use tempfile::TempDir;

use super::invocation::Invocation;
use crate::{files, handoff, report};

#[derive(Hash)]
pub struct Port {
    crate_name: &'static str,
    file: &'static str,
    /// What the file has in the versions that the port fits.
    sign: &'static str,
    change: Change,
    /// What happens without the port.
    otherwise: &'static str,
}

#[derive(Hash)]
enum Change {
    Replace(&'static str),
    /// Replaces the sign with the first, and appends the second.
    Redirect(&'static str, &'static str),
}

/// It cannot be built, but tokio's `full` feature depends on it.
const fn emptied(crate_name: &'static str) -> Port {
    Port { crate_name, file: "src/lib.rs", sign: "", change: Change::Replace(""), otherwise: "" }
}

pub const PORTS: &[Port] = &[
    Port {
        crate_name: "chrono",
        file: "src/offset/local/mod.rs",
        sign: " inner::offset_from_",
        change: Change::Redirect(" jvm::offset_from_", include_str!("../../ports/chrono.rs")),
        otherwise: "`Local` is UTC",
    },
    Port {
        crate_name: "parking_lot_core",
        file: "src/thread_parker/generic.rs",
        sign: "impl super::ThreadParkerT for ThreadParker",
        change: Change::Replace(include_str!("../../ports/parking_lot_core.rs")),
        otherwise: "a waiting thread spins",
    },
    Port {
        crate_name: "tempfile",
        file: "src/file/imp/other.rs",
        sign: "_permissions: Option<&std::fs::Permissions>",
        change: Change::Replace(include_str!("../../ports/tempfile.rs")),
        otherwise: "creating a file fails",
    },
    Port {
        crate_name: "time",
        file: "src/sys/local_offset_at/imp.rs",
        sign: "OffsetDateTime) -> Option<UtcOffset>",
        change: Change::Replace(include_str!("../../ports/time.rs")),
        otherwise: "the local offset is unknown",
    },
    emptied("mio"),
    emptied("socket2"),
];

/// The features of tokio that need mio.
pub const DROPPED_FROM_TOKIO: [&str; 3] =
    [r#"feature="net""#, r#"feature="process""#, r#"feature="signal""#];

pub struct Copy {
    pub folder: TempDir,
    pub original: PathBuf,
}

/// Changes the arguments for a crate that needs it. The copy must outlast rustc.
pub fn apply(invocation: &Invocation, arguments: &mut Vec<OsString>) -> Result<Option<Copy>> {
    let name = invocation.crate_name();
    if !env::var("CARGO_PKG_NAME").is_ok_and(|package| package == name) {
        return Ok(None);
    }
    configure(invocation, arguments);
    let Some(port) = PORTS.iter().find(|port| port.crate_name == name) else { return Ok(None) };
    let original = handoff::path("CARGO_MANIFEST_DIR")?;
    let is_root = |it: &&mut OsString| Path::new(it).ends_with("src/lib.rs");
    // A package of the user's may have the same name.
    let is_published = original.join("Cargo.toml.orig").is_file();
    let Some(root) = arguments.iter_mut().find(is_root).filter(|_| is_published) else {
        return Ok(None);
    };
    let text = fs::read_to_string(original.join(port.file)).unwrap_or_default();
    if !text.contains(port.sign) {
        let (version, otherwise) = (env::var("CARGO_PKG_VERSION")?, port.otherwise);
        report::warning(&format!(
            "Ironjar's port does not fit {name} {version}, so on the JVM {otherwise}\n\
             help: use the newest {name} that your Ironjar knows, or a newer Ironjar"
        ));
        return Ok(None);
    }

    let copy = Copy { folder: files::copy_package(&original)?, original };
    let ported = match port.change {
        Change::Replace(code) => code.to_owned(),
        Change::Redirect(target, code) => text.replace(port.sign, target) + code,
    };
    files::replace(&copy.folder.path().join(port.file), ported.as_bytes())?;
    *root = copy.folder.path().join("src/lib.rs").into();
    let (from, to) = (copy.folder.path().as_os_str(), copy.original.as_os_str());
    arguments.push(OsString::from_iter(["--remap-path-prefix=".as_ref(), from, "=".as_ref(), to]));
    Ok(Some(copy))
}

fn configure(invocation: &Invocation, arguments: &mut Vec<OsString>) {
    let has_backend = invocation.values("--cfg").any(|it| it.starts_with("getrandom_backend"));
    match invocation.crate_name() {
        // std supplies the functions that these call.
        "getrandom" if env::var("CARGO_PKG_VERSION").is_ok_and(|it| it.starts_with("0.2.")) => {
            arguments.push(r#"--cfg=feature="custom""#.into())
        }
        "getrandom" if !has_backend => arguments.push(r#"--cfg=getrandom_backend="custom""#.into()),
        "tokio" => {
            let is_dropped = |it: &OsString| DROPPED_FROM_TOKIO.iter().any(|cfg| it == cfg);
            while let Some(index) = arguments.iter().position(is_dropped) {
                arguments.drain(index - 1..=index);
            }
        }
        _ => {}
    }
}
