//! Constructors, virtual calls, overloads, and handles that Rust keeps in memory.
#![allow(improper_ctypes, clashing_extern_declarations)]

use std::hint::black_box;
use std::{ptr, thread};

use imports::{Object, show};

unsafe extern "C" {
    #[link_name = "jvm:new:java/lang/StringBuilder"]
    safe fn empty_builder() -> Object;
    #[link_name = "jvm:new:java/lang/StringBuilder"]
    safe fn builder(text: &str) -> Object;
    #[link_name = "jvm:new:java/math/BigInteger:(Ljava/lang/String;I)V"]
    safe fn big(digits: &str, radix: i32) -> Object;
    #[link_name = "jvm:virtual:append"]
    safe fn append_int(builder: Object, value: i32) -> Object;
    #[link_name = "jvm:virtual:append"]
    safe fn append_text(builder: Object, text: &str) -> Object;
    #[link_name = "jvm:virtual:append:(C)Ljava/lang/StringBuilder;"]
    safe fn append_char(builder: Object, value: u16) -> Object;
    #[link_name = "jvm:virtual:java/lang/StringBuilder:length:()I"]
    safe fn length(builder: Object) -> i32;
    #[link_name = "jvm:virtual:java/math/BigInteger:add:(Ljava/math/BigInteger;)Ljava/math/BigInteger;"]
    safe fn add(left: Object, right: Object) -> Object;
    #[link_name = "jvm:virtual:toString"]
    safe fn to_string(object: Object) -> Object;
    #[link_name = "jvm:virtual:getClass"]
    safe fn class(object: Object) -> Object;
    #[link_name = "jvm:static:fixture/Echo:pick"]
    safe fn pick(object: Object);
    #[link_name = "jvm:static:fixture/Echo:pick"]
    safe fn pick_text(text: &str);
    #[link_name = "jvm:static:java/lang/System:getProperty"]
    safe fn property(name: &str) -> Object;
    // The JDK checks who calls this one.
    #[link_name = "jvm:static:java/lang/Class:forName"]
    safe fn class_for_name(name: &str) -> Object;
}

fn main() {
    let text = append_char(append_text(append_int(empty_builder(), -7), "é"), u16::from(b'!'));
    show(text);
    println!("{}", length(text));

    let numbers: Vec<Object> = (0..100_000).map(|n| big(&format!("{n:x}"), 16)).collect();
    let sum = black_box(numbers).into_iter().reduce(|sum, next| add(sum, next)).unwrap();
    for object in [sum, text, to_string(sum), class(sum)] {
        pick(object);
        show(to_string(object));
    }
    pick_text("text");
    show(class_for_name("fixture.Echo"));

    println!("{} {}", property("no such").is_null(), property("java.home").is_null());
    show(ptr::null());
    thread::spawn(|| show(append_int(builder("thread "), 2))).join().unwrap();
}
