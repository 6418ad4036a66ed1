//! An exception from a `"C"` import runs no more Rust: neither a `Drop` nor `catch_unwind`.
#![allow(improper_ctypes)]

use imports::{Guard, throws};

unsafe extern "C" {
    #[link_name = "jvm:static:java/lang/Integer:parseInt"]
    safe fn parse(text: &str) -> i32;
}

fn main() {
    let _guard = Guard("never");
    for text in ["12", "x"] {
        println!("{}", throws(|| parse(text)));
    }
}
