//! Functions of 300 arguments.

use std::hint::black_box;

use programs::show;

include!(concat!(env!("OUT_DIR"), "/many_arguments.rs"));

fn main() {
    for seed in black_box([0, 0x0123_4567_89ab_cdef]) {
        show!(call_by_rust_abi(seed), call_by_c_abi(seed));
    }
}
