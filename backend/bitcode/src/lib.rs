//! Reads LLVM bitcode with the toolchain's own LLVM.
