//! The JDK's own classes.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{array, env};

use anyhow::{Context, Result, ensure};
use ristretto_jimage::Image;

use super::paths::path_variable;
use crate::package_of;
use ironjar_classfile::read::ClassFile;

const NO_JDK: &str = "no JDK found: JAVA_HOME is not set, and there is no `java` on the PATH\n\
    help: install a JDK, and set JAVA_HOME to its folder";

pub struct Jdk {
    pub home: PathBuf,
    /// The feature release, such as 8 or 21.
    pub release: u32,
}

pub fn has_jdk() -> bool {
    Jdk::find().is_ok()
}

impl Jdk {
    /// The one that `JAVA_HOME` names, or else the one on the `PATH`.
    pub fn find() -> Result<Self> {
        if let Some(home) = path_variable("JAVA_HOME") {
            return Self::at(&home).context("JAVA_HOME is wrong");
        }
        let name = format!("java{}", env::consts::EXE_SUFFIX);
        let folders = env::var_os("PATH").unwrap_or_default();
        let java = env::split_paths(&folders).map(|it| it.join(&name)).find(|it| it.is_file());
        let java = java.context(NO_JDK)?.canonicalize()?;
        match java.ancestors().skip(2).take(2).find_map(|home| Self::at(home).ok()) {
            Some(jdk) => Ok(jdk),
            // A version manager's shim, so only the JVM knows its home.
            None => Self::at(&reported_home(&java)?),
        }
    }

    pub fn at(home: &Path) -> Result<Self> {
        let text = fs::read_to_string(home.join("release")).unwrap_or_default();
        let version = text.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""));
        let release = version.and_then(|version| {
            let version = version.strip_prefix("1.").unwrap_or(version);
            version.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
        });
        let release = release.with_context(|| format!("{} is not a JDK", home.display()))?;
        Ok(Self { home: home.to_owned(), release })
    }
}

fn reported_home(java: &Path) -> Result<PathBuf> {
    let output = Command::new(java).args(["-XshowSettings:properties", "-version"]).output();
    let output = output.with_context(|| format!("cannot run {}", java.display()))?;
    let properties = String::from_utf8_lossy(&output.stderr);
    let home = properties.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let home = Path::new(home.with_context(|| format!("{} names no JDK", java.display()))?);
    Ok(if home.ends_with("jre") { home.parent().unwrap_or(home) } else { home }.to_owned())
}

/// `lib/modules`, which holds the classes from JDK 9 on.
pub struct Modules {
    pub label: String,
    image: Image,
    module_of_package: HashMap<String, String>,
    exported_packages: HashSet<String>,
}

impl Modules {
    pub fn open(path: &Path) -> Result<Self> {
        Self::read(path).with_context(|| format!("cannot read {}", path.display()))
    }

    fn read(path: &Path) -> Result<Self> {
        let image = Image::from_file(path)?;
        ensure!(
            !is_compressed(path)?,
            "it is compressed, as `jlink --compress` leaves it\nhelp: set JAVA_HOME to a full JDK"
        );
        let (mut module_of_package, mut exported_packages) = (HashMap::new(), HashSet::new());
        for file in image.iter().flatten().filter(|file| file.extension() == "class") {
            if file.base() == "module-info" {
                exported_packages.extend(ClassFile::parse(file.data())?.exported_packages()?);
            } else if is_module(file.module()) && !module_of_package.contains_key(file.parent()) {
                module_of_package.insert(file.parent().to_owned(), file.module().to_owned());
            }
        }
        let label = path.display().to_string();
        Ok(Self { label, image, module_of_package, exported_packages })
    }

    pub fn module_of(&self, class: &str) -> Option<&str> {
        self.module_of_package.get(package_of(class)).map(String::as_str)
    }

    /// Also those that it does not export.
    pub fn all_classes_in(&self, module: &str) -> Vec<String> {
        let files = self.image.iter().flatten().filter(|file| file.extension() == "class");
        let files = files.filter(|file| file.module() == module);
        files.map(|file| format!("{}/{}", file.parent(), file.base())).collect()
    }

    pub fn class_bytes(&self, name: &str) -> Option<Vec<u8>> {
        let module = self.module_of(name)?;
        let file = self.image.get_resource(&format!("/{module}/{name}.class")).ok()?;
        Some(file.data().to_vec())
    }

    pub fn has_module(&self, module: &str) -> bool {
        is_module(module)
            && self.image.get_resource(&format!("/{module}/module-info.class")).is_ok()
    }

    pub fn is_exported(&self, package: &str) -> bool {
        self.exported_packages.contains(package)
    }

    /// The classes of exported packages, in the modules that `wanted` picks.
    pub fn class_names(&self, wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let files = self.image.iter().flatten().filter(|file| file.extension() == "class");
        let files = files.filter(|file| self.is_exported(file.parent()) && wanted(file.module()));
        files.map(|file| format!("{}/{}", file.parent(), file.base())).collect()
    }
}

/// The image keeps its own folder listings under these two names.
fn is_module(name: &str) -> bool {
    !matches!(name, "modules" | "packages")
}

/// `ristretto_jimage` panics on a compressed file, so this looks at the first one beforehand.
fn is_compressed(path: &Path) -> Result<bool> {
    const COMPRESSED_MAGIC: u32 = 0xCAFE_FAFA;
    let (mut file, mut header, mut first) = (File::open(path)?, [0; 28], [0; 4]);
    file.read_exact(&mut header)?;
    let [.., table_length, locations_size, strings_size]: [u64; 7] =
        array::from_fn(|index| u32::from_ne_bytes(header.as_chunks().0[index]).into());
    file.seek(SeekFrom::Current((8 * table_length + locations_size + strings_size) as i64))?;
    file.read_exact(&mut first)?;
    Ok(u32::from_ne_bytes(first) == COMPRESSED_MAGIC)
}

/// The 8 of `1.8.0_412`, and the 25 of `25-ea`. Anything may follow the version.
pub fn feature_release(version: &str) -> Option<u32> {
    let version = version.strip_prefix("1.").unwrap_or(version);
    version.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}
