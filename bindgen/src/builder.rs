//! What to bind.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use ironjar_bindgen_emit::{Selection, emit, skeleton};
use ironjar_java_model::maven::{self, Coordinates};
use ironjar_java_model::{ClassFilter, ClassPath, Locations, expand_class_path};

use crate::globs::{Glob, any_matches};
use crate::{Output, Skeleton};

/// Each method that takes a value adds to a list, and may be called again.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Builder {
    inputs: Vec<PathBuf>,
    jdk_modules: Vec<String>,
    maven: Vec<String>,
    classpath: Vec<PathBuf>,
    include: Vec<String>,
    exclude: Vec<String>,
    subclass: Vec<String>,
    sources: Vec<PathBuf>,
    maven_sources: bool,
    whole: bool,
}

impl Builder {
    pub fn new() -> Self {
        Self::default()
    }

    /// Binds a JAR, an AAR or a class folder.
    pub fn input(mut self, path: impl Into<PathBuf>) -> Self {
        self.inputs.push(path.into());
        self
    }

    /// Binds what a module of the JDK exports, such as `java.sql`.
    pub fn jdk(mut self, module: impl Into<String>) -> Self {
        self.jdk_modules.push(module.into());
        self
    }

    /// Binds `GROUP:ARTIFACT:VERSION`, with its dependencies on the class path. This runs `mvn`.
    pub fn maven(mut self, coordinates: impl Into<String>) -> Self {
        self.maven.push(coordinates.into());
        self
    }

    /// A JAR, a class folder or `folder/*` that the inputs refer to.
    pub fn classpath(mut self, entry: impl Into<PathBuf>) -> Self {
        self.classpath.push(entry.into());
        self
    }

    /// Binds only the classes that match. In the dotted pattern, `*` stays in a package and `**`
    /// goes below it. One that starts in a package of the JDK needs no [`Self::jdk`].
    pub fn include(mut self, glob: impl Into<String>) -> Self {
        self.include.push(glob.into());
        self
    }

    /// Leaves out the classes that match, also if they are included.
    pub fn exclude(mut self, glob: impl Into<String>) -> Self {
        self.exclude.push(glob.into());
        self
    }

    /// Lets Rust override every inherited method of the classes that match.
    pub fn subclass(mut self, glob: impl Into<String>) -> Self {
        self.subclass.push(glob.into());
        self
    }

    /// Takes Javadoc and parameter names from a sources JAR or folder.
    pub fn sources(mut self, path: impl Into<PathBuf>) -> Self {
        self.sources.push(path.into());
        self
    }

    /// Takes Javadoc and parameter names from the sources JAR of each [`Self::maven`] input.
    pub fn maven_sources(mut self, enabled: bool) -> Self {
        self.maven_sources = enabled;
        self
    }

    /// Has [`Self::build`] write bindings that are compiled whole, for other packages to use.
    pub fn whole(mut self, enabled: bool) -> Self {
        self.whole = enabled;
        self
    }

    /// For `build.rs`: writes the bindings to `name` in `OUT_DIR`, passes warnings to Cargo, and
    /// tells it when to run the script again. Large ones are [on demand](Output::write_on_demand).
    pub fn build(&self, name: impl AsRef<Path>) -> Result<Output> {
        let folder = env::var_os("OUT_DIR").context("OUT_DIR is not set; call this in build.rs")?;
        // A line break would start an instruction of its own.
        let tell =
            |key: &str, text: &str| println!("cargo::{key}={}", text.replace(['\n', '\r'], " "));
        tell("rerun-if-env-changed", "JAVA_HOME");
        for path in self.inputs.iter().chain(&self.classpath).chain(&self.sources) {
            let watched = path.parent().filter(|_| path.ends_with("*")).unwrap_or(path);
            tell("rerun-if-changed", &watched.to_string_lossy());
        }
        let output = self.generate()?;
        output.warnings().iter().for_each(|warning| tell("warning", warning));
        let path = Path::new(&folder).join(name);
        if self.whole { output.write(path) } else { output.write_on_demand(path) }?;
        Ok(output)
    }

    pub fn generate(&self) -> Result<Output> {
        let (bindings, warnings) =
            self.read(|class_path, selection, _| emit(class_path, selection))?;
        Ok(Output::new(bindings, warnings))
    }

    /// The selected classes as exports, for a crate that is to take their place.
    pub fn skeleton(&self) -> Result<Skeleton> {
        let (written, warnings) = self.read(|class_path, selection, locations| {
            let written = skeleton(class_path, selection, self.exclude.is_empty());
            let is_whole = written.is_whole;
            let kept = locations.inputs.iter().filter(|_| !is_whole).chain(&locations.libraries);
            (written, kept.cloned().collect())
        })?;
        Skeleton::new(written.0, written.1, warnings)
    }

    /// What `write` makes of the classes, and the warnings.
    fn read<T>(
        &self,
        write: impl FnOnce(&ClassPath, Selection<'_>, &Locations) -> T,
    ) -> Result<(T, Vec<String>)> {
        let (include, exclude) = (Glob::all(&self.include)?, Glob::all(&self.exclude)?);
        let subclass = Glob::all(&self.subclass)?;
        let (locations, sources) = self.locate()?;
        let mut class_path =
            ClassPath::open_selected(&locations, |name| !any_matches(&exclude, name))?;
        class_path.assume_kotlin();

        let mut warnings = Vec::new();
        if !sources.is_empty() && ironjar_sources::document(&mut class_path, &sources)? == 0 {
            warnings.push("the sources have none of the classes to bind".to_owned());
        }
        let classes = &|name: &str| include.is_empty() || any_matches(&include, name);
        let fully_overridable = &|name: &str| any_matches(&subclass, name);
        let written = write(&class_path, Selection { classes, fully_overridable }, &locations);

        for glob in include.iter().chain(&subclass) {
            if !class_path.inputs().iter().any(|class| glob.matches(&class.name)) {
                warnings.push(format!("the pattern `{}` matches no class", glob.text));
            }
        }
        warnings.extend(class_path.warnings());
        Ok((written, warnings))
    }

    /// Where the classes are, and where their sources.
    fn locate(&self) -> Result<(Locations, Vec<PathBuf>)> {
        let mut in_jdk = Glob::all(&self.include)?;
        in_jdk.retain(Glob::is_in_jdk);
        ensure!(
            !(self.inputs.is_empty()
                && self.jdk_modules.is_empty()
                && self.maven.is_empty()
                && in_jdk.is_empty()),
            "there is nothing to bind\nhelp: name a JAR, a class folder, a JDK module or Maven coordinates"
        );
        let mut locations = Locations {
            inputs: self.inputs.clone(),
            jdk_modules: self.jdk_modules.clone(),
            jdk_classes: (!in_jdk.is_empty())
                .then(|| Arc::new(move |name: &str| any_matches(&in_jdk, name)) as ClassFilter),
            libraries: expand_class_path(self.classpath.clone())?,
            jdk_home: None,
        };
        let artifacts: Vec<Coordinates> =
            self.maven.iter().map(|it| it.parse()).collect::<Result<_>>()?;
        let resolve = |wanted| maven::resolve(wanted, || eprintln!("resolving JARs with Maven"));
        let files = resolve(&artifacts)?;
        for artifact in &artifacts {
            locations.inputs.push(artifact.file_in(&files)?.to_owned());
        }
        locations.libraries.extend(files.into_iter().filter(|it| !locations.inputs.contains(it)));

        let mut sources = self.sources.clone();
        let documented = artifacts.iter().filter(|_| self.maven_sources);
        let documented: Vec<Coordinates> = documented.map(Coordinates::sources).collect();
        let files = resolve(&documented)?;
        for artifact in &documented {
            sources.push(artifact.file_in(&files)?.to_owned());
        }
        Ok((locations, sources))
    }
}
