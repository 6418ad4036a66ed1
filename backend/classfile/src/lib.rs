//! Writes JVM class files.
