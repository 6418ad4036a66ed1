//! Reading rustc's command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use ironjar_std::TARGET;

use crate::files;

pub struct Invocation {
    arguments: Vec<OsString>,
}

impl Invocation {
    pub fn read(given: &[OsString]) -> Result<Self> {
        let mut invocation = Self { arguments: Vec::new() };
        for argument in given {
            if let Some(file) = argument.to_str().and_then(|text| text.strip_prefix('@')) {
                let text = files::read_text(Path::new(file))?;
                invocation.arguments.extend(text.lines().map(OsString::from));
            } else {
                invocation.arguments.push(argument.clone());
            }
        }
        Ok(invocation)
    }

    pub fn arguments(&self) -> &[OsString] {
        &self.arguments
    }

    pub fn targets_jvm(&self) -> bool {
        self.values("--target").any(|it| Path::new(it).file_stem() == Some(TARGET.as_ref()))
    }

    pub fn crate_name(&self) -> &str {
        self.values("--crate-name").next().unwrap_or_default()
    }

    /// What the last `-C` of this name sets it to.
    pub fn codegen_option(&self, name: &str) -> Option<&str> {
        let options = self.values("-C").filter(|option| option_name(option) == name);
        options.last().map(|option| option.split_once('=').map_or("on", |(_, value)| value))
    }

    pub fn links(&self) -> bool {
        self.emits("link")
            && (self.has("--test")
                || self.list("--crate-type").any(|kind| matches!(kind, "bin" | "cdylib")))
    }

    pub fn makes_library(&self) -> bool {
        self.emits("link") && self.list("--crate-type").any(|kind| kind == "cdylib")
    }

    pub fn has(&self, flag: &str) -> bool {
        self.arguments.iter().any(|argument| argument == flag)
    }

    /// The crate's root file.
    pub fn source(&self) -> Option<&Path> {
        self.arguments.iter().map(Path::new).find(|it| it.extension().is_some_and(|it| it == "rs"))
    }

    /// Whether the crate is of the workspace.
    pub fn has_relative_source(&self) -> bool {
        self.source().is_some_and(Path::is_relative)
    }

    /// Where Cargo expects the list of what the crate depends on.
    pub fn dep_info(&self) -> Option<PathBuf> {
        let folder = self.values("--out-dir").next().filter(|_| self.emits("dep-info"))?;
        let name = self.values("--crate-name").next()?;
        let suffix = self.values("-C").filter_map(|option| option.strip_prefix("extra-filename="));
        Some(Path::new(folder).join(format!("{name}{}.d", suffix.last().unwrap_or_default())))
    }

    /// The arguments, less the target and these options of `-C`.
    pub fn without_target_or(&self, codegen_options: &[&str]) -> Vec<OsString> {
        let mut kept = Vec::new();
        let mut index = 0;
        while index < self.arguments.len() {
            let codegen = self.value_at(index, "-C").or_else(|| self.value_at(index, "--codegen"));
            let dropped = codegen.filter(|it| codegen_options.contains(&&*option_name(it.0)));
            match dropped.or_else(|| self.value_at(index, "--target")) {
                Some((_, count)) => index += count,
                None => {
                    kept.push(self.arguments[index].clone());
                    index += 1;
                }
            }
        }
        kept
    }

    pub fn values(&self, option: &'static str) -> impl Iterator<Item = &str> {
        (0..self.arguments.len()).filter_map(move |index| Some(self.value_at(index, option)?.0))
    }

    fn list(&self, option: &'static str) -> impl Iterator<Item = &str> {
        self.values(option).flat_map(|list| list.split(','))
    }

    fn emits(&self, kind: &str) -> bool {
        self.list("--emit").any(|emitted| emitted == kind)
    }

    /// The option's value if it starts at `index`, and the number of arguments that it spans.
    fn value_at(&self, index: usize, option: &str) -> Option<(&str, usize)> {
        match self.arguments[index].to_str()?.strip_prefix(option)? {
            "" => Some((self.arguments.get(index + 1)?.to_str()?, 2)),
            rest if option.starts_with("--") => Some((rest.strip_prefix('=')?, 1)),
            rest => Some((rest, 1)),
        }
    }
}

fn option_name(option: &str) -> String {
    option.split_once('=').map_or(option, |(name, _)| name).replace('_', "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invocation(line: &str) -> Invocation {
        Invocation::read(&line.split(' ').map(OsString::from).collect::<Vec<_>>()).unwrap()
    }

    #[test]
    fn recognises_the_target_in_both_spellings() {
        assert!(invocation("a.rs --target jvm-unknown-jvm").targets_jvm());
        assert!(invocation("a.rs --target=jvm-unknown-jvm").targets_jvm());
        assert!(!invocation("a.rs --out-dir jvm-unknown-jvm").targets_jvm());
    }

    #[test]
    fn only_programs_and_cdylibs_link() {
        assert!(invocation("--crate-type lib --crate-type cdylib --emit=dep-info,link").links());
        assert!(!invocation("--crate-type lib --emit=dep-info,metadata,link").links());
        assert!(!invocation("--crate-type bin --emit=dep-info,metadata").links());
    }

    #[test]
    fn drops_codegen_options_in_every_spelling() {
        let line = "-C lto -Ctarget_cpu=native --codegen=lto=thin -C opt-level=3 lto";
        let kept = invocation(line).without_target_or(&["lto", "target-cpu"]);
        assert_eq!(kept, ["-C", "opt-level=3", "lto"]);
    }

    #[test]
    fn reads_argument_files() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(
            &file,
            "--crate-name\na\n--emit=dep-info\n--out-dir\nx y\n-Cextra-filename=-1",
        )
        .unwrap();
        let invocation = Invocation::read(&[format!("@{}", file.path().display()).into()]).unwrap();
        assert_eq!(invocation.dep_info().unwrap(), Path::new("x y/a-1.d"));
    }
}
