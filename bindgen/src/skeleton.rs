//! A skeleton as one file, or as a crate.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ironjar_bindgen_emit as emit;
use ironjar_java_model::package_of;
use toml_edit::{Array, Value};

use crate::output::{printable, replace};

const LINTS: &str = "// Remove `unused_variables` once no `todo!()` is left.\n\
    #![allow(unused_variables, deprecated, non_camel_case_types, non_snake_case)]\n";

pub struct Skeleton {
    written: emit::Skeleton,
    /// What the crate does not replace.
    class_path: Vec<PathBuf>,
    warnings: Vec<String>,
}

impl Skeleton {
    pub(crate) fn new(
        written: emit::Skeleton,
        class_path: Vec<PathBuf>,
        mut warnings: Vec<String>,
    ) -> Result<Self> {
        ensure!(!written.classes.is_empty(), "there is no public class to write a skeleton of");
        warnings.extend(written.left_out.iter().map(|line| format!("left out {line}")));
        Ok(Self {
            written,
            class_path,
            warnings: warnings.iter().map(|it| printable(it)).collect(),
        })
    }

    /// One line each.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn summary(&self) -> String {
        format!(
            "wrote {} classes; {} left out",
            self.written.classes.len(),
            self.written.left_out.len()
        )
    }

    /// A whole `lib.rs`.
    pub fn source(&self) -> String {
        let modules = self.written.modules.iter().map(|(name, text)| (name.as_str(), text));
        let all = modules.chain([("bindings", &self.written.bindings)]).map(|(name, text)| {
            let lines: String =
                text.lines().map(|it| format!("    {it}").trim_end().to_owned() + "\n").collect();
            format!("\npub mod {name} {{\n{lines}}}\n")
        });
        [LINTS.to_owned()].into_iter().chain(all).collect()
    }

    /// Writes a file if the path ends in `.rs`, and else a crate, into a folder that is new or empty.
    pub fn write(&self, path: &Path) -> Result<()> {
        let written = match path.extension() {
            Some(extension) if extension == "rs" => replace(path, self.source().as_bytes()),
            _ => self.write_crate(&std::path::absolute(path)?),
        };
        written.with_context(|| format!("cannot write {}", path.display()))
    }

    fn write_crate(&self, folder: &Path) -> Result<()> {
        let is_free = !folder.exists() || fs::read_dir(folder)?.next().is_none();
        ensure!(is_free, "it is not empty, and a skeleton never replaces your code");
        let (parent, name) = folder.parent().zip(folder.file_name()).context("it has no name")?;
        fs::create_dir_all(parent)?;
        let scratch = tempfile::tempdir_in(parent)?;
        let staged = scratch.path().join("crate");
        let write = |path: &str, text: &str| replace(&staged.join(path), text.as_bytes());

        let mut root = format!("{LINTS}\npub mod bindings;\n");
        for (module, text) in &self.written.modules {
            root += &format!("pub mod {module};\n");
            write(&format!("src/{}.rs", module.trim_start_matches("r#")), text)?;
        }
        write("src/lib.rs", &root)?;
        write("src/bindings.rs", &self.written.bindings)?;
        write("Cargo.toml", &self.manifest(&name.to_string_lossy())?)?;
        Ok(fs::rename(staged, folder)?)
    }

    fn manifest(&self, folder_name: &str) -> Result<String> {
        let mut name =
            folder_name.replace(|it: char| !it.is_ascii_alphanumeric() && it != '_', "-");
        if !name.starts_with(|it: char| it.is_ascii_alphabetic()) || name == "jvm" {
            name.insert_str(0, "rust-");
        }
        let text = |path: &Path| -> Result<Value> {
            Ok(std::path::absolute(path)?.to_str().context("a path is not UTF-8")?.into())
        };
        let class_path: Array = self.class_path.iter().map(|it| text(it)).collect::<Result<_>>()?;
        let packages = self.written.classes.iter().map(|class| package_of(class));
        let package =
            Value::from(packages.min_by_key(|it| it.len()).unwrap_or_default().replace('/', "."));
        let version = env!("CARGO_PKG_VERSION");
        Ok(format!(
            "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2024\"\n\n\
             [package.metadata.jvm]\npackage = {package}\nclasspath = {class_path}\n\n\
             [lib]\ncrate-type = [\"lib\", \"cdylib\"]\n\n\
             [dependencies]\njvm = {{ package = \"ironjar-jvm\", version = \"{version}\" }}\n"
        ))
    }
}
