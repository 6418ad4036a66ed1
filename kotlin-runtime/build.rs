//! Compiles the sources against the Java runtime, and writes the table that `classes()` returns.

use std::env;

use ironjar_javac::Part;
use ironjar_links::runtime;

fn main() -> anyhow::Result<()> {
    let class_path = env::var_os("DEP_IRONJAR_JAVA_RUNTIME_CLASSES").map(Into::into);
    let entry_points = runtime::kotlin_classes().collect();
    Part { generated_sources: Vec::new(), class_path, entry_points }.build().map(drop)
}
