//! What the link tells the API.

use anyhow::Result;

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
    pub find_class: ironjar_java_model::inheritance::FindClass<'a>,
    /// Whether [`crate::JACKSON_CLASS`] is on the class path.
    pub has_jackson: &'a dyn Fn() -> bool,
}
