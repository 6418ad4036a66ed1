//! Which crates are changed for the JVM, and how.

#[derive(Hash)]
pub struct Port {
    pub package: &'static str,
    /// A part of its `repository`, for a name that a user's own package may well have.
    pub author: &'static str,
    /// Without this feature, the crate needs no port.
    pub feature: Option<&'static str>,
    /// Those that have the sign are changed.
    pub files: &'static [&'static str],
    /// What one of the files has in the versions that the port fits.
    pub sign: &'static str,
    pub change: Change,
    pub otherwise: Otherwise,
}

#[derive(Hash)]
pub enum Change {
    /// Replaces the file with these texts.
    Replace(&'static [&'static str]),
    /// Replaces the sign with the first, and appends the second.
    Redirect(&'static str, &'static str),
    /// Gives the JVM the code that is for this `target_os`.
    Like(&'static str),
    /// No version can work, for this reason.
    Refuse(&'static str),
}

/// What happens without the port.
#[derive(Hash)]
pub enum Otherwise {
    /// The program would not be told, so the build fails.
    Silently(&'static str),
    /// The program gets an error, or is only slower, so the build warns.
    Openly(&'static str),
    /// A version that it does not fit needs none.
    Works,
}

const PORT: Port = Port {
    package: "",
    author: "",
    feature: None,
    files: &["src/lib.rs"],
    sign: "",
    change: Change::Replace(&[]),
    otherwise: Otherwise::Works,
};

macro_rules! code {
    ($($name:literal),+) => { concat!($(include_str!(concat!("../../../ports/", $name, ".rs"))),+) };
}

/// Some versions of these are procedural macros, which are compiled for the host.
pub const MACROS: [&str; 2] = ["ctor", "linkme-impl"];

/// The features of tokio that need mio.
pub const DROPPED_FROM_TOKIO: [&str; 3] =
    [r#"feature="net""#, r#"feature="process""#, r#"feature="signal""#];

pub const PORTS: &[Port] = &[
    Port {
        package: "backtrace",
        feature: Some("std"),
        files: &["src/backtrace/noop.rs"],
        sign: "fn trace(_cb: &mut dyn FnMut(&super::Frame) -> bool) {}",
        change: Change::Replace(&[ironjar_std::BACKTRACE_FRAMES, code!("reply")]),
        otherwise: Otherwise::Silently("every trace is empty"),
        ..PORT
    },
    Port {
        package: "backtrace",
        feature: Some("std"),
        files: &["src/symbolize/noop.rs"],
        sign: "pub struct Symbol<'a>",
        change: Change::Replace(&[ironjar_std::BACKTRACE_SYMBOLS]),
        otherwise: Otherwise::Silently("no frame has a name"),
        ..PORT
    },
    Port {
        package: "chrono",
        feature: Some("clock"),
        files: &["src/offset/local/mod.rs"],
        sign: " inner::offset_from_",
        change: Change::Redirect(" jvm::offset_from_", code!("chrono")),
        otherwise: Otherwise::Silently("`Local` is UTC"),
        ..PORT
    },
    Port {
        package: "ctor",
        files: &["src/lib.rs", "src/macros/mod.rs"],
        sign: ".init_array",
        change: Change::Like("freebsd"),
        otherwise: Otherwise::Silently("no constructor may run"),
        ..PORT
    },
    Port {
        package: "iana-time-zone",
        files: &["src/platform.rs"],
        sign: "fn get_timezone_inner()",
        change: Change::Replace(&[code!("iana_time_zone", "reply")]),
        otherwise: Otherwise::Openly("the zone is unknown"),
        ..PORT
    },
    Port {
        package: "ignore",
        files: &["src/walk.rs"],
        sign: "#[cfg(not(any(windows, unix)))]\n    fn from_",
        change: Change::Redirect("#[cfg(any())]\n    fn from_", code!("ignore")),
        otherwise: Otherwise::Openly("a parallel walk gives only errors"),
        ..PORT
    },
    Port {
        package: "inventory",
        author: "dtolnay",
        sign: ".init_array",
        change: Change::Like("freebsd"),
        otherwise: Otherwise::Silently("every registry is empty"),
        ..PORT
    },
    Port {
        package: "jiff",
        feature: Some("std"),
        files: &["src/tz/db/bundled/disabled.rs"],
        sign: "-> TimeZoneNameIter<'d>",
        change: Change::Replace(&[code!("jiff_database", "reply")]),
        otherwise: Otherwise::Openly("no zone is found by its name"),
        ..PORT
    },
    Port {
        package: "jiff",
        feature: Some("tz-system"),
        files: &["src/tz/system/mod.rs"],
        sign: "warn!(\"getting system time zone on this platform is unsupported\");\n        None",
        change: Change::Redirect("super::jvm_default(_db)", code!("jiff_system", "reply")),
        otherwise: Otherwise::Silently("the local zone is UTC"),
        ..PORT
    },
    Port {
        package: "linkme",
        files: &["src/distributed_slice.rs"],
        sign: "private_new",
        change: Change::Like("fuchsia"),
        ..PORT
    },
    Port {
        package: "linkme-impl",
        files: &["src/declaration.rs"],
        sign: "link_section",
        change: Change::Like("fuchsia"),
        otherwise: Otherwise::Openly("`#[distributed_slice]` does not compile"),
        ..PORT
    },
    Port {
        package: "num_cpus",
        sign: "fn get_num_cpus() -> usize {\n    1\n",
        change: Change::Redirect(
            "fn get_num_cpus() -> usize {\n::std::thread::available_parallelism().map_or(1, usize::from)",
            "",
        ),
        otherwise: Otherwise::Silently("there is one processor"),
        ..PORT
    },
    Port {
        package: "parking_lot_core",
        files: &["src/thread_parker/generic.rs"],
        sign: "impl super::ThreadParkerT for ThreadParker",
        change: Change::Replace(&[code!("parking_lot_core")]),
        otherwise: Otherwise::Openly("a waiting thread spins"),
        ..PORT
    },
    Port {
        package: "same-file",
        files: &["src/unknown.rs"],
        sign: "pub fn from_path",
        change: Change::Replace(&[code!("same_file", "reply")]),
        otherwise: Otherwise::Openly("comparing files fails"),
        ..PORT
    },
    Port {
        package: "tempfile",
        files: &["src/file/imp/other.rs"],
        sign: "_permissions: Option<&std::fs::Permissions>",
        change: Change::Replace(&[code!("tempfile")]),
        otherwise: Otherwise::Openly("creating a file fails"),
        ..PORT
    },
    Port {
        package: "time",
        feature: Some("local-offset"),
        files: &["src/sys/local_offset_at/imp.rs"],
        sign: "OffsetDateTime) -> Option<UtcOffset>",
        change: Change::Replace(&[code!("time")]),
        otherwise: Otherwise::Openly("the local offset is unknown"),
        ..PORT
    },
    // These cannot be built, but tokio's `full` feature depends on them. They are emptied.
    Port { package: "mio", ..PORT },
    Port { package: "socket2", ..PORT },
    Port { package: "sysinfo", change: Change::Refuse("every figure is zero"), ..PORT },
    Port {
        package: "which",
        feature: Some("real-sys"),
        change: Change::Refuse("no program is found"),
        ..PORT
    },
    Port { package: "whoami", change: Change::Refuse("the user's name is made up"), ..PORT },
];
