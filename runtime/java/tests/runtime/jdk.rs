//! The JDKs to test on, and each way in which one can run a JAR.

use std::sync::LazyLock;

pub use ironjar_test_support::jdk::Jdk;

pub const EXPORT: &str = "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED";
pub const ALLOW: &str = "--sun-misc-unsafe-memory-access=allow";
pub const DENY: &str = "--sun-misc-unsafe-memory-access=deny";

pub static JDKS: LazyLock<Vec<Jdk>> = LazyLock::new(|| Jdk::under_test().unwrap());

/// Each memory that a JDK has, with the flags that lead to it.
pub fn memories(jdk: &Jdk) -> Vec<(&'static str, Vec<&'static str>)> {
    match jdk.release {
        8 => vec![("unsafe", vec![])],
        9..24 => vec![("unsafe", vec![]), ("internal", vec![EXPORT, "-Dironjar.memory=internal"])],
        _ => vec![("ffm", vec![]), ("internal", vec![EXPORT, DENY]), ("unsafe", vec![ALLOW])],
    }
}
