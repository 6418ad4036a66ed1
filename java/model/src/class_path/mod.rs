//! The classes to bind, and those that they refer to.

mod assumed;
mod container;
mod jdk;
pub mod maven;
mod paths;
mod root;
mod unit;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, RwLock};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

pub use self::container::{Container, LARGEST_ENTRY, MOST_ENTRIES};
use self::jdk::Jdk;
pub use self::jdk::{feature_release, has_jdk};
pub use self::paths::{expand_class_path, ironjar_home};
use self::root::{Root, is_class_name};
pub(crate) use self::unit::Unit;
use crate::{Class, Name, package_of};

/// A choice among classes, by their names with slashes.
pub type ClassFilter = Arc<dyn Fn(&str) -> bool + Send + Sync>;

/// Where to read classes from.
#[derive(Clone, Default)]
pub struct Locations {
    /// The JARs, AARs and class folders to bind.
    pub inputs: Vec<PathBuf>,
    /// The JDK's modules to bind.
    pub jdk_modules: Vec<String>,
    /// Further classes of the JDK to bind.
    pub jdk_classes: Option<ClassFilter>,
    /// The JARs, AARs and class folders that the inputs refer to.
    pub libraries: Vec<PathBuf>,
    /// By default `JAVA_HOME`, or else the JDK on the `PATH`.
    pub jdk_home: Option<PathBuf>,
}

/// Where a class was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A JAR, folder or JDK module to bind.
    Input,
    /// An entry of the class path.
    Library,
    Jdk,
}

#[derive(Clone)]
enum Lookup {
    Input(usize),
    Found(Arc<Class>, Origin),
    Unreadable,
    Missing,
}

/// Shared between threads by reference.
#[derive(Default)]
pub struct ClassPath {
    inputs: Vec<Arc<Class>>,
    /// In the order of the search.
    roots: Vec<(Root, Origin)>,
    lookups: RwLock<HashMap<Name, Lookup>>,
    warnings: Mutex<BTreeSet<String>>,
    assumes_kotlin: bool,
}

impl ClassPath {
    /// A class path of these classes alone.
    pub fn from_classes(classes: impl IntoIterator<Item = Class>) -> Self {
        let mut class_path = Self::default();
        class_path.set_inputs(classes.into_iter().collect());
        class_path
    }

    /// Reads every class of the inputs, and fails if one is damaged.
    pub fn open(locations: &Locations) -> Result<Self> {
        Self::open_selected(locations, |_| true)
    }

    /// The inputs' classes that `is_selected` refuses, by their names, are only found on request.
    pub fn open_selected(
        locations: &Locations,
        is_selected: impl Fn(&str) -> bool,
    ) -> Result<Self> {
        let jdk = locations.jdk_home.as_deref().map_or_else(Jdk::find, Jdk::at)?;
        let inputs = locations.inputs.iter().map(|path| (path, Origin::Input));
        let libraries = locations.libraries.iter().map(|path| (path, Origin::Library));
        let paths: Vec<_> = inputs.chain(libraries).collect();
        let (opened, jdk_root): (Vec<_>, _) = rayon::join(
            || paths.par_iter().map(|(path, _)| Root::open(path, jdk.release)).collect(),
            || Root::of_jdk(&jdk),
        );
        let mut class_path = Self::default();
        for (roots, &(_, origin)) in opened.into_iter().zip(&paths) {
            class_path.roots.extend(roots?.into_iter().map(|root| (root, origin)));
        }
        class_path.roots.push((jdk_root?, Origin::Jdk));

        let mut wanted = class_path.input_names(locations, &jdk)?;
        wanted.retain(|name, _| is_selected(name));
        let classes = class_path.read_inputs(wanted)?;
        class_path.set_inputs(classes);
        Ok(class_path)
    }

    /// Each with the first root that has it.
    fn input_names(&self, locations: &Locations, jdk: &Jdk) -> Result<BTreeMap<String, &Root>> {
        let mut wanted = BTreeMap::new();
        for (root, origin) in &self.roots {
            let names = match origin {
                Origin::Input => root.class_names()?,
                Origin::Jdk => jdk_classes(root, locations, jdk)?,
                Origin::Library => continue,
            };
            if names.is_empty() && *origin == Origin::Input {
                self.warn(format!("{} holds no classes", root.label()));
            }
            for name in names {
                wanted.entry(name).or_insert(root);
            }
        }
        Ok(wanted)
    }

    fn read_inputs(&self, wanted: BTreeMap<String, &Root>) -> Result<Vec<Class>> {
        let read = wanted.par_iter().map(|(name, root)| Ok((name, *root, root.class(name)?)));
        let mut classes = Vec::with_capacity(wanted.len());
        let mut misplaced: BTreeMap<&str, (usize, &str, Name)> = BTreeMap::new();
        for (name, root, class) in read.collect::<Result<Vec<_>>>()? {
            match class {
                Some(class) if *class.name == **name => classes.push(class),
                Some(other) => {
                    misplaced.entry(root.label()).or_insert((0, name, other.name)).0 += 1
                }
                None => {}
            }
        }
        for (label, (count, entry, name)) in misplaced {
            self.warn(format!(
                "left out the classes in {label} that are not where the JVM would look for them \
                 ({count}): {entry}.class holds {name}"
            ));
        }
        Ok(classes)
    }

    fn set_inputs(&mut self, mut classes: Vec<Class>) {
        classes.sort_by(|a, b| a.name.cmp(&b.name));
        let lookups = classes.iter().enumerate().map(|(i, it)| (it.name.clone(), Lookup::Input(i)));
        self.lookups = RwLock::new(lookups.collect());
        self.inputs = classes.into_iter().map(Arc::new).collect();
    }

    /// Every selected class of the inputs, public or not, sorted by name. Of a JDK module, only
    /// those in the packages that it exports to everyone.
    pub fn inputs(&self) -> &[Arc<Class>] {
        &self.inputs
    }

    /// For adding documentation. The classes must keep their names.
    pub fn inputs_mut(&mut self) -> impl Iterator<Item = &mut Class> {
        self.inputs.iter_mut().map(Arc::make_mut)
    }

    /// Makes up Kotlin's function types and flows if no root has them, so that a Kotlin JAR can be
    /// bound by itself.
    pub fn assume_kotlin(&mut self) {
        self.assumes_kotlin = true;
    }

    /// Looks in the inputs, then the class path, then the JDK. A class is read once.
    ///
    /// A class that cannot be read counts as missing, and leaves one of the [`Self::warnings`].
    pub fn find(&self, name: &str) -> Option<Arc<Class>> {
        match self.look_up(name) {
            Lookup::Input(index) => Some(self.inputs[index].clone()),
            Lookup::Found(class, _) => Some(class),
            Lookup::Unreadable | Lookup::Missing => None,
        }
    }

    pub fn origin(&self, name: &str) -> Option<Origin> {
        match self.look_up(name) {
            Lookup::Input(_) => Some(Origin::Input),
            Lookup::Found(_, origin) => Some(origin),
            Lookup::Unreadable | Lookup::Missing => None,
        }
    }

    /// Whether there is a file for the class, which cannot be read.
    pub fn is_unreadable(&self, name: &str) -> bool {
        matches!(self.look_up(name), Lookup::Unreadable)
    }

    /// False for a class in a package that the JDK keeps to itself, whose members cannot be called.
    pub fn is_exported(&self, name: &str) -> bool {
        let modules = self.roots.last().and_then(|(jdk, _)| jdk.modules());
        match self.origin(name) {
            Some(Origin::Jdk) => modules.is_none_or(|it| it.is_exported(package_of(name))),
            origin => origin.is_some(),
        }
    }

    /// The names of all classes, each with whether it is in a folder. It lists every root anew.
    pub fn all_names(&self) -> Result<Vec<(String, bool)>> {
        let mut names = Vec::new();
        for (root, _) in &self.roots {
            names.extend(root.class_names()?.into_iter().map(|name| (name, root.is_folder())));
        }
        Ok(names)
    }

    /// What was wrong with the files so far, but did not stop the reading. Sorted.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.lock().expect("no reader panics").iter().cloned().collect()
    }

    fn warn(&self, text: String) {
        self.warnings.lock().expect("no reader panics").insert(text);
    }

    fn look_up(&self, name: &str) -> Lookup {
        if let Some(known) = self.lookups.read().expect("no reader panics").get(name) {
            return known.clone();
        }
        let found = self.search(name);
        self.lookups.write().expect("no reader panics").entry(name.into()).or_insert(found).clone()
    }

    fn search(&self, name: &str) -> Lookup {
        for (root, origin) in self.roots.iter().filter(|_| is_class_name(name)) {
            match root.class(name) {
                Ok(Some(class)) if *class.name == *name => {
                    return Lookup::Found(Arc::new(class), *origin);
                }
                Ok(_) => {}
                Err(error) => {
                    self.warn(format!("{error:#}"));
                    return Lookup::Unreadable;
                }
            }
        }
        let assumed = assumed::kotlin_class(name).filter(|_| self.assumes_kotlin);
        assumed.map_or(Lookup::Missing, |class| Lookup::Found(Arc::new(class), Origin::Library))
    }
}

fn jdk_classes(root: &Root, locations: &Locations, jdk: &Jdk) -> Result<Vec<String>> {
    let mut names = Vec::new();
    if let Some(is_wanted) = &locations.jdk_classes {
        names.extend(root.class_names()?.into_iter().filter(|name| is_wanted(name)));
    }
    if !locations.jdk_modules.is_empty() {
        names.extend(module_classes(root, &locations.jdk_modules, jdk)?);
    }
    Ok(names)
}

fn module_classes(root: &Root, wanted: &[String], jdk: &Jdk) -> Result<Vec<String>> {
    let home = jdk.home.display();
    let modules = root
        .modules()
        .with_context(|| format!("{home} has no modules\nhelp: set JAVA_HOME to JDK 9 or later"))?;
    for module in wanted {
        ensure!(
            modules.has_module(module),
            "{home} has no module `{module}`\nhelp: `java --list-modules` names them"
        );
    }
    let mut names = modules.class_names(|module| wanted.iter().any(|it| it == module));
    names.retain(|name| is_class_name(name));
    Ok(names)
}
