//! `[package.metadata.jvm]`.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ironjar_java_model::maven::Coordinates;
use ironjar_linker::naming::{self, CrateNames, MemberNames};
use toml_edit::{DocumentMut, Item};

use crate::{files, handoff, process};

const KEYS: [&str; 7] = ["package", "class", "release", "classpath", "maven", "names", "kotlin"];
const OLDEST_RELEASE: u8 = 8;

#[derive(Debug, PartialEq)]
pub struct Settings {
    pub package: Option<String>,
    pub class: Option<String>,
    pub release: u16,
    pub names: MemberNames,
    pub kotlin: bool,
    pub classpath: Vec<PathBuf>,
    pub maven: Vec<Coordinates>,
}

impl Default for Settings {
    fn default() -> Self {
        let (release, names) = (OLDEST_RELEASE.into(), MemberNames::LowerCamelCase);
        Self {
            package: None,
            class: None,
            release,
            names,
            kotlin: true,
            classpath: Vec::new(),
            maven: Vec::new(),
        }
    }
}

impl Settings {
    pub fn read(manifest: &Path) -> Result<Self> {
        let folder = manifest.parent().unwrap_or(Path::new("."));
        let mut settings = Self::parse(&files::read_text(manifest)?, folder)
            .with_context(|| format!("in [package.metadata.jvm] of {}", manifest.display()))?;
        if env::var_os(handoff::EXPORTS_ALL).is_some() {
            (settings.names, settings.kotlin) = (MemberNames::Rust, false);
        }
        Ok(settings)
    }

    /// The settings of the package that Cargo started this process for.
    pub fn of_current_package() -> Result<Self> {
        let folder = process::path_variable("CARGO_MANIFEST_DIR");
        folder.map_or_else(|| Ok(Self::default()), |folder| Self::read(&folder.join("Cargo.toml")))
    }

    pub fn crate_names(&self, crate_name: &str) -> CrateNames {
        let package = self.package.clone().unwrap_or_else(|| naming::default_package(crate_name));
        CrateNames { package, class: self.class.clone(), members: self.names }
    }

    /// A text that changes whenever the settings would change a linked JAR.
    pub fn link_key(&self) -> String {
        let Self { package, class, release, names, kotlin, classpath, maven } = self;
        format!("{package:?} {class:?} {release} {names:?} {kotlin} {classpath:?} {maven:?}")
    }

    fn parse(manifest: &str, folder: &Path) -> Result<Self> {
        let manifest: DocumentMut = manifest.parse()?;
        let mut settings = Self::default();
        if let Some(table) = manifest.get("package").and_then(|it| it.get("metadata")?.get("jvm")) {
            for (key, value) in table.as_table_like().context("`jvm` must be a table")?.iter() {
                ensure!(KEYS.contains(&key), unknown_key(key));
                settings.set(key, value, folder).with_context(|| format!("`{key}`"))?;
            }
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &Item, folder: &Path) -> Result<()> {
        match key {
            "package" => self.package = Some(name(value, naming::check_package)?),
            "class" => self.class = Some(name(value, naming::check_class)?),
            "release" => {
                let release = value.as_integer().and_then(|number| u8::try_from(number).ok());
                let release = release.filter(|&release| release >= OLDEST_RELEASE);
                self.release =
                    release.context("must be a Java release: 8 or more, such as 17")?.into();
            }
            "names" => {
                self.names = match value.as_str() {
                    Some("camel") => MemberNames::LowerCamelCase,
                    Some("rust") => MemberNames::Rust,
                    _ => bail!("must be \"camel\" or \"rust\""),
                }
            }
            "kotlin" => self.kotlin = value.as_bool().context("must be true or false")?,
            "classpath" => {
                self.classpath = strings(value)?.iter().map(|path| folder.join(path)).collect();
            }
            "maven" => {
                self.maven = strings(value)?.into_iter().map(str::parse).collect::<Result<_>>()?;
            }
            _ => unreachable!("`{key}` is in KEYS"),
        }
        Ok(())
    }
}

fn name(value: &Item, check: fn(&str) -> Result<(), String>) -> Result<String> {
    let name = value.as_str().context("must be a string")?;
    check(name).map_err(|reason| anyhow!(reason))?;
    Ok(name.to_owned())
}

fn strings(value: &Item) -> Result<Vec<&str>> {
    let strings = value.as_array().and_then(|array| array.iter().map(|it| it.as_str()).collect());
    strings.context("must be an array of strings")
}

fn unknown_key(key: &str) -> String {
    let nearest = KEYS.into_iter().min_by_key(|known| strsim::damerau_levenshtein(key, known));
    let (nearest, all) = (nearest.unwrap_or_default(), KEYS.join(", "));
    format!("unknown key `{key}`\nhelp: did you mean `{nearest}`? The keys are {all}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(table: &str) -> Result<Settings> {
        Settings::parse(&format!("[package.metadata.jvm]\r\n{table}"), Path::new("/project"))
    }

    #[test]
    fn reads_every_key() {
        let table = "package = 'com.café'\nclass = 'Api'\nrelease = 17\nnames = 'rust'\nkotlin = false\n\
            classpath = ['lib/a.jar']\nmaven = ['a:b:1']";
        let expected = Settings {
            package: Some("com.café".into()),
            class: Some("Api".into()),
            release: 17,
            names: MemberNames::Rust,
            kotlin: false,
            classpath: vec!["/project/lib/a.jar".into()],
            maven: vec!["a:b:1".parse().unwrap()],
        };
        assert_eq!(parse(table).unwrap(), expected);
    }

    #[test]
    fn names_the_key_and_the_reason() {
        for (table, reason) in [
            ("package = 'com.int.x'", "`package`: `int` is a Java keyword"),
            ("package = 'my-crate'", "`package`: `my-crate` is not a Java identifier"),
            ("package = 'a..b'", "`package`: `` is not a Java identifier"),
            ("package = 'java.util'", "belong to the JDK"),
            ("class = 'a.B'", "`class`: `a.B` is not a Java identifier"),
            ("class = 'record'", "`class`: Java does not allow `record`"),
            ("release = 7", "`release`: must be a Java release: 8 or more"),
            ("release = '17'", "`release`: must be a Java release: 8 or more"),
            ("names = 'snake'", "`names`: must be \"camel\" or \"rust\""),
            ("kotlin = 'no'", "`kotlin`: must be true or false"),
            ("classpath = 'a.jar'", "`classpath`: must be an array of strings"),
            ("maven = ['a:b']", "`maven`: `a:b` is not of the form GROUP:ARTIFACT:VERSION"),
            ("class-path = []", "did you mean `classpath`?"),
        ] {
            let message = format!("{:#}", parse(table).unwrap_err());
            assert!(message.contains(reason), "{table} gave: {message}");
        }
    }
}
