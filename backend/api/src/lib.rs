//! Turns the descriptions that `#[jvm::export]` leaves into a Java API.
//!
//! [`read_records`] takes them out of the statics. [`Api::new`] builds one [`model`] of the
//! classes, from which come the bytecode, the sources, and the meaning of the glue imports.

pub mod bridge;
mod build;
mod bytecode;
mod catalog;
mod closures;
mod collisions;
mod declaration;
mod glue;
mod jackson;
mod kotlin;
mod leaks;
mod lending;
mod mapping;
pub mod model;
pub mod naming;
mod records;
mod services;
mod source;
mod supertypes;
#[cfg(test)]
mod tests;

use anyhow::Result;

pub use bytecode::{Classes, Entries, Implementation};
pub use glue::Glue;
pub use ironjar_schema::SECTION;
pub use jackson::TYPE_INFO as JACKSON_CLASS;
pub use records::{Record, read_records};

use crate::catalog::Catalog;
use crate::naming::CrateNames;

/// What the JAR's own crate decides for the whole API.
pub struct Options<'a> {
    /// Dotted.
    pub package: &'a str,
    pub release: u16,
    /// Whether the classes get Kotlin's metadata and forms.
    pub is_for_kotlin: bool,
    /// Gives the settings of a crate, from the folder of its manifest and its name.
    pub names_of_crate: &'a dyn Fn(&str, &str) -> Result<CrateNames>,
    /// Looks in the class path and the JDK.
    pub find_class: ironjar_classpath::inheritance::FindClass<'a>,
    /// Whether [`JACKSON_CLASS`] is on the class path.
    pub has_jackson: &'a dyn Fn() -> bool,
}

pub struct Api {
    pub classes: Vec<model::Class>,
    /// Other files for the JAR, by their paths.
    pub resources: Vec<(String, Vec<u8>)>,
    pub glue: Glue,
    pub release: u16,
}

impl Api {
    /// The order of the records does not matter.
    pub fn new(records: &[Record], options: &Options) -> Result<Self> {
        let catalog = Catalog::new(records, options)?;
        lending::check(&catalog)?;
        leaks::check(&catalog)?;
        let (mut classes, glue) = build::classes(&catalog)?;
        collisions::check(&classes)?;
        supertypes::complete(&mut classes, options.find_class, &|class| {
            catalog.gives(&class.name)
        })?;
        jackson::annotate(&mut classes, options.has_jackson);
        let mut resources = services::lists(&classes)?;
        resources.extend(kotlin::extend(&mut classes, options));
        Ok(Self { classes, resources, glue, release: options.release })
    }
}
