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

pub const PORTS: &[Port] = &[
    Port {
        package: "backtrace",
        feature: Some("std"),
        files: &["src/backtrace/libunwind.rs"],
        sign: "_Unwind_Backtrace",
        change: Change::Replace(&[ironjar_std::BACKTRACE_FRAMES, code!("reply")]),
        otherwise: Otherwise::Openly("taking a trace does not link"),
        ..PORT
    },
    Port {
        package: "backtrace",
        feature: Some("std"),
        files: &["src/symbolize/gimli.rs"],
        sign: "pub unsafe fn resolve",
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
        otherwise: Otherwise::Silently("`Local` is not Java's zone"),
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
        sign: "sys::get(db)",
        change: Change::Redirect("jvm_default(db)", code!("jiff_system", "reply")),
        otherwise: Otherwise::Silently("the local zone is not Java's"),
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
    // As for Linux, it would need what its build script and its manifest leave out.
    Port {
        package: "rustix",
        files: &["src/ioctl/mod.rs", "src/backend/libc/fs/types.rs"],
        sign: r#"target_os = "fuchsia""#,
        change: Change::Like("fuchsia"),
        ..PORT
    },
    Port { package: "sysinfo", change: Change::Refuse("every figure is zero"), ..PORT },
];
