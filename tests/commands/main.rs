//! `cargo jvm`, run as a user runs it.
#![cfg(unix)]

mod as_native;
mod bindgen;
mod build;
mod c;
mod checked;
mod class_path;
mod freshness;
mod hosts;
mod limits;
mod link_errors;
mod manual;
mod new;
mod package;
mod ports;
mod run;
mod sandbox;
mod test;
mod toolchain;
mod traces;
mod unix;
