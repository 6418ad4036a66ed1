//! The API descriptions that the macros leave for the linker.
