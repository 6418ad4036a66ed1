//! An exception from a `Drop`, while another unwinds, is suppressed.
#![allow(improper_ctypes)]

use imports::Guard;

unsafe extern "C-unwind" {
    #[link_name = "jvm:static:java/lang/Integer:parseInt:(Ljava/lang/String;)I"]
    safe fn parse(text: &str) -> i32;
    #[link_name = "jvm:static:java/lang/Integer:parseInt"]
    safe fn check(text: &str);
}

struct Parsing;

impl Drop for Parsing {
    fn drop(&mut self) {
        parse("second");
    }
}

struct Checking;

impl Drop for Checking {
    fn drop(&mut self) {
        check("third");
    }
}

fn main() {
    let _guard = Guard("outer");
    let _checking = Checking;
    let _parsing = Parsing;
    parse("first");
}
