//! Compiles LLVM IR to JVM bytecode.
