//! An exception from a `"C-unwind"` import is a panic, and comes out of `main` as itself.
#![allow(improper_ctypes)]

use std::sync::Mutex;
use std::{panic, ptr};

use imports::{Guard, Object, throws};

unsafe extern "C-unwind" {
    #[link_name = "jvm:static:java/lang/Integer:parseInt"]
    safe fn parse_short(text: &str) -> i32;
    #[link_name = "jvm:static:java/lang/Integer:parseInt:(Ljava/lang/String;)I"]
    safe fn parse_full(text: &str) -> i32;
    #[link_name = "jvm:new:java/math/BigInteger:(Ljava/lang/String;)V"]
    safe fn big(digits: &str) -> Object;
    #[link_name = "jvm:virtual:length"]
    safe fn length_short(text: Object) -> i32;
    #[link_name = "jvm:virtual:java/lang/CharSequence:length:()I"]
    safe fn length_full(text: Object) -> i32;
}

fn main() {
    for text in ["12", "x"] {
        println!("{}", throws(|| parse_short(text)));
        println!("{}", throws(|| parse_full(text)));
        println!("{}", throws(|| big(text)));
    }
    println!("{}", throws(|| length_short(ptr::null())));
    println!("{}", throws(|| length_full(ptr::null())));
    println!("{}", throws(|| length_full(big("1"))));

    let lock = Mutex::new(());
    let payload = panic::catch_unwind(|| {
        let (_held, _guard) = (lock.lock(), Guard("inner"));
        parse_full("last")
    });
    println!("poisoned: {}", lock.is_poisoned());
    let _guard = Guard("outer");
    panic::resume_unwind(payload.unwrap_err())
}
