//! What is to be bound.

/// A choice among classes, by their names with slashes, as in `java/util/Map$Entry`.
pub type Filter<'a> = &'a (dyn Fn(&str) -> bool + Sync);

#[derive(Clone, Copy)]
pub struct Selection<'a> {
    /// The public classes of the inputs to bind. By default, all.
    pub classes: Filter<'a>,
    /// The classes whose traits offer every inherited method for overriding, and not only the
    /// nearest ones. By default, none.
    pub fully_overridable: Filter<'a>,
}

impl Default for Selection<'_> {
    fn default() -> Self {
        Self { classes: &|_| true, fully_overridable: &|_| false }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Bindings,
    /// The part of the JDK that the `jvm` crate ships.
    JdkCore,
}
