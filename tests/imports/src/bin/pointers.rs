//! Imports as function pointers, in code and in a static.
#![allow(improper_ctypes, improper_ctypes_definitions)]

use std::hint::black_box;
use std::panic::catch_unwind;

unsafe extern "C-unwind" {
    #[link_name = "jvm:static:java/lang/Integer:parseInt"]
    safe fn parse(text: &str) -> i32;
    #[link_name = "jvm:static:java/lang/Byte:toUnsignedInt:(B)I"]
    safe fn unsigned(value: i8) -> i32;
    #[link_name = "jvm:static:java/lang/Math:floor"]
    safe fn floor(value: f64) -> f64;
    #[link_name = "jvm:static:java/lang/Math:ceil"]
    safe fn ceil(value: f64) -> f64;
}

static ROUNDINGS: [extern "C-unwind" fn(f64) -> f64; 2] = [floor, ceil];

fn main() {
    let parse = black_box(parse as extern "C-unwind" fn(&str) -> i32);
    let unsigned = black_box(unsigned as extern "C-unwind" fn(i8) -> i32);
    println!("{} {} {}", parse("42"), unsigned(-1), catch_unwind(|| parse("many")).is_err());
    for round in black_box(&ROUNDINGS) {
        println!("{:?}", round(1.5));
    }
}
