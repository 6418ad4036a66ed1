//! Tells `cargo-jvm/build.rs` where this crate is, when both come from a registry.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::metadata=source={}", env!("CARGO_MANIFEST_DIR"));
}
