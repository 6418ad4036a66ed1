//! Writes the Rust bindings of compiled JVM classes.
//!
//! `api` works out what each class offers and under which names, `plan` decides which classes the
//! file declares, and `render` writes them. The result builds on the `jvm` crate's `bind` module.

mod api;
mod built_in;
mod identifiers;
mod javadoc;
mod jdk_core;
mod plan;
mod render;
mod report;
mod selection;
mod skeleton;

use ironjar_java_model::ClassPath;

use crate::plan::Plan;
pub use crate::report::{Bindings, LeftOut, Reason};
use crate::selection::Target;
pub use crate::selection::{Filter, Selection};
pub use crate::skeleton::{Skeleton, skeleton};

/// Binds the selected classes, and as much of what their signatures mention as makes them usable.
pub fn emit(class_path: &ClassPath, selection: Selection<'_>) -> Bindings {
    let plan = Plan::new(class_path, selection, Target::Bindings);
    let marked = render::file(&plan);
    plan.report(render::unmarked(&marked), marked)
}

/// The files that are generated from the JDK and committed.
pub struct JdkCore {
    /// The `jvm` crate's `jdk.rs`.
    pub source: String,
    /// This crate's `jdk_core.txt`.
    pub index: String,
}

/// The inputs of `java8` are the classes of that release.
pub fn emit_jdk_core(java8: &ClassPath) -> JdkCore {
    let selection = Selection { classes: &jdk_core::has_class, ..Selection::default() };
    let plan = Plan::new(java8, selection, Target::JdkCore);
    let mut index = String::new();
    for class in plan.classes.values().filter(|class| jdk_core::has_class(&class.java_name)) {
        index.extend([&class.java_name, "\n"]);
        let keys = class.api.iter().flat_map(|api| &api.keys);
        index.extend(keys.flat_map(|key| [" ", key, "\n"]));
    }
    JdkCore { source: render::unmarked(&render::file(&plan)), index }
}
