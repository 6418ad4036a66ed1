//! Collects what cannot be linked, and says why in the user's terms.

use anyhow::{Result, bail};
use ironjar_symbols::SymbolId;
use rustc_hash::FxHashMap;

use crate::LinkJob;
use crate::constructors::GLOBAL_DTORS;
use crate::objects::{C_LIBRARY, Objects};

pub const MOST_SHOWN: usize = 10;
/// A native loader runs the functions listed in these at exit. Nothing on the JVM would.
const DESTRUCTOR_SECTIONS: [&str; 3] = [".fini_array", ".dtors", GLOBAL_DTORS];

const NATIVE_ADVICE: &str = "native code cannot run on the JVM, but C that the `cc` crate compiles can. Look for \
    a feature such as `bundled`, use a pure-Rust crate, or leave the code out with `#[cfg(not(target_os = \"jvm\"))]`.";
const UNDEFINED_ADVICE: &str = "if it is a C function, the JVM's C library lacks it: define it in Rust with \
    `#[unsafe(no_mangle)]`, or import a Java method with `#[link_name = \"jvm:static:CLASS:NAME\"]`.";
const UNSUPPORTED_ADVICE: &str =
    "change that code, or leave it out with `#[cfg(not(target_os = \"jvm\"))]`.";
const DAMAGE_ADVICE: &str =
    "run `cargo jvm clean`, or for the standard library `cargo jvm update --force`.";

/// The problems of a link that musl may cure, as Rust calls a C function that std lacks.
#[derive(Debug)]
pub struct MayNeedMusl(String);

impl std::fmt::Display for MayNeedMusl {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for MayNeedMusl {}

pub struct Problems<'a> {
    objects: &'a Objects,
    job: &'a LinkJob,
    /// Each with its way out.
    found: Vec<(String, &'static str)>,
    /// For each symbol that is reached, the first that uses it.
    pub users: FxHashMap<SymbolId, SymbolId>,
}

impl<'a> Problems<'a> {
    pub fn new(objects: &'a Objects, job: &'a LinkJob) -> Self {
        Self { objects, job, found: Vec::new(), users: FxHashMap::default() }
    }

    fn describe(&self, symbol: SymbolId) -> String {
        format!(
            "`{}` in crate `{}`",
            self.objects.symbols.rust_name(symbol),
            self.objects.home(symbol).0.crate_name
        )
    }

    /// The function of the C library that other code calls, and so comes to `symbol`; and that code.
    fn way_into_c_library(&self, mut symbol: SymbolId) -> Option<(SymbolId, SymbolId)> {
        let is_inside = |symbol| self.objects.home(symbol).0.crate_name == C_LIBRARY;
        while is_inside(symbol) {
            let user = *self.users.get(&symbol)?;
            if !is_inside(user) {
                return Some((symbol, user));
            }
            symbol = user;
        }
        None
    }

    /// Gives whether the problem is in the C library, where a user knows only the way in.
    fn report_c_function(&mut self, user: SymbolId, reason: &str) -> bool {
        let Some((function, user)) = self.way_into_c_library(user) else { return false };
        let (name, user) = (&self.objects.symbols[function].name, self.describe(user));
        let problem =
            format!("the C function `{name}`, used by {user}, cannot run on the JVM: {reason}");
        self.found.push((problem, UNDEFINED_ADVICE));
        true
    }

    pub fn check_sections(&mut self) {
        for (section, symbol) in &self.objects.placed {
            if DESTRUCTOR_SECTIONS.iter().any(|name| section.starts_with(name)) {
                self.unsupported(*symbol, &format!("the section `{section}`, to run code at exit"));
            }
        }
    }

    pub fn unsupported(&mut self, user: SymbolId, what: &dyn std::fmt::Display) {
        if self.report_c_function(user, &format!("it uses {what}")) {
            return;
        }
        let problem = format!("cannot compile {} for the JVM: it uses {what}", self.describe(user));
        self.found.push((problem, UNSUPPORTED_ADVICE));
    }

    pub fn damaged(&mut self, symbol: SymbolId, how: &dyn std::fmt::Display) {
        self.found.push((format!("{} is {how}", self.describe(symbol)), DAMAGE_ADVICE));
    }

    pub fn undefined(&mut self, user: SymbolId, symbol: SymbolId) {
        let name = &self.objects.symbols[symbol].name;
        if self.report_c_function(
            user,
            &format!("it needs `{}`", name.trim_start_matches("__ironjar_sys_")),
        ) {
            return;
        }
        let (origin, advice) =
            match (self.objects.native_symbols.get(name), &self.job.native_libraries[..]) {
                (Some(owner), _) => {
                    (format!("; it is native code that crate `{owner}` bundles"), NATIVE_ADVICE)
                }
                (None, []) => (String::new(), UNDEFINED_ADVICE),
                (None, libraries) => (
                    format!("; it seems to be in the C library `{}`", libraries.join("` or `")),
                    NATIVE_ADVICE,
                ),
            };
        let name = self.objects.symbols.rust_name(symbol);
        self.found.push((
            format!("undefined symbol `{name}`, used by {}{origin}", self.describe(user)),
            advice,
        ));
    }

    pub fn finish(mut self) -> Result<()> {
        // Instances of one generic function have one name.
        let mut seen = rustc_hash::FxHashSet::default();
        self.found.retain(|problem| seen.insert(problem.0.clone()));
        if self.found.is_empty() {
            return Ok(());
        }
        let shown = &self.found[..self.found.len().min(MOST_SHOWN)];
        let mut lines: Vec<String> = shown.iter().map(|problem| problem.0.clone()).collect();
        if self.found.len() > shown.len() {
            lines.push(format!("and {} more", self.found.len() - shown.len()));
        }
        let advice: std::collections::BTreeSet<&str> =
            shown.iter().map(|problem| problem.1).collect();
        lines.extend(advice.into_iter().map(|advice| format!("help: {advice}")));
        if !self.objects.has_c_library && self.found.iter().all(|it| it.1 == UNDEFINED_ADVICE) {
            bail!(MayNeedMusl(lines.join("\n")));
        }
        bail!(lines.join("\n"))
    }
}
