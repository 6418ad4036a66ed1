//! Rewrites of one function's IR.

mod dead_code;
mod expand_tests;
mod finish_cleanups;
mod simplify_cfg;

pub use dead_code::remove_dead_code;
pub use expand_tests::expand_tests;
pub use finish_cleanups::finish_cleanups;
pub use simplify_cfg::simplify_cfg;
