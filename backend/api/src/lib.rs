//! Turns the descriptions that `#[jvm::export]` leaves into a Java API.
//!
//! [`read_records`] takes them out of the statics. [`Api::new`] builds one [`model`] of the
//! classes, from which come the bytecode, the sources, and the meaning of the glue imports.

mod annotations;
pub mod bridge;
mod build;
mod bytecode;
mod catalog;
mod closures;
mod collisions;
mod declaration;
pub mod delegation;
mod glue;
mod instances;
mod jackson;
mod kotlin;
mod leaks;
mod lending;
mod literals;
mod mapping;
pub mod model;
pub mod naming;
mod options;
mod primitive;
mod records;
mod services;
mod shim;
mod source;
mod supertypes;
#[cfg(test)]
mod tests;
pub mod types;

use anyhow::Result;
pub use bytecode::{Classes, Implementation};
pub use glue::Glue;
pub use ironjar_schema::SECTION;
pub use jackson::TYPE_INFO as JACKSON_CLASS;
pub use options::Options;
pub use records::{Record, read_records};
pub use shim::{Entries, ShimCall};

use crate::catalog::Catalog;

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
        let mut catalog = Catalog::new(records, options)?;
        lending::drop_unfit_accessors(&mut catalog);
        lending::check(&catalog)?;
        leaks::check(&catalog)?;
        let (mut classes, glue) = build::classes(&catalog)?;
        collisions::check(&classes)?;
        supertypes::complete(&mut classes, options.find_class, &|class| {
            catalog.gives(&class.name)
        })?;
        annotations::fit(&mut classes, options.find_class)?;
        jackson::annotate(&mut classes, options.has_jackson);
        let mut resources = services::lists(&classes)?;
        resources.extend(kotlin::extend(&mut classes, options));
        Ok(Self { classes, resources, glue, release: options.release })
    }

    /// Every call of a shim that the classes make.
    pub fn shims(&self) -> Vec<ShimCall> {
        bytecode::shims(&self.classes)
    }

    pub fn bytecode(&self, entries: &Entries) -> Result<Classes> {
        bytecode::classes(&self.classes, self.release, entries)
    }

    /// Each file's path and text.
    pub fn sources(&self) -> Vec<(String, String)> {
        source::files(&self.classes, self.release)
    }
}
