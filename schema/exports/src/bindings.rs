//! How a file of bindings marks its parts, so that a crate can compile only those that it uses.
//!
//! A mark is a comment at the start of a line: a sign, the words of which any asks for what follows,
//! a `>`, and the words that this asks for in turn. With no words of the first kind, it is always
//! kept. A class's mark reaches to the next class's, and a part counts only if its class does.

pub const CLASS: char = '§';
pub const PART: char = '¶';

/// How every file of bindings starts.
pub const HEADER: &str = "// Written by jvm-bindgen.";
