//! Turns the descriptions that `#[jvm::export]` leaves into a Java API.
//!
//! [`read_records`] takes them out of the statics. [`Api::new`] builds one [`model`] of the
//! classes, from which come the bytecode, the sources, and the meaning of the glue imports.

mod build;
mod bytecode;
mod catalog;
mod closures;
mod collisions;
mod glue;
mod lending;
mod mapping;
pub mod model;
pub mod naming;
mod records;
mod source;
#[cfg(test)]
mod tests;

use anyhow::Result;

pub use bytecode::{Classes, Entries, Implementation};
pub use glue::Glue;
pub use ironjar_schema::SECTION;
pub use records::{Record, read_records};

use crate::catalog::Catalog;
use crate::naming::CrateNames;

/// What the JAR's own crate decides for the whole API.
pub struct Options<'a> {
    /// Dotted.
    pub package: &'a str,
    pub release: u16,
    /// Gives the settings of a crate, from the folder of its manifest and its name.
    pub names_of_crate: &'a dyn Fn(&str, &str) -> Result<CrateNames>,
}

pub struct Api {
    /// In the order of their names.
    pub classes: Vec<model::Class>,
    pub glue: Glue,
    pub release: u16,
}

impl Api {
    /// The order of the records does not matter.
    pub fn new(records: &[Record], options: &Options) -> Result<Self> {
        let catalog = Catalog::new(records, options)?;
        lending::check(&catalog)?;
        let (classes, glue) = build::classes(&catalog)?;
        collisions::check(&classes)?;
        Ok(Self { classes, glue, release: options.release })
    }
}
