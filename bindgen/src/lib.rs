//! Generates Rust bindings to JVM libraries. `jvm-bindgen` is this library as a command.
//!
//! In `build.rs`:
//!
//! ```no_run
//! ironjar_bindgen::Builder::new()
//!     .maven("com.google.code.gson:gson:2.11.0")
//!     .include("com.google.gson.*")
//!     .build("gson.rs")?;
//! # Ok::<(), ironjar_bindgen::Error>(())
//! ```
//!
//! The crate then has `include!(concat!(env!("OUT_DIR"), "/gson.rs"));`.

mod builder;
mod globs;
mod output;
mod skeleton;

pub use anyhow::{Error, Result};
pub use builder::Builder;
pub use output::Output;
pub use skeleton::Skeleton;
