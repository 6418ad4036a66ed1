//! The Java classes that go into every Ironjar JAR. `docs/internals/runtime.md` describes their interfaces.

static CLASSES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/classes.rs"));

/// Every runtime class as its internal name and its Java 8 class file, sorted by name.
///
/// `ironjar/rt/Program` only declares native methods: the linker writes the class that runs.
pub fn classes() -> &'static [(&'static str, &'static [u8])] {
    CLASSES
}
