//! The Java API of what the crates export.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use ironjar_api::{Api, JACKSON_CLASS, Options, SECTION, read_records};
use ironjar_java_model::{Class, ClassPath, Locations};

use crate::{LinkJob, Objects};

pub fn api(objects: &Objects, job: &LinkJob) -> Result<Api> {
    let roots = objects.placed.iter().filter(|(section, _)| section == SECTION);
    let read_static = |symbol| Ok(objects.read_static(symbol)?);
    let records = read_records(roots.map(|root| root.1), &objects.symbols, &read_static)?;
    let names_of_crate = &|folder: &str, name: &str| (job.names_of_crate)(Path::new(folder), name);
    let classes = Classes { job, libraries: OnceCell::new(), opened: OnceCell::new() };
    let api = Api::new(
        &records,
        &Options {
            package: &job.package,
            release: job.release,
            is_for_kotlin: job.is_for_kotlin,
            names_of_crate,
            find_class: &|name| classes.find(name),
            has_jackson: &|| {
                classes.libraries().is_ok_and(|it| !it.is_empty())
                    && classes.find(JACKSON_CLASS).is_some()
            },
        },
    );
    classes.check().context("cannot read the class path, which the exported classes depend on")?;
    api
}

/// The class path and the JDK. Most APIs need neither, so they are opened at the first question.
struct Classes<'a> {
    job: &'a LinkJob,
    libraries: OnceCell<Result<Vec<PathBuf>>>,
    opened: OnceCell<Result<ClassPath>>,
}

impl Classes<'_> {
    fn libraries(&self) -> Result<&Vec<PathBuf>, &anyhow::Error> {
        self.libraries.get_or_init(|| Ok((self.job.class_path)()?.present)).as_ref()
    }

    fn find(&self, name: &str) -> Option<Arc<Class>> {
        let libraries = self.libraries().ok()?;
        let open =
            || ClassPath::open(&Locations { libraries: libraries.clone(), ..Locations::default() });
        self.opened.get_or_init(open).as_ref().ok()?.find(name)
    }

    /// Fails if an answer was wrong, since something could not be read.
    fn check(self) -> Result<()> {
        self.libraries.into_inner().transpose()?;
        let opened = self.opened.into_inner().transpose()?;
        let unreadable = opened.map(|it| it.warnings()).unwrap_or_default();
        ensure!(unreadable.is_empty(), "{}", unreadable.join("\n"));
        Ok(())
    }
}
